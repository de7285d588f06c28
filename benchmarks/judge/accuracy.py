"""Cross-validates the embedded judge by story.

    python -m benchmarks.judge.accuracy TURTLEBENCH [--cache FILE] [--puzzles DIRECTORY]

Each story is judged with weights fitted to the stories of the other folds, in both languages. With --puzzles,
the same weights also judge that directory's versions of the stories, such as those prepared by paste.
"""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from adapters.puzzles.directory_source import read_puzzle_directory
from benchmarks.cached_models import create_parser, open_cached_models
from benchmarks.judge.cases import LabelledQuestion
from benchmarks.labelled_data import LANGUAGES
from benchmarks.training.verdict_calibration import (
    CalibrationSample,
    extract_samples,
    fit_calibrations,
    read_training_cases,
)
from engine.puzzle.judge.verdict.evidence import get_evidence_kind
from engine.puzzle.judge.verdict.features import ClaimFeatureExtractor
from engine.puzzle.judge.verdict.ports import VerdictPrediction
from engine.puzzle.schema import Verdict

FOLD_COUNT = 8
RECORDED_MODELS = {
    "GPT-4o": "GPT_4o",
    "Claude 3.5 Sonnet": "Claude_3_5_Sonnet",
    "Llama 3.1 405B": "Llama_3_1_405B",
    "Qwen 2 72B": "Qwen_2_72B",
}

JudgedCase = tuple[LabelledQuestion, VerdictPrediction]


def cross_validate(
    samples: Sequence[CalibrationSample], test_samples: Sequence[CalibrationSample] | None = None
) -> dict[str, list[JudgedCase]]:
    """Fit to `samples`, and return the predictions for `test_samples` (default: `samples`) by `variant`."""
    judged = defaultdict(list)
    stories = sorted({sample.case.story for sample in samples})
    for test_stories in (stories[fold::FOLD_COUNT] for fold in range(FOLD_COUNT)):
        calibrations = fit_calibrations(
            [sample for sample in samples if sample.case.story not in test_stories]
        )
        for sample in samples if test_samples is None else test_samples:
            if sample.case.story in test_stories:
                language = sample.case.puzzle.language
                judged[sample.variant].append(
                    (sample.case, calibrations[language].predict_verdict(sample.features, language))
                )
    return judged


def compute_metrics(judged: Sequence[JudgedCase]) -> dict[str, str]:
    """Return the table's rows. Accuracy is binary (yes or not yes) unless labelled "3-class"."""
    rows = {
        "questions": str(len(judged)),
        "forced: correct": format_percentage(
            is_binary_match(case, prediction.verdict) for case, prediction in judged
        ),
        "no chat model: answered": format_percentage(prediction.is_usable for _, prediction in judged),
        "  correct": format_percentage(
            is_binary_match(case, prediction.verdict) for case, prediction in judged if prediction.is_usable
        ),
        "  true claims told YES": format_percentage(
            prediction.is_usable and prediction.verdict is Verdict.YES
            for case, prediction in judged
            if case.verdict is Verdict.YES
        ),
        "with a chat model: confident": format_percentage(
            prediction.is_confident for _, prediction in judged
        ),
        "  correct ": format_percentage(
            is_binary_match(case, prediction.verdict)
            for case, prediction in judged
            if prediction.is_confident
        ),
        "3-class, forced: correct": format_percentage(
            case.verdict is prediction.verdict for case, prediction in judged
        ),
        "3-class, answered: correct": format_percentage(
            case.verdict is prediction.verdict for case, prediction in judged if prediction.is_usable
        ),
    }
    for label in (Verdict.IRRELEVANT, Verdict.NO):
        rows[f"labelled {label}: predicted irrelevant"] = format_percentage(
            prediction.verdict is Verdict.IRRELEVANT for case, prediction in judged if case.verdict is label
        )
    for name, key in RECORDED_MODELS.items() if judged[0][0].recorded else ():
        cascade = [
            (case, prediction.verdict if prediction.is_confident else case.recorded[key])
            for case, prediction in judged
        ]
        rows[f"{name} alone"] = format_percentage(
            is_binary_match(case, case.recorded[key]) for case, _ in judged
        )
        rows[f"{name} alone, 3-class"] = format_percentage(
            case.verdict == case.recorded[key] for case, _ in judged
        )
        rows[f"{name} as fallback"] = format_percentage(
            is_binary_match(case, verdict) for case, verdict in cascade
        )
    return rows


def is_binary_match(case: LabelledQuestion, verdict: str) -> bool:
    return (case.verdict is Verdict.YES) == (verdict == Verdict.YES)


def format_percentage(flags: Iterable[bool]) -> str:
    values = list(flags)
    return f"{sum(values) / len(values):.1%}" if values else "–"


def print_table(title: str, judged: Sequence[JudgedCase]) -> None:
    cases_by_language = {
        language: [pair for pair in judged if pair[0].puzzle.language == language] for language in LANGUAGES
    }
    columns = {language: compute_metrics(pairs) for language, pairs in cases_by_language.items() if pairs}
    print(f"\n{title:<40}" + "".join(f"{language:>8}" for language in columns))
    for row in next(iter(columns.values())):
        print(f"{row:<40}" + "".join(f"{column[row]:>8}" for column in columns.values()), flush=True)


async def compare_puzzles(
    extractor: ClaimFeatureExtractor, cases: Sequence[LabelledQuestion], directory: Path
) -> None:
    """Print the accuracy on the stories in `directory`, with the given rulings and with the directory's."""
    puzzles_by_id = {puzzle.id: puzzle for _, puzzle in read_puzzle_directory(directory)}
    if short_ids := [
        puzzle.id for puzzle in puzzles_by_id.values() if get_evidence_kind(puzzle) != "rulings"
    ]:
        raise SystemExit(f"These puzzles have too few rulings to compare: {', '.join(short_ids)}")
    given_samples = (await extract_samples(extractor, cases, ["all rulings"]))["rulings"]
    shared_samples = [sample for sample in given_samples if sample.case.puzzle.id in puzzles_by_id]
    other_cases = [
        replace(sample.case, puzzle=puzzles_by_id[sample.case.puzzle.id]) for sample in shared_samples
    ]
    other_samples = (await extract_samples(extractor, other_cases, ["all rulings"]))["rulings"]
    test_samples = [
        *(replace(sample, variant="Given rulings") for sample in shared_samples),
        *(replace(sample, variant="Rulings in --puzzles") for sample in other_samples),
    ]
    for variant, judged in cross_validate(given_samples, test_samples).items():
        print_table(variant, judged)


async def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument(
        "turtlebench", type=Path, help="holds en/ and zh/, each with cases.jsonl and puzzles/"
    )
    parser.add_argument("--puzzles", type=Path, help="other versions of the puzzles, with the same ids")
    arguments = parser.parse_args()
    cases = read_training_cases(arguments.turtlebench)
    async with open_cached_models(arguments.cache) as models:
        extractor = ClaimFeatureExtractor(models, models)
        if arguments.puzzles:
            await compare_puzzles(extractor, cases, arguments.puzzles)
            return
        samples_by_kind = await extract_samples(extractor, cases)
    for samples in samples_by_kind.values():
        for variant, judged in cross_validate(samples).items():
            print_table(f"TurtleBench, {variant}", [pair for pair in judged if pair[0].recorded])
            if casual_cases := [pair for pair in judged if not pair[0].recorded]:
                print_table(f"Casual, {variant}", casual_cases)


if __name__ == "__main__":
    asyncio.run(main())
