"""Renders cards with rich."""

from rich.console import Group
from rich.panel import Panel
from rich.text import Text

from engine.text.normalization import strip_controls
from engine.turns.cards import Card, Tone

_TONE_COLORS: dict[Tone, str] = {
    "plain": "blue",
    "story": "cyan",
    "good": "green",
    "bad": "red",
    "mixed": "magenta",
    "gold": "yellow",
}


def build_text(text: str, style: str = "") -> Text:
    return Text(strip_controls(text), style)


def render_card(card: Card) -> Text | Panel:
    text = Text().join(build_text(run, "bold" * is_bold) for run, is_bold in card.split_bold_runs(card.text))
    if card.compact and not card.sections:
        parts = (build_text(card.title, "bold"), text, build_text(card.footer, "dim"))
        return Text("  ").join(part for part in parts if part)
    counters = [
        build_text(f"{section.name} ", "bold") + build_text(section.text)
        for section in card.sections
        if section.inline
    ]
    parts = (text, Text("   ").join(counters), build_text(card.footer, "dim"))
    block_sections = [
        Group(build_text(section.name, "bold"), build_text(section.text))
        for section in card.sections
        if not section.inline
    ]
    body = Group(*filter(None, parts[:2]), *block_sections, *filter(None, parts[2:]))
    return Panel(
        body,
        title=build_text(card.title, "bold") or None,
        title_align="left",
        border_style=_TONE_COLORS[card.tone],
    )
