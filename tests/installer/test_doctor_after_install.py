"""What `doctor` makes of what the installer leaves."""

from pathlib import Path

import pytest
from ratscrew_installer.install import install

from ratscrew.cli.doctor import machine, pins
from ratscrew.config.settings import Config, StripSettings
from ratscrew_hardware.wiring import Wiring


def test_a_strip_added_later_asks_for_the_installer_until_it_has_run(pi, clone, monkeypatch):
    monkeypatch.setattr(pins, "CONFIG_TXT", pi.path("/boot/firmware/config.txt"))
    monkeypatch.setattr(pins, "DEVICE", pi.root)
    config = Config(strip=StripSettings(leds_per_seat=10))
    install(pi, clone)
    assert "run the installer again" in next(pins.strip(config)).fix
    pi.wiring = Wiring()
    install(pi, clone)
    assert next(pins.strip(config)).level == "ok"


@pytest.mark.parametrize(
    ("upper", "more", "lost"),
    [
        ("/media/root-rw/overlay", "", True),
        ("/media/root-rw/overlay", "/dev/mmcblk0p2 /var/lib/ratscrew ext4 rw 0 0\n", False),
        ("/var/lib/docker/overlay2/1/diff", "", False),
    ],
)
def test_scores_that_are_only_in_ram_are_noticed(tmp_path, monkeypatch, upper, more, lost):
    (tmp_path / "mounts").write_text(f"overlayroot / overlay rw,upperdir={upper} 0 0\n{more}")
    monkeypatch.setattr(machine, "MOUNTS", tmp_path / "mounts")
    monkeypatch.setattr(machine, "state_folder", lambda: Path("/var/lib/ratscrew"))
    assert any("a reboot loses it" in finding.found for finding in machine.state()) == lost
