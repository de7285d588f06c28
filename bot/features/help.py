"""Generates each command group's `help` command from the `CommandRegistry`."""

from collections.abc import Sequence
from functools import partial

from bot.commands import Command, CommandContext, CommandRegistry
from bot.wording import Translator
from engine.common.errors import EchoesError
from engine.turns.cards import Card, Section


def add_help_commands(commands: CommandRegistry) -> None:
    """Add a `help` command to each group. Call after all other commands are registered."""
    for group, group_commands in commands.get_groups().items():
        _require_wording(group, group_commands)
        commands.add(Command(f"{group}.help", answer=partial(_show_help, commands, group)))
        for subgroup, subcommands in commands.get_subgroups(group).items():
            subgroup_id = f"{group}.{subgroup}"
            _require_wording(subgroup_id, subcommands)
            commands.add(
                Command(f"{subgroup_id}.help", answer=partial(_show_subgroup_help, subgroup_id, subcommands))
            )


def _require_wording(group: str, group_commands: Sequence[Command]) -> None:
    """Raise if `group` lacks a wording key, so that a plugin fails at startup, not during command sync."""
    keys = [f"groups.{group}.help", f"groups.{group}.about"]
    for command in group_commands:
        key_suffixes = ["help", *(argument.name for argument in command.arguments), *["form"] * command.form]
        keys += [f"commands.{command.id}.{suffix}" for suffix in key_suffixes]
    if missing_keys := [key for key in keys if not Translator("en").has_key(key)]:
        raise EchoesError(f"/{group} lacks wording. Give add_wording these keys: {', '.join(missing_keys)}.")


async def _show_help(commands: CommandRegistry, group: str, context: CommandContext) -> Sequence[Card]:
    translate = context.translate
    group_commands = [command for command in commands.get_groups()[group] if command.name != "help"]
    lines = [
        f"{command.format_usage()} — {command.get_wording(translate, 'help')}" for command in group_commands
    ]
    lines += [
        f"/{group} {subgroup} help — {translate(f'groups.{group}.{subgroup}.help')}"
        for subgroup in commands.get_subgroups(group)
    ]
    sections = [Section(name=translate("command.commands"), text="\n".join(lines))]
    text_aliases = [
        command.get_wording(translate, "words").split("|")[0]
        for command in commands
        if command.group == group and translate.has_key(f"commands.{command.id}.words")
    ]
    if text_aliases:
        sections.append(Section(name=translate("command.plain_words"), text=" · ".join(text_aliases)))
    return [
        Card(
            title=f"/{group}", text=translate(f"groups.{group}.about"), sections=tuple(sections), tone="story"
        )
    ]


async def _show_subgroup_help(
    subgroup_id: str, subcommands: Sequence[Command], context: CommandContext
) -> Sequence[Card]:
    """List each subcommand by its `example`, which is in the form that also works in a Slack thread."""
    translate = context.translate
    lines = [
        f"{command.get_wording(translate, 'example')} — {command.get_wording(translate, 'help')}"
        for command in subcommands
    ]
    return [
        Card(
            title=f"/{subgroup_id.replace('.', ' ')}",
            text="\n".join([translate(f"groups.{subgroup_id}.about"), "", *lines]),
            tone="story",
        )
    ]
