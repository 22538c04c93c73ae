"""`make check-arm64`: run tests on the Pythons of 64-bit Raspberry Pi OS, in qemu-user.

The arguments go to pytest. qemu is unpacked, not installed: its package would register itself
with this machine's kernel.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.checks.boot import host
from tests.support import tables

PYTHONS = {"bookworm": "3.11", "trixie": "3.13"}
PACKAGES = "python3,libstdc++6"
LOCK = host.REPOSITORY / "systemd/requirements.lock"
TEST_TOOLS = ("filelock", "hypothesis", "pytest")
# Tests that could depend on the architecture: byte order, sizes, floats, pixels and SQLite.
SUBSET = (
    "tests/engine",
    "tests/hal/display/test_panel.py",
    "tests/hal/linux/test_pi.py",
    "tests/hal/linux/test_systemd.py",
    "tests/storage/test_format.py",
    "tests/storage/test_store.py",
    "tests/ui/paint/test_panel.py",
    "tests/ui/screens/test_turns.py",
    "tests/cli/test_strategy_commands.py::test_solve_uses_the_cache_and_says_when_it_was_damaged",
)
DESCRIBE = (
    "import platform, sqlite3, numpy, PIL; print(platform.machine(), platform.python_version(),"
    "'NumPy', numpy.__version__, 'Pillow', PIL.__version__, 'SQLite', sqlite3.sqlite_version)"
)
# With -0 this script is sys.executable, so a test can start another Python.
LAUNCHER = """#!/bin/sh
exec '{qemu}' -L '{root}' -0 "$0" '{root}/usr/bin/python{version}' "$@"
"""


def unpack(release, root, *options):
    host.bootstrap(release, root, "--variant=extract", *options)


def add_wheels(folder, version):
    wanted = [word for word in LOCK.read_text().split() if "==" in word]  # as on the Pi
    platforms = (f"--platform=manylinux{tag}_aarch64" for tag in ("2014", "_2_28", "_2_34"))
    host.output(
        *(sys.executable, "-m", "pip", "install", "-qq", "--only-binary=:all:", "--no-compile"),
        *(*platforms, f"--python-version={version}", f"--target={folder}", "--no-warn-conflicts"),
        *(*wanted, *TEST_TOOLS),
    )


def make_python(release, qemu, root):
    version = PYTHONS[release]
    unpack(release, root, "--architectures=arm64", f"--include={PACKAGES}")
    add_wheels(root / f"usr/local/lib/python{version}/dist-packages", version)
    if not (root / "lib").exists():  # unpacking alone does not link /lib to /usr/lib
        (root / "lib").symlink_to("usr/lib")
    python = root / "usr/bin/python-in-qemu"
    python.write_text(LAUNCHER.format(qemu=qemu, root=root, version=version))
    python.chmod(0o755)
    return python


def passes(python, source, arguments):
    host.copy_source(source)
    # Emulated, a table takes minutes. The tests get this machine's, and one solves a game anew.
    shutil.copytree(tables.directory(), source / tables.directory().relative_to(tables.ROOT))
    environment = {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "PYTHONNOUSERSITE": "1"}
    return all(
        subprocess.run([python, *words], env=environment, cwd=source, check=False).returncode == 0
        for words in (["-c", DESCRIBE], ["-m", "pytest", "-q", *arguments])
    )


def main(arguments):
    with TemporaryDirectory(prefix="yotbox-") as name:
        folder = Path(name)
        unpack("bookworm", folder / "qemu", "--include=qemu-user-static")
        qemu = folder / "qemu/usr/bin/qemu-aarch64-static"
        results = [
            passes(make_python(release, qemu, folder / release), folder / version, arguments)
            for release, version in PYTHONS.items()
        ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or SUBSET))
