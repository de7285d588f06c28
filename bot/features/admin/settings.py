"""Admin commands that show and change a server's settings."""

from collections.abc import Sequence
from typing import Any, get_args

from pydantic import ValidationError

from bot.commands import Argument, Command, CommandContext
from bot.features.admin.mentions import parse_ids, parse_player_ids
from engine.common.errors import describe_validation_error
from engine.common.ratings import Rating
from engine.servers.settings import ServerSettings, ServerSettingsRepository
from engine.text.normalization import Language
from engine.turns import audit_log
from engine.turns.cards import Card, Section
from engine.turns.events import Refusal
from engine.turns.player_index import index_player_thread

_SETTING_NAMES = tuple(name for name in ServerSettings.model_fields if name != "disabled_puzzles")
_DEFAULT_KEYWORD = "default"


class SettingsAdminCommands:
    def __init__(
        self, settings_repository: ServerSettingsRepository, personas: Sequence[str], default_persona: str
    ) -> None:
        self._default_persona = default_persona
        self._settings_repository = settings_repository
        self._suggested_values = {
            "language": get_args(Language),
            "rating": get_args(Rating),
            "romance": ("on", "off"),
            "auto_write": ("on", "off"),
            "persona": personas,
            "channels": ("here",),
        }

    def get_commands(self) -> list[Command]:
        set_arguments = (
            Argument("setting", required=True, choices=_SETTING_NAMES),
            Argument("value", required=True, suggest=self._suggest_values),
        )
        return [
            Command("echoes-admin.settings", answer=self._show_settings),
            Command("echoes-admin.set", set_arguments, self._set_setting),
        ]

    async def _suggest_values(self, context: CommandContext, query: str) -> Sequence[tuple[str, str]]:
        candidates = (
            *self._suggested_values.get(context.message.arguments.get("setting", ""), ()),
            _DEFAULT_KEYWORD,
        )
        return [(value, value) for value in candidates if value.startswith(query)]

    async def _show_settings(self, context: CommandContext) -> Sequence[Card]:
        return [self._render_settings(context, context.settings)]

    async def _set_setting(self, context: CommandContext) -> Sequence[Card]:
        name, raw_value = context.message.arguments["setting"], context.message.arguments["value"]
        server = context.message.server
        try:
            if raw_value.lower() == _DEFAULT_KEYWORD:
                settings = await self._settings_repository.reset_setting(context.transaction, server, name)
            else:
                settings = await self._settings_repository.update_settings(
                    context.transaction, server, **{name: self._parse_value(context, name, raw_value)}
                )
        except ValidationError as error:
            raise Refusal("admin.bad_setting", reason=describe_validation_error(error)) from None
        audit_log.record_audit_entry(
            context.transaction, context.message, f"set {name}", getattr(settings, name)
        )
        return [self._render_settings(context, settings)]

    def _parse_value(self, context: CommandContext, name: str, raw_value: str) -> Any:
        match name:
            case "channels":
                return (
                    [context.channel_id]
                    if raw_value.lower() == "here" and context.channel_id
                    else parse_ids(raw_value, "channel")
                )
            case "admins":
                admins = parse_player_ids(raw_value, context.message.server)
                for admin in admins:
                    index_player_thread(context.transaction, admin, context.message.thread)
                return admins
            case "admin_role":
                return parse_ids(raw_value, "role")[0]
            case "persona" if raw_value not in self._suggested_values[name]:
                raise Refusal(
                    "command.bad_choice", name=name, choices=", ".join(self._suggested_values[name])
                )
            case "persona":
                return raw_value
        return raw_value.replace(",", "")

    def _render_settings(self, context: CommandContext, settings: ServerSettings) -> Card:
        translate = context.translate
        values = dict(settings) | {"persona": settings.persona or self._default_persona}
        sections = tuple(
            Section(name=f"{name}: {format_value(values[name])}", text=translate(f"admin.setting.{name}"))
            for name in _SETTING_NAMES
        )
        return Card(
            title=translate("admin.settings"), sections=sections, footer=translate("admin.how_to_set")
        )


def format_value(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, tuple | list):
        return ", ".join(map(str, value)) or "—"
    return "—" if value is None else str(value)
