"""Views that are as hard to lay out as the screens can make them."""

from firmware.ui import views
from firmware.ui.views import BoxState, Die, GridRow, Header, Label, Row, Status, Tone, View
from hal.buttons.report import SwitchReport

SIZES = [((128, 128), False), ((128, 64), True), ((240, 240), False), ((320, 240), False)]
SIZES += [((160, 128), False)]
NAMES = ("WWWWWWWWWW", "MMMMMMMMMM", "Łukasz Żyj", "ÉÅÖ Zoë gy", "李李李李李李李李李李")
HEADER = Header(NAMES[0], 0, 1575, 13, 13, 4, 3, 5)
DICE = (Die(6, "green"), Die(6, "blue"), Die(6, "red"), Die(6, "green"), Die(6, "blue"))
BOX = ("Straight Flush", "St.Flush")
LONG_BOX = ("Grandma's Very Special Rainbow Straight", "Grandma's Rainbow")
HAT = ("UP", "DOWN", "LEFT", "RIGHT", "PRESS", "KEY1", "KEY2", "ROLL")
KEYS = (Label("Bonus"), Label(views.Arrow.UP), Label(), Label("Coach"), Label("HELD", lit=True))


def view_of(body, confetti=None, large_print=False, **marks):
    roll = "Throw for WWWWWWWWWW", "Throw"
    return View(body, KEYS, roll, Status(**marks), confetti, large_print=large_print)


def dice_view(dice=DICE, **others):
    return views.DiceView(HEADER, dice, **others)


def box(name, points, state=BoxState.OPEN, **others):
    tone = Tone.GOOD if state is BoxState.OPEN else Tone.SPENT
    return Row(name, points, tone, box=state, **others)


def scores(**others):
    rows = [box(BOX, 60), box(BOX, 60, BoxState.FILLED)] * 3
    upper = (*[box("Threes", 15)] * 6, Row(("Bonus: 12 behind", "Behind"), "62/63", Tone.WARNING))
    return views.ScoresView(HEADER, DICE, upper, (*rows, box(BOX, 0, selected=True)), **others)


def house_scores(uppers, lowers, cursor=0, name=LONG_BOX, **each):
    """A score list with any number of boxes in each section."""
    rows = tuple(
        box(name, 250, selected=n == cursor, key=chr(ord("A") + n), id=n, **each)
        for n in range(uppers + lowers)
    )
    return views.ScoresView(HEADER, DICE, rows[:uppers], rows[uppers:], lettered=True)


def switches(names=HAT, **state):
    idle = {"down": False, "presses": 8888, "bounces": 888, "stuck": False}
    return views.SelfTestView(tuple(SwitchReport(n, **idle | state) for n in names), "Stuck: UP")


def worst_bodies(seats, size):
    names = NAMES[:seats]
    heads = tuple((name, name[:3], name[:1]) for name in names)
    players = tuple(
        Row(name, "1575", selected=not seat, seat=seat) for seat, name in enumerate(heads)
    )
    throws = tuple(Row(name, "30", selected=True, seat=0, dice=DICE) for name in heads)
    columns = min(seats, len(size.card_rows))
    boxes = (GridRow(BOX, (60,) * columns), GridRow(("Extra bonus", "Extra"), (1200,) * columns))
    card = (boxes * 8)[: size.card_rows[columns - 1]], GridRow("Total", (1575,) * columns)
    games = tuple(GridRow((f"Game {n}", str(n)), (1575,) * seats) for n in range(1, 7))
    total = GridRow("Total", (1575,) * seats)
    wins = f"{names[-1]} wins the match!", f"{names[-1]} wins!"
    return [
        dice_view(offers=(Row(BOX, "+60"), Row(BOX, "+60")), tip="Hold 66666 was 88.8 better"),
        dice_view(offers=(Row("Hold 6 6 6 6", "best", selected=True), Row(BOX, "-88.8"))),
        dice_view(banner=("STRAIGHT FLUSH!", "ST.FLUSH!")),
        dice_view((Die(6, "black", marked=True),) * 5, offers=(box(LONG_BOX, 250, bonus=135),) * 2),
        house_scores(6, 10, bonus=135),
        house_scores(0, 16, cursor=15),
        house_scores(1, 0),
        scores(),
        scores(notice="The joker can't go there"),
        views.TurnView(HEADER, f"{names[-1]} +135 bonus", Row(BOX, "+60", seat=0), players),
        views.ResultView(wins[1], "Last: Straight Flush +60", players, trophy=True),
        views.ResultView("1575 points!", "New best score!", players),
        views.StartView("Who starts?", throws, "A tie: leaders throw again"),
        views.MenuView("Yahtzee Official", players, "The boxed game: jokers, and 100 for more."),
        views.GridView(("Card 1/5", "1/5"), heads[:columns], *card, (0,)),
        views.GridView(
            "Match", heads, games, GridRow(("Total", "All"), total.cells), (0,), wins, True
        ),
        views.PageView(
            f"{names[-1]}", (Row(names[-1], "best 1575"),) * size.text_lines, (), 88, 88
        ),
        views.PageView(
            "Turn 13", (Row(BOX, "-88.8"),) * max(2, size.text_lines - 2), (DICE,), 8, 8
        ),
        views.PageView("Colours", (), (DICE,) * size.dice_rows, 8, 8),
        views.MessageView("Remove name?", f"Take {names[-1]} off the list of names?"),
        views.SpellView("Player 5", names[-1], "é, aA change the last letter"),
        views.TitleView("Super Yot · Yahtzee", DICE),
        switches(),
    ]
