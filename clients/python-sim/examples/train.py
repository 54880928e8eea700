"""Learns to beat `random`: a weight for each feature of an option, by the cross-entropy method."""

import numpy as np
from numpy.typing import NDArray
from twister_client import Choose, Decision
from twister_client.wire import Command

import twister_sim

KINDS = ["reveal", "move", "rotate", "jump", "attack", "use", "end_turn"]
COLUMNS = [twister_sim.FEATURES.index(name) for name in [*KINDS, "advance", "escapes", "number"]]
env = twister_sim.env()


def act(weights: NDArray[np.float64], seen: twister_sim.Observation) -> int:
    worth = seen["options"][seen["action_mask"] == 1][:, COLUMNS] @ weights
    return int(np.argmax(worth + np.random.gumbel(size=len(worth))))


def lead(weights: NDArray[np.float64], deal: int) -> int:
    """The points by which seat 0 beats a player whose weights are all 0."""
    env.reset(seed=deal)
    while not env.terminations["seat_0"]:
        agent = env.agent_selection
        env.step(act(weights * (agent == "seat_0"), env.observe(agent)))
    return env.game.scores[0] - env.game.scores[1]


def train() -> Choose:
    np.random.seed(0)
    mean, spread = np.zeros(len(COLUMNS)), np.ones(len(COLUMNS))
    for generation in range(6):
        tried = np.random.normal(mean, spread, (24, len(COLUMNS)))
        leads = [lead(weights, deal=generation) for weights in tried]
        best = tried[np.argsort(leads)[-6:]]
        mean, spread = best.mean(axis=0), best.std(axis=0) + 0.3
        print(f"Generation {generation}: a mean lead of {np.mean(leads):.1f}")

    def learned(asked: Decision) -> Command:
        return asked.options[act(mean, twister_sim.observe(asked))]

    return learned


if __name__ == "__main__":
    print(twister_sim.arena(train(), "random", games=200))
