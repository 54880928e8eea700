"""A game that has been played."""

import os
import webbrowser
from dataclasses import dataclass, field
from functools import cached_property
from typing import cast

import orjson
from twister_client import wire

from ._blocking import wait_for
from ._game import Game
from ._upload import upload


@dataclass(frozen=True, kw_only=True)
class Record:
    """All that it takes to play a game again."""

    scenario: str
    settings: wire.Settings
    seed: int
    players: tuple[str, ...]
    """The name in each seat."""
    outcome: wire.Outcome
    _steps: bytes = field(repr=False)
    """As JSON, which takes a tenth of the memory, since an arena keeps every game."""

    @cached_property
    def steps(self) -> list[tuple[wire.Seat, wire.Command]]:
        """Each command, with the seat that played it."""
        return cast(list[tuple[wire.Seat, wire.Command]], [*map(tuple, orjson.loads(self._steps))])

    def game(self, steps: int | None = None) -> Game:
        """The game after that many steps, by default all. A negative number counts from the end."""
        game = Game(self.scenario, seed=self.seed, **self.settings)
        for seat, command in self.steps[:steps]:
            game.apply(command, seat)
        return game

    def upload(self, url: str | None = None) -> str:
        """Plays the game again at a private table of a server, and gives its replay's address.

        The server is by default `$TWISTER_URL`, or else `http://127.0.0.1:8080`.
        """
        url = url or os.environ.get("TWISTER_URL", "http://127.0.0.1:8080")
        terms: wire.NewTable = {"scenario": self.scenario, "settings": self.settings}
        terms["seed"] = self.seed
        return wait_for(upload(url, terms, self.players, self.game(0), self.steps))

    def open(self, url: str | None = None) -> str:
        """Uploads the game, opens its replay in the browser, and gives the address."""
        address = self.upload(url)
        webbrowser.open(address)
        return address
