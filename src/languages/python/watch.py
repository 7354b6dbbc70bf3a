# Goes before a rigged Python solution. src/locate/rig.hpp describes the settings and the records.
# Any name here may be shadowed by the solution's, so builtins are reached through their module.
import builtins as gyre_builtins
import os as gyre_os
import sys as gyre_sys

gyre_file = gyre_os.open("../gyre-settings", gyre_os.O_RDONLY)
gyre_line = gyre_os.read(gyre_file, 4096).split(b"\n")[0]
gyre_os.close(gyre_file)
gyre_fuel, gyre_stride, gyre_side, *gyre_pairs = map(int, gyre_line.split())
gyre_on = [0] * 4096
for gyre_switch, gyre_choice in zip(gyre_pairs[::2], gyre_pairs[1::2]):
    gyre_on[gyre_switch] = gyre_choice
gyre_hit = [False] * 4096
gyre_watched: "dict[int, object]" = {}
gyre_seen: "dict[int, str]" = {}
# A traceback would read this whole file.
gyre_sys.excepthook = lambda kind, *_: gyre_os.write(2, kind.__name__.encode())


def gyre_at(statement: "int") -> None:
    global gyre_fuel
    gyre_fuel -= 1
    if gyre_fuel < 0:
        gyre_os.write(1, b"\x1ex\n")
        raise SystemExit(1)
    if gyre_stride:
        if not gyre_hit[statement]:
            gyre_hit[statement] = True
            gyre_os.write(1, b"\x1eh %d\n" % statement)
        if gyre_fuel % gyre_stride == 0:
            gyre_os.write(1, b"\x1es %d\n" % statement)


def gyre_items(value: "object", most: "int") -> "list[object]":
    own = gyre_builtins
    if own.isinstance(value, own.dict):
        value = value.values()
    elif own.hasattr(value, "__dict__"):  # An object stands for the one sequence that it holds.
        value = own.next((v for v in own.vars(value).values() if own.hasattr(v, "__len__")), value)
    if not own.hasattr(value, "__len__") or not own.hasattr(value, "__iter__"):
        return []
    return [item for _, item in own.zip(own.range(most), value)]  # type: ignore[call-overload]


def gyre_see(statement: "int") -> None:
    for variable, value in gyre_watched.items():
        rows = ""
        items = gyre_items(value, gyre_side)
        is_flat = gyre_builtins.all(
            not gyre_items(item, 2)[1:] and not gyre_builtins.hasattr(item, "append")
            for item in items)
        for row in [value] if is_flat else items:
            for cell in gyre_items(row, gyre_side**2 if is_flat else gyre_side):
                word = f"{cell}"
                rows += word + " " if word.lstrip("-").isdigit() else "x "
            rows += ";"
        if rows.strip(";") and gyre_seen.get(variable) != rows:
            gyre_seen[variable] = rows
            gyre_os.write(1, f"\x1ec {statement} {variable} {rows}\n".encode())
