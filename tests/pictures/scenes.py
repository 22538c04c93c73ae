"""The screens worth a picture. Each visit presses buttons, and yields a caption at each one."""

from firmware.engine import Cup
from firmware.engine.match import MATCH_GAMES
from firmware.ui.screens.base import Resume
from tests.support.handheld import Handheld

CROWD = "WWWWWWWWWW,Zoë,Łukasz,李,Maximilian"
FAMILY = "Mum,Grandma,Grandpa,Mia,Milo"
TURN = "roll long-roll roll "  # throw once, and take the box under the cursor


def setting_up(board):
    handheld = Handheld(board=board, dice="46625 35261")
    handheld.play("")
    yield "Title", handheld
    yield "Choosing a game", handheld.play("roll")
    yield "Players", handheld.play("roll").move_to("Comp 1")
    yield "Spelling a name", handheld.play("2 roll roll 5 2 3 3 1 5 5 4 5 4 5 4 5 4")
    handheld.play("roll").choose("Start")
    yield "Who starts", handheld.play("roll")
    yield "The first turn", handheld.play("roll")
    yield "Menu", handheld.play("4")
    yield "A question", handheld.choose("End match")
    yield "Rules", handheld.play("1").choose("Rules")
    yield "The colour table", handheld.play("2")
    yield "Settings", handheld.play("1").choose("Settings")
    yield "Self-test", handheld.play("1").choose("Self-test").play("1 2 2 4")


def super_yot(board):
    early = "66626 44414 23465 55255 22123 13113 35241 33553"
    late = "44441 12345 11131 66366 55552 22262 33334 56456 15342 44244 35214 66666 22522 34366"
    dice = f"{early} 35336 21 55 26416 66666 23456 {late}"
    handheld = Handheld("superyot", "Zoë,Max", dice=dice, board=board).play(TURN * 8)
    yield "Holding dice", handheld.play("roll 1 3 4")
    yield "The tumble", handheld.play("roll wait:250")
    yield "A hint", handheld.play("key:?")
    yield "The score list", handheld.play("roll")
    yield "Between turns", handheld.play("roll")
    yield "The card", handheld.play("5")
    yield "The outlook", handheld.play("2")
    yield "A Yacht", handheld.play(f"1 {TURN} roll wait:1300")
    handheld.play(f"long-roll roll {TURN * 14} roll long-roll")
    yield "The result", handheld.play("roll wait:900")
    yield "The review", handheld.play("3")
    yield "A mistake", handheld.play("roll")
    yield "The match", handheld.play("1 roll")
    yield "High scores", handheld.play("4").choose("Scores").choose("High scores")
    yield "Dice counts", handheld.play("1").choose("Dice counts")


def yahtzee(board):
    handheld = Handheld("yahtzee", "Ann,comp", dice="23451 66626 6", board=board).set("Buttons")
    yield "Marking dice", handheld.play("roll 5")
    yield "Yahtzee's boxes", handheld.play("long-roll 4")


def computer(board):
    handheld = Handheld("superyot", "Ann,comp", dice="23451 66266", board=board).play(TURN)
    yield "The computer plays", handheld.play("roll wait:2200")


def bonuses(board):
    dice = "66666 55555 44412"
    handheld = Handheld("yahtzee", dice=dice, board=board)
    yield "A bonus in reach", handheld.play("roll key:f key:y roll key:e key:y roll long-roll")
    dice = "41122 51122 11223 33321"
    handheld = Handheld("yahtzee", dice=dice, board=board)
    handheld.play("roll key:d key:y roll key:e key:y roll key:f key:y")
    yield "A lost bonus", handheld.play("roll long-roll")


def more_games(board):
    handheld = Handheld("kismet", "李明,王芳", dice="16253 66116", board=board)
    yield "Kismet's black dice", handheld.play("roll 1 2")
    yield "Kismet's boxes", handheld.play("long-roll")
    handheld = Handheld("yatzy", dice="22333", board=board)
    yield "Yatzy's 15 boxes", handheld.play("roll long-roll")
    handheld = Handheld("generala", dice="23456", board=board)
    yield "Generala, first throw", handheld.play("roll long-roll")


def family(board, large_print=False):
    """The end of a six-game match for five."""
    handheld = at_the_end(board, FAMILY, large_print)
    yield "A result for five", handheld
    yield "The family's card", handheld.play("5")
    yield "A match for five", handheld.play("1 roll")


def at_the_end(board, players, large_print=False):
    handheld, cup = printed(Handheld("yahtzee", players, board=board), large_print), Cup(seed=3)
    match = handheld.console.state.match
    for number in range(MATCH_GAMES):
        game = match.next_game(first=0)
        while not game.finished:
            game = game.throw(cup)
            game = game.score(max(game.gains, key=game.gains.get).id)
        if number < MATCH_GAMES - 1:
            match = match.record(game)
    handheld.console.navigator.apply(
        Resume(handheld.console.state._replace(match=match, game=game))
    )
    return handheld.play("5 1")  # a look at the card ends the confetti


def printed(handheld, large_print=True):
    state = handheld.console.state
    settings = state.settings._replace(large_print=large_print)
    handheld.console.navigator.apply(Resume(state._replace(settings=settings)))
    return handheld.play("wait:500")


def couple(board):
    yield "Six games", at_the_end(board, "Ann,Bob").play("roll wait:4000")


def large_print(board):
    dice = "46625 35261 35336 21 66666 23456"
    handheld = printed(Handheld(board=board, dice=dice))
    yield "Choosing a game", handheld.play("roll")
    yield "Players", handheld.play("roll")
    yield "Who starts", handheld.choose("Start").play("roll")
    yield "The first turn", handheld.play("roll")
    yield "Holding dice", handheld.play("roll 1 3 4")
    yield "A hint", handheld.play("key:?")
    handheld = printed(
        Handheld("yahtzee", "Grandma,Mia", board=board, dice="66666 23456 55555 12346 44412")
    )
    yield "A Yahtzee", handheld.play("roll wait:4000")
    yield "A question", handheld.play("key:f")
    yield "Between turns", handheld.play("key:y")
    handheld.play("roll key:k key:y roll key:e key:y roll key:j key:y")
    yield "An offer with a bonus", handheld.play("roll")
    yield "The score list", handheld.play("long-roll")
    yield "The card", handheld.play("5")
    yield "Menu", handheld.play("4")
    yield "Rules", handheld.choose("Rules")
    yield "Five players", printed(Handheld("yahtzee", FAMILY, board=board)).play(TURN * 6)
    handheld = at_the_end(board, "Ann,Bob", large_print=True)
    yield "The result", handheld
    yield "Six games", handheld.play("roll wait:4000")
    yield from family(board, large_print=True)


def crowd(board):
    handheld = Handheld("superyot", CROWD, dice="66626 44414 23465 55255 22123", board=board)
    yield "Five players", handheld.play(TURN * 5)
    yield "Five cards", handheld.play("5")
    yield "Five seats", handheld.play("4").choose("Players")


VISITS = (setting_up, super_yot, yahtzee, computer, bonuses, more_games, couple, family, crowd)
PRINTS = {"normal": VISITS, "large": (large_print,)}


def shots(board, print_size):
    """Each scene's view, and what the panel shows, decoded from the bytes that it was sent."""
    for visit in PRINTS[print_size]:
        for caption, handheld in visit(board):
            yield caption, handheld.console.view, handheld.device.picture()


def pictures(board, print_size):
    return {caption: picture for caption, _, picture in shots(board, print_size)}
