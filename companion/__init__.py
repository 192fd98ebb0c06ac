"""Dibs: the rules, the judge and the screen.

Programs use it through the `dibs` command, its JSON and its records. Games use `companion.api` and
`companion.testing`. Every other Python name in this package is private and may change.
"""

__all__: list[str] = []
