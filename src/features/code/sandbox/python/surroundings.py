"""What a program finds around it: its builtins, its imports, and its input and output.

This keeps an honest program from hanging, or from affecting the next run. It is no defence against
a hostile one: that is the sandbox's job.
"""

import builtins
import gc
import importlib
import io
import os
import queue
import random
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any, NoReturn

from .guard import Guard
from .program import MODULE_NAME

# LeetCode imports these for its users. Names such as `dist` and `queue` are left out, since a
# program that uses one without defining it has a bug, which NameError describes best.
UNASKED = {
    "bisect": "bisect_left bisect_right insort",
    "collections": "Counter OrderedDict defaultdict deque namedtuple",
    "functools": "cache cmp_to_key lru_cache reduce",
    "heapq": "heapify heappop heappush heappushpop heapreplace nlargest nsmallest",
    "itertools": "accumulate chain combinations pairwise permutations product",
    "math": "ceil floor hypot inf sqrt",
    "random": "",
    "sys": "maxsize",
    "typing": "Any Callable DefaultDict Deque Dict Iterable Iterator List Optional Set Tuple Union",
}

# Ways out of Python, and what needs the browser's event loop.
UNAVAILABLE = {"js", "micropip", "ctypes", "asyncio", "webbrowser", "antigravity", "mazewise"}

IMMUTABLE_TYPE = 1 << 8


class Output(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, guard: Guard, most: int) -> None:
        self.guard = guard
        self.most = most
        self.parts: list[str] = []
        # As JavaScript counts it, in UTF-16 units.
        self.length = 0

    def write(self, text: str) -> int:
        room = self.most - self.length
        units = str.encode(text[: room + 1], "utf-16-le", "surrogatepass")
        self.parts.append(units[: 2 * room].decode("utf-16-le", "surrogatepass"))
        self.length += min(len(units) // 2, room)
        if len(units) > 2 * room:
            self.guard.stop(kind="limit", limit="output")
        return len(text)

    def reconfigure(self, **settings: object) -> None:
        pass


class NoInput(io.TextIOBase):
    def __init__(self, guard: Guard) -> None:
        self.guard = guard
        self.buffer = self

    def read(self, size: int | None = -1) -> NoReturn:
        self.guard.stop(kind="input")

    readline = read


def do_nothing(*arguments: object) -> None:
    pass


def no_file(file: object, *arguments: object, **options: object) -> NoReturn:
    raise FileNotFoundError(f"a program has no files here: {file!r}")


def check_available(name: str) -> None:
    package = name.partition(".")[0].lstrip("_")
    if package in UNAVAILABLE or package.startswith("pyodide"):
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)


def import_available(name: str, package: str | None = None) -> ModuleType:
    check_available(name)
    return remember(import_module(name, package))


def import_for_program(
    guard: Guard,
    name: str,
    globals: Mapping[str, object] | None = None,
    locals: Mapping[str, object] | None = None,
    fromlist: Sequence[str] = (),
    level: int = 0,
) -> ModuleType:
    if level:
        raise ModuleNotFoundError("a program is one file", name="." * level + (name or fromlist[0]))
    if name == "builtins":
        return sys.modules[MODULE_NAME].__builtins__
    check_available(name)
    with guard.unfenced():
        return remember(builtins.__import__(name, globals, locals, fromlist))


# Each module that a program could have patched, and each of its classes, with what it first held.
originals: dict[ModuleType | type, dict[str, object]] = {}


def remember(module: ModuleType) -> ModuleType:
    if module not in originals:
        originals[module] = dict(vars(module))
        for value in originals[module].values():
            if isinstance(value, type) and not value.__flags__ & IMMUTABLE_TYPE:
                originals.setdefault(value, dict(vars(value)))
    return module


def restore() -> None:
    for owner, original in originals.items():
        now = vars(owner)
        if now == original:
            continue
        for name in now.keys() - original.keys():
            # A submodule is put in its package only once, when it is first imported.
            if getattr(now[name], "__name__", None) != f"{owner.__name__}.{name}":
                delattr(owner, name)
        for name, value in original.items():
            if name not in now or now[name] is not value:
                setattr(owner, name, value)


def never_wait() -> None:
    """There are no threads, so whatever waited for another would wait for ever."""
    get, put = queue.Queue.get, queue.Queue.put

    def get_now(self: queue.Queue, block: bool = True, timeout: float | None = None) -> Any:
        if not self._qsize():
            raise queue.Empty("get() from an empty queue")
        return get(self, False)

    def put_now(
        self: queue.Queue, item: Any, block: bool = True, timeout: float | None = None
    ) -> None:
        put(self, item, False)

    queue.Queue.get, queue.Queue.put, queue.SimpleQueue = get_now, put_now, queue.Queue
    time.sleep = do_nothing


never_wait()
os.system = do_nothing
os._exit = os.abort = sys.exit
io.open = no_file

BUILTINS = vars(builtins) | {
    "open": no_file,
    "exit": sys.exit,
    "quit": sys.exit,
}
for module_name, names in UNASKED.items():
    BUILTINS[module_name] = library = remember(import_module(module_name))
    BUILTINS |= {name: getattr(library, name) for name in names.split()}


@contextmanager
def fresh_globals(guard: Guard, output: Output) -> Iterator[dict[str, Any]]:
    """The global variables for one run, after which everything is put back as it was."""
    module = ModuleType(MODULE_NAME)
    module.__file__ = "program.py"
    module.__builtins__ = ModuleType("builtins")
    vars(module.__builtins__).update(BUILTINS, __import__=partial(import_for_program, guard))
    # Dataclasses look for their module here.
    sys.modules[MODULE_NAME] = module
    sys.stdout = sys.stderr = sys.__stdout__ = sys.__stderr__ = output
    sys.stdin = sys.__stdin__ = NoInput(guard)
    sys.argv, sys.path = [module.__file__], sys.path.copy()
    sys.setrecursionlimit = sys.settrace = sys.setprofile = do_nothing
    # Not sooner: Pyodide needs the real one to start from a copy of this Python's memory.
    importlib.import_module = import_available
    random.seed(0)
    try:
        yield vars(module)
    finally:
        vars(module).clear()
        restore()
        gc.enable()
