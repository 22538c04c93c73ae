"""A Pi in QEMU, started from a card.

With -icount the guest's clock counts instructions while it is busy, so a slow host cannot trip
its time-outs.
"""

import re
import socket
import subprocess
import time
from contextlib import ExitStack, chdir
from functools import cached_property

from tests.checks.image import battery, wires
from tests.checks.image.card import in_tools
from tests.checks.image.debugger import Debugger
from tests.checks.image.models import ZERO_2_W
from tests.checks.image.wires import GPIO, GPIO_CLEAR, GPIO_SET

TIMEOUT = 600  # seconds on the host; reached only when something is wrong
LEVELS, EVENTS = 0x34, 0x40  # offsets of the GPIO block's registers
GPIO_INTERRUPT = "/machine/soc/peripherals/ic gpu-irq 49"
MICROSECONDS = 0x3004  # the system timer, among the peripherals
WATCHDOG = 0x100024  # its counter
KERNEL_ARGUMENTS = (
    "initcall_blacklist=bcm2835_power_driver_init"  # QEMU lacks that block
    " systemd.watchdog_sec=0"  # QEMU's watchdog resets as soon as it is armed
    " systemd.debug_shell=ttyS1"  # the check's eyes inside; the image alone has no shell
)


class Pi:
    def __init__(self, card, board, panel_fitted=True, model=ZERO_2_W):
        self.card, self.board, self.model = card, board, model
        self.trace = card.folder / "trace"
        self.panel = wires.WiredPanel(board.panel, self.trace)
        self._power = ExitStack()
        arguments = f"{self._do_the_firmwares_work()} {KERNEL_ARGUMENTS}"
        self._options = ["-append", arguments.replace("ttyS1", model.console)]
        if board.panel.bus == "i2c" and panel_fitted:  # any chip will do, to acknowledge the bytes
            chip = f"at24c-eeprom,bus=i2c-bus.1,address={board.panel.address},rom-size=256"
            self._options += ["-device", chip]
        if board.battery:
            self.battery = battery.Battery(self.trace)
            self._options += battery.OPTIONS

    def __enter__(self):
        with ExitStack() as undo:
            undo.enter_context(self._power)
            self._start()
            undo.pop_all()
        return self

    def __exit__(self, *_):
        """Pull the plug."""
        self._power.close()

    def shell(self, command):
        """Run a command as root on the serial port, and return its output."""
        self._serial.sendall(f"echo '<'[; ({command}) 2>&1 | cat; echo ]'>'\n".encode())
        return self._await_console(r"<\[\n(.*)\]>\n")[1].strip()

    def service(self, name, unit="yotbox.service"):
        return self.shell(f"systemctl show --value -p {name} {unit}")

    def now(self):
        return self._read(MICROSECONDS) / 1e6

    def output(self, pin):
        """The level that the Pi drives on a pin, or None if the pin is not an output."""
        function = self._read(GPIO + pin // 10 * 4) >> pin % 10 * 3 & 7
        return self._read(GPIO + LEVELS + pin // 32 * 4) >> pin % 32 & 1 if function == 1 else None

    def arms_its_watchdog(self):
        """Whether systemd does so without the check's kernel arguments. QEMU then ends at once."""
        hide_arguments = "touch /run/nothing; mount --bind /run/nothing /proc/cmdline"
        self._serial.sendall(f"{hide_arguments}; systemctl daemon-reload\n".encode())
        assert self._process.wait(TIMEOUT) == 0
        return f"addr {self.model.peripherals + WATCHDOG:#x} " in self.trace.read_text()

    def run_for(self, seconds):
        """Let at least this much of the guest's time pass."""
        end, give_up = self.now() + seconds, time.monotonic() + TIMEOUT
        while self.now() < end:
            assert time.monotonic() < give_up, "the guest's clock has stopped"
            time.sleep(0.05)

    def tap(self, switch):
        """Press and release. The guest is paused in between, so it never sees a long press."""
        bit, registers = 1 << self.board.switches[switch], self._gpio_address
        if self._debugger:
            self._debugger.pause()
        else:
            self._debugger = Debugger(self._connect("gdb"))
        for register in (GPIO_CLEAR, GPIO_SET):
            # QEMU's GPIO has no inputs and detects no edges. So drive the level, raise the
            # interrupt, and tell the kernel's handler which pin it was.
            self._write(register, bit)
            self._qtest(f"set_irq_in {GPIO_INTERRUPT} 1")
            self._debugger.answer_next_load(registers + EVENTS, bit)
            self._qtest(f"set_irq_in {GPIO_INTERRUPT} 0")
            levels = self._read(GPIO + LEVELS)
            self._debugger.answer_next_load(registers + LEVELS, levels)
        self._debugger.resume()

    def crash_and_reboot(self):
        """Kill the game, so that it tidies nothing itself. QEMU ends instead of starting again."""
        self._serial.sendall(b"systemctl kill --kill-whom=main -s KILL yotbox; systemctl reboot\n")

    def wait_until_off(self):
        """The console's last words."""
        text = self._await_console(r".*reboot: [^\n]*\n")[0]
        assert self._process.wait(TIMEOUT) == 0
        return text

    def _do_the_firmwares_work(self):
        """QEMU does not run the GPU's firmware. Load what config.txt names; return cmdline.txt."""
        card, settings = self.card, self.card.read("config.txt").decode()
        for name, key in (("kernel", "kernel="), ("initramfs", "initramfs ")):
            file = re.search(rf"^{key}(\S+)", settings, re.M)[1]
            (card.folder / name).write_bytes(card.read(file))
        (card.folder / "tree").write_bytes(card.read(self.model.tree))
        card.tool("fdtput", "-p", "-tx", "tree", "/system", "linux,revision", self.model.revision)
        gpio = card.tool("fdtget", "-tx", "tree", "/soc/gpio@7e200000", "phandle").decode().strip()
        for option, *words in self.model.edits:
            card.tool("fdtput", option, "tree", *(word.format(gpio=gpio) for word in words))
        return card.read("cmdline.txt").decode().strip()

    def _start(self):
        ports = ["null", "unix:serial,server=on"]  # the PL011, and the mini UART
        if self.model.console != "ttyS1":
            ports.reverse()
        command = in_tools(
            self.card.folder,
            *(
                "qemu-system-aarch64",
                "-M",
                self.model.machine,
                "-accel",
                "tcg",
                "-icount",
                "shift=0",
            ),
            *("-nic", "none", "-display", "none", "-monitor", "none", "-no-reboot"),
            *("-kernel", "kernel", "-initrd", "initramfs", "-dtb", "tree", *self._options),
            *("-drive", f"file={self.card.FILE},if=sd,format=raw"),
            *("-serial", ports[0], "-serial", ports[1]),
            *("-qtest", "unix:qtest,server=on,wait=off", "-qtest-log", "none"),
            *("-gdb", "unix:gdb,server=on,wait=off", "-D", "trace"),
            *(word for event in wires.EVENTS for word in ("-trace", event)),
        )
        self._process = subprocess.Popen(["setpriv", "--pdeathsig=KILL", *command])
        self._power.callback(self._process.wait)
        self._power.callback(self._process.kill)
        self._serial, self._console, self._debugger = self._connect("serial"), "", None
        self._registers = self._power.enter_context(self._connect("qtest").makefile("rw"))
        pulled_up = sum(1 << pin for pin in self.board.buttons)  # QEMU has no pull-ups
        self._write(GPIO_SET, pulled_up)
        for register, value in self.battery.filling() if self.board.battery else ():
            self._qtest(f"writel {register:#x} {value:#x}")
        self._await_console(r"# ")

    def _connect(self, name):
        connection = self._power.enter_context(socket.socket(socket.AF_UNIX))
        connection.settimeout(TIMEOUT)
        with chdir(self.card.folder):  # the whole path may be too long for a socket
            while connection.connect_ex(name):
                assert self._process.poll() is None, "QEMU has ended"
                time.sleep(0.05)
        return connection

    def _read(self, offset):
        return int(self._qtest(f"readl {self.model.peripherals + offset:#x}"), 16)

    def _write(self, offset, value):
        self._qtest(f"writel {self.model.peripherals + offset:#x} {value:#x}")

    def _qtest(self, command):
        print(command, file=self._registers, flush=True)
        status, _, value = self._registers.readline().strip().partition(" ")
        assert status == "OK", f"{command}: {status} {value}"
        return value

    def _await_console(self, pattern):
        while not (found := re.search(pattern, self._console, re.S)):
            received = self._serial.recv(65536)
            assert received, "QEMU has ended"
            text = received.decode(errors="replace").replace("\r", "")
            print(text, end="")  # pytest shows it for a failure
            self._console += text
        self._console = self._console[found.end() :]
        return found

    @cached_property
    def _gpio_address(self):
        """Where the kernel has mapped the GPIO block."""
        physical = self.model.peripherals + GPIO
        maps = self.shell(f"sysctl -q kernel.kptr_restrict=1; grep {physical:x} /proc/vmallocinfo")
        return int(maps.partition("-")[0], 16)
