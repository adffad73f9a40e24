"""Answers a `RunRequest` of runner.ts with the JSON of its reports."""

import gc
import json
import warnings
from collections.abc import Iterator, MappingView
from contextlib import closing, suppress
from traceback import walk_tb
from typing import Any

from .guard import Failure, Guard, Stack, Stop
from .holders import Holders
from .inputs import names_for
from .program import SOURCE_FILE, Program
from .surroundings import Output, fresh_globals
from .touches import AddHooks
from .tracer import Tracer

MESSAGE_LENGTH = 1000
# JSON may take this many characters for one.
ESCAPE_LENGTH = len(r"\u0000")

# A trace keeps all that it has seen, and collecting often would only look through that again.
gc.freeze()
gc.set_threshold(100_000)


def run_request(request_json: str, limits_json: str, stack: Stack) -> str:
    request, limits = json.loads(request_json), json.loads(limits_json)
    # The compiler needs more of the stack than the fence leaves.
    stack.unfence()
    try:
        with warnings.catch_warnings(action="ignore"):
            rewrite = AddHooks().visit if request["isTraced"] else None
            program = Program(request["program"]["source"], request["program"]["call"], rewrite)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        report = {"holders": [], "result": None, "work": 0, "output": ""}
        return json.dumps([report | {"failure": syntax_failure(error)}])
    reports = run_each(program, request, limits, stack)
    # While the fence is up, and so that the next request has all the memory.
    gc.collect()
    return f"[{','.join(reports)}]"


def run_each(
    program: Program, request: dict[str, Any], limits: dict[str, int], stack: Stack
) -> list[str]:
    reports = []
    # There is always room left for one run's output and failure.
    room = limits["reply"] - ESCAPE_LENGTH * (limits["output"] + 4 * MESSAGE_LENGTH)
    with closing(Guard(request["steps"], limits["depth"], stack)) as guard:
        guard.watch(program)
        for inputs in request["inputs"]:
            guard.reset()
            run = Run(program, guard, Output(guard, limits["output"]), room, request["isTraced"])
            run.perform(inputs)
            reports.append(run.report())
            room -= len(reports[-1]) + 1
            if run.failure:
                break
    return reports


class Run:
    def __init__(
        self, program: Program, guard: Guard, output: Output, room: int, is_traced: bool
    ) -> None:
        self.program = program
        self.guard = guard
        self.output = output
        self.holders = Holders(guard, room)
        self.tracer = Tracer(program, guard, output, self.holders) if is_traced else None
        self.result = "null"
        self.failure: Failure | None = None
        # Why the program's demo was cut short, if it was.
        self.interruption: Failure | None = None

    def perform(self, inputs: dict[str, Any]) -> None:
        with fresh_globals(self.guard, self.output) as variables:
            if self.tracer:
                vars(variables["__builtins__"]).update(self.tracer.hooks.by_name())
            try:
                self.load(variables)
                self.send(self.call(variables, inputs))
            except BaseException as error:
                self.fail(error, variables)

    def load(self, variables: dict[str, Any]) -> None:
        """Runs the top level, which often ends in a demo that cannot work here.

        A statement that asks for input, opens a file or exits is abandoned. The rest still run,
        since they may define what the Call needs, and may now fail too, for want of what it set.
        """
        for statement in self.program.statements:
            try:
                exec(statement, variables)
            except BaseException as error:
                failure = self.failure_for(error)
                is_demo = failure["kind"] == "input" or isinstance(error, (OSError, SystemExit))
                follows_demo = self.interruption and failure["kind"] == "exception"
                if failure["kind"] == "limit" or not (is_demo or follows_demo):
                    raise
                self.interruption = self.interruption or failure
                self.guard.carry_on()

    def call(self, variables: dict[str, Any], inputs: dict[str, Any]) -> object:
        names = variables | names_for(inputs, self.program.names_in_call)
        if not self.tracer:
            return listed(eval(self.program.call, names))
        with closing(self.tracer):
            self.tracer.begin(variables)
            return listed(eval(self.program.call, names))

    def send(self, result: object) -> None:
        if self.guard.failure:
            raise Stop
        sent = self.holders.write([result])
        self.holders.catch_up()
        if self.tracer:
            self.tracer.finish()
        self.result = sent

    def fail(self, error: BaseException, variables: dict[str, Any]) -> None:
        self.failure = self.failure_for(error)
        if self.interruption and self.lacks_what_demo_sets(error):
            self.failure = self.interruption
        if not self.tracer:
            return
        if not self.tracer.calls:
            # It failed while loading. What it had made by then may be too much to send.
            with suppress(Stop, MemoryError), closing(self.tracer):
                self.tracer.begin(variables)
        if self.tracer.steps:
            self.tracer.end_at(error, self.failure.get("line"))

    def lacks_what_demo_sets(self, error: BaseException) -> bool:
        return isinstance(error, NameError) and any(
            error.name in statement.co_names for statement in self.program.statements
        )

    def failure_for(self, error: BaseException) -> Failure:
        if self.guard.failure:
            return self.guard.failure
        lines = [
            line
            for frame, line in walk_tb(error.__traceback__)
            if frame.f_code.co_filename == SOURCE_FILE and line
        ]
        place = {"line": lines[-1]} if lines else {}
        if isinstance(error, ModuleNotFoundError) and error.name:
            return {"kind": "import", "module": error.name[:MESSAGE_LENGTH]} | place
        name = type(error).__name__[:MESSAGE_LENGTH]
        return {"kind": "exception", "name": name, "message": message_of(error)} | place

    def report(self) -> str:
        known = {"work": self.guard.work, "output": "".join(self.output.parts)}
        if self.failure:
            known["failure"] = self.failure
        if self.tracer:
            holders = self.holders.written[: self.tracer.holder_count]
            steps = f'"steps":[{self.tracer.written_steps()}],'
        else:
            holders = [] if self.failure else self.holders.written
            steps = ""
        return f'{{"holders":[{",".join(holders)}],"result":{self.result},{steps}{json.dumps(known)[1:]}'


def listed(result: object) -> object:
    """A result with any iterator made a list, as in `reversed(path), cost`."""
    if type(result) is tuple and any(isinstance(part, Iterator) for part in result):
        return tuple(map(listed, result))
    return list(result) if isinstance(result, (Iterator, MappingView, range)) else result


def message_of(error: BaseException) -> str:
    try:
        return str(error)[:MESSAGE_LENGTH]
    except BaseException:
        # The program's own `__str__` has failed too.
        return ""


def syntax_failure(error: Exception) -> Failure:
    if not isinstance(error, SyntaxError):
        return {"kind": "syntax", "message": message_of(error)}
    place = {"line": error.lineno} if error.filename == SOURCE_FILE and error.lineno else {}
    return {"kind": "syntax", "message": error.msg[:MESSAGE_LENGTH]} | place
