"""The command line that `run` gives a bot."""

import argparse
import asyncio
import logging
import os
import sys
import traceback
from pathlib import Path
from uuid import UUID

from . import wire
from ._bot import Bot
from ._client import Client
from ._errors import BotError, TwisterError
from ._game import Choose
from ._pauses import log


def run(choose: Choose) -> None:
    """Plays with `choose` as the command line says. `--help` lists the flags."""
    args = _parser().parse_args()
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X")
    log.setLevel(logging.INFO)
    try:
        asyncio.run(_main(choose, args))
    except KeyboardInterrupt:
        sys.exit(130)
    except TwisterError as error:
        if isinstance(error, BotError) and error.__cause__ and error.__cause__.__traceback__:
            traceback.print_exception(error.__cause__)
        sys.exit(str(error))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="Plays Dungeon Twister on a Twister server.")
    task = parser.add_mutually_exclusive_group(required=True).add_argument
    task("--against", nargs="+", metavar="BOT", help="play built-in bots, such as greedy")
    task("--table", type=_id, metavar="ID", help="join a table, or take up one's seat there")
    task("--challenge", metavar="NAME", help="challenge a registered name, or an account's id")
    task("--tournament", type=_id, metavar="ID", help="enter a tournament, and play it to its end")
    task("--serve", action="store_true", help="accept every challenge, until stopped")
    flag = parser.add_argument
    flag("--scenario", default="duel", help="for --against and --challenge (default: duel)")
    flag(
        "--url",
        default=os.environ.get("TWISTER_URL", "http://127.0.0.1:8080"),
        help="the server (default: $TWISTER_URL, or http://127.0.0.1:8080)",
    )
    flag(
        "--token",
        default=os.environ.get("TWISTER_TOKEN"),
        help="the account to play as (default: $TWISTER_TOKEN)",
    )
    flag(
        "--name",
        default=Path(sys.argv[0]).stem[:40],
        help="without a token: a new guest's name or, with $TWISTER_PASSWORD, a registered one",
    )
    return parser


def _id(text: str) -> str:
    try:
        return str(UUID(text))
    except ValueError:
        cause = f"{text!r} is not an id, which is the last part of a link"
        raise argparse.ArgumentTypeError(cause) from None


async def _main(choose: Choose, args: argparse.Namespace) -> None:
    async with Client(args.url, args.token) as client:
        if client.token:
            me = await client.me()
        elif password := os.environ.get("TWISTER_PASSWORD"):
            me = await client.sign_in(args.name, password)
        else:
            me = await client.guest(args.name)

        async with Bot(client, choose) as bot:
            if args.serve:
                print(
                    f"Waiting for challenges to {me['name']}, whose id is {me['id']}.", flush=True
                )
                await bot.serve()
            elif args.tournament is not None:
                for line in (await bot.play_tournament(args.tournament))["standings"]:
                    print(f"{line['place']}. {line['name']}: {line['points']:g}")
            elif args.challenge is not None:
                challenge = await client.send_challenge(args.challenge, scenario=args.scenario)
                print(f"Challenged {challenge['to']['name']}.", flush=True)
                print(_verdict(await bot.play_challenge(challenge["id"]), seat=0))
            else:
                table = args.table if args.against is None else await _open(client, args)
                seat = await client.join(table)
                print(f"Playing seat {seat} at {client.url}/tables/{table}", flush=True)
                print(_verdict(await bot.play(table), seat))


async def _open(client: Client, args: argparse.Namespace) -> wire.TableId:
    table = await client.create_table(
        scenario=args.scenario,
        settings={"seats": len(args.against) + 1},
        bots=args.against,
        bot_pace_ms=0,
    )
    return table["id"]


def _verdict(outcome: wire.Outcome, seat: wire.Seat) -> str:
    if seat in outcome["winners"]:
        word = "Won"
    elif not outcome["ranks"]:
        word = "No result"
    else:
        word = "Drawn" if outcome["ranks"][seat] == 1 else "Lost"
    return f"{word}: {'-'.join(map(str, outcome['scores']))} ({outcome['reason']})."
