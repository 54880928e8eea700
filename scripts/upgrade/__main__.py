"""The steps of an upgrade, on SQLite or, given its URL, on Postgres with two nodes."""

import asyncio
import logging
import re
import sys
from argparse import ArgumentParser, Namespace
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from .checks import expect
from .club import Club
from .cluster import Cluster, Node, start_nats
from .databases import Postgres, Sqlite
from .programs import run_bots, run_curl_examples
from .ratings import check_ratings, rated_tables
from .survey import Survey
from .traffic import Traffic

LONGEST_CHECK_SECONDS = 1200
OUTAGE_SECONDS = 6
"""Long enough for the survey to notice a clock that ran meanwhile."""


async def check(args: Namespace, folder: Path, log: IO[str]) -> None:
    async with (
        asyncio.timeout(LONGEST_CHECK_SECONDS),
        AsyncExitStack() as stack,
        asyncio.TaskGroup() as tasks,
    ):
        if args.postgres:
            cluster = Cluster(stack, Postgres(folder, args.postgres), await start_nats(stack), log)
        else:
            cluster = Cluster(stack, Sqlite(folder, args.new), None, log)
        await upgrade(args, cluster, stack, Traffic(stack, tasks))


async def upgrade(
    args: Namespace, cluster: Cluster, stack: AsyncExitStack, traffic: Traffic
) -> None:
    old, new, database, nodes = args.old, args.new, cluster.database, cluster.nodes

    def report(done: str) -> None:
        print(f"{database.name}: {done}.", flush=True)

    await cluster.start(old, *nodes)
    club = await Club.begin(stack, nodes, args.release / "config/content")
    await traffic.start(nodes)
    report(f"the release has {len(club.games)} tables, lobbies, ratings and a tournament")

    await refuse_side_by_side(old, new, cluster, traffic)
    report("the new version refuses to start beside the release, which plays on")

    survey, rated = await Survey.take(club, cluster.uptime), await rated_tables(club)
    await database.back_up()
    await cluster.stop(*nodes)
    await cluster.stay_down(OUTAGE_SECONDS)
    await cluster.start(new, *nodes)
    await survey.check()
    await traffic.expect_play_through(*nodes)
    report(f"after the upgrade, {len(survey.answers)} answers are as they were")

    await cluster.expect_refusal(old, Node(), "a later release has migrated it")
    for node in nodes:
        await cluster.stop(node)
        if others := set(nodes) - {node}:
            await traffic.expect_play_through(*others)
        await cluster.start(new, node)
        await traffic.expect_play_through(*nodes)
    report("the release refuses the migrated database, and each node restarts in its turn")

    report(f"duels that never paused lost none of their {await traffic.finish()} commands")
    await club.finish()
    await check_ratings(club, rated)
    report(f"{len(club.games)} games and the tournament ended, with their replays and ratings")

    await run_bots(args.release, old, nodes[0])
    await run_curl_examples(args.release, nodes[0])
    report("the release's bots and curl examples work")

    await cluster.stop(*nodes)
    await database.restore()
    await cluster.start(old, *nodes)
    await survey.check()
    await cluster.stop(*nodes)
    report("the release opens the backup as it was")


async def refuse_side_by_side(old: Path, new: Path, cluster: Cluster, traffic: Traffic) -> None:
    cause = "a server of an earlier release"
    await cluster.expect_refusal(new, Node(), cause)
    await traffic.expect_play_through(*cluster.nodes)
    first, *others = cluster.nodes
    if others:
        # The release's own docs say to upgrade one node at a time.
        await cluster.stop(first)
        await cluster.expect_refusal(new, first, cause)
        await traffic.expect_play_through(*others)
        await cluster.start(old, first)
        await traffic.expect_play_through(*cluster.nodes)


def main() -> None:
    parser = ArgumentParser()
    for path in ["--release", "--old", "--new"]:
        parser.add_argument(path, type=Path, required=True)
    parser.add_argument("--postgres")
    args = parser.parse_args()
    # It would warn of each reconnection.
    logging.getLogger("twister_client").setLevel(logging.ERROR)
    with TemporaryDirectory() as folder, Path(folder, "servers.log").open("a+") as log:
        try:
            asyncio.run(check(args, Path(folder), log))
        except Exception:
            log.seek(0)
            print(f"The servers logged:\n{log.read()}", file=sys.stderr)
            raise
        log.seek(0)
        errors = [line for line in log if re.search(" ERROR |panicked", line)]
        expect(not errors, f"the servers logged:\n{''.join(errors)}")


main()
