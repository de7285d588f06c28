"""Sanitises a chat model's streamed text before it is displayed."""

import logging
import re
from collections.abc import AsyncIterator

from engine.models import ChatModel, ModelFailed, Prompt, TokenBudget
from engine.text.normalization import strip_controls

log = logging.getLogger(__name__)

_CODE_BLOCK = re.compile(r"```.*?(```|\Z)", re.DOTALL)
_DATA_LINE = re.compile(r"""[{}]|^\s*[\[\]]|^\s*["'][\w ]+["']\s*:|^\s*".*",\s*$|<\|""")
_REFUSAL = re.compile(
    r"^\s*(I(['’]m| am) (sorry, but|unable to)|Sorry, I can|I can(['’]t|not) (help|assist)|As an AI"
    r"|抱歉，我(无法|不能)|很抱歉，我|作为(一个)?(AI|人工智能))"
)
_COMPLETE_SENTENCES = re.compile(r".*[.!?…。！？][\"'”’」]?", re.DOTALL)


def sanitize_prose(text: str) -> str:
    """Return the complete sentences of `text` without data, code or emphasis marks, or "" for a refusal."""
    text = strip_controls(text)
    lines = [line for line in _CODE_BLOCK.sub("", text).splitlines() if not _DATA_LINE.search(line)]
    prose = re.sub(r"\n{3,}", "\n\n", "\n".join(lines).replace("*", "")).strip()
    sentences = _COMPLETE_SENTENCES.match(prose)
    return sentences[0] if sentences and not _REFUSAL.match(prose) else ""


def sanitize_sentence(text: str) -> str:
    """Return `sanitize_prose(text)` for a complete JSON field, whose last sentence may have no full stop."""
    if text.strip()[-1:].isalnum():
        text = text.rstrip() + ("." if text.rstrip()[-1].isascii() else "。")
    return sanitize_prose(text)


async def stream_prose(
    model: ChatModel, prompt: Prompt, budget: TokenBudget, fallback_text: str
) -> AsyncIterator[str]:
    """Yield the sanitised reply each time it grows. If it fails after a yield, yield `fallback_text`."""
    raw_text = emitted_text = ""
    try:
        async for chunk in model.stream(prompt, budget):
            raw_text += chunk
            if (prose := sanitize_prose(raw_text)) and prose != emitted_text:
                emitted_text = prose
                yield emitted_text
    except ModelFailed as error:
        log.warning("Text generation failed, so the fallback text is used: %s", error)
        raw_text = ""
    if emitted_text and not sanitize_prose(raw_text):
        yield fallback_text
