"""A Debian root, booted in a container."""

import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

TIMEOUT = 120  # seconds; reached only when something is wrong
REBOOT = 133  # how systemd-nspawn exits when the container asks for one
PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin"


def wait_for(what, probe):
    deadline = time.monotonic() + TIMEOUT
    while not (found := probe()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return found


@contextmanager
def control_group(name):
    mounts = (line.split() for line in Path("/proc/mounts").read_text().splitlines())
    group = next(Path(mount[1]) for mount in mounts if mount[2] == "cgroup2") / name
    group.mkdir()
    try:
        yield group
    finally:
        wait_for("its processes", lambda: "populated 0" in (group / "cgroup.events").read_text())
        for events in sorted(group.rglob("cgroup.events"), reverse=True):
            events.parent.rmdir()


def only_child(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/task/{pid}/children").read_text().strip()


class Machine:
    def __init__(self, root, environment):
        self.root = root
        self.console = root.with_suffix(".console")
        self._environment = {"PATH": PATH, "LANG": "C.UTF-8", **environment}
        self._power = ExitStack()
        self._init = None

    @property
    def on(self):
        return self._init is not None and self._container.poll() is None

    def path(self, path):
        return self.root / path.lstrip("/")

    def write(self, path, text):
        self.path(path).parent.mkdir(parents=True, exist_ok=True)
        self.path(path).write_text(text)

    def boot(self):
        group = self._power.enter_context(
            control_group(f"{self.root.parent.name}-{self.root.name}")
        )
        with self.console.open("ab") as console:
            self._container = subprocess.Popen(
                [Path(__file__).with_name("contain"), self.root, group],
                stdin=subprocess.DEVNULL,
                stdout=console,
                stderr=console,
            )
        self._power.callback(self._container.wait)
        self._power.callback(self._container.kill)
        self._init = wait_for("PID 1", self._find_init)
        wait_for("systemd", lambda: self.attempt("systemctl", "show-environment").returncode == 0)
        self.attempt("timeout", str(TIMEOUT), "systemctl", "is-system-running", "--wait")

    def _find_init(self):
        assert self._container.poll() is None, self.console.read_text()
        init = only_child(only_child(self._container.pid))
        with suppress(OSError):
            root = Path(f"/proc/{init}/root")
            if root.samefile(self.root) and (root / "run/systemd/private").exists():
                return init
        return None

    def wait_until_off(self):
        """The container's exit status: 0 for a power-off, or REBOOT."""
        status = self._container.wait(TIMEOUT)
        self.unplug()
        return status

    def unplug(self):
        self._init = None
        self._power.close()

    def start(self, *command):
        """Start a command inside. It keeps this machine's network, so apt and pip work."""
        assert self.on, "the container is off"
        inside = ["--mount", "--uts", "--ipc", "--pid", "--cgroup", "--root", "--wd"]
        return subprocess.Popen(
            ["nsenter", "--target", self._init, *inside, *command],
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def attempt(self, *command):
        with self.start(*command) as process:
            stdout, stderr = process.communicate()
        return subprocess.CompletedProcess(command, process.returncode, stdout, stderr)

    def run(self, *command):
        result = self.attempt(*command)
        assert result.returncode == 0, f"{command}\n{result.stdout}{result.stderr}"
        return result.stdout
