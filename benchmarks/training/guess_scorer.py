"""Fits the weights that score guesses with no chat model, and writes them.

    python -m benchmarks.training.guess_scorer TURTLEBENCH [--cache FILE]

TURTLEBENCH holds `en/puzzles` and `zh/puzzles`. No guess on a puzzle of the held-out split is used.
"""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, log_expit

from adapters.puzzles.directory_source import read_puzzle_directory
from benchmarks.cached_models import DiskCachedModels, create_parser, open_cached_models
from benchmarks.labelled_data import GUESS_DIRECTORY, LANGUAGES, PUZZLE_DIRECTORY, GuessRecord
from engine.inference.linear_model import LinearModel
from engine.models import Vectors
from engine.puzzle.judge.guess.coverage import extract_fact_features, extract_retelling_features
from engine.puzzle.judge.guess.scorer import prepare_guess
from engine.puzzle.judge.guess.support import extract_support_features
from engine.puzzle.judge.guess.weights import WEIGHTS_FILE, GuessWeights
from engine.puzzle.schema import Fact, Puzzle
from engine.text.normalization import Language

WINNING_KINDS = ("terse", "rambling", "paraphrased", "full")
INCOMPLETE_KINDS = ("partial", "vague")
REVERSED_KINDS = ("reversed", "role reversed", "cause reversed")
TRUE_KINDS = (*WINNING_KINDS, "gist", *INCOMPLETE_KINDS)
SUPPORT_L2_PENALTY = 0.05
FACT_L2_PENALTY = 0.01
DIRECTION_L2_PENALTY = 0.03
RETELLING_L2_PENALTY = 1.0


@dataclass(frozen=True, slots=True)
class GuessCase:
    puzzle: Puzzle
    kind: str
    guess: str
    fact_ids: tuple[str, ...] | None = None
    false_span: str | None = None


@dataclass(frozen=True, slots=True)
class LabelledBag:
    """Feature rows with one label, which is True only if every row is positive."""

    rows: Vectors
    label: bool


@dataclass(frozen=True, slots=True)
class TrainingSet:
    support: list[LabelledBag]
    fact: list[LabelledBag]
    direction: list[LabelledBag]
    retelling: dict[Language, list[LabelledBag]]


def read_puzzles(directory: Path) -> dict[str, Puzzle]:
    return {puzzle.id: puzzle for _, puzzle in read_puzzle_directory(directory)}


def read_default_puzzles(language: str) -> dict[str, Puzzle]:
    """Return the bundled puzzles, and some with stories as short as those that players write."""
    lines = (GUESS_DIRECTORY / "short-puzzles.jsonl").read_text(encoding="utf-8").splitlines()
    short_puzzles = {puzzle.id: puzzle for puzzle in map(Puzzle.model_validate_json, lines)}
    return read_puzzles(PUZZLE_DIRECTORY / language) | short_puzzles


def read_guesses(
    split: str, load_puzzles: Callable[[str], Mapping[str, Puzzle]] = read_default_puzzles
) -> list[GuessCase]:
    """Return the guesses of `split` in every language. `load_puzzles` takes the language."""
    cases = []
    for language in LANGUAGES:
        puzzles = load_puzzles(language)
        lines = (GUESS_DIRECTORY / f"{split}-{language}.jsonl").read_text(encoding="utf-8").splitlines()
        cases += [
            GuessCase(puzzles[record.puzzle], record.kind, record.guess, record.facts, record.false_span)
            for record in map(GuessRecord.model_validate_json, lines)
        ]
    return cases


async def build_training_set(models: DiskCachedModels, turtlebench: Path) -> TrainingSet:
    training_set = TrainingSet([], [], [], {language: [] for language in LANGUAGES})
    cases = read_guesses("training")
    for case in cases:
        text = prepare_guess(case.puzzle, case.guess)
        rows = select_labelled_windows(case, await extract_support_features(models, case.puzzle, text))
        training_set.support.append(LabelledBag(rows, case.kind in TRUE_KINDS))
        required_facts = [fact for fact in case.puzzle.facts if fact.required]
        if not required_facts or case.kind not in (*WINNING_KINDS, *INCOMPLETE_KINDS, *REVERSED_KINDS):
            continue
        rows = await extract_fact_features(models, models, case.puzzle, text, required_facts)
        if case.kind not in INCOMPLETE_KINDS:
            training_set.direction.append(LabelledBag(rows, case.kind in WINNING_KINDS))
        # As negative examples, reversed guesses would make the fact model miss the facts of partial guesses.
        if case.kind not in REVERSED_KINDS:
            training_set.fact.extend(label_fact_rows(case, required_facts, rows))
    cases += read_guesses("turtlebench", lambda language: read_puzzles(turtlebench / language / "puzzles"))
    for case in cases:
        if case.kind in (*WINNING_KINDS, *INCOMPLETE_KINDS):
            rows = await extract_retelling_features(
                models, case.puzzle, prepare_guess(case.puzzle, case.guess)
            )
            training_set.retelling[case.puzzle.language].append(LabelledBag(rows, case.kind in WINNING_KINDS))
    return training_set


def select_labelled_windows(case: GuessCase, windows: Vectors) -> Vectors:
    """Return the `windows` around `case.false_span`, located by its character offsets, or all of them."""
    if case.false_span is None:
        return windows
    start = case.guess.index(case.false_span)
    first, last = (
        offset * len(windows) // len(case.guess) for offset in (start, start + len(case.false_span))
    )
    return windows[max(first - 1, 0) : last + 2]


def label_fact_rows(case: GuessCase, facts: Sequence[Fact], rows: Vectors) -> list[LabelledBag]:
    """Return one bag per fact if the stated facts are known, and otherwise one bag for all."""
    fact_ids = () if case.kind == "vague" else case.fact_ids
    if fact_ids is None:
        return [LabelledBag(rows, case.kind in WINNING_KINDS)]
    return [LabelledBag(row[None], fact.id in fact_ids) for fact, row in zip(facts, rows, strict=True)]


def fit_bags(bags: Sequence[LabelledBag], scale: float, penalty: float) -> LinearModel:
    """Multiple-instance logistic regression: a bag's log-odds are the soft minimum of its rows' log-odds."""
    rows = np.vstack([bag.rows for bag in bags]).astype(np.float32)
    means, multipliers = rows.mean(axis=0), np.float32(scale) / (rows.std(axis=0) + 1e-6)
    rows = (rows - means) * multipliers
    bag_indexes = np.repeat(np.arange(len(bags)), [len(bag.rows) for bag in bags])
    labels = np.array([bag.label for bag in bags])

    def compute_loss_and_gradient(parameters: Vectors) -> tuple[float, Vectors]:
        weights, bias = parameters[:-1], parameters[-1]
        negative_odds = np.exp(-(rows @ weights.astype(np.float32)).astype(float))
        totals = np.bincount(bag_indexes, negative_odds)
        logits = bias - np.log(totals)
        errors = expit(logits) - labels
        row_errors = ((errors / totals)[bag_indexes] * negative_odds).astype(np.float32)
        loss = penalty * weights @ weights / 2 - log_expit(np.where(labels, logits, -logits)).sum()
        return float(loss), np.append(row_errors @ rows + penalty * weights, errors.sum())

    solution = minimize(compute_loss_and_gradient, np.zeros(len(means) + 1), jac=True, method="L-BFGS-B").x
    weights = (solution[:-1] * multipliers).round(5)
    return LinearModel(vector_weights=weights.tolist(), bias=round(float(solution[-1] - means @ weights), 5))


def fit_weights(training_set: TrainingSet) -> GuessWeights:
    # Scales a standardised hidden state to norm 1.
    state_scale = training_set.support[0].rows.shape[1] ** -0.5
    return GuessWeights(
        support=fit_bags(training_set.support, state_scale, SUPPORT_L2_PENALTY),
        fact=fit_bags(training_set.fact, state_scale, FACT_L2_PENALTY),
        direction=fit_bags(training_set.direction, state_scale, DIRECTION_L2_PENALTY),
        retelling={
            language: fit_bags(bags, 1.0, RETELLING_L2_PENALTY)
            for language, bags in training_set.retelling.items()
        },
    )


async def main() -> None:
    parser = create_parser(__doc__)
    parser.add_argument("turtlebench", type=Path)
    arguments = parser.parse_args()
    async with open_cached_models(arguments.cache) as models:
        weights = fit_weights(await build_training_set(models, arguments.turtlebench))
    WEIGHTS_FILE.write_text(weights.model_dump_json(exclude_defaults=True) + "\n", encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main())
