"""Accounts, their sockets, and how they choose a command."""

import asyncio
import json
import random
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from twister_client import Client, wire

from .checks import PATIENCE_SECONDS, expect


@dataclass(frozen=True)
class Player:
    account: wire.Account
    client: Client

    @property
    def id(self) -> wire.AccountId:
        return self.account["id"]


@dataclass(frozen=True)
class Socket:
    connection: ClientConnection

    async def send(self, kind: str, **fields: object) -> None:
        await self.connection.send(json.dumps({"type": kind, **fields}))

    async def receive(self, kind: str) -> Any:
        """The next message of that type."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while (message := json.loads(await self.connection.recv()))["type"] != kind:
                expect(message["type"] != "error", f"the server refused: {message}")
        return message


@asynccontextmanager
async def watching(client: Client, table: wire.TableId) -> AsyncIterator[Socket]:
    """Its first update holds every event so far."""
    url = f"{client.url.replace('http', 'ws', 1)}/api/v1/ws"
    async with connect(url, proxy=None, max_size=None, max_queue=None) as connection:
        socket = Socket(connection)
        await socket.send("hello", token=client.token)
        await socket.send("watch", table=table, since=0)
        yield socket


def choose(seat: wire.Seat, view: wire.View, options: list[wire.Command]) -> wire.Command:
    """Reveals, attacks and runs north or south, so that a duel soon has a winner."""
    row = {token["id"]: token["at"][1] for board in view["elevations"] for token in board["tokens"]}
    forward = 1 if seat == 0 else -1

    def worth(option: wire.Command) -> int:
        if option["type"] == "move" and option["path"]:
            return forward * (option["path"][-1][1] - row[option["by"]])
        return {"reveal": 10, "attack": 2}.get(option["type"], 0)

    return max(options, key=lambda option: worth(option) + random.random())
