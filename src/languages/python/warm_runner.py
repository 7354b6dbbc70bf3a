"""Runs a Python solution many times from one interpreter, forking for each case.

src/host/cage.hpp describes the protocol.
"""

import atexit
import gc
import os
import sys
import types

REQUESTS, REPLIES, SPARE_INPUT, SPARE_OUTPUT = 3, 4, 5, 6

# Imported once, before any fork, if the solution mentions them.
PRELOADED = (
    "array bisect collections copy decimal fractions functools heapq itertools "
    "math operator pprint queue re statistics string threading typing"
).split()

# The frames beneath the solution's: this module, serve(), run_case(), run_main() and exec().
RUNNER_FRAMES = 5


def run_main(code: types.CodeType, main: types.ModuleType) -> bool:
    """Returns whether the solution would have exited with status 0."""
    try:
        exec(code, main.__dict__)
    except SystemExit as request:
        return not request.code
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)
        return False
    return True


def run_case(code: types.CodeType) -> bool:
    for descriptor in (REQUESTS, REPLIES, SPARE_INPUT, SPARE_OUTPUT):
        os.close(descriptor)
    main = types.ModuleType("__main__")
    main.__file__ = code.co_filename
    sys.modules["__main__"] = main
    sys.setrecursionlimit(sys.getrecursionlimit() + RUNNER_FRAMES)
    succeeded = run_main(code, main)

    # What the interpreter does at exit, without its slow teardown.
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    main.__dict__.clear()  # Closes, and so flushes, the files that the solution left open.
    for stream in (sys.stdout, sys.stderr):
        if not getattr(stream, "closed", False):
            stream.flush()
    return succeeded


def serve(path: str) -> None:
    with open(path, "rb") as source:
        text = source.read()
    code = compile(text, os.path.abspath(path), "exec")
    if os.path.basename(path) == "gyre_call.py":
        # The driver of a function: what it imports and compiles is shared by all cases.
        driver = types.ModuleType("gyre_call")
        exec(code, driver.__dict__)
        sys.modules["gyre_call"] = driver
        setattr(driver, "run", driver.load("main.py"))
        code = compile("import gyre_call; gyre_call.run()", path, "exec")
        with open("main.py", "rb") as source:
            text = source.read()
    words = set(text.replace(b",", b" ").split())
    for name in PRELOADED:
        if name.encode() in words:
            __import__(name)
    sys.argv = [path]
    if hasattr(gc, "freeze"):
        gc.freeze()  # Collections in a child then touch, and copy, fewer pages.

    os.write(REPLIES, b"\0")
    while os.read(REQUESTS, 1):
        child = os.fork()
        if child == 0:
            succeeded = False
            try:
                succeeded = run_case(code)
            finally:
                os._exit(0 if succeeded else 1)
        os.write(REPLIES, b"\1" if os.waitpid(child, 0)[1] else b"\0")


if __name__ == "__main__":
    serve(sys.argv[1])
