"""Small puzzles for tests."""

import json
import os

LAMP_PUZZLE = {
    "id": "lamp",
    "title": "The Lamp",
    "puzzle_statement": "Every night Ida moves a lamp to the attic window, which she never uses. Why?",
    "answer": "Her brother is a fisherman, and he steers home by the light.",
    "additional_info": ["The harbour has no beacon."],
    "facts": [
        {"id": "brother", "text": "Her brother is a fisherman", "hints": ["Who is out?", "He has a boat."]},
        {
            "id": "steer",
            "text": "He steers by the light",
            "hints": ["Who sees it?", "It is dark at sea."],
            "depends_on": ["brother"],
        },
        {"id": "beacon", "text": "The harbour has no beacon", "required": False},
    ],
    "rulings": {
        "yes": ["Ida has family.", "The lamp is a signal."],
        "no": ["Someone died.", "Ida is afraid of the dark."],
        "yes_and_no": ["Ida is worried."],
        "irrelevant": ["Ida is tall."],
    },
    "difficulty": "easy",
    "rating": "everyone",
    "tags": ["testing"],
}
WINNING_GUESS = "Her brother is a fisherman and he steers by the light"

CHINESE_PUZZLE = {
    "id": "deng",
    "title": "阁楼的灯",
    "puzzle_statement": "阿青每晚把灯挪到阁楼的窗口。为什么？",
    "answer": "她哥哥是渔夫，靠这盏灯找到回家的方向。",
    "facts": [{"id": "brother", "text": "她哥哥是渔夫", "hints": ["谁还没回家？"]}],
    "rulings": {"yes": ["灯是信号。"], "no": ["有人死了。"]},
    "rating": "everyone",
    "tags": ["testing"],
}
DARK_PUZZLE = {
    **LAMP_PUZZLE,
    "id": "grim",
    "title": "The Grim One",
    "rating": "dark",
    "answer": f"{LAMP_PUZZLE['answer']} One night it goes out.",
}
SHORT_PUZZLE = {
    **LAMP_PUZZLE,
    "id": "short",
    "title": "Two Questions",
    "answer": f"{LAMP_PUZZLE['answer']} He always has.",
    "constraints": {"max_questions": 2, "max_hints": 1},
}
MINIMAL_PUZZLE = {
    "id": "bare",
    "puzzle_statement": "A bell rang twice. Why?",
    "answer": "The first ring was a test.",
}

ALL_PUZZLES = (
    LAMP_PUZZLE,
    CHINESE_PUZZLE,
    DARK_PUZZLE,
    SHORT_PUZZLE,
    MINIMAL_PUZZLE | {"rating": "everyone"},
)


def use_puzzles(parent_directory, *puzzles):
    """Install `puzzles` instead of `ALL_PUZZLES`. Call it before the app starts."""
    directory = parent_directory / "custom-puzzles"
    directory.mkdir()
    for puzzle in puzzles:
        (directory / f"{puzzle['id']}.json").write_text(json.dumps(puzzle))
    os.environ["ECHOES_PUZZLES_DIR"] = str(directory)
