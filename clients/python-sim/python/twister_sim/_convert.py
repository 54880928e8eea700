"""Arguments on their way to the compiled part."""

import functools
import operator
import random
import reprlib

import orjson
from twister_client import Decision

from . import _engine

_SEED_BITS = 64


def to_json(value: object) -> bytes:
    try:
        return orjson.dumps(value, option=orjson.OPT_SERIALIZE_NUMPY)
    except TypeError as error:
        raise TypeError(f"{reprlib.repr(value)} is not plain data: {error}") from None


def command_json(command: object) -> bytes:
    if not isinstance(command, dict):
        found = reprlib.repr(command)
        raise TypeError(f"A command is a dict, such as one of the options, and not {found}.")
    return to_json(command)


def seed_or_random(seed: int | None) -> int:
    """Draws from `random`, so that seeding that module makes a whole program repeatable."""
    if seed is None:
        return random.getrandbits(_SEED_BITS)
    if not 0 <= operator.index(seed) < 2**_SEED_BITS:
        raise ValueError(f"A seed is from 0 to 2**{_SEED_BITS} - 1, and not {seed}.")
    return operator.index(seed)


def named_setup(scenario: str, settings: object) -> _engine.Setup:
    if not isinstance(scenario, str):
        raise TypeError(f"A scenario is an id such as 'duel', and not {reprlib.repr(scenario)}.")
    return _named_setup(scenario, to_json(settings))


_named_setup = functools.lru_cache(64)(_engine.Setup)
parsed_setup = functools.lru_cache(64)(_engine.Setup.parse)


def parsed_decision(asked: Decision) -> _engine.Decision:
    if not isinstance(asked, Decision):
        raise TypeError(f"Expected the Decision that a bot is given, not {type(asked).__name__}.")
    setup = parsed_setup(to_json(asked.setup))
    return _engine.Decision(setup, asked.seat, to_json(asked.view), to_json(list(asked.options)))
