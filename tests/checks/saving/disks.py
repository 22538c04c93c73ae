"""A small ext4 disk in a file. Mounting one needs root."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


def run(*command):
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode:
        sys.exit(f"{command[0]} failed: {result.stderr.strip()}")


@contextmanager
def new_image():
    if os.geteuid():
        sys.exit("This check mounts a disk image, so it must be run as root.")
    with TemporaryDirectory() as name:
        image = Path(name, "disk.img")
        run("mkfs.ext4", "-q", "-b", "4096", "-m", "0", image, "16M")
        yield image


@contextmanager
def mounted(image, options="rw"):
    """Without `noauto_da_alloc`, ext4 would cover up for a writer that does not sync."""
    point = image.with_name("mount")
    point.mkdir(exist_ok=True)
    run("mount", "-o", f"loop,noauto_da_alloc,{options}", image, point)
    try:
        yield point
    finally:
        run("umount", point)
