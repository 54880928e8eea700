"""A game that is played one command at a time, and so can be left at any point."""

import random
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from math import inf
from typing import Self, Unpack

from twister_client import Client, wire

from .checks import expect
from .players import Player, Socket, choose, watching

CLOCK: wire.TimeControl = {"turn_seconds": 600, "answer_seconds": 600}
"""The longest clock of a live game, so that none runs out while the game is left."""
MOST_COMMANDS = 4999
"""With the deal, one page of a replay."""


@dataclass
class Game:
    table: wire.TableId
    players: list[Player]
    """In any order."""
    acknowledged: list[tuple[wire.Seat, wire.Command]] = field(default_factory=list)

    @classmethod
    async def open(
        cls, players: list[Player], route: str = "tables", **terms: Unpack[wire.NewTable]
    ) -> Self:
        host, *others = players
        table = await host.client.call("POST", route, {"clock": CLOCK, **terms})
        for player in others:
            await player.client.join(table["id"])
        return cls(table["id"], players)

    async def play(self, commands: float = inf, actions: float = inf) -> None:
        """Plays to the end, or so many more commands, or so many that are a turn's actions."""
        async with AsyncExitStack() as stack:
            sockets = [
                await stack.enter_async_context(watching(player.client, self.table))
                for player in self.players
            ]
            while True:
                updates = [await self._update(socket) for socket in sockets]
                if updates[0]["result"] or commands == 0 or actions == 0:
                    return
                asked = [each for each in zip(sockets, updates, strict=True) if each[1]["prompt"]]
                expect(asked, f"table {self.table} is not over, and asks nobody")
                expect(len(self.acknowledged) < MOST_COMMANDS, f"table {self.table} does not end")
                # Linked elevations end only if both are played.
                kind = await self._answer(*random.choice(asked))
                commands -= 1
                actions -= kind == "action"

    async def check_replay(self) -> None:
        played = await replayed_commands(self.players[0].client, self.table)
        expect(played == self.acknowledged, f"table {self.table} replays other commands")

    async def _update(self, socket: Socket) -> wire.Update:
        # The deal is the first step.
        seq = 1 + len(self.acknowledged)
        update: wire.Update = await socket.receive("update")
        while update["seq"] < seq:
            update = await socket.receive("update")
        expect(update["seq"] == seq, f"table {self.table} has a step that no player sent")
        return update

    async def _answer(self, socket: Socket, update: wire.Update) -> wire.PromptKind:
        seat, view, prompt = update["seat"], update["view"], update["prompt"]
        assert seat is not None
        assert view
        assert prompt
        command = choose(seat, view, prompt["options"])
        await socket.send("act", table=self.table, prompt=prompt["id"], command=command)
        await socket.receive("ack")
        self.acknowledged.append((seat, command))
        return prompt["kind"]


async def replayed_commands(
    client: Client, table: wire.TableId
) -> list[tuple[wire.Seat, wire.Command]]:
    steps = (await client.replay(table))["steps"]
    expect(not any(step["timed_out"] for step in steps), f"a clock ran out at table {table}")
    return [
        (step["seat"], step["command"])
        for step in steps
        if step["seat"] is not None and step["command"]
    ]
