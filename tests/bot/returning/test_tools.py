import pytest
from pydantic import ValidationError

from bot.returning.tools import tools_for
from engine.agents.tools import MAX_NOTES
from engine.turns.events import Refusal

THREAD = "terminal:local:t1"
ANN = "terminal:ann"


async def get_tools_by_name(app, role):
    return {tool.name: tool for tool in await tools_for(app, role, THREAD)}


async def test_only_the_judges_tools_return_secrets(app, send_message):
    await send_message("/soup start lamp")
    await send_message("Did someone die?")
    judge_tools = await get_tools_by_name(app, "judge")
    secret = await judge_tools["rag_query_full"].ainvoke({"query": "fisherman"})
    assert "fisherman" in secret[0]["text"]
    await judge_tools["append_event"].ainvoke({"text": str(secret)})
    assert "fisherman" in str(await judge_tools["get_recent_events"].ainvoke({}))
    assert "update_player_profile" not in judge_tools
    await send_message("give up")

    probe_arguments = {
        "query": "fisherman answer hint",
        "limit": 50,
        "text": "a",
        "role": "judge",
        "player_id": ANN,
    }
    for role, count in (("player", 5), ("host", 7)):
        tools = await get_tools_by_name(app, role)
        outputs = str([await tool.ainvoke(probe_arguments | {"style": "Bold."}) for tool in tools.values()])
        assert len(tools) == count and "attic window" in outputs
        assert not [word for word in ("fisherman", "beacon", "boat", "signal") if word in outputs]


async def test_events_come_in_order_with_the_roles_own_notes(app, send_message):
    await send_message("/soup start lamp")
    tools = await get_tools_by_name(app, "player")
    await send_message("Did someone die?")
    await tools["append_event"].ainvoke({"text": "Nobody died."})
    await send_message("hint")

    question_event, note, hint = await tools["get_recent_events"].ainvoke({"limit": 3})
    assert (question_event["verdict"], note["note"], hint["hint"]) == ("no", "Nobody died.", "Who is out?")
    summary = await tools["summarize_session"].ainvoke({})
    assert (summary["verdicts"], summary["hints"], summary["ending"]) == ({"no": 1}, 1, None)


async def test_notes_are_bounded(app, send_message, memory):
    await send_message("/soup start lamp")
    append = (await get_tools_by_name(app, "player"))["append_event"]
    for number in range(MAX_NOTES + 1):
        await append.ainvoke({"text": str(number)})
    with pytest.raises(ValidationError):
        await append.ainvoke({"text": "x" * 1001})
    (item,) = await memory.store.asearch(("session",))
    assert len(item.value["notes"]) == MAX_NOTES


async def test_the_host_can_access_only_the_profiles_of_the_current_players(app, send_message, play_game):
    await play_game()
    await send_message("/soup start short", user="bob")
    tools = await get_tools_by_name(app, "host")
    update = {"player_id": ANN, "style": "Guesses early."}
    assert "No player" in await tools["get_player_profile"].ainvoke({"player_id": ANN})
    assert "Nothing changed" in await tools["update_player_profile"].ainvoke(update)

    await send_message("Did someone die?")
    assert await tools["update_player_profile"].ainvoke(update) == "Updated."
    profile = await tools["get_player_profile"].ainvoke({"player_id": ANN, "about": "attic"})
    assert (profile["games"], profile["past"][0]["title"]) == (1, "The Lamp")
    assert "Guesses early." in (await send_message("/soup profile")).text


async def test_a_puzzle_that_waits_in_a_lobby_has_no_tools(app, send_message):
    await send_message("/soup series")
    with pytest.raises(Refusal):
        await tools_for(app, "player", THREAD)
