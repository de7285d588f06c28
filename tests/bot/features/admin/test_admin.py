import json

import pytest

from bot.dispatcher import ChannelContext
from engine.privacy.erasure import PlayerEraser
from tests.support.puzzles import WINNING_GUESS
from tests.support.transports import RecordingTransport, make_message

SUBMISSION = "/soup submit title:Wet Socks statement:Jo wets her socks. Why? answer:To cool off."


@pytest.fixture
async def run_command(app):
    """Return a function that sends a slash command and returns the text of its private reply."""
    await app.attach_platform("test", RecordingTransport())

    async def run_command(line, *, channel="C100", **fields):
        reply = await app.dispatcher.dispatch_message(
            make_message(line, origin="interaction", **fields), ChannelContext(channel_id=channel)
        )
        return "\n".join(card.to_plain_text() for card in reply.turn_result.private_cards)

    return run_command


async def test_every_admin_command_refuses_non_admins_even_through_a_button(app, run_command):
    for command in app.commands.get_groups()["echoes-admin"]:
        arguments = {
            parameter.name: (*parameter.choices, str(parameter.minimum))[0] for parameter in command.arguments
        }
        assert "Only this server's admins" in await run_command(
            "", command=command.id, arguments=arguments
        ), command.id
        for argument in command.arguments:
            assert (
                await app.dispatcher.get_suggestions(make_message(command=command.id), argument.name, "")
                == []
            )


async def test_an_admin_role_or_list_grants_and_revokes_at_once(run_command):
    await run_command("/echoes-admin set admin_role <@&123456789012345678>", manages_server=True)
    assert "Settings" in await run_command("/echoes-admin set admins <@U1BOB>", roles=("123456789012345678",))
    assert "Settings" in await run_command("/echoes-admin set admins default", user="U1BOB")
    assert "Only this server's admins" in await run_command("/echoes-admin settings", user="U1BOB")


async def test_settings_take_effect(run_command):
    for change in ("channels here", "max_questions 1", "language zh"):
        await run_command(f"/echoes-admin set {change}", manages_server=True)
    assert "没有允许在这个频道" in await run_command("/soup start lamp", channel="C200")
    await run_command("/soup start lamp")
    await run_command("/soup ask Someone died?")
    assert "No questions are left" in await run_command("/soup ask Is Ida tall?")


@pytest.mark.parametrize(
    ("change", "expected_message"),
    [
        ("rating grim", "'everyone', 'teen' or 'dark'"),
        ("max_hints -1", "greater than"),
        ("persona pirate", "classic"),
        ("channels general", "Give a channel"),
        ("channels <@123456789012345678> <@U1BOB>", "Give a channel"),
        ("admin_role <@123456789012345678> <#C100>", "Give a Discord role"),
    ],
)
async def test_a_bad_value_is_explained_and_changes_nothing(send_message, change, expected_message):
    assert expected_message in (await send_message(f"/echoes-admin set {change}")).text
    assert (await send_message("/echoes-admin audit")).cards[0].text == "—"


async def test_the_persona_changes_the_hosts_voice(send_message):
    await send_message("/echoes-admin set persona detective")
    assert "partner" in (await send_message("/soup start lamp")).text


async def test_puzzles_are_switched_and_removed_and_each_change_is_audited_once(send_message):
    for _ in range(2):
        await send_message("/echoes-admin disable lamp", id="sent-twice")
    assert "turned off" in (await send_message("/soup start lamp")).text
    await send_message("/echoes-admin enable lamp")
    assert "not one of this server's own" in (await send_message("/echoes-admin remove lamp")).text
    puzzle_id = (await send_message(SUBMISSION)).find_button_id("Host").rpartition("|")[2]
    await send_message(f"/echoes-admin remove {puzzle_id}")
    assert "No puzzle is called" in (await send_message(f"/soup start {puzzle_id}")).text
    log = (await send_message("/echoes-admin audit")).cards[0].text
    assert [line.split(" · ")[2] for line in log.splitlines()] == [
        f"remove {puzzle_id}",
        "enable lamp",
        "disable lamp",
    ]


async def test_servers_are_isolated_from_each_other(app, run_command):
    await run_command(SUBMISSION)
    await run_command("/soup start lamp")
    await run_command("/echoes-admin set rating dark", manages_server=True)
    for server in ("test:on", "test:one2"):
        other_server_fields = {"thread": f"{server}:t9", "manages_server": True, "scripted": True}
        assert "0 open games" in await run_command("/echoes-admin games", **other_server_fields)
        assert "rating: teen" in await run_command("/echoes-admin settings", **other_server_fields)
        assert "No puzzle is called" in await run_command("/soup start Wet Socks", **other_server_fields)
        for name in ("t1", "t1#1", "../one:t1", "test:one:t1"):
            for verb in ("end", "transcript"):
                assert "no such game" in await run_command(
                    f"/echoes-admin {verb} {name}", **other_server_fields
                )
        assert "0 threads" in await run_command(
            "/echoes-admin erase 123456789012345678", **other_server_fields
        )
    assert "1 open game" in await run_command("/echoes-admin games", manages_server=True)


async def test_an_admin_command_typed_in_a_channel_is_not_answered_there(app):
    await app.attach_platform("test", transport := RecordingTransport())
    await app.dispatcher.dispatch_message(
        make_message("/echoes-admin audit", manages_server=True), ChannelContext(channel_id="C100")
    )
    await app.host.wait_until_idle()
    assert "real slash commands" in transport.get_texts()[0]


async def test_erasing_a_user_leaves_no_trace_of_them_and_games_go_on(store_backend, app, send_message):
    await send_message(SUBMISSION, user="zelda")
    await send_message("/echoes-admin set admins zelda", user="zelda")
    for thread, final_message in (
        ("done", f"guess: {WINNING_GUESS}, says the xylophone"),
        ("open", "give up"),
    ):
        await send_message("/soup start lamp", thread=thread)
        await send_message("Someone died?", thread=thread)
        await send_message("Is it a xylophone?", user="zelda", thread=thread)
        await send_message(
            button=(await send_message("dispute", user="zelda", thread=thread)).find_button_id("✅ YES"),
            thread=thread,
        )
        await send_message(final_message, user="zelda", thread=thread)
    assert "Erased" in (await send_message("/echoes-admin erase zelda")).text
    stored = json.dumps([(document.path, document.data) async for document in app.store.walk()])
    assert "zelda" not in stored
    assert "xylophone" not in stored
    assert "Someone died?" in (await send_message("status", thread="open")).text
    assert (await send_message(f"guess: {WINNING_GUESS}", thread="open")).phase == "completed"


async def test_erasure_removes_the_users_text_from_the_database_file(app, send_message):
    await send_message("/soup start lamp")
    await send_message("Is it a xylophone?", user="zelda")
    assert await PlayerEraser(app.store, app.host.games, "terminal:zelda").erase_player() == 1
    await app.shut_down()
    await app.store.close()
    assert not any(b"xylophone" in file.read_bytes() for file in app.settings.data_dir.glob("echoes.db*"))


async def test_erasing_the_servers_own_id_by_mistake_loses_nothing(app, send_message):
    await send_message(SUBMISSION)
    for line in ("/echoes-admin set rating dark", "/soup start lamp", f"guess: {WINNING_GUESS}"):
        await send_message(line)
    before = [document async for document in app.store.walk("servers/terminal:local")]
    await PlayerEraser(app.store, app.host.games, "terminal:local").erase_player("terminal:local")
    after = [document async for document in app.store.walk("servers/terminal:local")]
    assert [(document.path, document.data) for document in after] == [
        (document.path, document.data) for document in before
    ]


async def test_an_erased_player_is_not_counted_in_the_vote_quorum(send_message):
    await send_message("/soup start lamp")
    for user in ("ann", "bob", "cy", "zelda"):
        await send_message(f"Is {user} in the story?", user=user)
    await send_message("give up", user="zelda")
    await send_message("/echoes-admin erase zelda")
    assert "1 of the 2 votes" in (await send_message("give up")).text
    assert (await send_message("give up", user="bob")).phase == "aborted"


async def test_erase_rejects_a_role_or_channel_mention(run_command):
    for mention in ("<@&123456789012345678>", "<#123456789012345678>", "#C100"):
        assert "Give a person" in await run_command(f"/echoes-admin erase {mention}", manages_server=True)


async def test_an_admin_who_never_played_can_be_erased_from_every_server(app, send_message):
    await send_message("/echoes-admin set admins zelda")
    assert await PlayerEraser(app.store, app.host.games, "terminal:zelda").erase_player()
    assert "zelda" not in json.dumps([(document.path, document.data) async for document in app.store.walk()])


async def test_puzzles_are_switched_and_removed_by_title(send_message):
    assert "is off" in (await send_message("/echoes-admin disable the lamp")).text
    assert "turned off" in (await send_message("/soup start lamp")).text
    await send_message(SUBMISSION)
    assert "Removed own-" in (await send_message("/echoes-admin remove Wet Socks")).text


async def test_a_lone_surrogate_is_replaced_with_a_question_mark(run_command):
    for verb in ("end", "transcript"):
        assert "no such game" in await run_command(f"/echoes-admin {verb} \ud83d", manages_server=True)
    assert "“Socks?” is in" in await run_command(SUBMISSION.replace("Wet Socks", "Socks\ud83d"))
