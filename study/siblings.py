"""The naming study, on programs for 14891, 16935 and 17406 that did not guide their models."""

from functools import partial

from . import naming

run = partial(naming.run, apart=True)
