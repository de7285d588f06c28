"""Withholds a model's inline reasoning from its streamed replies."""

import re

from engine.text.reasoning import strip_reasoning

_CLOSING_TAG = re.compile(r"</think(?:ing)?>")


class ReasoningFilter:
    """Decides how much of one model's streamed reply is safe to show.

    Reasoning with no opening tag looks like prose until its closing tag, and earlier replies do not
    predict it. So text is withheld until that tag, or until the model ends the reply.
    """

    def __init__(self) -> None:
        self._omits_opening_tag = False

    def get_visible_text(self, text: str, *, is_complete: bool = False) -> str:
        """`text` is the reply so far. `is_complete` means that the model ended it, not a limit."""
        if _CLOSING_TAG.search(text):
            self._omits_opening_tag |= not text.lstrip().startswith("<think")
            return strip_reasoning(text)
        # From a model that omits the opening tag, a reply with no closing tag is all reasoning.
        return strip_reasoning(text) if is_complete and not self._omits_opening_tag else ""
