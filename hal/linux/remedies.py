"""What to do about a fault of the system. The card image has no shell, so its advice needs a PC."""

from pathlib import Path

IMAGE_MARKER = "usr/share/yotbox/image"
WRITE_AGAIN = "write the image to the card again, from a PC"

# For each fault: the advice on Raspberry Pi OS, and on the card image.
REMEDIES = {
    "bus": (
        "run 'sudo raspi-config nonint do_{} 0'",
        f"check the board and [panel] in yotbox.toml; if they are right, {WRITE_AGAIN}",
    ),
    "boot setting": ("put {} in /boot/firmware/config.txt", WRITE_AGAIN),
    "group": ("run 'sudo adduser $USER {}' and log in again", WRITE_AGAIN),
    "gpiod": ("run 'pip install \"gpiod>=2.2\"' in yotbox's environment", WRITE_AGAIN),
    "spidev": (
        "run 'sudo apt install python3-spidev'"
        " and use an environment made with --system-site-packages",
        WRITE_AGAIN,
    ),
    "running": (
        "if that is yotbox, run 'sudo systemctl stop yotbox'",
        "switch the power off and on again",
    ),
    "owner": ("run 'sudo yotbox doctor' to check it", "the game says if it cannot save"),
    "unknown": ("run 'yotbox doctor'", "check the wires, and the board in yotbox.toml"),
}


def is_card_image(root: Path = Path("/")) -> bool:
    return (root / IMAGE_MARKER).exists()


def remedy(fault: str, root: Path = Path("/"), subject: str = "") -> str:
    with_shell, with_pc = REMEDIES[fault]
    return (with_pc if is_card_image(root) else with_shell).format(subject)
