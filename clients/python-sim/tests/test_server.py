"""Against a real server."""

import asyncio
import random
import socket
import webbrowser

import pytest
from harness import ROOT
from twister_client import Bot, Client, TwisterError, UnreachableError

from twister_sim import Game, arena, observe, suggest


def played(**terms):
    return arena("random", "random", games=1, workers=1, progress=False, **terms).games[0]


async def test_a_live_decision_is_sampled_and_is_what_the_simulator_gives(server):
    kinds = set()

    def choose(asked):
        guess = Game.sample(asked)
        again = guess.decision()
        for field in ("view", "options", "kind", "seat", "setup"):
            assert getattr(again, field) == getattr(asked, field)
        assert len(observe(asked)["options"]) == len(asked.options)
        guess.apply(random.choice(asked.options))
        kinds.add(asked.kind)
        return suggest("greedy", asked)

    async with Client(server.url, timeout=60) as client:
        await client.guest("Ada")
        table = await client.create_table(
            scenario="beginner", bots=["random"], bot_pace_ms=0, clock={"turn_seconds": None}
        )
        async with Bot(client, choose) as bot:
            await bot.play(table["id"])
    assert kinds >= {"line_up", "hide", "action_card", "action", "put"}


async def test_a_game_opens_in_the_replay_as_it_was_played(server, terms, monkeypatch):
    opened, record = [], played(**terms, stall_rounds=2)
    monkeypatch.setattr(webbrowser, "open", opened.append)
    address = await asyncio.to_thread(record.open, server.url)
    assert opened == [address]
    table = address.removeprefix(f"{server.url}/tables/").removesuffix("/replay")
    async with Client(server.url) as client:
        info, replay = await client.table(table), await client.replay(table)
    assert info["result"] == record.outcome
    assert tuple(player["name"] for player in info["players"]) == record.players
    assert [(step["seat"], step["command"]) for step in replay["steps"][1:]] == record.steps


async def test_a_server_with_other_rooms_is_told_apart(server):
    server.content = ROOT / "tests/content"
    await server.restart()
    with pytest.raises(TwisterError, match="other rooms"):
        await asyncio.to_thread(played(stall_rounds=1).upload, server.url)


def test_a_server_that_is_not_running_is_named():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(UnreachableError, match=url):
            played(stall_rounds=1).upload(url)
