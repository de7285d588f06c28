import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.puzzle.judge.classification.message_type import classify_message_kind
from engine.puzzle.judge.parsing.claims import compute_claim_key, extract_claim, is_negative
from engine.puzzle.judge.parsing.conjunctions import split_conjunction
from engine.puzzle.judge.parsing.follow_ups import expand_follow_up, is_follow_up
from engine.puzzle.judge.parsing.segmentation import build_clause_windows, split_clauses
from engine.puzzle.judge.ports import QuestionExchange
from engine.puzzle.schema import Verdict
from tests.engine.puzzle.judge.stories import make_judge_request


@pytest.mark.parametrize(
    "phrasings",
    [
        ("He was blind.", "was he  BLIND??", "Wasn’t he blind?", "So I think he was blind, right?"),
        ("He was blind", "He was blind, wasn't he?", "Ｗａｓ ｈｅ ｂｌｉｎｄ？", "Was he blind or not?"),
        ("他是盲人。", "他是盲人吗？", "他是不是盲人", "我觉得他是盲人，对吧？", "请问 他是盲人么"),
        ("他死了", "他死了是不", "他死了不是吗", "他死了，没错吧", "他死了对不对啊", "他死了吧？对吗"),
        ("他死了", "他死了没有啊", "他死了没呀", "他死了呗", "他死了是不是啊"),
        ("房间里有人", "房间里有没有人？"),
        ("他喜欢她", "他喜不喜欢她", "他喜欢不喜欢她", "他是否喜欢她"),
    ],
)
def test_wordings_of_one_question_share_a_key(phrasings):
    assert len({compute_claim_key(text) for text in phrasings}) == 1


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("He killed her", "She killed him"),
        ("The dog bit the man", "The man bit the dog"),
        ("He was blind", "He wasn't blind"),
        ("Was he blind?", "Was he not blind?"),
        ("Is he blind?", "Was he blind?"),
        ("He was right", "He was"),
        ("Was it 1.5 metres?", "Was it 15 metres?"),
        ("他是盲人吗", "他不是盲人吗"),
        ("他杀了她", "她杀了他"),
    ],
)
def test_different_questions_never_share_a_key(one, other):
    assert compute_claim_key(one) != compute_claim_key(other)


@pytest.mark.parametrize(
    "text",
    [
        "Nobody else was in the room?",
        "He didn't know",
        "he wasnt there",
        "Was he not blind?",
        "没有别人？",
        "他不是盲人吗",
    ],
)
def test_a_denial_is_negative(text):
    assert is_negative(text)


@pytest.mark.parametrize(
    "text",
    [
        "Wasn't he blind?",
        "He was blind, wasn't he?",
        "He wrote a note, no?",
        "他是不是盲人",
        "有没有别人",
        "他不小心摔倒了",
        "船沉没了",
    ],
)
def test_a_negation_word_alone_does_not_make_a_claim_negative(text):
    assert not is_negative(text)


@pytest.mark.parametrize(
    ("previous_question", "text", "expected_question"),
    [
        ("Was he alone?", "and his wife?", "Was his wife alone?"),
        ("Is the police officer dead?", "and his wife?", "Is his wife dead?"),
        ("is his wife dead", "and the police officer?", "Is the police officer dead?"),
        ("Did he kill his brother?", "And his wife?", "Did he kill his wife?"),
        ("Does the weather matter?", "what about the time?", "Does the time matter?"),
        ("Was it at night?", "or in the morning?", "Was it in the morning?"),
        ("Was he a doctor?", "or a nurse?", "Was he a nurse?"),
        ("Is the old man blind?", "And Rosa?", "Is Rosa blind?"),
        ("他是盲人吗", "那他妻子呢？", "他妻子是盲人？"),
        ("和天气有关吗", "时间呢", "和时间有关？"),
        ("Did the man feed the dog?", "and the cat?", "and the cat?"),
    ],
)
def test_a_follow_up_is_expanded_unless_it_is_ambiguous(previous_question, text, expected_question):
    assert is_follow_up(text)
    assert (
        expand_follow_up(
            text,
            [QuestionExchange("Did it rain?", Verdict.NO), QuestionExchange(previous_question, Verdict.NO)],
        )
        == expected_question
    )


@pytest.mark.parametrize(
    "text", ["and the dog died?", "and was he alone?", "what about you?", "你呢", "然后呢"]
)
def test_whole_questions_and_chat_are_not_follow_ups(text):
    assert not is_follow_up(text)


@pytest.mark.parametrize(
    ("claim", "parts"),
    [
        ("Was he blind and rich", ("Was he blind", "he was rich")),
        ("He killed her and hid the body", ("He killed her", "He hid the body")),
        ("Was he alone? Did he die", ("Was he alone", "Did he die")),
        ("他是盲人而且很有钱", ("他是盲人", "他很有钱")),
        ("The mother and father went out", None),
        ("Did he buy bread and milk", None),
        ("He thought she was dead and he was safe", None),
        ("He was not blind and rich", None),
    ],
)
def test_only_independent_conjuncts_are_split(claim, parts):
    assert split_conjunction(claim) == parts


_WORDS = [
    "and",
    "or",
    "but",
    "was",
    "he",
    "the",
    "so",
    ",",
    "?",
    ". ",
    "那",
    "呢",
    "是",
    "不",
    "吗",
    "\n",
    "1.",
]


@given(st.one_of(st.text(), st.lists(st.sampled_from(_WORDS)).map(" ".join)))
def test_the_parsers_accept_any_text(text):
    assert classify_message_kind(make_judge_request(text)) in (
        "question",
        "hypothesis",
        "open",
        "table_talk",
        "possible_question",
    )
    assert all(split_conjunction(extract_claim(text)) or ())
    assert build_clause_windows(text)[-1] == text
    assert all(split_clauses(text))
    assert is_follow_up(text) or expand_follow_up(text, [QuestionExchange(text, Verdict.NO)]) == text


@pytest.mark.parametrize("claim", ["他去了酒吧", "他说得对", "答案不对", "他不是", "他发现了什么"])
def test_a_final_word_that_resembles_a_question_tag_is_kept(claim):
    assert extract_claim(claim) == extract_claim(f"{claim}吗？") == claim
