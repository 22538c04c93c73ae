"""Which languages there are: English, and one for each catalogue in ui/locale."""

from pathlib import Path

CATALOGUES = Path(__file__).parent / "ui" / "locale"
ENGLISH = "en"
LANGUAGES = (ENGLISH, *sorted(path.stem for path in CATALOGUES.glob("*.mo")))


def language_of(locale_name: str) -> str:
    """`de_AT.UTF-8` and `de-AT` are `de`, whether or not there is such a catalogue."""
    return locale_name.strip().lower().replace("-", "_").partition(".")[0].partition("_")[0]
