import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.puzzle.judge.parsing.statements import convert_to_statement


@pytest.mark.parametrize(
    ("question", "expected_statement"),
    [
        ("Was he blind?", "He was blind."),
        ("is the old man's wife alive", "The old man's wife is alive."),
        ("did anyone die?", "Someone did die."),
        ("Were there any witnesses?", "There were some witnesses."),
        ("Wasn't Rosa ill?", "Rosa was ill."),
        ("is food involved?", "Food is involved."),
        ("do customers know?", "Customers do know."),
        ("Is the lighthouse keeper alive?", "The lighthouse keeper is alive."),
        ("was the bus driver a ghost lol", "The bus driver was a ghost."),
        ("is the traffic light a clue", "The traffic light is a clue."),
        ("has the night nurse ever seen him", "The night nurse has ever seen him."),
        ("is hanas age relevant", "Hanas age is relevant."),
        ("was the cause of death natural", "The cause of death was natural."),
        ("did ppl see u", "People did see you."),
        ("so hes not dead and she didnt know", "He's not dead and she didn't know."),
        ("was the man in the car dead", "Was the man in the car dead?"),
        ("is the oil painting stolen", "Is the oil painting stolen?"),
        ("I think he was alone, right?", "He was alone."),
        ("Nobody else was in the room?", "Nobody else was in the room."),
    ],
)
def test_english_questions_become_statements(question, expected_statement):
    assert convert_to_statement(question, "en") == expected_statement


@pytest.mark.parametrize(
    "question", ["他是盲人吗？", "他是不是盲人", "他是盲人", "我猜他是盲人吧", "他是盲人不", "他是盲人么"]
)
def test_chinese_questions_become_statements(question):
    assert convert_to_statement(question, "zh") == "他是盲人。"


@pytest.mark.parametrize(
    ("question", "expected_statement"),
    [
        ("钱转出去了没", "钱转出去了。"),
        ("他去过医院没？", "他去过医院。"),
        ("他死了没有", "他死了。"),
        ("天气重要么", "天气重要。"),
        ("船沉没", "船沉没。"),
        ("他什么都没有", "他什么都没有。"),
    ],
)
def test_a_final_negator_is_removed_only_if_it_is_a_question_particle(question, expected_statement):
    assert convert_to_statement(question, "zh") == expected_statement


@given(st.text(), st.sampled_from(["en", "zh"]))
def test_any_text_becomes_a_sentence(text, language):
    assert convert_to_statement(text, language)[-1] in ".。!?！？…"


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("were he and his wife happy", "He and his wife were happy."),
        ("Are Rosa and Walter friends?", "Rosa and Walter are friends."),
        ("did she and the driver know each other", "She and the driver did know each other."),
    ],
)
def test_a_coordinated_subject_stays_whole(question, expected):
    assert convert_to_statement(question, "en") == expected
