"""The script that offers a stick to the game, run against imitations of the programs that it calls."""

import os
import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "systemd/mount-stick"
PROGRAMS = {
    "lsblk": """case "$*" in
        *FSTYPE*) echo "$KIND" ;; *PKNAME*) echo sda ;; *MOUNTPOINT\\ /dev/sda) printf '\\n\\n%s\\n' "$MOUNTED" ;;
        *NAME\\ /dev/sda) printf '/dev/sda\\n/dev/sda1\\n/dev/sda2\\n' ;; *) exit 1 ;; esac""",
    "findmnt": 'echo "$FSTAB"',
    "id": "echo 990",
    "mkdir": "",
    "systemd-mount": 'echo mounting "$@"',
}


@pytest.fixture
def plug_in(tmp_path):
    for name, body in PROGRAMS.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    usual = {"PATH": f"{tmp_path}:{os.defpath}", "KIND": "vfat", "FSTAB": "/dev/mmcblk0p1"}
    return lambda **disk: subprocess.check_output([SCRIPT, "start", "sda1"], env=usual | disk, text=True)


@pytest.mark.parametrize("disk", [{}, {"KIND": "exfat"}, {"MOUNTED": "/run/ratscrew-sticks/sda2"}])
def test_a_stick_is_mounted_so_that_nothing_on_it_can_run(plug_in, disk):
    said = plug_in(**disk)
    assert "--options=nosuid,nodev,noexec," in said and said.endswith(" /dev/sda1 /run/ratscrew-sticks/sda1\n")


@pytest.mark.parametrize("disk", [{"KIND": "ext4"}, {"MOUNTED": "/"}, {"MOUNTED": "[SWAP]"}, {"FSTAB": "/dev/sda2"}])
def test_the_systems_own_disk_is_left_alone(plug_in, disk):
    said = plug_in(**disk)
    assert said.startswith("leaving /dev/sda1 alone") and "mounting" not in said
