"""Detects off-topic chat with a linear model over a message's lexical features and embedding."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import pairwise

from cachetools import LRUCache, cached
from pydantic import BaseModel

from engine.inference.linear_model import LinearModel
from engine.models import Embedder, Vectors
from engine.puzzle.judge.parsing.claims import (
    AUXILIARY,
    NEGATED_AUXILIARY,
    extract_claim,
    normalize_typography,
    strip_leading_filler,
)
from engine.puzzle.schema import Puzzle
from engine.text.normalization import Language, detect_language, normalize_for_matching
from engine.text.tokenization import extract_terms, tokenize_text

WEIGHTS_FILE = "chatter.json"
_MANY_RULINGS = 60

_FIRST_PERSON = re.compile(r"\b(?:i|im|ive|me|my|we|our)\b|我")
_NARRATOR_PRONOUN = re.compile(r"\b(?:i|my|your?)\b|[我你]")
_NAME = re.compile(
    r"(?<=[a-z,] )[A-Z][a-z]+|^[A-Z][a-z]+(?=,)|[小老阿][王李张刘陈杨赵黄周吴徐孙胡朱高林何郭马]"
)
_QUOTED = re.compile(r'"[^"]*"|“[^”]*”|「[^」]*」')

# Each word class is one feature, so that the model generalises to words absent from its training data.
_OFF_TOPIC_PATTERNS = {
    name: re.compile(pattern)
    for name, pattern in {
        "addressee": r"\b(?:you|your|youre|youve|yours|u|ur|yall|guys|folks|dude|bro|mate|everyone|team)\b|"
        r"[你您咱]|大家|各位|兄弟们|家人们|楼上|大佬",
        "first person plural": r"\b(?:we|us|lets|weve|shall)\b|我们|要不",
        "game": r"\b(?:hints?|puzzles?|riddles?|bot|host|clues?|questions?|ask(?:ed|ing)?|guess(?:es|ing)?|"
        r"theory|theories|ideas?|turn|round|thread|channel|chat|server|spoil\w*|solved?|stuck|typo|scroll|rules?|"
        r"board|leaderboard|irrelevant|playing|answer)\b|"
        r"提示|[这那上下换道出]一?[题局]|机器人|主持|问(?!题)|[个的好]问题|猜|思路|线索|方向|剧透|脑洞|脑子|头绪|次数|群|玩|规则|答案|排除|打错|剧情|"
        r"回答|模式|犯规|管理员|海龟汤|汤[面底]|题[目面]|轮到",
        "laughter": r"\b(?:lol+|lmf?ao+|rofl|a?(?:ha|he){2,}h?|omg|wtf|ugh+|wow+|whoa|oof|yikes|damn|xd)\b|"
        r"哈哈|嘿嘿|呵呵|笑死|卧槽|我靠|天[哪啊呐]|哇|呜呜|唉|哎",
        "slang": r"\b(?:brb|afk|gtg|idk|tbh|ngl|imo|btw|fyi|rn|nvm|gonna|gotta|wanna|lemme|kinda|pls|plz)\b",
        "politeness": r"\b(?:thanks?|thx|sorry|please|hi|hello|hey|bye|welcome|congrats|cheers)\b|"
        r"谢|抱歉|不好意思|晚安|拜拜|欢迎|辛苦|恭喜|加油",
        "opinion": r"\b(?:nice|cool|great|awesome|fun|funny|hard|tough|tricky|easy|clever|smart|genius|"
        r"brilliant|wild|insane|boring|confus\w+|honestly|literally|totally|so|such|too)\b|"
        r"太.{1,4}了|^好[^像]|^真|有点|厉害|离谱|牛|(?<![困灾海遇空苦落避])难(?![过受民产])|好玩",
        "present": r"\b(?:today|tonight|tomorrow|weekend|now|later|soon|again|here|just|yet|sec|mins?|ill|"
        r"lunch|dinner|coffee|snacks?|meeting|wifi|laptop|homework)\b|"
        r"今[天晚]|明[天早]|周末|刚|先|马上|一会|待会|一下|下班|开会|吃饭|外卖|睡|网[好太不]|断网",
        "errand": r"^(?:i )?(?:need|have|got|going|about) to\b|^im (?:going|off|heading)|"
        r"^\w+ing (?:a|the|some|my)\b|^我(?:先|得|要|该|正|准备)?去|^我[先得该正]",
        "daily life": r"\b(?:weather|traffic|office|boss|email|project|deadline|exam|class|gym|pizza|kids|"
        r"movie|episode|season|stream|discord|slack|online|internet|battery|birthday|week|bed|tired|"
        r"hungry)\b|天气|下雨|堵车|地铁|公司|老板|工资|加班|食堂|奶茶|快递|"
        r"作业|考试|电影|游戏|信号|没电|[困饿累热冷]死|今年|最近",
        "modal particle": r"[啊呀啦哦嘛呗哈咯喽吧]$",
    }.items()
}
_ON_TOPIC_PATTERNS = {
    "character": re.compile(r"\b(?:he|hes|she|shes|him|his|her|they|theyre|them|their)\b|[他她它]"),
    "plot": re.compile(
        r"\b(?:die[ds]?|dead|death|kill\w*|murder\w*|suicide|ghosts?|blind|crime|accident\w*|happen\w*|"
        r"victim|body|corpse|blood|matters?|relevant|important|related|involved|because|caused?)\b|"
        r"死[者亡因人的]|杀|尸|凶|被|有关|相关|重要|关键|因为|导致|故意|意外|存在|曾经|发生|当时"
    ),
}
_QUESTION_MARKER = re.compile(
    rf"^{AUXILIARY} (?!be\b)|^{NEGATED_AUXILIARY} (?:he|she|it|they|the|there)\b|"
    r"(?:[吗不没]|(?<![什怎这那])么)$|(?<!没)(\w)[不没]\1|是否|是.+还是"
)
_QUESTION_WORD = re.compile(r"^(?:wh(?:o|at|y|ere|en|ich)|how)s?\b|什么|啥|怎么|咋|谁|哪|几点|多少")
# These classes show that a question is about the players or the game.
_TABLE_TALK_CUES = frozenset(
    f"<{name}>"
    for name in ("addressee", "first person", "first person plural", "game", "present", "unknown name")
)
# The log-odds above which a message is off topic. A yes/no question has the benefit of the doubt, because
# ignoring one is worse than replying to a remark.
_STATEMENT_THRESHOLD = -1.0
_CUED_QUESTION_THRESHOLD = 0.0
_QUESTION_THRESHOLD = 1.5


@dataclass(frozen=True, slots=True)
class MessageEmbedding:
    """A message's embedding and its similarity to the puzzle."""

    embedding: Vectors
    # The maximum cosine similarity to the puzzle's statement, answer and rulings.
    max_similarity: float


class OffTopicClassifier(BaseModel):
    """Linear classifier weights. `benchmarks/training/off_topic_classifier.py` writes `WEIGHTS_FILE`."""

    # The feature weights for a message that has no embedding.
    lexical_weights: dict[str, float]
    # The feature weights and the embedding weights for a message that has one.
    feature_weights: dict[str, float]
    embedding_weights: dict[Language, list[float]]

    def compute_log_odds(
        self, puzzle: Puzzle, text: str, message_embedding: MessageEmbedding | None
    ) -> float:
        """Return the log-odds that `text` is off-topic chat."""
        features = extract_off_topic_features(puzzle, text, message_embedding)
        return self._score_features(puzzle, features, message_embedding)

    def compute_margin(self, puzzle: Puzzle, text: str, message_embedding: MessageEmbedding | None) -> float:
        """Return the log-odds of `text` minus the threshold for its form. It is positive if off topic."""
        features = extract_off_topic_features(puzzle, text, message_embedding)
        if "<yes/no question>" not in features:
            threshold = _STATEMENT_THRESHOLD
        else:
            threshold = _CUED_QUESTION_THRESHOLD if features & _TABLE_TALK_CUES else _QUESTION_THRESHOLD
        return self._score_features(puzzle, features, message_embedding) - threshold

    def _score_features(
        self, puzzle: Puzzle, features: set[str], message_embedding: MessageEmbedding | None
    ) -> float:
        if message_embedding is None:
            return float(LinearModel(self.lexical_weights).compute_logits(features))
        model = LinearModel(self.feature_weights, self.embedding_weights[puzzle.language])
        return float(model.compute_logits(features, message_embedding.embedding))


@cache
def load_off_topic_classifier() -> OffTopicClassifier:
    return OffTopicClassifier.model_validate_json((files(__package__) / WEIGHTS_FILE).read_bytes())


async def embed_message(embedder: Embedder, puzzle: Puzzle, text: str) -> MessageEmbedding:
    embeddings = await embedder.embed(
        [normalize_typography(text), *_list_puzzle_texts(puzzle)], puzzle.language
    )
    return MessageEmbedding(embeddings[0].copy(), float((embeddings[1:] @ embeddings[0]).max()))


def extract_off_topic_features(
    puzzle: Puzzle, text: str, message_embedding: MessageEmbedding | None
) -> set[str]:
    """Return the binary features of `text`: n-grams, word classes and overlap with `puzzle`."""
    raw_claim = extract_claim(text)
    normalized_text, claim = normalize_for_matching(text), normalize_for_matching(raw_claim)
    tokens = tokenize_text(raw_claim)
    vocabulary = _build_vocabulary(puzzle)
    # Single Chinese characters are too frequent to indicate overlap with the puzzle.
    claim_terms = {term for term in extract_terms(claim) if len(term) > 1}
    ordinal_features = {
        "length": min(len(tokens), 14) // 2,
        "statement overlap": min(len(claim_terms & vocabulary.statement_terms), 3),
        "puzzle overlap": min(len(claim_terms & vocabulary.all_terms), 4),
        "overlap ratio": 4 * len(claim_terms & vocabulary.all_terms) // max(len(claim_terms), 1),
        "similarity": int(10 * message_embedding.max_similarity) if message_embedding else 0,
    }
    if vocabulary.has_many_rulings:
        # A low overlap is stronger evidence if the puzzle has many texts, so these have their own weights.
        ordinal_features |= {
            "rulings": 1,
            **{
                f"{name} with rulings": ordinal_features[name]
                for name in ("puzzle overlap", "overlap ratio", "similarity")
            },
        }
    indicators = {
        # Always present, so its weight is the intercept.
        "any",
        *(f"{name} {step + 1}" for name, level in ordinal_features.items() for step in range(level)),
    }
    indicators |= {name for name, pattern in _ON_TOPIC_PATTERNS.items() if pattern.search(normalized_text)}
    # A word that occurs in the puzzle's statement, such as "meeting" or "riddle", is on topic.
    indicators |= {
        name
        for name, pattern in _OFF_TOPIC_PATTERNS.items()
        if any(
            name == "addressee" or word not in vocabulary.statement_text
            for word in pattern.findall(normalized_text)
        )
    }
    if any(not vocabulary.all_terms.issuperset(extract_terms(name)) for name in _NAME.findall(text)):
        indicators.add("unknown name")
    if _FIRST_PERSON.search(claim):
        indicators.add("narrator" if is_narrated(puzzle) else "first person")
    if _QUESTION_MARKER.search(strip_leading_filler(text).lower().rstrip(" ?!.。~")):
        indicators |= {"question marker", "yes/no question"}
    elif text.rstrip().endswith(("?", "？")):
        indicators.add("question marker")
        if not _QUESTION_WORD.search(claim):
            indicators.add("yes/no question")
    return {
        *(f"<{indicator}>" for indicator in indicators),
        *(f"<{detect_language(text)} {indicator}>" for indicator in indicators),
        *tokens,
        *(f"{first} {second}" for first, second in pairwise(["^", *tokens, "$"])),
    }


def is_narrated(puzzle: Puzzle) -> bool:
    """Return True if "I" in a message may refer to a character in `puzzle` instead of the player."""
    return (
        _NARRATOR_PRONOUN.search(
            normalize_for_matching(_QUOTED.sub(" ", f"{puzzle.puzzle_statement} {puzzle.answer}"))
        )
        is not None
    )


@dataclass(frozen=True, slots=True)
class _PuzzleVocabulary:
    statement_text: str
    # The terms of the statement, and the terms of the statement, answer and rulings.
    statement_terms: frozenset[str]
    all_terms: frozenset[str]
    has_many_rulings: bool


@cached(LRUCache(256), key=lambda puzzle: puzzle.digest)
def _build_vocabulary(puzzle: Puzzle) -> _PuzzleVocabulary:
    statement_terms, all_terms = (
        extract_terms(puzzle.puzzle_statement),
        extract_terms(" ".join(_list_puzzle_texts(puzzle))),
    )
    return _PuzzleVocabulary(
        normalize_for_matching(puzzle.puzzle_statement),
        frozenset(statement_terms),
        frozenset(all_terms),
        len(_list_puzzle_texts(puzzle)) >= _MANY_RULINGS,
    )


def _list_puzzle_texts(puzzle: Puzzle) -> list[str]:
    return [puzzle.puzzle_statement, puzzle.answer, *(text for text, _ in puzzle.rulings.iter_rulings())]
