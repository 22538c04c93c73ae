"""The screens worth a picture. Each visit presses buttons, and yields a caption at each one."""

from tests.table import Table

CROWD = "WWWWWWWWWW,Zoë,Łukasz,李,Maximilian"
TURN = "roll long-roll roll "  # throw once, and take the box under the cursor


def setting_up(board):
    table = Table(board=board, dice="46625 35261")
    table.play("")
    yield "Title", table
    yield "Choosing a game", table.play("roll")
    yield "Players", table.play("roll").move_to("Comp 1")
    yield "Spelling a name", table.play("2 roll roll 5 2 3 3 1 5 5 4 5 4 5 4 5 4")
    table.play("roll").choose("Start")
    yield "Who starts", table.play("roll")
    yield "The first turn", table.play("roll")
    yield "Menu", table.play("4")
    yield "A question", table.choose("End match")
    yield "Rules", table.play("1").choose("Rules")
    yield "The colour table", table.play("2")
    yield "Settings", table.play("1").choose("Settings")
    yield "Self-test", table.play("1").choose("Self-test").play("1 2 2 4")


def super_yot(board):
    early = "66626 44414 23465 55255 22123 13113 35241 33553"
    late = "44441 12345 11131 66366 55552 22262 33334 56456 15342 44244 35214 66666 22522 34366"
    dice = f"{early} 35336 21 55 26416 66666 23456 {late}"
    table = Table("superyot", "Zoë,Max", dice=dice, board=board).play(TURN * 8)
    yield "Holding dice", table.play("roll 1 3 4")
    yield "The tumble", table.play("roll wait:250")
    yield "A hint", table.play("key:?")
    yield "The score list", table.play("roll")
    yield "Between turns", table.play("roll")
    yield "The card", table.play("5")
    yield "The outlook", table.play("2")
    yield "A Yacht", table.play(f"1 {TURN} roll wait:1300")
    table.play(f"long-roll roll {TURN * 14} roll long-roll")
    yield "The result", table.play("roll wait:900")
    yield "The review", table.play("3")
    yield "A mistake", table.play("roll")
    yield "The match", table.play("1 roll")
    yield "High scores", table.play("4").choose("Scores").choose("High scores")
    yield "Dice counts", table.play("1").choose("Dice counts")


def yahtzee(board):
    table = Table("yahtzee", "Ann,comp", dice="23451 66626 6", board=board).set("Buttons")
    yield "Marking dice", table.play("roll 5")
    yield "Yahtzee's boxes", table.play("long-roll 4")


def computer(board):
    table = Table("superyot", "Ann,comp", dice="23451 66266", board=board).play(TURN)
    yield "The computer plays", table.play("roll wait:2200")


def crowd(board):
    table = Table("superyot", CROWD, dice="66626 44414 23465 55255 22123", board=board)
    yield "Five players", table.play(TURN * 5)
    yield "Five cards", table.play("5")
    yield "Five seats", table.play("4").choose("Players")


VISITS = (setting_up, super_yot, yahtzee, computer, crowd)


def pictures(board):
    """What the panel shows at each scene, decoded from the bytes that it was sent."""
    return {caption: table.box.picture() for visit in VISITS for caption, table in visit(board)}
