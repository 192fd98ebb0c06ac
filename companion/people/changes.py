"""Checks a change to a player against the records, before it becomes an edit."""

import unicodedata
from collections.abc import Sequence

from companion.errors import BadInput
from companion.people.edits import Hide, Merge, Rename
from companion.people.identities import Identities, is_nameless
from companion.people.plays import Play
from companion.text.names import MOST_NAME_LETTERS, is_blank, short_name


def checked(
    change: Rename | Merge | Hide, plays: Sequence[Play], identities: Identities
) -> Rename | Merge | Hide:
    """The edit, with its names as they are known. Raises `BadInput` if it makes no sense."""
    names = {f.person: f.name for r in reversed(plays) for f in r.finishes if f.person}

    def person_of(typed: str) -> str:
        for name in typed, _tidied(typed):
            if (person := identities.person_of(name)) in names:
                return person
        raise BadInput(f"Nobody is called {short_name(typed)}. dibs players lists them.")

    person = person_of(change.name)
    name = names[person]
    match change:
        case Hide():
            return Hide(name, change.hidden)
        case Rename():
            to = _tidied(change.to)
            if is_blank(to) or len(to) > MOST_NAME_LETTERS:
                raise BadInput(f"A name needs 1 to {MOST_NAME_LETTERS} letters that can be seen.")
            if is_nameless(to):
                raise BadInput(f"{to} stands for a seat that has no name. Choose another.")
            if (other := identities.person_of(to)) in names and other != person:
                raise BadInput(
                    f"Someone else is called {short_name(to)}. If they are the same, merge them."
                )
            return Rename(name, to)
        case Merge():
            other = person_of(change.into)
            both = f"{short_name(change.name)} and {short_name(change.into)}"
            if other == person:
                raise BadInput(f"{both} are one player already.")
            if any({person, other} <= {f.person for f in each.finishes} for each in plays):
                raise BadInput(f"{both} played in the same game, so they are two players.")
            return Merge(name, names[other])


def _tidied(name: str) -> str:
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode().strip())
