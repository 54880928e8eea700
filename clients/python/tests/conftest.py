from contextlib import AsyncExitStack

import pytest
from harness import Server

from twister_client import Bot, Client


@pytest.fixture
async def server(tmp_path):
    server = Server(tmp_path)
    await server.start()
    yield server
    await server.kill()


@pytest.fixture
async def stack(server):
    async with AsyncExitStack() as stack:
        yield stack


@pytest.fixture
def guest(server, stack):
    """Makes a client that is signed in as a new guest."""

    async def guest(name, url=None):
        client = await stack.enter_async_context(Client(url or server.url, timeout=60))
        await client.guest(name)
        return client

    return guest


@pytest.fixture
def bot(stack):
    """Makes a bot that lasts until the end of the test."""
    return lambda client, choose: stack.enter_async_context(Bot(client, choose))
