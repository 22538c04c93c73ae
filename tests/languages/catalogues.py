"""A language's .po file: bringing it up to date, and compiling it."""

from io import BytesIO
from string import Formatter

from babel.messages import Catalog, mofile, pofile

from firmware.languages import CATALOGUES


def path_of(code):
    return CATALOGUES / f"{code}.po"


def read(code):
    with path_of(code).open("rb") as file:
        return pofile.read_po(file, locale=code, abort_invalid=True)


def update(code, template):
    """Begin the file, or give it the template's texts and notes. Its translations stay."""
    catalogue = read(code) if path_of(code).exists() else Catalog(locale=code, fuzzy=False)
    catalogue.project, catalogue.version = template.project, template.version
    catalogue.update(template, update_creation_date=False)
    with path_of(code).open("wb") as file:
        pofile.write_po(file, catalogue, width=100, include_lineno=False, ignore_obsolete=True)
    path_of(code).with_suffix(".mo").write_bytes(compiled(code))


def compiled(code):
    """Without any text that is marked fuzzy or has other fields than the English."""
    catalogue, output = read(code), BytesIO()
    for message in [each for each in catalogue if each.id and wrong_fields(each)]:
        catalogue.delete(message.id, message.context)
    mofile.write_mo(output, catalogue)
    return output.getvalue()


def forms(texts):
    return [texts] if isinstance(texts, str) else list(texts)


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def wrong_fields(message):
    """A plural's form may leave out the count."""
    spare = {"count"} if message.pluralizable else set()
    wanted = fields(forms(message.id)[0]) | spare
    try:
        return any(text and fields(text) | spare != wanted for text in forms(message.string))
    except ValueError:  # a brace is missing
        return True


def untranslated(message):
    return message.fuzzy or not all(forms(message.string))
