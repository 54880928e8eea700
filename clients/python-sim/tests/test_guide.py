"""The guide's examples."""

import re

import lookahead
from harness import ROOT
from train import train

from twister_sim import arena

GUIDE = (ROOT / "docs/simulator.md").read_text(encoding="utf-8")


def test_the_first_program_plays_a_game(capsys):
    exec(re.search(r"```python\n(.*?)```", GUIDE, re.DOTALL)[1], {})
    assert capsys.readouterr().out.startswith("Over, ")


def test_the_guide_shows_the_look_ahead_bot_as_it_is():
    example = (ROOT / "clients/python-sim/examples/lookahead.py").read_text()
    assert f"```python\n{example}```" in GUIDE


def test_the_look_ahead_bot_plays_a_duel_and_beats_random():
    assert arena(lookahead.choose, "random", games=1, workers=1, progress=False).wins == [1, 0]


def test_training_learns_to_beat_random():
    learned, random = arena(train(), "random", games=20, workers=1, progress=False).wins
    assert learned > 2 * random
