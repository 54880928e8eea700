"""A game as a value that can be copied and stepped."""

from collections.abc import Sequence
from typing import Any, Self, Unpack, cast

import orjson
from twister_client import Decision, wire

from . import _engine, _picture, _text
from ._board import Board
from ._bots import check_name
from ._convert import command_json, named_setup, parsed_decision, parsed_setup, seed_or_random
from ._options import Options


class Game:
    """A whole game, with its secrets. The same terms, seed and commands give the same game.

    Views, commands and events are the protocol's dictionaries. Where a `seat` is left out, it is
    the one that is next to decide. A `seed` that is left out is drawn from the `random` module.
    """

    __slots__ = ("_game",)

    def __init__(
        self, scenario: str = "duel", *, seed: int | None = None, **settings: Unpack[wire.Settings]
    ) -> None:
        """Deals the game that a server's table with these terms would get."""
        self._game = _engine.Game(named_setup(scenario, settings), seed_or_random(seed))

    @classmethod
    def sample(cls, asked: Decision, seed: int | None = None) -> Self:
        """A game that agrees with all that a seat knows, with a guess for the rest.

        That seat is next to decide. Raises `NotDealtError` while teams are being picked.
        """
        return cls._around(parsed_decision(asked).sample(seed_or_random(seed)))

    @classmethod
    def from_case(cls, text: str, seed: int | None = None) -> Self:
        """The position that the text of a case file describes."""
        return cls._around(_engine.Game.from_case(text, seed_or_random(seed)))

    @property
    def seat(self) -> wire.Seat | None:
        """Who is next to decide; `None` after the end. Seats that are asked at once take turns."""
        return self._game.seat()

    @property
    def waiting(self) -> list[wire.Seat]:
        """Every seat that is being asked."""
        return self._game.waiting()

    @property
    def kind(self) -> wire.PromptKind | None:
        """What the next seat is asked; `None` after the end."""
        return None if self.seat is None else self._game.prompt(None)[2]

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._game.seat() is None

    @property
    def outcome(self) -> wire.Outcome | None:
        """The result, once there is one."""
        outcome = self._game.outcome()
        return None if outcome is None else cast(wire.Outcome, orjson.loads(outcome))

    @property
    def scores(self) -> list[int]:
        """Each seat's points, with those of its team."""
        return self._game.scores()

    @property
    def setup(self) -> wire.Setup:
        """The scenario, the settings and the room drawings."""
        return cast(wire.Setup, orjson.loads(self._game.setup.json()))

    def view(self, seat: wire.Seat | None = None) -> wire.View:
        """What a seat sees. Without one, it is what a spectator sees."""
        return cast(wire.View, orjson.loads(self._game.view(seat)))

    def options(self, seat: wire.Seat | None = None) -> Sequence[wire.Command]:
        """Commands that would be accepted; none if the seat is not being asked.

        Each becomes a dictionary only when it is read. `list()` gives a list to sort or change.
        """
        return Options(self._game.options(seat))

    def decision(self, seat: wire.Seat | None = None) -> Decision:
        """What a bot in that seat would be given online, with an empty `memory`."""
        return self._decision(seat, "simulated", self.setup, {})

    def board(self, seat: wire.Seat | None = None) -> Board:
        """The map that a seat plays on, as it is now."""
        return Board(self._game.board(seat))

    def apply(self, command: wire.Command, seat: wire.Seat | None = None) -> list[wire.Event]:
        """Plays a command. An illegal one raises `RefusedError`, and changes nothing."""
        events: list[wire.Event] = orjson.loads(self._game.apply(command_json(command), seat))
        return events

    def clone(self) -> Self:
        """An independent copy, with the same secrets and the same future draws."""
        return self._around(self._game.copy())

    def after(self, command: wire.Command, seat: wire.Seat | None = None) -> Self:
        """A clone in which a command has been played."""
        game = self._game.copy()
        game.apply(command_json(command), seat)
        return self._around(game)

    def preview(self, command: wire.Command, seat: wire.Seat | None = None) -> wire.Preview:
        """A command's cost, events and combat, as far as the seat can foresee them."""
        return cast(wire.Preview, orjson.loads(self._game.preview(command_json(command), seat)))

    def odds(self, seat: wire.Seat | None = None) -> list[wire.CardOdds]:
        """How each of the seat's cards would fare in the combat under way."""
        return cast(list[wire.CardOdds], orjson.loads(self._game.odds(seat)))

    def suggest(
        self, bot: str, seat: wire.Seat | None = None, *, seed: int | None = None
    ) -> wire.Command:
        """What a built-in bot would play, seeing only what the seat sees."""
        check_name(bot)
        asked = self._game.decision(self._game.prompt(seat)[0])
        return cast(wire.Command, orjson.loads(asked.suggest(bot, seed_or_random(seed))))

    def playout(self, seed: int | None = None) -> int:
        """Plays random options to the end, all in Rust, and tells how many it played."""
        return self._game.playout(seed_or_random(seed))

    def svg(self) -> str:
        """A picture of what a spectator sees. A notebook shows it by itself."""
        return _picture.draw(self.view(), self._boards())

    def __str__(self) -> str:
        """A drawing in text of what a spectator sees."""
        return _text.draw(self.view(), self._boards())

    def __repr__(self) -> str:
        state = "over" if self.over else f"{self.kind} of seat {self.seat}"
        return f"<Game {self.setup['scenario']['id']}, {'-'.join(map(str, self.scores))}, {state}>"

    def _repr_svg_(self) -> str:
        return self.svg()

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, _: object) -> Self:
        return self.clone()

    def __getstate__(self) -> tuple[bytes, bytes, int]:
        return self._game.setup.json(), *self._game.save()

    def __setstate__(self, state: tuple[bytes, bytes, int]) -> None:
        setup, saved, first_in_line = state
        self._game = _engine.Game.load(parsed_setup(setup), saved, first_in_line)

    @classmethod
    def _around(cls, compiled: _engine.Game) -> Self:
        game = cls.__new__(cls)
        game._game = compiled
        return game

    def _decision(
        self, seat: wire.Seat | None, table: str, setup: wire.Setup, memory: dict[str, Any]
    ) -> Decision:
        seat, _, kind = self._game.prompt(seat)
        return Decision(
            view=self.view(seat),
            options=list(self.options(seat)),
            kind=kind,
            seconds_left=None,
            seat=seat,
            table=table,
            setup=setup,
            memory=memory,
        )

    def _boards(self) -> list[Board]:
        seats = {seat["elevation"]: number for number, seat in enumerate(self.view()["seats"])}
        return [self.board(seats[elevation]) for elevation in sorted(seats)]
