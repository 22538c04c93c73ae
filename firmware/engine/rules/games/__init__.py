"""The built-in games: a rule file each, in this folder."""

# No house game may have one of these ids.
RESERVED_IDS = (
    "superyot",
    "yahtzee",
    "yahtzee-official",
    "yatzy",
    "yacht",
    "yacht-dice",
    "generala",
    "kismet",
)

# A family may have had a house game of such an id first. That one then stays in its place, and
# these scoring keys tell the two games' records apart.
LATER_GAMES = {
    "kniffel": "1443e85c2319",
    "yatzy-forced": "6efbe2416de7",
    "generala-doble": "d53fb1ba153d",
}

# In list order. A new game goes last, because scripts count the presses that reach a game.
IDS = (*RESERVED_IDS, *LATER_GAMES)
