"""An exact engine for dice games.

>>> import rollwise
>>> rollwise.rank([1, 4, 4, 4, 1, 4])
0
>>> rollwise.Engine().advise(rollwise.Position(roll=[1, 1, 6, 6, 6], rolls_left=2))[0].move.keep
[6, 6, 6]

`Game` and `evaluate` are for programs that learn to play, and `rollwise.gym` has their environments. Bad
input raises `Error`. Long calls let other threads run, and stop on Ctrl-C.
"""

from . import _native
from ._cards import BestCard, BestCards, BoxScore, best_card, best_cards, expected_score, rank, ranks, score
from ._error import Error
from ._evaluate import Evaluation, Policy, evaluate
from ._game import Columns, Game, Labelled
from ._play import Decision, Engine, Match, Move, Option, PlayerReview, Position, legal_moves
from ._rules import Rules

__version__ = _native.version()

__all__ = [
    "BestCard",
    "BestCards",
    "BoxScore",
    "Columns",
    "Decision",
    "Engine",
    "Error",
    "Evaluation",
    "Game",
    "Labelled",
    "Match",
    "Move",
    "Option",
    "PlayerReview",
    "Policy",
    "Position",
    "Rules",
    "best_card",
    "best_cards",
    "evaluate",
    "expected_score",
    "legal_moves",
    "rank",
    "ranks",
    "score",
]
