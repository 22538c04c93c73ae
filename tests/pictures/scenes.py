"""The screens worth a picture, and the button steps that reach each one."""

from dataclasses import dataclass

CROWD = "WWWWWWWWWW,Zoë,Łukasz,李,Maximilian"


@dataclass(frozen=True)
class Visit:
    """One session at the box. Steps are those of `yotbox script`; [Caption] takes a picture."""

    game: str
    players: str
    dice: str
    steps: str
