"""Finding house rules in a folder, by the names of its files."""

from pathlib import Path

from firmware.engine.errors import InvalidInputError
from firmware.engine.rules.fields import printable
from firmware.engine.rules.file import read_house_rules
from firmware.engine.rules.naming import file_title, to_id
from firmware.engine.rules.rule_set import Rules
from firmware.tomlfile.reader import rename_advice

NOT_GAMES = (".", "~", "#")  # how the files begin that macOS and editors leave beside a real one


def rule_files(folder: Path) -> dict[str, list[Path]]:
    """The files meant as games, by id and in its order. Of an id's files, the first is played."""
    try:
        paths = list(folder.iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        problem = f"cannot read this folder ({error.strerror}); check its permissions"
        raise InvalidInputError(f"{printable(str(folder))}: {problem}") from error
    files: dict[str, list[Path]] = {}
    for path in sorted(paths, key=lambda path: (_is_misnamed(path), path.name)):
        if path.name.lower().endswith((".toml", ".toml.txt")) and path.name[0] not in NOT_GAMES:
            files.setdefault(to_id(file_title(path)), []).append(path)
    return dict(sorted(files.items()))


def read_game(path: Path, files_of_id: list[Path]) -> Rules:
    if _is_misnamed(path):
        raise InvalidInputError(printable(rename_advice(path)))
    if path != files_of_id[0]:
        problem = f"it has the same id as {files_of_id[0].name}; rename or remove one of them"
        raise InvalidInputError(printable(f"{path}: {problem}"))
    return read_house_rules(path)


def _is_misnamed(path: Path) -> bool:
    return path.suffix.lower() == ".txt"
