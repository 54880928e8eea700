"""What a bot asks of the map."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias, cast

import orjson
from twister_client import wire

from . import _engine

Square: TypeAlias = tuple[int, int]
"""`(x, y)`, with x running east and y south. An argument may also be a view's `[x, y]`."""

Barrier: TypeAlias = Literal[
    "wall", "portcullis", "arrow-slit", "secret-passage", "downhill", "uphill", "web"
]
"""An edge as it meets someone who comes to it."""


class Tile(NamedTuple):
    """A face-up square. Between two rooms, each square has only its own half of the border."""

    terrain: wire.Terrain
    walkable: bool
    """Whether anyone may walk and stop on it."""
    north: Barrier | None
    east: Barrier | None
    south: Barrier | None
    west: Barrier | None


class Character(NamedTuple):
    """A face-up character that is not being carried, with its printed speed and strength."""

    id: wire.TokenId
    piece: wire.Character
    owner: wire.Seat | None
    at: Square
    wounded: bool
    speed: int
    strength: int
    loads: list[wire.Piece]


class Board:
    """One elevation at one moment. The rules give the answers, and only about what is face up.

    A `token` is the id of one of `characters()`.
    """

    __slots__ = ("_board",)

    def __init__(self, board: _engine.Board) -> None:
        self._board = board

    def squares(self) -> list[Square]:
        """The face-up squares, row by row."""
        return self._board.squares()

    def tile(self, at: Sequence[int]) -> Tile | None:
        """What a square is; `None` off the board and in a face-down room."""
        if (found := self._board.tile(at)) is None:
            return None
        terrain, walkable, barriers = found
        return Tile(terrain, walkable, *barriers)

    def characters(self) -> list[Character]:
        """Those of every seat."""
        return list(map(Character._make, self._board.characters()))

    def adjacent(self, at: Sequence[int]) -> list[Square]:
        """The squares that touch this one, with nothing between."""
        return self._board.adjacent(at)

    def distances(
        self, token: wire.TokenId, start: Sequence[int] | None = None
    ) -> dict[Square, int]:
        """The steps to each square on which a character could stop, from where it is or `start`.

        They count what it can do in moves, such as flying and using its Rope. They count no jump,
        reveal, rotation or opened portcullis, and take all other characters to be out of the way.
        """
        return dict(self._board.distances(token, start))

    def sight(self, token: wire.TokenId) -> list[Square]:
        """The squares that a character sees."""
        return self._board.sight(token)

    def exits(self, token: wire.TokenId) -> dict[Square, int]:
        """The squares by which a character may escape, each with the points for it."""
        return dict(self._board.exits(token))

    def fight(
        self, attacker: wire.TokenId, target: wire.TokenId, at: Sequence[int] | None = None
    ) -> wire.CombatView | None:
        """Each side's fighters and sum in a melee, with the attacker where it is or `at` a square.

        It is `None` if that attack could not be made, even in the attacker's own turn.
        """
        combat = self._board.fight(attacker, target, at)
        return None if combat is None else cast(wire.CombatView, orjson.loads(combat))
