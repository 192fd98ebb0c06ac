"""Puts a page into a phone's own language, and lists the words that the pages themselves use."""

import re

import msgspec
from msgspec import Struct

from companion.text.languages import ENGLISH, Language, code_among, language_of
from companion.text.messages import Message, say
from companion.text.names import printable

PAGE_WORDS = {
    "takeASeat": say("Take a seat"),
    "yourName": say("Your name"),
    "teamName": say("Your team’s name"),
    "teamOrName": say("Your team’s name, or your own"),
    "isTeam": say("We are a quiz team"),
    "noSeat": say("No seat yet"),
    "chooseASeat": say("Then choose your seat"),
    "seat": say("Seat {seat}"),
    "iAm": say("I’m {name}"),
    "taken": say("Has a phone"),
    "hasButtons": say("Has buttons"),
    "connecting": say("Connecting…"),
    "notSent": say("Not sent: the table is out of reach"),
    "expired": say(
        "This code is from another evening, or was replaced. Scan the code at the table again."
    ),
    "noKey": say("This address has no key in it. Scan the code at the table."),
    "full": say("The table has too many connections. Dibs keeps trying."),
    "replaced": say("This seat is open in another tab. Tap to use it here."),
    "unreachable": say(
        "Dibs is out of reach. Is it on? Join its Wi-Fi, and turn off mobile data or a VPN."
    ),
    "noAnswer": say("No answer came. Look whether that counted"),
    "sure": say("Are you sure?"),
    "no": say("Cancel"),
    "close": say("Close"),
    "open": say("Open this link"),
    "code": say("No camera? Type the code that the table shows"),
    "wrongCode": say("That is not the code, or it has ended. Ask the host to show it again."),
    "go": say("Join"),
    "unsaved": say("Not saved"),
    "sending": say("Sending…"),
    "saved": say("Saved"),
    "players": say("Players"),
    "wait": say("Wait…"),
    "save": say("Save"),
    "changeSign": say("Change the sign"),
    "plus": say("Add another number"),
    "mySeat": say("My seat"),
    "claimHere": say("I have no buttons: claim on this phone"),
    "claimThere": say("I have buttons: claim with those"),
    "leave": say("Leave, or hand this phone to someone else"),
    "host": say("Host"),
    "aside": say("Scores, help and my seat"),
    "phones": say("Phones"),
    "noPhones": say("No phone has a seat yet."),
    "waiting": say("no seat"),
    "removed": say("removed"),
    "away": say("away"),
    "moveTo": say("Move {name} to"),
    "move": say("Move…"),
    "remove": say("Remove"),
    "removeWho": say("Remove {name}"),
    "tools": say("Files and codes"),
    "upload": say("Add questions, a game or a backup"),
    "tooLarge": say("A file may have 200 MB at most."),
    "uploading": say("Sending the file…"),
    "zip": say("Download a backup"),
    "xlsx": say("Download the results for Excel"),
    "csv": say("Download the results as CSV"),
    "tournament": say("Tournament"),
    "print": say("Print the seating and the standings"),
    "signUp": say("Sign up"),
    "watch": say("Open the watch page"),
    "overlay": say("Open it for a stream"),
    "renew": say("Make new codes"),
    "due": say("{timer}: empty"),
    "running": say("{timer}: running"),
    "photoFinish": say("Photo finish"),
    "round": say("Round {number}"),
    "total": say("Total"),
    "yourScore": say("Your score"),
    "picture": say("The question’s picture"),
    "isRight": say("The answer"),
    "hasAnswered": say("has answered"),
    "less": say("Less"),
    "more": say("More"),
}


def phone_language(accepted: str) -> Language:
    """The first of an Accept-Language header's languages that Dibs has. Or else English."""
    asked = re.findall(r"(?:^|,)\s*([a-z]{2,3})\b", accepted.lower()[:200])
    return language_of(code_among(asked) or ENGLISH.code)


def page_words(language: Language) -> dict[str, str]:
    """The pages' own words in this language. Their gaps are left for the page to fill."""
    return {key: language.catalogue.gettext(message.text) for key, message in PAGE_WORDS.items()}


def worded(value: object, language: Language) -> object:
    """A struct as plain data, with each message as a sentence."""
    if isinstance(value, Message):
        return printable(value.in_language(language))
    if isinstance(value, Struct):
        config, fields = value.__struct_config__, msgspec.structs.asdict(value)
        tag = {config.tag_field: config.tag} if config.tag_field else {}
        return tag | {key: worded(each, language) for key, each in fields.items()}
    if isinstance(value, tuple):
        return [worded(each, language) for each in value]
    return value
