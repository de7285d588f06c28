"""Converts the client libraries' exceptions, which share no base class, to `ModelFailed`."""

import re

from adapters.chat.settings import ModelSettings
from engine.models import FailureKind, ModelFailed
from engine.text.normalization import truncate_to_line

_INVALID_REQUEST_STATUSES = (400, 422)


class ModelMisconfiguredError(ModelFailed):
    """A failure whose message names the setting to change."""


def is_response_format_error(error: Exception) -> bool:
    return getattr(error, "status_code", None) in _INVALID_REQUEST_STATUSES and bool(
        re.search("response_format|json_schema", str(error))
    )


def create_truncation_error(settings: ModelSettings) -> ModelFailed:
    return ModelMisconfiguredError(
        "junk",
        f"{settings.model} reached its output token limit mid-reply. In models.yaml, set calls.reasoning"
        " to low or none, or raise calls.reasoning_tokens or calls.reply_tokens.",
    )


def convert_error(error: Exception, settings: ModelSettings, key_advice: str) -> ModelFailed:
    if isinstance(error, ModelFailed):
        return error
    if isinstance(error, TimeoutError):
        detail = f"{settings.model} did not answer in {settings.deadline_seconds:g} s (deadline_seconds)."
        return ModelFailed("timeout", detail)
    status = getattr(error, "status_code", None)
    if status in (401, 403):
        # The response is omitted: it often quotes the key.
        return ModelMisconfiguredError("unreachable", f"{settings.model} rejected the key. {key_advice}")
    description = f"{type(error).__name__}: {error}"
    if "LengthFinishReason" in description:
        return create_truncation_error(settings)
    detail = f"{settings.model} failed: {truncate_to_line(description, 200)}"
    failure: FailureKind = "unreachable"
    if status in (429, 503):
        failure = "busy"
    elif re.search("content.?filter|refusal", description, re.IGNORECASE):
        failure = "refused"
    elif is_response_format_error(error):
        return ModelMisconfiguredError(
            failure, f"{detail} The server must support a format in calls.structured."
        )
    elif status in _INVALID_REQUEST_STATUSES:
        advice = "The server rejected the request: check the model's name and `calls` in models.yaml."
        return ModelMisconfiguredError(failure, f"{detail} {advice}")
    else:
        advice = f"Check the model's name and {settings.url_variable}, and that the server is running."
        return ModelMisconfiguredError(failure, f"{detail} {advice}")
    return ModelFailed(failure, detail)
