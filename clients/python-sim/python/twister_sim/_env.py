"""The game as a PettingZoo environment."""

import operator
import random
from typing import Any, Literal, SupportsIndex, TypeAlias, Unpack

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from twister_client import wire

from . import _engine
from ._convert import named_setup, seed_or_random
from ._game import Game
from ._observation import FEATURES, PLANES, STATUS, Observation, arrays, checked_size

RenderMode: TypeAlias = Literal["ansi", "human"] | None


class TwisterEnv(AECEnv[str, Observation, SupportsIndex | None]):
    """The agents are `seat_0`, `seat_1` and so on. An action is an index into the seat's options.

    The only reward comes at the end: 1 for a winner, 0 for a share of first place, and else -1.
    Each agent's info then has the `outcome`.
    """

    def __init__(
        self,
        scenario: str = "duel",
        *,
        max_options: int = 1024,
        render_mode: RenderMode = None,
        **settings: Unpack[wire.Settings],
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.metadata = {
            "name": "twister_v0",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode is 'ansi', 'human' or None, and not {render_mode!r}.")
        self.render_mode = render_mode
        setup = named_setup(scenario, settings)
        self._scenario, self._settings = scenario, settings
        self._shape, self._rows = setup.shape(), checked_size(max_options)
        self._seats = {f"seat_{seat}": seat for seat in range(len(setup.teams()))}
        self._seeds = random.Random()
        self._asked: _engine.Decision | None = None
        self.possible_agents = list(self._seats)
        self.observation_spaces = {agent: self._space() for agent in self._seats}
        self.action_spaces = {agent: spaces.Discrete(self._rows) for agent in self._seats}
        self.reset()

    @property
    def game(self) -> Game:
        """A clone of the game, with every secret. It serves for drawing, and for opponents."""
        return self._game.clone()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals a game. A seed also fixes the deals of later resets that have none."""
        if seed is None:
            seed = self._seeds.getrandbits(64)
        else:
            self._seeds.seed(seed_or_random(seed))
        self._game = Game(self._scenario, seed=seed, **self._settings)
        self.agents = list(self._seats)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._move_on()

    def observe(self, agent: str) -> Observation:
        if agent not in self._seats:
            raise ValueError(f"There is no agent {agent!r}. They are {', '.join(self._seats)}.")
        asked = self._selected() if agent == self.agent_selection else self._decision(agent)
        return arrays(asked, self._shape, self._rows)

    def step(self, action: SupportsIndex | None) -> None:
        """An action that is masked raises `ValueError`, and changes nothing."""
        if not self.agents:
            raise RuntimeError("The game is over. Call reset() for another.")
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        asked = self._selected()
        count = min(len(asked), self._rows)
        if action is None or not 0 <= operator.index(action) < count:
            raise ValueError(f"Action {action} is masked. The options are 0 to {count - 1}.")
        self._game._game.apply_option(asked, operator.index(action))
        self._move_on()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self._game)
            return None
        return str(self._game)

    def close(self) -> None:
        """There is nothing to release."""

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_asked": None}

    def _selected(self) -> _engine.Decision:
        """Kept, so that observing and stepping list the options only once."""
        if self._asked is None:
            self._asked = self._decision(self.agent_selection)
        return self._asked

    def _decision(self, agent: str) -> _engine.Decision:
        return self._game._game.decision(self._seats[agent])

    def _move_on(self) -> None:
        self._asked = None
        if (seat := self._game.seat) is not None:
            self.agent_selection = self.possible_agents[seat]
        elif outcome := self._game.outcome:
            for agent, seat in self._seats.items():
                is_first = outcome["ranks"][seat] == 1
                self.rewards[agent] = float(seat in outcome["winners"]) if is_first else -1.0
                self.terminations[agent], self.infos[agent] = True, {"outcome": outcome}
            self._accumulate_rewards()

    def _space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(0, 127, (*self._shape, len(PLANES)), np.int8),
            status=spaces.Box(0, 127, (len(STATUS),), np.int8),
            options=spaces.Box(-128, 127, (self._rows, len(FEATURES)), np.int8),
            action_mask=spaces.Box(0, 1, (self._rows,), np.int8),
        )


env = TwisterEnv
"""The name by which PettingZoo's environments are made."""
