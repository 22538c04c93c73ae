"""What a screen shows, as plain data. Painters decide where it goes.

Numbers stay numbers here. Properties put them into the words that several painters show.
"""

from collections.abc import Sequence
from enum import IntEnum, StrEnum, auto
from typing import NamedTuple

from firmware.ui.locale import N_, _, figure, percentage
from hal.buttons.report import SwitchReport

# One text, or several from longest to shortest. A painter takes the first that fits.
TextVariants = str | tuple[str, ...]

NO_BREAK = "\N{NO-BREAK SPACE}"
CARD_LINES = 8  # the most in a column of the card beside the dice
PIPS = ("", "4", "26", "246", "0268", "02468", "023568")  # cells of a 3x3 grid, by face
# Translators: one letter each for red, green, blue and black (K, as in printing).
INITIALS = {"red": N_("R"), "green": N_("G"), "blue": N_("B"), "black": N_("K")}


def variants(text: TextVariants) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else text


def chart_figure(value: float) -> str:
    return figure(value, ".1f" if 0 < value < 9.95 else ".0f")


class Arrow(StrEnum):
    UP = "▲"
    LEFT = "◀"
    DOWN = "▼"
    RIGHT = "▶"


class Tone(IntEnum):
    PLAIN = auto()
    QUIET = auto()
    SPENT = auto()
    GOOD = auto()
    BONUS = auto()
    WARNING = auto()


class BoxState(IntEnum):
    OPEN = auto()  # the row's value is what the box pays for these dice, once they have landed
    FILLED = auto()
    BLOCKED = auto()  # open, but these dice must go elsewhere


class Die(NamedTuple):
    face: int  # 0 before it is thrown
    colour: str | None = None
    held: bool = False
    marked: bool = False
    tumble: float | None = None  # progress, from 0 to 1

    @property
    def initial(self) -> str:
        """The colour's letter, for colour-blind players. It is hidden during a tumble."""
        return _(INITIALS[self.colour]) if self.colour and self.tumble is None else ""


class Row(NamedTuple):
    label: TextVariants
    value: int | str = ""
    tone: Tone = Tone.PLAIN
    selected: bool = False
    seat: int | None = None  # shown in that seat's colour
    box: BoxState | None = None  # set if the row is a box of the card
    key: str = ""  # the letter that picks it on a keyboard
    dice: tuple[Die, ...] = ()
    id: int | str | None = None  # tells the screen which row was clicked
    anchor: bool = False  # a list scrolls to this row, if it has one, and not to the cursor
    bonus: int = 0  # what filling the box would win besides its value

    @property
    def value_text(self) -> str:
        if self.box is BoxState.BLOCKED:
            return "-"
        is_offer = self.box is BoxState.OPEN and self.value != ""
        return f"+{self.value}" if is_offer else str(self.value)

    @property
    def bonus_text(self) -> str:
        return f"+{self.bonus}" if self.bonus else ""

    @property
    def values_text(self) -> str:
        return f"{self.value_text} {self.bonus_text}".strip()

    @property
    def one_line(self) -> tuple[str, ...]:
        """The label and the values as one text."""
        return tuple(f"{label} {self.values_text}".strip() for label in variants(self.label))

    def ticked(self) -> "Row":
        """With a tick if its box is filled, for where grey is too subtle or does not exist."""
        return self._replace(value=f"✓{self.value}") if self.box is BoxState.FILLED else self


def seat_rows(
    names: Sequence[TextVariants], totals: Sequence[int | None], lit: Sequence[int], first: int = 0
) -> tuple[Row, ...]:
    seats = enumerate(zip(names, totals, strict=True), first)
    return tuple(Row(name, total or 0, selected=n in lit, seat=n) for n, (name, total) in seats)


class TurnProgress(NamedTuple):
    """How far the game has got, in words."""

    turn: str
    bonus_rolls: str
    throw: str


class Header(NamedTuple):
    name: str
    seat: int
    total: int
    turn: int
    turns: int
    throw: int  # 0 before the turn's first
    free_throws: int
    bonus_rolls: int | None = None  # None in a game without them
    computer: bool = False

    @property
    def progress(self) -> TurnProgress:
        turn = _("Turn {turn}/{turns}", turn=self.turn, turns=self.turns)
        bonus_rolls = "" if self.bonus_rolls is None else f"★{self.bonus_rolls}"
        if not self.throw:
            throw = _("Up next") if self.computer else _("Your turn")
        elif self.throw > self.free_throws:
            throw = _("Bonus roll")
        else:
            throw = _("Throw {throw}/{throws}", throw=self.throw, throws=self.free_throws)
        return TurnProgress(turn, bonus_rolls, throw)

    @property
    def brief_progress(self) -> tuple[str, ...]:
        """The bonus rolls and the throw as one text, in ever less room."""
        count = f"{self.throw}/{self.free_throws}" if self.throw <= self.free_throws else _("Bonus")
        _turn, stars, throw = self.progress
        return f"{stars} {throw}".strip(), f"{stars} {count}".strip(), count


class TitleView(NamedTuple):
    tagline: str
    dice: tuple[Die, ...]
    offer: tuple[TextVariants, ...] = ()  # three lines on a match to take up, in place of those


class DiceView(NamedTuple):
    """A turn: the card and the dice. While a score is chosen, a row of the card is selected."""

    header: Header
    dice: tuple[Die, ...]
    upper: tuple[Row, ...] = ()
    lower: tuple[Row, ...] = ()
    offers: tuple[Row, ...] = ()  # the best boxes, for a panel that has no room for the card
    still_open: TextVariants = ""  # for such a panel too
    choosing: bool = False  # the buttons move a cursor, and do not hold dice
    tip: TextVariants = ""  # a few words, which hide no box
    banner: TextVariants = ""
    grand: bool = False  # the banner cheers one of the game's best throws
    note: TextVariants = ""  # a sentence or two, such as the coach's; it hides the tip and banner
    tone: Tone = Tone.PLAIN  # of the note
    lettered: bool = False  # there is a keyboard, so a panel too shows the boxes' letters

    def on_panel(self, rows: Sequence[Row]) -> list[Row]:
        return [row if self.lettered else row._replace(key="") for row in rows]

    @property
    def rows(self) -> tuple[Row, ...]:
        return self.upper + self.lower

    @property
    def holding(self) -> bool:
        """Whether each die stands for the button below it."""
        return not (self.choosing or self.header.computer)

    @property
    def bonus(self) -> Row | None:
        return next((row for row in self.rows if not row.box), None)

    @property
    def columns(self) -> tuple[tuple[Row, ...], tuple[Row, ...]]:
        """The two sections side by side, or the two halves if a section is long or empty."""
        if self.upper and self.lower and max(len(self.upper), len(self.lower)) < CARD_LINES:
            return self.upper, self.lower
        rows = self.rows
        if len(rows) > 2 * CARD_LINES and (bonus := self.bonus):
            # The boxes fill the card, so the bonus takes the place of one that has been used.
            used = next((row for row in rows if row.box is BoxState.FILLED), None)
            rows = tuple(bonus if row is used else row for row in rows if row is not bonus)
        half = (len(rows) + 1) // 2
        return rows[:half], rows[half:]


class TurnView(NamedTuple):
    header: Header
    caption: TextVariants
    headline: Row  # the last score, or the game's name before the first
    standings: tuple[Row, ...]

    @property
    def others(self) -> list[Row]:
        """The standings without the seat whose total is in the header."""
        return [row for row in self.standings if row.seat != self.header.seat]


class ResultView(NamedTuple):
    headline: TextVariants
    caption: TextVariants
    standings: tuple[Row, ...]
    trophy: bool = False
    starburst: bool = False  # behind the headline of a good score that wins no trophy


class StartView(NamedTuple):
    title: str
    rows: tuple[Row, ...]
    note: TextVariants


class MenuView(NamedTuple):
    title: TextVariants
    rows: tuple[Row, ...]
    note: str = ""
    room_for_note: bool = False  # even without one, so that the rows stay put under a mouse


class GridRow(NamedTuple):
    label: TextVariants
    cells: tuple[int | None, ...]
    tone: Tone = Tone.PLAIN
    placeholder: str = "·"  # shown for a cell that is None

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(self.placeholder if cell is None else str(cell) for cell in self.cells)


class GridView(NamedTuple):
    """A column for each seat: the card, or the match table."""

    corner: TextVariants
    names: tuple[TextVariants, ...]
    rows: tuple[GridRow, ...]
    totals: GridRow
    lit: tuple[int, ...]  # the highlighted seats
    banner: TextVariants = ""
    trophy: bool = False  # beside the banner
    first_seat: int = 0  # of the first column, when the seats take several pages

    def standings(self) -> tuple[Row, ...]:
        return seat_rows(self.names, self.totals.cells, self.lit, self.first_seat)

    def ranking(self) -> list[Row]:
        return sorted(self.standings(), key=lambda row: (not row.selected, -int(row.value)))


class PageView(NamedTuple):
    title: TextVariants
    lines: tuple[Row, ...] = ()
    dice: tuple[tuple[Die, ...], ...] = ()  # rows of dice, above the lines
    number: int = 1
    pages: int = 1
    bars: tuple[float, ...] = ()  # a chart of up to 20 figures, oldest first, above the lines
    cells: tuple[tuple[TextVariants, ...], ...] = ()  # lines of large labels, in place of all else

    @property
    def number_text(self) -> str:
        return f"{self.number}/{self.pages}" if self.pages > 1 else ""


class MessageView(NamedTuple):
    title: TextVariants
    text: str
    tone: Tone = Tone.PLAIN


class SpellView(NamedTuple):
    title: str
    name: str
    note: TextVariants
    tone: Tone = Tone.QUIET


class SelfTestView(NamedTuple):
    """A test card, with named colours, the panel's edges and its top, and every switch."""

    switches: tuple[SwitchReport, ...]
    note: TextVariants


Body = (
    TitleView
    | DiceView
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


class Label(NamedTuple):
    """What a hold button does now. Line breaks make a tall key."""

    text: str | Arrow = ""
    lit: bool = False
    disabled: bool = False


class Battery(NamedTuple):
    percent: int
    charging: bool = False
    low: bool = False

    @property
    def text(self) -> str:
        return percentage(self.percent / 100)


class Status(NamedTuple):
    """Marks that belong to the whole device, whichever screen is up."""

    unsaved: bool = False
    getting_ready: float | None = None  # progress of the strategy tables, from 0 to 1
    pointer: int | None = None  # the label that a HAT's stick is on, from 1
    battery: Battery | None = None  # None on a device without a gauge


class View(NamedTuple):
    body: Body
    labels: tuple[Label, ...]
    roll: TextVariants
    status: Status = Status()
    confetti: float | None = None  # progress, from 0 to 1
    typing: bool = False  # digits and the space are text, not buttons
    large_print: bool = False
