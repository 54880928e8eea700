"""Waiting, and trying again."""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable, Iterator
from typing import ParamSpec, TypeVar

from ._errors import TwisterError

log = logging.getLogger(__package__)
P = ParamSpec("P")
T = TypeVar("T")


def pauses() -> Iterator[float]:
    """Seconds that grow, and differ from those of the other clients of a restarted server."""
    longest = 0.2
    while True:
        yield random.uniform(longest / 2, longest)
        longest = min(2 * longest, 2.0)


async def insist(call: Callable[P, Awaitable[T]], *args: P.args, **kwargs: P.kwargs) -> T:
    """Repeats a call, which must be harmless to repeat, until the server settles it."""
    waits = pauses()
    while True:
        try:
            return await call(*args, **kwargs)
        except TwisterError as error:
            if not error.retryable:
                raise
            log.debug("Trying again: %s", error)
        await asyncio.sleep(next(waits))
