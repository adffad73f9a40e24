"""Holds a run to its limits, in a way that the program cannot catch."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from sys import _getframe, monitoring
from types import CodeType, FrameType
from typing import NoReturn, Protocol

from .program import SOURCE_FILE, Program

type Failure = dict[str, str | int]

TOOL = 4
monitoring.use_tool_id(TOOL, "guard")
EVENTS = monitoring.events
OUR_FOLDER = __file__.removesuffix("guard.py")

CALLS_BETWEEN_DEPTH_CHECKS = 16
# Fewer calls than this cannot fill JavaScript's stack.
SHALLOW = 48
# Room for our own calls: those under the program's, and those over them as well.
RUNTIME_DEPTH = 20
SPARE_DEPTH = 200
# Given up when memory runs out, so that there is some with which to say so.
SPARE_BYTES = 4 * 2**20


class Stop(BaseException):
    """Ends a run. A handler gets nowhere, because every later line raises it again."""


class Stack(Protocol):
    """See stack.ts."""

    def fence(self) -> None: ...
    def unfence(self) -> None: ...
    def hasRoom(self) -> bool: ...


class Guard:
    def __init__(self, lines: int, depth: int, stack: Stack) -> None:
        self.most_lines = lines
        self.most_depth = depth
        self.stack = stack
        self.fence = stack.fence
        self.spare: bytes | None = bytes(SPARE_BYTES)
        self.reset()

    def reset(self) -> None:
        self.work = 0
        self.calls = 0
        self.fence()
        self.carry_on()

    def carry_on(self) -> None:
        self.failure: Failure | None = None
        self.allowed = self.most_lines

    def watch(self, program: Program) -> None:
        self.program = program
        sys.setrecursionlimit(self.most_depth + SPARE_DEPTH)
        monitoring.register_callback(TOOL, EVENTS.LINE, self.on_line)
        monitoring.register_callback(TOOL, EVENTS.JUMP, self.on_jump)
        monitoring.register_callback(TOOL, EVENTS.PY_START, self.on_call)
        monitoring.register_callback(TOOL, EVENTS.RAISE, self.on_raise)
        monitoring.set_events(TOOL, EVENTS.PY_START | EVENTS.RAISE)
        for code in program.codes:
            monitoring.set_local_events(TOOL, code, EVENTS.LINE | EVENTS.JUMP)

    def close(self) -> None:
        monitoring.clear_tool_id(TOOL)

    @contextmanager
    def unfenced(self) -> Iterator[None]:
        """For imports, since the compiler needs more of the stack than the fence leaves."""
        fence = self.fence
        self.fence = self.stack.unfence
        self.fence()
        try:
            yield
        finally:
            self.fence = fence
            self.fence()

    def fail(self, frame: FrameType, **failure: str) -> None:
        """Notes why the run must end, and where. The first reason stands."""
        if self.failure is None:
            self.allowed = 0
            self.failure = failure | place_of(frame)

    def stop(self, **failure: str) -> NoReturn:
        self.fail(_getframe(), **failure)
        raise Stop

    def on_line(self, code: CodeType, line: int) -> None:
        if self.work >= self.allowed:
            self.stop(kind="limit", limit="steps")
        self.work += 1

    def on_jump(self, code: CodeType, source: int, target: int) -> object:
        line = self.program.line_repeated(code, source, target)
        return self.on_line(code, line) if line else monitoring.DISABLE

    def on_call(self, code: CodeType, offset: int) -> object:
        """Library code is watched too: a dataclass's `==` can recurse for ever."""
        if code.co_filename.startswith(OUR_FOLDER):
            return monitoring.DISABLE
        self.calls += 1
        if self.calls % CALLS_BETWEEN_DEPTH_CHECKS == 0:
            if self.is_too_deep():
                # The line at fault is the one that made this call.
                self.fail(_getframe(2), kind="limit", limit="depth")
                raise Stop
            self.fence()
        return None

    def is_too_deep(self) -> bool:
        return is_deeper_than(SHALLOW) and (
            is_deeper_than(self.most_depth + RUNTIME_DEPTH) or not self.stack.hasRoom()
        )

    def on_raise(self, code: CodeType, offset: int, error: BaseException) -> None:
        # The stack is unwinding, and a long traceback is a chain to be freed.
        self.fence()
        if isinstance(error, MemoryError):
            self.spare = None
            self.fail(_getframe(), kind="limit", limit="memoryBytes")
        elif isinstance(error, RecursionError):
            self.fail(_getframe(), kind="limit", limit="depth")


def is_deeper_than(depth: int) -> bool:
    try:
        _getframe(depth)
    except ValueError:
        return False
    return True


def place_of(frame: FrameType | None) -> Failure:
    """The line of the program that is running, if one is."""
    while frame and frame.f_code.co_filename != SOURCE_FILE:
        frame = frame.f_back
    return {"line": frame.f_lineno} if frame and frame.f_lineno else {}
