"""The `/quest gm` subcommands and their cards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.commands import Argument, Command, CommandContext
from bot.presentation.presenter import Presenter
from bot.wording import Translator
from engine.campaign.game_type import CampaignGameType
from engine.campaign.human_game_master import events
from engine.campaign.human_game_master.names import NameKind
from engine.text.normalization import normalize_for_matching
from engine.turns.cards import Button, Card

_MEMORIES_COMMAND = f"{events.COMMAND_PREFIX}memories"


def build_game_master_commands(campaign: CampaignGameType, max_characters: int) -> list[Command]:
    """With `help`, those with no section are 25, which is Discord's limit for one subgroup."""

    def build_argument(name: str, kind: NameKind | None = None, *, required: bool = True) -> Argument:
        async def suggest_names(context: CommandContext, query: str) -> Sequence[tuple[str, str]]:
            assert kind
            entities = await campaign.list_entities(
                context.transaction, context.message, context.settings, kind
            )
            key = normalize_for_matching(query)
            return [
                (entity.names[0], entity.names[0])
                for entity in entities
                if any(key in normalize_for_matching(name) for name in entity.names)
            ]

        return Argument(
            name, required=required, maximum=max_characters, suggest=suggest_names if kind else None
        )

    text, character = build_argument("text"), build_argument("character", "character")
    recipient = build_argument("player", "recipient")
    optional_recipient = replace(recipient, required=False)
    number = Argument("number", "number", required=True, maximum=10**9)
    arguments_by_name: dict[str, tuple[Argument, ...]] = {
        "narrate": (text,),
        "say": (character, text),
        "roll": (
            build_argument("attribute", "axis"),
            optional_recipient,
            build_argument("difficulty", required=False),
        ),
        "fight": (
            build_argument("foes", "monster"),
            Argument("difficulty", choices=("easy", "normal", "hard")),
        ),
        "endfight": (Argument("outcome", choices=("won", "fled")),),
        "give": (recipient, build_argument("what", "gear")),
        "take": (recipient, build_argument("what", "item")),
        "damage": (build_argument("player", "target"), build_argument("amount")),
        "heal": (build_argument("player", "member"), build_argument("amount", required=False)),
        "feel": (
            character,
            build_argument("change"),
            optional_recipient,
            build_argument("reason", required=False),
        ),
        "remember": (character, text),
        "rumour": (text,),
        "introduce": (build_argument("name"), build_argument("description", required=False)),
        "quest": (
            build_argument("name"),
            build_argument("goal"),
            Argument("gold", "number", maximum=100_000),
        ),
        "complete": (build_argument("quest", "quest"),),
        "later": (build_argument("when", "place"), text),
        "move": (build_argument("place", "place"),),
        "prices": (build_argument("percent"), optional_recipient),
        "settle": (build_argument("obstacle"),),
        "memories": (character, build_argument("search", required=False)),
        "correct": (character, number, text),
        "forget": (character, number),
        "seat": (Argument("player", "user"),),
        "leave": (),
    }
    story_arguments_by_name: dict[str, tuple[Argument, ...]] = {
        "rest": (),
        "recruit": (build_argument("companion", "recruit"),),
        "dismiss": (build_argument("companion", "companion"),),
        "chapter": (build_argument("chapter", "chapter"),),
        "ending": (build_argument("ending", "ending"),),
    }
    return [
        Command(
            events.COMMAND_PREFIX + name,
            arguments,
            has_admin_behavior=True,
            has_secret_reply=events.COMMAND_PREFIX + name == _MEMORIES_COMMAND,
            parses_own_arguments=True,
            section="story" if name in story_arguments_by_name else "",
        )
        for name, arguments in (arguments_by_name | story_arguments_by_name).items()
    ]


def register_game_master_renderers(presenter: Presenter) -> None:
    presenter.register(events.GameMasterActed, _render_attribution)
    presenter.register(events.MemoriesShown, _render_memories)
    presenter.register(events.MemoriesOffered, _render_memories_button)


def _render_attribution(event: events.GameMasterActed, translate: Translator) -> Iterator[Card]:
    """A command whose scene displays its own result has no `quest.gm.done` template."""
    key = f"quest.gm.done.{event.command_name}"
    name = event.seated_player.name if event.seated_player else event.character_name
    yield Card(
        title=translate("quest.gm.title", name=event.player.name),
        text=translate(key, name=name) if translate.has_key(key) else "",
        tone="story",
        role="story",
    )


def _render_memories(event: events.MemoriesShown, translate: Translator) -> Iterator[Card]:
    lines = [
        translate("quest.gm.memories.line", number=memory.number, day=memory.day, text=memory.text)
        + " ✏️" * memory.is_corrected
        for memory in event.memories
    ]
    next_button = Button(
        label=translate("quest.gm.memories.more"),
        command=_MEMORIES_COMMAND,
        argument=event.next_page_arguments,
    )
    yield Card(
        title=translate("quest.gm.memories.title", name=event.character_name),
        text="\n".join(lines) or translate("quest.gm.memories.empty"),
        footer=translate("quest.gm.memories.footer", name=event.character_name) if lines else "",
        buttons=(next_button,) if event.next_page_arguments else (),
        private=True,
    )


def _render_memories_button(event: events.MemoriesOffered, translate: Translator) -> Iterator[Card]:
    yield Card(
        text=translate("quest.gm.memories.offer", name=event.character_name),
        buttons=(
            Button(
                label=translate("quest.gm.memories.read"), command=_MEMORIES_COMMAND, argument=event.arguments
            ),
        ),
        compact=True,
    )
