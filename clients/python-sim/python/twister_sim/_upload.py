"""Repeating a game on a server, which then has its replay. A guest sits in each seat."""

import asyncio
import json
from collections.abc import Sequence
from contextlib import AsyncExitStack

from twister_client import Client, RefusedError, TwisterError, UnreachableError, wire
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from ._game import Game

_LONGEST_NAME = 40
_PATIENCE = 30
"""The seconds that the server has for each answer."""


async def upload(
    url: str,
    terms: wire.NewTable,
    names: Sequence[str],
    game: Game,
    steps: Sequence[tuple[wire.Seat, wire.Command]],
) -> str:
    async with AsyncExitStack() as stack:
        clients = [await stack.enter_async_context(Client(url)) for _ in names]
        for client, name in zip(clients, names, strict=True):
            await client.guest(name[:_LONGEST_NAME])
        table = await _seat(clients, terms, game)
        try:
            sockets = [await _greet(client, stack) for client in clients]
            for seat, command in steps:
                _, prompt, _ = game._game.prompt(seat)
                act: wire.ClientMessageAct
                act = {"type": "act", "table": table, "prompt": prompt, "command": command}
                await _request(sockets[seat], act, "ack")
                game.apply(command, seat)
        except (OSError, WebSocketException) as error:
            raise UnreachableError(f"{url} broke off: {error!r}") from error
        return f"{clients[0].url}/tables/{table}/replay"


async def _seat(clients: list[Client], terms: wire.NewTable, game: Game) -> wire.TableId:
    host, *others = clients
    casual = terms | {"private": True, "clock": {"turn_seconds": None}}
    table = (await host.create_table(**casual))["id"]
    if await host.setup(table) != game.setup:
        await host.call("DELETE", f"tables/{table}")
        raise TwisterError(
            f"{host.url} would deal another game: it has other rooms, or is of another release."
        )
    for seat, client in enumerate(others, 1):
        await client.join(table, seat)
    return table


async def _greet(client: Client, stack: AsyncExitStack) -> ClientConnection:
    address = f"ws{client.url.removeprefix('http')}/api/v1/ws"
    socket = await stack.enter_async_context(connect(address, proxy=None))
    await _request(socket, {"type": "hello", "token": client.token}, "welcome")
    return socket


async def _request(socket: ClientConnection, request: wire.ClientMessage, answer: str) -> None:
    async with asyncio.timeout(_PATIENCE):
        await socket.send(json.dumps(request))
        while True:
            message: wire.ServerMessage = json.loads(await socket.recv())
            if message["type"] == answer:
                return
            if message["type"] == "error":
                if not message["retryable"]:
                    raise RefusedError(message)
                await asyncio.sleep(0.5)
                await socket.send(json.dumps(request))
