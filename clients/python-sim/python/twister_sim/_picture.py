"""A game drawn in SVG, from plain shapes. A square is ten units wide, and has a tooltip."""

from collections.abc import Iterator

from twister_client import wire

from ._board import Barrier, Board, Square, Tile
from ._captions import ROOM_SIZE, describe, extent, heading, initials, stacks

_PIXELS_A_UNIT = 3
_INK, _PAPER = "#2b2620", "#fbf8f1"
_SEATS = {0: "#7fb2f0", 1: "#f2cf4a", 2: "#ee8577", 3: "#7cc88a", None: "#c9c9c9"}
_GROUNDS = {"floor": "#eee6d4", "snowy-ground": "#f4f8fb", "water": "#a9d3ec", "lava": "#f0955a"}
_EDGES: dict[Barrier, str] = {
    "wall": f'stroke="{_INK}"',
    "portcullis": 'stroke="#a2571b" stroke-dasharray="1 1"',
    "arrow-slit": f'stroke="{_INK}" stroke-dasharray="4 2"',
    "secret-passage": 'stroke="#8a5cb8"',
    "downhill": 'stroke="#4aa8c9"',
    "uphill": 'stroke="#4aa8c9"',
    "web": 'stroke="#8d8d8d" stroke-dasharray=".4 .6"',
}


def draw(view: wire.View, boards: list[Board]) -> str:
    """Two elevations lie side by side."""
    groups, width, height = [], 0, 0
    for elevation, board in zip(view["elevations"], boards, strict=True):
        columns, rows = extent(elevation, board)
        left, top = 10 * columns.start, 10 * rows.start
        shapes = [
            _label(left, top - 12, heading(view, elevation), 4.5, "start"),
            *(_label(10 * x + 5, top - 4, x, 3.5) for x in columns),
            *(_label(left - 5, 10 * y + 5, y, 3.5) for y in rows),
            *_board(elevation, board),
        ]
        place = f"translate({width + 10 - left} {18 - top})"
        groups.append(f'<g transform="{place}">{"".join(shapes)}</g>')
        width, height = width + 10 * max(len(columns), 7) + 14, max(height, 10 * len(rows) + 22)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
        f' width="{width * _PIXELS_A_UNIT}" height="{height * _PIXELS_A_UNIT}"'
        f' font-family="sans-serif" fill="{_INK}">'
        f'<rect width="100%" height="100%" fill="{_PAPER}"/>{"".join(groups)}</svg>'
    )


def _board(elevation: wire.ElevationView, board: Board) -> Iterator[str]:
    tiles = {at: tile for at in board.squares() if (tile := board.tile(at))}
    lines = {at: line["seat"] for line in elevation["lines"] for at in _squares(line)}
    yield from (_ground(at, tile, lines.get(at)) for at, tile in tiles.items())
    yield from (_face_down(room, elevation) for room in elevation["rooms"] if not room["face"])
    for at, tile in tiles.items():
        yield from _edges(at, tile)
    for token in elevation["face_down"]:
        if dot := token.get("at"):
            yield _disc(10 * dot[0] + 5, 10 * dot[1] + 5, token["owner"], "?")
    characters = {one.at: one for one in board.characters()}
    for (x, y), tokens in stacks(elevation).items():
        shapes = [f"<title>{', '.join(map(describe, tokens))}</title>"]
        if one := characters.get((x, y)):
            shapes.append(_disc(10 * x + 5, 10 * y + 5, one.owner, initials(one.piece)))
            if one.wounded:
                shapes.append(f'<path d="M{10 * x + 2} {10 * y + 8}l6-6" stroke="#c01818"/>')
        loads = (token for token in tokens if one is None or token["id"] != one.id)
        shapes += (_load(10 * x + 5 - 5 * n, 10 * y + 6, load) for n, load in enumerate(loads))
        yield f"<g>{''.join(shapes)}</g>"


def _squares(line: wire.Line) -> Iterator[Square]:
    (x, y), runs_east = line["at"], line["runs"] == "east"
    return ((x + n, y) if runs_east else (x, y + n) for n in range(line["length"]))


def _ground(at: Square, tile: Tile, line: wire.Seat | None) -> str:
    x, y = 10 * at[0], 10 * at[1]
    fill, sign = _GROUNDS.get(tile.terrain), ""
    if line is not None:
        fill = f"{_SEATS[line]}70"
    elif tile.terrain == "pit-trap":
        fill, sign = _GROUNDS["floor"], f'<rect x="{x + 2}" y="{y + 2}" width="6" height="6"/>'
    elif tile.terrain == "rotation-gear":
        ring = f'<circle cx="{x + 5}" cy="{y + 5}" fill="none" stroke="#8b7a55"'
        fill = _GROUNDS["floor"]
        sign = f'{ring} r="2"/>{ring} r="2.9" stroke-width="1.2" stroke-dasharray="1.14"/>'
    elif fill is None:
        fill = "#dde3c4" if tile.walkable else "#b3a999"
        sign = _label(x + 5, y + 5, initials(tile.terrain).upper(), 3)
    return (
        f'<g><title>{at[0]},{at[1]}: {tile.terrain}</title><rect x="{x}" y="{y}" width="10"'
        f' height="10" fill="{fill}" stroke="#d3c9b2" stroke-width=".3"/>{sign}</g>'
    )


def _face_down(room: wire.RoomView, elevation: wire.ElevationView) -> str:
    x, y, side = 10 * room["at"][0], 10 * room["at"][1], 10 * ROOM_SIZE
    owners = [token["owner"] for token in elevation["face_down"] if token.get("room") == room["id"]]
    first = x + (side - 9 * (len(owners) - 1)) / 2
    return (
        f'<rect x="{x}" y="{y}" width="{side}" height="{side}" fill="#a39c92" stroke="{_PAPER}"/>'
        + _label(x + side / 2, y + 14, f"room {room['id']}", 4.5)
        + "".join(_disc(first + 9 * n, y + 28, owner, "?") for n, owner in enumerate(owners))
    )


def _edges(at: Square, tile: Tile) -> Iterator[str]:
    """Each lies just inside its square, so both halves of a border show."""
    x, y = 10 * at[0], 10 * at[1]
    for barrier, path in (
        (tile.north, f"M{x} {y + 0.4}h10"),
        (tile.east, f"M{x + 9.6} {y}v10"),
        (tile.south, f"M{x} {y + 9.6}h10"),
        (tile.west, f"M{x + 0.4} {y}v10"),
    ):
        if barrier:
            yield f'<path d="{path}" stroke-width=".9" {_EDGES[barrier]}/>'


def _disc(x: float, y: float, owner: wire.Seat | None, text: str) -> str:
    paint = f'fill="{_SEATS[owner]}" stroke="{_INK}" stroke-width=".3"'
    return f'<circle cx="{x}" cy="{y}" r="3.9" {paint}/>{_label(x, y, text, 3.8)}'


def _load(x: float, y: float, token: wire.TokenView) -> str:
    paint = f'fill="{_SEATS[token["owner"]]}" stroke="{_INK}" stroke-width=".3"'
    box = f'<rect x="{x}" y="{y}" width="4.8" height="3.8" {paint}/>'
    return box + _label(x + 2.4, y + 1.9, initials(token["piece"]), 2.8)


def _label(x: float, y: float, text: object, size: float, anchor: str = "middle") -> str:
    place = f'x="{x:g}" y="{y + 0.35 * size:g}" text-anchor="{anchor}"'
    return f'<text {place} font-size="{size}">{text}</text>'
