"""Views that are as hard to lay out as the screens can make them."""

from firmware.ui import views
from firmware.ui.views import Die, GridRow, Header, Label, Row, Status, Tone, View
from hal.buttons.report import SwitchReport

SIZES = [((128, 128), False), ((128, 64), True), ((240, 240), False), ((320, 240), False)]
NAMES = ("WWWWWWWWWW", "MMMMMMMMMM", "Łukasz Żyj", "ÉÅÖ Zoë gy", "李李李李李李李李李李")
HEADER = Header(NAMES[0], 0, 1575, 13, 13, 4, 3, 5)
DICE = (Die(6, "green"), Die(6, "blue"), Die(6, "red"), Die(6, "green"), Die(6, "blue"))
BOX = ("Straight Flush", "St.Flush")
HAT = ("UP", "DOWN", "LEFT", "RIGHT", "PRESS", "KEY1", "KEY2", "ROLL")
KEYS = (Label("Bonus"), Label(views.Arrow.UP), Label(), Label("Coach"), Label("HELD", lit=True))


def view_of(body, confetti=None, **marks):
    return View(body, KEYS, ("Throw for WWWWWWWWWW", "Throw"), Status(**marks), confetti)


def dice_view(dice=DICE, **others):
    return views.DiceView(HEADER, dice, **others)


def scores(**others):
    rows = [Row(BOX, "+60", Tone.GOOD), Row(BOX, 60, Tone.SPENT, box=views.BoxState.FILLED)] * 3
    upper = (*[Row("Threes", "+15")] * 6, Row(("Bonus at", "Top"), "62/63", Tone.BONUS))
    return views.ScoresView(HEADER, DICE, upper, (*rows, Row(BOX, "+0", selected=True)), **others)


def switches(names=HAT, **state):
    idle = {"down": False, "presses": 8888, "bounces": 888, "stuck": False}
    return views.SelfTestView(tuple(SwitchReport(n, **idle | state) for n in names), "Stuck: UP")


def worst_bodies(seats, size):
    names = NAMES[:seats]
    heads = tuple((name, name[:3], name[:1]) for name in names)
    players = tuple(
        Row(name, "1575", selected=not seat, seat=seat) for seat, name in enumerate(names)
    )
    throws = tuple(Row(name, "30", selected=True, seat=0, dice=DICE) for name in names)
    boxes = (GridRow(BOX, (60,) * seats), GridRow(("Extra Yahtzees", "Extra"), (1200,) * seats))
    games = tuple(GridRow((f"Game {n}", str(n)), (1575,) * seats) for n in range(1, 7))
    total = GridRow("Total", (1575,) * seats)
    wins = f"{names[-1]} wins the match!", f"{names[-1]} wins!"
    return [
        dice_view(offers=(Row(BOX, "+60"), Row(BOX, "+60")), tip="Hold 66666 was 88.8 better"),
        dice_view(offers=(Row("Hold 6 6 6 6", "best", selected=True), Row(BOX, "-88.8"))),
        dice_view(banner=("STRAIGHT FLUSH!", "ST.FLUSH!")),
        scores(),
        scores(notice="The joker can't go there"),
        views.TurnView(HEADER, f"{names[-1]} +135 bonus", Row(BOX, "+60", seat=0), players),
        views.ResultView(wins[1], "Last: Straight Flush +60", players),
        views.StartView("Who starts?", throws, "A tie: leaders throw again"),
        views.MenuView("Yahtzee Official", players, "The boxed game: jokers, and 100 for more."),
        views.GridView(("Card 1/5", "1/5"), heads, boxes * (size.card_rows // 2), total, (0,)),
        views.GridView("Match", heads, games, GridRow(("Total", "All"), total.cells), (0,), wins),
        views.PageView(
            f"{names[-1]}", (Row(names[-1], "best 1575"),) * size.text_lines, (), 88, 88
        ),
        views.PageView("Turn 13", (Row(BOX, "-88.8"),) * (size.text_lines - 2), (DICE,), 8, 8),
        views.PageView("Colours", (), (DICE,) * size.dice_rows, 8, 8),
        views.MessageView("Remove name?", f"Take {names[-1]} off the list of names?"),
        views.SpellView("Player 5", names[-1], "é, aA change the last letter"),
        views.TitleView("Super Yot · Yahtzee", DICE),
        switches(),
    ]
