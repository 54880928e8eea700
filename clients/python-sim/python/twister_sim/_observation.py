"""A seat's view and options as arrays."""

import warnings
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray
from twister_client import Decision

from . import _engine
from ._convert import parsed_decision, parsed_setup, to_json

PLANES: tuple[str, ...] = tuple(_engine.PLANES)
"""The names along the last axis of `observation`."""
STATUS: tuple[str, ...] = tuple(_engine.STATUS)
"""The names of the entries of `status`."""
FEATURES: tuple[str, ...] = tuple(_engine.FEATURES)
"""The names of the columns of `options`."""


class Observation(TypedDict):
    """Seats are numbered from 1, the observer, clockwise. Kinds of thing are numbered from 1, in
    the catalog's order. 0 is none."""

    observation: NDArray[np.int8]
    """The seat's own board: rows, columns and `PLANES`."""
    status: NDArray[np.int8]
    """The turn, the scores and the hands."""
    options: NDArray[np.int8]
    """A row of `FEATURES` for each action."""
    action_mask: NDArray[np.int8]
    """1 for each action that is an option."""


def observe(asked: Decision, max_options: int | None = None) -> Observation:
    """What the environment would show, so that a trained policy can play in an arena or online.

    Action `n` is `asked.options[n]`. Without `max_options` there is a row for each, and no more.
    """
    decision = parsed_decision(asked)
    rows = len(decision) if max_options is None else checked_size(max_options)
    return arrays(decision, parsed_setup(to_json(asked.setup)).shape(), rows)


def checked_size(max_options: int) -> int:
    if not isinstance(max_options, int | np.integer) or not 0 < max_options <= 2**16:
        raise ValueError(f"max_options is from 1 to {2**16}, and not {max_options!r}.")
    return int(max_options)


def arrays(decision: _engine.Decision, shape: tuple[int, int], rows: int) -> Observation:
    if len(decision) > rows:
        warnings.warn(f"Options beyond max_options={rows} are left out.", stacklevel=3)
    planes, status, options = decision.observe(rows)
    mask = np.zeros(rows, np.int8)
    mask[: len(decision)] = 1
    return {
        "observation": np.ndarray((*shape, len(PLANES)), np.int8, planes),
        "status": np.ndarray(len(STATUS), np.int8, status),
        "options": np.ndarray((rows, len(FEATURES)), np.int8, options),
        "action_mask": mask,
    }
