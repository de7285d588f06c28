"""`echoes play --jsonl`: writes one JSON response line per input line."""

import asyncio
import json
import sys

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from bot.app import App
from bot.commands import encode_button_id
from bot.platforms.terminal.client import InputLine, TerminalClient
from engine.common.errors import describe_validation_error
from engine.storage.document_store import Json
from engine.turns.cards import Card
from engine.turns.events import Refusal


class _JsonlRequest(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    thread: str = Field(min_length=1, max_length=100)
    user: str = Field(min_length=1, max_length=100)
    text: str = ""
    id: str | None = Field(None, max_length=100)
    button: str | None = Field(None, pattern=r"^\d{0,9}\|[^|]+\|")


async def play_jsonl(app: App) -> None:
    client = TerminalClient(app, scripted=True)
    line_number = 0
    while raw_line := await asyncio.to_thread(sys.stdin.buffer.readline):
        line_number += 1
        if text := raw_line.decode("utf-8-sig", errors="replace").strip():
            response = await process_line(client, text, line_number)
            sys.stdout.buffer.write(json.dumps(response, ensure_ascii=False).encode() + b"\n")
            sys.stdout.buffer.flush()
            if response["phase"]:
                await client.start_campaign_preload(response["thread"])


async def process_line(client: TerminalClient, text: str, line_number: int) -> Json:
    try:
        line = InputLine(**_JsonlRequest.model_validate_json(text).model_dump())
        turn_result, cards = await client.send_line(line)
    except (ValidationError, Refusal) as error:
        reason = (
            describe_validation_error(error)
            if isinstance(error, ValidationError)
            else "button: no such command"
        )
        empty_response: Json = {
            "thread": None,
            "route": "ignored",
            "verdict": None,
            "phase": None,
            "questions": 0,
            "cards": [],
        }
        return empty_response | {"error": f"line {line_number}: {reason}"}
    response: Json = {
        "thread": line.thread,
        "route": turn_result.route,
        "verdict": turn_result.verdict,
        "phase": turn_result.phase,
        "questions": turn_result.questions,
        "cards": [_serialize_card(card) for card in cards],
    }
    if turn_result.private_cards:
        response["private_cards"] = [_serialize_card(card) for card in turn_result.private_cards]
    return response


def _serialize_card(card: Card) -> Json:
    included_fields = {"title", "text", "sections", "footer", "tone", "attachment", "key"}
    data = card.model_dump(mode="json", include=included_fields, exclude_defaults=True)
    if card.buttons:
        data["buttons"] = [
            {"label": button.label, "id": encode_button_id(button, card.game)} for button in card.buttons
        ]
    return data
