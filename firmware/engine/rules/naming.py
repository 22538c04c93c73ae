"""The ids and names in a rule file: how they are tidied, and made up when they are missing."""

import re
from collections.abc import Iterable, Iterator
from unicodedata import category, normalize

SHORT_NAME = 8  # characters: the longest among the built-in games
SMALL_WORDS = ("a", "an", "and", "in", "of", "the")
DIGITS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6"}


def to_id(text: str, *, keep_marks: bool = False) -> str:
    """`Grandma's Yatzy` becomes `grandmas-yatzy`. Marks are such as Hindi's vowel signs."""
    letters = re.sub("['\u2019]", "", normalize("NFKC", text).lower())
    marks = "".join(set(letters) - set(without_marks(letters))) if keep_marks else ""
    return "-".join(re.findall(rf"\w[\w{marks}]*", letters))


def distinct_ids(names: Iterable[str]) -> Iterator[str]:
    """Each name's id. It keeps its marks only if an earlier name differs in nothing else.

    Records are filed under ids, so an id without marks can never gain them.
    """
    owners: dict[str, str] = {}
    for name in names:
        bare, marked = to_id(name), to_id(name, keep_marks=True)
        yield bare if owners.setdefault(bare, marked) == marked else marked


def without_marks(text: str) -> str:
    return "".join(char for char in text if not category(char).startswith("M"))


def tidy_name(text: str) -> str:
    """On one line, with accents composed, and without invisible marks such as soft hyphens."""
    visible = "".join(char for char in text if category(char) != "Cf")
    return " ".join(normalize("NFC", visible).split())


def name_from(text: str, longest: int) -> str:
    """`three-of-a-kind` becomes `Three of a Kind`."""
    printable = "".join(char if char.isprintable() else " " for char in tidy_name(text))
    words = printable.replace("-", " ").replace("_", " ").split() or [text]
    capitalised = (
        word if index and word in SMALL_WORDS else word[:1].upper() + word[1:]
        for index, word in enumerate(words)
    )
    return " ".join(capitalised)[:longest].strip()


def short_name_from(name: str) -> str:
    """`Three of a Kind` becomes `3 Kind`, and `Straight Flush` becomes `St.Flush`."""
    if len(name) <= SHORT_NAME:
        return name
    words = [DIGITS.get(w.lower(), w) for w in name.split() if w not in SMALL_WORDS] or [name]
    if len(words) == 1 or len(" ".join(words)) <= SHORT_NAME:
        return " ".join(words)[:SHORT_NAME]
    first, last = words[0], words[-1][: SHORT_NAME - 2]
    start = first[: SHORT_NAME - 1 - len(last)]
    return f"{start}{' ' if start == first else '.'}{last}"
