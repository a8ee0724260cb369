"""What the rig needs of the machine that it runs on."""

import os
import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parents[1]
BUILD = PROJECT / "build" / "virtual-cabinet"
"""What a run writes, which is this clone's own."""
IMAGES = Path(os.environ.get("RATSCREW_CABINET_IMAGES") or BUILD / "images").resolve()
"""Kernels and images. They never change once they are built, so clones can share them."""

PACKAGE_OF = {
    "cpio": "cpio",
    "depmod": "kmod",
    "mcopy": "mtools",
    "mkfs.ext4": "e2fsprogs",
    "mmdebstrap": "mmdebstrap debian-archive-keyring",
    "qemu-img": "qemu-utils",
    "qemu-system-aarch64": "qemu-system-arm",
    "qemu-system-x86_64": "qemu-system-x86",
}


class RigError(Exception):
    """The rig could not do as it was asked."""


def call(*command: str | Path, cwd: Path | None = None, stdin: bytes = b"") -> bytes:
    done = subprocess.run(command, cwd=cwd, input=stdin, capture_output=True)
    if done.returncode:
        raise RigError(f"{command[0]} failed:\n{(done.stdout + done.stderr).decode(errors='replace')[-4000:]}")
    return done.stdout


def require(emulator: str) -> None:
    if os.geteuid():
        raise RigError("the virtual cabinet needs root, to build its Debian image")
    programs = [name for name in PACKAGE_OF if name == emulator or not name.startswith("qemu-system")]
    if missing := [PACKAGE_OF[name] for name in programs if not shutil.which(name)]:
        raise RigError(f"first: apt-get install {' '.join(missing)}")


def debian_mirror() -> str:
    mirrors = call("apt-get", "indextargets", "--format", "$(REPO_URI)", "Origin: Debian", "Label: Debian").split()
    if not mirrors:
        raise RigError("apt knows no Debian mirror: this needs a Debian host, and `apt-get update`")
    return mirrors[0].decode()
