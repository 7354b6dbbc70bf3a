"""The study's own legal inputs: tiny, random and at the bounds."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from random import Random

from .oracle import DISKS, FLIPS, GEARS, RINGS, SQUARES

_SMALL_CASES = 1200
_SMALL_BEFORE_BOUNDS = 100

Cell = Callable[[int, int], int]


@cache
def inputs(problem: str, seed: int) -> Sequence[str]:
    """The bounds come early, so that a slow language can run a prefix and meet every family."""
    rng = Random(f"{problem}/{seed}")
    small = {RINGS: _small_rings, DISKS: _small_disks, GEARS: _gears, FLIPS: _flips,
             SQUARES: _squares}[problem]
    cases = [small(rng) for _ in range(_SMALL_CASES)]
    if bounds := {RINGS: _rings_at_bounds, DISKS: _disks_at_bounds}.get(problem):
        cases[_SMALL_BEFORE_BOUNDS:_SMALL_BEFORE_BOUNDS] = bounds(rng)
    return cases


def _text(n: int, m: int, count: int, cell: Cell) -> str:
    rows = (" ".join(str(cell(i, j)) for j in range(m)) + "\n" for i in range(n))
    return f"{n} {m} {count}\n" + "".join(rows)


def _rings(rng: Random, n: int, m: int, steps: int) -> str:
    return _text(n, m, steps, lambda i, j: rng.randint(1, 10**8))


def _small_rings(rng: Random) -> str:
    short = 2 * rng.randint(1, rng.choice([2, 3, 7]))
    sides = [short, short + rng.randint(0, rng.choice([1, 3, 9]))]
    rng.shuffle(sides)
    return _rings(rng, sides[0], sides[1], rng.randint(1, rng.choice([4, 40, 400])))


def _rings_at_bounds(rng: Random) -> Iterator[str]:
    yield _text(2, 2, 10**9, lambda i, j: [1, 10**8][i])
    for n, m in [(4, 5), (7, 6), (2, 300), (300, 2), (299, 298), (300, 300)]:
        yield _rings(rng, n, m, 10**9 - rng.randrange(1000))


def _disks(rng: Random, n: int, m: int, turns: int, cell: Cell) -> str:
    commands = (
        f"{rng.randint(2, rng.choice([min(n, 3), n]))} {rng.randrange(2)} {rng.randrange(1, m)}\n"
        for _ in range(turns)
    )
    return _text(n, m, turns, cell) + "".join(commands)


def _small_disks(rng: Random) -> str:
    side = rng.choice([3, 4, 6, 10])
    # Few values make matches, many make adjustments; 1 and 1000 are where sentinels collide.
    spread = rng.choice([2, 3, 5, 9, 30, 1000])
    low = rng.choice([1, 1, 1, 1001 - spread])
    turns = rng.randint(1, rng.choice([2, 5, 15]))
    return _disks(rng, rng.randint(2, side), rng.randint(2, side), turns,
                  lambda i, j: low + rng.randrange(spread))


def _disks_at_bounds(rng: Random) -> Iterator[str]:
    cells: list[Cell] = [
        lambda i, j: 1000,
        lambda i, j: rng.randint(1, 1000),
        lambda i, j: rng.randint(1, 4),
        lambda i, j: 7 if rng.random() < 0.8 else rng.randint(1, 1000),
        lambda i, j: 1 + i % 2 * 500 + j * 10,
    ]
    for n, m in [(2, 50), (50, 2), (50, 50)]:
        for cell in cells:
            # A single command too, since a fault in a later one can mask a fault in the first.
            for turns in (1, 50):
                yield _disks(rng, n, m, turns, cell)


def _gears(rng: Random) -> str:
    commands = [f"{rng.randint(1, 4)} {rng.choice([-1, 1])}\n" for _ in range(rng.randint(1, 6))]
    commands *= rng.choice([1, 1, 1, 12])
    teeth = "".join(f"{rng.getrandbits(8):08b}\n" for _ in range(4))
    return f"{teeth}{len(commands)}\n" + "".join(commands)


def _flips(rng: Random) -> str:
    operations = [str(rng.randint(1, 6)) for _ in range(rng.randint(1, 6))]
    grid = _rings(rng, 2 * rng.randint(1, 5), 2 * rng.randint(1, 5), len(operations))
    return grid + " ".join(operations) + "\n"


def _squares(rng: Random) -> str:
    n, m, count = rng.randint(3, 7), rng.randint(3, 7), rng.randint(1, 4)
    reaches = [rng.randint(1, (min(n, m) - 1) // 2) for _ in range(count)]
    commands = (f"{rng.randint(s + 1, n - s)} {rng.randint(s + 1, m - s)} {s}\n" for s in reaches)
    return _text(n, m, count, lambda i, j: rng.randint(1, 100)) + "".join(commands)
