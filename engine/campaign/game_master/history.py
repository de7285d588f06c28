"""The party's history for a chat model's prompt. It has only what a hero knows or the players have read."""

from collections.abc import Iterable, Iterator, Sequence

from engine.campaign.context import CampaignContext
from engine.campaign.conversation.history import is_improvised_event, is_private_event, parse_exchange
from engine.campaign.events import FightUpdated, LootFound, NarrationEmitted, Paragraph, StatusReported
from engine.campaign.memory_writer import build_memory_scene
from engine.memory.events import Memory
from engine.memory.recall import EVENT_NODE_TYPES, RecallQuery
from engine.text.normalization import take_within_tokens, truncate_to_line
from engine.turns.events import Event
from engine.turns.turn_log import TurnRecord, read_last_turns

_MAX_SUMMARY_TOKENS, _MAX_RECALLED_TOKENS, _MAX_RECENT_TOKENS = 500, 200, 550
_MAX_SUMMARY_CANDIDATES = 200
_MIN_SUMMARY_IMPORTANCE = 0.7
# The summary always has this many of the latest events.
_LATEST_EVENT_COUNT = 5
_RECENT_TURN_COUNT = 8
_RECENT_NODE_COUNT = 60
_RECALL_LIMIT = 12
_MAX_LINE_LENGTH = 400
_DESCRIBED_EVENT_TYPES = {
    event_type.stored_type: event_type
    for event_type in (NarrationEmitted, StatusReported, FightUpdated, LootFound)
}


async def describe_history(context: CampaignContext, query: str) -> list[str]:
    """Return a running summary, the other memories that are relevant to `query`, and the recent turns."""
    summary = _select_summary(context)
    recalled = await _recall_memories(context, query, {memory.id for memory in summary})
    turns = await read_last_turns(context.turn.transaction.store, context.turn.table, _RECENT_TURN_COUNT)
    recent_lines = [line for turn in turns for line in _describe_turn(context, turn)]
    sections = {
        "The story so far:": _format_memories(context, summary),
        "Also remembered:": take_within_tokens(_format_memories(context, recalled), _MAX_RECALLED_TOKENS),
        "The latest turns:": take_within_tokens(recent_lines[::-1], _MAX_RECENT_TOKENS)[::-1],
    }
    return [line for heading, lines in sections.items() if lines for line in (f"\n{heading}", *lines)]


def describe_events(context: CampaignContext, events: Iterable[Event]) -> list[str]:
    lines: list[str] = []
    for event in events:
        if isinstance(event, NarrationEmitted):
            lines += [
                f"{paragraph.speaker}: {paragraph.text}".removeprefix(": ") for paragraph in event.paragraphs
            ]
        elif isinstance(event, StatusReported | FightUpdated):
            lines += context.format_event_lines(event, context.turn.table.language)[-4:]
        elif isinstance(event, LootFound):
            lines += [f"{item.owner} gets {item.name}. {item.description}" for item in event.items[:3]]
    return [truncate_to_line(line, _MAX_LINE_LENGTH) for line in lines]


def _select_summary(context: CampaignContext) -> list[Memory]:
    """Return, oldest first, what fits of the latest events, then choices and rulings, then other events.

    The summary is extracted from memory, so it costs no model call and cannot drift from the rules' results.
    """
    memories = context.memory.list_recent_memories(
        context.state.hero_ids, _MAX_SUMMARY_CANDIDATES, _MIN_SUMMARY_IMPORTANCE
    )
    older_memories = sorted(
        memories[::-1][_LATEST_EVENT_COUNT:],
        key=lambda memory: not (memory.type == "choice" or is_improvised_event(memory.id)),
    )
    ranked_memories = [*memories[::-1][:_LATEST_EVENT_COUNT], *older_memories]
    count = len(take_within_tokens(_format_memories(context, ranked_memories), _MAX_SUMMARY_TOKENS))
    selected_ids = {memory.id for memory in ranked_memories[:count]}
    return [memory for memory in memories if memory.id in selected_ids]


async def _recall_memories(context: CampaignContext, query: str, excluded_ids: set[str]) -> Sequence[Memory]:
    hero_id = context.hero.id
    memories = await context.memory.recall_memories(
        hero_id, build_memory_scene(context), RecallQuery(query, limit=_RECALL_LIMIT, types=EVENT_NODE_TYPES)
    )
    # Recall also reaches lore and local rumours that the party has not been told.
    return [
        memory
        for memory in memories
        if memory.id not in excluded_ids and context.memory.get_personal_node(hero_id, memory.id)
    ]


def _format_memories(context: CampaignContext, memories: Iterable[Memory]) -> list[str]:
    """A private event is labeled, so that the model does not let other characters refer to it."""
    lines = []
    for memory in memories:
        label = ", unknown to bystanders" * is_private_event(context, memory.id)
        quotation = f" “{memory.words}”" * bool(memory.words)
        lines.append(
            truncate_to_line(f"- Day {memory.day}{label}: {memory.text}{quotation}", _MAX_LINE_LENGTH)
        )
    return lines


def _restore_generated_reply(context: CampaignContext, event: Event) -> Event:
    """Return `event` with the reply that the players read. The turn log has only the default reply."""
    if not (isinstance(event, NarrationEmitted) and event.key and event.paragraphs):
        return event
    speaker = event.paragraphs[0].speaker
    for hero_id in context.state.hero_ids:
        for node in context.memory.iter_recent_nodes(hero_id, _RECENT_NODE_COUNT):
            exchange = parse_exchange(node)
            if (
                exchange
                and exchange.reply
                and exchange.narration_key == event.key
                and context.get_name(exchange.addressee_id) == speaker
            ):
                return event.model_copy(
                    update={"paragraphs": [Paragraph(speaker=speaker, text=exchange.reply)]}
                )
    return event


def _describe_turn(context: CampaignContext, turn: TurnRecord) -> Iterator[str]:
    events = (
        _restore_generated_reply(context, _DESCRIBED_EVENT_TYPES[event.type].model_validate(event.data))
        for event in turn.events
        if event.type in _DESCRIBED_EVENT_TYPES
    )
    lines = describe_events(context, events)
    # A command's arguments may be private, as a human game master's are.
    if lines and turn.command in (None, "quest.act"):
        player_slot = context.state.find_player_slot(turn.said.player.id)
        name = context.get_name(player_slot.hero_id if player_slot else "")
        yield truncate_to_line(f"> {name}'s player typed: {turn.said.text}", _MAX_LINE_LENGTH)
    yield from lines
