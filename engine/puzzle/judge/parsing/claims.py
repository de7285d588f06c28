"""Extracts the claim from a message: "So I think he was alone, right?" becomes "he was alone"."""

import re
import unicodedata

from engine.text.normalization import normalize_for_matching

AUXILIARY = r"(?:is|are|was|were|am|do|does|did|has|have|had|can|could|will|would|should|must|might)"
NEGATED_AUXILIARY = rf"(?:{AUXILIARY}n'?t|can'?t|won'?t)"

_LEADING_FILLER = re.compile(
    r"^(?:(?:(?:ok(?:ay)?|so|well|wait|hm+|um+|uh+|oh+|ah+|and|but|then|hey|lol|alright|"
    r"maybe|perhaps|probably|surely|"
    r"i (?:think|guess|bet|reckon|suspect|believe)(?: that)?(?! (?:of|about|in|so)\b)|"
    r"i wonder (?:if|whether)|what if|is it (?:true|the case) that|could it be that|"
    r"(?:can|could) you tell (?:me|us) (?:if|whether))(?![\w'-])|"
    r"(?:next |quick |my )?question:|"
    r"请问|我想问(?:一下)?|问一下|我猜(?!到|不|对|错|出)|我觉得|我认为|我怀疑|所以说?|那么(?![多大小高])|难道|莫非|"
    r"那(?=[他她它我是有])|(?:嗯+|哦+|呃+|等等|好的?|那)(?=[,\s]))[\s,.:!…]*)+",
    re.IGNORECASE,
)
# The lookbehinds exclude words that end in the same character, such as 什么 and 酒吧.
_FINAL_PARTICLE = r"(?:(?<![什怎这那多干])(?<!^要)[么嘛]|(?<![酒网])吧|(?<=喝酒|上网)吧|[吗呀啊呗])"
_QUESTION_TAG = re.compile(
    rf"(?:,\s*(?:right|correct|yes|no|yeah|maybe|then|i think|i guess|(?:{NEGATED_AUXILIARY}|{AUXILIARY}) "
    r"(?:he|she|it|they|i|we|there))|,?\s*yes or no|,? or not|"
    rf"{_FINAL_PARTICLE}?[,?]?(?:对不对?|是不是?|(?:(?<![得不])[对是]|没错|(?<=...)不是(?=吗))"
    rf"{_FINAL_PARTICLE}){_FINAL_PARTICLE}?|{_FINAL_PARTICLE}{{1,2}}|"
    # A final negator is a question particle: 他是医生不, 钱转了没.
    r"(?<=..)(?:不|(?<![淹沉埋吞出都也还])没|(?<=[了过])没有)[呀啊]?)$",
    re.IGNORECASE,
)
# Suffixes of the question tags that need no comma. `str.endswith` is a cheap prefilter for `_QUESTION_TAG`.
_QUESTION_TAG_SUFFIXES = (" no", " not", *"吗么嘛吧呀啊呗对是不没有")
_TRAILING_LAUGHTER = re.compile(r"(?:[ ,?](?:lol+|lmf?ao+|(?:ha){2,}h?|xd)|哈{2,})$", re.IGNORECASE)
# A tag with no comma repeats the statement's auxiliary: "he isnt dead is he".
_UNPUNCTUATED_QUESTION_TAG = re.compile(
    rf"^(?!{AUXILIARY}(?:n'?t)?\b)(.{{0,200}}\b({AUXILIARY})(?:n?'?t)? .{{1,200}}) "
    r"\2(?:n?'?t)? (?:he|she|it|they|there)$",
    re.IGNORECASE,
)
_NEGATIVE_QUESTION = re.compile(rf"^(?:({AUXILIARY})n'?t|(can)'?t|(won)'?t)\b", re.IGNORECASE)
_A_NOT_A_QUESTION = re.compile(r"会不会是|有没有可能是?|是否|(\w{1,2})[不没](?=\1)")
_NEGATION = re.compile(
    rf"\b(?:not|no|never|nobody|none|nothing|nowhere|neither|cannot|{NEGATED_AUXILIARY})\b|"
    r"不(?!小心|同|幸|断|停|久|少|仅|但|过|管|得不|安|明|良|法)|(?<![淹沉埋吞出])没(?!收)|并非|并未|从未|无关|无人|无法|毫无",
    re.IGNORECASE,
)
_AUXILIARY_WORD = re.compile(rf"\b{AUXILIARY}\b")
_HAN = re.compile(r"[\u3400-\u9fff]")
_SPACE_BY_HAN = re.compile(r"(?<=[\u3400-\u9fff]) | (?=[\u3400-\u9fff])")
_TRAILING_PUNCTUATION = " ?!.,。…~"


def normalize_typography(text: str) -> str:
    """Apply NFKC and normalise apostrophes and whitespace, so that patterns need not list variants."""
    return " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").split())


def strip_leading_filler(text: str) -> str:
    return _LEADING_FILLER.sub("", normalize_typography(text))


def extract_claim(text: str) -> str:
    """Remove the leading fillers, question tags and particles that do not change the claim.

    "Wasn't he blind?" and 他是不是盲人 both ask whether he was blind, so their negation is removed.
    """
    claim = strip_leading_filler(text).rstrip(_TRAILING_PUNCTUATION)
    claim = _TRAILING_LAUGHTER.sub("", claim).rstrip(_TRAILING_PUNCTUATION)
    if ("," in claim or claim.lower().endswith(_QUESTION_TAG_SUFFIXES)) and (
        tag := _QUESTION_TAG.search(claim)
    ):
        claim = claim[: tag.start()].rstrip(_TRAILING_PUNCTUATION)
    claim = _UNPUNCTUATED_QUESTION_TAG.sub(r"\1", claim)
    claim = _NEGATIVE_QUESTION.sub(lambda match: match[1] or match[2] or "will", claim)
    return (
        _A_NOT_A_QUESTION.sub("", claim) if "不" in claim or "没" in claim or "否" in claim else claim
    ) or normalize_typography(text)


def compute_claim_key(text: str) -> str:
    """Return a key shared by variants of a claim, such as "Was he blind?" and "I think he was blind"."""
    key = normalize_for_matching(extract_claim(text))
    key = key if key.isascii() else _SPACE_BY_HAN.sub("", key)
    # A question and its declarative form differ only in the position of the first auxiliary.
    if auxiliary := _AUXILIARY_WORD.search(key):
        return " ".join([*key[: auxiliary.start()].split(), *key[auxiliary.end() :].split(), auxiliary[0]])
    return key


def is_negative(text: str) -> bool:
    """Return True if the claim in `text` is negated, which makes an unqualified YES ambiguous."""
    return _NEGATION.search(extract_claim(text)) is not None


def count_words(text: str) -> int:
    """Count the words in `text`. Five Chinese characters count as four English words."""
    non_han_text, han_count = _HAN.subn(" ", normalize_for_matching(text))
    return len(non_han_text.split()) + han_count * 4 // 5
