"""A card game in arrays, for programs that learn it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._error import checked, integers, whole_number
from ._rules import Rules, RulesLike, loaded

Scalar = TypeVar("Scalar", bound=np.generic)
Positions = NDArray[np.int16]

MOST_IN_A_BATCH = 10**9


@dataclass(frozen=True)
class Columns:
    """Where a position's parts are, as in `positions[:, game.columns.dice]`.

    Attributes:
        dice: The faces, ascending.
        rolls_left: Of the turn's own throws; below 0 once throws in hand have been spent.
        saved: Throws in hand when the turn began.
        upper: The upper sum, capped at the last threshold of the bonus.
        open: For each box, 1 while it is open.
        scored: For each of `Game.watched`, 1 if it holds more than 0.
    """

    dice: slice
    rolls_left: int
    saved: int
    upper: int
    open: slice
    scored: slice


class Labelled(NamedTuple):
    """Positions in the order played, with their `Game.action_values` and the actions taken."""

    positions: Positions
    values: NDArray[np.float64]
    actions: NDArray[np.int64]


class Game:
    """A card game for one, whose positions are rows of integers and whose actions are numbers.

    An action below `masks` keeps the dice whose bits it has, and throws the rest. Action `masks + b` fills
    box `b`. Calls take one position or an array of them, and may come from any thread. The first that needs
    values solves the game, and the table then lasts as long as this object.

    Attributes:
        masks: 2 to the number of dice. The last mask, which keeps them all, is never legal.
        actions: How many there are.
        watched: The boxes of which it matters later whether they scored.
        lowest, highest: The bounds of each column.
    """

    def __init__(self, rules: RulesLike = "yahtzee") -> None:
        self.rules: Rules = loaded(rules)
        self._native = _native.Game(self.rules._native)
        (
            (rolls_left, saved, upper, open, scored),
            self.masks,
            self.watched,
            lowest,
            highest,
        ) = self._native.layout()
        self.columns = Columns(
            slice(0, rolls_left), rolls_left, saved, upper, slice(open, scored), slice(scored, None)
        )
        self.actions = self.masks + len(self.rules.boxes)
        self.lowest: Positions = np.array(lowest, np.int16)
        self.highest: Positions = np.array(highest, np.int16)

    def __repr__(self) -> str:
        return f"<Game {self.rules.name}>"

    def __reduce__(self) -> tuple[type["Game"], tuple[Rules]]:
        return Game, (self.rules,)

    @property
    def par(self) -> float:
        """The expected score of optimal play."""
        return self._native.par()

    def legal(self, positions: ArrayLike) -> NDArray[np.bool_]:
        """Whether each action may be taken."""
        return self._answer(self._native.legal, positions, np.bool_, self.actions)

    def gains(self, positions: ArrayLike) -> NDArray[np.int32]:
        """What each action scores at once, with any bonus and extra; 0 for a keep or an illegal box."""
        return self._answer(self._native.gains, positions, np.int32, self.actions)

    def action_values(self, positions: ArrayLike) -> NDArray[np.float64]:
        """The points still to come, from each action and optimal play after it; -inf if it is not legal."""
        return self._answer(self._native.values, positions, np.float64, self.actions)

    def optimal(self, positions: ArrayLike, legal: object = None) -> NDArray[np.int64]:
        """The policy with the highest expected score."""
        return self._answer(self._native.optimal, positions, np.int64)

    def greedy(self, positions: ArrayLike, legal: object = None) -> NDArray[np.int64]:
        """The policy with the most points in each turn, on average."""
        return self._answer(self._native.greedy, positions, np.int64)

    @checked
    def label(self, count: int, *, noise: float = 0.0, seed: int = 0) -> Labelled:
        """Plays until it has `count` positions. With the chance `noise`, an action is any legal one.

        The dice are those of `rollwise simulate` with that seed.
        """
        count = whole_number("count", count, 0, MOST_IN_A_BATCH)
        labelled = Labelled(
            np.empty((count, len(self.lowest)), np.int16),
            np.empty((count, self.actions)),
            np.empty(count, np.int64),
        )
        self._native.label(whole_number("seed", seed, 0), noise, *labelled)
        return labelled

    def value_table(self) -> NDArray[np.float64]:
        """The points still to come before a turn's first throw, as `table[open, upper, scored, saved]`.

        Bit b of `open` is box b, and bit w of `scored` is `watched[w]`. Impossible cards may be NaN.
        """
        table = np.empty(self._native.table_shape())
        self._native.write_table(table)
        return table

    def _answer(
        self,
        fill: Callable[[Positions, NDArray[Scalar]], None],
        positions: ArrayLike,
        kind: type[Scalar],
        *each: int,
    ) -> NDArray[Scalar]:
        rows = integers("positions", positions, np.int16, self.lowest.shape)
        answers = np.empty(rows.shape[:-1] + each, kind)
        fill(rows, answers)
        return answers


GameLike = Game | RulesLike


def as_game(game: GameLike) -> Game:
    return game if isinstance(game, Game) else Game(game)
