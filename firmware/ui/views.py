"""What a screen shows, as plain data. Painters decide where it goes."""

from dataclasses import dataclass
from enum import Enum, auto

# One wording, or several from longest to shortest: a painter takes the first that fits.
Words = str | tuple[str, ...]

UP, DOWN, LESS, MORE = "▲", "▼", "◀", "▶"


def wordings(words: Words) -> tuple[str, ...]:
    return (words,) if isinstance(words, str) else words


@dataclass(frozen=True)
class Room:
    """How much a display holds, for the screens that come in pages."""

    columns: int
    text_lines: int
    card_rows: int


class Tone(Enum):
    PLAIN = auto()
    QUIET = auto()
    SPENT = auto()
    GOOD = auto()
    BONUS = auto()
    WARNING = auto()


@dataclass(frozen=True)
class Die:
    face: int  # 0 before it is thrown
    colour: str | None = None
    held: bool = False
    marked: bool = False
    tumble: float | None = None  # how far it has got, from 0 to 1


@dataclass(frozen=True)
class Row:
    label: Words
    value: str = ""
    tone: Tone = Tone.PLAIN
    selected: bool = False
    seat: int | None = None  # shown in that seat's colour
    key: str = ""  # the letter that picks it on a keyboard
    dice: tuple[Die, ...] = ()


@dataclass(frozen=True)
class Header:
    name: str
    seat: int
    total: int
    turn: str
    throw: str
    bonus_rolls: str = ""


@dataclass(frozen=True)
class TitleView:
    tagline: str
    dice: tuple[Die, ...]


@dataclass(frozen=True)
class DiceView:
    header: Header
    dice: tuple[Die, ...]
    offers: tuple[Row, ...] = ()
    banner: Words = ""  # takes the offers' place
    tip: Words = ""


@dataclass(frozen=True)
class ScoresView:
    header: Header
    dice: tuple[Die, ...]
    upper: tuple[Row, ...]
    lower: tuple[Row, ...]
    notice: Words = ""


@dataclass(frozen=True)
class TurnView:
    header: Header
    caption: Words
    news: Row
    standings: tuple[Row, ...]


@dataclass(frozen=True)
class ResultView:
    headline: Words
    caption: Words
    standings: tuple[Row, ...]


@dataclass(frozen=True)
class StartView:
    title: str
    rows: tuple[Row, ...]
    note: Words


@dataclass(frozen=True)
class MenuView:
    title: Words
    rows: tuple[Row, ...]
    note: str = ""


@dataclass(frozen=True)
class GridRow:
    label: Words
    cells: tuple[str, ...]
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True)
class GridView:
    """A column for each seat: the card, or the match table."""

    corner: Words
    names: tuple[Words, ...]
    rows: tuple[GridRow, ...]
    totals: GridRow
    lit: tuple[int, ...]
    banner: Words = ""


@dataclass(frozen=True)
class PageView:
    title: Words
    corner: str
    lines: tuple[Row, ...] = ()
    dice: tuple[tuple[Die, ...], ...] = ()  # a table of dice, under the lines


@dataclass(frozen=True)
class MessageView:
    title: Words
    text: str
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True)
class SpellView:
    title: str
    name: str
    note: Words
    tone: Tone = Tone.QUIET


Body = (
    TitleView
    | DiceView
    | ScoresView
    | TurnView
    | ResultView
    | StartView
    | MenuView
    | GridView
    | PageView
    | MessageView
    | SpellView
)


@dataclass(frozen=True)
class Label:
    """What a hold button does now. Line breaks make a tall key."""

    text: str = ""
    lit: bool = False
    waiting: bool = False


@dataclass(frozen=True)
class View:
    body: Body
    labels: tuple[Label, ...]
    roll: Words
    confetti: float | None = None  # how far it has fallen, from 0 to 1
    typing: bool = False
