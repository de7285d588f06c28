"""A chat assistant's reply to the preparation prompt."""

import re

FACT_LINES = """\
RATING: everyone
FACT 1: The bell was newly installed.
FACT 2: The first ring was a test.
FACT 3: The second ring was the real signal.
REQUIRED: 2, 3
HINT 1: How long had the bell been there?
HINT 1: Nobody had heard it before.
HINT 2: Were both rings alike?
HINT 2: Someone wasn't sure that it worked.
HINT 3: Which ring mattered?
HINT 3: Only one was meant for the village.
"""


def make_ruling_lines(yes_count=60, no_count=50, irrelevant_count=15):
    claims = {
        "YES": ("Villager {} heard the ringer's bell.", yes_count),
        "NO": ("Villager {} died.", no_count),
        "IRRELEVANT": ("Villager {} is tall.", irrelevant_count),
    }
    return "".join(
        f"{label}: {template.format(number)}\n"
        for label, (template, count) in claims.items()
        for number in range(count)
    )


def find_header_lines(prompt):
    return re.findall(r"^PUZZLE .+$", prompt, re.MULTILINE)


def make_reply(prompt):
    """Return a complete reply for each puzzle in `prompt`."""
    return "".join(
        f"{header}\n{FACT_LINES}{make_ruling_lines()}END\n" for header in find_header_lines(prompt)
    )
