"""Async code called from plain code."""

import asyncio
import functools
import os
import threading
from collections.abc import Awaitable
from typing import TypeVar

T = TypeVar("T")


def wait_for(answer: Awaitable[T]) -> T:
    """Uses a loop on another thread, since in a notebook this thread's is already running."""

    async def awaited() -> T:
        return await answer

    future = asyncio.run_coroutine_threadsafe(awaited(), _loop(os.getpid()))
    try:
        return future.result()
    finally:
        future.cancel()


@functools.cache
def _loop(_process: int) -> asyncio.AbstractEventLoop:
    """One for each process, since a fork inherits no thread."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="twister-sim", daemon=True).start()
    return loop
