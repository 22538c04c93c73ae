import subprocess
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
LOCK = ROOT / "systemd/requirements.lock"
PI = {"sys_platform": "linux", "platform_machine": "aarch64"}


def entries(text):
    """Each package's version and hashes."""
    lines = text.replace("\\\n", "").splitlines()
    words = (line.replace("==", " ").split() for line in lines if not line.startswith("#"))
    return {name: (version, hashes) for name, version, *hashes in words}


def test_the_lock_meets_every_dependency_of_a_pi_with_hashes():
    locked = entries(LOCK.read_text())
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    for wanted in map(Requirement, declared):
        if not wanted.marker or wanted.marker.evaluate(PI):
            version, _ = locked[canonicalize_name(wanted.name)]
            assert version in wanted.specifier, "run 'make lock'"
    assert all(hashes for _, hashes in locked.values())


def test_a_32_bit_system_gets_the_same_lock_without_the_compiled_packages():
    script = "SOURCE=.; source systemd/installer/release.sh; lock_without_compiled"
    kept = entries(subprocess.check_output(["bash", "-c", script], cwd=ROOT, text=True))
    locked = entries(LOCK.read_text())
    assert locked.keys() - kept.keys() == {"cbor2", "gpiod", "numpy", "pillow"}
    assert kept.items() <= locked.items()
