"""How good a policy is, and where it loses its points."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._error import fail, one_action_each, whole_number
from ._game import GameLike, Positions, as_game

Policy = Callable[[Positions, NDArray[np.bool_]], ArrayLike]

MOST_GAMES = 10**7


@dataclass(frozen=True, eq=False)
class Evaluation:
    """What `evaluate` found.

    Attributes:
        expected: The policy's expected score: exact, or estimated as par less the mean loss.
        margin: Half of its 95% confidence interval; 0 when it is exact.
        par: The expected score of optimal play.
        losses: The mean points lost in each round's turn, by the box that it filled: (rounds, boxes).
        boxes: Their ids.
        mean_score: The plain mean of the games' totals; `expected` when that is exact.
        score_margin: Half of its 95% confidence interval.
    """

    expected: float
    margin: float
    par: float
    losses: NDArray[np.float64]
    boxes: list[str]
    mean_score: float
    score_margin: float

    @property
    def by_round(self) -> NDArray[np.float64]:
        """The mean points lost in each round."""
        return np.asarray(self.losses.sum(axis=1))

    @property
    def by_box(self) -> dict[str, float]:
        """The mean points lost in the turn that filled each box."""
        return dict(zip(self.boxes, self.losses.sum(axis=0).tolist()))

    def __str__(self) -> str:
        margin = f" ± {self.margin:.2f}" if self.margin else ""
        worst = sorted(self.by_box.items(), key=lambda item: -item[1])
        return (
            f"expected {self.expected:.2f}{margin}, against a par of {self.par:.2f}\n"
            f"lost by round: {' '.join(f'{loss:.2f}' for loss in self.by_round)}\n"
            f"lost by box: {', '.join(f'{box} {loss:.2f}' for box, loss in worst)}"
        )


def evaluate(
    policy: Policy, game: GameLike = "yahtzee", *, games: int | None = None, seed: int = 0
) -> Evaluation:
    """Scores `policy(positions, legal)`, which returns a legal action for each of many positions.

    Without `games` the score is exact, for a policy whose action depends on the position alone. It is asked
    once about every position that it can reach.

    With `games`, so many are played side by side, with the dice of `rollwise simulate` for the seed, and the
    policy may be random or have a memory. Each game keeps its row in every call. Once it is over, the row
    repeats its last position and the answer is ignored.
    """
    if not callable(policy):
        fail("batch.wrong-type", "evaluate")
    count = 0 if games is None else whole_number("games", games, 2, MOST_GAMES)
    played = as_game(game)
    decide = checked_policy(policy)
    mean, flat, totals, lost = played._native.score_policy(decide, count, whole_number("seed", seed, 0))
    boxes = played.rules.boxes
    losses = np.reshape(flat, (-1, len(boxes)))
    if games is None:
        return Evaluation(mean, 0.0, played.par, losses, boxes, mean, 0.0)
    expected = played.par - float(np.mean(lost))
    return Evaluation(expected, _margin(lost), played.par, losses, boxes, mean, _margin(totals))


def checked_policy(policy: Policy) -> Callable[[Positions, NDArray[np.bool_]], NDArray[np.int64]]:
    """The engine reads the answers unchecked, so there must be one for each position."""

    def decide(positions: Positions, legal: NDArray[np.bool_]) -> NDArray[np.int64]:
        shape = positions.shape[:1]
        return one_action_each(policy(positions, legal), shape)

    return decide


def _margin(sample: list[float]) -> float:
    return NormalDist().inv_cdf(0.975) * float(np.std(sample, ddof=1)) / math.sqrt(len(sample))
