"""A real server, and the tables and tournaments that the tests open on it."""

import asyncio
import os
import re
from pathlib import Path

import httpx

ROOT = Path(__file__).resolve().parents[3]
ARENA = {"scenario": "arena", "clock": {"turn_seconds": None}}
BINARY = os.environ.get("TWISTER_BIN", ROOT / "target/debug/twister")
ENVIRONMENT = {key: value for key, value in os.environ.items() if not key.startswith("TWISTER_")}


class Server:
    """A `twister serve` process on SQLite, by default with the files of tests/content."""

    def __init__(self, folder, content=ROOT / "tests/content"):
        self.folder = folder
        self.content = content
        self.port = 0
        self.database = "twister.db"

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return (self.folder / "log").read_text(encoding="utf-8")

    async def has_refused(self, code):
        """Whether a socket has been given this error."""
        async with httpx.AsyncClient(trust_env=False) as http:
            metrics = await http.get(re.search(r"metrics are at (\S+)", self.log)[1])
        return f'twister_refusals_total{{code="{code}",via="socket"}}' in metrics.text

    async def start(self, limits=""):
        (self.folder / "twister.toml").write_text(f"metrics = '127.0.0.1:0'\n[limits]\n{limits}")
        with (self.folder / "log").open("w") as log:
            self.process = await asyncio.create_subprocess_exec(
                BINARY,
                *("serve", "--config", "twister.toml", "--listen", f"127.0.0.1:{self.port}"),
                *("--content", self.content, "--log", "info"),
                *("--database", f"sqlite:{self.database}"),
                cwd=self.folder,
                env=ENVIRONMENT,
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
            )
        self.port = int((await self.process.stdout.readline()).rsplit(b":")[-1])

    async def kill(self):
        self.process.kill()
        await self.process.wait()
        print(self.log)
        # The server survives a panic in one of its tasks, so only its log tells of one.
        assert "panicked" not in self.log

    async def back_up(self, name):
        process = await asyncio.create_subprocess_exec(
            BINARY, "backup", name, cwd=self.folder, env=ENVIRONMENT
        )
        assert await process.wait() == 0

    async def restart(self, limits=""):
        await self.kill()
        await self.start(limits)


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
