"""Writes a program's values as the holders and splices of report.ts, straight to JSON.

Looking at a value never runs the program's code, so containers are read by their base class.
"""

from array import array
from collections import OrderedDict, UserDict, UserList, deque
from collections.abc import Callable, Iterable
from enum import Enum
from json.encoder import encode_basestring_ascii as quote
from math import isfinite
from numbers import Rational
from queue import Queue
from sys import float_info
from types import MemberDescriptorType, SimpleNamespace
from typing import Any

from .changes import Columns, changes_in_order, changes_in_set, items_of
from .guard import Guard
from .program import MODULE_NAME

type Reader = Callable[[Any], Columns]

SEQUENCES = {
    list: "list",
    tuple: "tuple",
    set: "set",
    frozenset: "set",
    deque: "deque",
    bytearray: "list",
    array: "list",
}
# These are sent as the container inside them.
WRAPPERS = (Queue, UserDict, UserList)
NOT_FINITE = {"inf": '["Infinity"]', "-inf": '["-Infinity"]', "nan": '["NaN"]'}


def write_float(number: float) -> str:
    text = float.__repr__(number)
    return text if isfinite(number) else NOT_FINITE[text]


def write_int(number: int) -> str:
    if int.bit_length(number) < float_info.max_exp:
        return int.__repr__(number)
    return NOT_FINITE["inf" if number > 0 else "-inf"]


PLAIN: dict[type, Callable[[Any], str]] = {
    type(None): lambda _: "null",
    bool: lambda truth: "true" if truth else "false",
    int: write_int,
    float: write_float,
    str: quote,
}


def plain_writer(cls: type) -> Callable[[Any], str] | None:
    for base in cls.__mro__:
        if base in PLAIN:
            return PLAIN[base]
    if cls.__module__ != MODULE_NAME and (issubclass(cls, Rational) or cls.__name__ == "Decimal"):
        return lambda number: write_float(float(number))
    return None


def shape_of(cls: type) -> tuple[str, Reader]:
    """The kind of holder that a class makes, and how to take a shallow copy of one."""
    for base in cls.__mro__:
        if cls is dict:
            return "dict", lambda table: (tuple(table), tuple(table.values()))
        if base is dict or base is OrderedDict:
            return "dict", lambda table: (tuple(base.keys(table)), tuple(base.values(table)))
        if base in SEQUENCES:
            if base is cls:
                return SEQUENCES[base], lambda items: (tuple(items),)
            return SEQUENCES[base], lambda items: (tuple(base.__iter__(items)),)
    if cls is SimpleNamespace or (cls.__module__ == MODULE_NAME and not issubclass(cls, Enum)):
        return "object", field_reader(cls)
    return "other", lambda _: ((),)


def field_reader(cls: type) -> Reader:
    slots = [
        (name, slot)
        for base in reversed(cls.__mro__)
        for name, slot in vars(base).items()
        if isinstance(slot, MemberDescriptorType) and name != "__dict__"
    ]

    def read(instance: object) -> Columns:
        fields = {}
        for name, slot in slots:
            try:
                fields[name] = slot.__get__(instance)
            except AttributeError:
                pass  # It has not been set yet.
        if cls.__dictoffset__:
            fields |= object.__getattribute__(instance, "__dict__")
        return tuple(fields), tuple(fields.values())

    return read


def inside(wrapper: object) -> object | None:
    fields = vars(wrapper)
    return fields.get("queue", fields.get("data"))


class Holder:
    """A value that has been sent, as it was last seen. Keeping the value keeps its id unique."""

    __slots__ = ("number", "sent", "value", "read", "columns", "order")

    def __init__(self, number: int, value: object, read: Reader) -> None:
        self.number = number
        self.sent = f"[{number}]"
        self.value = value
        self.read = read
        self.columns = read(value)
        self.order: list[int] | None = None


class Holders:
    def __init__(self, guard: Guard, room: int) -> None:
        self.guard = guard
        # How many more characters may be written.
        self.room = room
        self.written: list[str] = []
        self.by_id: dict[int, Holder] = {}
        # An object and its `__dict__` change together. This has the id of each for the other.
        self.twins: dict[int, int] = {}
        self.count = 0
        # A chain of parents may be too long to follow by recursion.
        self.unwritten: deque[tuple[str, str, Columns]] = deque()
        self.writers = PLAIN.copy()
        self.shapes: dict[type, tuple[str, Reader]] = {}
        self.wrappers: set[type] = set()

    def spend(self, characters: int) -> None:
        self.room -= characters
        if self.room < 0:
            self.guard.stop(kind="limit", limit="reply")

    def write(self, values: Iterable[object]) -> str:
        """Values with commas between. Call `catch_up` before the program goes on."""
        texts = []
        for value in values:
            writer = self.writers.get(type(value))
            text = writer(value) if writer else self.refer_to(value)
            self.room -= len(text) + 1
            if self.room < 0:
                self.guard.stop(kind="limit", limit="reply")
            texts.append(text)
        return ",".join(texts)

    def refer_to(self, value: object) -> str:
        if holder := self.by_id.get(id(value)):
            return holder.sent
        cls = type(value)
        if cls not in self.shapes:
            if writer := plain_writer(cls):
                self.writers[cls] = writer
                return writer(value)
            self.shapes[cls] = shape_of(cls)
            if issubclass(cls, WRAPPERS):
                self.wrappers.add(cls)
        if cls in self.wrappers and (container := inside(value)) is not None:
            return self.refer_to(container)
        kind, read = self.shapes[cls]
        name = cls.__name__
        if kind == "other" and isinstance(value, Enum):
            name += f".{value.name}"
        holder = self.by_id[id(value)] = self.add(kind, name, value, read)
        if kind == "object" and cls.__dictoffset__:
            fields = object.__getattribute__(value, "__dict__")
            self.twins |= {id(value): id(fields), id(fields): id(value)}
        return holder.sent

    def add(self, kind: str, name: str, value: object, read: Reader) -> Holder:
        holder = Holder(self.count, value, read)
        self.count += 1
        if kind == "set":
            holder.order = list(map(id, holder.columns[0]))
        self.unwritten.append((kind, name, holder.columns))
        return holder

    def catch_up(self) -> None:
        """Writes every holder that has been referred to."""
        while self.unwritten:
            kind, name, columns = self.unwritten.popleft()
            head = f'["{kind}",{quote(name)},['
            self.spend(len(head) + 3)
            self.written.append(f"{head}{self.write(items_of(columns))}]]")

    def refresh(self, holder: Holder, splices: list[str]) -> None:
        """Adds the splices that bring a holder up to date."""
        old = holder.columns
        new = holder.columns = holder.read(holder.value)
        if holder.order is None:
            changes = changes_in_order(old, new)
        else:
            changes = changes_in_set(old, new, holder.order)
        for row, rows, items in changes:
            splices.append(self.splice(holder, row * len(new), rows * len(new), self.write(items)))

    def refresh_value(self, value: object, splices: list[str]) -> None:
        if holder := self.by_id.get(id(value)):
            self.refresh(holder, splices)
        if twin := self.by_id.get(self.twins.get(id(value), 0)):
            self.refresh(twin, splices)
        # The container may be known though its wrapper is not.
        if type(value) not in SEQUENCES and type(value) is not dict and isinstance(value, WRAPPERS):
            self.refresh_value(inside(value), splices)

    def refresh_all(self, splices: list[str]) -> None:
        for holder in list(self.by_id.values()):
            if type(holder.value) is not tuple:
                self.refresh(holder, splices)

    def splice(self, holder: Holder, first: int, removed: int, added: str) -> str:
        head = f"[{holder.number},{first},{removed},["
        self.room -= len(head) + 3
        return f"{head}{added}]]"
