"""Failing, and waiting for a bounded time."""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic

PATIENCE_SECONDS = 60


class CheckError(Exception):
    """Something is not as the docs promise."""


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise CheckError(otherwise)


async def eventually(what: str, holds: Callable[[], Awaitable[bool]]) -> None:
    deadline = monotonic() + PATIENCE_SECONDS
    while not await holds():
        expect(monotonic() < deadline, f"waited in vain for {what}")
        await asyncio.sleep(0.2)
