"""The screens worth a picture. Each visit presses buttons, and yields a caption at each one."""

from tests.support.handheld import Handheld

CROWD = "WWWWWWWWWW,Zoë,Łukasz,李,Maximilian"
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


def crowd(board):
    handheld = Handheld("superyot", CROWD, dice="66626 44414 23465 55255 22123", board=board)
    yield "Five players", handheld.play(TURN * 5)
    yield "Five cards", handheld.play("5")
    yield "Five seats", handheld.play("4").choose("Players")


VISITS = (setting_up, super_yot, yahtzee, computer, crowd)


def pictures(board):
    """What the panel shows at each scene, decoded from the bytes that it was sent."""
    return {
        caption: handheld.device.picture() for visit in VISITS for caption, handheld in visit(board)
    }
