"""Learns which values a line may have changed, so that the tracer need look at no others.

A value changes by assignment to an item or attribute, by an operator such as `+=`, by a read of a
defaultdict, or in a library's function. A traced program is rewritten to pass the value through a
hook in each case, as in `<changing>(cost)[node] = 1`. The hooks see values and not names, so an
alias makes no difference.
"""

import ast
from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial, reduce
from itertools import starmap
from sys import _getframe
from types import BuiltinFunctionType, FunctionType, MethodType
from typing import Any

from .guard import OUR_FOLDER
from .program import CALL_FILE, SOURCE_FILE

# These change none of their arguments. Some look at their caller's frame, so must not be wrapped.
HARMLESS = {
    id(function)
    for function in (
        *(abs, all, any, dir, divmod, getattr, hasattr, hash, isinstance, len, locals, next, print),
        *(round, sum, super, bool, dict, enumerate, float, frozenset, int, list, range, reversed),
        *(set, str, tuple, type, zip),
    )
}
HARMLESS_METHODS = {"get", "items", "keys", "values", "copy", "index", "count", "__contains__"}
# These change nothing themselves, but call the function that they are given.
WITH_KEY = (min, max, sorted)
WITH_FUNCTION = (map, filter, iter, reduce, starmap, partial)
CACHED_FUNCTION = type(cache(len))


def hook(name: str, *arguments: ast.expr) -> ast.expr:
    """A call of a hook, by a name that no program can spell."""
    function = ast.copy_location(ast.Name(f"<{name}>", ast.Load()), arguments[0])
    return ast.copy_location(ast.Call(function, list(arguments), []), arguments[0])


class AddHooks(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> ast.AST:
        # A pattern allows no calls.
        return node if isinstance(node, ast.pattern) else super().visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        node.func = hook("calling", node.func)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        node.value = hook("reading" if isinstance(node.ctx, ast.Load) else "changing", node.value)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load) or node.attr == "__dict__":
            node.value = hook("changing", node.value)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        target = node.target
        if isinstance(target, ast.Name):
            value = ast.copy_location(ast.Name(target.id, ast.Load()), target)
            node.value = hook("operand", value, node.value)
        else:
            target.value = hook("updating", target.value)
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        # A dataclass may read the annotation as text.
        node.target = self.visit(node.target)
        node.value = node.value and self.visit(node.value)
        return node


class Updating:
    """Stands for `a` in `a[i] += b` or `a.i += b`, which may change the item in place."""

    __slots__ = ("parts",)

    def __init__(self, changing: Callable[[Any], Any], owner: Any) -> None:
        PARTS.__set__(self, (changing, owner))

    def __getitem__(self, key: object) -> object:
        changing, owner = PARTS.__get__(self)
        return changing(owner[key])

    def __getattribute__(self, name: str) -> object:
        changing, owner = PARTS.__get__(self)
        return changing(getattr(owner, name))

    def __setitem__(self, key: object, value: object) -> None:
        PARTS.__get__(self)[1][key] = value

    def __setattr__(self, name: str, value: object) -> None:
        setattr(PARTS.__get__(self)[1], name, value)


PARTS = Updating.parts


def call_quietly(function: Callable[..., object], *arguments: object) -> object:
    """The tracer makes no steps inside this."""
    return function(*arguments)


class Touches:
    """What the line that is running in one frame may have changed, by id."""

    __slots__ = ("changed", "grown", "is_anything")

    def __init__(self) -> None:
        self.changed: dict[int, object] = {}
        # These have changed only if they are longer.
        self.grown: dict[int, defaultdict] = {}
        self.is_anything = False


class Hooks:
    def __init__(self) -> None:
        self.touches = Touches()

    def by_name(self) -> dict[str, object]:
        hooks = (self.changing, self.reading, self.operand, self.updating, self.calling)
        return {f"<{hook.__name__}>": hook for hook in hooks}

    def changing[T](self, value: T) -> T:
        self.touches.changed[id(value)] = value
        return value

    def reading[T](self, value: T) -> T:
        if isinstance(value, defaultdict):
            self.touches.grown[id(value)] = value
        return value

    def operand[T](self, target: object, operand: T) -> T:
        if not isinstance(target, (int, float, str)):
            self.changing(target)
        return operand

    def updating(self, owner: object) -> Updating:
        return Updating(self.changing, owner)

    def calling(self, function: Any) -> Any:
        """The function, or one like it that notes what it is given."""
        if id(function) in HARMLESS:
            return function
        cls = type(function)
        if cls is BuiltinFunctionType:
            if isinstance(function.__self__, (list, set, dict)) and function.__name__ in HARMLESS_METHODS:
                return function
            if function is eval or function is exec or function is globals:
                self.touches.is_anything = True
                return function
        elif has_hooks(function) or not callable(function):
            return function
        return partial(self.call_library, function) if function is not vars else self.vars_of

    def call_library(self, function: Any, /, *arguments: Any, **options: Any) -> object:
        if callable(options.get("key")) and not isinstance(function, type):
            options["key"] = partial(call_quietly, self.calling(options["key"]))
        if function in WITH_FUNCTION:
            if arguments and callable(arguments[0]):
                arguments = (self.calling(arguments[0]), *arguments[1:])
        elif function not in WITH_KEY:
            changed = self.touches.changed
            for value in (getattr(function, "__self__", function), *arguments, *options.values()):
                if type(value) is not tuple:
                    changed[id(value)] = value
        return function(*arguments, **options)

    def vars_of(self, *owner: object) -> dict[str, object]:
        return vars(self.changing(*owner)) if owner else dict(_getframe(1).f_locals)


def has_hooks(function: Any) -> bool:
    """Whether a function is the program's, which notes its own changes, or ours, which makes none."""
    cls = type(function)
    if cls is FunctionType:
        file = function.__code__.co_filename
        return file == SOURCE_FILE or file == CALL_FILE or file.startswith(OUR_FOLDER)
    if cls is MethodType:
        return has_hooks(function.__func__)
    if cls is CACHED_FUNCTION:
        return has_hooks(function.__wrapped__)
    return isinstance(function, type) and has_hooks(function.__init__)
