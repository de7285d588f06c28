"""Finds and redacts the values in stored JSON that their models mark with `PersonalData`."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import is_dataclass
from functools import cache
from typing import Annotated, Any, TypeAliasType, Union, get_args, get_origin, get_type_hints, is_typeddict

from pydantic import BaseModel

from engine.common.personal_data import NestedFields, PersonalData
from engine.privacy.json_traversal import map_values
from engine.turns.events import Event
from engine.turns.turn_log import LoggedEvent

type RedactText = Callable[[str, PersonalData], str]


def redact_fields(annotation: Any, value: Any, redact: RedactText) -> Any:
    """Return a copy of `value`, the serialized form of `annotation`, with its marked strings redacted.

    `value` is not validated, so fields that `annotation` does not declare are preserved.
    """
    if annotation is None:
        return value
    origin, arguments = get_origin(annotation), get_args(annotation)
    if isinstance(annotation, TypeAliasType):
        return redact_fields(annotation.__value__, value, redact)
    if origin is Annotated:
        # In a union, a `str` member must not match the value of another member.
        if arguments[0] is str and not isinstance(value, str):
            return value
        if isinstance(value, dict) and (tag_field := getattr(arguments[-1], "discriminator", None)):
            return redact_fields(_find_union_member(arguments[0], tag_field, value[tag_field]), value, redact)
        marker = next((item for item in arguments if isinstance(item, PersonalData | NestedFields)), None)
        return redact_fields(marker or arguments[0], value, redact)
    if isinstance(annotation, PersonalData):
        return map_values(value, lambda item: redact(item, annotation) if isinstance(item, str) else item)
    if origin is Union:
        for argument in arguments:
            value = redact_fields(argument, value, redact)
        return value
    if isinstance(value, dict):
        field_annotations, default_annotation = _resolve_field_annotations(annotation, value)
        return {
            key: redact_fields(field_annotations.get(key, default_annotation), item, redact)
            for key, item in value.items()
        }
    if isinstance(value, list | tuple) and (arguments or isinstance(annotation, NestedFields)):
        return [redact_fields(arguments[0] if arguments else annotation, item, redact) for item in value]
    return value


def iterate_event_types(base: type[Event] = Event) -> Iterator[type[Event]]:
    """Yield every imported subclass of `base`, including those of plugins."""
    for event_type in base.__subclasses__():
        yield event_type
        yield from iterate_event_types(event_type)


def _find_union_member(union: Any, tag_field: str, tag: str) -> type[BaseModel] | None:
    members = get_args(union)
    return next(
        (model for model in members if tag in get_args(model.model_fields[tag_field].annotation)), None
    )


def _resolve_field_annotations(annotation: Any, value: Mapping[str, Any]) -> tuple[Mapping[str, Any], Any]:
    """Return the annotations of the declared keys of `value`, and the annotation of any other key."""
    if annotation is LoggedEvent:
        event_types = (
            candidate for candidate in iterate_event_types() if candidate.stored_type == value["type"]
        )
        return {"data": next(event_types, None)}, None
    if isinstance(annotation, NestedFields):
        return _get_declared_fields(annotation.schema), annotation
    if arguments := get_args(annotation):
        return {}, arguments[-1]
    return _get_declared_fields(annotation) if isinstance(annotation, type) else {}, None


@cache
def _get_declared_fields(model: type) -> Mapping[str, Any]:
    """Return the annotation of each field of `model`, by stored key."""
    if issubclass(model, BaseModel):
        model.model_rebuild()
        uses_aliases = model.model_config.get("serialize_by_alias")
        return {
            (field.serialization_alias or name) if uses_aliases else name: field.rebuild_annotation()
            for name, field in model.model_fields.items()
        }
    return get_type_hints(model, include_extras=True) if is_dataclass(model) or is_typeddict(model) else {}
