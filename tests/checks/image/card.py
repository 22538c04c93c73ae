"""An SD card: a file with the image written to it, and what a PC can do with it."""

import struct
import subprocess
from pathlib import Path
from tempfile import mkdtemp

BUILD = Path(__file__).parents[3] / "build"
IMAGE = BUILD / "yotbox.img.xz"
TOOLS = BUILD / "image/tools"  # the Debian root that `make image` unpacked
BOOT, ROOT, DATA = range(3)
SECTOR = 512


def in_tools(folder, *command):
    """A command line that runs a tool in this folder of the tools' root, with no network."""
    inside = Path("/", folder.relative_to(TOOLS))
    return ["unshare", "--net", f"--root={TOOLS}", f"--wd={inside}", *command]


class Card:
    FILE = "card.img"

    def __init__(self, folder, image):
        self.folder, self.path = folder, folder / self.FILE
        subprocess.run(["cp", "--sparse=always", image, self.path], check=True)
        with self.path.open("r+b") as file:
            table = struct.iter_unpack("<8xII", file.read(510)[446:])
            self.partitions = [(SECTOR * start, SECTOR * size) for start, size in table if size]
            file.truncate(1 << self.path.stat().st_size.bit_length())  # QEMU wants a power of 2

    def tool(self, *command, check=True, **options):
        command = in_tools(self.folder, *command)
        return subprocess.run(command, check=check, capture_output=True, **options).stdout

    def names(self):
        """Of the files on the FAT partition."""
        return {line[3:] for line in self._mtools("mdir", "-b", "::").decode().splitlines()}

    def read(self, name):
        return self._mtools("mcopy", f"::{name}", "-")

    def write(self, name, content):
        self._mtools("mcopy", "-o", "-", f"::{name}", input=content)

    def partition(self, number):
        start, size = self.partitions[number]
        with self.path.open("rb") as file:
            file.seek(start)
            return file.read(size)

    def overwrite(self, number, content):
        with self.path.open("r+b") as file:
            file.seek(self.partitions[number][0])
            file.write(content)

    def saves(self):
        """A new folder with the data partition's files, as the next start would find them."""
        start, size = self.partitions[DATA]
        span = f"skip={start}", f"count={size}", "iflag=skip_bytes,count_bytes"
        self.tool("dd", f"if={self.FILE}", "of=data.ext4", "bs=64K", "conv=sparse", *span)
        self.tool("e2fsck", "-p", "-E", "journal_only", "data.ext4", check=False)
        folder = Path(mkdtemp(dir=self.folder))
        self.tool("debugfs", "-R", f"rdump / {folder.name}", "data.ext4")
        return folder

    def fat_is_sound(self):
        (self.folder / "boot.vfat").write_bytes(self.partition(BOOT))
        command = in_tools(self.folder, "fsck.vfat", "-n", "boot.vfat")
        return subprocess.run(command, check=False).returncode == 0

    def describe_data(self):
        (self.folder / "data.ext4").write_bytes(self.partition(DATA))
        return self.tool("dumpe2fs", "-h", "data.ext4").decode()

    def _mtools(self, tool, *arguments, **options):
        drive = f"{self.FILE}@@{self.partitions[BOOT][0]}"
        return self.tool(tool, "-i", drive, *arguments, **options)
