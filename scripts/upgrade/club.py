"""What people have begun on the old server, and finish on the new one."""

import asyncio
import random
from contextlib import AsyncExitStack
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import Self, get_args

from twister_client import Client, wire

from .checks import expect
from .cluster import Node
from .game import CLOCK, Game
from .lobby import Lobby
from .players import Player
from .tournament import Tournament, hold_among_bots

NAMES = ["Anouk", "Bram", "Chloé", "Dmitri", "Emeka", "Farah", "Gus", "Hana"]
PASSWORD = "correct horse"
SHORT: wire.Settings = {"stall_rounds": 4}


@dataclass
class Club:
    players: list[Player]
    casual_games: list[Game]
    lobby: Lobby
    tournament: Tournament
    ended_tournament: wire.TournamentId
    challenge: wire.ChallengeId

    @classmethod
    async def begin(cls, stack: AsyncExitStack, nodes: list[Node], content: Path) -> Self:
        players = []
        for name, node in zip(NAMES, cycle(nodes)):
            client = await stack.enter_async_context(Client(node.url))
            players.append(Player(await client.register(name, PASSWORD), client))
        first, second = players[:2]
        await first.client.call("POST", "lobbies", {"name": "Hall"})
        terms = {"scenario": "beginner", "clock": CLOCK}
        challenge = {"to": second.id, "terms": terms, "expires_in_seconds": 3600}
        return cls(
            players,
            await _begin_games(players),
            await Lobby.begin(first, second, content),
            await Tournament.begin(players),
            await hold_among_bots(first.client),
            (await first.client.call("POST", "challenges", challenge))["id"],
        )

    @property
    def games(self) -> list[Game]:
        return [*self.casual_games, self.lobby.running, self.lobby.waiting, *self.tournament.games]

    async def finish(self) -> None:
        for player in self.players:
            async with Client(player.client.url) as client:
                account = await client.sign_in(player.account["name"], PASSWORD)
                expect(account["id"] == player.id, f"{account} is not who registered that name")
        table = (await self.players[1].client.accept_challenge(self.challenge))["table"]
        assert table
        self.casual_games += [
            Game(table, self.players[:2]),
            await self.lobby.admit(self.players[2]),
        ]
        await asyncio.gather(*(game.play() for game in self.games))
        await self.tournament.finish()
        for game in self.games:
            await game.check_replay()


async def _begin_games(players: list[Player]) -> list[Game]:
    """Each scenario in mid-play, and duels that are over, in setup, slow and without a clock."""
    catalog = await players[0].client.catalog()
    games = []
    for scenario in catalog["scenarios"]:
        seated = random.sample(players, scenario["seats"][0])
        games.append(await Game.open(seated, scenario=scenario["id"], settings=SHORT))
    every_box: wire.Settings = {"boxes": list(get_args(wire.GameBox)), "teams": "random"}
    for terms in list[wire.NewTable](
        [
            {"settings": SHORT | every_box},
            {"settings": SHORT, "clock": {"turn_seconds": 86_400}},
            {"settings": SHORT, "clock": {"turn_seconds": None}},
        ]
    ):
        games.append(await Game.open(random.sample(players, 2), **terms))
    await asyncio.gather(*(game.play(actions=random.randint(5, 15)) for game in games))

    over, in_setup = [await Game.open(players[-2:], scenario="beginner") for _ in range(2)]
    await over.play()
    await in_setup.play(commands=3)
    return [*games, over, in_setup]
