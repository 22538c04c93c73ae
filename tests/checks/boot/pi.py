"""A container that imitates a Pi: Debian, with stubs for what only Raspberry Pi OS has."""

import json
import shutil

from tests.checks.boot import host
from tests.checks.boot.machine import Machine, wait_for

SOURCE = "/home/pi/yotbox"
SAVES = "/var/lib/yotbox"
CONFIG = "/boot/firmware/yotbox.toml"
CONFIG_TXT = "/boot/firmware/config.txt"
DROP_INS = "/etc/systemd/system/yotbox.service.d"
PYTHON = "/opt/yotbox/current/bin/python"
POWER_OFF = "from hal.power.shutdown import power_off; power_off()"
# Ends inside a [cm4] section, so that a line simply appended would not apply to a Zero.
STOCK_CONFIG_TXT = "#dtparam=i2c_arm=on\n#dtparam=spi=on\ndtparam=audio=on\n\n[cm4]\notg_mode=1\n\n"
BASE = "systemd,systemd-sysv,systemd-container,udev,dbus,passwd,mount,python3,ca-certificates"
PI_PACKAGES = ("python3-lgpio", "python3-spidev")  # only the first release needs lgpio
WATCHED = ("boot", "etc", "home", "opt", "usr/local", "var/backups", "var/lib/dpkg", SAVES)


class Pi(Machine):
    @classmethod
    def make(cls, release, root):
        host.bootstrap(release, root, "--variant=apt", f"--include={BASE}")
        environment = host.pip_environment() | host.blas_environment()
        if "PIP_CERT" in environment:
            shutil.copy(environment["PIP_CERT"], root / "etc/pip.crt")
            environment["PIP_CERT"] = "/etc/pip.crt"
        shutil.copy("/etc/hosts", root / "etc")
        pi = cls(root, environment)
        host.copy_source(pi.path(SOURCE))
        pi.path(SOURCE).parent.chmod(0o700)  # as a home is, so the game's user cannot read it
        return pi

    def add_stand_ins(self):
        self.write("/etc/rpi-issue", "A stand-in\n")
        self.write(CONFIG_TXT, STOCK_CONFIG_TXT)
        self.write("/etc/tmpfiles.d/stand-in.conf", "f /dev/spidev0.0\n")
        for group in ("gpio", "spi", "i2c"):
            self.run("groupadd", "--system", "--force", group)
        for name in PI_PACKAGES:
            fields = "Version: 1\nArchitecture: all\nMaintainer: none\nDescription: empty\n"
            self.write(f"/srv/{name}/DEBIAN/control", f"Package: {name}\n{fields}")
            self.run("dpkg-deb", "--build", f"/srv/{name}")
            self.run("dpkg", "--install", f"/srv/{name}.deb")

    def use_mock(self):
        """Play on the mock backend, and hide the installer's list of devices to wait for."""
        unit = self.path("/usr/local/lib/systemd/system/yotbox.service").read_text()
        [start] = (line for line in unit.splitlines() if line.startswith("ExecStart="))
        lines = ["[Service]", "ExecStart=", start.replace("--backend pi", "--backend mock")]
        lines += (f"Environment={name}={value}" for name, value in host.blas_environment().items())
        self.write(f"{DROP_INS}/devices.conf", "\n".join(lines) + "\n")

    def install(self, *options):
        return self.run(f"{SOURCE}/systemd/install", *options)

    def fail_to_install(self, *options):
        result = self.attempt(f"{SOURCE}/systemd/install", *options)
        assert result.returncode != 0, result.stdout
        return result

    def yotbox(self, *arguments):
        """Run a yotbox command on the installed saves, as the game's user."""
        command = ("yotbox", *arguments, "--data-dir", SAVES, "--json")
        return json.loads(self.run("runuser", "-u", "yotbox", "--", *command))

    def show(self, name, unit="yotbox.service"):
        return self.run("systemctl", "show", "--value", "--property", name, unit).strip()

    def log(self):
        return self.run("journalctl", "--boot", "--unit", "yotbox.service", "--no-pager")

    def playing(self, other_than_pid=None):
        """Wait until the game is running, and return its status line."""

        def status():
            pid = self.show("MainPID")
            ready = pid not in ("0", other_than_pid) and self.show("ActiveState") == "active"
            return ready and self.show("StatusText")

        return wait_for("the game", status)

    def reboot(self):
        self.attempt("systemctl", "reboot")  # the shutdown may kill this very command
        status = self.wait_until_off()
        self.boot()
        return status

    def in_sandbox(self, code):
        """Run Python inside the unit's sandbox, as its ExecReload. True if it succeeds."""
        self.write("/srv/probe.py", code)
        self.write(f"{DROP_INS}/probe.conf", f"[Service]\nExecReload={PYTHON} /srv/probe.py\n")
        self.run("systemctl", "daemon-reload")
        try:
            return self.attempt("systemctl", "reload", "yotbox.service").returncode == 0
        finally:
            self.path(f"{DROP_INS}/probe.conf").unlink()

    def files(self, *folders, times=True):
        """A snapshot of the files that an install might touch, to compare before and after."""
        paths = (path for folder in folders or WATCHED for path in self.path(folder).rglob("*"))
        return {
            str(path.relative_to(self.root)): describe(path, times)
            for path in paths
            if path.is_symlink() or not path.is_dir()
        }


def describe(path, times):
    status = path.lstat()
    content = path.readlink() if path.is_symlink() else hash(path.read_bytes())
    return content, status.st_mode, status.st_uid, times and status.st_mtime_ns
