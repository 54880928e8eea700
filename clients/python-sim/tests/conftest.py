import random

import pytest
from harness import Server

from twister_sim import Game


@pytest.fixture
async def server(tmp_path):
    """With only the built-in rooms, so that it deals as the simulator does."""
    (tmp_path / "content").mkdir()
    server = Server(tmp_path, tmp_path / "content")
    await server.start()
    yield server
    await server.kill()


@pytest.fixture(
    params=[
        {"scenario": "duel"},
        {"scenario": "duel", "boxes": ["base", "sylvan-creatures", "lands-of-ice", "mercenaries"]},
        {"scenario": "three-way"},
        {"scenario": "grail"},
        {"scenario": "taps"},
        {"scenario": "linked-containers"},
    ],
    ids=lambda terms: terms["scenario"] + "-mixed" * ("boxes" in terms),
)
def terms(request):
    return request.param


@pytest.fixture
def moments(terms):
    """Some moments of a random game, from the first prompt on."""
    game, dice, found = Game(**terms, seed=1), random.Random(1), []
    while not game.over and len(found) < 700:
        found.append(game)
        game = game.after(dice.choice(game.options()))
    return found[::23]
