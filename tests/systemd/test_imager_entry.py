import hashlib
import lzma

from systemd.imager_entry import entry


def test_it_describes_the_card_and_the_download(tmp_path):
    card, image = bytes(range(256)) * 100, tmp_path / "yotbox.img.xz"
    image.write_bytes(lzma.compress(card))
    found = entry(image, "file:///releases/v1/")
    assert found["url"] == "file:///releases/v1/yotbox.img.xz"
    assert (found["extract_size"], found["image_download_size"]) == (25600, image.stat().st_size)
    assert found["extract_sha256"] == hashlib.sha256(card).hexdigest()
