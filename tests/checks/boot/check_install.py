"""From a bare system to an installed one."""

from contextlib import contextmanager

import pytest

from tests.checks.boot.pi import CONFIG, CONFIG_TXT, SOURCE, STOCK_CONFIG_TXT


@contextmanager
def temporary_content(pi, path, text):
    """Temporarily give the file this text, or delete it if the text is None."""
    file = pi.path(path)
    before = file.read_bytes() if file.exists() else None
    file.unlink() if text is None else file.write_text(text)
    try:
        yield
    finally:
        file.unlink() if before is None else file.write_bytes(before)


def assert_refused(pi, cause, *options):
    before = pi.files()
    result = pi.fail_to_install(*options)
    [line] = result.stderr.splitlines()
    assert cause in line
    assert (result.returncode, result.stdout) == (2, "")
    assert pi.files() == before


@pytest.mark.parametrize(
    ("path", "text", "cause"),
    [
        ("/etc/os-release", "VERSION_CODENAME=bullseye\n", "'bullseye' is not supported"),
        ("/etc/rpi-issue", None, "not Raspberry Pi OS"),
        (CONFIG_TXT, None, "config.txt is missing"),
        (CONFIG_TXT, "# BEGIN yotbox\ngpu_mem=16\n", "# END yotbox"),
        (CONFIG, "board = \n", "yotbox.toml"),
    ],
    ids=["old release", "plain Debian", "no boot partition", "half a block", "bad configuration"],
)
def test_an_unfit_system_is_refused(pi, path, text, cause):
    with temporary_content(pi, path, text):
        assert_refused(pi, cause)


def test_a_read_only_boot_partition_is_refused(pi):
    pi.run("mount", "--bind", "--read-only", "/boot/firmware", "/boot/firmware")
    assert_refused(pi, "read-only")
    pi.run("umount", "/boot/firmware")


def test_the_read_only_overlay_is_refused(pi):
    pi.write("/srv/cmdline", "overlayroot=tmpfs rootwait\n")
    pi.run("mount", "--bind", "/srv/cmdline", "/proc/cmdline")
    assert_refused(pi, "overlay")
    pi.run("umount", "/proc/cmdline")


def test_wrong_options_are_refused(pi):
    assert_refused(pi, "'--force'", "--force")
    assert_refused(pi, "needs a name", "--board")
    assert_refused(pi, "needs a name", "--board=")
    assert_refused(pi, 'unknown board "nokia"', "--board", "nokia")
    assert_refused(pi, "no option but", "--uninstall", "--tune")


def test_only_a_dry_run_needs_no_root(pi):
    pi.run("cp", "-r", SOURCE, "/srv/shared")
    installer = ("runuser", "-u", "nobody", "--", "/srv/shared/systemd/install")
    assert "would add the user yotbox" in pi.run(*installer, "--dry-run")
    assert pi.attempt(*installer).stderr == "install: this needs root; run it with sudo\n"


def test_a_dry_run_says_what_the_install_then_does(pi):
    before = pi.files()
    plan = pi.install("--dry-run").splitlines()
    assert pi.files() == before
    done = pi.install().splitlines()
    assert [line[6:] for line in plan if line.startswith("would ")] == [
        line[2:] for line in done if line.startswith("- ")
    ]
    assert done[-1].endswith("sudo reboot")


def test_the_bus_is_enabled_with_a_backup(pi):
    added = "# BEGIN yotbox\n[all]\ndtparam=spi=on\n# END yotbox\n"
    assert pi.path(CONFIG_TXT).read_text() == STOCK_CONFIG_TXT + added
    assert pi.path(CONFIG_TXT + ".before-yotbox").read_text() == STOCK_CONFIG_TXT
    assert pi.path(CONFIG).read_text() == pi.path(f"{SOURCE}/systemd/yotbox.toml").read_text()


def test_running_it_again_changes_nothing(pi):
    before = pi.files()
    assert pi.install().startswith("Nothing to change.")
    assert pi.files() == before


def test_the_unit_waits_for_its_devices_and_little_else(pi):
    after = set(pi.show("After").split())
    assert {unit for unit in after if unit.endswith(".device")} == {
        "dev-spidev0.0.device",
        "dev-yotbox-gpio.device",
    }
    assert {unit for unit in after if unit.endswith((".target", ".service"))} <= {
        "systemd-remount-fs.service"
    }


def test_systemd_finds_no_fault_in_the_units(pi):
    units = [path.name for path in pi.path(f"{SOURCE}/systemd").glob("yotbox*.s*")]
    result = pi.attempt("systemd-analyze", "verify", *units)
    assert (result.returncode, result.stderr) == (0, "")
    if "verify" in pi.run("udevadm", "--help"):  # Bookworm's has none
        pi.run("udevadm", "verify", "/etc/udev/rules.d/70-yotbox.rules")


def test_the_exposure_is_at_most_2_5(pi, capsys):
    report = pi.run("systemd-analyze", "security", "--threshold=25", "yotbox.service")
    with capsys.disabled():
        print(report.splitlines()[-1], end=" ")
