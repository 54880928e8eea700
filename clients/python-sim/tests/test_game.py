import copy
import dataclasses
import pickle
import random
from xml.etree import ElementTree

import pytest
from twister_client import RefusedError

from twister_sim import BOTS, Game, NotDealtError, suggest

PICKS = ("pick_rooms", "pick_piece", "handicap")
FIGHT = "case: A fight\n blue warrior 1,1 with sword\n yellow troll 2,1\n pit-trap 0,0"


def test_a_seed_fixes_the_game():
    games = [Game(seed=seed) for seed in (1, 1, 2)]
    for game in games:
        game.playout(seed=5)
    assert games[0].view() == games[1].view() != games[2].view()
    assert games[0].outcome["scores"] == games[0].scores
    assert (games[0].seat, games[0].kind, games[0].waiting) == (None, None, [])
    assert games[0].options() == []


@pytest.mark.parametrize(
    "duplicate", [Game.clone, copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_goes_its_own_way_with_the_same_secrets(duplicate):
    game = Game(seed=1)
    game.apply(game.options()[0])
    before, other = game.view(0), duplicate(game)
    other.playout(seed=2)
    assert game.view(0) == before
    game.playout(seed=2)
    assert game.view() == other.view()


def test_options_read_as_a_list_does():
    options = Game(seed=1).options()
    listed = list(options)
    assert [options[0], options[-1], options[2:5]] == [listed[0], listed[-1], listed[2:5]]
    assert options.index(listed[3]) == 3
    assert list(reversed(options)) == listed[::-1]
    for index in (len(listed), -len(listed) - 1):
        with pytest.raises(IndexError):
            options[index]


def test_a_sample_gives_each_waiting_seat_its_view_and_options(moments):
    for game in moments:
        for asked in map(game.decision, game.waiting):
            if asked.kind in PICKS:
                with pytest.raises(NotDealtError):
                    Game.sample(asked)
            else:
                guess = Game.sample(asked)
                assert guess.seat == asked.seat
                assert (guess.view(asked.seat), guess.options()) == (asked.view, asked.options)


def test_a_built_in_bot_answers_a_decision_as_it_does_a_game(moments):
    for game in moments:
        assert suggest("greedy", game.decision(), seed=3) == game.suggest("greedy", seed=3)


@pytest.mark.parametrize("bot", BOTS)
def test_every_built_in_bot_can_be_asked(bot):
    game = Game.from_case(FIGHT)
    assert game.suggest(bot) in game.options()


def test_a_bot_chooses_among_the_options_that_are_left_to_it():
    asked = Game.from_case(FIGHT).decision()
    moves = [option for option in asked.options if option["type"] == "move"][:2]
    assert suggest("greedy", dataclasses.replace(asked, options=moves)) in moves


def test_a_fight_is_previewed_and_fought():
    game = Game.from_case(FIGHT)
    attack = next(option for option in game.options() if option["type"] == "attack")
    assert game.preview(attack)["cost"] == 1
    game.apply(attack)
    assert game.waiting == [0, 1]
    # The sums are even, so the +6 ties with one card of nine and beats the others.
    assert game.odds(0)[-1] == {"card": 6, "wins": 8, "ties": 1, "losses": 0}
    game.apply({"type": "combat_card", "card": 6}, seat=0)
    assert "wounded" in [event["type"] for event in game.apply({"type": "combat_card", "card": 0})]


def test_a_refusal_names_the_rule_and_changes_nothing():
    game = Game.from_case(FIGHT)
    before = game.view(0)
    with pytest.raises(RefusedError) as refusal:
        game.apply({"type": "move", "by": game.board().characters()[0].id, "path": [(2, 1)]})
    assert refusal.value.code == "enemy_in_the_way"
    assert game.view(0) == before


def test_the_text_shows_the_position():
    text = str(Game.from_case(FIGHT + "\n wall 1,1 south"))
    assert "  1   .  Wa0 Tr1  .   .\n        +---+\n" in text
    assert "O pit-trap" in text
    assert "sword #" in text


def test_any_moment_can_be_drawn(moments):
    for game in moments[::6]:
        assert str(game).startswith(("Setup", "Turn"))
        assert ElementTree.fromstring(game._repr_svg_()).tag.endswith("svg")


def test_drawings_show_no_secret():
    game, dice = Game(seed=1), random.Random(1)
    for _ in range(60):
        game.apply(dice.choice(game.options()))
    guess = Game.sample(game.decision())
    assert (str(guess), guess.svg()) == (str(game), game.svg())
