"""Lists and edits one character's memories for a game master."""

from collections.abc import Iterator

from engine.campaign.context import CampaignContext
from engine.campaign.conversation.history import get_scene_id, parse_transcript
from engine.campaign.conversation.prompt_notes import get_speaker_name
from engine.campaign.human_game_master.argument_reader import ArgumentReader
from engine.campaign.human_game_master.events import MemoriesOffered, MemoriesShown, MemoryEdit, MemoryView
from engine.campaign.human_game_master.names import Entity
from engine.memory.graph_types import Node
from engine.memory.records import get_sequence_number
from engine.text.normalization import truncate_to_line
from engine.text.tokenization import extract_terms
from engine.turns.events import Refusal

_PAGE_SIZE = 12
_MAX_TEXT_LENGTH = 280
# With its command, a button's argument must fit in 90 characters.
_MAX_ARGUMENTS_LENGTH = 70


def show_memories(reader: ArgumentReader) -> None:
    """Emit a page of the character's memories, newest first. Search terms put the best matches first."""
    context, character = reader.context, reader.read_entity("character", "character")
    page, query = reader.find_integer("search", 1, 9999) or 1, reader.find_text("search")

    def format_arguments(page: int) -> str:
        return f"{character.id}: {page} {query}"[:_MAX_ARGUMENTS_LENGTH].strip()

    if context.turn.message.origin != "interaction":
        context.turn.emit(
            MemoriesOffered(character_name=character.names[0], arguments=format_arguments(page))
        )
        return
    nodes = _list_nodes(context, character.id)
    if terms := set(extract_terms(query)):
        match_counts = {node.id: len(terms.intersection(extract_terms(node.text))) for node in nodes}
        nodes = sorted(
            (node for node in nodes if match_counts[node.id]), key=lambda node: -match_counts[node.id]
        )
    context.turn.emit(
        MemoriesShown(
            character_name=character.names[0],
            memories=[
                _build_view(context, node) for node in nodes[(page - 1) * _PAGE_SIZE : page * _PAGE_SIZE]
            ],
            next_page_arguments=format_arguments(page + 1) if len(nodes) > page * _PAGE_SIZE else "",
        )
    )


def parse_memory_edit(reader: ArgumentReader) -> MemoryEdit:
    character = reader.read_entity("character", "character")
    node = _find_node(reader.context, character, reader.read_integer("number", 1, 10**9))
    text = reader.read_text("text") if reader.command_name == "correct" else ""
    return MemoryEdit(character_id=character.id, event_id=node.event_id, text=text)


async def apply_memory_edit(context: CampaignContext, edit: MemoryEdit) -> None:
    """Also delete the character's other memories that repeat the old content, which would contradict it."""
    nodes, scene_id = _list_nodes(context, edit.character_id), get_scene_id(edit.event_id)
    event_ids = {edit.event_id} | {
        node.event_id for node in nodes if scene_id and get_scene_id(node.event_id) == scene_id
    }
    for node in nodes:
        if node.event_id == edit.event_id:
            await context.memory.edit_personal_node(node, edit.text)
        elif not event_ids.isdisjoint(_iter_source_event_ids(node)):
            await context.memory.edit_personal_node(node, "")


def _iter_source_event_ids(node: Node) -> Iterator[str]:
    """Yield the node's event, and for an exchange the event that its reply recounted."""
    yield node.event_id
    if node.type == "exchange":
        yield node.get_text_property("answer_event_id")
        yield node.get_text_property("answer_id").partition("#")[0]


def _list_nodes(context: CampaignContext, character_id: str) -> list[Node]:
    """Return the character's memories of this campaign, newest first. Worldbook entries have no number."""
    return [
        node for node in context.memory.iter_recent_nodes(character_id, None) if get_sequence_number(node)
    ]


def _find_node(context: CampaignContext, character: Entity, number: int) -> Node:
    for node in _list_nodes(context, character.id):
        if get_sequence_number(node) == number:
            return node
    raise Refusal("quest.gm.no_memory", name=character.names[0], number=number)


def _build_view(context: CampaignContext, node: Node) -> MemoryView:
    words, reply, note = map(node.get_text_property, ("words", "reply", "note"))
    if node.type == "transcript":
        parts = [
            f"{get_speaker_name(context, speaker_id)}: “{line}”" if speaker_id else line
            for speaker_id, line in parse_transcript(words)
        ]
    else:
        parts = [node.name, words and f"“{words}”", reply and f"→ “{reply}”", note and f"💭 {note}"]
    return MemoryView(
        number=get_sequence_number(node),
        day=int(node.get_text_property("day") or 0),
        text=truncate_to_line(" ".join(parts), _MAX_TEXT_LENGTH),
        is_corrected=node.is_edited,
    )
