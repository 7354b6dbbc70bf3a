"""Runs a solution many times in one interpreter that cannot fork, each time from fresh globals."""

import atexit
import builtins
import io
import linecache
import os
import shutil
import sys
import threading
import traceback
import types
import warnings
from typing import Any, Callable

# The frames beneath the solution's: run_case(), status_of() and the one that calls exec().
RUNNER_FRAMES = 3
SPARE_OUTPUT, SPARE_ERRORS = os.dup(1), os.dup(2)

real_open = io.open
opened: "list[Any]" = []
loaded: "dict[str, tuple[Callable[[dict[str, Any]], object], int]]" = {}


def tracked_open(file: Any, *arguments: Any, **named: Any) -> Any:
    """A stream that outlived its case would close, or write to, the next one's."""
    if file in (0, 1, 2):
        named["closefd"] = False
    opened.append(real_open(file, *arguments[:5], **named))
    return opened[-1]


def run_at_once(thread: threading.Thread) -> None:
    """There are no threads here, and solutions start one only for its larger stack."""
    thread.run()


def leave(status: object = None) -> None:
    raise SystemExit(status)


setattr(io, "open", tracked_open)
vars(builtins).update(open=tracked_open, exit=leave, quit=leave)
setattr(os, "_exit", leave)
setattr(threading.Thread, "start", run_at_once)
setattr(threading.Thread, "join", lambda *_: None)
setattr(threading, "stack_size", lambda *_: 0)
sys.maxsize = 2**63 - 1  # Solutions take it for infinity.
sys.dont_write_bytecode = True
sys.excepthook = lambda kind, error, frames: traceback.print_exception(kind, error, frames)
FIRST_BUILTINS = dict(vars(builtins))
FIRST_HOOK = sys.excepthook


def enter() -> None:
    """Makes an empty working folder, for another program."""
    os.chdir("/")
    shutil.rmtree("/run", ignore_errors=True)
    os.makedirs("/run/1/2/3/4")
    os.chdir("/run/1/2/3/4")
    loaded.clear()
    linecache.clearcache()


def load(path: str) -> "Callable[[dict[str, Any]], object]":
    with real_open(path, "rb") as source:
        code = compile(source.read(), path, "exec")
    if path != "gyre_call.py":
        return lambda scope: exec(code, scope)
    # The driver of a function: what it imports and compiles is shared by all cases.
    driver: "dict[str, Any]" = {"__name__": "gyre_call"}
    exec(code, driver)
    call = driver["load"]("main.py")
    return lambda _: call()


def status_of(target: str, is_code: bool, scope: "dict[str, Any]") -> int:
    try:
        if is_code:
            exec(target, scope)
            return 0
        if target not in loaded:
            loaded[target] = load(target), sys.getrecursionlimit()
        run, depth = loaded[target]
        sys.setrecursionlimit(depth)
        run(scope)
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return (request.code or 0) % 256
        print(request.code, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 1
    except BaseException as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename == "<gyre>":
            frames = frames.tb_next
        sys.excepthook(type(error), error, frames)
        return 1
    return 0


def reset() -> None:
    descriptor = os.open("/dev/stdin", os.O_RDONLY)
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    os.dup2(SPARE_OUTPUT, 1)
    os.dup2(SPARE_ERRORS, 2)
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        stream = tracked_open(number, "w" if number else "r", 8192, "utf-8")
        vars(sys).update({name: stream, f"__{name}__": stream})
    vars(builtins).update(FIRST_BUILTINS)
    vars(sys).pop("tracebacklimit", None)
    sys.excepthook = FIRST_HOOK
    sys.setrecursionlimit(1000 + RUNNER_FRAMES)


def finish() -> None:
    """What the interpreter does at exit. It follows each case."""
    atexit._run_exitfuncs()
    for stream in [sys.stdout, *reversed(opened)]:
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            pass  # The solution has closed or replaced it.
    vars(sys.modules["__main__"]).clear()
    while opened:
        try:
            opened.pop().close()
        except (OSError, ValueError):
            pass


def run_case(target: str, is_code: bool, *arguments: str) -> int:
    """`target` is a file, or the text that follows -c. Returns the exit status."""
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = target
    sys.argv = [target, *arguments]
    warnings.simplefilter("always" if is_code else "ignore")
    reset()
    return status_of(target, is_code, vars(main))
