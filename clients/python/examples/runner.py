"""Reveals rooms, and runs for the far side."""

import random

from twister_client import Decision, run
from twister_client.wire import Command


def choose(asked: Decision) -> Command:
    boards = asked.view["elevations"]
    row = {token["id"]: token["at"][1] for board in boards for token in board["tokens"]}
    forward = 1 if asked.seat == 0 else -1

    def worth(option: Command) -> int:
        if option["type"] == "move" and option["path"]:
            return forward * (option["path"][-1][1] - row[option["by"]])
        return 10 if option["type"] == "reveal" else 0

    return max(asked.options, key=lambda option: worth(option) + random.random())


if __name__ == "__main__":
    run(choose)
