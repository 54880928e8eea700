"""A panic in Rust is no `Exception`, so it fails any of these."""

import copy
import dataclasses
import random
import threading
from contextlib import suppress
from pickle import PicklingError

import pytest
from twister_client import RefusedError, TwisterError

from twister_sim import Game, arena, env, observe, suggest


def ended():
    game = Game()
    game.playout()
    return game


def altered(**fields):
    return dataclasses.replace(Game().decision(), **fields)


@pytest.mark.parametrize(
    ("mistake", "kind", "words"),
    [
        (lambda: Game("dual"), ValueError, "The scenarios are .*duel"),
        (lambda: Game(7), TypeError, "such as 'duel'"),
        (lambda: Game(seed=-1), ValueError, "A seed is from 0"),
        (lambda: Game(seats=9), ValueError, "9"),
        (lambda: Game(box=["base"]), ValueError, "unknown field `box`"),
        (lambda: Game(boxes=["bass"]), ValueError, r"boxes\[0\]: unknown variant"),
        (lambda: Game.from_case(""), ValueError, "case"),
        (lambda: Game().view(2), ValueError, "no seat 2"),
        (lambda: Game().board(-1), ValueError, "no seat -1"),
        (lambda: Game().apply(0), TypeError, "A command is a dict"),
        (lambda: Game().apply({"type": "hide"}), ValueError, "missing field"),
        (lambda: Game().apply({"type": {1}}), TypeError, "not plain data"),
        (lambda: Game().suggest("oracle"), ValueError, "built-in bots are random, greedy"),
        (lambda: Game().board().distances(99), ValueError, "Token 99"),
        (lambda: ended().apply({"type": "pass"}), RefusedError, "game_over"),
        (lambda: ended().decision(), RefusedError, "game_over"),
        (lambda: Game.sample(Game().view(0)), TypeError, "Decision"),
        (lambda: Game.sample(altered(setup=Game("beginner").setup)), ValueError, "view"),
        (lambda: suggest("greedy", altered(options=[{"type": "pass"}])), ValueError, "legal"),
        (lambda: suggest("greedy", altered(options=[])), ValueError, "must be one"),
        (lambda: arena("greedy"), ValueError, "takes 2 players"),
        (lambda: arena("greedy", 5), TypeError, "A player is"),
        (lambda: arena("greedy", "oracle"), ValueError, "no bot 'oracle'"),
        (lambda: arena("greedy", "greedy", games=0), ValueError, "games is"),
        (lambda: arena(threading.Lock().acquire, "greedy", workers=2), PicklingError, "workers=1"),
        (lambda: env(max_options=0), ValueError, "max_options"),
        (lambda: env().step(1000), ValueError, "masked"),
        (lambda: env().step(-1), ValueError, "masked"),
        (lambda: env().observe("blue"), ValueError, "seat_0, seat_1"),
    ],
)
def test_a_mistake_is_named(mistake, kind, words):
    with pytest.raises(kind, match=words):
        mistake()


def mangled(value, dice):
    """A copy with one number changed, or one item of a list dropped or doubled."""
    value, places = copy.deepcopy(value), []

    def visit(node):
        for key, child in node.items() if isinstance(node, dict) else enumerate(node):
            if isinstance(child, int) or (isinstance(child, list) and child):
                places.append((node, key))
            if isinstance(child, dict | list):
                visit(child)

    visit(value)
    node, key = dice.choice(places)
    if isinstance(node[key], list):
        node[key] = dice.choice([node[key][1:], node[key] + node[key][:1], []])
    else:
        node[key] = dice.choice([-128, -1, 0, 1, 2, 5, 127, 255])
    return value


def test_an_altered_decision_never_panics(moments):
    dice = random.Random(1)
    for game in moments:
        asked = game.decision()
        for field in ("view", "view", "view", "options", "setup"):
            with suppress(IndexError):
                wrong = dataclasses.replace(asked, **{field: mangled(getattr(asked, field), dice)})
            for use in (observe, Game.sample, lambda it: suggest("greedy", it)):
                with suppress(ValueError, TwisterError):
                    use(wrong)
