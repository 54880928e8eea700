"""A bad network."""

import asyncio
from contextlib import suppress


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
