"""Gymnasium environments for scorecard games. Importing this registers them as "Rollwise-v0".

Observations and actions are those of `rollwise.Game`, and a reward is the points gained. An action that is
not legal gives up the game. `info` has:

    action_mask  1 for each legal action
    illegal      after a step: whether its action was not legal
    loss         after a step, with `losses=True`: the exact points that its action lost, against optimal play

An `opponent` is a bot's level, or a policy that gets observations from its own side. The only reward is then
the last: 1 for a win, 0.5 for a tie, and otherwise 0. An observation goes on with the opponent's columns from
`saved` onwards, the player's total and the opponent's total.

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
from ._evaluate import Policy, checked_policy
from ._game import Game, GameLike, Positions, as_game

__all__ = ["Env", "VectorEnv"]

Info = dict[str, Any]
Flags = NDArray[np.bool_]
Opponent = str | Policy | None


class _Seats:
    """Games side by side, as arrays that are new at every step."""

    def __init__(
        self, game: Game, count: int, losses: bool, opponent: Opponent, opponent_first: bool
    ) -> None:
        if not (opponent is None or isinstance(opponent, str) or callable(opponent)):
            fail("batch.wrong-type", "opponent")
        self.game = game
        self.count = count
        self.losses = losses
        self.decide = checked_policy(opponent) if callable(opponent) else None
        self.two_players = None
        lowest, highest = game.lowest, game.highest
        if opponent is not None:
            level = opponent if isinstance(opponent, str) else None
            self.two_players = _native.TwoPlayers(
                game._native, game.rules._native, level, bool(opponent_first)
            )
            card, most = slice(game.columns.saved, None), self.two_players.most_total()
            lowest = np.concatenate([lowest, lowest[card], [0, 0]])
            highest = np.concatenate([highest, highest[card], [most, most]])
        # Gymnasium warns of a column whose bounds are equal, as that of the throws in hand is in most games.
        self.space = spaces.Box(lowest, np.maximum(highest, lowest + 1), dtype=np.int16)
        self.games: _native.Seats | None = None
        self.is_over: Flags = np.ones(count, np.bool_)

    def reset(self, chosen: Flags, seeds: Sequence[int | None], random: np.random.Generator) -> None:
        """A chosen seat without a seed goes on to its next game."""
        if not self.games:
            if not chosen.all():
                fail("batch.not-started")
            drawn = random.integers(2**63, size=self.count).tolist()
            seeds = [other if seed is None else seed for seed, other in zip(seeds or drawn, drawn)]
            self.games = _native.Seats(self.game._native, self.count, self.losses, self.two_players)
        self.games.start(chosen, seeds, self.decide)
        self.is_over = self.is_over & ~chosen

    def step(self, actions: NDArray[np.int64], may_restart: bool) -> tuple[NDArray[np.float64], Info]:
        if not self.games or (not may_restart and self.is_over.any()):
            fail("batch.not-started")
        rewards, losses = np.empty(self.count), np.empty(self.count)
        is_over, illegal = np.empty(self.count, np.bool_), np.empty(self.count, np.bool_)
        self.games.step(actions, self.decide, rewards, is_over, illegal, losses)
        self.is_over = is_over
        return rewards, {"illegal": illegal, "loss": losses} if self.losses else {"illegal": illegal}

    def observe(self) -> tuple[Positions, NDArray[np.int8]]:
        if not self.games:
            fail("batch.not-started")
        positions = np.empty((self.count, len(self.space.low)), np.int16)
        legal = np.empty((self.count, self.game.actions), np.bool_)
        self.games.write(positions, legal)
        return positions, legal.view(np.int8)


class Env(gymnasium.Env[Positions, int | np.integer[Any]]):
    """One game at a time. Environments that are given the same `Game` share its table."""

    def __init__(
        self,
        rules: GameLike = "yahtzee",
        *,
        losses: bool = False,
        opponent: Opponent = None,
        opponent_first: bool = False,
        render_mode: None = None,
    ) -> None:
        self.game = as_game(rules)
        self._seats = _Seats(self.game, 1, losses, opponent, opponent_first)
        self.observation_space = self._seats.space
        self.action_space = spaces.Discrete(self.game.actions)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Positions, Info]:
        seed = _checked_seed(seed)
        super().reset(seed=seed)
        self._seats.reset(np.ones(1, np.bool_), [seed], self.np_random)
        positions, legal = self._seats.observe()
        return positions[0], {"action_mask": legal[0]}

    def step(self, action: int | np.integer[Any]) -> tuple[Positions, float, bool, bool, Info]:
        rewards, outcome = self._seats.step(one_action_each(action, ()), may_restart=False)
        positions, legal = self._seats.observe()
        info = {"action_mask": legal[0]} | {key: value.item() for key, value in outcome.items()}
        return positions[0], rewards.item(), self._seats.is_over.item(), False, info

    def action_masks(self) -> Flags:
        """Whether each action is legal now. MaskablePPO looks for this name."""
        return self._seats.observe()[1].astype(np.bool_).reshape(-1)


class VectorEnv(gymnasium.vector.VectorEnv[Positions, ArrayLike, NDArray[Any]]):
    """Many games in one call. Each plays as an `Env` would, with the seed plus its index, or one from a list.

    By default, the step after a game's last ignores its action and starts the next game. `autoreset_mode` and
    the option "reset_mask" work as in Gymnasium's `SyncVectorEnv`.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int,
        rules: GameLike = "yahtzee",
        *,
        losses: bool = False,
        opponent: Opponent = None,
        opponent_first: bool = False,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: None = None,
    ) -> None:
        self.game = as_game(rules)
        self.num_envs = whole_number("num_envs", num_envs, 1, 10**7)
        try:
            self.autoreset_mode = AutoresetMode(autoreset_mode)
        except ValueError:
            fail("batch.wrong-type", "autoreset_mode")
        self.metadata = {"autoreset_mode": self.autoreset_mode}
        self._seats = _Seats(self.game, self.num_envs, losses, opponent, opponent_first)
        self.single_observation_space = self._seats.space
        self.single_action_space = spaces.Discrete(self.game.actions)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | NDArray[Any] | None = None, options: Info | None = None
    ) -> tuple[Positions, Info]:
        chosen = np.array((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if chosen.shape != (self.num_envs,):
            fail("batch.shape", "reset_mask", (self.num_envs,), chosen.shape)
        if chosen.dtype != np.bool_:
            fail("batch.wrong-type", "reset_mask")
        given = seed.tolist() if isinstance(seed, np.ndarray) else seed
        if isinstance(given, Sequence):
            if len(given) != self.num_envs:
                fail("batch.shape", "seed", (self.num_envs,), (len(given),))
        elif given is not None:
            first = whole_number("seed", given, 0)
            super().reset(seed=first)
            given = range(first, first + self.num_envs)
        self._seats.reset(chosen, [_checked_seed(one) for one in given or ()], self.np_random)
        positions, legal = self._seats.observe()
        return positions, _flagged({"action_mask": legal}, chosen)

    def step(self, actions: ArrayLike) -> tuple[Positions, NDArray[np.float64], Flags, Flags, Info]:
        in_play = ~self._seats.is_over
        rewards, outcome = self._seats.step(
            one_action_each(actions, (self.num_envs,)), self.autoreset_mode == AutoresetMode.NEXT_STEP
        )
        ended = self._seats.is_over.copy()
        positions, legal = self._seats.observe()
        info: Info = {}
        if self.autoreset_mode == AutoresetMode.SAME_STEP and ended.any():
            last = np.full(self.num_envs, None, object)
            for seat in np.flatnonzero(ended):
                last[seat] = positions[seat]
            last_info = _flagged({"action_mask": legal, **outcome}, ended)
            info = _flagged({"final_obs": last, "final_info": last_info}, ended)
            in_play = ~ended
            outcome = {key: value * in_play for key, value in outcome.items()}
            self._seats.reset(ended, (), self.np_random)
            positions, legal = self._seats.observe()
        info |= _flagged({"action_mask": legal}, np.ones_like(ended)) | _flagged(outcome, in_play)
        return positions, rewards, ended, np.zeros_like(ended), info

    def action_masks(self) -> Flags:
        """Whether each action is legal now, with a row for each game."""
        return self._seats.observe()[1].astype(np.bool_)


def _checked_seed(seed: object) -> int | None:
    return None if seed is None else whole_number("seed", seed, 0)


def _flagged(info: Info, which: Flags) -> Info:
    """Gymnasium's wrappers look under "_key" for the environments that have "key"."""
    return info | {f"_{key}": which.copy() for key in info}


gymnasium.register("Rollwise-v0", "rollwise.gym:Env", vector_entry_point="rollwise.gym:VectorEnv")
