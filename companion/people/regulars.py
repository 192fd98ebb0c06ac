"""Everyone whom a table knows, by their ids and by their names."""

import secrets
from collections.abc import Collection, Iterable

from companion.people.edits import Rename
from companion.people.identities import Identities
from companion.records.lines import Person
from companion.text.names import animal_of, folded


class Regulars:
    """The people whom a table knows. No two get the same name, so a name means one person."""

    def __init__(self, identities: Identities, people: Iterable[Person] = ()) -> None:
        """Of two with one name, the later in `people` has it."""
        self.identities = identities
        self._names: dict[str, str] = {}
        """By id, the latest to be seen last."""
        self._ids: dict[str, str] = {}
        for each in people:
            self.note(each)

    def latest_first(self) -> list[Person]:
        """Without those who are hidden."""
        shown = (each for each in reversed(self._names) if each not in self.identities.hidden)
        return [Person(each, self._names[each]) for each in shown]

    def with_id(self, id_: str | None) -> Person | None:
        id_ = self.identities.current(id_ or "")
        return Person(id_, self._names[id_]) if id_ in self._names else None

    def called(self, name: str) -> Person | None:
        """Whoever has this name now, or else last had it."""
        return self.now_called(name) or self.with_id(self.identities.former.get(folded(name)))

    def now_called(self, name: str) -> Person | None:
        return self.with_id(self._ids.get(folded(name)))

    def meet(self, name: str, beside: Collection[str] = ()) -> Person:
        """Whoever gives this name, who may be new. `beside` has the ids of those it can't be."""
        person = self.called(name)
        if person is None or (person.id in beside and not self.now_called(name)):
            person = Person(secrets.token_hex(8), name)
        return self.note(person)

    def note(self, person: Person) -> Person:
        """This person has just been seen. Returns them as they are known now."""
        id_ = self.identities.current(person.id)
        before = folded(self._names.pop(id_, ""))
        if self._ids.get(before) == id_:
            del self._ids[before]
        name = self._names[id_] = self.identities.name_of(id_, person.name)
        self._ids[folded(name)] = id_
        return Person(id_, name)

    def rename(self, person: Person, name: str) -> Rename:
        """Returns the edit to save."""
        edit = Rename(person.name, name, person.id)
        self.identities.take(edit)
        self.note(person)
        return edit

    def nobody_at(self, seat: int) -> str:
        """The name of a seat that has no person. It is never that of someone who is known."""
        animal = animal_of(seat)
        return f"{animal} {seat}" if self.called(animal) else animal
