"""What a server answers about the club, and whether a later one still does."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Self

from twister_client import wire

from .checks import expect
from .club import Club
from .players import Player, watching

FREE_TO_CHANGE = {"options", "auras", "modifiers", "strength", "connected", "present", "used_at"}
"""These follow today's rules, who is connected, or the time of day."""
CLOCKS = {"expires_in_ms", "remaining_ms"}
CLOCK_TOLERANCE_MS = 2000


@dataclass(frozen=True)
class Question:
    asker: Player
    route: str | None = None
    table: wire.TableId = ""
    """Without a route: the table to watch."""

    async def ask(self) -> Any:
        if self.route:
            return _without_running_tie_breaks(await self.asker.client.call("GET", self.route))
        async with watching(self.asker.client, self.table) as socket:
            return await socket.receive("update")


@dataclass(frozen=True)
class Survey:
    answers: list[tuple[Question, float, Any]]
    uptime: Callable[[], float]

    @classmethod
    async def take(cls, club: Club, uptime: Callable[[], float]) -> Self:
        return cls([(it, uptime(), await it.ask()) for it in await _questions(club)], uptime)

    async def check(self) -> None:
        found: list[str] = []
        for question, asked_at, was in self.answers:
            now = await question.ask()
            served_ms = 1000 * (self.uptime() - asked_at)
            found += _differences(question.route or question.table, was, now, served_ms)
        expect(not found, "\n".join([f"{len(found)} facts have changed, such as:", *found[:20]]))


async def _questions(club: Club) -> list[Question]:
    host = club.players[0]
    routes = ["tables", "tables?status=finished", "lobbies", "tournaments", "leaderboard"]
    of_lobby = ["", "/chat", "/files", "/files/skirmish.toml", "/invitation", "/members", "/tables"]
    routes += [club.lobby.route + rest for rest in of_lobby]
    of_tournament = ["", "/acts", "/rounds/1/tables", "/rounds/2/tables"]
    routes += [f"tournaments/{club.tournament.id}{rest}" for rest in of_tournament]
    routes.append(f"tournaments/{club.ended_tournament}")
    questions = [Question(host, route) for route in routes]

    for player in club.players:
        routes = ["me", "me/tables", "me/lobbies", "me/tournaments", "challenges"]
        routes += [f"accounts/{player.id}{rest}" for rest in ["", "/games", "/tokens"]]
        questions += [Question(player, route) for route in routes]

    for game in club.games:
        asker, route = game.players[0], f"tables/{game.table}"
        questions += [Question(asker, route), Question(asker, f"{route}/setup")]
        status = (await asker.client.table(game.table))["status"]
        if status == "finished":
            questions += [Question(asker, f"{route}/replay{view}") for view in ["", "?seat=0"]]
        # A tournament's game would begin if its players watched it.
        if status != "open":
            questions += [Question(player, table=game.table) for player in game.players]
    return questions


def _without_running_tie_breaks(answer: Any) -> Any:
    """A tournament is ranked by today's tie-breaks until it ends."""
    if "standings" in answer and answer["status"] == "playing":
        answer["standings"].sort(key=lambda line: line["entrant"])
        for line in answer["standings"]:
            del line["place"], line["opponents_points"]
    return answer


def _differences(path: str, was: Any, now: Any, served_ms: float) -> Iterator[str]:
    """An answer may gain fields, and its clocks may run while a server does."""
    if isinstance(was, dict) and isinstance(now, dict):
        for key in was.keys() - FREE_TO_CHANGE:
            if key not in now:
                yield f"{path}.{key} is gone"
            elif key in CLOCKS and was[key] and now[key]:
                if not -CLOCK_TOLERANCE_MS <= was[key] - now[key] <= served_ms + CLOCK_TOLERANCE_MS:
                    yield f"{path}.{key}: {was[key]} became {now[key]} in {served_ms:.0f} ms"
            else:
                yield from _differences(f"{path}.{key}", was[key], now[key], served_ms)
    elif isinstance(was, list) and isinstance(now, list) and len(was) == len(now):
        for index, pair in enumerate(zip(was, now, strict=True)):
            yield from _differences(f"{path}[{index}]", pair[0], pair[1], served_ms)
    elif was != now:
        yield f"{path}: {was!s:.200} became {now!s:.200}"
