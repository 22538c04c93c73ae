import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_installer_runs_from_a_clone_made_with_autocrlf(tmp_path):
    def git(*words):
        subprocess.run(["git", "-c", "core.autocrlf=true", *words], cwd=tmp_path, check=True)

    shutil.copy(ROOT / ".gitattributes", tmp_path)
    shutil.copytree(ROOT / "systemd", tmp_path / "systemd")
    git("init", "--quiet")
    git("add", ".")
    git("checkout-index", "--all", "--prefix=clone/")
    files = (path for path in (tmp_path / "clone").rglob("*") if path.is_file())
    assert [path for path in files if path.suffix != ".pyc" and b"\r" in path.read_bytes()] == []
    usage = subprocess.check_output([tmp_path / "clone/systemd/install", "--help"], text=True)
    assert usage.startswith("Usage")
