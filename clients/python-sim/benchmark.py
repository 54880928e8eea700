"""Steps a second of random play, in CPU time: in Rust alone, and in each way from Python."""

import random
import time
from collections.abc import Callable

import twister_sim
from twister_sim import Game

ENV = twister_sim.env()


def rust(seed: int) -> int:
    return Game(seed=seed).playout(seed)


def options(seed: int) -> int:
    game, dice, steps = Game(seed=seed), random.Random(seed), 0
    while not game.over:
        game.apply(dice.choice(game.options()))
        steps += 1
    return steps


def every_option_read(seed: int) -> int:
    game, dice, steps = Game(seed=seed), random.Random(seed), 0
    while not game.over:
        game.apply(dice.choice(list(game.options())))
        steps += 1
    return steps


def environment(seed: int) -> int:
    dice, steps = random.Random(seed), 0
    ENV.reset(seed)
    while True:
        seen, _, over, _, _ = ENV.last()
        if over or seen is None:
            return steps
        ENV.step(dice.choice(seen["action_mask"].nonzero()[0]))
        steps += 1


def speeds(*ways: Callable[[int], int], games: int) -> list[float]:
    """The ways take turns, so that a change in the machine's load falls on all alike."""
    steps, seconds = [0] * len(ways), [0.0] * len(ways)
    Game()  # The first deal reads the rooms.
    for seed in range(games):
        for index, play in enumerate(ways):
            start = time.thread_time()
            steps[index] += play(seed)
            seconds[index] += time.thread_time() - start
    return [count / spent for count, spent in zip(steps, seconds, strict=True)]


if __name__ == "__main__":
    ways = rust, options, every_option_read, environment
    measured = speeds(*ways, games=100)
    for way, speed in zip(ways, measured, strict=True):
        print(f"{way.__name__:<18} {speed:>7,.0f} steps a second {speed / measured[0]:>5.0%}")
