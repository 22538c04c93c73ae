"""Builds the guest, a Debian that runs from memory, and runs its trials in QEMU."""

import os
import shutil
import subprocess
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.checks.boot import host

GUEST = Path(__file__).with_name("guest")
RELEASE, PYTHON = "bookworm", "3.11"
SITE = f"usr/local/lib/python{PYTHON}/dist-packages"
SYSTEM = "systemd,udev,kmod,python3,python3-spidev,libstdc++6"
TOOLS = "linux-image-amd64,linux-headers-amd64,make,bash,dash,coreutils,findutils,grep,sed,mawk"
UNUSED = ("doc", "info", "locale", "man")  # in /usr/share
# In the order that they load.
MODULES = (
    *("virtio", "virtio_ring", "virtio_pci_modern_dev", "virtio_pci_legacy_dev", "virtio_pci"),
    *("virtio_blk", "i2c-dev", "header"),
)
COMMAND = "/opt/yotbox/current/bin/yotbox"
# What Raspberry Pi OS and a Pi's firmware would provide.
PI_FILES = {
    "etc/udev/rules.d/60-groups.rules": b'SUBSYSTEM=="gpio", GROUP="gpio", MODE="0660"\n'
    b'SUBSYSTEM=="spidev", GROUP="spi", MODE="0660"\n'
    b'SUBSYSTEM=="i2c-dev", GROUP="i2c", MODE="0660"\n',
    "srv/device-tree/model": b"Raspberry Pi Zero 2 W Rev 1.0\0",
    "srv/device-tree/system/linux,revision": bytes.fromhex("00902120"),
    "boot/firmware/config.txt": b"",
}
# Each instruction takes 4 ns of the guest's time, however busy the host is, and idling is skipped.
CPU = ("-accel", "tcg", "-cpu", "Nehalem", "-icount", "shift=2,sleep=off")
# A Pi's kernel is preemptible. In Debian's default, a kernel thread can hold a note up for 5 ms.
KERNEL_OPTIONS = (
    "console=ttyS0 quiet panic=-1 preempt=full mitigations=off tsc=reliable cryptomgr.notests"
    " rdinit=/lib/systemd/systemd systemd.unit=trials.service systemd.show_status=no"
)
RESULTS_SIZE = 80 << 20
TIMEOUT = 1800  # seconds of the host's time


def run_trials(folder, commit=None):
    """Try the working tree, or a commit. Returns the guest's files, by name."""
    root, tools, source = folder / "root", folder / "tools", folder / "source"
    with ThreadPoolExecutor() as pool:
        jobs = pool.submit(make_system, root), pool.submit(build_module, tools)
        fetch_source(source, commit, folder / "site")
        for job in jobs:
            job.result()
    install(root, source, folder / "site")
    add_trials(root, tools)
    [kernel] = tools.glob("boot/vmlinuz-*")
    return boot(kernel, root, folder)


def make_system(root):
    excluded = (f"--dpkgopt=path-exclude=/usr/share/{name}/*" for name in UNUSED)
    host.bootstrap(RELEASE, root, "--variant=essential", f"--include={SYSTEM},passwd", *excluded)


def build_module(tools):
    """The kernel and its compiler are only unpacked, and stay out of the guest."""
    host.bootstrap(RELEASE, tools, "--variant=extract", f"--include={TOOLS}")
    (tools / "usr/bin/awk").symlink_to("mawk")
    [headers] = tools.glob("usr/src/linux-headers-*-amd64")
    write(tools / "module/Kbuild", b"obj-m := header.o\n")
    shutil.copy(GUEST / "header.c", tools / "module")
    chroot(tools, "make", "--silent", "-C", f"/usr/src/{headers.name}", "M=/module", "modules")


def fetch_source(source, commit, site):
    """Put the source in `source`, and install it with its dependencies in `site`."""
    if commit:
        archive = source.with_suffix(".tar")
        host.output("git", "-C", host.REPOSITORY, "archive", "--output", archive, commit)
        source.mkdir()
        host.output("tar", "--extract", "--file", archive, "--directory", source)
    else:
        host.copy_source(source)
    pins = "gpiod" if "gpiod" in (source / "pyproject.toml").read_text() else "lgpio"
    platforms = (f"--platform=manylinux{tag}_x86_64" for tag in ("2014", "_2_28", "_2_34"))
    host.output(
        *(sys.executable, "-m", "pip", "install", "-qq", "--only-binary=:all:", "--no-compile"),
        *(*platforms, f"--python-version={PYTHON}", f"--target={site}", "--no-warn-conflicts"),
        *(source, pins),
    )
    for desktop_only in site.glob("pygame*"):
        shutil.rmtree(desktop_only)


def install(root, source, site):
    """The least that the source's own units and udev rule need."""
    shutil.copytree(site, root / SITE, dirs_exist_ok=True)
    chroot(root, "python3", "-m", "compileall", "-qq", "-x", "/numpy/", f"/{SITE}")
    write(root / COMMAND[1:], (GUEST / "launcher.py").read_bytes()).chmod(0o755)
    for unit in (source / "systemd").glob("yotbox*.s*"):
        shutil.copy(unit, root / "etc/systemd/system")
    for name, content in PI_FILES.items():
        write(root / name, content)
    shutil.copy(source / "systemd/70-yotbox.rules", root / "etc/udev/rules.d")
    for group in ("gpio", "spi", "i2c"):
        chroot(root, "groupadd", "--system", "--force", group)
    chroot(root, "useradd", "--system", "--user-group", "yotbox")


def add_trials(root, tools):
    shutil.copytree(GUEST, root / "srv/guest")
    shutil.copy(GUEST / "trials.service", root / "etc/systemd/system")
    modules = {path.stem: path for path in tools.rglob("*.ko")}
    for number, name in enumerate(MODULES):
        write(root / f"srv/modules/{number:02}-{name}.ko", modules[name].read_bytes())
    game = "--new", "yahtzee", "--players", "Ann,Bob", "--data-dir", "/srv/saved-game"
    chroot(root, COMMAND, "script", *game)


def boot(kernel, root, folder):
    memory, results, console = folder / "root.cpio", folder / "results.tar", folder / "console"
    names = b"\0".join(bytes(path.relative_to(root)) for path in sorted(root.rglob("*")))
    pack = "cpio", "--create", "--null", "--quiet", "--format=newc", "-O", memory
    subprocess.run(pack, input=names, cwd=root, check=True)
    os.truncate(write(results, b""), RESULTS_SIZE)
    qemu = (
        *("qemu-system-x86_64", *CPU, "-m", "1536", "-no-reboot"),
        *("-nodefaults", "-nic", "none", "-display", "none", "-serial", f"file:{console}"),
        *("-kernel", kernel, "-initrd", memory, "-append", KERNEL_OPTIONS),
        *("-drive", f"file={results},format=raw,if=virtio"),
    )
    try:
        subprocess.run(qemu, check=True, timeout=TIMEOUT)
    finally:
        print(console.read_text(errors="replace") if console.exists() else "QEMU did not start")
    with tarfile.open(results) as archive:
        files = {member.name: archive.extractfile(member).read() for member in archive}
    if not files:
        raise RuntimeError("the trials did not finish; the guest's console is in the output")
    return files


def chroot(root, *command):
    path = "PATH=/usr/sbin:/usr/bin:/sbin:/bin"
    return host.output("chroot", root, "/usr/bin/env", "-i", path, "LANG=C.UTF-8", *command)


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path
