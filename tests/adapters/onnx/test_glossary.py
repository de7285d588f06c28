import pytest

from adapters.onnx.chinese_glossing import ChineseGlosser

GLOSSER = ChineseGlosser(has_token=lambda character: character != "鲨")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("男人的妻子很重要。", " man的 wife很 important。"),
        ("他沒去醫院", "他沒去 hospital"),
        ("没有人死", "没有人死"),
        ("那是一条鲨", "那是一条 shark"),
        ("她到了吗", "她到了吗"),
        ("He said 医生!", "He said  doctor!"),
    ],
)
def test_content_words_are_glossed_and_function_words_are_kept(text, expected):
    assert GLOSSER.gloss_text(text) == expected


@pytest.mark.parametrize("text", ["", "Was he blind?", " 🐢 café ", "\u3400\u9fff"])
def test_text_with_no_chinese_word_is_unchanged(text):
    assert GLOSSER.gloss_text(text) == text


@pytest.mark.parametrize(
    ("casual", "formal"),
    [
        ("是她老公吗", "是她丈夫吗"),
        ("是他妈吗", "是他母亲吗"),
        ("她爸住院了", "她父亲住院了"),
        ("他媳妇知道", "他妻子知道"),
        ("爸妈不知道", "父母不知道"),
        ("他哥是贼", "他哥哥是小偷"),
    ],
)
def test_casual_and_formal_synonyms_get_the_same_gloss(casual, formal):
    assert GLOSSER.gloss_text(casual) == GLOSSER.gloss_text(formal)


def test_glossary_takes_precedence_over_a_rare_dictionary_sense():
    assert GLOSSER.gloss_text("保安告诉老师") == " security guard tell teacher"


@pytest.mark.parametrize(
    ("word", "expected_gloss"), [("切口", " incision"), ("大姐", " big sister"), ("一下子", " suddenly")]
)
def test_glossary_does_not_replace_the_usual_sense(word, expected_gloss):
    assert GLOSSER.gloss_text(word) == expected_gloss
