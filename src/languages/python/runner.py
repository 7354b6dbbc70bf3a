"""Runs a Python solution in this interpreter, as it would run in one of its own at the judge.

    runner.py FILE [ARGUMENT...]                        once
    runner.py --serve FILE REQUESTS REPLIES IN OUT      as src/host/executor.hpp describes
"""

import atexit
import builtins
import contextvars
import gc
import io
import os
import sys
import threading
import types

FAILED, RESTART = 1, 2
# Windows gives the main thread a few megabytes, and allows no thread 256.
STACK_BYTES = 255 << 20

real_open = io.open
real_set_limit = sys.setrecursionlimit
opened: "list[io.IOBase]" = []


def remembering_open(*arguments: object, **named: object) -> "io.IOBase":
    opened.append(real_open(*arguments, **named))  # type: ignore[call-overload]
    return opened[-1]


def stand_in_for_linux() -> None:
    """Solutions ask for a deep stack in ways that only Linux grants. They have one already."""
    resource = sys.modules["resource"] = types.ModuleType("resource")
    vars(resource).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1,
                          getrlimit=lambda _: (-1, -1), setrlimit=lambda *_: None)
    setattr(threading, "stack_size", lambda size=0: STACK_BYTES)
    os.linesep = "\n"


def run_main(code: types.CodeType, main: types.ModuleType) -> int:
    """Returns the status with which the solution would have exited."""
    beneath, frame = 2, sys._getframe()  # with this frame, and exec()
    while frame.f_back:
        beneath, frame = beneath + 1, frame.f_back
    setattr(sys, "setrecursionlimit", lambda limit: real_set_limit(min(limit, 2**30) + beneath))
    sys.setrecursionlimit(sys.getrecursionlimit())
    try:
        exec(code, vars(main))
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return request.code or 0
        print(request.code, file=sys.stderr)
        return 1
    except BaseException as error:
        frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        return 1
    return 0


def run_case(code: types.CodeType) -> int:
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = code.co_filename
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        opened.append(real_open(number, "w" if number else "r", encoding="utf-8", newline="\n",
                                errors="backslashreplace" if number == 2 else None, closefd=False))
        vars(sys).update({name: opened[-1], f"__{name}__": opened[-1]})
    earlier = set(threading.enumerate())
    status = contextvars.Context().run(run_main, code, main)

    # What the interpreter does at exit.
    while awaited := [one for one in set(threading.enumerate()) - earlier if not one.daemon]:
        awaited[0].join()
    atexit._run_exitfuncs()
    atexit._clear()
    for step in (lambda: sys.stdout.flush(), vars(main).clear, *(f.close for f in opened[::-1])):
        try:
            step()
        except (OSError, ValueError, AttributeError):
            pass  # The solution has closed it, or put something else in its place.
    opened.clear()
    return status


def serve(code: types.CodeType, requests: int, replies: int) -> int:
    spares = [os.dup(number) for number in range(3)]
    saved = [(vars(module), dict(vars(module))) for module in (sys, builtins)]
    limit, folder, threads = sys.getrecursionlimit(), os.getcwd(), threading.active_count()
    collects = hasattr(gc, "freeze")  # PyPy's collector is too slow to call for each case.
    reply, arguments = 0, list(sys.argv)
    while os.write(replies, bytes([reply])) and os.read(requests, 1):
        if "GYRE_INPUT_IS_ARGUMENT" in os.environ:
            sys.argv.append(os.read(0, 100).decode())
        status = min(run_case(code) & 255, 63)
        reply = status << 2 | FAILED if status else 0
        reply |= RESTART if threading.active_count() > threads else 0
        for names, originals in saved:
            for name in names.keys() - originals.keys():
                del names[name]
            names.update(originals)
        sys.argv = list(arguments)
        real_set_limit(limit)
        os.chdir(folder)
        gc.enable()
        if collects:
            gc.collect()
            gc.freeze()  # What is left is the modules', and need not be looked at again.
        for number, spare in enumerate(spares):
            os.dup2(spare, number)
    return 0


def start(serves: bool, path: str, *more: str) -> int:
    with real_open(path, "rb") as source:
        code = compile(source.read(), os.path.abspath(path), "exec")
    sys.argv = [path, *(os.environ.get("GYRE_ARGUMENTS", "").splitlines() if serves else more)]
    for module in (builtins, io):
        setattr(module, "open", remembering_open)
    if not serves:
        return run_case(code)
    if path == "gyre_call.py":
        # The driver of a function: what it imports and compiles is shared by all cases.
        driver = sys.modules["gyre_call"] = types.ModuleType("gyre_call")
        exec(code, vars(driver))
        setattr(driver, "run", driver.load("main.py"))
        code = compile("import gyre_call; gyre_call.run()", path, "exec")
    return serve(code, os.open(more[0], os.O_RDONLY), os.open(more[1], os.O_WRONLY))


if __name__ == "__main__":
    is_server = sys.argv[1] == "--serve"
    words = sys.argv[1 + is_server:]
    own_module = sys.modules["__main__"]  # kept alive when the solution takes its name
    if sys.platform == "linux":
        os._exit(start(is_server, *words))
    threading.stack_size(STACK_BYTES)
    stand_in_for_linux()
    deep = threading.Thread(target=lambda: os._exit(start(is_server, *words)))
    deep.start()
    deep.join()
    sys.exit(1)  # It could not even start, and has said why.
