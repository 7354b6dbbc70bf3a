# A profile is what instrumenting and repairing know of a language. Its lines are of two forms:
#
#     extends NAME      reads NAME.profile
#     KEY = VALUE       a fact, or how to spell something
#
# The edits are in src/repair/edits, and docs/lines.md describes them. The lists below name their
# reasons.

# Of one probed copy. A compiler reports its errors in stages, and an interpreter one at a time.
most-builds = 24
# How many edits in a row get a build of their own.
most-alone = 5

# Edits that do more than change arithmetic, conditions and array handling. They need the sandbox.
unsafe = spare-statement misplaced order-of-statements not-reset missing-statement missing-twin jump fall-through multiples recursion flush spare-argument function braces semicolon repeats text separate-keys
# Edits that add a test or a statement. Many lines could take one, so that it helps points at none.
fits-anywhere = missing-test missing-statement special-case edge jump not-reset division add-sort
# Edits of faults that only a large input may show. A few of the likeliest are built one by one.
large = overflow narrow-arithmetic unbounded narrow missing-modulus array-size recursion
# Edits that no switch can hold, so that each needs a build of its own.
lone = overflow by-reference by-value macro narrow global
