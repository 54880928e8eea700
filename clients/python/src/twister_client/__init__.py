"""Bots for a Twister server. A bot is one function from a `Decision` to a command."""

from . import wire
from ._bot import Bot
from ._client import Client
from ._command_line import run
from ._errors import BotError, NoGameError, RefusedError, TwisterError, UnreachableError
from ._game import Choose, Decision

__all__ = [
    "Bot",
    "BotError",
    "Choose",
    "Client",
    "Decision",
    "NoGameError",
    "RefusedError",
    "TwisterError",
    "UnreachableError",
    "run",
    "wire",
]
