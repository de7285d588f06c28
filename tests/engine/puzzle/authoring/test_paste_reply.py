import re
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.puzzle.authoring.paste_prompt import build_paste_prompt
from engine.puzzle.authoring.paste_reply import PastedReply, ReplyProblem
from engine.puzzle.authoring.validation import find_puzzle_errors, find_puzzle_warnings, list_missing_parts
from engine.puzzle.schema import Puzzle
from tests.support.pasted_replies import FACT_LINES, find_header_lines, make_reply, make_ruling_lines
from tests.support.puzzles import CHINESE_PUZZLE, LAMP_PUZZLE, MINIMAL_PUZZLE

BELL = Puzzle.model_validate(MINIMAL_PUZZLE)
LAMP = Puzzle.model_validate(LAMP_PUZZLE)
PROMPT = build_paste_prompt([BELL])
(HEADER,) = find_header_lines(PROMPT)
REPLY = make_reply(PROMPT)


def apply_reply(*parts, puzzles=(BELL,)):
    return PastedReply(parts).apply_to_puzzles(puzzles, is_only_candidate=len(puzzles) == 1)


def prepare_puzzle(*parts, puzzle=BELL):
    updates, problems = apply_reply(*parts, puzzles=[puzzle])
    assert not problems
    return updates[0].puzzle


def find_fact_number(puzzle, text):
    return re.search(rf'Key fact "(\d+)": "{text}', build_paste_prompt([puzzle]))[1]


def make_puzzle_with_facts(*texts):
    facts = [{"id": f"fact-{number}", "text": text} for number, text in enumerate(texts, start=1)]
    return Puzzle.model_validate(MINIMAL_PUZZLE | {"facts": facts})


def format_lines(template):
    return re.sub(r"(?m)^([A-Z]+ ?\d?): (.*)$", template, REPLY)


def group_under_headings(heading, bullet):
    sections = [
        heading.format(label)
        + "".join(f"{bullet}{text}\n" for text in re.findall(f"(?m)^{label}: (.*)", REPLY))
        for label in ("YES", "NO", "IRRELEVANT")
    ]
    return "\n".join([HEADER, FACT_LINES, *sections, "I hope that helps with your game."])


REFORMATTED_REPLIES = {
    "prose": f"Yes - see YES: it is long.\n\n```text\n{REPLY}```\n\nPuzzle on, Ida!",
    "blocks": "```\n"
    + REPLY.replace("NO: Villager 0", f"```\nPart 2:\n```\n{HEADER}\nNO: Villager 0")
    + "```",
    "bold bullets": format_lines(r"* **\1:** \2").replace(HEADER, f"### 🔔 **{HEADER}**"),
    "numbered": format_lines(r"12. **\1**: \2  "),
    "smart quotes": format_lines(r"\1: “\2”").replace("'", "’"),
    "table": format_lines(r"| \1 | \2 |"),
    "dashes": format_lines(r"> \1 — \2"),
    "title case": re.sub(r"(?m)^[A-Z]+", lambda match: match[0].title(), REPLY),
    "full-width colons": REPLY.replace(": ", "："),
    "escaped": REPLY.replace("#", r"\#").replace(".", r"\."),
    "comments": REPLY.replace("died.", "died. (The story has no death.)").replace(
        "HINT 1:", "HINT 1 (gentle):"
    ),
    "one unpunctuated comment": REPLY.replace("Villager 7 died.", "Villager 7 died. <- a common guess"),
    "unpunctuated comments": REPLY.replace(".\n", ". — from the story\n"),
    "page text": REPLY.replace("NO: Villager 0", "Copy code NO: Villager 0").replace("\n", " "),
    "windows": "\ufeff" + REPLY.replace("\n", "\r\n\r\n").replace(" ", "\xa0"),
    "one paragraph": REPLY.replace("\n", " "),
    "wrapped": "\n".join(textwrap.fill(line, 36) for line in REPLY.splitlines()),
    "headings": group_under_headings("## {} (50)\n\n", "- "),
    "rendered headings": group_under_headings("{}:\n", ""),
    "reasoning": f"<think>\nYES: A ghost rang it.\n</think>\n{REPLY}",
    "no header": REPLY.replace(HEADER, ""),
    "no checksum": REPLY.replace(HEADER, "Puzzle: bare (part 1 of 1)"),
    "pasted twice": REPLY * 2,
    "continued": f"{REPLY[:1500]}\n\ncontinue\n\n{HEADER}\n{REPLY[REPLY.rindex('YES:', 0, 1400) :]}",
    "whole conversation": f"You said:\n{PROMPT}\nAssistant said:\n{REPLY}",
}


def test_a_reply_completes_a_minimal_puzzle():
    puzzle = prepare_puzzle(REPLY)
    assert [*find_puzzle_errors(puzzle), *find_puzzle_warnings(puzzle)] == []
    assert [fact.required for fact in puzzle.facts] == [False, True, True]
    assert puzzle.facts[1].hints == ("Were both rings alike?", "Someone wasn't sure that it worked.")
    assert (puzzle.rating, len(puzzle.rulings.yes), puzzle.rulings.no[0]) == (
        "everyone",
        60,
        "Villager 0 died.",
    )


@pytest.mark.parametrize("name", REFORMATTED_REPLIES)
def test_formatting_does_not_change_the_result(name):
    assert prepare_puzzle(REFORMATTED_REPLIES[name]).model_dump() == prepare_puzzle(REPLY).model_dump()


@given(st.integers(0, 700))
def test_a_truncated_reply_adds_only_whole_lines_and_a_whole_list_of_facts(length):
    complete_puzzle = prepare_puzzle(REPLY)
    for update in apply_reply(REPLY[:length])[0].values():
        assert set(update.puzzle.rulings.iter_rulings()) <= set(complete_puzzle.rulings.iter_rulings())
        assert len(update.puzzle.facts) in (0, 3)
        for fact, expected in zip(update.puzzle.facts, complete_puzzle.facts, strict=False):
            assert (fact.text, fact.required) == (expected.text, expected.required)
            assert set(fact.hints) <= set(expected.hints)


@pytest.mark.parametrize("text", ["The ringer was Mr. Smi", "It rang at 5 a.m. and th", "J. Smith rang th"])
def test_a_line_truncated_after_an_abbreviation_is_dropped(text):
    (update,) = apply_reply(f"YES: Someone rang it.\nYES: {text}")[0].values()
    assert (update.puzzle.rulings.yes, update.dropped_count) == (("Someone rang it.",), 1)


def test_the_follow_up_prompt_asks_only_for_what_is_missing():
    puzzle = prepare_puzzle(REPLY[: REPLY.index("HINT 3") + 12])
    template = build_paste_prompt([puzzle]).partition(HEADER)[2]
    label = f"HINT {find_fact_number(puzzle, 'The second ring')}"
    assert re.findall(r"(?m)^([A-Z]+ ?\d*):", template) == [label, label, "YES", "NO", "IRRELEVANT"]
    puzzle = prepare_puzzle(
        f"{HEADER}\n{label}: Which ring mattered?\n{make_ruling_lines(70, 0, 0)}", puzzle=puzzle
    )
    follow_up = build_paste_prompt([puzzle])
    assert "at least 10 YES lines" in follow_up
    assert "Villager 69 heard" in follow_up
    assert "HINT" not in follow_up
    assert list_missing_parts(prepare_puzzle(make_ruling_lines(), puzzle=puzzle)) == []


@pytest.mark.parametrize("text", [PROMPT, PROMPT[:-30], PROMPT[300:], build_paste_prompt([LAMP])])
def test_a_pasted_prompt_is_recognised(text):
    assert apply_reply(text) == ({}, [ReplyProblem("prompt")])


@pytest.mark.parametrize("text", ["", "I'm sorry, but I can't help with that.", PROMPT[300:-30]])
def test_text_with_no_reply_lines_changes_nothing(text):
    assert apply_reply(text) == ({}, [ReplyProblem("empty")])


def test_blocks_are_matched_to_their_puzzles_in_any_order():
    (lamp_header,) = find_header_lines(build_paste_prompt([LAMP]))
    updates, problems = apply_reply(
        f"YES: This names no puzzle.\n{lamp_header}\nYES: Ida has a brother.\n{HEADER}\nNO: A ghost rang it.",
        "NO: The wind rang it.\nPUZZLE other #123abc\nYES: It is another story.",
        "PUZZLE lamp #123abc\nYES: Ida has a sister.\nPUZZLE The Lamp\nYES: Ida can climb stairs.",
        puzzles=[BELL, LAMP],
    )
    assert updates[0].puzzle.rulings.no == ("A ghost rang it.", "The wind rang it.")
    assert updates[1].puzzle.rulings.yes[2:] == ("Ida has a brother.", "Ida can climb stairs.")
    assert problems == [
        ReplyProblem("no_header"),
        ReplyProblem("unknown", "other"),
        ReplyProblem("changed", "lamp"),
    ]


def test_authored_fields_are_kept_and_invalid_lines_are_dropped():
    lines = [
        "RATING: dark",
        "FACT 3: Ida is a smuggler.",
        "REQUIRED: 3",
        "HINT 3: What does she smuggle?",
        "YES: Someone died.",
        "NO: Her brother is a fisherman.",
        "YES: It is filed twice.",
        "NO: It is filed twice.",
        "YES: 这是另一种语言。",
        "YES: Ida has family.",
    ]
    (update,) = apply_reply("\n".join(lines), puzzles=[LAMP])[0].values()
    assert (update.is_changed, update.dropped_count) == (False, 7)


def test_a_hint_that_states_a_fact_is_dropped():
    puzzle = prepare_puzzle(REPLY.replace("Were both rings alike?", "Well, the first ring was a test!"))
    assert puzzle.facts[1].hints == ("Someone wasn't sure that it worked.",)


def test_facts_are_discarded_if_a_required_one_is_invalid():
    assert (
        prepare_puzzle(REPLY.replace("The second ring was the real signal", "A bell rang twice")).facts == ()
    )


def test_the_hints_of_a_regenerated_reply_do_not_attach_to_the_first_facts():
    first_reply = REPLY[: REPLY.index("HINT 3") + 12]
    second_reply = (
        f"{HEADER}\nFACT 1: It was a drill.\nFACT 3: The ringer was new.\nHINT 3: Who rang it?\nEND"
    )
    assert prepare_puzzle(first_reply, second_reply).facts[2].hints == ()


@pytest.mark.parametrize(
    ("edited_facts", "expected_hints"),
    [
        (["The ringer was new.", "It was a drill."], [("Who rang it?",), ("Was it real?",)]),
        (
            ["The rope was wet.", "it was a drill", "The ringer was new."],
            [(), ("Was it real?",), ("Who rang it?",)],
        ),
        (["The ringer was new."], [("Who rang it?",)]),
        (["It was a real fire.", "The ringer was new."], [(), ("Who rang it?",)]),
    ],
    ids=["reordered", "inserted", "removed", "reworded"],
)
def test_hints_follow_their_facts_through_an_edit_after_the_prompt(edited_facts, expected_hints):
    original = make_puzzle_with_facts("It was a drill.", "The ringer was new.")
    first, second = (find_fact_number(original, fact.text) for fact in original.facts)
    reply = f"{HEADER}\nHINT {first}: Was it real? HINT {second}: Who rang it?\nYES: Someone rang it.\nEND"
    puzzle = prepare_puzzle(reply, puzzle=make_puzzle_with_facts(*edited_facts))
    assert [fact.hints for fact in puzzle.facts] == expected_hints
    assert puzzle.rulings.yes == ("Someone rang it.",)


def test_hints_that_are_pasted_without_their_facts_do_not_attach_to_other_facts():
    puzzle = make_puzzle_with_facts("It was a drill.", "The ringer was new.")
    assert not any(fact.hints for fact in prepare_puzzle(REPLY[REPLY.index("HINT 1") :], puzzle=puzzle).facts)


def test_facts_with_the_same_hash_get_different_numbers():
    puzzle = make_puzzle_with_facts("It was a drill.", "IT WAS A DRILL")
    assert len(set(re.findall(r"(?m)^HINT (\d+)", build_paste_prompt([puzzle])))) == 2


def test_the_reply_selects_the_required_facts_of_a_long_list():
    facts = [{"id": id_, "text": f"Point {id_} holds"} for id_ in "abcde"]
    puzzle = Puzzle.model_validate(MINIMAL_PUZZLE | {"facts": facts})
    assert "REQUIRED: <" in build_paste_prompt([puzzle])
    first, fourth = (find_fact_number(puzzle, text) for text in ("Point a", "Point d"))
    puzzle = prepare_puzzle(f"REQUIRED: {first} and {fourth}\nHINT {fourth}: Look closer.", puzzle=puzzle)
    assert [(fact.id, fact.hints) for fact in puzzle.facts if fact.required] == [
        ("a", ()),
        ("d", ("Look closer.",)),
    ]


def test_a_chinese_reply_may_translate_the_labels():
    puzzle = prepare_puzzle(
        "好的，以下是裁定：\n\n1、是：阿青有哥哥。\n"
        "- **否**：「阿青怕黑。」\n无关：阿青很高。YES：哥哥有船。\nNO：哥哥已",
        puzzle=Puzzle.model_validate(CHINESE_PUZZLE),
    )
    assert (puzzle.rulings.yes[1:], puzzle.rulings.no[1:], puzzle.rulings.irrelevant) == (
        ("阿青有哥哥。", "哥哥有船。"),
        ("阿青怕黑。",),
        ("阿青很高。",),
    )


def test_rulings_beyond_the_limit_are_dropped():
    assert len(prepare_puzzle(make_ruling_lines(600, 0, 0)).rulings.yes) == 300
