# syntax/common.profile describes this file.
extends braces

grammar = c
typed = yes
most-builds = 6
declares-first = yes
runtime = src/languages/cpp/watch.h
quick-flags = -O0 -w
before = gyre_at($id);
side = gyre_side($id, $text)
value = gyre_value($id, $text);
shift = gyre_shift()
set-global = { __typeof__($name) gyre_new = $text; __builtin_memcpy(&$name, &gyre_new, sizeof $name); }
tick.test = gyre_at(4095), $text
statement.first = if (!gyre_on[$switch]) {$text}
statement.next = \nelse if (gyre_on[$switch] == $choice) {$text\n}
statement.last = \nelse {$text\n}
expression.first = (!gyre_on[$switch] ? ($text) :
expression.next = \ngyre_on[$switch] == $choice ? ($text) :
expression.last = \n($text))
step = (void)($text)

prints = printf puts putchar cout std::cout
harmful = system popen fork vfork unlink rmdir remove rename execl execlp execv execvp execve posix_spawn syscall filesystem
imported = memcpy memset
import.memcpy = #include <string.h>
import.memset = #include <string.h>
has.memcpy = cstring stdc++.h memory.h
has.memset = cstring stdc++.h memory.h
wide = long long
clear.array = memset($A, 0, sizeof($A));
assign.array = memcpy($A, $B, sizeof($A));
copy.array = $type $copy$sizes;\nmemcpy($copy, $A, sizeof($A));\n

# What the edits write as @and, @not{A} and so on.
real = (double)$A
newline = puts("");
counter = int
