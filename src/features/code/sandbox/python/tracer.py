"""Records a run as the steps of report.ts.

Python says when a line is about to run, and a step is a line that has run. So each call remembers
its line, which becomes a step when the call moves on, returns or raises.
"""

import ast
from collections import Counter
from inspect import CO_OPTIMIZED
from sys import _getframe, monitoring
from types import CodeType, FrameType

from .guard import EVENTS, Guard
from .holders import Holders
from .program import SOURCE_FILE, Program
from .surroundings import Output
from .touches import Hooks, Touches, call_quietly
from .variables import Variables

TOOL = 3
monitoring.use_tool_id(TOOL, "tracer")

# Containers and `print` call these. Neither they nor what they call make steps.
QUIET = {f"__{name}__" for name in "eq ne lt le gt ge hash repr str annotate".split()} | {
    call_quietly.__name__
}
BINDERS = (ast.FunctionDef, ast.ClassDef, ast.alias, ast.ExceptHandler, ast.pattern)
# The most that a step takes to write, without its splices.
STEP_LENGTH = len("[100000,[],100000],")


class Outline:
    """What the tracer needs to know of a program's text."""

    def __init__(self, tree: ast.AST) -> None:
        # A statement over several lines is one step, on its first.
        self.first_lines: dict[int, int] = {}
        # Any other line that follows itself is in a comprehension.
        self.one_line_loops: set[int] = set()
        self.nonlocals: set[str] = set()
        self.sets_globals = False
        binding = set()
        # Outer statements come first, and are overwritten by those inside them.
        for node in ast.walk(tree):
            if isinstance(node, (ast.stmt, ast.ExceptHandler, ast.pattern)):
                top = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
                lines = range(top, node.end_lineno + 1)
                self.first_lines |= dict.fromkeys(lines, node.lineno)
            match node:
                case ast.For() | ast.While() if node.body[0].lineno == node.lineno:
                    self.one_line_loops.add(node.lineno)
                case ast.Nonlocal():
                    self.nonlocals.update(node.names)
                case ast.Global():
                    self.sets_globals = True
                case ast.Name(ctx=ast.Store() | ast.Del()):
                    binding.add(node.lineno)
                # Python unbinds an exception's name at the end of its handler.
                case ast.ExceptHandler(name=str()):
                    binding.update(range(node.lineno, node.end_lineno + 1))
                case _ if isinstance(node, BINDERS):
                    binding.add(node.lineno)
        # Only these lines can change their own frame.
        self.binding_lines = {self.first_lines.get(line, line) for line in binding}


def is_stepped(code: CodeType) -> bool:
    is_function = code.co_flags & CO_OPTIMIZED and code.co_name.isidentifier()
    return bool(is_function) and code.co_filename == SOURCE_FILE and code.co_name not in QUIET


class Call:
    __slots__ = ("frame", "variables", "cells", "touches", "line")

    def __init__(self, frame: FrameType | None, variables: Variables, cells: list[str]) -> None:
        self.frame = frame
        self.variables = variables
        # The variables shared with closures that this frame is the one to show.
        self.cells = cells
        self.touches = Touches()
        # The line that is running, unless it has been made a step already.
        self.line = 0


class Tracer:
    def __init__(self, program: Program, guard: Guard, output: Output, holders: Holders) -> None:
        self.program = program
        self.outline = Outline(program.tree)
        self.guard = guard
        self.output = output
        self.holders = holders
        self.hooks = Hooks()
        self.stack = holders.add("list", "stack", None, lambda _: ((),))
        self.calls: list[Call] = []
        self.shown_cells: Counter[str] = Counter()
        # Frames that a line of another function can change.
        self.shared: list[Variables] = []
        self.splices: list[str] = []
        self.steps: list[tuple[int, str, int]] = []
        # How many holders the steps need. Any more belong to a step that could not be finished.
        self.holder_count = 0
        # The latest exception, and how many steps there were once it had been raised.
        self.raised: tuple[BaseException | None, int] = (None, 0)
        self.is_over = False

    def begin(self, scope: dict[str, object]) -> None:
        """Makes step 0, and starts to listen."""
        hidden = {name for name in scope if name.startswith("__")}
        variables = Variables(self.holders, "", scope, hidden)
        self.push(Call(None, variables, []))
        if self.outline.sets_globals:
            self.shared.append(variables)
        self.step(0)
        for event, listener in {
            EVENTS.LINE: self.on_line,
            EVENTS.JUMP: self.on_jump,
            EVENTS.PY_START: self.on_start,
            EVENTS.PY_RESUME: self.on_resume,
            EVENTS.PY_RETURN: self.on_leave,
            EVENTS.PY_YIELD: self.on_leave,
            EVENTS.PY_UNWIND: self.on_leave,
            EVENTS.RAISE: self.on_raise,
        }.items():
            monitoring.register_callback(TOOL, event, listener)
        monitoring.set_events(TOOL, EVENTS.RAISE | EVENTS.PY_UNWIND)
        local = EVENTS.LINE | EVENTS.JUMP
        local |= EVENTS.PY_START | EVENTS.PY_RESUME | EVENTS.PY_RETURN | EVENTS.PY_YIELD
        for code in filter(is_stepped, self.program.codes):
            monitoring.set_local_events(TOOL, code, local)

    def close(self) -> None:
        monitoring.clear_tool_id(TOOL)

    def finish(self) -> None:
        """Gives the last step whatever the Call did after it, so that the result is up to date."""
        line, earlier, _ = self.steps[-1]
        # The last frame stays, to be looked at.
        splices = [earlier] if earlier else []
        self.holders.refresh_all(splices)
        self.holders.catch_up()
        self.steps[-1] = (line, ",".join(splices), self.output.length)
        self.holder_count = self.holders.count

    def end_at(self, error: BaseException, line: int | None) -> None:
        """Makes the failing line the last step, though a `finally` may have run since."""
        raised, count = self.raised
        if raised is error:
            del self.steps[count:]
        last, splices, _ = self.steps[-1]
        if line and last == self.outline.first_lines.get(line):
            self.steps[-1] = (line, splices, self.output.length)
        elif line:
            self.steps.append((line, "", self.output.length))

    def written_steps(self) -> str:
        return ",".join(
            [f"[{line},[{splices}],{printed}]" for line, splices, printed in self.steps]
        )

    def on_line(self, code: CodeType, line: int) -> None:
        call = self.calls[-1]
        if _getframe(1) is call.frame:
            line = self.outline.first_lines.get(line, line)
            if line != call.line:
                self.end_line(call)
                call.line = line

    def on_jump(self, code: CodeType, source: int, target: int) -> object:
        line = self.program.line_repeated(code, source, target)
        if line not in self.outline.one_line_loops:
            return monitoring.DISABLE
        call = self.calls[-1]
        if _getframe(1) is call.frame:
            self.end_line(call)
            call.line = line
        return None

    def on_start(self, code: CodeType, offset: int) -> None:
        if self.enter(_getframe(1)):
            self.step(self.outline.first_lines[code.co_firstlineno])

    def on_resume(self, code: CodeType, offset: int) -> None:
        frame = _getframe(1)
        if self.enter(frame):
            self.calls[-1].line = self.outline.first_lines[frame.f_lineno]

    def on_leave(self, code: CodeType, offset: int, value: object) -> None:
        call = self.calls[-1]
        if _getframe(1) is call.frame:
            self.end_line(call)
            self.pop()

    def on_raise(self, code: CodeType, offset: int, error: BaseException) -> None:
        call = self.calls[-1]
        if _getframe(1) is call.frame and error is not self.raised[0]:
            self.end_line(call)
            self.raised = (error, len(self.steps))
            self.is_over = self.guard.failure is not None

    def enter(self, frame: FrameType) -> bool:
        caller = self.calls[-1]
        between = frame.f_back
        while between and between is not caller.frame:
            if between.f_code.co_name in QUIET:
                return False
            between = between.f_back
        if self.is_over:
            return False
        # The caller's line is half done, and keeps its touches for the other half.
        self.refresh(caller.touches, self.splices)
        if caller.line in self.outline.binding_lines:
            caller.variables.refresh(self.splices)

        code = frame.f_code
        hidden = [name for name in code.co_freevars if self.shown_cells[name]]
        cells = [name for name in code.co_cellvars + code.co_freevars if name not in hidden]
        variables = Variables(self.holders, code.co_name, frame.f_locals, hidden)
        self.push(Call(frame, variables, cells))
        if not self.outline.nonlocals.isdisjoint(cells):
            self.shared.append(variables)
        return True

    def push(self, call: Call) -> None:
        self.splices.append(
            self.holders.splice(self.stack, len(self.calls), 0, call.variables.holder.sent)
        )
        self.calls.append(call)
        self.hooks.touches = call.touches
        for name in call.cells:
            self.shown_cells[name] += 1

    def pop(self) -> None:
        call = self.calls.pop()
        self.splices.append(self.holders.splice(self.stack, len(self.calls), 1, ""))
        self.hooks.touches = self.calls[-1].touches
        for name in call.cells:
            self.shown_cells[name] -= 1
        if self.shared and self.shared[-1] is call.variables:
            self.shared.pop()

    def end_line(self, call: Call) -> None:
        if not call.line or self.is_over:
            return
        line, call.line = call.line, 0
        touches = call.touches
        if line in self.outline.binding_lines:
            call.variables.refresh(self.splices)
        if touches.changed or touches.grown or touches.is_anything:
            self.refresh(touches, self.splices)
            touches.clear()
        self.step(line)

    def refresh(self, touches: Touches, splices: list[str]) -> None:
        holders = self.holders
        if touches.is_anything:
            holders.refresh_all(splices)
            self.calls[0].variables.refresh(splices)
        for value in touches.changed.values():
            holders.refresh_value(value, splices)
        for key, table in touches.grown.items():
            if (holder := holders.by_id.get(key)) and len(holder.columns[0]) != len(table):
                holders.refresh(holder, splices)

    def step(self, line: int) -> None:
        holders = self.holders
        for variables in self.shared:
            variables.refresh(self.splices)
        if holders.unwritten:
            holders.catch_up()
        holders.spend(STEP_LENGTH)
        self.steps.append((line, ",".join(self.splices), self.output.length))
        self.splices.clear()
        self.holder_count = holders.count
