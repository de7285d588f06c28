"""Predicts the verdict of one claim from a puzzle's rulings, or from its story if it has too few."""

from engine.inference.nli import NliEncoder
from engine.models import Embedder
from engine.puzzle.judge.verdict.calibration import load_calibrations
from engine.puzzle.judge.verdict.features import ClaimFeatureExtractor
from engine.puzzle.judge.verdict.ports import VerdictPrediction
from engine.puzzle.schema import Puzzle


class RulingJudge:
    """Implements `ClaimJudge`."""

    def __init__(self, embedder: Embedder, nli_encoder: NliEncoder) -> None:
        self._feature_extractor = ClaimFeatureExtractor(embedder, nli_encoder)

    async def preload_puzzle(self, puzzle: Puzzle) -> None:
        await self._feature_extractor.preload_puzzle(puzzle)

    async def predict_verdict(self, puzzle: Puzzle, claim: str) -> VerdictPrediction:
        (features,) = await self._feature_extractor.extract_features(puzzle, [claim])
        calibration = load_calibrations()[features.evidence_kind][puzzle.language]
        return calibration.predict_verdict(features, puzzle.language)
