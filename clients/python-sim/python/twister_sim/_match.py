"""One game of an arena."""

import inspect
import random
import reprlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from twister_client import BotError, Choose, Decision, RefusedError, wire

from ._blocking import wait_for
from ._convert import to_json
from ._game import Game
from ._record import Record

Player: TypeAlias = str | Choose
"""The name of a built-in bot, or a function that could play online."""


@dataclass(frozen=True, kw_only=True)
class Match:
    """`players` and `names` have an entry for each seat."""

    number: int
    scenario: str
    settings: wire.Settings
    players: tuple[Player, ...]
    names: tuple[str, ...]
    deal: int
    luck: int
    """Seeds the players. It is apart from the deal, which they must not be able to work out."""

    def play(self) -> Record:
        game = Game(self.scenario, seed=self.deal, **self.settings)
        setup, dice = game.setup, random.Random(self.luck)
        steps: list[bytes] = []
        memories: list[dict[str, Any]] = [{} for _ in self.players]
        with _seeded(dice.getrandbits(32)):
            while (seat := game.seat) is not None:
                player = self.players[seat]
                if isinstance(player, str):
                    command = game.suggest(player, seed=dice.getrandbits(64))
                else:
                    asked = game._decision(seat, f"game-{self.number}", setup, memories[seat])
                    command = self._ask(player, asked, len(steps))
                try:
                    game.apply(command)
                except (RefusedError, TypeError, ValueError) as error:
                    what = f"returned {reprlib.repr(command)}. {error}"
                    raise self._fault(seat, len(steps), what) from None
                # Encoded at once, since a bot may use the same dictionary again.
                steps.append(to_json((seat, command)))
        assert game.outcome
        return Record(
            scenario=self.scenario,
            settings=self.settings,
            seed=self.deal,
            players=self.names,
            outcome=game.outcome,
            _steps=b"[%b]" % b",".join(steps),
        )

    def _ask(self, choose: Choose, asked: Decision, step: int) -> wire.Command:
        try:
            answer = choose(asked)
            return wait_for(answer) if inspect.isawaitable(answer) else answer
        except Exception as error:
            raise self._fault(asked.seat, step, f"raised {error!r}") from error

    def _fault(self, seat: wire.Seat, step: int, what: str) -> BotError:
        where = f"In game {self.number} at step {step}, {self.names[seat]} in seat {seat}"
        return BotError(f"{where} {what}")


@contextmanager
def _seeded(seed: int) -> Iterator[None]:
    """Makes a bot that uses the global generators repeatable, and leaves them as they were."""
    plain, numeric = random.getstate(), np.random.get_state()
    random.seed(seed)
    np.random.seed(seed)
    try:
        yield
    finally:
        random.setstate(plain)
        np.random.set_state(numeric)
