"""`echoes eval`: scores the judge, as configured, on labelled questions."""

import io
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, TextIO

from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError
from rich.console import Console
from rich.progress import track

from adapters.files.json_reader import decode_text, read_bytes
from engine.common.errors import EchoesError, describe_validation_error
from engine.models import TokenBudget
from engine.puzzle.judge.ports import JudgeRequest, JudgeResult, PuzzleJudge, VerdictSource
from engine.puzzle.schema import Puzzle, Verdict

_MAX_QUESTION_CHARACTERS = 2000
_MAX_ERRORS_SHOWN = 5


class EvaluationCase(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    puzzle: str
    question: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=_MAX_QUESTION_CHARACTERS)
    ]
    verdict: Verdict


class CaseResult(BaseModel):
    """One line of the output file."""

    verdict: Verdict | None
    by: VerdictSource | None
    best_guess: Verdict | None
    confident: bool
    ms: int


@dataclass(frozen=True, slots=True)
class CaseOutcome:
    label: Verdict
    result: CaseResult
    called_model: bool
    failed: bool


@dataclass(frozen=True, slots=True)
class EvaluationSummary:
    outcomes: Sequence[CaseOutcome]

    def __str__(self) -> str:
        answered = [(case.label, case.result.verdict) for case in self.outcomes if case.result.verdict]
        forced = [(case.label, case.result.best_guess) for case in self.outcomes if case.result.best_guess]
        results = [case.result for case in self.outcomes]
        answered_without_model = [
            bool(case.result.verdict) and not case.called_model for case in self.outcomes
        ]
        rows = [
            ("Answered", _format_proportion(bool(result.verdict) for result in results)),
            *_compute_accuracy_rows(answered),
            ("Embedded judge, forced", _format_proportion(bool(result.best_guess) for result in results)),
            *_compute_accuracy_rows(forced),
            ("Embedded judge, confident", _format_proportion(result.confident for result in results)),
            ("Answered without a call", _format_proportion(answered_without_model)),
            (
                "Chat calls that failed",
                _format_proportion(case.failed for case in self.outcomes if case.called_model),
            ),
        ]
        return "\n".join(f"{name:<27}{proportion}" for name, proportion in rows if proportion)


async def evaluate_judge(
    judge: PuzzleJudge, puzzles: Mapping[str, Puzzle], cases_file: Path, output_file: Path
) -> EvaluationSummary:
    """Judge each case as the first message of a game, and write one line for it to `output_file`."""
    validated_cases = _read_cases(cases_file, judge, puzzles)
    outcomes = []
    with _open_results(output_file, cases_file) as output_stream:
        for case in track(validated_cases, "Judging", console=Console(stderr=True)):
            outcome = await _evaluate_case(judge, puzzles[case.puzzle], case)
            print(outcome.result.model_dump_json(), file=output_stream, flush=True)
            outcomes.append(outcome)
    return EvaluationSummary(outcomes)


async def _evaluate_case(judge: PuzzleJudge, puzzle: Puzzle, case: EvaluationCase) -> CaseOutcome:
    request = JudgeRequest(puzzle, case.question, TokenBudget())
    start_time = time.perf_counter()
    message_type = await judge.classify_message(request)
    if message_type == "question":
        judge_result = await judge.judge_question(request)
    else:
        # Players would get no verdict. A budget of 0 tokens restricts this to the embedded judge.
        forced = await judge.judge_question(replace(request, budget=TokenBudget(allowance=0)))
        judge_result = JudgeResult("question", predicted_verdict=forced.predicted_verdict)
    result = CaseResult(
        verdict=judge_result.verdict,
        by=judge_result.source if judge_result.verdict else None,
        best_guess=judge_result.predicted_verdict,
        confident=judge_result.is_confident,
        ms=round((time.perf_counter() - start_time) * 1000),
    )
    failed = judge_result.failure is not None
    called_model = failed or request.budget.calls > 0
    return CaseOutcome(case.verdict, result, called_model=called_model, failed=failed)


def _read_cases(path: Path, judge: PuzzleJudge, puzzles: Mapping[str, Puzzle]) -> list[EvaluationCase]:
    lines = io.StringIO(decode_text(path, read_bytes(path)), newline=None)
    cases, errors = [], []
    for line_number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            case = EvaluationCase.model_validate_json(line)
        except ValidationError as error:
            errors.append(f"line {line_number}: {describe_validation_error(error)}")
            continue
        if case.puzzle not in puzzles:
            errors.append(f"line {line_number}: no puzzle has the id {case.puzzle!r}")
        elif not judge.can_judge(puzzles[case.puzzle]):
            errors.append(f"line {line_number}: puzzle {case.puzzle!r} needs a chat model; set ECHOES_MODEL")
        cases.append(case)
    if errors:
        overflow_suffix = (
            f" (and {len(errors) - _MAX_ERRORS_SHOWN} more)" if len(errors) > _MAX_ERRORS_SHOWN else ""
        )
        raise EchoesError(f"{path}, {' | '.join(errors[:_MAX_ERRORS_SHOWN])}{overflow_suffix}")
    if not cases:
        raise EchoesError(f"{path} contains no cases; write one JSON object per line.")
    return cases


def _open_results(output_file: Path, cases_file: Path) -> TextIO:
    if output_file.exists() and output_file.samefile(cases_file):
        raise EchoesError(f"{output_file} holds the cases; write the results to another file.")
    try:
        output_file.parent.mkdir(parents=True, exist_ok=True)
        return output_file.open("w", encoding="utf-8")
    except OSError as error:
        raise EchoesError(f"Cannot write {output_file}: {error.strerror}.") from None


def _compute_accuracy_rows(pairs: Sequence[tuple[Verdict, Verdict]]) -> list[tuple[str, str]]:
    """Return binary and three-class accuracy rows. YES_AND_NO counts as NO: the whole claim is false."""
    merged_verdicts = {Verdict.YES_AND_NO: Verdict.NO}
    binary_matches = ((label is Verdict.YES) == (predicted is Verdict.YES) for label, predicted in pairs)
    ternary_matches = (
        merged_verdicts.get(label, label) is merged_verdicts.get(predicted, predicted)
        for label, predicted in pairs
    )
    return [
        ("  right, yes or not yes", _format_proportion(binary_matches)),
        ("  right, three ways", _format_proportion(ternary_matches)),
    ]


def _format_proportion(flags: Iterable[bool]) -> str:
    values = list(flags)
    return f"{sum(values) / len(values):6.1%}  ({sum(values)} of {len(values)})" if values else ""
