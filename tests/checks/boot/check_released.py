"""The first release, installed by its own installer, upgrades to this tree with its saves."""

import json

from tests.checks.boot import host
from tests.checks.boot.pi import CONFIG, SAVES, SOURCE
from tests.released.agreement import agrees

RELEASE = "4eda8af"
OLD_SOURCE = "/srv/released"


def test_the_released_install_upgrades_with_its_saves_and_configuration(pi):
    archive = pi.path(f"{OLD_SOURCE}.tar")
    host.output(
        "git", "-C", host.REPOSITORY, "archive", "--prefix=released/", "-o", archive, RELEASE
    )
    host.output("tar", "-xf", archive, "-C", archive.parent)
    pi.run(f"{OLD_SOURCE}/systemd/install")
    pi.run("systemctl", "stop", "yotbox.service")
    new_game = "script", "--new", "yahtzee", "--seed", "1", "--players"
    pi.yotbox(*new_game, "Bob", "roll*70")
    pi.yotbox(*new_game, "Ann", "roll", "1", "4", "roll")
    [finished, *_] = pi.yotbox("history")["games"]
    pi.write(CONFIG, mine := pi.path(CONFIG).read_text() + "# mine\n")
    pi.use_mock()
    pi.reboot()
    position, pid = pi.playing(), pi.show("MainPID")
    assert position.startswith("yahtzee: Ann, turn 1, throw 2")

    steps = pi.install()
    assert steps.index("build the strategy tables") < steps.index("stop yotbox.service")
    assert pi.playing(other_than_pid=pid) == position
    assert agrees(pi.yotbox("history")["games"][0], finished)
    assert pi.path(CONFIG).read_text() == mine

    [release] = pi.path("/opt/yotbox/releases").iterdir()
    [site] = release.glob("lib/*/site-packages")
    lock = pi.path(f"{SOURCE}/systemd/requirements.lock").read_text()
    locked = {word.replace("-", "_").replace("==", "-") for word in lock.split() if "==" in word}
    assert {path.stem.lower() for path in site.glob("*.dist-info")} >= locked
    games = json.loads(pi.run("yotbox", "games", "--json"))["games"]
    assert len(list(pi.path(f"{SAVES}/tables").iterdir())) == len(games)
