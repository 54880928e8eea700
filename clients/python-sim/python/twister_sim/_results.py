"""What came of an arena's games."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from ._record import Record

_Z = 1.96
"""The normal deviate of a 95% interval."""


class WinRate(NamedTuple):
    """A share of the games, with its 95% confidence interval."""

    rate: float
    low: float
    high: float

    @classmethod
    def of(cls, wins: int, games: int) -> "WinRate":
        """Wilson's interval, which holds for few games and for rates near 0 or 1."""
        rate = wins / games
        middle, spread = wins + _Z**2 / 2, _Z * math.sqrt(wins * (1 - rate) + _Z**2 / 4)
        low, high = ((middle + offset) / (games + _Z**2) for offset in (-spread, spread))
        return cls(rate, max(low, 0.0), min(high, 1.0))


@dataclass(frozen=True, repr=False)
class Results:
    """Printing it gives a table. `wins` and `rates` are in the order of `players`."""

    players: tuple[str, ...]
    """Their names, made distinct."""
    games: list[Record]

    @property
    def wins(self) -> list[int]:
        return [sum(_winner(game) == name for game in self.games) for name in self.players]

    @property
    def rates(self) -> list[WinRate]:
        return [WinRate.of(wins, len(self.games)) for wins in self.wins]

    @property
    def draws(self) -> int:
        return sum(_winner(game) is None for game in self.games)

    @property
    def stalled(self) -> int:
        """The games that ended for lack of progress. Each is also a win or a draw."""
        return sum(game.outcome["reason"] == "no_progress" for game in self.games)

    @property
    def lost(self) -> list[Record]:
        """The games that another player won against the first."""
        return [game for game in self.games if _winner(game) not in (None, self.players[0])]

    def __repr__(self) -> str:
        width = max(map(len, self.players))
        rows = [
            f"{name:<{width}} {wins:>5} wins {rate:>7.1%}   95% interval {low:.1%} to {high:.1%}"
            for name, wins, (rate, low, high) in zip(
                self.players, self.wins, self.rates, strict=True
            )
        ]
        total = f"games {len(self.games)}, draws {self.draws}, stalled {self.stalled}"
        return "\n".join([*rows, total])


def _winner(game: Record) -> str | None:
    return next((game.players[seat] for seat in game.outcome["winners"]), None)
