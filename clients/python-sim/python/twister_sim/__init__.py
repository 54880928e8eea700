"""Dungeon Twister without a server: look ahead, compare bots, and train them."""

from ._arena import arena
from ._board import Barrier, Board, Character, Square, Tile
from ._bots import BOTS, suggest
from ._env import TwisterEnv, env
from ._errors import NotDealtError
from ._game import Game
from ._match import Player
from ._observation import FEATURES, PLANES, STATUS, Observation, observe
from ._record import Record
from ._results import Results, WinRate

__all__ = [
    "BOTS",
    "FEATURES",
    "PLANES",
    "STATUS",
    "Barrier",
    "Board",
    "Character",
    "Game",
    "NotDealtError",
    "Observation",
    "Player",
    "Record",
    "Results",
    "Square",
    "Tile",
    "TwisterEnv",
    "WinRate",
    "arena",
    "env",
    "observe",
    "suggest",
]
