"""Tournaments and challenges."""

import asyncio

import pytest
from diary import Diary
from harness import ARENA, eventually, found, start_with

from twister_client import Client, NoGameError, RefusedError


async def test_bots_play_a_tournament_to_its_end_through_a_crash(server, guest, bot):
    olga, diary = await guest("Olga"), Diary()
    tournament = await found(olga)
    bots = [await bot(await guest(name), diary) for name in "ABCD"]
    playing = asyncio.gather(*(entrant.play_tournament(tournament) for entrant in bots))
    await start_with(olga, tournament, checked_in=4)
    await eventually(lambda: diary.choices() > 10)
    assert not playing.done()
    await server.restart()

    for info in await playing:
        assert (info["status"], len(info["rounds"])) == ("finished", 2)
        assert [line["games"] for line in info["standings"]] == [2] * 4
    await diary.assert_each_choice_counts_once(olga, seats=8)
    assert (await bots[0].play_tournament(tournament))["standings"] == info["standings"]


async def test_a_refreshed_copy_equals_the_tournament_after_each_result(guest):
    olga = await guest("Olga")
    tournament = await found(olga)
    for name in "ABCDEFGH":
        entered = await olga.enter(tournament, name=name)
        await olga.check_in(tournament, entered["id"])
    copy = await olga.call("POST", f"tournaments/{tournament}/start")
    for table, ranks in [(3, [2, 1]), (1, [1, 1]), (4, [1, 2]), (2, [2, 1])]:
        ruling = {"table": table, "ranks": ranks}
        await olga.call("POST", f"tournaments/{tournament}/rounds/1/result", ruling)
        whole = await olga.tournament(tournament)
        while (copy := await olga.refresh_tournament(copy))["version"] != whole["version"]:
            whole = await olga.tournament(tournament)
        assert copy == whole


async def test_a_command_refused_during_a_pause_is_played_after_it(server, guest, bot):
    olga, diary = await guest("Olga"), Diary()
    tournament = await found(olga)
    await olga.enter(tournament, bot="greedy")

    async def is_paused(table):
        return (await olga.table(table))["paused"]

    async def choose(asked):
        if diary.choices() == 2:
            await olga.call("POST", f"tournaments/{tournament}/rounds/1/pause")
            # The pause may be queued behind the round's start.
            await eventually(lambda: is_paused(asked.table))
        return diary(asked)

    player = await bot(await guest("Ada"), choose)
    playing = asyncio.create_task(player.play_tournament(tournament))
    await start_with(olga, tournament, checked_in=2)
    await eventually(lambda: server.has_refused("paused"))
    await olga.call("POST", f"tournaments/{tournament}/rounds/1/resume")
    await playing
    await diary.assert_each_choice_counts_once(olga, seats=2)


async def test_a_serving_bot_answers_challenges_and_plays_on_after_its_faults(
    server, stack, guest, bot, caplog
):
    ada, bo, cy, diary = await guest("Ada"), await guest("Bo"), await guest("Cy"), Diary()
    await ada.register("Ada", "correct horse")
    token = (await ada.create_bot("Golem"))["token"]
    golem = await stack.enter_async_context(Client(server.url, token))
    early = await bo.send_challenge("Golem", **ARENA)

    def faulty(asked):
        asked.options.clear()
        return asked.options[0] if asked.kind == "line_up" else {"type": "pick_rooms", "pair": 1}

    def accepts(challenge):
        return {"Bo": True, "Cy": False}[challenge["from"]["name"]]

    serving = asyncio.create_task((await bot(golem, faulty)).serve(accepts))
    await (await bot(bo, diary)).play_challenge(early["id"])
    await diary.assert_each_choice_counts_once(bo, seats=1)
    assert "raised IndexError" in caplog.text
    assert "which was refused" in caplog.text

    for unwanted in (cy, ada):
        challenge = await unwanted.send_challenge("Golem", **ARENA)
        with pytest.raises(NoGameError, match="declined"):
            await (await bot(unwanted, diary)).play_challenge(challenge["id"])

    await golem.call("DELETE", "sessions/current")
    with pytest.raises(RefusedError, match="unauthorized"):
        await serving
