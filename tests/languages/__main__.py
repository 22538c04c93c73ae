"""Begin or update translations, and compile them: those named, or all of them."""

import os
import sys
from tempfile import TemporaryDirectory

from babel import Locale, UnknownLocaleError

from firmware.languages import CATALOGUES
from tests.languages import catalogues, template


def main(codes):
    for code in codes:
        try:
            if Locale.parse(code).language != code or code == "en":
                raise ValueError(code)
        except (ValueError, UnknownLocaleError):
            return f"{code!r} is not the code of another language; try make language CODE=nl"
    texts = template.annotated()
    for code in codes or [path.stem for path in CATALOGUES.glob("*.po")]:
        catalogues.update(code, texts)
    return 0


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        os.environ.update(STATE_DIRECTORY=scratch, XDG_CONFIG_HOME=scratch)
        sys.exit(main(sys.argv[1:]))
