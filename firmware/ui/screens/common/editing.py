"""Making an edit to the saves, once the player has agreed to it."""

from firmware.facts.edits import Edit
from firmware.facts.saves import SaveNotice
from firmware.ui.locale import _
from firmware.ui.requests import EditSaves
from firmware.ui.screens.common.base import (
    BLANK,
    Control,
    Controls,
    Pop,
    Query,
    Replace,
    Resume,
    Screen,
    Transition,
)
from firmware.ui.screens.common.pages import notice
from firmware.ui.state import State
from firmware.ui.views import MessageView
from firmware.ui.words.saves import save_notice


class Editing(Screen):
    """No button leaves it, because the game in play may be about to change."""

    edit: Edit
    then: Pop | Resume

    def body(self, state: State, age: float) -> MessageView:
        return MessageView(_("Saved games"), _("One moment…"))

    def controls(self, state: State) -> Controls:
        return Controls((BLANK,) * 5, Control(_("One moment…")))

    def query(self, state: State) -> Query[SaveNotice | None]:
        def on_answer(failure: SaveNotice | None) -> Transition:
            if failure:
                return Replace(notice(state, _("Saved games"), save_notice(failure)))
            return self.then

        return Query(EditSaves(self.edit), on_answer)
