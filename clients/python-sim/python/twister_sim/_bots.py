"""The built-in bots."""

from typing import cast

import orjson
from twister_client import Decision, wire

from . import _engine
from ._convert import parsed_decision, seed_or_random

BOTS: tuple[str, ...] = tuple(_engine.BOTS)
"""Their names."""


def suggest(bot: str, asked: Decision, seed: int | None = None) -> wire.Command:
    """What a built-in bot would answer. It serves for the prompts that one's own bot leaves out."""
    check_name(bot)
    decision = parsed_decision(asked)
    decision.check()
    return cast(wire.Command, orjson.loads(decision.suggest(bot, seed_or_random(seed))))


def check_name(bot: object) -> None:
    if not isinstance(bot, str):
        raise TypeError(f"Expected a built-in bot's name, not {type(bot).__name__}.")
    if bot not in BOTS:
        raise ValueError(f"There is no bot {bot!r}. The built-in bots are {', '.join(BOTS)}.")
