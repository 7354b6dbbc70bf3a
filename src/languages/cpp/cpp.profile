# syntax/common.profile describes this file.
extends c

grammar = cpp
set-global =
# The alternatives of a switch need one type, and `cin >> v` is a stream where an edit of it is not.
condition = (bool)($text)
quick-flags = -O0 -w -fpermissive
length = $A.size()
clear = $A.clear();
clear.queue = $A = {};
copy.1 = auto $copy = $A;\n
copy.2 = auto $copy = $A;\n
exchange = swap($A, $B);
at-once = auto $copy = $D;\n$A = $B;\n$C = $copy;
mirrors = front back push_front push_back pop_front pop_back

# What the edits write as @and, @not{A} and so on.
min = min
max = max
abs = abs
