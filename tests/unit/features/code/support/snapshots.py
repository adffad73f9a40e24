"""An oracle for the tracer: runs a program untouched, and copies everything after every line."""

import json
import sys
from collections import deque
from queue import Queue


def copy_of(value: object) -> object:
    if value is None or isinstance(value, (int, float, str)):
        return value
    if isinstance(value, Queue):
        return copy_of(value.queue)
    if isinstance(value, dict):
        return ["dict", *(copy_of(part) for pair in value.items() for part in pair)]
    if isinstance(value, set):
        return ["set", *sorted(json.dumps(copy_of(item), separators=",:") for item in value)]
    for kind in (list, tuple, deque):
        if isinstance(value, kind):
            return [kind.__name__, *map(copy_of, value)]
    names = getattr(value, "__slots__", None) or vars(value)
    return ["object", *(part for name in names for part in (name, copy_of(getattr(value, name))))]


def snapshots(source: str) -> str:
    """Each line of the function `f`, with its variables once it has run."""
    scope: dict = {}
    exec(source, scope)
    lines, states = [scope["f"].__code__.co_firstlineno], []

    def trace(frame, event, _):
        if frame.f_code is not scope["f"].__code__:
            return None
        # A comprehension repeats its line.
        if event == "return" or (event == "line" and frame.f_lineno != lines[-1]):
            variables = frame.f_locals.items()
            states.append(
                {name: copy_of(value) for name, value in variables if not callable(value)}
            )
            lines.append(frame.f_lineno)
        return trace

    sys.settrace(trace)
    scope["f"]()
    sys.settrace(None)
    return json.dumps(list(zip(lines, states)))
