"""The variables of one frame. Most lines change these, so they have a quick way of their own."""

from collections.abc import Container, Mapping
from itertools import compress, count
from operator import is_not
from types import ModuleType

from .changes import Columns
from .holders import Holders
from .program import MODULE_NAME

COMMON_DATA = {type(None), bool, int, float, str, tuple, list, dict, set}


def is_data(value: object) -> bool:
    """Anything but a function, a class, a module or a type."""
    cls = type(value)
    if cls in COMMON_DATA:
        return True
    if cls.__module__ == MODULE_NAME:
        return not issubclass(cls, type)
    return not (callable(value) or cls is ModuleType or cls.__module__ in ("typing", "__future__"))


class Variables:
    __slots__ = ("holders", "scope", "hidden", "names", "values", "rows", "holder")

    def __init__(
        self, holders: Holders, name: str, scope: Mapping[str, object], hidden: Container[str]
    ) -> None:
        self.holders = holders
        self.scope = scope
        self.hidden = hidden
        self.holder = holders.add("frame", name, self, Variables.read)

    def read(self) -> Columns:
        """The variables that are shown. All of them are remembered, for `refresh`."""
        self.names, self.values = list(self.scope.keys()), list(self.scope.values())
        shown = [
            place
            for place, name in enumerate(self.names)
            if name not in self.hidden and is_data(self.values[place])
        ]
        self.rows = dict(zip(shown, count()))
        return tuple([self.names[i] for i in shown]), tuple([self.values[i] for i in shown])

    def refresh(self, splices: list[str]) -> None:
        holders, holder = self.holders, self.holder
        if list(self.scope.keys()) != self.names:
            return holders.refresh(holder, splices)
        values = list(self.scope.values())
        for place in compress(count(), map(is_not, self.values, values)):
            row, value = self.rows.get(place), values[place]
            if row is None or not is_data(value):
                return holders.refresh(holder, splices)
            names, shown = holder.columns
            holder.columns = names, (*shown[:row], value, *shown[row + 1 :])
            splices.append(holders.splice(holder, 2 * row + 1, 1, holders.write((value,))))
        self.values = values
