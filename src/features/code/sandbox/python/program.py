"""A reader's program and its Call, compiled once for all the runs of a request."""

import __future__

import ast
from collections.abc import Callable, Iterator
from types import CodeType

SOURCE_FILE = "<program>"
CALL_FILE = "<call>"
MODULE_NAME = "__program__"
INSTRUCTION_BYTES = 2


class Program:
    def __init__(self, source: str, call: str, rewrite: Callable[[ast.AST], object] | None) -> None:
        self.tree = parse(source.removeprefix("\ufeff"), SOURCE_FILE, "exec")
        # Some errors, such as a `return` outside a function, are found only by compiling.
        whole = compile(self.tree, SOURCE_FILE, "exec")
        flags = whole.co_flags & __future__.annotations.compiler_flag
        call_tree = parse(call.strip(), CALL_FILE, "eval")
        self.names_in_call = {node.id for node in ast.walk(call_tree) if isinstance(node, ast.Name)}
        if rewrite:
            rewrite(self.tree)
            rewrite(call_tree)
        # One by one, so that a statement of a demo can fail and the rest still run.
        self.statements = [
            compile(ast.Module([statement], []), SOURCE_FILE, "exec", flags)
            for statement in self.tree.body
        ]
        self.call = compile(call_tree, CALL_FILE, "eval")
        self.codes = [code for top in (*self.statements, self.call) for code in codes_in(top)]
        self.lines_by_code: dict[int, list[int | None]] = {}

    def line_repeated(self, code: CodeType, source: int, target: int) -> int | None:
        """The line that a jump begins again, as in `while True: pass`. Python calls it no new line."""
        if id(code) not in self.lines_by_code:
            self.lines_by_code[id(code)] = [position[0] for position in code.co_positions()]
        lines = self.lines_by_code[id(code)]
        line = lines[target // INSTRUCTION_BYTES]
        return line if target <= source and line == lines[source // INSTRUCTION_BYTES] else None


def parse(text: str, file: str, mode: str) -> ast.AST:
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise SyntaxError("source code cannot contain null bytes", (file, line, 1, ""))
    return ast.parse(text, file, mode)


def codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from codes_in(constant)
