"""Who is who, after the host's edits, and who is meant by a name in an old record."""

from collections.abc import Iterable

from companion.people.edits import Edit, Hide, Merge, Rename
from companion.records.lines import Person
from companion.text.names import ANIMALS, folded

_ANIMALS = frozenset(map(folded, ANIMALS))


def is_an_animal(name: str) -> bool:
    """In a record that has no ids, such a name is taken for a seat that had none."""
    return folded(name) in _ANIMALS


class Identities:
    """Follows renames and merges. The id of a person from an old record is their first name."""

    def __init__(self, edits: Iterable[Edit] = ()) -> None:
        self.hidden: set[str] = set()
        self.former: dict[str, str] = {}
        """The person who last gave up each name."""
        self._old_names: dict[str, str] = {}
        self._merged: dict[str, str] = {}
        self._names: dict[str, str] = {}
        self._known: dict[tuple[str | None, str], Person] = {}
        for edit in edits:
            if isinstance(edit, Rename | Merge | Hide):
                self.take(edit)

    def take(self, edit: Rename | Merge | Hide) -> None:
        self._known.clear()
        person = self.current(edit.person) if edit.person else self.person_of(edit.name)
        match edit:
            case Rename(name, to):
                if edit.person is None or folded(to) not in self.former:
                    self._old_names[folded(to)] = person
                self.former[folded(name)] = person
                self._names[person] = to
            case Merge(name, into):
                kept = self.current(edit.into_person) if edit.into_person else self.person_of(into)
                if kept != person:
                    self._merged[person] = self.former[folded(name)] = kept
                self._names.setdefault(kept, into)
            case Hide(hidden=True):
                self.hidden.add(person)
            case Hide():
                self.hidden.discard(person)

    def current(self, person: str) -> str:
        """The person whose games this one's have become."""
        while person in self._merged:
            person = self._merged[person]
        return person

    def person_of(self, name: str) -> str:
        """Whom this name means in a record that has no ids."""
        return self.current(self._old_names.get(folded(name), folded(name)))

    def known(self, id_: str | None, name: str) -> Person:
        """A record's player, as they are known now. An old record has no id for them."""
        if (person := self._known.get((id_, name))) is None:
            now = self.current(id_) if id_ else self.person_of(name)
            person = self._known[id_, name] = Person(now, self.name_of(now, name))
        return person

    def name_of(self, person: str, recorded: str) -> str:
        """What that person is called now."""
        return self._names.get(person, recorded)
