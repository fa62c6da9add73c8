import os
from collections.abc import Callable

from . import _native
from ._error import checked


class Rules:
    """A game's rules, checked and compiled. Any call that takes them also takes what `load` does."""

    def __init__(self, native: _native.Rules) -> None:
        self._native = native

    @staticmethod
    @checked
    def load(name_or_path: str | os.PathLike[str]) -> "Rules":
        """A shipped name, such as "yatzy", or the path of a rule file."""
        name = os.fspath(name_or_path)
        rules = _shipped.get(name) or Rules(_native.Rules.load(os.fsencode(name)))
        if rules._native.shipped_name() == name:
            _shipped[name] = rules
        return rules

    @staticmethod
    @checked
    def parse(toml: str) -> "Rules":
        """The text of a rule file. It may extend shipped rules, but not other files."""
        return Rules(_native.Rules.parse(toml))

    @property
    def name(self) -> str:
        return self._native.name()

    @property
    def dice(self) -> int:
        """How many a roll has."""
        return self._native.dice()

    @property
    def sides(self) -> int:
        return self._native.sides()

    @property
    def boxes(self) -> list[str]:
        """A card game's ids, in card order."""
        return self._native.boxes()

    def __repr__(self) -> str:
        return f"<Rules {self.name}>"

    def __reduce__(self) -> tuple[Callable[[str], "Rules"], tuple[str]]:
        if name := self._native.shipped_name():
            return Rules.load, (name,)
        return Rules.parse, (self._native.flattened(),)


RulesLike = Rules | str | os.PathLike[str]

_shipped: dict[str, Rules] = {}


def loaded(rules: RulesLike) -> Rules:
    return rules if isinstance(rules, Rules) else Rules.load(rules)


def compiled(rules: RulesLike) -> _native.Rules:
    return loaded(rules)._native
