import pytest

from bot.cli.report import _format_count, _format_duration


@pytest.mark.parametrize(
    ("count", "expected"),
    [(999_999, "999,999"), (1_234_567, "1.23M"), (999_700_000, "1B"), (2_500_000_000_000, "2500B")],
)
def test_a_count_is_never_in_exponent_notation(count, expected):
    assert _format_count(count) == expected


@pytest.mark.parametrize(
    ("milliseconds", "expected"), [(999, "999 ms"), (1234, "1.23 s"), (1_200_000, "1200 s")]
)
def test_a_duration_is_never_in_exponent_notation(milliseconds, expected):
    assert _format_duration(milliseconds) == expected
