# syntax/common.profile describes this file.
extends braces

grammar = java
typed = yes
runtime = src/languages/java/GyreWatch.java
runtime-last = yes
before = GyreWatch.at($id);
side = GyreWatch.side($id, $text)
value = GyreWatch.value($id, $text);
shift = GyreWatch.shift()
tick.test = GyreWatch.tick() && ($text)
statement.first = if (GyreWatch.ON[$switch] == 0) {$text}
statement.next = \nelse if (GyreWatch.ON[$switch] == $choice) {$text\n}
statement.last = \nelse {$text\n}
expression.first = (GyreWatch.ON[$switch] == 0 ? ($text) :
expression.next = \nGyreWatch.ON[$switch] == $choice ? ($text) :
expression.last = \n($text))
# Without never(), one long among the alternatives would make a long of them all, and not be blamed.
expression.last-assigned = \nGyreWatch.ON[$switch] == $choice ? ($text) :\nGyreWatch.never())
# Nor would an alternative that fails to return.
returning = {if (true) $text throw new Error();}
# The resident javac makes builds cheap.
most-builds = 10
most-alone = 12
steps = GyreWatch.use($text)

# For src/locate/classic_failures.hpp.
checked = GyreWatch.checked($id, $A, '$sign', $B)
precise.sqrt = new java.math.BigDecimal($A).sqrt(new java.math.MathContext(15, java.math.RoundingMode.DOWN)).doubleValue()
precise.pow = java.math.BigInteger.valueOf($A).pow($B).longValueExact()
slow.moving = remove(0) add(0,
slow.searching = contains indexOf
slow.reading = Scanner
slow.printing = System.out
quick.moving = ArrayDeque
quick.searching = HashSet, HashMap
quick.reading = BufferedReader
quick.printing = StringBuilder

prints = System.out.println System.out.print System.out.printf System.out.format
writers = StringBuilder StringBuffer BufferedWriter PrintWriter
harmful = ProcessBuilder getRuntime File+delete Files deleteOnExit renameTo
imported = Arrays. Collections.
import.Collections. = import java.util.Collections;
has.Collections. = java.util.*
import.Arrays. = import java.util.Arrays;
has.Arrays. = java.util.*
wide = long
wide.nextInt = nextLong
wide.parseInt = parseLong
wide.Integer = Long
null = null
length = $A.size()
array-length = $A.length
clear = $A.clear();
copy.1 = $type $copy = $A.clone();\n
copy.2 = $type $copy = Arrays.stream($A).map(cells -> cells.clone()).toArray($type::new);\n
mirrors = pollFirst pollLast addFirst addLast offerFirst offerLast removeFirst removeLast peekFirst peekLast

# What the edits write as @and, @not{A} and so on.
min = Math.min
max = Math.max
abs = Math.abs
equals = $A.equals($B)
real = (double) $A
newline = System.out.println();
grid = Arrays.stream($A).map(int[]::clone).toArray(int[][]::new)
row = $A.clone()
