"""Fits the embedded judge's calibrations to TurtleBench and the casual training questions, and writes them.

python -m benchmarks.training.verdict_calibration TURTLEBENCH [--cache FILE]
"""

import asyncio
import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import numpy as np
from rich.console import Console
from rich.progress import track
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from benchmarks.cached_models import create_parser, open_cached_models
from benchmarks.judge.cases import LabelledQuestion, read_cases, read_turtlebench
from benchmarks.labelled_data import CASUAL_DIRECTORY, LANGUAGES, PUZZLE_DIRECTORY
from engine.puzzle.judge.parsing.claims import extract_claim
from engine.puzzle.judge.parsing.disjunctions import split_disjunction
from engine.puzzle.judge.parsing.question_forms import is_fragment, parse_relevance_question
from engine.puzzle.judge.verdict.calibration import (
    CALIBRATION_FILE,
    CALIBRATIONS_ADAPTER,
    Calibration,
    LogisticModel,
)
from engine.puzzle.judge.verdict.evidence import EvidenceKind
from engine.puzzle.judge.verdict.features import ClaimFeatureExtractor, ClaimFeatures
from engine.puzzle.schema import Puzzle, Verdict
from engine.text.normalization import Language

# One regression covers both languages. A smaller scale regularises a column more strongly.
_L2_PENALTY = 1 / 0.03
_FEATURE_SCALE = 0.5
_LANGUAGE_INTERCEPT_SCALE = 3.0
_HIDDEN_STATE_SCALE = 0.15


@dataclass(frozen=True)
class CalibrationSample:
    # The key in `PUZZLE_VARIANTS` of the puzzle that `features` were extracted from.
    variant: str
    case: LabelledQuestion
    features: ClaimFeatures


def fit_calibrations(samples: Sequence[CalibrationSample]) -> dict[Language, Calibration]:
    """Fit to `samples`, which all have one `evidence_kind`."""
    yes_models = _fit_regression(samples, Verdict.YES)
    irrelevant_models = _fit_regression(
        [sample for sample in samples if sample.case.verdict is not Verdict.YES], Verdict.IRRELEVANT
    )
    return {
        language: Calibration(truth=yes_models[language], irrelevance=irrelevant_models[language])
        for language in LANGUAGES
    }


def _fit_regression(samples: Sequence[CalibrationSample], verdict: Verdict) -> dict[str, LogisticModel]:
    """Fit shared weights, and an intercept for each language."""
    names = list(samples[0].features.values)
    raw_features = np.array(
        [np.append([*sample.features.values.values()], sample.features.hidden_state) for sample in samples]
    )
    scaler = StandardScaler().fit(raw_features)
    scale = np.where(np.arange(raw_features.shape[1]) < len(names), _FEATURE_SCALE, _HIDDEN_STATE_SCALE)
    scale /= scaler.scale_
    is_language = np.array([[sample.case.puzzle.language] for sample in samples]) == LANGUAGES
    model = LogisticRegression(alpha=_L2_PENALTY, max_iter=300).fit(
        np.hstack([(raw_features - scaler.mean_) * scale, is_language * _LANGUAGE_INTERCEPT_SCALE]).astype(
            np.float32
        ),
        [sample.case.verdict is verdict for sample in samples],
    )
    weights, intercepts = np.split(model.coef_[0], [len(scale)])
    weights = (weights * scale).round(5)
    return {
        language: LogisticModel(
            base=round(
                model.intercept_[0] + intercept * _LANGUAGE_INTERCEPT_SCALE - weights @ scaler.mean_, 5
            ),
            weights=dict(zip(names, weights, strict=False)),
            state_weights=weights[len(names) :].tolist(),
        )
        for language, intercept in zip(LANGUAGES, intercepts, strict=True)
    }


def read_training_cases(turtlebench: Path) -> list[LabelledQuestion]:
    """Return TurtleBench, and the casual questions that `CascadeJudge` passes on as a single claim."""
    cases = [case for language in LANGUAGES for case in read_turtlebench(turtlebench, language)]
    for language in LANGUAGES:
        for case in read_cases(CASUAL_DIRECTORY / f"training-{language}.jsonl", PUZZLE_DIRECTORY):
            claim = extract_claim(case.question)
            if not (parse_relevance_question(claim) or is_fragment(claim) or split_disjunction(claim)):
                cases.append(case)
    return cases


def keep_story_only(puzzle: Puzzle) -> Puzzle:
    return Puzzle(**puzzle.model_dump(include={"id", "title", "language", "puzzle_statement", "answer"}))


def keep_few_rulings(puzzle: Puzzle) -> Puzzle:
    """Return the story of `puzzle` with a random 3 to 59 of its rulings, the same ones in every run."""
    generator = random.Random(puzzle.id)
    sample = generator.sample(list(puzzle.rulings.iter_rulings()), generator.randint(3, 59))
    rulings = {verdict.value: [text for text, label in sample if label is verdict] for verdict in Verdict}
    return Puzzle.model_validate(keep_story_only(puzzle).model_dump() | {"rulings": rulings})


PUZZLE_VARIANTS: dict[str, Callable[[Puzzle], Puzzle]] = {
    "all rulings": lambda puzzle: puzzle,
    "story only": keep_story_only,
    "few rulings": keep_few_rulings,
}


async def extract_samples(
    extractor: ClaimFeatureExtractor,
    cases: Sequence[LabelledQuestion],
    variants: Sequence[str] = tuple(PUZZLE_VARIANTS),
) -> dict[EvidenceKind, list[CalibrationSample]]:
    """Return a sample of each case for each of `variants`. Only TurtleBench gets "few rulings"."""
    samples = defaultdict(list)
    groups = [
        list(group)
        for _, group in groupby(sorted(cases, key=lambda case: case.puzzle.id), lambda case: case.puzzle.id)
    ]
    for group in track(groups, "Extracting features", console=Console(stderr=True)):
        for variant in variants:
            if variant == "few rulings" and not group[0].recorded:
                continue
            rows = await extractor.extract_features(
                PUZZLE_VARIANTS[variant](group[0].puzzle), [case.question for case in group]
            )
            for case, features in zip(group, rows, strict=True):
                samples[features.evidence_kind].append(CalibrationSample(variant, case, features))
    return samples


async def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("turtlebench", type=Path)
    arguments = parser.parse_args()
    cases = read_training_cases(arguments.turtlebench)
    async with open_cached_models(arguments.cache) as models:
        samples_by_kind = await extract_samples(ClaimFeatureExtractor(models, models), cases)
    calibrations = {kind: fit_calibrations(samples) for kind, samples in samples_by_kind.items()}
    CALIBRATION_FILE.write_bytes(CALIBRATIONS_ADAPTER.dump_json(calibrations) + b"\n")


if __name__ == "__main__":
    asyncio.run(main())
