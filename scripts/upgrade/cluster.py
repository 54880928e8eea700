"""One server or several nodes, which keep their addresses from one version to the next."""

import asyncio
from asyncio.subprocess import Process
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic
from typing import IO

from .checks import PATIENCE_SECONDS, CheckError, expect
from .databases import Database
from .processes import free_address, output, running


@dataclass(frozen=True)
class Node:
    address: str = field(default_factory=free_address)
    metrics: str = field(default_factory=free_address)

    @property
    def url(self) -> str:
        return f"http://{self.address}"


class Cluster:
    def __init__(
        self, stack: AsyncExitStack, database: Database, nats: str | None, log: IO[str]
    ) -> None:
        self.database = database
        self.nodes = [Node(), Node()] if nats else [Node()]
        self._stack = stack
        self._nats = ["--nats", nats] if nats else []
        self._log = log
        self._running: dict[Node, Process] = {}
        self._downtime = 0.0

    def uptime(self) -> float:
        """A time in seconds that stands still in `stay_down`, as the games' clocks must."""
        return monotonic() - self._downtime

    async def start(self, twister: Path, *nodes: Node) -> None:
        """Starts these nodes at the same moment."""
        await asyncio.gather(*(self._start(twister, node) for node in nodes))

    async def stop(self, *nodes: Node) -> None:
        processes = [self._running.pop(node) for node in nodes]
        for process in processes:
            process.terminate()
        for process in processes:
            status = await asyncio.wait_for(process.wait(), PATIENCE_SECONDS)
            expect(status == 0, f"a node answered SIGTERM with status {status}")

    async def stay_down(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        self._downtime += seconds

    async def expect_refusal(self, twister: Path, node: Node, cause: str) -> None:
        schema = await self.database.schema()
        said = await output(twister, *self._arguments(node), status=1, seconds=PATIENCE_SECONDS)
        expect(cause in said, f"{twister} refused to start, but not for {cause!r}:\n{said}")
        expect(await self.database.schema() == schema, f"{twister} migrated before it refused")

    async def _start(self, twister: Path, node: Node) -> None:
        starting = running(twister, *self._arguments(node), errors=self._log)
        process = self._running[node] = await self._stack.enter_async_context(starting)
        assert process.stdout
        line = await asyncio.wait_for(process.stdout.readline(), PATIENCE_SECONDS)
        expect(node.url in line.decode(), f"{twister} did not start")

    def _arguments(self, node: Node) -> list[str]:
        addresses = ["--listen", node.address, "--metrics", node.metrics]
        return ["serve", "--log", "warn", *addresses, "--database", self.database.url, *self._nats]


async def start_nats(stack: AsyncExitStack) -> str:
    """Gives its URL."""
    host, port = free_address().split(":")
    nats = await stack.enter_async_context(running("nats-server", "--addr", host, "--port", port))
    assert nats.stdout
    async with asyncio.timeout(PATIENCE_SECONDS):
        async for line in nats.stdout:
            if b"Server is ready" in line:
                return f"nats://{host}:{port}"
    raise CheckError("nats-server did not start")
