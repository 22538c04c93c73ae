"""What a screen shows, as plain data. Painters decide where it goes."""

from dataclasses import dataclass
from enum import Enum, auto

# One wording, or several from longest to shortest: a painter takes the first that fits.
TextVariants = str | tuple[str, ...]

UP, DOWN, LESS, MORE = "▲", "▼", "◀", "▶"
PIPS = ("", "4", "26", "246", "0268", "02468", "023568")  # cells of a 3x3 grid, by face


def variants(words: TextVariants) -> tuple[str, ...]:
    return (words,) if isinstance(words, str) else words


@dataclass(frozen=True)
class PageSize:
    """How much a display holds, for the screens that come in pages."""

    columns: int
    text_lines: int
    card_rows: int
    dice_rows: int = 6
    long_presses: bool = True  # a terminal cannot tell how long a key is down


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
    label: TextVariants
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
    banner: TextVariants = ""  # takes the offers' place
    tip: TextVariants = ""


@dataclass(frozen=True)
class ScoresView:
    header: Header
    dice: tuple[Die, ...]
    upper: tuple[Row, ...]
    lower: tuple[Row, ...]
    notice: TextVariants = ""
    tone: Tone = Tone.WARNING  # of the notice


@dataclass(frozen=True)
class TurnView:
    header: Header
    caption: TextVariants
    news: Row
    standings: tuple[Row, ...]


@dataclass(frozen=True)
class ResultView:
    headline: TextVariants
    caption: TextVariants
    standings: tuple[Row, ...]


@dataclass(frozen=True)
class StartView:
    title: str
    rows: tuple[Row, ...]
    note: TextVariants


@dataclass(frozen=True)
class MenuView:
    title: TextVariants
    rows: tuple[Row, ...]
    note: str = ""

    def visible(self, room: int) -> range:
        """The rows to show, with the cursor near the middle."""
        cursor = next(index for index, row in enumerate(self.rows) if row.selected)
        first = max(0, min(cursor - room // 2, len(self.rows) - room))
        return range(first, min(first + room, len(self.rows)))


@dataclass(frozen=True)
class GridRow:
    label: TextVariants
    cells: tuple[str, ...]
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True)
class GridView:
    """A column for each seat: the card, or the match table."""

    corner: TextVariants
    names: tuple[TextVariants, ...]
    rows: tuple[GridRow, ...]
    totals: GridRow
    lit: tuple[int, ...]
    banner: TextVariants = ""


@dataclass(frozen=True)
class PageView:
    title: TextVariants
    corner: str
    lines: tuple[Row, ...] = ()
    dice: tuple[tuple[Die, ...], ...] = ()  # rows of dice, above the lines


@dataclass(frozen=True)
class MessageView:
    title: TextVariants
    text: str
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True)
class SpellView:
    title: str
    name: str
    note: TextVariants
    tone: Tone = Tone.QUIET


@dataclass(frozen=True)
class Contact:
    """What the self-test knows of one button."""

    name: str
    down: bool
    presses: int
    bounces: int
    stuck: bool


@dataclass(frozen=True)
class SelfTestView:
    """A test card, with named colours, the panel's edges and its top, and the six buttons."""

    contacts: tuple[Contact, ...]
    note: TextVariants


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
    | SelfTestView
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
    roll: TextVariants
    confetti: float | None = None  # how far it has fallen, from 0 to 1
    typing: bool = False
    unsaved: bool = False
    getting_ready: float | None = None  # how far the computer has got with its tables, 0 to 1
    pointer: int | None = None  # the label that a HAT's stick is on, from 0
