# syntax/common.profile describes this file.
extends c

grammar = cpp
set-global =
# The alternatives of a switch need one type, and `cin >> v` is a stream where an edit of it is not.
condition = (bool)($text)
quick-flags = -O0 -w -fpermissive
# GCC takes minutes over a function with some hundreds of these, so an alternative has none.
slow-to-build = std::endl; endl;
quick-to-build = '\n';
wide-zero = 0LL
imported = memcpy memset setprecision
import.setprecision = #include <iomanip>
has.setprecision = stdc++.h
length = $A.size()
clear = $A.clear();
clear.queue = $A = {};
copy.1 = auto $copy = $A;\n
copy.2 = auto $copy = $A;\n
exchange = swap($A, $B);
at-once = auto $copy = $D;\n$A = $B;\n$C = $copy;
mirrors = front back push_front push_back pop_front pop_back

# For src/locate/classic_failures.hpp.
precise.sqrt = __builtin_sqrtl($A)
precise.pow = __builtin_powl($A, $B)
slow.moving = erase insert
slow.reading = cin
slow.printing = endl
quick.moving = deque
quick.reading = ios::sync_with_stdio(false); cin.tie(nullptr);
quick.printing = '\n'

# What the edits write as @and, @not{A} and so on.
min = min
max = max
abs = abs
