"""Running other programs, none of which outlives the check."""

import asyncio
import socket
from asyncio.subprocess import DEVNULL, PIPE, STDOUT, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import IO

from .checks import CheckError, expect

LONGEST_RUN_SECONDS = 300


def free_address() -> str:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return f"127.0.0.1:{listener.getsockname()[1]}"


@asynccontextmanager
async def running(
    *command: str | Path, errors: IO[str] | int = STDOUT, folder: Path | None = None
) -> AsyncIterator[Process]:
    """Kills the program at the end of the block."""
    process = await asyncio.create_subprocess_exec(
        *command, stdin=DEVNULL, stdout=PIPE, stderr=errors, cwd=folder
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


async def output(
    *command: str | Path,
    status: int = 0,
    folder: Path | None = None,
    seconds: int = LONGEST_RUN_SECONDS,
) -> str:
    """All that a program prints. It must end with `status`."""
    shown = " ".join(map(str, command))
    async with running(*command, folder=folder) as process:
        try:
            printed, _ = await asyncio.wait_for(process.communicate(), seconds)
        except TimeoutError:
            raise CheckError(f"`{shown}` still runs after {seconds} seconds") from None
    text = printed.decode()
    expect(process.returncode == status, f"`{shown}` ended with {process.returncode}:\n{text}")
    return text
