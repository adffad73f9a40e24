"""Learns which values a line may have changed, so that the tracer need look at no others.

A value changes by assignment to an item or attribute, by an operator such as `+=`, by a read of a
defaultdict, or in a library's function. A traced program is rewritten to pass the value through a
hook in each case, as in `<changing>(cost)[node] = 1`. The hooks see values and not names, so an
alias makes no difference.
"""

import ast
from collections import defaultdict
from collections.abc import Callable
from functools import cache, cmp_to_key, partial, reduce
from itertools import dropwhile, filterfalse, starmap, takewhile
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

from . import inputs
from .program import CALL_FILE, SOURCE_FILE


def ids(*functions: object) -> set[int]:
    """Looking a function up by its id cannot run the program's `__eq__`."""
    return set(map(id, functions))


# These change none of their arguments. Some look at their caller's frame, so must not be wrapped.
HARMLESS = (
    ids(abs, all, any, divmod, getattr, hasattr, hash, isinstance, len, next, print, round, sum)
    | ids(bool, dict, enumerate, float, frozenset, int, list, range, reversed, set, str, tuple, zip)
    | ids(dir, locals, super, type, vars)
)
UNPREDICTABLE = ids(eval, exec, globals)
HARMLESS_METHODS = {"get", "items", "keys", "values", "copy", "index", "count", "__contains__"}
# These change nothing themselves, but call the function that they are given.
WITH_KEY = ids(min, max, sorted)
WITH_FUNCTION = ids(map, filter, reduce, partial, starmap, takewhile, dropwhile, filterfalse)
UNCHANGING = {type(None), bool, int, float, str, tuple, ModuleType}
# The Call's own functions, such as `neighbours`, change nothing and so need none.
FILES_WITH_HOOKS = {SOURCE_FILE, CALL_FILE, __file__, inputs.__file__}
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
        if not isinstance(node.ctx, ast.Load):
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

    def clear(self) -> None:
        self.changed.clear()
        self.grown.clear()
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
        if type(target) not in UNCHANGING:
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
            if (
                isinstance(function.__self__, (list, set, dict))
                and function.__name__ in HARMLESS_METHODS
            ):
                return function
            if id(function) in UNPREDICTABLE:
                self.touches.is_anything = True
                return function
        elif has_hooks(function) or not callable(function):
            return function
        return MethodType(self.call_library, function)

    def call_library(self, function: Any, /, *arguments: Any, **options: Any) -> object:
        if options and callable(options.get("key")) and not isinstance(function, type):
            options["key"] = self.quieted(options["key"])
        if function is cmp_to_key:
            arguments = tuple(map(self.quieted, arguments))
        elif id(function) in WITH_FUNCTION or (function is iter and len(arguments) == 2):
            arguments = (*map(self.calling, arguments[:1]), *arguments[1:])
        elif id(function) not in WITH_KEY:
            changed = self.touches.changed
            for value in (getattr(function, "__self__", None), *arguments, *options.values()):
                if type(value) not in UNCHANGING:
                    changed[id(value)] = value
        return function(*arguments, **options)

    def quieted(self, function: Any) -> Any:
        function = self.calling(function)
        is_builtin = type(function) is BuiltinFunctionType
        return function if is_builtin else MethodType(call_quietly, function)


def has_hooks(function: Any) -> bool:
    """Whether a function notes its own changes."""
    cls = type(function)
    if cls is FunctionType:
        return function.__code__.co_filename in FILES_WITH_HOOKS
    if cls is MethodType:
        return has_hooks(function.__func__)
    if cls is CACHED_FUNCTION:
        return has_hooks(function.__wrapped__)
    return isinstance(function, type) and has_hooks(function.__init__)
