"""Builds Discord's slash commands from the `CommandRegistry`."""

import inspect
from collections.abc import Awaitable, Callable, Sequence
from itertools import chain
from typing import Any

import discord
from discord import app_commands

from bot.commands import ADMIN_GROUP, Argument, Command, CommandRegistry
from bot.wording import Translator
from engine.text.normalization import truncate_text

CommandCallback = Callable[[discord.Interaction, Command, dict[str, Any]], Awaitable[None]]
AutocompleteCallback = Callable[
    [discord.Interaction, Command, str, str], Awaitable[Sequence[tuple[str, str]]]
]

_MAX_CHOICE_LENGTH = 100


class SlashCommandTranslator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        is_chinese = locale in (discord.Locale.chinese, discord.Locale.taiwan_chinese)
        return string.extras.get("zh") if is_chinese else None


class _CommandGroup(app_commands.Group):
    def to_dict(self, tree: app_commands.CommandTree[Any]) -> dict[str, Any]:
        """Omit the deprecated `dm_permission`, which discord.py sends even with `contexts`."""
        return {key: value for key, value in super().to_dict(tree).items() if key != "dm_permission"}


def build_groups(
    commands: CommandRegistry, run_command: CommandCallback, get_suggestions: AutocompleteCallback
) -> list[app_commands.Group]:
    groups: list[app_commands.Group] = []
    for name, group_commands in commands.get_groups().items():
        is_admin = name == ADMIN_GROUP
        group = _CommandGroup(
            name=name,
            description=_describe_group(name),
            # Games post as the bot user, which is absent from group DMs and user installations.
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=not is_admin),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in group_commands:
            group.add_command(_build_command(command, run_command, get_suggestions))
        subgroups: dict[str, app_commands.Group] = {}
        for command in chain.from_iterable(commands.get_subgroups(name).values()):
            subgroup_name = "-".join(filter(None, (command.subgroup, command.section)))
            if subgroup_name not in subgroups:
                subgroups[subgroup_name] = app_commands.Group(
                    name=subgroup_name,
                    description=_describe_group(f"{name}.{command.subgroup}"),
                    parent=group,
                )
            subgroups[subgroup_name].add_command(_build_command(command, run_command, get_suggestions))
        groups.append(group)
    return groups


def _describe_group(group_id: str) -> app_commands.locale_str:
    return _build_locale_string(lambda translate: translate(f"groups.{group_id}.help"))


def _build_locale_string(get_text: Callable[[Translator], str]) -> app_commands.locale_str:
    return app_commands.locale_str(get_text(Translator("en")), zh=get_text(Translator("zh")))


def _build_command(
    command: Command, run_command: CommandCallback, get_suggestions: AutocompleteCallback
) -> app_commands.Command[Any, ..., None]:
    async def invoke_command(interaction: discord.Interaction, **options: Any) -> None:
        await run_command(
            interaction, command, {name: value for name, value in options.items() if value is not None}
        )

    # A command with a multi-field form has no slash options: its arguments come from the form.
    has_fields = command.form and len(command.arguments) > 1
    arguments = [
        argument for argument in command.arguments if not (has_fields and argument in command.form_arguments)
    ]
    interaction_parameter = inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    # discord.py reads a command's options from its callback's signature.
    invoke_command.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [interaction_parameter, *(_build_parameter(command, argument) for argument in arguments)]
    )
    for argument in arguments:
        _configure_option(invoke_command, command, argument, get_suggestions)
    description = _build_locale_string(lambda translate: command.get_wording(translate, "help"))
    return app_commands.Command(name=command.name, description=description, callback=invoke_command)


def _build_parameter(command: Command, argument: Argument) -> inspect.Parameter:
    range_type: Any = app_commands.Range
    annotation = {
        "number": range_type[int, argument.minimum, argument.maximum],
        "file": discord.Attachment,
        "user": discord.User,
    }.get(argument.kind, str)
    is_required = argument.required and not (command.form and argument in command.form_arguments)
    default = inspect.Parameter.empty if is_required else None
    return inspect.Parameter(
        argument.name, inspect.Parameter.KEYWORD_ONLY, annotation=annotation, default=default
    )


def _configure_option(
    callback: Any, command: Command, argument: Argument, get_suggestions: AutocompleteCallback
) -> None:
    async def complete_option(interaction: discord.Interaction, query: str) -> list[app_commands.Choice[str]]:
        return [
            app_commands.Choice(name=truncate_text(label, _MAX_CHOICE_LENGTH), value=value)
            for label, value in await get_suggestions(interaction, command, argument.name, query)
            if len(value) <= _MAX_CHOICE_LENGTH
        ]

    app_commands.describe(
        **{
            argument.name: _build_locale_string(
                lambda translate: command.get_wording(translate, argument.name)
            )
        }
    )(callback)
    if argument.choices:
        choices = [app_commands.Choice(name=choice, value=choice) for choice in argument.choices]
        app_commands.choices(**{argument.name: choices})(callback)
    elif argument.suggest:
        app_commands.autocomplete(**{argument.name: complete_option})(callback)
