"""Predicts a verdict from `ClaimFeatures`.

`benchmarks/training/verdict_calibration.py` writes `CALIBRATION_FILE`.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, TypeAdapter

from engine.inference.linear_model import LinearModel, compute_sigmoid
from engine.puzzle.judge.verdict.evidence import EvidenceKind
from engine.puzzle.judge.verdict.features import ClaimFeatures
from engine.puzzle.judge.verdict.ports import VerdictPrediction
from engine.puzzle.schema import Verdict
from engine.text.normalization import Language

CALIBRATION_FILE = Path(__file__).with_name("calibration.json")
# Below 0.5, because a wrong NO misleads players more than a wrong IRRELEVANT does.
_IRRELEVANT_THRESHOLD = 0.35


class _Thresholds(NamedTuple):
    """Thresholds on p, the probability that a claim is true. Chosen with `benchmarks.judge.accuracy`."""

    # With no chat model, a claim between these two is declined.
    max_no: float
    min_yes: float
    # The chat model is skipped if max(p, 1 - p) exceeds this.
    confident: float


# With rulings, only a doubtful NO is declined: it would turn players away from the solution.
_THRESHOLDS: dict[EvidenceKind, dict[Language, _Thresholds]] = {
    "rulings": {"en": _Thresholds(0.37, 0.5, 0.8), "zh": _Thresholds(0.3, 0.6, 0.87)},
    "story": {"en": _Thresholds(0.25, 0.7, 1), "zh": _Thresholds(0.22, 0.75, 1)},
}


class LogisticModel(BaseModel):
    base: float
    weights: dict[str, float]
    state_weights: list[float]

    def predict_probability(self, features: ClaimFeatures) -> float:
        model = LinearModel(self.weights, self.state_weights, self.base)
        model.validate_feature_names(features.values)
        return float(compute_sigmoid(model.compute_logits(features.values, features.hidden_state)))


class Calibration(BaseModel):
    truth: LogisticModel
    # Predicts whether a claim that is not true is IRRELEVANT instead of NO.
    irrelevance: LogisticModel

    def predict_verdict(self, features: ClaimFeatures, language: Language) -> VerdictPrediction:
        if features.implied_verdict:
            return VerdictPrediction(
                verdict=features.implied_verdict,
                truth_probability=float(features.implied_verdict is Verdict.YES),
                is_confident=False,
                is_usable=True,
                nearest_rulings=features.nearest_rulings,
            )
        truth_probability = self.truth.predict_probability(features)
        non_yes_verdict = (
            Verdict.IRRELEVANT
            if self.irrelevance.predict_probability(features) > _IRRELEVANT_THRESHOLD
            else Verdict.NO
        )
        thresholds = _THRESHOLDS[features.evidence_kind][language]
        return VerdictPrediction(
            verdict=Verdict.YES
            if truth_probability > 0.5
            else features.paraphrase_verdict or non_yes_verdict,
            truth_probability=truth_probability,
            is_confident=max(truth_probability, 1 - truth_probability) > thresholds.confident,
            is_usable=not thresholds.max_no < truth_probability <= thresholds.min_yes,
            nearest_rulings=features.nearest_rulings,
        )


Calibrations = dict[EvidenceKind, dict[Language, Calibration]]
CALIBRATIONS_ADAPTER = TypeAdapter(Calibrations)


@cache
def load_calibrations() -> Calibrations:
    return CALIBRATIONS_ADAPTER.validate_json(CALIBRATION_FILE.read_bytes())
