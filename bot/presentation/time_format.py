"""Formats timestamps for admin commands and the CLI."""

from datetime import UTC, datetime


def format_timestamp(timestamp: float) -> str:
    return datetime.fromtimestamp(timestamp, UTC).strftime("%Y-%m-%d %H:%M UTC")
