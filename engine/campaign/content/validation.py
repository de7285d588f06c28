"""Validates a story, and reports each problem with its file and field."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Literal

from engine.campaign.content.reachability import iter_unreachable
from engine.campaign.content.script_parser import parse_condition, parse_lines
from engine.campaign.content.story_schema import ANYWHERE, CAMP, MAX_SCENE_ID_LENGTH, Answer, StoryScene
from engine.campaign.content.world import World
from engine.common.errors import find_similar_name
from engine.worldbook.diagnostics import (
    MAX_DIAGNOSTICS,
    WorldDiagnostic,
    describe_unknown_id,
    truncate_diagnostics,
)

# (field path, message)
StoryProblem = tuple[str, str]
# (field path, kind of the referenced entity, referenced IDs)
StoryReference = tuple[str, str, Iterable[str]]
# By the kind of entity.
KnownIds = Mapping[str, Collection[str]]

_NAME_AND_COLON = re.compile("([^:：]{1,40})[:：]")
_SUBJECT_KIND_BY_CLAUSE = {
    "played": "scene",
    "with": "character",
    "joined": "companion",
    "chapter": "chapter",
    "feeling": "character",
    "knows": "character",
    "rumour": "public scene",
    "completed": "side quest",
    "averted": "obstacle",
}


def find_story_errors(world: World, file_by_entry: Mapping[str, str]) -> list[WorldDiagnostic]:
    """Return the story's errors. `file_by_entry` maps each entry, such as `scenes.gate`, to its file."""
    return _build_diagnostics(_iter_errors(world), file_by_entry, "error")


def find_story_warnings(world: World, file_by_entry: Mapping[str, str]) -> list[WorldDiagnostic]:
    """Return warnings about content that is playable but probably unintended.

    The story must have no errors.
    """
    return _build_diagnostics(_iter_warnings(world), file_by_entry, "warning") if file_by_entry else []


def find_scene_error(world: World, scene_id: str, scene: StoryScene) -> StoryProblem | None:
    """Return the first error of a run-time `scene` or its descendants. Its field starts with `scene_id`."""
    return next(_iter_scene_tree_errors(world, _collect_known_ids(world), scene_id, scene), None)


def _build_diagnostics(
    problems: Iterable[StoryProblem], file_by_entry: Mapping[str, str], severity: Literal["error", "warning"]
) -> list[WorldDiagnostic]:
    def find_file(field: str) -> str:
        parts = field.split(".")
        return (
            file_by_entry.get(".".join(parts[:2]))
            or file_by_entry.get(parts[0])
            or min(file_by_entry.values(), default="")
        )

    return truncate_diagnostics(
        WorldDiagnostic(find_file(field), field, message, severity) for field, message in problems
    )


def _iter_errors(world: World) -> Iterator[StoryProblem]:
    known_ids = _collect_known_ids(world)
    yield from _iter_unknown_ids(world, known_ids, _iter_references(world))
    for entry_id, scene in world.story.scenes.items():
        for field, message in _iter_scene_tree_errors(world, known_ids, entry_id, scene):
            yield f"scenes.{field}", message
    defined_ids = {"introduces": set(world.worldbook.characters), "opens": set(world.story.quests)}
    for entry_id, scene in world.scenes.items():
        for name, ids in defined_ids.items():
            for key in getattr(scene, name):
                if key in ids:
                    yield f"scenes.{entry_id}.{name}", f"the id {key!r} is already in use"
                ids.add(key)
        for name in ("ends_fight", "foe_damage"):
            if getattr(scene, name):
                yield f"scenes.{entry_id}.{name}", "no authored scene plays during a fight; use `settles`"


def _iter_scene_tree_errors(
    world: World, known_ids: KnownIds, scene_id: str, scene: StoryScene
) -> Iterator[StoryProblem]:
    """A minor character's ID is known only in the scene that introduces them, and in its descendants."""
    if scene.introduces:
        known_ids = {**known_ids, "character": [*known_ids["character"], *scene.introduces]}
    for field, message in _iter_unknown_ids(world, known_ids, _iter_scene_references(scene)):
        yield f"{scene_id}.{field}", message
    if len(scene_id) > MAX_SCENE_ID_LENGTH:
        yield scene_id, f"its whole id is longer than {MAX_SCENE_ID_LENGTH} characters"
    if len(scene.children) < bool(scene.won) + bool(scene.lost) + len(scene.options) + len(scene.later):
        yield scene_id, "two of its inner scenes have one id"
    for key, child in scene.children.items():
        yield from _iter_scene_tree_errors(world, known_ids, f"{scene_id}.{key}", child)


def _iter_unknown_ids(
    world: World, known_ids: KnownIds, references: Iterable[StoryReference]
) -> Iterator[StoryProblem]:
    for field, kind, ids in references:
        for entry_id in ids:
            if entry_id and entry_id not in known_ids[kind]:
                yield field, _describe_unknown_id(world, kind, entry_id, known_ids[kind])


def _describe_unknown_id(world: World, kind: str, entry_id: str, known_ids: Collection[str]) -> str:
    if kind == "companion" and entry_id in world.worldbook.characters:
        return f"{entry_id!r} needs an entry under `companions`"
    if kind == "remembered scene" and entry_id in world.scenes:
        return f"the scene {entry_id!r} needs a `memory`"
    if kind == "public scene" and entry_id in world.scenes:
        return f"the scene {entry_id!r} needs a `rumour`"
    if kind == "obstacle" and entry_id in world.scenes:
        return f"the scene {entry_id!r} needs a `check` or a `fight`"
    return describe_unknown_id(kind, entry_id, known_ids) + (
        " (or add it to rules.json)" if kind in ("monster", "gear") else ""
    )


def _iter_warnings(world: World) -> Iterator[StoryProblem]:
    yield from iter_unreachable(world)
    completed_ids = {scene.completes for scene in world.scenes.values()}
    for entry_id, scene in world.scenes.items():
        parent_id, _, key = entry_id.rpartition(".")
        if scene.due and not (parent_id and key in world.scenes[parent_id].later):
            yield (
                f"scenes.{entry_id}.due",
                "ignored, as only a scene under `later` waits; use `if: chapter …`",
            )
        if scene.after_days and not (parent_id and key in world.scenes[parent_id].later):
            yield f"scenes.{entry_id}.after_days", "ignored, as only a scene under `later` waits"
        if scene.averted and not (parent_id and key == "won"):
            yield f"scenes.{entry_id}.averted", "ignored, as it belongs under `won`"
        for quest_id, quest in scene.opens.items():
            if not (quest.at or quest.talk or quest.fight or quest_id in completed_ids):
                yield (
                    f"scenes.{entry_id}.opens.{quest_id}",
                    f"it never ends without `at`, `talk`, `fight` or a scene with `completes: {quest_id}`",
                )
        if scene.reach != "nearby" and not scene.rumour:
            yield f"scenes.{entry_id}.reach", "ignored, as the scene has no `rumour`"
        if scene.question and not scene.options:
            yield f"scenes.{entry_id}.question", "ignored, as the scene has no `options`"
    yield from _iter_speaker_warnings(world)
    yield from _iter_subject_warnings(world)
    for name, puzzle in world.files.mysteries.items():
        if not puzzle.rulings:
            yield (
                f"mysteries.{name}",
                "it has no rulings, so without a chat model some questions go unjudged",
            )
    if not any(scene.ending for scene in world.scenes.values()):
        yield "endings", "no scene has an `ending`, so the story never ends"


def _iter_speaker_warnings(world: World) -> Iterator[StoryProblem]:
    """Yield a warning for each speaker prefix that resembles a character's ID but is not one.

    A line that starts with "Bryn:" is shown as narration, even when that character is absent.
    """
    worldbook, seen = world.worldbook, {key for scene in world.scenes.values() for key in scene.introduces}
    for field, script in _iter_scripts(world):
        for line in parse_lines(script):
            prefix_match = _NAME_AND_COLON.match(line.text)
            speaker_name = line.speaker or (prefix_match[1] if prefix_match else "")
            if not speaker_name or line.speaker in worldbook.characters or speaker_name in seen:
                continue
            seen.add(speaker_name)
            suggested_id = worldbook.resolve_character_id(speaker_name)
            if not suggested_id and speaker_name.islower() and len(seen) <= MAX_DIAGNOSTICS:
                suggested_id = find_similar_name(speaker_name, worldbook.characters, strict=True)
            if suggested_id in worldbook.characters:
                yield (
                    field,
                    f"{speaker_name!r} is not read as a speaker; begin the line with `{suggested_id}: `",
                )


def _iter_subject_warnings(world: World) -> Iterator[StoryProblem]:
    """Yield a warning for each lower-case `about` value that resembles an ID but is not one."""
    known_ids = dict.fromkeys([*world.worldbook.characters, *world.places, *world.worldbook.maps])
    for field, answer in _iter_answers(world):
        for subject in answer.about:
            is_unknown_id = subject.islower() and subject not in known_ids
            if is_unknown_id and (suggested_id := find_similar_name(subject, known_ids, strict=True)):
                yield f"{field}.about", f"{subject!r} is read as a name; did you mean {suggested_id!r}?"


def _collect_known_ids(world: World) -> KnownIds:
    rules = world.rules
    return {
        "scene": world.scenes,
        "remembered scene": {entry_id: scene for entry_id, scene in world.scenes.items() if scene.memory},
        "public scene": {entry_id: scene for entry_id, scene in world.scenes.items() if scene.rumour},
        "obstacle": {
            entry_id: scene for entry_id, scene in world.scenes.items() if scene.check or scene.fight
        },
        "side quest": [
            *(quest_id for scene in world.scenes.values() for quest_id in scene.opens),
            *(
                quest_id
                for quest_id in world.story.quests
                if world.base and quest_id not in world.base.story.quests
            ),
        ],
        "character": world.worldbook.characters,
        "companion": world.story.companions,
        "chapter": world.chapters,
        "map": world.worldbook.maps,
        "place": world.places,
        "place or camp": dict.fromkeys([*world.places, CAMP, ANYWHERE]),
        "ending": world.story.endings,
        "mystery": world.files.mysteries,
        "axis": rules.axes,
        "tag": rules.tags,
        "gear": rules.gear,
        "monster": rules.monsters,
        "background": rules.backgrounds,
        "skill": rules.skills,
    }


def _iter_references(world: World) -> Iterator[StoryReference]:
    story = world.story
    yield "start", "place", [story.start]
    yield "isolated", "map", story.isolated
    for field, script in _iter_scripts(world):
        for line in parse_lines(script):
            yield from _iter_condition_references(field, line.condition)
    for entry_id, companion in story.companions.items():
        yield f"companions.{entry_id}", "character", [entry_id]
        yield f"companions.{entry_id}.background", "background", [companion.background]
        yield f"companions.{entry_id}.skills", "skill", companion.skills
        yield f"companions.{entry_id}.admires", "axis", [companion.admires]
    for entry_id in story.voices:
        yield f"voices.{entry_id}", "character", [entry_id]
    for entry_id in story.answers:
        yield f"answers.{entry_id}", "character", [entry_id]
    for field, answer in _iter_answers(world):
        yield f"{field}.recalls", "remembered scene", [answer.recalls]
        yield from _iter_condition_references(f"{field}.if", answer.when)
        yield from _iter_condition_references(f"{field}.needs", answer.needs)
    for entry_id, place_config in story.places.items():
        yield f"places.{entry_id}", "place", [entry_id]
        yield f"places.{entry_id}.tags", "tag", place_config.tags
        yield from _iter_condition_references(f"places.{entry_id}.if", place_config.when)
    for entry_id, feature in story.camp_features.items():
        yield from _iter_condition_references(f"camp_features.{entry_id}.if", feature.when)
    for entry_id in story.feats:
        yield f"feats.{entry_id}", "axis", [entry_id]
    for entry_id, quest in story.quests.items():
        yield f"quests.{entry_id}.giver", "character", [quest.giver]
        yield f"quests.{entry_id}.steps", "place or camp", [step.at for step in quest.steps]
        for condition in (quest.when, quest.fails, *(step.until for step in quest.steps)):
            yield from _iter_condition_references(f"quests.{entry_id}", condition)
    for entry_id, scene in world.scenes.items():
        # A run-time scene's `takes` can name a generated item, so this is not a shared reference.
        yield f"scenes.{entry_id}.takes", "gear", scene.takes


def _iter_scene_references(scene: StoryScene) -> Iterator[StoryReference]:
    yield "at", "place or camp", scene.at
    yield "go", "place", [scene.go]
    yield "talk", "character", [scene.talk]
    yield "cast", "character", scene.cast
    yield "unaware", "character", scene.unaware
    yield "feel", "character", scene.feel
    yield "leaves", "character", scene.leaves
    yield "joins", "companion", scene.joins
    yield "due", "chapter", [scene.due]
    yield "chapter", "chapter", [scene.chapter]
    yield "because", "remembered scene", scene.because
    yield "then", "scene", scene.then
    yield "gives", "gear", scene.gives
    yield "ending", "ending", [scene.ending]
    yield "mystery", "mystery", [scene.mystery]
    yield "check", "axis", [scene.check.axis] if scene.check else []
    yield "fight", "monster", scene.fight.monsters if scene.fight else []
    yield "says", "character", scene.says
    yield "settles", "obstacle", [scene.settles]
    yield "completes", "side quest", [scene.completes]
    for quest_id, quest in scene.opens.items():
        yield f"opens.{quest_id}.giver", "character", [quest.giver]
        yield f"opens.{quest_id}.talk", "character", [quest.talk]
        yield f"opens.{quest_id}.at", "place", [quest.at]
        yield f"opens.{quest_id}.fight", "monster", quest.fight.monsters if quest.fight else []
    yield from _iter_condition_references("if", scene.when)


def _iter_answers(world: World) -> Iterator[tuple[str, Answer]]:
    for character_id, answers in world.story.answers.items():
        yield from ((f"answers.{character_id}.{key}", answer) for key, answer in answers.items())


def _iter_scripts(world: World) -> Iterator[tuple[str, str]]:
    story = world.story
    for field, answer in _iter_answers(world):
        yield from ((f"{field}.{name}", getattr(answer, name)) for name in ("says", "why", "deflects"))
    yield from ((name, getattr(story, name)) for name in ("intro", "camp", "defeat"))
    yield from ((f"voices.{entry_id}", "\n".join(voice.values())) for entry_id, voice in story.voices.items())
    yield from (
        (f"places.{entry_id}.find", place_config.find) for entry_id, place_config in story.places.items()
    )
    yield from (
        (f"camp_features.{entry_id}.text", feature.text) for entry_id, feature in story.camp_features.items()
    )
    yield from ((f"feats.{entry_id}", f"{feat.won}\n{feat.lost}") for entry_id, feat in story.feats.items())
    yield from ((f"endings.{entry_id}.text", ending.text) for entry_id, ending in story.endings.items())
    yield from ((f"scenes.{entry_id}.text", scene.text) for entry_id, scene in world.scenes.items())


def _iter_condition_references(field: str, condition: str) -> Iterator[StoryReference]:
    for group in parse_condition(condition):
        for clause in group:
            if clause.kind in _SUBJECT_KIND_BY_CLAUSE:
                yield field, _SUBJECT_KIND_BY_CLAUSE[clause.kind], [clause.subject]
            if clause.kind == "knows":
                yield field, "remembered scene", [clause.detail]
