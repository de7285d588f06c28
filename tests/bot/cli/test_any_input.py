"""Arbitrary text or button input is parsed or refused, and never raises an unexpected exception."""

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.platforms.discord.render import escape_markdown
from bot.platforms.slack.render import unescape_text
from bot.presentation.pagination import split_text
from engine.turns.events import Refusal
from tests.support.transports import make_message

WORDS = (
    "/soup /quest /echoes-admin start set guess dispute go tag: value= text: easy me 3 ² #7 | : 猜 ： // <@ >"
)
token_strategy = st.sampled_from([*WORDS.split(), " ", "\n"])
input_strategy = st.lists(token_strategy | st.text(max_size=5), max_size=12).map("".join)


@settings(max_examples=500)
@given(text=input_strategy)
def test_commands_are_parsed_or_refused(app, text):
    commands = app.commands
    parsers = [
        lambda: commands.parse_text_command(make_message(text), ["quest", "soup"]).arguments,
        lambda: commands.decode_button_id(text)[2],
        *(
            lambda command=command: command.validate_arguments(command.parse_arguments(text))
            for command in commands
        ),
    ]
    for parse in parsers:
        try:
            assert all(isinstance(value, str) for value in parse().values())
        except Refusal as refusal:
            assert app.presenter.render_events([refusal.notice], "zh")[0].text


@given(input_strategy, st.integers(4, 40))
def test_split_text_keeps_every_character_within_the_limit(text, limit):
    parts = split_text(text, limit, lambda part: len(escape_markdown(part)))
    assert all(len(escape_markdown(part)) <= limit for part in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())


@given(st.text())
def test_slack_escaping_round_trips(text):
    escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    assert unescape_text(escaped, "UBOT") == text.strip()
