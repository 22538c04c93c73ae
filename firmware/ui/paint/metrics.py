"""All that differs between panels and print sizes: lengths in a canvas's units, fonts and counts.

Painters read it as `canvas.metrics`, and do not test the panel's size or the print's.
"""

from functools import cache
from typing import Generic, NamedTuple, TypeVar

from firmware.ui.paging import PageSize
from firmware.ui.paint.fonts import typeface
from firmware.ui.paint.fonts.typeface import TextSize

T = TypeVar("T")
LEAST, TINY, SMALL, BODY, ROOMY, HEAD, BIG, LARGE, HUGE = TextSize

# The columns of the table: a panel's size, and whether the print is large.
COLUMNS = (
    *(((128, 128), False), ((240, 240), False), ((320, 240), False)),
    *(((128, 128), True), ((240, 240), True), ((320, 240), True)),
    *(((128, 64), False), ((128, 64), True)),
)
SAME_AS = {(160, 128): (128, 128)}  # sizes that use another's columns


class Each(Generic[T]):
    """A row of the table. It stops short if the remaining columns' painters do not read it."""

    def __init__(self, *values: T) -> None:
        self._values = values

    def __get__(self, metrics: "Metrics", owner: type) -> T:
        return self._values[metrics.column]


class ListStyle(NamedTuple):
    pitch: float  # the height of a row, if there is room
    size: TextSize
    least: TextSize = LEAST  # a long row shrinks this far, and is then abbreviated
    pad: float = 3


class Metrics:
    """One column of the table. A `_size` is a font's; a `_least` is how far that may shrink.

    A `_row` is a row's height, a `_pad` is a margin at each side, and a `_rule` is the height that
    a dividing line takes. Essential texts are those that large print promises to keep large.
    """

    # fmt: off
    #                         Colour, normal print    Colour, large print     Mono 128x64
    #                         128x128 240x240 320x240 128x128 240x240 320x240 normal  large
    # Type
    essential_least =    Each(LEAST,  LEAST,  LEAST,  LARGE,  LARGE,  LARGE,  LEAST,  LARGE)
    headline_size =      Each(BIG,    BIG,    BIG,    LARGE,  LARGE,  LARGE,  HEAD,   LARGE)
    heading_size =       Each(HEAD,   HEAD,   HEAD,   LARGE,  LARGE,  LARGE)
    text_size =          Each(ROOMY,  ROOMY,  ROOMY,  LARGE,  LARGE,  LARGE,  BODY,   LARGE)
    caption_size =       Each(SMALL,  BODY,   BODY,   ROOMY,  ROOMY,  ROOMY,  SMALL,  BODY)
    aside_size =         Each(SMALL,  SMALL,  SMALL,  BODY,   BODY,   BODY,   SMALL,  BODY)
    name_least =         Each(SMALL,  SMALL,  SMALL,  ROOMY,  ROOMY,  ROOMY,  SMALL,  SMALL)
    word_gap =           Each(3,      3,      3,      6,      6,      6,      3,      6)
    rounding_slack =     Each(0,      0.5,    0.5,    0,      0.5,    0.5,    0,      0)
    # The ROLL bar and the keys
    bar_height =         Each(13,     13,     13,     18,     18,     18,     8,      12)
    bar_size =           Each(ROOMY,  ROOMY,  ROOMY,  LARGE,  LARGE,  LARGE,  SMALL,  LARGE)
    roll_tag_height =    Each(10,     9,      9,      10,     9,      9,      8,      10)
    roll_tag_gap =       Each(2,      2,      2,      3,      3,      3,      2,      2)
    key_height =         Each(11,     11,     11,     13,     13,     13)
    key_least =          Each(LEAST,  LEAST,  LEAST,  ROOMY,  ROOMY,  ROOMY)
    key_pad =            Each(0,      0.5,    0.5,    1,      1,      1)
    key_arrow =          Each(4,      4,      4,      5,      5,      5)
    # The top and height of "getting ready", over the strip that a player can best do without
    ready_on_dice =      Each((24,25),(24,25),(24,19),(45,10),(45,10),(45,10),(16,8), (12,12))
    ready_on_scores =    Each((0,10), (0,10), (0,10), (17,14),(17,14),(17,14),(0,8),  (0,8))
    ready_on_turn =      Each((0,10), (0,10), (0,10), (17,10),(17,10),(17,10),(0,8),  (13,12))
    ready_elsewhere =    Each((0,10), (0,10), (0,10), (0,14), (0,14), (0,14), (0,8),  (0,8))
    # The header and the dice
    player_height =      Each(13,     13,     13,     17,     17,     17)
    progress_height =    Each(9,      9,      9,      10,     10,     10)
    progress_size =      Each(SMALL,  BODY,   BODY,   BODY,   BODY,   BODY)
    header_gap =         Each(2,      2,      2,      0,      0,      0)
    offer_count =        Each(2,      2,      2,      1,      1,      1)
    offers_across =      Each(False,  False,  True,   True,   True,   True)
    offer_pad =          Each(3,      3,      4,      2,      2,      2)
    banner_size =        Each(HUGE,   BIG,    BIG,    LARGE,  LARGE,  LARGE)
    banner_border =      Each(1,      1,      1,      0,      0,      0)
    tip_height =         Each(9,      9,      9,      11,     11,     11)
    tray_gap =           Each(1,      1,      1,      0,      0,      0)
    die_side =           Each(24,     24,     30,     23,     23,     23)
    # The score list
    box_row =            Each(10,     10,     10,     17,     17,     17,     9,      14)
    box_size =           Each(BODY,   BODY,   ROOMY,  LARGE,  LARGE,  LARGE,  SMALL,  LARGE)
    box_least =          Each(SMALL,  SMALL,  SMALL,  LARGE,  LARGE,  LARGE,  SMALL,  LARGE)
    box_pad =            Each(1,      2,      3,      2,      2,      2,      1,      2)
    narrow_bonus_gap =   Each(2,      3,      3,      2,      3,      3,      2,      2)
    # The title, who starts, between turns and the result
    logo_scale =         Each(1,      1,      1.12,   1,      1,      1.12)
    below_logo =         Each(47,     47,     47,     45,     45,     45,     9,      7)
    title_die_side =     Each(22,     22,     26,     22,     22,     26)
    start_pad =          Each(1,      2,      2)
    start_name_size =    Each(SMALL,  SMALL,  BODY)
    last_score_gap =     Each(0,      1,      1)
    headline_height =    Each(15,     15,     15,     18,     18,     18)
    # Menus, pages and messages
    menu_row =           Each(12,     12,     12,     17,     17,     17,     9,      14)
    noteless_row =       Each(12,     12,     12,     19,     19,     19)
    menu_least =         Each(SMALL,  SMALL,  SMALL,  HEAD,   HEAD,   HEAD,   SMALL,  BODY)
    menu_pad =           Each(3,      3,      3,      3,      3,      3,      2,      2)
    note_height =        Each(24,     24,     24,     27,     27,     27,     18,     18)
    note_gap =           Each(1,      1,      1,      0,      0,      0)
    note_size =          Each(BODY,   BODY,   BODY,   ROOMY,  ROOMY,  ROOMY,  SMALL,  SMALL)
    prose_size =         Each(BODY,   BODY,   BODY,   HEAD,   HEAD,   HEAD,   SMALL,  HEAD)
    chart_size =         Each(BODY,   BODY,   BODY,   ROOMY,  ROOMY,  ROOMY,  SMALL,  BODY)
    dice_row =           Each(24,     24,     24,     24,     24,     24,     18,     15)
    page_die_side =      Each(15,     15,     19,     15,     15,     19)
    message_head =       Each(17,     17,     17,     17,     17,     17,     15,     13)
    message_gap =        Each(3,      3,      3,      3,      3,      3,      1,      0)
    spell_note_size =    Each(SMALL,  SMALL,  SMALL,  ROOMY,  ROOMY,  ROOMY)
    # The card and the match
    tables_across =      Each(1,      1,      2,      1,      1,      1,      1,      1)
    table_head =         Each(10,     10,     10,     14,     14,     14,     7,      7)
    staggered_row =      Each(8,      8,      8,      0,      0,      0,      7,      0)
    table_head_rule =    Each(1,      1,      1,      1,      1,      1,      2,      0)
    table_row =          Each(18,     18,     18,     18,     18,     18,     9,      11)
    table_foot_rule =    Each(1,      1,      1,      1,      1,      1,      2,      2)
    table_foot =         Each(11,     11,     11,     18,     18,     18,     8,      12)
    table_pad =          Each(1,      1,      1,      1,      1,      1,      0,      0)
    table_column =       Each(19,     19,     19,     38,     38,     38,     19,     36)
    crowded_column =     Each(19,     19,     26,     38,     38,     38,     19,     36)
    table_name_size =    Each(BODY,   BODY,   BODY,   HEAD,   HEAD,   HEAD,   SMALL,  SMALL)
    table_size =         Each(BODY,   BODY,   BODY,   BIG,    BIG,    BIG,    SMALL,  HEAD)
    table_label_size =   Each(SMALL,  SMALL,  SMALL,  HEAD,   HEAD,   HEAD,   SMALL,  HEAD)
    table_least =        Each(TINY,   TINY,   TINY,   BODY,   BODY,   BODY,   TINY,   BODY)
    table_total_size =   Each(ROOMY,  ROOMY,  ROOMY,  LARGE,  LARGE,  LARGE,  SMALL,  LARGE)
    # fmt: on

    fonts = Each(
        *(typeface.BITMAP, typeface.SMOOTH, typeface.SMOOTH),
        *(typeface.BITMAP_LARGE, typeface.SMOOTH_LARGE, typeface.SMOOTH_LARGE),
        *(typeface.MONO, typeface.MONO),
    )
    # Characters in a line of prose, its lines on a page, and the card's rows by number of seats
    page_size = Each(
        PageSize(22, 8, (8, 8, 8, 8, 8), dice_rows=6, match_seats=5, chart_lines=3),
        PageSize(33, 8, (8, 8, 8, 8, 8), dice_rows=6, match_seats=5, chart_lines=3),
        PageSize(44, 8, (16, 16, 8, 8, 8), dice_rows=6, match_seats=5, chart_lines=3),
        PageSize(21, 5, (4, 4), dice_rows=3, match_seats=2, chart_lines=2),
        PageSize(21, 5, (4, 4), dice_rows=3, match_seats=2, chart_lines=2),
        PageSize(28, 5, (4, 4, 4), dice_rows=3, match_seats=2, chart_lines=2),
        PageSize(27, 4, (4, 4, 3, 3, 3), dice_rows=3, match_seats=2, chart_lines=2),
        PageSize(18, 3, (2, 2), dice_rows=2, match_seats=0, chart_lines=1),
    )

    def __init__(self, size: tuple[int, int], large_print: bool) -> None:
        self.size, self.large_print = size, large_print
        self.column = COLUMNS.index((SAME_AS.get(size, size), large_print))
        self.box_style = ListStyle(self.box_row, self.box_size, self.box_least, self.box_pad)
        self.menu_style = ListStyle(self.menu_row, self.text_size, self.menu_least, self.menu_pad)


metrics_for = cache(Metrics)  # one of each, so that caches can compare them by identity
