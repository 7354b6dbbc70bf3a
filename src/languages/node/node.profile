# syntax/common.profile describes this file.
extends braces

grammar = javascript
unbounded = Infinity
runtime = src/languages/node/watch.cjs
before = gyre.at($id);
side = gyre.side($id, $text)
value = gyre.value($id, $text);
shift = gyre.shift()
tick.test = gyre.at(4095), $text
statement.first = if (!gyre.on[$switch]) {$text}
statement.next = \nelse if (gyre.on[$switch] === $choice) {$text\n}
statement.last = \nelse {$text\n}
expression.first = (!gyre.on[$switch] ? ($text) :
expression.next = \ngyre.on[$switch] === $choice ? ($text) :
expression.last = \n($text))

# For src/locate/classic_failures.hpp.
checked = ((a, b) => (Number.isInteger(a $sign b) && Math.abs(a $sign b) >= 2 ** 53 && gyre.value($id, ["Number", a, b]), a $sign b))($A, $B)
slow.moving = shift unshift splice
slow.searching = includes indexOf
slow.printing = console.log
quick.moving = queue[head++]
quick.searching = Set, Map
quick.printing = lines.join

prints = console.log console.table console.info console.dir process.stdout.write
harmful = child_process worker_threads cluster unlink unlinkSync rm rmSync rmdir rmdirSync renameSync eval
length = $A.length
clear = $A.length = 0;
clear.rows = $A.forEach((cells) => cells.fill(0));
copy.1 = const $copy = [...$A];\n
copy.2 = const $copy = $A.map((cells) => [...cells]);\n
multiples = for (let $row = $A; $row <= $size; $row += $A) {\n\t$S\n}
exchange = [$A, $B] = [$B, $A];
at-once = [$A, $C] = [$B, $D];
mirrors = pop shift push unshift

# What the edits write as @and, @not{A} and so on.
min = Math.min
max = Math.max
abs = Math.abs
quotient = Math.floor($A / $B)
infinity = Infinity
counter = let
grid = $A.map((cells) => [...cells])
row = [...$A]
