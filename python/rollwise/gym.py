"""Gymnasium environments for any card game. Importing this registers them as "Rollwise-v0".

Observations and actions are those of `rollwise.Game`, and a reward is the points gained. An action that is
not legal gives up the game. `info` has:

    action_mask  1 for each legal action
    illegal      after a step: whether its action was not legal
    loss         after a step, with `losses=True`: the exact points that its action lost, against optimal play

`reset(seed=s)` throws the dice of `rollwise play --seed s`, and later games are those of `rollwise simulate
--seed s`.
"""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._error import fail, one_action_each, whole_number
from ._game import Game, GameLike, Positions, as_game

__all__ = ["Env", "VectorEnv"]

Info = dict[str, Any]
Flags = NDArray[np.bool_]


class _Seats:
    """Games side by side, as arrays that are new at every step."""

    def __init__(self, game: Game, count: int, losses: bool) -> None:
        self.game = game
        self.count = count
        self.losses = losses
        self.games: _native.Games | None = None

    def reset(self, seeds: Sequence[int] | None, random: np.random.Generator) -> tuple[Positions, Info]:
        if seeds is None and self.games:
            self.games.start_next_games()
        else:
            seeds = seeds or random.integers(2**63, size=self.count).tolist()
            self.games = self.game._native.seat(
                [whole_number("seed", seed, 0) for seed in seeds], self.losses
            )
        return self.observe(self.games)

    def step(self, actions: NDArray[np.int64]) -> tuple[Positions, NDArray[np.float64], Flags, Info]:
        if not self.games:
            fail("batch.not-started")
        gains, losses = np.empty(self.count), np.empty(self.count)
        is_over, illegal = np.empty(self.count, np.bool_), np.empty(self.count, np.bool_)
        self.games.step(actions, gains, is_over, illegal, losses)
        positions, info = self.observe(self.games)
        info["illegal"] = illegal
        if self.losses:
            info["loss"] = losses
        return positions, gains, is_over, info

    def observe(self, games: _native.Games) -> tuple[Positions, Info]:
        positions = np.empty((self.count, len(self.game.lowest)), np.int16)
        legal = np.empty((self.count, self.game.actions), np.bool_)
        games.write(positions, legal)
        return positions, {"action_mask": legal.view(np.int8)}


def _observation_space(game: Game) -> spaces.Box:
    # Gymnasium warns of a column whose bounds are equal, as that of the throws in hand is in most games.
    return spaces.Box(game.lowest, np.maximum(game.highest, game.lowest + 1), dtype=np.int16)


class Env(gymnasium.Env[Positions, int | np.integer[Any]]):
    """One game at a time. Environments that are given the same `Game` share its table."""

    def __init__(
        self, rules: GameLike = "yahtzee", *, losses: bool = False, render_mode: None = None
    ) -> None:
        self.game = as_game(rules)
        self.observation_space = _observation_space(self.game)
        self.action_space = spaces.Discrete(self.game.actions)
        self._seats = _Seats(self.game, 1, losses)
        self._is_over = False

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Positions, Info]:
        seeds = None if seed is None else [whole_number("seed", seed, 0)]
        super().reset(seed=seeds[0] if seeds else None)
        positions, info = self._seats.reset(seeds, self.np_random)
        self._is_over = False
        return positions[0], {"action_mask": info["action_mask"][0]}

    def step(self, action: int | np.integer[Any]) -> tuple[Positions, float, bool, bool, Info]:
        if self._is_over:
            fail("batch.not-started")
        positions, gains, is_over, info = self._seats.step(one_action_each(action, ()))
        self._is_over = is_over.item()
        info = {key: value[0] if value.ndim > 1 else value.item() for key, value in info.items()}
        return positions[0], gains.item(), self._is_over, False, info


class VectorEnv(gymnasium.vector.VectorEnv[Positions, ArrayLike, NDArray[Any]]):
    """Many games in one call. Each plays as an `Env` would, with the seed plus its index, or one from a list.

    The step after a game's last ignores its action and starts the next game.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self, num_envs: int, rules: GameLike = "yahtzee", *, losses: bool = False, render_mode: None = None
    ) -> None:
        self.game = as_game(rules)
        self.num_envs = whole_number("num_envs", num_envs, 1, 10**7)
        self.single_observation_space = _observation_space(self.game)
        self.single_action_space = spaces.Discrete(self.game.actions)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._seats = _Seats(self.game, self.num_envs, losses)

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: Info | None = None
    ) -> tuple[Positions, Info]:
        if seed is not None and not isinstance(seed, Sequence):
            first = whole_number("seed", seed, 0)
            super().reset(seed=first)
            seed = range(first, first + self.num_envs)
        if seed is not None and len(seed) != self.num_envs:
            fail("batch.shape", "seed", (self.num_envs,), (len(seed),))
        positions, info = self._seats.reset(seed, self.np_random)
        return positions, self._for_all(info)

    def step(self, actions: ArrayLike) -> tuple[Positions, NDArray[np.float64], Flags, Flags, Info]:
        positions, gains, is_over, info = self._seats.step(one_action_each(actions, (self.num_envs,)))
        return positions, gains, is_over, np.zeros(self.num_envs, np.bool_), self._for_all(info)

    def _for_all(self, info: Info) -> Info:
        """Gymnasium's wrappers look under "_key" for the environments that have "key"."""
        return info | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}


gymnasium.register("Rollwise-v0", "rollwise.gym:Env", vector_entry_point="rollwise.gym:VectorEnv")
