"""Past games, progress and practice, as a player reaches them."""

from firmware.engine import Level, Player
from firmware.engine.moves import Score
from tests.support.handheld import Handheld

# Four fours on each first throw, which ROLL alone throws away.
FOURS = "44464" + "12356" * 2
FAMILY = [Player("Ann"), Player("Bo"), Player("Chip", True, Level.PERFECT)]


def at_the_result(players="Ann"):
    handheld = Handheld("yahtzee", players, dice=FOURS * 13)
    while not handheld.game.finished:
        handheld.play("roll wait:1000")
    return handheld


def studied(players="Ann"):
    """The coach studies a game a few seconds after it has entered the match table."""
    return at_the_result(players).play("roll wait:5000")


def scores(handheld, row):
    return handheld.play("4").choose("Scores").choose(row)


def pages(handheld):
    shown = [handheld.lines]
    while handheld.bar != "Done":
        shown.append(handheld.play("roll").lines)
    return shown


def answer_well(handheld):
    game = handheld.console.navigator.screen.turn.position
    best = handheld.deps.advisor.hint(game).move
    if not isinstance(best, Score):
        return handheld.play(" ".join(map(str, best.positions)) + " roll")
    if game.has_free_throw:
        handheld.play("long-roll")
    name = next(box.name for box in game.rules.boxes if box.id == best.box)
    for _ in game.rules.boxes:
        if not handheld.bar.startswith(name):
            handheld.play("3")
    return handheld.play("roll")


def test_an_old_games_review_is_the_one_shown_at_its_end():
    handheld = at_the_result()
    at_its_end = pages(handheld.play("3"))
    scores(handheld.play("roll roll roll"), "Past games").choose("1. Yahtzee")
    assert not handheld.game.finished
    assert pages(handheld.choose("Review: Ann")) == at_its_end


def test_an_old_game_offers_its_card_and_each_persons_review():
    handheld = studied(FAMILY)
    totals = handheld.console.state.match.totals
    scores(handheld, "Past games").choose("1. Yahtzee")
    assert handheld.lines[:-2] == ["Game 1", ">Card", "Review: Ann", "Review: Bo"]
    card = " ".join(line for page in pages(handheld.choose("Card")) for line in page)
    assert " ".join(map(str, totals)) in card


def test_progress_charts_what_the_review_counted_and_calls_no_solo_game_a_loss():
    handheld = at_the_result()
    decisions = next(line for line in handheld.play("3").lines if line.startswith("Decisions"))
    scores(handheld.play("1 roll wait:5000"), "People").choose("Ann")
    counts, chart = pages(handheld)
    assert f"Last game {decisions.removeprefix('Decisions -')}" in chart
    total = handheld.game.card.total
    assert counts[1:4] == ["Games 1", f"Average {total}.0", f"Best score {total}"]
    assert counts[4:-2] == ["Upper bonus 0 of 1", "Five alike 0 of 1"]


def test_progress_gives_the_record_against_each_person_and_computer():
    rivals = pages(scores(studied(FAMILY), "People").choose("Ann"))[-1]
    assert any(line.startswith("Bo ") for line in rivals)
    assert any(line.endswith("computer 0-0-1") for line in rivals)


def test_practice_says_when_the_last_games_mistakes_will_come():
    assert "once you go on from its result" in scores(at_the_result(), "Practice").text


def test_a_position_comes_back_until_it_is_answered_well():
    handheld = scores(studied(), "Practice")
    first = handheld.lines
    assert handheld.play("roll").lines[0] == "Not quite"
    for _ in range(4):
        assert handheld.play("roll").lines != first
        assert answer_well(handheld).lines[0] == "Right!"
    assert handheld.play("roll").lines == first
    assert answer_well(handheld).lines[0] == "Right!"
    assert "no mistakes to practise" in handheld.play("roll").text


def test_practice_touches_no_record_and_no_game_in_progress():
    handheld = studied().play("roll roll long-roll roll")
    assert handheld.game.card.boxes
    state, store = handheld.console.state, handheld.deps.store
    before = state.game, state.match, store.records(store.snapshot)
    answer_well(scores(handheld, "Practice")).play("roll roll roll")
    state = handheld.console.state
    assert (state.game, state.match, store.records(store.snapshot)) == before
