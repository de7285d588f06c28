from hypothesis import given
from hypothesis import strategies as st

from engine.puzzle.schema import Puzzle, Verdict
from engine.puzzle.state import MAX_BOARD_ANSWERS, MAX_RECENT_ANSWERS, PuzzleGame
from engine.puzzle.view import build_public_view
from engine.turns.message import Player, Said
from tests.support.puzzles import LAMP_PUZZLE

PUZZLE = Puzzle.model_validate(LAMP_PUZZLE)
PLAYERS = [Player(id=f"test:{name}", name=name) for name in "abcd"]
move_strategy = st.lists(
    st.tuples(
        st.sampled_from(PLAYERS),
        st.sampled_from([*Verdict, "hint", "guess", "vote"]),
        st.sets(st.sampled_from([fact.id for fact in PUZZLE.facts]), max_size=1),
    ),
    max_size=60,
)


def make_game(**fields):
    return PuzzleGame(**{"puzzle_id": "lamp", "digest": "", "max_questions": 30, "max_hints": 3} | fields)


def play_moves(moves, **fields):
    game = make_game(**fields)
    for player, move, facts in moves:
        utterance = Said(player=player, text="something")
        if game.ending:
            break
        if move == "hint":
            game.take_hint(PUZZLE, player)
        elif move == "guess":
            game.record_guess(utterance, is_correct=False)
        elif move == "vote" and player.id in game.get_voter_ids():
            game.vote_to_give_up(player, game.get_voter_ids())
        elif move in tuple(Verdict) and game.questions_left:
            game.record_discovered_facts(PUZZLE, facts, utterance, game.record_answer(utterance, move).number)
    return game


@given(move_strategy)
def test_limits_hold_and_state_stays_bounded(moves):
    game = play_moves(moves)
    assert game.question_count == sum(seat.question_count for seat in game.participants) <= 30
    assert len({hint.text for hint in game.hints}) == len(game.hints) <= 3
    assert len(game.discovered_facts) == len(game.get_discovered_fact_ids())
    assert len(game.board_answers) <= MAX_BOARD_ANSWERS
    assert len(game.recent_answers) <= MAX_RECENT_ANSWERS
    assert game.remaining_final_guesses >= 0


@given(move_strategy)
def test_giving_up_always_had_a_majority(moves):
    game = play_moves(moves)
    assert (game.ending == "gave_up") == (2 * len(game.give_up_votes) > len(game.get_voter_ids()) > 0)


@given(move_strategy)
def test_the_public_view_holds_no_secret(moves):
    public_json = build_public_view(PUZZLE, play_moves(moves)).model_dump_json()
    secrets = [
        PUZZLE.answer,
        *PUZZLE.additional_info,
        *(fact.text for fact in PUZZLE.facts),
        *PUZZLE.rulings.yes,
    ]
    assert not [secret for secret in secrets if secret in public_json]


@given(move_strategy)
def test_scores_are_ranked_never_negative_and_never_the_authors(moves):
    scores = play_moves(moves, author=PLAYERS[0]).compute_scores()
    assert [score.points for score in scores] == sorted(
        (max(0, score.points) for score in scores), reverse=True
    )
    assert PLAYERS[0] not in [score.player for score in scores]


def test_hints_go_from_gentle_to_plain_and_skip_discovered_facts():
    game = make_game(max_hints=9)
    assert game.take_hint(PUZZLE, PLAYERS[0]).text == "Who is out?"
    game.record_discovered_facts(PUZZLE, ["brother"], Said(player=PLAYERS[0], text="a fisherman?"), 1)
    assert [game.take_hint(PUZZLE, PLAYERS[0]).text for _ in range(2)] == [
        "Who sees it?",
        "It is dark at sea.",
    ]
    assert game.take_hint(PUZZLE, PLAYERS[0]) is None


def test_the_plain_policy_skips_gentle_hints():
    assert make_game(plain_hints=True).take_hint(PUZZLE, PLAYERS[0]).text == "He has a boat."
