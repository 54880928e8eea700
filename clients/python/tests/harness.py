"""A real server, a bad network, and a bot that keeps a diary."""

import asyncio
import os
import random
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).parents[3]
ARENA = {"scenario": "arena", "clock": {"turn_seconds": None}}
ENVIRONMENT = {key: value for key, value in os.environ.items() if not key.startswith("TWISTER_")}


class Server:
    """A `twister serve` process on SQLite, with the scenarios of tests/content."""

    def __init__(self, folder):
        self.folder = folder
        self.port = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    async def start(self, limits=""):
        (self.folder / "twister.toml").write_text(f"[limits]\n{limits}")
        self.process = await asyncio.create_subprocess_exec(
            os.environ.get("TWISTER_BIN", ROOT / "target/debug/twister"),
            *("serve", "--config", "twister.toml", "--listen", f"127.0.0.1:{self.port}"),
            *("--content", ROOT / "tests/content", "--log", "warn"),
            cwd=self.folder,
            env=ENVIRONMENT,
            stdout=asyncio.subprocess.PIPE,
        )
        self.port = int((await self.process.stdout.readline()).rsplit(b":")[-1])

    async def kill(self):
        self.process.kill()
        await self.process.wait()

    async def restart(self, limits=""):
        await self.kill()
        await self.start(limits)


class Relay:
    """Stands between a client and the server, and spoils sockets but not HTTP calls.

    With `writes`, it cuts each socket after that many of the client's. The last is by turns lost,
    and delivered with its answer lost.
    """

    def __init__(self, server, writes=None):
        self.server, self.writes = server, writes
        self.sockets = self.cuts = self.frozen = 0

    async def __aenter__(self):
        self.listener = await asyncio.start_server(self.carry, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self.listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self.listener.close()

    def freeze(self):
        """Those sockets that are open now stay open, and carry nothing more to the client."""
        self.frozen = self.sockets

    async def carry(self, from_client, to_client):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self.server.port)
        number, writes = None, 0

        async def answer():
            with suppress(OSError):
                while data := await from_server.read(1 << 16):
                    if number is None or number > self.frozen:
                        to_client.write(data)

        answering = asyncio.create_task(answer())
        with suppress(OSError, asyncio.CancelledError):
            while data := await from_client.read(1 << 16):
                if data.startswith(b"GET /api/v1/ws"):
                    number = self.sockets = self.sockets + 1
                if number and writes == self.writes:
                    self.cuts += 1
                    answering.cancel()
                    await asyncio.wait([answering])
                    if self.cuts % 2:
                        to_server.write(data)
                        await from_server.read(1)
                    break
                writes += 1
                to_server.write(data)
        answering.cancel()
        to_client.close()
        to_server.close()


class Diary:
    """A bot that heads for the far side of the arena, and notes each choice."""

    def __init__(self):
        self.entries = defaultdict(list)

    def __call__(self, asked):
        dice = asked.memory.setdefault("dice", random.Random(asked.seat))
        forward = 1 if asked.seat == 0 else -1

        def worth(option):
            if option["type"] == "move" and option["path"]:
                return 10 + forward * option["path"][-1][1] + dice.random()
            return (20 if option["type"] == "reveal" else 0) + dice.random()

        command = max(asked.options, key=worth)
        self.entries[asked.table, asked.seat].append(command)
        return command

    def choices(self):
        return sum(map(len, list(self.entries.values())))

    async def assert_each_choice_counts_once(self, client, seats):
        assert len(self.entries) == seats
        for (table, seat), chosen in self.entries.items():
            steps = (await client.replay(table))["steps"]
            played = [
                step["command"] for step in steps if step.get("command") and step["seat"] == seat
            ]
            assert played == chosen


async def eventually(holds):
    """Waits for a plain or async condition."""
    while not (await answer if asyncio.iscoroutine(answer := holds()) else answer):  # noqa: ASYNC110
        await asyncio.sleep(0.05)


async def against_greedy(client):
    return (await client.create_table(**ARENA, bots=["greedy"], bot_pace_ms=0, seed=1))["id"]


async def found(organiser):
    terms = {"name": "Cup", "rounds": 2, "check_in": True, "bot_pace_ms": 0, **ARENA}
    return (await organiser.call("POST", "tournaments", terms))["id"]


async def start_with(organiser, tournament, checked_in):
    async def all_there():
        entrants = (await organiser.tournament(tournament))["entrants"]
        return [entrant["status"] for entrant in entrants] == ["active"] * checked_in

    await eventually(all_there)
    await organiser.call("POST", f"tournaments/{tournament}/start")
