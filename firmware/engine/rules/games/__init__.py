"""The built-in games: a rule file each, in this folder."""

# In list order. A new game goes last, because scripts count the presses that reach a game.
IDS = (
    "superyot",
    "yahtzee",
    "yahtzee-official",
    "yatzy",
    "yacht",
    "yacht-dice",
    "generala",
    "kismet",
)
