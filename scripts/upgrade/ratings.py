"""Whether each rated game has counted once, starting from the rating that the last one left."""

from twister_client import wire

from .checks import expect
from .club import Club
from .players import Player


async def rated_tables(club: Club) -> set[wire.TableId]:
    tables = [await game.players[0].client.table(game.table) for game in club.games]
    return {table["id"] for table in tables if table["rated"]}


async def check_ratings(club: Club, rated_before: set[wire.TableId]) -> None:
    rated = await rated_tables(club)
    expect(rated_before, "the release rated no game")
    expect(rated_before <= rated, f"these are no longer rated: {rated_before - rated}")
    for player in club.players:
        await _check(player, rated & {game.table for game in club.games if player in game.players})


async def _check(player: Player, tables: set[wire.TableId]) -> None:
    name, route = player.account["name"], f"accounts/{player.id}"
    past = await player.client.call("GET", f"{route}/games", query={"limit": 200})
    counted = [game for game in reversed(past["games"]) if game["change"]]
    listed = sorted(game["table"] for game in counted)
    expect(listed == sorted(tables), f"{name} was rated for {listed}, and played {tables}")

    expected: dict[str, tuple[int, int]] = {}
    for change in (game["change"] for game in counted):
        rating, games = expected.get(change["ladder"], (1500, 0))
        expect(change["before"] == rating, f"{name} had {rating} before {change}")
        expected[change["ladder"]] = change["after"], games + 1
    ratings = (await player.client.call("GET", route))["ratings"]
    shown = {each["ladder"]: (each["rating"], each["games"]) for each in ratings}
    expect(shown == expected, f"{name} has {shown}, and earned {expected}")
