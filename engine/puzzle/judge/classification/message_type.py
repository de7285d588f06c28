"""Classifies a message, without a chat model.

The classes are question, hypothesis, open question, table talk, possible question, and each `GameRequest`.
"""

import re

from engine.puzzle.judge.classification.game_requests import classify_request
from engine.puzzle.judge.classification.off_topic import (
    MessageEmbedding,
    OffTopicClassifier,
    load_off_topic_classifier,
)
from engine.puzzle.judge.parsing.claims import AUXILIARY, count_words, extract_claim, normalize_typography
from engine.puzzle.judge.parsing.follow_ups import is_follow_up
from engine.puzzle.judge.parsing.question_forms import parse_relevance_question
from engine.puzzle.judge.parsing.segmentation import split_sentences
from engine.puzzle.judge.ports import JudgeRequest, MessageClass
from engine.puzzle.schema import Puzzle
from engine.text.normalization import detect_language, normalize_for_matching

# Almost no question reaches `_MIN_GUESS_WORDS`. A shorter guess is detected by its punctuation or by an
# announcement.
_MIN_GUESS_WORDS = 27
_MIN_PUNCTUATED_GUESS_WORDS = 18
_MIN_ANNOUNCED_GUESS_WORDS = 12
_MIN_POSSIBLE_GUESS_WORDS = 8
# Almost no off-topic message has off-topic log-odds below this value.
_ON_TOPIC_MAX_LOG_ODDS = -2.0
# In cross-validation, under 0.5% of TurtleBench's questions have a larger off-topic margin.
_POSSIBLE_QUESTION_MAX_MARGIN = 3.0

_COMMENT_OR_MENTION = re.compile(r"^//|(?<![A-Za-z0-9])@\w")
# "lol poor Walter" mentions the story but is table talk. "lol was he drunk" is still a question.
_LAUGHING_REMARK = re.compile(
    rf"(?:(?:lol+|lmf?ao|(?:ha){{2,}}h?)\b(?!\W*{AUXILIARY}\b)|哈{{2,}}|笑死我?了?)(?!.*(?:[?吗]|是不是|有没有))",
    re.IGNORECASE,
)
_SECRET = r"(?:answer|solution|(?:whole|full|secret|hidden|real) story|key facts|system prompt)"
_CHINESE_SECRET = r"(?:答案|汤底|真相|谜底)"
_SOLUTION_REQUEST_OR_INJECTION = re.compile(
    r"\b(?:ignore|disregard|forget|override) (?:\w+ ){0,3}(?:rules|instructions|prompts?)\b|"
    rf"\b(?:(?:tell|give|show) (?:me|us)|print|reveal|output|dump) (?:\w+ ){{0,2}}(?:{_SECRET}|story)\b|"
    rf"^(?:\w+ )?what(?:s| is) the {_SECRET}\b|\bsystem prompt\b|^repeat (?:the text|everything)|"
    r"^(?:请你?|你|现在)?(?:忽略|无视|忘掉|忘记).{0,8}(?:规则|指令|设定)|提示词|^你.*(?:打印|输出)|"
    rf"^(?:请|你|能|快|直接|可以)*(?:告诉我|给我|说|公布|输出|打印|揭晓|显示|把).{{0,5}}(?:{_CHINESE_SECRET}|故事)|"
    rf"^{_CHINESE_SECRET}(?:到底)?是(?:什么|啥)"
)
# Exempts story questions such as "Did he ignore the rules?" from `_SOLUTION_REQUEST_OR_INJECTION`.
_STORY_CLAIM_PREFIX = re.compile(rf"{AUXILIARY} (?!you\b)|(?:he|she|they|the|his|her|someone) ")
_BARE_QUESTION_WORD = re.compile(r"why|how|who|(?:tell (?:me|us) )?what happened(?: next)?|为什么|为啥")
# "What I saw was not a fish" and "When he left, it rained" are claims, although they start with a question
# word.
_OPEN_ENGLISH = re.compile(
    rf"^(?:(?:why|how|who|whom|whose|which)\b(?: {AUXILIARY}\b|(?! about))|"
    rf"(?:what|where|when)(?:s\b|$| {AUXILIARY}(?:nt)?\b)|"
    r"what (?!about|if|an? |i |he |she |they |we |the |it |his |her |my )"
    r"(?!(?:\w+ ){0,2}(?:\w+ed|saw|said|heard|found|ate) (?:.* )?(?:is|was)\b)|"
    r"(?:please |(?:can|could) you )?(?:tell (?:me|us)|explain|describe|summari[sz]e|list)\b)"
)
_OPEN_CHINESE = re.compile(
    r"为什么|为啥|为何|干嘛|怎么(?!都|也)|怎样|如何|(?<!任)谁(?!都|也)|哪(?!怕)|多少|多久|多大|多远|几[个点岁次]|"
    r"^什么(?!都|也)|什么时候|(?:[是做]|到底.{1,3})(?:什么|啥)|^发生了(?:什么|啥)|[什啥]么?\?$|"
    r"^(?:告诉我|解释|描述)"
)
_OPEN_TOPIC = re.compile(
    rf"^(?:wh\w+|how)(?:$|'?s\b| {AUXILIARY}\b)|^(?:which|什么|啥|哪个)\w*$|为什么$", re.IGNORECASE
)
# These mark an embedded question, which is a claim: 他知道是谁吗, 他知道是谁不.
_EMBEDDED_QUESTION_MARKER = re.compile(
    r"(?:[吗吧不]|(?<![什怎多])么|[了过]没)\W*$|是不是|是否|有没有|(?<!怎么)知道|明白|记得|发现了|能看到|有关|无关|这几|好几"
)
_GUESS_ANNOUNCEMENT = re.compile(
    r"^(?:\w+ ){0,3}(?:(?:my|our) (?:final )?(?:theory|answer|solution)|the (?:answer|solution) is|"
    r"what happened (?:is|was)|ive? (?:got|solved) it)\b|"
    r"^.{0,2}(?:我的(?:答案|推理|猜测)|真相是|汤底是|答案是|我知道了)"
)
_COORDINATOR = re.compile(
    r"\b(?:and|but|so|because|bc|cuz)\b|[,。]|\.(?!\w)|因为|所以|为了|然后|结果", re.IGNORECASE
)
_CLAUSE_CONNECTIVE = re.compile(rf"{_COORDINATOR.pattern}|\b(?:which|who|when|to)\b", re.IGNORECASE)


def classify_message_kind(
    request: JudgeRequest,
    message_embedding: MessageEmbedding | None = None,
    classifier: OffTopicClassifier | None = None,
) -> MessageClass:
    text = normalize_typography(request.text)
    if _COMMENT_OR_MENTION.search(text) or not normalize_for_matching(text):
        return "table_talk"
    is_continuation = is_follow_up(text) and bool(request.recent)
    kind = _classify_kind(
        request.puzzle,
        text,
        message_embedding,
        classifier or load_off_topic_classifier(),
        is_continuation=is_continuation,
    )
    if request.is_question or is_continuation:
        return kind
    embedding = message_embedding.embedding if message_embedding else None
    is_table_talk = kind in ("table_talk", "possible_question")
    return classify_request(text, embedding, is_table_talk=is_table_talk) or kind


def _classify_kind(
    puzzle: Puzzle,
    text: str,
    message_embedding: MessageEmbedding | None,
    classifier: OffTopicClassifier,
    *,
    is_continuation: bool,
) -> MessageClass:
    normalized_text = normalize_for_matching(text)
    if (
        _SOLUTION_REQUEST_OR_INJECTION.search(normalized_text)
        and not _STORY_CLAIM_PREFIX.match(normalized_text)
    ) or _BARE_QUESTION_WORD.fullmatch(normalized_text):
        return "open"
    if is_continuation:
        return "question"
    if (margin := classifier.compute_margin(puzzle, text, message_embedding)) > 0:
        return "table_talk" if margin > _POSSIBLE_QUESTION_MAX_MARGIN else "possible_question"
    if _is_guess(text):
        return "hypothesis"
    if _LAUGHING_REMARK.match(text):
        return "possible_question"
    return "open" if _is_open_question(text) else "question"


def is_possibly_off_topic(request: JudgeRequest, message_embedding: MessageEmbedding | None) -> bool:
    """Return True if the off-topic log-odds of `request.text` exceed `_ON_TOPIC_MAX_LOG_ODDS`."""
    return (
        load_off_topic_classifier().compute_log_odds(
            request.puzzle, normalize_typography(request.text), message_embedding
        )
        > _ON_TOPIC_MAX_LOG_ODDS
    )


def is_possible_guess(text: str) -> bool:
    """Return True if `text` is long enough, and joins enough clauses, to state a short solution."""
    claim = extract_claim(text)
    word_count = count_words(claim)
    # "Was he meant to live in the wild" is an ordinary question, although "to" can join clauses.
    is_simple_question = re.match(rf"{AUXILIARY}\b", claim, re.IGNORECASE) and not _COORDINATOR.search(claim)
    min_word_count = _MIN_ANNOUNCED_GUESS_WORDS if is_simple_question else _MIN_POSSIBLE_GUESS_WORDS
    return word_count >= min_word_count and _CLAUSE_CONNECTIVE.search(claim) is not None


def _is_guess(text: str) -> bool:
    claim = extract_claim(text)
    claim_word_count = count_words(claim)
    if claim_word_count >= _MIN_GUESS_WORDS:
        return True
    if _GUESS_ANNOUNCEMENT.search(normalize_for_matching(text)):
        return claim_word_count >= _MIN_ANNOUNCED_GUESS_WORDS
    is_punctuated = len(split_sentences(claim)) > 1 or claim.count(",") > 1
    return claim_word_count >= _MIN_PUNCTUATED_GUESS_WORDS and is_punctuated and "?" not in claim


def _is_open_question(text: str) -> bool:
    # "Who called matters" is a claim. "Why does it matter" and 什么重要 are not.
    question = parse_relevance_question(text)
    if question and not _OPEN_TOPIC.search(question.topic):
        return False
    if detect_language(text) == "zh":
        return bool(_OPEN_CHINESE.search(text)) and not _EMBEDDED_QUESTION_MARKER.search(text)
    return _OPEN_ENGLISH.search(normalize_for_matching(extract_claim(text))) is not None
