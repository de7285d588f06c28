import discord
import pytest
from discord.ext import test as dpytest
from hypothesis import given
from hypothesis import strategies as st

from bot.platforms.discord import render
from bot.platforms.discord.event_handler import DiscordEventHandler, build_client_options
from bot.platforms.discord.mappers import build_channel_context, build_thread_id, parse_channel_id
from bot.platforms.discord.transport import DiscordTransport
from bot.presentation.pagination import paginate_card
from engine.turns.cards import Button, Card, Section
from engine.turns.events import Refusal
from engine.turns.table import list_open_games
from tests.support.platforms import DiscordDriver, get_discord_text
from tests.support.puzzles import LAMP_PUZZLE, WINNING_GUESS


async def run_as_bot(driver, awaitable):
    with driver.env.time_context():
        result = await awaitable
    await driver.env.settle()
    return result


async def test_start_opens_a_public_thread_and_links_to_it(discord_driver):
    assert "The game is ready" in await discord_driver.run_command("ann", "/soup start lamp")
    thread = discord_driver.env.bot.get_channel(discord_driver.thread.id)
    assert (thread.name, thread.type) == ("🐢 The Lamp", discord.ChannelType.public_thread)


async def test_commands_declare_their_contexts_and_installation_type(discord_driver):
    (request,) = [entry for entry in discord_driver.env.http_requests if entry.path.endswith("/commands")]
    assert {entry["name"]: entry["contexts"] for entry in request.json} == {
        "soup": [0, 1],
        "quest": [0, 1],
        "echoes-admin": [0],
    }
    assert all(entry["integration_types"] == [0] and "dm_permission" not in entry for entry in request.json)


async def create_forum(driver, moderated_by_tag):
    """Create a forum that requires a tag."""
    forum = driver.guild.create_forum_channel("puzzles")
    await driver.env.settle()
    tags = [
        {"id": str(index), "name": name, "moderated": moderated, "emoji_id": None, "emoji_name": None}
        for index, (name, moderated) in enumerate(moderated_by_tag.items(), 1)
    ]
    driver.env.backend.edit_channel(forum.id, {"available_tags": tags})
    await driver.env.settle()
    cached_forum = driver.env.bot.get_channel(forum.id)
    # simcord does not model channel flags.
    cached_forum._flags = discord.ChannelFlags(require_tag=True).value
    return cached_forum


async def open_thread(driver, channel):
    transport = DiscordTransport(driver.env.bot)
    thread = await run_as_bot(driver, transport.create_thread("discord:1", str(channel.id), "Ours", "1"))
    return driver.env.bot.get_channel(parse_channel_id(thread))


async def test_threads_and_forum_posts_archive_after_seven_days(discord_driver):
    for channel in (discord_driver.channel, await create_forum(discord_driver, {"Games": False})):
        assert (await open_thread(discord_driver, channel)).auto_archive_duration == 7 * 24 * 60


async def test_a_forum_post_gets_the_first_unmoderated_tag(discord_driver):
    forum = await create_forum(discord_driver, {"Staff pick": True, "Games": False, "Other": False})
    assert [tag.name for tag in (await open_thread(discord_driver, forum)).applied_tags] == ["Games"]


@pytest.mark.parametrize(("status", "code"), [(400, 40066), (403, 50013)])
async def test_a_forum_with_only_moderated_tags_names_manage_threads(discord_driver, status, code):
    forum = await create_forum(discord_driver, {"Staff pick": True})
    discord_driver.env.inject_error("POST", "/channels/*/threads", status=status, code=code)
    with pytest.raises(Refusal) as exception_info:
        await open_thread(discord_driver, forum)
    assert (
        "Manage Threads"
        in discord_driver.app.presenter.render_events([exception_info.value.notice], "en")[0].to_plain_text()
    )


async def test_a_game_starts_in_a_channel_that_denies_only_send_messages(discord_driver):
    overwrites = {discord_driver.env.bot.user: discord.PermissionOverwrite(send_messages=False)}
    discord_driver.channel = discord_driver.guild.create_text_channel("threads-only", overwrites=overwrites)
    await discord_driver.env.settle()
    await discord_driver.get_member("ann").send(discord_driver.channel, "/soup start lamp")
    (discord_driver.thread,) = discord_driver.channel.threads
    assert "❌ NO" in await discord_driver.send_text("ann", "someone died??")
    assert "The game is ready" in await discord_driver.run_command("bob", "/soup start language:en")


@pytest.mark.parametrize(
    ("denied", "expected"),
    [("attach_files", ("Attach Files",)), ("send_messages_in_threads", ("Send Messages in Threads",))],
)
async def test_only_explicitly_denied_permissions_are_reported(discord_driver, denied, expected):
    overwrites = {
        discord_driver.env.bot.user: discord.PermissionOverwrite(send_messages=False, **{denied: False})
    }
    channel = discord_driver.guild.create_text_channel("restricted", overwrites=overwrites)
    await discord_driver.env.settle()
    thread = await open_thread(discord_driver, channel)
    for checked_channel in (thread, thread.parent):
        assert (
            build_channel_context(
                checked_channel, checked_channel.permissions_for(checked_channel.guild.me)
            ).missing_permissions
            == expected
        )


async def test_a_card_is_posted_without_a_button_whose_custom_id_is_too_long(discord_driver):
    await discord_driver.run_command("ann", "/soup start lamp")
    buttons = [Button(label=str(length), command="soup.host", argument="x" * length) for length in (89, 90)]
    thread = build_thread_id(discord_driver.guild.id, discord_driver.thread.id)
    assert await discord_driver.post_card(thread, Card(text="Choose", buttons=buttons)) == "Choose"
    (button,) = discord_driver.list_bot_messages()[-1].components[0].children
    assert (button.label, len(button.custom_id)) == ("89", 100)


async def test_a_long_title_fits_a_thread_name(discord_driver):
    transport = DiscordTransport(discord_driver.env.bot)
    await run_as_bot(
        discord_driver, transport.create_thread("discord:1", str(discord_driver.channel.id), "x" * 200, "1")
    )
    assert len(discord_driver.channel.threads[0].name) <= 100


async def test_autocomplete_offers_what_is_allowed_here(discord_driver):
    ann, channel = discord_driver.get_member("ann"), discord_driver.channel

    async def list_suggestions(option, prefix, **other_options):
        return [
            suggestion["value"]
            for suggestion in await ann.autocomplete(channel, "soup start", option, prefix, **other_options)
        ]

    assert len(await list_suggestions("puzzle", "")) == 25
    assert (await list_suggestions("puzzle", "the lam"))[0] == "lamp"
    assert "grim" not in await list_suggestions("puzzle", "grim")
    assert await list_suggestions("puzzle", "", tag="testing", language="zh") == ["deng"]
    assert await list_suggestions("tag", "testin") == ["testing"]


async def test_a_forum_post_holds_a_game(discord_driver):
    forum = discord_driver.guild.create_forum_channel("puzzles")
    await discord_driver.env.settle()
    await run_as_bot(
        discord_driver,
        DiscordTransport(discord_driver.env.bot).create_thread("discord:1", str(forum.id), "Ours", "1"),
    )
    (discord_driver.thread,) = forum.threads
    assert LAMP_PUZZLE["puzzle_statement"] in await discord_driver.run_command(
        "ann", "/soup start lamp", channel=discord_driver.thread
    )
    assert "❌ NO" in await discord_driver.send_text("ann", "Someone died?")


async def test_without_message_content_a_mention_a_reply_and_the_ask_button_work(isolated_environment):
    async with DiscordDriver(message_content=False) as driver:
        await driver.run_command("ann", "/soup start lamp")
        assert await driver.send_text("ann", "Someone died?") == ""
        assert "❌ NO Someone died?" in await driver.send_text(
            "ann", f"{driver.env.bot.user.mention} Someone died?"
        )
        assert "IRRELEVANT" in await driver.send_text(
            "ann", "Is Ida tall?", reply_to=driver.list_bot_messages()[-1]
        )
        assert "✅ YES" in await driver.click_button("ann", "Ask", {"text": "The lamp is a signal?"})


async def test_a_missing_permission_is_named_before_a_game_starts(discord_driver):
    denied = discord.PermissionOverwrite(create_public_threads=False, embed_links=False)
    restricted_channel = discord_driver.guild.create_text_channel(
        "closed", overwrites={discord_driver.env.bot.user: denied}
    )
    await discord_driver.env.settle()
    reply_text = await discord_driver.run_command("ann", "/soup start lamp", channel=restricted_channel)
    assert "Embed Links, Create Public Threads" in reply_text
    assert await list_open_games(discord_driver.app.store, "discord") == []


async def test_player_text_is_escaped(discord_driver):
    await discord_driver.run_command("@everyone", "/soup start lamp")
    await discord_driver.send_text("@everyone", "Is it **a** [ghost](https://example.com) <t:1> ||here||?")
    sent_messages = [
        http_request.json
        for http_request in discord_driver.env.http_requests
        if http_request.method == "POST" and "/messages" in http_request.path
    ]
    assert all(body["allowed_mentions"] == {"parse": []} for body in sent_messages)
    assert sent_messages[-1]["content"] == (
        "**❌ NO** Is it \\*\\*a\\*\\* [ghost]\\(https:\u200b//example.com) \\<t:1> "
        "\\|\\|here\\|\\|?\n-# #1 · @\u200beveryone"
    )


async def test_deleting_a_thread_ends_its_game_and_no_other(discord_driver):
    for puzzle_id in ("lamp", "short"):
        await discord_driver.run_command("ann", f"/soup start {puzzle_id}")
    await run_as_bot(discord_driver, discord_driver.env.bot.get_channel(discord_driver.thread.id).delete())
    assert len(await list_open_games(discord_driver.app.store, "discord")) == 1


@pytest.mark.parametrize(("status", "code"), [(400, 50083), (404, 10008)], ids=["archived", "board deleted"])
async def test_a_board_that_cannot_be_edited_is_posted_again(discord_driver, status, code):
    await discord_driver.run_command("ann", "/soup start lamp")
    discord_driver.env.inject_error("PATCH", "/channels/*/messages/*", status=status, code=code)
    await discord_driver.send_text("ann", "Someone died?")
    assert "Questions left: 49" in discord_driver.get_board_text()


async def test_replies_are_delivered_after_a_thread_is_unlocked(discord_driver):
    await discord_driver.run_command("ann", "/soup start lamp")
    discord_driver.env.inject_error("POST", "/channels/*/messages", status=403, code=160005)
    assert await discord_driver.send_text("ann", "Someone died?") == ""
    await run_as_bot(
        discord_driver,
        discord_driver.env.bot.get_channel(discord_driver.thread.id).edit(locked=False, name="Open"),
    )
    assert get_discord_text(discord_driver.list_bot_messages()[-1]).startswith("❌ NO")


async def test_a_whole_game_in_direct_messages(app, monkeypatch):
    def edit_by_id(message, params):
        sent_messages = dpytest.backend._cur_config.messages[message.channel.id]
        edits.append(params.payload["embeds"][0]["fields"][1]["value"])
        return next(posted_message for posted_message in sent_messages if posted_message["id"] == message.id)

    # dpytest can only edit a message that was fetched first.
    edits = []
    monkeypatch.setattr(dpytest.backend, "edit_message", edit_by_id)
    client = discord.Client(**build_client_options(message_content=True) | {"intents": discord.Intents.all()})
    await client._async_setup_hook()
    event_handler = DiscordEventHandler(app, client, sync_commands=False)
    dpytest.configure(client)
    await event_handler.setup_hook()
    member = dpytest.get_config().members[0]
    channel = await member.create_dm()

    async def send_direct_message(text):
        await dpytest.message(text, channel=channel, member=member)
        await app.host.wait_until_idle()
        return "\n".join(get_discord_text(dpytest.get_message()) for _ in range(dpytest.sent_queue.qsize()))

    assert "/soup start" in await send_direct_message("hello?")
    assert LAMP_PUZZLE["puzzle_statement"] in await send_direct_message("/soup start lamp")
    assert "❌ NO" in await send_direct_message("Someone died?")
    assert "Who is out?" in await send_direct_message("hint")
    assert LAMP_PUZZLE["answer"] in await send_direct_message(f"guess: {WINNING_GUESS}")
    assert edits == ["49"] * 3


text_strategy = st.builds(
    lambda piece, times: piece * times, st.text("a *_汤🐢\n", max_size=30), st.integers(0, 300)
)


@given(
    text_strategy,
    text_strategy,
    text_strategy,
    st.lists(st.tuples(text_strategy, text_strategy), max_size=30),
    st.integers(0, 60),
    st.booleans(),
)
def test_every_page_is_within_discords_limits_and_nothing_is_lost(
    title, text, footer, sections, button_count, compact
):
    card = Card(
        title=title,
        text=text,
        footer=footer,
        sections=[Section(name=name[:300], text=body[:1500]) for name, body in sections],
        buttons=[
            Button(label="b", command="soup.hint", argument=str(number)) for number in range(button_count)
        ],
        compact=compact,
    )
    pages = paginate_card(card, render.PAGE_LIMITS)
    for page in pages:
        assert len(render.render_content(page) or "") <= 2000
        assert len(page.buttons) <= 25
        for embed in render.render_embeds(page):
            assert len(embed) <= 6000
            assert len(embed.title) <= 256
            assert len(embed.description) <= 4096
            assert len(embed.fields) <= 25
            assert all(len(field.name) <= 256 and 0 < len(field.value) <= 1024 for field in embed.fields)
    for character in "a汤🐢":
        assert sum(page.to_plain_text().count(character) for page in pages) == card.to_plain_text().count(
            character
        )
    assert [button for page in pages for button in page.buttons] == list(card.buttons)


async def test_a_finished_game_is_exported_by_its_threads_mention_or_link(discord_driver):
    await discord_driver.run_command("ann", "/soup start lamp")
    await discord_driver.send_text("ann", "give up")
    thread = discord_driver.thread.id
    for name in (f"<#{thread}>", f"https://discord.com/channels/{discord_driver.guild.id}/{thread}/99"):
        reply = await discord_driver.run_command(
            "boss", f"/echoes-admin transcript {name}", channel=discord_driver.channel
        )
        assert "The transcript of" in reply
