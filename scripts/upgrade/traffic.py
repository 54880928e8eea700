"""Duels that the release's `Bot` keeps playing while nodes stop and start."""

import asyncio
from collections import defaultdict
from contextlib import AsyncExitStack
from itertools import combinations_with_replacement

from twister_client import Bot, Client, Decision, wire

from .checks import eventually, expect
from .cluster import Node
from .game import CLOCK, replayed_commands
from .players import choose

PAUSE_SECONDS = 0.5
"""A duel can end after some 300 commands, and has to outlast the upgrade on a busy machine."""


class Traffic:
    """Its guests and private tables appear in no list that the survey compares."""

    def __init__(self, stack: AsyncExitStack, tasks: asyncio.TaskGroup) -> None:
        self._stack = stack
        self._tasks = tasks
        self._duels: list[asyncio.Task[None]] = []
        self._sent: dict[wire.TableId, dict[wire.Seat, list[wire.Command]]] = {}
        self._reached_through: dict[wire.TableId, set[Node]] = {}
        self._ending = False

    async def start(self, nodes: list[Node]) -> None:
        """One duel for each two nodes, and one against a built-in bot on each node."""
        for seats in [*combinations_with_replacement(nodes, 2), *((node,) for node in nodes)]:
            clients = [await self._stack.enter_async_context(Client(node.url)) for node in seats]
            for client in clients:
                await client.guest("Visitor")
            table = await clients[0].create_table(
                private=True,
                clock=CLOCK,
                bots=["random"] * (2 - len(seats)),
                bot_pace_ms=0,
                settings={"stall_rounds": 100},
            )
            self._sent[table["id"]] = defaultdict(list)
            self._reached_through[table["id"]] = set(seats)
            for client in clients:
                self._duels.append(self._tasks.create_task(self._play(client, table["id"])))

    async def expect_play_through(self, *nodes: Node) -> None:
        """Waits for more commands at each table whose players use only these nodes."""
        tables = [table for table, used in self._reached_through.items() if used <= set(nodes)]
        goals = {table: self._count(table) + 5 for table in tables}
        expect(goals, "no duel is played through these nodes")

        async def reached() -> bool:
            return all(self._count(table) >= goal for table, goal in goals.items())

        await eventually("play to go on", reached)

    async def finish(self) -> int:
        """Gives the number of commands sent, each of which is in its replay once."""
        self._ending = True
        await asyncio.gather(*self._duels)
        return sum(map(self._count, self._sent))

    def _count(self, table: wire.TableId) -> int:
        return sum(map(len, self._sent[table].values()))

    async def _play(self, client: Client, table: wire.TableId) -> None:
        seat = await client.join(table)
        async with Bot(client, self._choose) as bot:
            outcome = await bot.play(table)
        expect(self._ending, f"table {table} ended before the upgrade did: {outcome['reason']}")
        played = [command for by, command in await replayed_commands(client, table) if by == seat]
        expect(played == self._sent[table][seat], f"table {table} lost or doubled a command")

    async def _choose(self, asked: Decision) -> wire.Command:
        options = asked.options
        if not self._ending:
            await asyncio.sleep(PAUSE_SECONDS)
            # Nobody may win yet.
            options = [option for option in options if option["type"] != "move"] or options
        command = choose(asked.seat, asked.view, options)
        self._sent[asked.table][asked.seat].append(command)
        return command
