"""What the text and the picture have in common."""

from collections import defaultdict
from collections.abc import Iterator

from twister_client import wire

from ._board import Board, Square

ROOM_SIZE = 5


def face_down_squares(elevation: wire.ElevationView) -> Iterator[Square]:
    for room in elevation["rooms"]:
        if room["face"] is None:
            x, y = room["at"]
            yield from ((x + i, y + j) for j in range(ROOM_SIZE) for i in range(ROOM_SIZE))


def extent(elevation: wire.ElevationView, board: Board) -> tuple[range, range]:
    """The columns and the rows."""
    xs, ys = zip(*board.squares(), *face_down_squares(elevation), strict=True)
    return range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)


def stacks(elevation: wire.ElevationView) -> dict[Square, list[wire.TokenView]]:
    """The face-up tokens of each square."""
    found = defaultdict(list)
    for token in elevation["tokens"]:
        x, y = token["at"]
        found[x, y].append(token)
    return dict(found)


def initials(name: str) -> str:
    """Two letters: `Tr` for `troll`, and `Ww` for `wall-walker`."""
    first, *others = name.split("-")
    return (first[0] + others[-1][0] if others else first[:2]).capitalize()


def heading(view: wire.View, elevation: wire.ElevationView) -> str:
    scores = "-".join(str(seat.get("team_score") or seat["score"]) for seat in view["seats"])
    if all(seat["deciding"] is None for seat in view["seats"]):
        return f"Over, {scores}"
    if (turn := elevation["turn"]) is None:
        return "Setup"
    return f"Turn {turn['number']}, seat {turn['seat']}, {turn['ap']} AP, {scores}"


def describe(token: wire.TokenView) -> str:
    owner = "neutral" if token["owner"] is None else f"seat {token['owner']}"
    return f"{token['piece']} #{token['id']} ({owner}{', wounded' * token.get('wounded', False)})"
