"""Parses a recall query into weighted terms and named characters."""

import re
from dataclasses import dataclass

from engine.memory.graph import MemoryGraph, list_name_terms
from engine.memory.scope import GraphScope
from engine.memory.scope_index import build_day_term
from engine.text.tokenization import extract_terms

# The name of an actor in more than this fraction of a character's memories is not selective.
_FREQUENT_ACTOR_RATIO = 0.2
_FREQUENT_NAME_WEIGHT = 0.2
_DAY_PATTERN = re.compile(r"\bday (\d+)|第\s*(\d+)\s*天", re.IGNORECASE)
_WORD_PATTERN = re.compile(r"[^\W_]+(?:['’]s)? ?")


@dataclass(frozen=True, slots=True)
class ParsedQuery:
    term_weights: dict[str, float]
    # Omits frequent actors' names, which would make the embedding similar to every greeting.
    embedding_text: str
    # Ids of the characters that the query names.
    named_character_ids: list[str]


def parse_query(graph: MemoryGraph, character_id: str, text: str) -> ParsedQuery:
    weights = dict.fromkeys(extract_terms(text), 1.0)
    weights |= {build_day_term(english or chinese): 1.0 for english, chinese in _DAY_PATTERN.findall(text)}
    names = [
        (character.id, name)
        for term in weights
        for character in graph.iter_newest_nodes("name", term)
        for name in list_name_terms(character)
        if all(part in weights for part in name)
    ]
    personal_indexes = graph.get_scope_indexes(GraphScope.from_character(character_id))
    frequent_name_terms = {
        term
        for named_id, name in names
        if any(
            scope_index.entry_counts_by_actor[named_id]
            > _FREQUENT_ACTOR_RATIO * len(scope_index.lexical_index)
            for scope_index in personal_indexes
        )
        for term in name
    }
    weights |= dict.fromkeys(frequent_name_terms, _FREQUENT_NAME_WEIGHT)
    embedding_text = text.strip()
    if frequent_name_terms and len(frequent_name_terms) < len(weights):
        embedding_text = _WORD_PATTERN.sub(
            lambda word: "" if set(extract_terms(word[0]) or [""]) <= frequent_name_terms else word[0],
            embedding_text,
        )
    return ParsedQuery(
        weights,
        embedding_text,
        [named_id for named_id, _ in names],
    )
