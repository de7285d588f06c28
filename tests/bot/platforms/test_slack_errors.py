"""Slack Web API failures: none may block a thread or drop a player's message."""

from itertools import repeat

import pytest

from engine.turns import outbox
from engine.turns.cards import Attachment, Card
from engine.turns.table import list_open_games
from tests.support.slack_server import CHANNEL, get_message_text, make_user_id

IMAGE_CARD = Card(title="Build", attachment=Attachment(name="axes.png", content=b"\x89PNG"))


@pytest.fixture
async def game_driver(slack_driver, monkeypatch):
    monkeypatch.setattr(outbox, "RETRY_DELAYS_SECONDS", (0, 0, 0))
    await slack_driver.run_command("ann", "/soup start lamp")
    return slack_driver


def get_thread_id(game_driver):
    return f"slack:T1:{CHANNEL}-{game_driver.thread}"


@pytest.mark.parametrize(
    ("method", "code"),
    [
        ("files.getUploadURLExternal", "file_uploads_disabled"),
        ("files.getUploadURLExternal", "storage_limit_reached"),
        ("files.completeUploadExternal", "slack_connect_file_upload_sharing_blocked"),
        ("files.completeUploadExternal", "internal_error"),
    ],
)
async def test_a_card_is_posted_without_its_image_if_the_upload_fails(game_driver, method, code):
    game_driver.slack.injected_errors[method] = repeat(code)
    reply = await game_driver.post_card(get_thread_id(game_driver), IMAGE_CARD)
    assert "Build" in reply
    assert "did not accept" not in reply
    assert "❌ NO" in await game_driver.send_text("ann", "someone died??")
    assert game_driver.slack.calls.count(method) == 1


async def test_a_campaign_shows_builds_with_uploads_disabled(slack_driver):
    slack_driver.slack.injected_errors["files.getUploadURLExternal"] = repeat("file_uploads_disabled")
    await slack_driver.run_command("ann", "/quest start saltmere seed:1")
    await slack_driver.click_button("ann", "Bellringer")
    await slack_driver.click_button("ann", "Begin the story")
    assert "Bellringer" in await slack_driver.send_text("ann", "show my build")
    assert "Bellringer" in await slack_driver.dispatch_events(
        slack_driver.slack.make_click_event(
            "ann",
            slack_driver.slack.get_thread_messages(slack_driver.thread)[-1],
            {"type": "button", "action_id": "button-0", "value": "1|quest.build|"},
        )
    )
    assert slack_driver.slack.error_codes.count("file_uploads_disabled") == 2


async def test_a_failed_transcript_upload_reports_the_error_code(game_driver):
    game_driver.slack.injected_errors["files.getUploadURLExternal"] = repeat("storage_limit_reached")
    await game_driver.send_text("ann", "give up")
    link = f"https://club.slack.com/archives/{CHANNEL}/p{game_driver.thread.replace('.', '')}"
    reply = await game_driver.run_command("boss", f"/echoes-admin transcript <{link}>")
    assert "did not accept the file (storage_limit_reached)" in reply
    assert "The transcript of" not in reply


async def test_a_failed_upload_of_a_posted_transcript_reports_the_error_code(game_driver):
    game_driver.slack.injected_errors["files.getUploadURLExternal"] = repeat("storage_limit_reached")
    card = Card(text="Transcript", attachment=Attachment(name="transcript.txt", content=b"ann: hi"))
    reply = await game_driver.post_card(get_thread_id(game_driver), card)
    assert reply.count("did not accept the file (storage_limit_reached)") == 1
    assert "❌ NO" in await game_driver.send_text("ann", "someone died??")


@pytest.mark.parametrize("failure", ["error", "lost response"])
async def test_a_retried_post_uploads_its_image_once(game_driver, failure):
    if failure == "error":
        game_driver.slack.injected_errors["chat.postMessage"] = repeat("internal_error", 2)
    else:
        game_driver.slack.lost_responses.add("chat.postMessage")
    assert (await game_driver.post_card(get_thread_id(game_driver), IMAGE_CARD)).count("Build") == 1
    assert game_driver.slack.shared_files == ["axes.png"]


@pytest.mark.parametrize(
    ("method", "code"),
    [
        ("chat.postMessage", "rate_limited"),
        ("chat.postMessage", "team_added_to_org"),
        ("chat.postMessage", "org_login_required"),
        ("chat.update", "update_failed"),
        ("chat.update", "external_channel_migrating"),
    ],
)
async def test_a_transient_error_is_retried(game_driver, method, code):
    game_driver.slack.injected_errors[method] = iter([code])
    assert (await game_driver.send_text("ann", "Someone died?")).count("❌ NO Someone died?") == 1
    assert "Questions left 49" in game_driver.get_board_text()
    assert code in game_driver.slack.error_codes


async def test_a_rate_limited_start_is_retried(slack_driver):
    slack_driver.slack.injected_errors["chat.postMessage"] = iter(["rate_limited"])
    assert "The game is ready" in await slack_driver.run_command("ann", "/soup start lamp")


@pytest.mark.parametrize("code", ["user_not_visible", "user_not_found", "internal_error"])
async def test_a_player_is_answered_if_users_info_fails(game_driver, code):
    game_driver.slack.injected_errors["users.info"] = repeat(code)
    reply = await game_driver.send_text("bob", "someone died??")
    assert "❌ NO" in reply
    assert make_user_id("bob") in reply
    assert "Who is out?" in await game_driver.click_button("bob", "Hint")


async def test_a_transient_users_info_error_is_not_cached(game_driver):
    game_driver.slack.injected_errors["users.info"] = iter(["internal_error"])
    await game_driver.send_text("bob", "someone died??")
    assert "· bob" in await game_driver.send_text("bob", "is ida tall?")


@pytest.mark.parametrize(
    ("code", "expected"),
    [("user_not_visible", "Only this server's admins"), ("internal_error", "went wrong on my side")],
)
async def test_admin_commands_are_refused_if_users_info_fails(slack_driver, code, expected):
    assert "Settings" in await slack_driver.run_command("boss", "/echoes-admin settings")
    slack_driver.slack.injected_errors["users.info"] = repeat(code)
    assert expected in await slack_driver.run_command("boss", "/echoes-admin settings")


async def test_a_reply_to_a_deleted_thread_is_removed_and_the_game_ends(game_driver):
    question = game_driver.slack.make_message_event("ann", "someone died??", game_driver.thread)
    game_driver.slack.delete_thread(game_driver.thread)
    post_count = game_driver.slack.calls.count("chat.postMessage")
    await game_driver.dispatch_events(question)
    assert list(map(get_message_text, game_driver.slack.messages)) == []
    assert game_driver.slack.calls.count("chat.postMessage") == post_count + 1
    assert await list_open_games(game_driver.app.store, "slack") == []


async def test_nothing_is_posted_after_a_thread_deletion_event(game_driver):
    post_count = game_driver.slack.calls.count("chat.postMessage")
    await game_driver.dispatch_events(game_driver.slack.delete_thread(game_driver.thread))
    assert game_driver.slack.calls.count("chat.postMessage") == post_count
    assert await list_open_games(game_driver.app.store, "slack") == []
