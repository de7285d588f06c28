"""A fake chat model for puzzle generation."""

import itertools
import re

from pydantic.alias_generators import to_snake

from tests.support.model_server import HttpErrorReply

STORY = {
    "ideas": ["a bell"],
    "answer": "The guard blows it for a blind passenger.",
    "puzzle_statement": "A whistle blows at an empty station. Why?",
    "title": "The Night Whistle",
    "notes": ["The train is on time."],
}


class FakeAuthorModel:
    """A fake model that replies by schema name. A review's verdict depends on the claim's first word."""

    def __init__(self):
        self.claim_numbers = itertools.count()
        self.requested_schemas = []
        # By schema name: a reply, or a function that transforms the default reply.
        self.overrides = {}
        self.fail_at = None

    def __call__(self, prompt):
        schema = re.findall(r'"title":"(\w+)","type":"object"', prompt)[-1]
        self.requested_schemas.append(schema)
        if len(self.requested_schemas) == self.fail_at:
            return HttpErrorReply(400)
        default_reply = getattr(self, to_snake(schema))(prompt)
        override = self.overrides.get(schema, default_reply)
        return override(default_reply) if callable(override) else override

    def draft_rating(self, prompt):
        return {"rating": "teen"}

    def draft_story(self, prompt):
        return STORY

    def duplicate_review(self, prompt):
        return {"twist": "The bell is a signal.", "is_duplicate": False}

    def player_move(self, prompt):
        if "Truly someone listens" not in prompt:
            return {"kind": "question", "text": "Truly someone listens?"}
        return {"kind": "guess", "text": "Truly it was a test"}

    def draft_required_facts(self, prompt):
        return {"essential_ids": ["a", "c", "unknown"]}

    def draft_facts(self, prompt):
        facts = {"Truly it was a test": True, "Truly the bell is new": False, "Falsely it was a ghost": False}
        return {"facts": [{"text": text, "required": required} for text, required in facts.items()]}

    def draft_hints(self, prompt):
        ids = re.findall(r'Key fact "([\w-]+)"', prompt)
        return {
            "hints": [{"id": id_, "gentle": "Look closer.", "plain": "Truly it was a test!"} for id_ in ids]
        }

    def draft_rulings(self, prompt):
        kinds = {"yes": ("Truly", 15), "no": ("Falsely", 15), "irrelevant": ("Idly", 6)}
        return {
            verdict: [f"{word} claim {next(self.claim_numbers)}." for _ in range(count)]
            for verdict, (word, count) in kinds.items()
        }

    def claim_review(self, prompt):
        verdicts = {"Falsely": "no", "Idly": "irrelevant"}
        claims = re.findall(r'^(\d+)\. "(\w+)', prompt, re.MULTILINE)
        return {
            "verdicts": [{"number": number, "verdict": verdicts.get(word, "yes")} for number, word in claims]
        }
