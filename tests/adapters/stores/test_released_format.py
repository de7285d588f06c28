"""Format 1 data must load completely in every later version. Never regenerate the fixture."""

import os
import shutil
from pathlib import Path

from bot.dispatcher import ChannelContext
from engine.turns.table import list_latest_games
from engine.turns.turn_log import read_turns
from tests.support.apps import run_app
from tests.support.puzzles import WINNING_GUESS
from tests.support.transports import RecordingTransport, make_message


async def test_a_format_1_database_opens_and_its_games_continue(isolated_environment):
    (isolated_environment / "data").mkdir()
    shutil.copy(Path(__file__).with_name("format-1.db"), isolated_environment / "data/echoes.db")
    del os.environ["ECHOES_PUZZLES_DIR"]
    async with run_app() as app:
        await app.attach_platform("test", transport := RecordingTransport())

        async def send_message(thread, text):
            transport.posted_cards.clear()
            incoming = make_message(text, thread=f"test:one:{thread}", manages_server=True)
            await app.dispatcher.dispatch_message(incoming, ChannelContext(is_private=True))
            await app.host.wait_until_idle()
            return "\n".join(transport.get_texts(incoming.thread))

        games = await list_latest_games(app.store, None, 10)
        assert [game.phase for game in games] == ["lobby", "in_progress", "completed"]
        for game in games:
            cards = [
                app.presenter.render_logged_events(turn.events, "en")
                async for turn in read_turns(app.store, game)
            ]
            assert len(cards) == 3
        assert "max_hints: 5" in await send_message("done", "/echoes-admin settings")
        await send_message("done", "/echoes-admin rate everyone")
        assert "Wet Socks" in await send_message("done", "/soup list medium page:99 language:en")
        leaderboard = await send_message("done", "/soup leaderboard")
        assert "ann — 109 points" in leaderboard
        assert "Already asked as #1" in await send_message("open", "Is Ida tall?")
        # She has already solved this puzzle in the thread "done".
        assert "ann — 0 points (had seen the solution" in await send_message(
            "open", f"guess: {WINNING_GUESS}"
        )
        await app.host.timers.run_due_timers("test")
        await app.host.wait_until_idle()
        assert await send_message("done", "/soup leaderboard") == leaderboard
        assert "ann" in await send_message("quest", "/quest party")
