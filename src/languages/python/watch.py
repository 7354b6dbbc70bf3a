# Goes before a probed Python solution. src/instrument/probes.hpp has the settings and the records.
import builtins as gyre_own  # The solution may use their names for its own things.
import os as gyre_os
import sys as gyre_sys
import time as gyre_time

gyre_file = gyre_os.open("../gyre-settings", gyre_os.O_RDONLY)
gyre_line = gyre_os.read(gyre_file, 4096).split(b"\n")[0]
gyre_os.close(gyre_file)
gyre_fuel, gyre_stride, *gyre_pairs = map(int, gyre_line.split())
gyre_on = [0] * 4096
for gyre_switch, gyre_choice in zip(gyre_pairs[::2], gyre_pairs[1::2]):
    gyre_on[gyre_switch] = gyre_choice
gyre_hits = [0] * 4096
gyre_timing, gyre_timed, gyre_since = gyre_on[4093], 0, 0
gyre_values = gyre_shifts = 0
# A traceback would read this whole file.
gyre_sys.excepthook = lambda kind, *_: gyre_os.write(2, kind.__name__.encode())


def gyre_at(statement: "int") -> None:
    global gyre_fuel, gyre_timed, gyre_since
    gyre_fuel -= 1
    if gyre_fuel < 0:
        gyre_os.write(1, b"\x1ex\n")
        raise SystemExit(1)
    if gyre_stride:
        hits = gyre_hits[statement] = gyre_hits[statement] + 1
        if hits <= 64 and hits & hits - 1 == 0:
            gyre_os.write(1, b"\x1eh %d\n" % statement)
        if gyre_fuel % gyre_stride == 0:
            gyre_os.write(1, b"\x1es %d\n" % statement)
    if gyre_timing and gyre_fuel % gyre_timing == 1:
        gyre_timed, gyre_since = statement, gyre_time.perf_counter_ns()
    elif gyre_since:
        taken, gyre_since = gyre_time.perf_counter_ns() - gyre_since, 0
        gyre_os.write(1, b"\x1et %d %d\n" % (gyre_timed, taken))


def gyre_words(value: "object", words: "list[str]") -> "list[str]":
    if gyre_own.isinstance(value, (gyre_own.list, gyre_own.tuple)):
        words.append("[")
        for item in value[:32]:
            if gyre_own.len(words) <= 32:
                gyre_words(item, words)
    elif gyre_own.isinstance(value, gyre_numbers) and gyre_own.abs(value) < 1e39:
        words.append(f"{value}")
    elif gyre_own.isinstance(value, gyre_own.str) and value.isprintable():
        words.append(value[:40])
    return words


def gyre_value(slot: "int", value: "object") -> None:
    global gyre_values
    gyre_values += 1
    if gyre_values <= 2000:
        gyre_os.write(1, f"\x1ev {slot} {' '.join(gyre_words(value, []))}\n".encode())


def gyre_shift() -> "int":
    global gyre_shifts
    amount = gyre_on[4094] * (gyre_on[4095] >> gyre_own.min(gyre_shifts, 30) & 1)
    gyre_shifts += 1
    gyre_value(0, amount)
    return amount


gyre_sides: "dict[int, object]" = {}
gyre_nearest: "dict[tuple[int, bool, bool], int]" = {}
gyre_numbers, gyre_lists = (int, float), (str, bytes, list, tuple)


def gyre_side(slot: "int", value: "object") -> "object":
    gyre_sides[slot] = value
    other = gyre_sides.get(slot - 1)
    if other is None:
        return value
    try:
        if gyre_own.isinstance(value, gyre_numbers) and gyre_own.isinstance(other, gyre_numbers):
            gap = gyre_own.int(other - value)
        elif gyre_own.isinstance(value, gyre_lists) and gyre_own.isinstance(other, gyre_lists):
            gap = gyre_own.abs(gyre_own.len(other) - gyre_own.len(value))
            gap += gyre_own.sum(a != b for a, b in gyre_own.zip(other[:64], value))
        else:
            return value
    except (ArithmeticError, ValueError):  # infinity
        return value
    key, size = (slot, gap < 0, gap > 0), gyre_own.abs(gap) + 1
    if 4 * size < 3 * gyre_nearest.get(key, 1 << 62):
        gyre_nearest[key] = size
        gyre_os.write(1, b"\x1ec %d %d\n" % (slot, gap))
    return value
