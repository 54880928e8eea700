import asyncio
import importlib
import random

import pytest
from twister_client import BotError

from twister_sim import WinRate, arena

QUICK = {"scenario": "beginner", "stall_rounds": 3, "progress": False}


def dice(asked):
    return random.choice(asked.options)


def test_the_games_do_not_depend_on_the_number_of_processes():
    one, two = (arena(dice, "random", games=4, workers=n, **QUICK) for n in (1, 2))
    assert one.games == two.games
    assert one.games != arena(dice, "random", games=4, workers=1, seed=1, **QUICK).games


def test_each_deal_is_played_from_both_sides_and_lost_games_can_be_gone_over():
    results = arena(dice, "greedy", games=4, scenario="beginner", workers=1, progress=False)
    first, second, third, _ = results.games
    assert first.seed == second.seed != third.seed
    assert (first.players, second.players) == (("dice", "greedy"), ("greedy", "dice"))
    assert (results.wins, results.lost) == ([0, 4], results.games)
    assert "greedy     4 wins  100.0%   95% interval 51.0% to 100.0%" in str(results)
    assert first.game().outcome == first.outcome
    assert first.game(-1).outcome is None


def test_the_last_player_fills_the_table_and_namesakes_are_told_apart():
    results = arena("random", "random", games=3, workers=1, **QUICK | {"scenario": "three-way"})
    assert [game.players.index("random 1") for game in results.games] == [0, 2, 1]
    assert sum(results.wins) + results.draws == 3


def test_partners_share_a_player():
    terms = QUICK | {"scenario": "linked-containers"}
    (game,) = arena(dice, "random", games=1, workers=1, **terms).games
    for team in game.game(0).setup["scenario"]["teams"]:
        assert len({game.players[seat] for seat in team}) == 1


async def test_an_async_function_plays_within_a_running_loop_and_keeps_its_memory():
    memories = {}

    async def choose(asked):
        await asyncio.sleep(0)
        assert memories.setdefault(asked.table, asked.memory) is asked.memory
        return dice(asked)

    arena(choose, "random", games=2, workers=1, **QUICK)
    assert len({id(memory) for memory in memories.values()}) == 2


def test_the_global_generator_is_left_as_it_was():
    before = random.getstate()
    arena(dice, "random", games=1, workers=1, **QUICK)
    assert random.getstate() == before


@pytest.mark.parametrize(
    ("choose", "complaint"),
    [
        (lambda asked: asked.view["typo"], "raised KeyError"),
        (lambda asked: None, "returned None. A command is a dict"),
        (lambda asked: {"type": "end_turn"}, "wrong_command"),
    ],
)
def test_a_fault_names_its_game_and_its_cause(choose, complaint):
    with pytest.raises(BotError, match=f"In game 0 at step 0, lambda in seat 0 .*{complaint}"):
        arena(choose, "random", games=1, workers=1, **QUICK)


def test_an_edited_module_is_played_as_it_now_is(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "edited.py").write_text("def choose(asked): return asked.options[0]")
    choose = importlib.import_module("edited").choose
    arena(choose, "random", games=1, workers=2, **QUICK)
    (tmp_path / "edited.py").write_text("def choose(asked): return None")
    with pytest.raises(BotError, match="returned None"):
        arena(choose, "random", games=1, workers=2, **QUICK)


def test_the_interval_is_wilsons():
    assert WinRate.of(76, 80) == pytest.approx((0.95, 0.8784, 0.9804), abs=1e-4)
