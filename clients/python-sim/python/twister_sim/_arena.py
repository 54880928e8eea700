"""Many games between bots, on all cores."""

import random
from collections.abc import Iterator
from contextlib import closing
from typing import Unpack

from tqdm.auto import tqdm
from twister_client import wire

from . import _workers
from ._bots import check_name
from ._convert import named_setup, seed_or_random
from ._match import Match, Player
from ._results import Results


def arena(
    *players: Player,
    games: int = 100,
    scenario: str = "duel",
    seed: int = 0,
    workers: int | None = None,
    progress: bool = True,
    **settings: Unpack[wire.Settings],
) -> Results:
    """Plays functions and built-in bots against each other.

    Each player has a side, and the last also has any that are left. They move on by one side with
    each game, and a deal is played until each has had every side. The same seed gives the same
    games, if the functions draw only on `random` and `numpy.random`.

    There are `workers` processes, by default one for each core, and each has its own copy of a
    function. With 1 the games are played in this process, where a debugger works. An exception or
    an illegal command raises `BotError`.
    """
    teams = named_setup(scenario, settings).teams()
    sides = max(teams) + 1
    _check_players(players, scenario, sides)
    _check_count("games", games)
    _check_count("workers", 1 if workers is None else workers)
    names, dice = _names(players), random.Random(seed_or_random(seed))

    def matches() -> Iterator[Match]:
        deal = 0
        for number in range(games):
            if number % sides == 0:
                deal = dice.getrandbits(64)
            seated = [min((team + number) % sides, len(players) - 1) for team in teams]
            yield Match(
                number=number,
                scenario=scenario,
                settings=settings,
                players=tuple(players[index] for index in seated),
                names=tuple(names[index] for index in seated),
                deal=deal,
                luck=dice.getrandbits(64),
            )

    with closing(_workers.play(list(matches()), workers)) as played:
        return Results(names, list(tqdm(played, total=games, unit="game", disable=not progress)))


def _check_players(players: tuple[Player, ...], scenario: str, sides: int) -> None:
    for player in players:
        if isinstance(player, str):
            check_name(player)
        elif not callable(player):
            raise TypeError(f"A player is a function or a built-in bot's name, not {player!r}.")
    if not 2 <= len(players) <= sides:
        allowed = "2" if sides == 2 else f"2 to {sides}"
        raise ValueError(f"This {scenario} takes {allowed} players, and not {len(players)}.")


def _check_count(name: str, count: int) -> None:
    if not isinstance(count, int) or count < 1:
        raise ValueError(f"{name} is a whole number from 1 up, and not {count!r}.")


def _names(players: tuple[Player, ...]) -> tuple[str, ...]:
    names = [
        player if isinstance(player, str) else getattr(player, "__name__", type(player).__name__)
        for player in players
    ]
    return tuple(
        f"{name.strip('<>')} {number}" if names.count(name) > 1 else name.strip("<>")
        for number, name in enumerate(names, 1)
    )
