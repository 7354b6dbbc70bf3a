# syntax/common.profile describes this file.
extends common

grammar = python
indents = yes
runtime = src/languages/python/watch.py
before = gyre_at($id)
side = gyre_side($id, $text)
value = gyre_value($id, $text)
shift = gyre_shift()
tick.test = gyre_at(4095) or ($text)
tick.items = (gyre_at(4095) or gyre_item for gyre_item in ($text))
statement.first = if not gyre_on[$switch]:\n $text
statement.next = \nif gyre_on[$switch] == $choice:\n $text
statement.last = \nif gyre_on[$switch] == $choice:\n $text
expression.first = (($text) if not gyre_on[$switch] else
expression.next = \n($text) if gyre_on[$switch] == $choice else
expression.last = \n($text))

# For src/locate/classic_failures.hpp.
precise./ = (__import__("fractions").Fraction($A) / __import__("fractions").Fraction($B))
precise.sqrt = __import__("decimal").Decimal($A).sqrt()
slow.moving = pop(0) insert(0,
slow.searching = in index count remove
slow.reading = input()
quick.moving = collections.deque
quick.searching = set, dict
quick.reading = sys.stdin.readline

prints = print sys.stdout.write stdout.write pprint pprint.pprint sys.stdout.writelines
prompts = input
harmful = shutil subprocess pathlib multiprocessing ctypes unlink rmdir removedirs system popen fork eval exec __import__ os+remove os+rename os+execv os+spawnl
imported = sys.
import.sys. = import sys
has.sys. = ,sys
unbounded = float("inf") 10**18
true = True
false = False
nothing = pass
else-if = elif
else-test = elif $A
length = len($A)
clear = $A.clear()
copy.1 = $copy = list($A)\n
copy.2 = $copy = [list(cells) for cells in $A]\n
below-edge = $A < $size and
above-edge = $A >= 0 and
skip-outside = if not 0 <= $A < $size:\n\tcontinue\n
multiples = for $row in range($A, $size + 1, $A):\n\t$S
deep-recursion = sys.setrecursionlimit(10**6)
global = global $A\n
assign = $A = $B
exchange = $A, $B = $B, $A
at-once = $A, $C = $B, $D
mirrors = pop popleft append appendleft

# What the edits write as @and, @not{A} and so on.
end =
and = and
or = or
not = not $A
if = if $A:\n\t$B
else = else:\n\t$A
choice = $B if $A else $C
div = //
min = min
max = max
abs = abs
quotient = $A // $B
infinity = float("inf")
newline = print()
grid = [cells[:] for cells in $A]
row = $A[:]
