"""Finds how a container has changed, from two shallow copies of it.

Items are compared by identity. `==` would run the program's own code, and would miss a node that
has been replaced by an equal one with another cost.
"""

from collections.abc import Iterator, Sequence
from ctypes import c_char
from itertools import chain, compress, count
from operator import is_not, or_

# One tuple of items, or one of keys and one of values.
type Columns = tuple[tuple[object, ...], ...]
# From a row, so many rows give way to these items.
type Change = tuple[int, int, Sequence[object]]

# Up to this length it is quicker to compare item by item than to search.
SHORT = 24

# A tuple holds its items' addresses side by side. Comparing those as bytes is the only test of
# identity that does not cost a call for each item, and a search changes a large table very often.
MEMORY = memoryview((c_char * (2**31 - 1)).from_address(1)).cast("B")
WORD = tuple.__itemsize__


def addresses_in(items: tuple[object, ...]) -> memoryview:
    first = id(items) + tuple.__basicsize__ - 1
    return MEMORY[first : first + len(items) * WORD]


def shared_ends(old: tuple[object, ...], new: tuple[object, ...]) -> tuple[int, int]:
    """How many items are the same at the front, and then how many of the rest at the back."""
    before, after = addresses_in(old).tobytes(), addresses_in(new)
    shorter = min(len(old), len(new))
    if before.startswith(after[: shorter * WORD]):
        return shorter, 0

    front, most = 0, shorter
    while front < most:
        middle = (front + most + 1) // 2
        if before.startswith(after[front * WORD : middle * WORD], front * WORD):
            front = middle
        else:
            most = middle - 1

    back, most = 0, shorter - front
    middle = most
    while back < most:
        if before.endswith(after[-middle * WORD :]):
            back = middle
        else:
            most = middle - 1
        middle = (back + most + 1) // 2
    return front, back


def trimmed(old: Columns, new: Columns) -> tuple[int, Columns, Columns]:
    """The first row that may differ, and the rows from there to the last that may."""
    old_length, new_length = len(old[0]), len(new[0])
    if old_length <= SHORT:
        return 0, old, new
    front, back = shared_ends(old[0], new[0])
    if len(old) == 2:
        front_of_values, back_of_values = shared_ends(old[1], new[1])
        is_same_keys = front == old_length == new_length
        front = min(front, front_of_values)
        back = back_of_values if is_same_keys else min(back, back_of_values)
    return (
        front,
        tuple([column[front : old_length - back] for column in old]),
        tuple([column[front : new_length - back] for column in new]),
    )


def items_of(columns: Columns, first: int = 0) -> Sequence[object]:
    if len(columns) == 1:
        return columns[0][first:]
    return list(chain.from_iterable(zip(columns[0][first:], columns[1][first:])))


def changes_in_order(old: Columns, new: Columns) -> Iterator[Change]:
    front, old, new = trimmed(old, new)
    differs = map(is_not, old[0], new[0])
    if len(old) == 2:
        differs = map(or_, differs, map(is_not, old[1], new[1]))
    rows = list(compress(count(), differs))
    old_length, new_length = len(old[0]), len(new[0])
    kept = min(old_length, new_length)
    # A heap moves a few items that are far apart, and a queue shifts them all.
    if len(rows) > 2 and 2 * len(rows) > kept:
        kept, rows = rows[0], []
    for row in rows:
        yield front + row, 1, [column[row] for column in new]
    if kept < old_length or kept < new_length:
        yield front + kept, old_length - kept, items_of(new, kept)


def changes_in_set(old: Columns, new: Columns, order: list[int]) -> Iterator[Change]:
    """`order` has the items' ids in the order in which they were first seen, and is kept so."""
    _, (before,), (after,) = trimmed(old, new)
    was_there = set(map(id, before))
    gone = was_there.difference(map(id, after))
    if gone:
        for row in reversed(list(compress(count(), map(gone.__contains__, order)))):
            del order[row]
            yield row, 1, ()
    added = [item for item in after if id(item) not in was_there]
    if added:
        yield len(order), 0, added
        order.extend(map(id, added))
