"""A Swiss that is upgraded in the middle of its second round, and one that is over by then."""

import asyncio
from dataclasses import dataclass, field
from typing import Self

from twister_client import Client, wire

from .checks import eventually, expect
from .game import CLOCK, Game
from .players import Player

ROUNDS = 3
ENTRANTS = 7
"""Three tables and a bye."""


@dataclass
class Tournament:
    id: wire.TournamentId
    entrants: list[Player]
    """In the order of entry. The first also organises."""
    rounds: dict[int, list[Game]] = field(default_factory=dict)

    @classmethod
    async def begin(cls, players: list[Player]) -> Self:
        """Leaves one game of the second round finished, one running and one waiting to begin."""
        organiser = players[0].client
        terms = {"name": "Open", "rounds": ROUNDS, "scenario": "beginner", "clock": CLOCK}
        founded = await organiser.call("POST", "tournaments", terms | {"show_up_seconds": 3600})
        tournament = cls(founded["id"], players[:ENTRANTS])
        for player in tournament.entrants:
            await player.client.enter(tournament.id)
        await organiser.call("POST", f"tournaments/{tournament.id}/start")
        await tournament._play_round(1)
        finished, running, _ = await tournament._games(2)
        await finished.play()
        await running.play(actions=15)

        async def is_counted() -> bool:
            return bool((await tournament._info())["rounds"][1]["tables"][0]["result"])

        await eventually("the first result of the second round", is_counted)
        return tournament

    @property
    def games(self) -> list[Game]:
        return [game for games in self.rounds.values() for game in games]

    async def finish(self) -> None:
        for number in range(2, ROUNDS + 1):
            await self._play_round(number)
        await _wait_for_end(self.entrants[0].client, self.id)
        info = await self._info()
        pairings = [pairing for each in info["rounds"] for pairing in each["tables"]]
        met = {frozenset(pairing["entrants"]) for pairing in pairings}
        expect(len(met) == len(self.games), "two entrants met twice")
        expect(len(info["standings"]) == ENTRANTS, "an entrant is missing from the standings")
        for line in info["standings"]:
            expect(line["games"] + line["byes"] == ROUNDS, f"a round is missing: {line}")
            expect(line["byes"] <= 1, f"a second bye: {line}")
            wins = line["byes"] + await self._wins(self.entrants[line["entrant"] - 1])
            expect(line["points"] == 2 * wins, f"other points than those of {wins} wins: {line}")

    async def _wins(self, player: Player) -> float:
        """A draw counts as half."""
        wins = 0.0
        for game in self.games:
            table = await player.client.table(game.table)
            accounts = [seated and seated["account"] for seated in table["players"]]
            if player.id in accounts and table["result"]:
                ranks = table["result"]["ranks"]
                wins += (ranks[accounts.index(player.id)] == 1) / ranks.count(1)
        return wins

    async def _info(self) -> wire.TournamentInfo:
        return await self.entrants[0].client.tournament(self.id)

    async def _play_round(self, number: int) -> None:
        await asyncio.gather(*(game.play() for game in await self._games(number)))

    async def _games(self, number: int) -> list[Game]:
        async def has_started() -> bool:
            rounds = (await self._info())["rounds"]
            return len(rounds) >= number and all(it["id"] for it in rounds[number - 1]["tables"])

        if number not in self.rounds:
            await eventually(f"round {number} to start", has_started)
            self.rounds[number] = [
                Game(pairing["id"], [self.entrants[entrant - 1] for entrant in pairing["entrants"]])
                for pairing in (await self._info())["rounds"][number - 1]["tables"]
                if pairing["id"]
            ]
        return self.rounds[number]


async def hold_among_bots(organiser: Client) -> wire.TournamentId:
    """It has byes, which count differently from one release to the next."""
    terms = {"name": "Cup", "rounds": 2, "scenario": "beginner"}
    tournament: wire.TournamentId = (await organiser.call("POST", "tournaments", terms))["id"]
    for _ in range(3):
        await organiser.enter(tournament, bot="greedy")
    await organiser.call("POST", f"tournaments/{tournament}/start")
    await _wait_for_end(organiser, tournament)
    return tournament


async def _wait_for_end(client: Client, tournament: wire.TournamentId) -> None:
    async def is_over() -> bool:
        return (await client.tournament(tournament))["status"] == "finished"

    await eventually("the tournament to finish", is_over)
