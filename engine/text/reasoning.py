"""Removes a model's inline reasoning from a reply."""

import re

# Some chat templates put the opening tag in the prompt, so that the reply has only the closing tag.
_REASONING = re.compile(r"\A.*</think(?:ing)?>|<think.*\Z|</?[a-z]*\Z", re.DOTALL)


def strip_reasoning(text: str) -> str:
    return _REASONING.sub("", text)
