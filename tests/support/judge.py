"""A fake judge that needs no model, for tests of the code around the real judge."""

from engine.puzzle.judge.classification.message_type import classify_message_kind
from engine.puzzle.judge.parsing.claims import compute_claim_key
from engine.puzzle.judge.ports import JudgeResult
from engine.puzzle.schema import Verdict
from engine.text.normalization import normalize_for_matching


class InstantJudge:
    """Classifies messages as the real judge does, and matches them by text.

    A question that equals a ruling gets its verdict, one that contains "unsure" is declined, and any other
    gets NO. A text states the key facts that it quotes.
    """

    def can_judge(self, puzzle):
        return bool(puzzle.rulings)

    def start_preload(self, puzzle, server_rulings):
        pass

    async def classify_message(self, request):
        return classify_message_kind(request)

    async def judge_question(self, request):
        if "unsure" in request.text:
            return JudgeResult("question")
        key, facts = compute_claim_key(request.text), _find_quoted_facts(request)
        matching_verdicts = (
            verdict
            for text, verdict in request.puzzle.rulings.iter_rulings()
            if compute_claim_key(text) == key
        )
        verdict = request.corrections.get(key) or (
            Verdict.YES if facts else next(matching_verdicts, Verdict.NO)
        )
        return JudgeResult("question", "embedded", verdict, facts)

    async def judge_guess(self, request):
        return JudgeResult("hypothesis", "embedded", fact_ids=_find_quoted_facts(request))


def _find_quoted_facts(request):
    return tuple(
        fact.id
        for fact in request.puzzle.key_facts
        if normalize_for_matching(fact.text) in normalize_for_matching(request.text)
    )


def register(models):
    """Install the fake judge in a subprocess, as a plugin: ECHOES_PLUGINS='["tests.support.judge"]'."""
    models.judge = InstantJudge()
