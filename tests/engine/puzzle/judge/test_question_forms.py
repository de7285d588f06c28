"""Questions that are not one plain claim: relevance, disjunctions, fragments and negations."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.puzzle.judge.cascade import CascadeJudge
from engine.puzzle.judge.parsing.claims import extract_claim
from engine.puzzle.judge.parsing.disjunctions import split_disjunction
from engine.puzzle.judge.parsing.question_forms import (
    RelevanceQuestion,
    get_negation_form,
    is_fragment,
    parse_relevance_question,
)
from engine.puzzle.schema import Verdict
from tests.engine.puzzle.judge.stories import (
    CHINESE_CLOCK_PUZZLE,
    CLOCK_PUZZLE,
    load_bundled_puzzle,
    make_judge_request,
)
from tests.support.chat import make_llm_verdict


@pytest.mark.parametrize(
    ("text", "expected_question"),
    [
        ("does the time of day even matter??", RelevanceQuestion("the time of day", False)),
        ("is it important where she works", RelevanceQuestion("where she works", False)),
        ("does it matter that he was late", RelevanceQuestion("he was late", False)),
        ("sheep relevant?", RelevanceQuestion("sheep", False)),
        ("so the weather doesnt matter", RelevanceQuestion("the weather", True)),
        ("is his job irrelevant", RelevanceQuestion("his job", True)),
        ("他的职业重不重要", RelevanceQuestion("他的职业", False)),
        ("死因重要不", RelevanceQuestion("死因", False)),
        ("天气不重要吧", RelevanceQuestion("天气", True)),
        ("was the ring important to her", None),
        ("did he think it was important", None),
        ("他觉得这很重要吗", None),
        ("do the phone calls matter", RelevanceQuestion("the phone calls", False)),
        ("is what she said important", RelevanceQuestion("what she said", False)),
        ("the reason Dan was ill matters", RelevanceQuestion("the reason Dan was ill", False)),
        ("do we need to know the man was blind", RelevanceQuestion("the man was blind", False)),
        ("the man was blind重要吗", RelevanceQuestion("the man was blind", False)),
        ("did the man lose something important", None),
        ("is the man someone important", None),
        ("was it a family matter", None),
        ("the wife thought the ring was important", None),
        ("the man is blind and the weather matters", None),
        ("他是盲人而且天气很重要", None),
        ("他拿走了什么重要的吗", None),
    ],
)
def test_the_topic_of_a_relevance_question_is_extracted(text, expected_question):
    assert parse_relevance_question(text) == expected_question


@pytest.mark.parametrize(
    ("text", "expected_alternatives"),
    [
        ("is he blind or deaf", ("is he blind", "is he deaf")),
        ("is the orphan a bird or a fish?", ("is the orphan a bird", "is the orphan a fish")),
        ("did his wife or his son call him", ("did his wife or his son call him",)),
        ("他是疯了还是被人下药了", ("他是疯了", "他是被人下药了")),
        ("was he blind or not", None),
        ("is he a doctor or something", None),
        ("he wasnt blind or deaf", None),
        ("他还是死了吗", None),
        ("男人还是个孩子吗", None),
        ("were there two or more people", None),
        ("was he more or less happy", None),
        ("murder or suicide", ("murder", "suicide")),
        ("his wife or his son called him", ("his wife or his son called him",)),
        ("他或她死了吗", ("他或她死了",)),
    ],
)
def test_a_disjunction_is_split_into_claims(text, expected_alternatives):
    assert split_disjunction(extract_claim(text)) == expected_alternatives


def test_a_short_clause_is_not_a_fragment():
    assert all(map(is_fragment, ["poison", "a recording", "time travel", "串通", "狗"]))
    assert not any(map(is_fragment, ["he died", "leo lied", "is hana dead", "他死了", "男人死了"]))


@pytest.mark.parametrize(
    ("text", "expected_form"),
    [
        ("he isnt dead is he", "statement"),
        ("was he sad because she didnt come", "statement"),
        ("Was he not blind?", "question"),
        ("他不是盲人吗？", "question"),
        ("wait, isnt he blind", "rhetorical"),
        ("他是盲人不", None),
    ],
)
def test_negation_forms(text, expected_form):
    assert get_negation_form(text) == expected_form


@given(
    st.one_of(
        st.text(),
        st.lists(st.sampled_from(["or", "is", "he", "a", "matter", "not", ",", "还是", "或", "重要"])).map(
            " ".join
        ),
    )
)
def test_the_parsers_accept_any_text(text):
    claim = extract_claim(text)
    assert all(split_disjunction(claim) or ())
    assert not (is_fragment(claim) and get_negation_form(claim) == "question")
    assert get_negation_form(text) in (None, "statement", "question", "rhetorical")


@pytest.mark.parametrize(
    ("puzzle", "text", "expected_verdict"),
    [
        (CLOCK_PUZZLE, "does his wife matter", Verdict.YES),
        (CLOCK_PUZZLE, "is the colour of the clock important?", Verdict.IRRELEVANT),
        (CLOCK_PUZZLE, "so his wife doesnt matter?", Verdict.NO),
        (CHINESE_CLOCK_PUZZLE, "脚步声重要不", Verdict.YES),
        (CHINESE_CLOCK_PUZZLE, "在哪个城市重要么", Verdict.IRRELEVANT),
        # A ruling files this under `no`.
        (load_bundled_puzzle("en/power-cut"), "The weather matters?", Verdict.IRRELEVANT),
        # The rulings word these topics differently: 茶摊的位置很重要 and 天气很重要.
        (load_bundled_puzzle("zh/nanhe-de-cha"), "茶摊位置重要吗", Verdict.YES),
        (load_bundled_puzzle("zh/nanhe-de-cha"), "天气重要不", Verdict.IRRELEVANT),
        (CLOCK_PUZZLE, "is the man rich or married", Verdict.YES),
        (CLOCK_PUZZLE, "is the man rich or superstitious?", Verdict.NO),
        (CHINESE_CLOCK_PUZZLE, "他妻子是盲人还是聋子", Verdict.YES),
        (CLOCK_PUZZLE, "sleepwalking?", Verdict.YES),
        (CLOCK_PUZZLE, "poison?", Verdict.NO),
        (CHINESE_CLOCK_PUZZLE, "梦游？", Verdict.YES),
    ],
)
async def test_the_embedded_judge_answers_each_form(judge, puzzle, text, expected_verdict):
    request = make_judge_request(text, puzzle)
    assert await judge.classify_message(request) == "question"
    assert (await judge.judge_question(request)).verdict is expected_verdict


async def test_the_chat_model_cannot_say_no_to_relevance_or_credit_a_disjunction(model_server, chat_client):
    model_server.replies += [make_llm_verdict(verdict="no"), make_llm_verdict(facts=["walks"])]
    judge = CascadeJudge(claim_judge=None, nli_model=None, embedder=None, chat=chat_client)
    relevance = await judge.judge_question(make_judge_request("does his age matter"))
    disjunction = await judge.judge_question(make_judge_request("is he a sleepwalker or a spy"))
    assert relevance.verdict is Verdict.IRRELEVANT
    assert (disjunction.verdict, disjunction.fact_ids) == (Verdict.YES, ())
