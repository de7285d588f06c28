"""Coverage and spoiler conditions of the bundled world's authored answers."""

import re

import pytest

from adapters.worlds.world_loader import read_world
from bot.settings import BUNDLED_DIRECTORY
from bot.wording import Translator
from engine.campaign.content.script_parser import parse_condition, parse_lines


@pytest.fixture(scope="module")
def world():
    return read_world(BUNDLED_DIRECTORY / "worlds/saltmere", Translator)


def iter_answer_lines(world):
    """Yield (field path, text, the condition under which it is said) for each line of each answer."""
    for character_id, answers in world.story.answers.items():
        for key, answer in answers.items():
            for line in parse_lines(f"{answer.says}\n{answer.why}\n{answer.deflects}"):
                condition = ", ".join(filter(None, (answer.recalls, answer.when, line.condition)))
                yield f"{character_id}.{key}", line.text, condition


def requires_scene(condition, scene_prefixes):
    """Return whether `condition` is false until a scene whose ID has one of `scene_prefixes` has run."""
    return any(
        all(
            not clause.negated
            and (clause.detail if clause.kind == "knows" else clause.subject).startswith(scene_prefixes)
            for clause in group
        )
        for group in parse_condition(condition)
    )


def test_every_character_answers_every_everyday_kind_of_question(world):
    expected_kinds = {"identity", "past", "mood", "goal", "advice", "news", "opinion", "fact"}
    for character_id in world.worldbook.characters:
        kinds = {answer.kind for answer in world.story.answers[character_id].values()}
        assert kinds == expected_kinds, character_id


@pytest.mark.parametrize(
    ("spoiler_pattern", "scene_prefixes"),
    [
        (r"\bAnsa\b", ("own_echo.confessed", "own_echo.hidden.found_out")),
        (r"\bWil\b", ("bride.won", "bride.lost")),
        (r"\bdeaf\b|\bclapper\b", ("ringer.won", "ringer.lost")),
        (r"\bKittiwake\b", ("kittiwake.all", "kittiwake.goat.ferry", "kittiwake_owned")),
        (r"\bprayer\b|\bprayed\b|\bbackwards\b", ("founder.won", "founder.lost")),
        (r"\bledger\b", ("ledger_found",)),
    ],
)
def test_a_spoiler_is_said_only_after_the_scene_that_reveals_it(world, spoiler_pattern, scene_prefixes):
    spoiler_lines = [
        (path, condition)
        for path, text, condition in iter_answer_lines(world)
        if re.search(spoiler_pattern, text)
    ]
    assert spoiler_lines
    assert [path for path, condition in spoiler_lines if not requires_scene(condition, scene_prefixes)] == []


def test_every_character_answers_the_common_personal_questions(world):
    expected_keys = {"age", "home", "family", "love", "food", "faith", "fear", "pastime", "tenure", "happy"}
    for character_id in world.worldbook.characters:
        assert expected_keys - world.story.answers[character_id].keys() == set(), character_id


def test_a_departure_is_attributed_only_to_scenes_that_the_departed_companion_knows(world):
    conditional_lines = [
        (f"{character_id}.{key}", key.removesuffix("_left"), line.condition)
        for character_id, answers in world.story.answers.items()
        for key, answer in answers.items()
        if key in {f"{companion_id}_left" for companion_id in world.story.companions}
        for line in parse_lines(answer.says)
        if line.condition
    ]
    assert conditional_lines
    for path, companion_id, condition in conditional_lines:
        assert f"{companion_id} knows " in condition, path


def test_scenes_award_enough_trust_for_each_answer_that_needs_only_trust(world):
    thresholds = {
        (character_id, int(match[1]))
        for character_id, answers in world.story.answers.items()
        for answer in answers.values()
        if (match := re.fullmatch(rf"{character_id} trust >= (\d+)", answer.needs))
    }
    assert thresholds
    for character_id, threshold in thresholds:
        reactions = [
            scene.feel[character_id] for scene in world.scenes.values() if character_id in scene.feel
        ]
        assert sum(max(reaction.trust, 0) for reaction in reactions) >= threshold, character_id
