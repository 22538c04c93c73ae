"""The screens worth a picture. Each visit presses buttons, and yields a caption at each one."""

from tests.pictures.stage import Stage

CROWD = "WWWWWWWWWW,Zoë,Łukasz,李,Maximilian"
FAMILY = "Mum,Grandma,Grandpa,Mia,Milo"
TURN = "roll long-roll roll "  # throw once, and take the box under the cursor


def setting_up(stage):
    handheld = stage.handheld(dice="46625 35261")
    yield "Title", handheld.play("")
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


def super_yot(stage):
    early = "66626 44414 23465 55255 22123 13113 35241 33553"
    late = "44441 12345 11131 66366 55552 22262 33334 56456 15342 44244 35214 66666 22522 34366"
    dice = f"{early} 35336 21 55 26416 66666 23456 {late}"
    handheld = stage.handheld("superyot", "Zoë,Max", dice=dice).play(TURN * 8)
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


def yahtzee(stage):
    marking = {"mark_to_throw": True}
    handheld = stage.handheld("yahtzee", "Ann,comp", dice="23451", settings=marking)
    yield "Marking dice", handheld.play("roll 5")
    yield "A hint for a box", handheld.play("long-roll 4")


def computer(stage):
    handheld = stage.handheld("superyot", "Ann,comp", dice="23451 66266").play(TURN)
    yield "The computer plays", handheld.play("roll wait:2200")


def coached(stage):
    dice, settings = "44412 11666", {"coach": True}
    handheld = stage.handheld("yahtzee", "Mia", dice=dice, settings=settings).play(TURN)
    yield "The coach on a hold", handheld.play("roll 1 2")
    yield "The coach on a box", handheld.play("long-roll 3")
    yield "A long run", stage.handheld("yahtzee", "Mia", dice="23456").play("roll")


def bonuses(stage):
    handheld = stage.handheld("yahtzee", "Grandma", dice="66666 55555 44412")
    yield "A bonus on offer", handheld.play("roll key:f key:y roll key:e key:y roll")
    yield "A bonus in reach", handheld.play("long-roll")
    handheld = stage.handheld("yahtzee", dice="41122 51122 11223 33321", keyboard=True)
    handheld.play("roll key:d key:y roll key:e key:y roll key:f key:y")
    yield "With a keyboard", handheld.play("roll long-roll")


def more_games(stage):
    handheld = stage.handheld("kismet", "李明,王芳", dice="16253 66116")
    yield "Kismet's dice", handheld.play("roll 1 2")
    yield "Kismet's boxes", handheld.play("long-roll")
    yield "Yatzy's boxes", stage.handheld("yatzy", dice="22333").play("roll long-roll 2 2 2 2")
    yield "Generala's boxes", stage.handheld("generala", dice="23456").play("roll long-roll")


def learning(stage):
    handheld = stage.handheld("yahtzee", "Mia")
    for _ in range(4):
        handheld.play(f"{TURN * 13} roll wait:5000 roll")
    yield "Past games", handheld.play("4").choose("Scores").choose("Past games")
    yield "A person's record", handheld.play("1").choose("People").play("roll")
    yield "Progress", handheld.play("2")
    yield "Practice", handheld.play("1 1").choose("Practice")
    yield "Its answer", handheld.play("roll")
    yield "Removing someone", handheld.play("1").choose("People").play("5").choose("Remove")
    handheld.play("1*4").choose("Settings")
    yield "Erasing everything", handheld.choose("Erase everything").play("5 4")


def evening(stage):
    handheld = stage.handheld("yacht", "Mum,Mia,comp").play(f"{TURN} 4").choose("New game")
    yield "Head starts", handheld.play("5 roll").choose("Head start").choose("Even")
    handheld.play("roll").choose("Start").play("4").choose("End match")
    yield "A match put aside", handheld.play("5")
    handheld = stage.at_the_end("Mum,Mia,Bo", games_before=0).play("roll")
    yield "Joining and leaving", handheld.play("2 3 3 roll 5 1 key:a key:l key:enter")
    handheld = stage.handheld("generala", "Mia", settings={"real_dice": True})
    yield "Real dice", handheld.play("roll 2 3 roll")
    yield "How they fell", handheld.play("4 5 roll")


def languages(stage):
    yield "Choosing a language", stage.handheld().play("5*5")
    for code, caption in (("de", "In German"), ("ru", "In Russian")):
        settings = {"coach": True, "language": code}
        yield (
            caption,
            stage.handheld("kniffel", "Mia", dice="11666", settings=settings).play("roll"),
        )


def battery(stage):
    handheld = stage.handheld("superyot", "Zoë,Max", dice="35336", charge=60)
    yield "The gauge", handheld.play("roll 1 3")
    yield "A low battery", handheld.play("battery:9")


def couple(stage):
    yield "Six games", stage.at_the_end("Ann,Bob").play("roll wait:4000")


def family(stage):
    handheld = stage.handheld("yahtzee", FAMILY)
    yield "Five players", handheld.play(TURN * 6)
    handheld = stage.at_the_end(FAMILY)
    yield "A result for five", handheld
    yield "The family's card", handheld.play("5")
    yield "A match for five", handheld.play("1 roll wait:4000")


def crowd(stage):
    handheld = stage.handheld("superyot", CROWD, dice="66626 44414 23465 55255 22123")
    yield "Long names", handheld.play(TURN * 5)
    yield "Their card", handheld.play("5")


VISITS = (
    *(setting_up, super_yot, yahtzee, computer, coached, bonuses, more_games),
    *(learning, evening, languages, battery, couple, family, crowd),
)
PRINTS = ("normal", "large")


def shots(board, print_size):
    """Each scene's caption, view and picture."""
    stage = Stage(board, large_print=print_size == "large")
    for visit in VISITS:
        for caption, handheld in visit(stage):
            view = handheld.console.view
            yield caption, view, stage.picture(view)
