import copy
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import twister_sim
from twister_sim import FEATURES, PLANES, STATUS, Game, observe


def test_pettingzoos_api_test(terms):
    api_test(twister_sim.env(**terms), num_cycles=200)


def test_pettingzoos_seed_test(terms):
    seed_test(lambda: twister_sim.env(**terms), num_cycles=100)


def test_pettingzoos_api_test_to_the_end_of_a_game():
    api_test(twister_sim.env(stall_rounds=1))


def test_pettingzoos_render_test():
    render_test(twister_sim.env)


def test_the_winner_gets_one_and_the_loser_minus_one():
    env, rewards = twister_sim.env(), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        _, reward, over, _, info = env.last()
        if over:
            rewards[agent] = reward
            assert info["outcome"]["winners"] == [0]
            env.step(None)
        else:
            assert reward == 0
            command = env.game.suggest("greedy" if agent == "seat_0" else "random", seed=1)
            env.step(env.game.options().index(command))
    assert rewards == {"seat_0": 1, "seat_1": -1}


def test_an_observation_is_made_from_the_decision_alone(terms):
    env, dice = twister_sim.env(**terms), random.Random(1)
    env.reset(seed=1)
    for step in range(300):
        seen = env.observe(env.agent_selection)
        if step % 10 == 0:
            np.testing.assert_equal(seen, observe(env.game.decision(), max_options=1024))
        env.step(dice.randrange(seen["action_mask"].sum()))


def test_the_planes_agree_with_the_rules(moments):
    for game in moments:
        planes, board = observe(game.decision())["observation"], game.board()
        rooms = [room["at"] for it in game.view()["elevations"] for room in it["rooms"]]
        lines = [line["at"] for it in game.view()["elevations"] for line in it["lines"]]
        left, top = np.min(rooms + lines, axis=0)
        for x, y in board.squares():
            seen, tile = (
                dict(zip(PLANES, planes[y - top, x - left], strict=True)),
                board.tile((x, y)),
            )
            assert seen["terrain"]
            assert seen["gear"] == (tile.terrain == "rotation-gear")
            for side in ("north", "east", "south", "west"):
                assert seen["webs"] or bool(seen[side]) == bool(getattr(tile, side))
        for one in board.characters():
            seen = dict(zip(PLANES, planes[one.at[1] - top, one.at[0] - left], strict=True))
            assert (seen["strength"], seen["wounded"]) == (one.strength, one.wounded)


def test_a_row_and_the_status_say_what_their_names_do():
    lines = "line blue 0,-1\n line yellow 0,5\n score yellow 2"
    asked = Game.from_case(f"case: Out\n {lines}\n blue goblin 1,3\n yellow troll 4,0").decision()
    seen = observe(asked)
    index = [option.get("path") for option in asked.options].index([[1, 4], [1, 5]])
    row = {name: n for name, n in zip(FEATURES, seen["options"][index], strict=True) if n}
    assert row.keys() >= {"move", "piece", "escapes"}
    assert [row[name] for name in ("speed", "steps", "advance", "owner")] == [4, 2, 2, 1]
    status = dict(zip(STATUS, seen["status"], strict=True))
    assert [status[name] for name in ("ap", "seat2_score", "seat1_combat_card_2")] == [5, 2, 2]
    assert (status["seat2_plays"], status["seat2_ally"], status["seat3_plays"]) == (1, 0, 0)


def test_options_that_do_not_fit_are_warned_of():
    env = twister_sim.env(max_options=4)
    env.reset()
    with pytest.warns(UserWarning, match="max_options=4"):
        assert env.last()[0]["action_mask"].tolist() == [1] * 4


def test_a_copy_of_an_environment_goes_its_own_way():
    env = twister_sim.env()
    env.reset(seed=1)
    before = env.last()[0]
    copy.deepcopy(env).step(0)
    np.testing.assert_equal(env.last()[0], before)
