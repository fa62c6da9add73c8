"""Advice, matches, bots and reviews for card games.

The binding makes each dataclass from its C++ struct, so their fields must keep the same order.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from . import _native
from ._cards import Roll
from ._error import Error, checked
from ._rules import RulesLike, compiled


@dataclass(frozen=True)
class Move:
    """Dice to keep, or else the id of a box to fill. With neither, all the dice are thrown again.

    Rollwise fills in the box's `points` and the `extra` points that come with it, and never reads them.
    With a turn's first keep, `announce` is the id of the box that is announced.
    """

    keep: Roll = field(default_factory=list)
    box: str = ""
    points: int = 0
    extra: int = 0
    announce: str = ""


@dataclass(frozen=True)
class Position:
    """One player's card, and the dice that they hold.

    Attributes:
        card: The points in each filled box, by id.
        rolls_left: Of the turn's own throws, and all of them unless given; below 0 once throws in hand have
            been spent.
        extra: Extra points so far.
        saved: Throws in hand when the turn began; as at the start of a game unless given.
        announced: The box that was announced in this turn.
        by_hand: Whether the last throw was of all the dice, where that may fill the announced column.
    """

    card: Mapping[str, int] = field(default_factory=dict)
    roll: Roll = field(default_factory=list)
    rolls_left: int | None = None
    extra: int = 0
    saved: int | None = None
    announced: str = ""
    by_hand: bool = False

    def __post_init__(self) -> None:
        if self.rolls_left is None and len(self.roll) == 0:
            object.__setattr__(self, "rolls_left", 0)  # A card between turns has no rerolls.


@dataclass(frozen=True)
class Option:
    """A legal move.

    Attributes:
        expected: The final total, under optimal play.
        loss: Against the best move for the mean.
        chance: Of the target, or of winning, where a tie counts half.
        exact: False where the points are a learned estimate.
    """

    move: Move
    expected: float
    loss: float
    chance: float | None = None
    exact: bool = True


@dataclass(frozen=True)
class Decision:
    """A move beside the best one. Rounds count from 1."""

    round: int
    roll: list[int]
    made: Move
    best: Move
    loss: float


@dataclass(frozen=True)
class PlayerReview:
    """A player's expected final total is `par + luck - errors + other`.

    Attributes:
        luck: None if no throw was noted.
        errors: None if no roll was.
        other: From turns without dice, and bonus throws.
        exact: False where some of the points are learned estimates.
    """

    name: str
    par: float
    luck: float | None
    errors: float | None
    other: float
    decisions: list[Decision]
    exact: bool = True


@checked
def legal_moves(position: Position, rules: RulesLike = "yahtzee") -> list[Move]:
    """Every box and keep, for a card and the dice in hand."""
    return _native.legal_moves(position, compiled(rules))


class Match:
    """A card game in play, from `Engine.start` or `Engine.open`. A call that fails changes nothing.

    Players are counted from 0. `copy.copy` gives a match that goes its own way.
    """

    def __init__(self, native: _native.Match) -> None:
        self._native = native

    def __copy__(self) -> "Match":
        return Match(self._native.copy())

    def __deepcopy__(self, memo: object) -> "Match":
        return self.__copy__()

    @property
    def id(self) -> str:
        return self._native.id()

    @property
    def is_over(self) -> bool:
        return self._native.is_over()

    @property
    def player_to_move(self) -> int:
        return self._native.player_to_move()

    def record(self) -> str:
        """The text to store, which `Engine.open` and the command line read."""
        return self._native.record()

    @checked
    def total(self, player: int) -> int:
        return self._native.total(player)

    @checked
    def position(self, player: int) -> Position:
        """Only the player to move has a roll, and only between a throw and the move that follows it."""
        return self._native.position(player)

    @checked
    def throw_dice(self, roll: Roll = ()) -> None:
        """The whole hand after a throw. In a match with a seed, give none."""
        self._native.throw_dice(roll)

    @checked
    def apply(self, move: Move) -> None:
        """Keeps dice or fills a box, for the player to move."""
        self._native.apply(move.keep, move.box, move.announce)

    @checked
    def correct(self, turn: int, box: str, roll: Roll = ()) -> None:
        """Gives an earlier turn, counted from 0 over all players, another box, or another final roll."""
        self._native.correct(turn, box, roll)

    def advance_bots(self) -> None:
        """Plays until it is a person's turn."""
        self._native.advance_bots()

    def undo(self) -> str:
        """Says what it took back. It passes over the bots' moves."""
        return self._native.undo()

    def redo(self) -> str:
        """Says what it did again."""
        return self._native.redo()

    def chances(self) -> list[float]:
        """Each player's chance of winning.

        It is exact for two once that takes seconds, and until then is against play for the mean. It is empty
        for one player, and while the game is too large.
        """
        return self._native.chances()

    def review(self) -> list[PlayerReview]:
        """Each player's luck and errors, and every decision beside the best one."""
        return self._native.review()


class Engine:
    """Keeps solved tables, so that only the first question about a game takes time.

    Unless given, it uses every core, and up to 4 GB or three quarters of the memory available.
    `max_memory` is in bytes. With `cache`, slow tables are kept on disk, where the command line keeps them.
    With `exact`, it waits for exact values in a game that is large enough to be estimated.
    """

    @checked
    def __init__(
        self, *, threads: int = 0, max_memory: int = 0, cache: bool = False, exact: bool = False
    ) -> None:
        self._native = _native.Engine(threads, max_memory, cache, exact)

    @checked
    def ask(self, op: str, **request: Any) -> dict[str, Any]:
        """Answers any operation of the JSON protocol, Bo Bing's among them. `rules` is as in any call."""
        if "rules" in request and not isinstance(request["rules"], dict):
            rules = compiled(request["rules"])
            request["rules"] = rules.shipped_name() or {"toml": rules.flattened()}
        reply = json.loads(self._native.ask(json.dumps({**request, "op": op})))
        if fault := reply.get("error"):
            place = ":".join(str(part) for part in (fault["file"], fault["line"]) if part)
            text = f"{place}: {fault['message']}" if place else fault["message"]
            raise Error(text, fault["code"], fault["message"], fault["file"], fault["line"])
        return dict(reply["answer"])

    @checked
    def advise(
        self,
        position: Position,
        rules: RulesLike = "yahtzee",
        *,
        target: int | None = None,
        opponent: Position | int | None = None,
        level: str = "",
    ) -> list[Option]:
        """Every legal move, best first: for the mean, for at least `target` points, or to beat `opponent`.

        That is a card, or the total of a finished one. With `level`, the move of such a bot comes first.
        """
        card, total = (opponent, None) if isinstance(opponent, Position) else (None, opponent)
        return self._native.advise(position, compiled(rules), (target, card, total, level))

    @checked
    def advise_duel(self, player: Position, opponent: Position, rules: RulesLike = "yahtzee") -> list[Option]:
        """Every legal move by its chance, when both of two play to win.

        The opponent has as many open boxes, or one fewer. It may take minutes, or be refused as too large.
        """
        return self._native.advise_duel(player, opponent, compiled(rules))

    @checked
    def duel_chance(self, player: Position, opponent: Position, rules: RulesLike = "yahtzee") -> float:
        """As `advise_duel`, for a player who is about to throw. A tie counts half."""
        return self._native.duel_chance(player, opponent, compiled(rules))

    @checked
    def start(
        self,
        rules: RulesLike = "yahtzee",
        *,
        players: Sequence[str] = (),
        bots: Sequence[str] = (),
        seed: int | None = None,
        level: str = "perfect",
    ) -> Match:
        """Bots that are not among the players sit last. With a seed, the match throws the dice.

        The bots' `level` is "beginner", "casual", "strong", "perfect" or "champion".
        """
        return Match(self._native.start(compiled(rules), players, bots, seed, level))

    @checked
    def open(self, record: str) -> Match:
        """From the text of a record."""
        return Match(self._native.open(record))
