"""A game drawn in text, with the signs of a room file for its edges."""

from collections.abc import Iterator

from twister_client import wire

from ._board import Barrier, Board, Square
from ._captions import describe, extent, face_down_squares, heading, initials, stacks

_TERRAIN = {"floor": ".", "rotation-gear": "@", "pit-trap": "O", "starting-line": "="}
_EDGES: dict[Barrier | None, tuple[str, str]] = {
    None: ("   ", " "),
    "wall": ("---", "|"),
    "portcullis": ("###", "#"),
    "arrow-slit": ("-:-", ":"),
    "secret-passage": ("-?-", "?"),
    "downhill": ("///", "/"),
    "uphill": ("///", "/"),
    "web": ("xxx", "x"),
}
"""The sign across, and the sign upright."""


def draw(view: wire.View, boards: list[Board]) -> str:
    return "\n\n".join(
        "\n".join([heading(view, elevation), *_grid(elevation, board), *_legend(elevation, board)])
        for elevation, board in zip(view["elevations"], boards, strict=True)
    )


def _grid(elevation: wire.ElevationView, board: Board) -> Iterator[str]:
    (columns, rows), signs = extent(elevation, board), _signs(elevation, board)

    def north_of(x: int, y: int) -> str:
        here, there = board.tile((x, y)), board.tile((x, y - 1))
        return _EDGES[(here.north if here else None) or (there.south if there else None)][0]

    def west_of(x: int, y: int) -> str:
        here, there = board.tile((x, y)), board.tile((x - 1, y))
        return _EDGES[(here.west if here else None) or (there.east if there else None)][1]

    def corner(x: int, y: int) -> str:
        edges = north_of(x, y), north_of(x - 1, y), west_of(x, y), west_of(x, y - 1)
        return "+" if "".join(edges).strip() else " "

    yield "    " + "".join(f" {x:^3}" for x in columns).rstrip()
    xs = [*columns, columns.stop]
    for y in [*rows, rows.stop]:
        yield ("    " + "".join(corner(x, y) + north_of(x, y) for x in xs)).rstrip()
        if y in rows:
            squares = "".join(f"{west_of(x, y)}{signs.get((x, y), ''):^3}" for x in xs)
            yield f"{y:>3} {squares}".rstrip()


def _signs(elevation: wire.ElevationView, board: Board) -> dict[Square, str]:
    signs = dict.fromkeys(face_down_squares(elevation), "?")
    signs |= {at: _sign(tile.terrain) for at in board.squares() if (tile := board.tile(at))}
    signs |= dict.fromkeys(stacks(elevation), "*")
    for token in elevation["face_down"]:
        if at := token.get("at"):
            signs[at[0], at[1]] = f"??{token['owner']}"
    for one in board.characters():
        name = initials(one.piece).lower() if one.wounded else initials(one.piece)
        signs[one.at] = f"{name}{'n' if one.owner is None else one.owner}"
    return signs


def _sign(terrain: str) -> str:
    return _TERRAIN.get(terrain) or initials(terrain).upper()


def _legend(elevation: wire.ElevationView, board: Board) -> Iterator[str]:
    terrains = {tile.terrain for at in board.squares() if (tile := board.tile(at))}
    yield ", ".join(f"{_sign(terrain)} {terrain}" for terrain in sorted(terrains))
    for (x, y), tokens in sorted(stacks(elevation).items(), key=lambda it: it[0][::-1]):
        yield f"{x},{y}: {', '.join(map(describe, tokens))}"
    for marker in elevation["markers"]:
        x, y = marker["at"]
        yield f"{x},{y}: {marker['kind']} {marker['side'] or ''}".rstrip()
