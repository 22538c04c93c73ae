"""Between turns: what was just scored, and who is next. And after the last turn, the result."""

from dataclasses import dataclass, replace
from functools import partial

from firmware.engine.game import Scored
from firmware.ui.screens import advice, parts
from firmware.ui.screens.base import BLANK, CHEER, Control, Controls, Next, Place
from firmware.ui.screens.dice import throw
from firmware.ui.screens.review import can_review, review_pages
from firmware.ui.screens.scores import ScoreList
from firmware.ui.state import PACES, State
from firmware.ui.views import ResultView, Row, TextVariants, Tone, TurnView

COMPUTER_WAITS = 1.5  # seconds, before it throws unasked


@dataclass(frozen=True)
class AfterScore(advice.Coached):
    fresh: bool = True  # not yet covered by another screen, so a cheer is still news

    def resumed(self, state: State) -> Next:
        return replace(self, state=state, fresh=False)

    @property
    def can_undo(self) -> bool:
        scored = self.game.scored
        return bool(
            scored and not (scored.player.computer or self.game.players[scored.seat].computer)
        )

    def undo_key(self) -> Control:
        return Control("Undo", self._undo) if self.can_undo else BLANK

    def _undo(self) -> Next:
        assert self.game.scored is not None
        return ScoreList(self.state.with_game(self.game.undo()), self.game.scored.box)


@dataclass(frozen=True)
class BeforeTurn(AfterScore):
    @property
    def cheering(self) -> bool:
        scored = self.game.scored
        return bool(self.fresh and scored and max(scored.points, scored.bonus) >= parts.FEAT_POINTS)

    @property
    def computer_plays(self) -> bool:
        return self.game.player.computer and not self.can_undo

    @property
    def duration(self) -> float | None:
        if not self.computer_plays:
            return None
        return CHEER if self.cheering else COMPUTER_WAITS * PACES[self.state.settings.pace]

    def after(self) -> Next:
        return throw(self.state)

    def body(self, age: float) -> TurnView:
        game, scored = self.game, self.game.scored
        caption: TextVariants = f"Game {len(self.match.results) + 1}. Good luck!"
        news = Row((game.rules.name, game.rules.name.split()[0]))
        if scored:
            caption, news = self.slip or _caption(scored), _news(scored)
        header = parts.header(game, "Up next" if game.player.computer else "Your turn")
        return TurnView(header, caption, news, parts.standings(game, [game.seat]))

    def controls(self) -> Controls:
        name = self.game.player.name
        if self.computer_plays:
            return self.between_turns(Control("Hurry", partial(throw, self.state, hurried=True)))
        label = (f"Let {name} play", f"{name} plays", "Go on")
        if not self.game.player.computer:
            label = (f"Throw for {name}", f"Throw, {name}", "Throw")
        return self.between_turns(Control(label, self.after), self.undo_key())


@dataclass(frozen=True)
class Result(AfterScore):
    @property
    def cheering(self) -> bool:
        return self.fresh

    def body(self, age: float) -> ResultView:
        game, scored = self.game, self.game.scored
        assert scored is not None
        headline = parts.who_won(game.players, game.winners)
        if len(game.players) == 1:
            headline = f"{game.card.total} points!"
        last = f" +{scored.points}"
        caption = tuple(f"Last: {name}" for name in parts.box_name(scored.box, last))
        rows = sorted(parts.standings(game, game.winners), key=lambda row: -int(row.value))
        return ResultView(headline, self.slip or caption, tuple(rows))

    def controls(self) -> Controls:
        go_on = Control("Match table", lambda: self.go(Place.GAME, self.state.count_game()))
        review = Control("Coach", partial(review_pages, self)) if can_review(self.game) else BLANK
        return self.between_turns(go_on, self.undo_key(), review)


def _caption(scored: Scored) -> TextVariants:
    name = scored.player.name
    if scored.bonus:
        return f"{name} won +{scored.bonus} bonus", f"{name} +{scored.bonus} bonus"
    return f"{name} scored"


def _news(scored: Scored) -> Row:
    tone = Tone.GOOD if scored.points else Tone.QUIET
    return Row(parts.box_name(scored.box), f"+{scored.points}", tone, seat=scored.seat)
