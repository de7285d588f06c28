import pytest
import yaml

from bot.commands import Command
from bot.platforms.slack.manifest import render_manifest
from bot.settings import BUNDLED_DIRECTORY
from engine.turns.cards import Card
from engine.turns.table import list_open_games
from tests.support.puzzles import LAMP_PUZZLE, WINNING_GUESS
from tests.support.slack_server import BOT_USER, CHANNEL, GROUP_DM, make_user_id


async def test_a_mention_gets_one_reply_and_both_its_events_are_acknowledged(slack_driver):
    await slack_driver.run_command("ann", "/soup start lamp")
    kind, payload = slack_driver.slack.make_message_event(
        "ann", f"<@{BOT_USER}> Someone died?", slack_driver.thread
    )
    mention = payload | {"event": payload["event"] | {"type": "app_mention"}}
    assert (await slack_driver.dispatch_events((kind, payload), (kind, mention), (kind, payload))).count(
        "❌ NO Someone died?"
    ) == 1
    assert not slack_driver.slack.unacknowledged


async def test_a_command_sent_twice_opens_one_thread(slack_driver):
    command = slack_driver.slack.make_command_event("ann", "/soup start lamp")
    await slack_driver.dispatch_events(command, command)
    assert len(slack_driver.slack.list_thread_roots()) == 1


async def test_bot_messages_edits_and_other_threads_are_ignored(slack_driver):
    await slack_driver.run_command("ann", "/soup start lamp")
    assert await slack_driver.send_text("ann", "Someone died?", bot_id="B9") == ""
    assert await slack_driver.send_text("ann", "Someone died?", subtype="message_changed") == ""
    assert (
        await slack_driver.dispatch_events(
            slack_driver.slack.make_message_event("ann", "Someone died?", "1.000001")
        )
        == ""
    )
    assert "❌ NO" in await slack_driver.send_text("ann", "Someone died?", subtype="thread_broadcast")


async def test_player_text_is_escaped_and_notifications_omit_the_solution(slack_driver):
    await slack_driver.run_command("ann", "/soup start lamp")
    reply = await slack_driver.click_button("ann", "Ask", {"text": "Is it <!channel> *a* ghost & @here?"})
    assert "Is it <!channel> *a* ghost & @here?" in reply
    assert "Is 1 < 2 & true?" in await slack_driver.send_text("ann", "Is 1 &lt; 2 &amp; true?")
    await slack_driver.send_text("ann", "give up")
    assert not any("fisherman" in message["text"] for message in slack_driver.slack.messages)


async def test_a_whole_game_in_direct_messages(slack_driver):
    direct_channel = {"channel": f"D{make_user_id('ann')}"}
    assert LAMP_PUZZLE["puzzle_statement"] in await slack_driver.run_command(
        "ann", "/soup start lamp", **direct_channel
    )
    assert "❌ NO" in await slack_driver.send_text("ann", "Someone died?", **direct_channel)
    assert LAMP_PUZZLE["answer"] in await slack_driver.send_text(
        "ann", f"guess: {WINNING_GUESS}", **direct_channel
    )


async def test_a_start_in_an_unjoined_channel_gets_invite_instructions(slack_driver):
    for channel in ("C999", "DTWOPEOPLE"):
        assert "/invite" in await slack_driver.run_command("ann", "/soup start lamp", channel=channel)
    assert await list_open_games(slack_driver.app.store, "slack") == []


async def test_two_workspaces_in_one_process_are_isolated(slack_driver):
    await slack_driver.run_command("ann", "/soup start lamp", team="T2")
    assert "❌ NO" in await slack_driver.send_text("ann", "Someone died?", team="T2")
    assert await slack_driver.send_text("ann", "Is Ida tall?", team="T1") == ""
    assert "0 open games" in await slack_driver.run_command("boss", "/echoes-admin games", team="T1")


async def test_an_admin_who_loses_the_role_is_refused_at_once(slack_driver):
    assert "Settings" in await slack_driver.run_command(
        "boss", f"/echoes-admin set channels <#{CHANNEL}|games>"
    )
    slack_driver.slack.admins.clear()
    assert "Only this server's admins" in await slack_driver.run_command("boss", "/echoes-admin settings")


async def test_deleting_a_threads_first_message_ends_its_game(slack_driver):
    await slack_driver.run_command("ann", "/soup start lamp")
    tombstone = {"subtype": "message_changed", "message": {"subtype": "tombstone", "ts": slack_driver.thread}}
    await slack_driver.dispatch_events(slack_driver.slack.make_message_event("ann", "", **tombstone))
    assert await list_open_games(slack_driver.app.store, "slack") == []


async def test_replies_are_delivered_after_a_channel_is_unarchived(slack_driver):
    await slack_driver.run_command("ann", "/soup start lamp")
    slack_driver.slack.archived_channels.add(CHANNEL)
    assert await slack_driver.send_text("ann", "Someone died?") == ""
    slack_driver.slack.archived_channels.clear()
    assert "❌ NO Someone died?" in await slack_driver.send_text("ann", "Is Ida tall?")


async def test_the_shipped_manifest_matches_the_command_registry(app):
    shipped_manifest = (BUNDLED_DIRECTORY / "docs/slack-manifest.yaml").read_text()
    assert shipped_manifest == render_manifest(app.commands), (
        "run: echoes setup --manifest > docs/slack-manifest.yaml"
    )
    commands = yaml.safe_load(shipped_manifest)["features"]["slash_commands"]
    assert {command["command"] for command in commands} == {"/soup", "/quest", "/echoes-admin"}


async def test_admin_rights_follow_user_group_membership(slack_driver):
    slack_driver.slack.groups["S0MODS"] = [make_user_id("ann")]
    assert "role: S0MODS" in await slack_driver.run_command(
        "boss", "/echoes-admin set admin_role <!subteam^S0MODS|@mods>"
    )
    assert "Settings" in await slack_driver.run_command("ann", "/echoes-admin settings")
    assert "Only this server's admins" in await slack_driver.run_command("bob", "/echoes-admin settings")
    await slack_driver.run_command("bob", "/soup start lamp")
    await slack_driver.send_text("bob", "Is the house by the sea?")
    await slack_driver.send_text("bob", "dispute")
    assert "settled by ann" in await slack_driver.click_button("ann", "✅ YES")
    for groups in ({"S0MODS": []}, {}):
        slack_driver.slack.groups = groups
        assert "Only this server's admins" in await slack_driver.run_command("ann", "/echoes-admin settings")


async def test_users_info_is_cached_per_player(slack_driver):
    await slack_driver.run_command("ann", "/soup start lamp")
    for _ in range(3):
        await slack_driver.click_button("ann", "Status")
    assert slack_driver.slack.calls.count("users.info") == 1


async def test_a_finished_game_is_exported_by_a_link_to_any_of_its_messages(slack_driver):
    await slack_driver.run_command("ann", "/soup start lamp")
    await slack_driver.send_text("ann", "give up")
    root, archive = slack_driver.thread, f"https://club.slack.com/archives/{CHANNEL}"
    for link in (
        f"{archive}/p{root.replace('.', '')}",
        f"{archive}/p1700000009000009?thread_ts={root}&amp;cid=C1",
    ):
        assert "The transcript of" in await slack_driver.run_command(
            "boss", f"/echoes-admin transcript <{link}>"
        )


async def test_an_admin_cannot_read_anothers_direct_messages(slack_driver):
    direct_channel = f"D{make_user_id('ann')}"
    await slack_driver.run_command("ann", "/soup start lamp", channel=direct_channel)
    assert "stays with them" in await slack_driver.run_command(
        "boss", f"/echoes-admin transcript {direct_channel}"
    )
    assert not slack_driver.slack.files


async def test_replies_continue_after_the_response_url_is_exhausted(slack_driver):
    async def return_pages(context):
        return [Card(text=f"page {number}") for number in range(7)]

    slack_driver.app.commands.add(Command("soup.long", answer=return_pages))
    assert (await slack_driver.run_command("ann", "/soup long")).splitlines() == [
        f"page {n}" for n in range(7)
    ]


@pytest.mark.parametrize("team_id", ["T9", None], ids=["another team_id", "no team_id"])
@pytest.mark.parametrize(
    ("teams", "expected"), [(["T9", "T1"], "Settings"), (["T9"], "Only this server's admins")]
)
async def test_an_enterprise_grid_admin_must_belong_to_this_workspace(slack_driver, team_id, teams, expected):
    slack_driver.slack.user_fields[make_user_id("boss")] = {
        "team_id": team_id,
        "enterprise_user": {"teams": teams},
    }
    assert expected in await slack_driver.run_command("boss", "/echoes-admin settings")


async def test_typed_questions_are_answered_in_a_group_direct_message(slack_driver):
    await slack_driver.run_command("ann", "/soup start lamp", channel=GROUP_DM)
    assert "❌ NO" in await slack_driver.send_text(
        "bob", "someone died??", channel=GROUP_DM, channel_type="mpim"
    )
