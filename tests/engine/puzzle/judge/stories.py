"""Puzzles and helpers for the judge's tests."""

from bot.settings import BUNDLED_DIRECTORY
from engine.models import TokenBudget
from engine.puzzle.judge.ports import JudgeRequest
from engine.puzzle.schema import Puzzle
from engine.puzzle.state import has_required_facts

CLOCK_PUZZLE = Puzzle(
    id="clock",
    puzzle_statement="A man stops the clock in his bedroom every night. Why?",
    answer="The man is a sleepwalker. His blind wife listens for his footsteps. The ticking hid them.",
    facts=[
        {"id": "walks", "text": "The man is a sleepwalker."},
        {"id": "listens", "text": "His wife listens for his footsteps."},
        {"id": "blind", "text": "His wife is blind.", "required": False},
    ],
    rulings={
        "yes": [
            "The man walks in his sleep.",
            "The man is married.",
            "His wife is blind.",
            "His wife is involved.",
            "It has to do with his wife.",
            "Someone else is in the room.",
            "His wife sleeps in the same room.",
            "The clock is loud.",
            "His wife needs to hear him.",
        ],
        "no": [
            "The man is blind.",
            "The man is alone.",
            "The man is rich.",
            "Someone died.",
            "The clock is broken.",
            "The man is superstitious.",
        ],
        "irrelevant": ["The man is tall.", "The clock is brown."],
    },
)
CLOCK_WINNING_GUESS = "He sleepwalks, and his wife has to listen for his footsteps at night."

CHINESE_CLOCK_PUZZLE = Puzzle(
    id="zhong",
    puzzle_statement="男人每晚都把卧室的钟停掉。为什么？",
    answer="男人会梦游。他的妻子是盲人，要靠听脚步声才知道他起床了，钟声会盖住脚步声。",
    facts=[{"id": "walks", "text": "男人会梦游。"}, {"id": "listens", "text": "妻子要听他的脚步声。"}],
    rulings={
        "yes": [
            "男人会梦游。",
            "男人结婚了。",
            "他妻子是盲人。",
            "和他妻子有关。",
            "钟很吵。",
            "房间里有别人。",
        ],
        "no": ["他是盲人。", "男人很有钱。", "有人死了。", "钟坏了。"],
        "irrelevant": ["男人很高。"],
    },
)
CHINESE_WINNING_GUESS = "男人晚上会梦游，他妻子需要听到他的脚步声，所以不能有钟声。"

DIARY_PUZZLE = Puzzle(
    id="diary",
    puzzle_statement="I read my own diary and called the police.",
    answer="The last page was in a stranger's handwriting. Someone had been living in my attic.",
)


def copy_without(puzzle, *field_names):
    return Puzzle.model_validate(puzzle.model_dump(exclude=set(field_names)))


def make_judge_request(text, puzzle=CLOCK_PUZZLE, **options):
    return JudgeRequest(puzzle, text, options.pop("budget", None) or TokenBudget(), **options)


def load_bundled_puzzle(name):
    return Puzzle.model_validate_json((BUNDLED_DIRECTORY / f"puzzles/{name}.json").read_bytes())


def is_win(puzzle, judge_result):
    return has_required_facts(puzzle, judge_result.fact_ids) and not judge_result.contradicts
