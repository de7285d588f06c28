import io
import itertools

import pytest
from rich.console import Console

from bot.cli.autoplay import AutoplayLimits, autoplay_games
from engine.agents.player import AI_PLAYER
from engine.agents.teammate import MAX_MOVES_PER_GAME
from engine.common.errors import EchoesError
from engine.players.namespaces import GLOBAL_NAMESPACE
from engine.puzzle.judge.ports import JudgeResult
from engine.puzzle.schema import Verdict
from engine.turns.message import Message, Player
from tests.support.model_server import HttpErrorReply
from tests.support.puzzles import LAMP_PUZZLE, WINNING_GUESS

PLAYER_PROMPT_MARKER = "You are playing"


def make_question_move(text):
    return {"kind": "question", "text": text}


def script_player_moves(model_server, *moves):
    """Script the AI player with `moves`, then unique questions. Other prompts get a fixed reply."""
    replies = itertools.chain(moves, (make_question_move(f"Is it number {n}?") for n in itertools.count()))
    model_server.default_reply = lambda prompt: next(replies) if PLAYER_PROMPT_MARKER in prompt else "Hello."


def get_player_prompts(model_server):
    return [prompt for prompt in model_server.prompts if PLAYER_PROMPT_MARKER in prompt]


async def run_autoplay(app, puzzle="lamp", *, games=1, moves=40, tokens=100_000):
    console = Console(file=io.StringIO(), width=200)
    await autoplay_games(app, console, puzzle, AutoplayLimits(games, moves, tokens))
    return console.file.getvalue()


async def test_autoplay_solves_a_puzzle_with_no_secret_in_its_prompts(model_server, app, memory):
    questions = [make_question_move(f"Is it colour {n}?") for n in range(5)]
    guesses = [{"kind": "guess", "text": text} for text in ("It is a ghost.", WINNING_GUESS)]
    script_player_moves(model_server, *questions, {"kind": "hint", "text": ""}, *guesses)
    output = await run_autoplay(app)

    assert "The AI player solved it. Questions: 5. Hints: 1. Its tokens: 800." in output
    assert "plays as easy: 1 of 1 solved" in output
    prompts = get_player_prompts(model_server)
    secrets = [
        LAMP_PUZZLE["answer"],
        *LAMP_PUZZLE["additional_info"],
        "He has a boat.",
        "Who sees it?",
        "fisherman",
        "steer",
    ]
    secrets += [ruling for rulings in LAMP_PUZZLE["rulings"].values() for ruling in rulings]
    assert not [secret for secret in secrets for prompt in prompts if secret in prompt]
    assert ["Who is out?" in prompt for prompt in prompts] == [False] * 6 + [True] * 2
    assert LAMP_PUZZLE["puzzle_statement"] in prompts[-1] and '"Is it colour 0?": no' in prompts[-1]
    assert "holds 0 of the 2 key facts" in prompts[-1]
    assert await memory.store.asearch(GLOBAL_NAMESPACE) == []


async def test_autoplay_rejects_duplicate_questions(model_server, app):
    texts = ["Was she blind?", "I think she was blind", "Is this unsure?", "Is this unsure?", "Why is it so?"]
    script_player_moves(
        model_server, *map(make_question_move, texts), *[make_question_move("why is it so")] * 3
    )
    output = await run_autoplay(app)

    assert "had nothing new to ask. Questions: 1." in output
    assert output.count("[soup.ask]") == 2 and output.count("Refused by the host") == 1
    assert '"I think she was blind" is not new' in get_player_prompts(model_server)[2]


async def test_autoplay_makes_a_final_guess_at_the_move_limit(model_server, app):
    script_player_moves(
        model_server,
        make_question_move("Is it one?"),
        make_question_move("Is it two?"),
        {"kind": "guess", "text": "A ghost."},
    )
    output = await run_autoplay(app, moves=2)

    assert "stopped at its limit of moves. Questions: 1." in output and "[soup.guess] A ghost." in output
    assert "never found: brother, steer, beacon" in output and "plays as hard" in output


async def test_autoplay_stops_at_the_token_limit(model_server, app):
    script_player_moves(model_server)
    assert "stopped at its limit of tokens" in await run_autoplay(app, tokens=1500)
    assert 0 < len(get_player_prompts(model_server)) < 15


async def test_autoplay_reports_the_questions_that_the_rulings_missed(model_server, app):
    original_question = app.puzzle_handlers.judge.judge_question

    async def judge_question(request):
        return (
            JudgeResult("question", "model", Verdict.YES)
            if "sea" in request.text
            else await original_question(request)
        )

    app.puzzle_handlers.judge.judge_question = judge_question
    script_player_moves(
        model_server,
        *map(make_question_move, ("Someone died?", "Is the sea near?", "Is this unsure?")),
        "junk",
        "junk",
        "junk",
    )
    report_lines = (await run_autoplay(app)).partition("The rulings missed")[2].split("\n")

    assert report_lines[0].startswith(" 2 of 3 questions")
    assert report_lines[1:3] == ["  yes         Is the sea near?", "  no verdict  Is this unsure?"]


async def test_a_failing_model_is_named_and_leaves_no_game_open(model_server, app):
    model_server.default_reply = HttpErrorReply(500)
    with pytest.raises(EchoesError, match="ollama:scripted failed"):
        await run_autoplay(app)
    assert await app.store.query("open") == []
    with pytest.raises(EchoesError, match="Did you mean lamp"):
        await run_autoplay(app, "lampp")


async def test_without_a_model_the_invite_button_is_hidden_and_an_invite_is_refused(app, send_message):
    started = await send_message("/soup start lamp")
    assert not [button for card in started.cards for button in card.buttons if "AI" in button.label]
    invite_reply = await send_message("invite the AI")
    assert "needs a chat model" in invite_reply.text and invite_reply.questions == 0
    with pytest.raises(EchoesError, match="Set ECHOES_MODEL"):
        await run_autoplay(app)


def count_ai_questions(reply):
    return sum(AI_PLAYER.name in card.footer for card in reply.cards)


async def test_a_teammate_asks_once_a_round_until_it_is_dismissed(model_server, send_message, memory):
    script_player_moves(
        model_server, make_question_move("Did someone die?"), {"kind": "guess", "text": WINNING_GUESS}
    )
    invite = (await send_message("/soup start lamp")).find_button_id("Invite")
    await send_message("Did someone die?")
    await send_message("Is it winter?", user="bob")

    joined = await send_message(button=invite)
    assert count_ai_questions(joined) == 1 and "Is it number 0?" in joined.text
    assert "already playing" in (await send_message(button=invite)).text
    turns = [("Is it red?", "ann"), ("Is it old?", "bob"), ("hint", "ann"), ("Is it big?", "ann")]
    assert [count_ai_questions(await send_message(text, user=user)) for text, user in turns] == [0, 1, 0, 0]
    assert "leaves the table" in (await send_message("dismiss echo")).text
    assert count_ai_questions(await send_message("Is it wet?", user="bob")) == 0
    assert not [
        prompt
        for prompt in get_player_prompts(model_server)
        if "fisherman" in prompt or "ann" in prompt.split()
    ]

    await send_message(f"/soup guess {WINNING_GUESS}")
    entries = (await memory.get_leaderboard("terminal:local")).entries
    assert [entry.player.name for entry in entries] == ["ann", "bob"]


async def test_a_teammate_stops_at_its_budget(model_server, send_message):
    script_player_moves(model_server)
    await send_message("/soup start lamp")
    turns = [await send_message("/soup invite")] + [
        await send_message(f"Is it colour {n}?") for n in range(MAX_MOVES_PER_GAME + 1)
    ]

    assert sum(map(count_ai_questions, turns)) == MAX_MOVES_PER_GAME
    assert sum("has asked its share" in turn.text for turn in turns) == 1
    assert "has asked its share" in (await send_message("/soup invite")).text


async def test_a_teammate_leaves_the_last_questions_to_people(model_server, send_message):
    script_player_moves(model_server)
    await send_message("/soup start short")
    assert "leaves the rest to you" in (await send_message("/soup invite")).text
    assert not get_player_prompts(model_server)


async def test_a_teammate_reports_a_model_failure_and_can_be_invited_again(model_server, send_message):
    script_player_moves(model_server, HttpErrorReply(500))
    await send_message("/soup start lamp")
    failed = await send_message("/soup invite")

    assert "cannot come up with a question" in failed.text and failed.questions == 0
    assert count_ai_questions(await send_message("/soup invite")) == 1


async def test_questions_during_a_teammates_pending_move_schedule_no_further_moves(
    model_server, app, send_message
):
    script_player_moves(model_server)
    await send_message("/soup start lamp")
    await send_message("/soup invite")
    for number in range(4):
        sender = Player(id="terminal:ann", name="ann")
        await app.host.handle_message(
            Message(id=str(number), thread="terminal:local:t1", sender=sender, text=f"Is it {number}?")
        )

    assert count_ai_questions(await send_message("status")) == 1
    assert len(get_player_prompts(model_server)) == 2
