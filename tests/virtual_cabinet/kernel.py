"""The guest's kernel, which is kept apart from its root so that any Debian release can have `gpio-sim`."""

import lzma
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from .host import IMAGES, call, debian_mirror

SUITE = "trixie"
"""Only this release's backported kernel ships `gpio-sim`."""


def kernel(arch: str) -> Path:
    """A folder holding `vmlinuz`, `initrd` and `modules`, fetched if it is not there."""
    folder = IMAGES / f"kernel-{arch}"
    if not (folder / "initrd").exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        with TemporaryDirectory() as scratch:
            tree = Path(scratch, "tree")
            _unpack(arch, tree)
            (modules,) = (tree / "usr/lib/modules").iterdir()
            call("depmod", "--basedir", tree / "usr", modules.name)
            shutil.copy(next(path for path in tree.rglob("vmlinuz*") if path.is_file()), folder / "vmlinuz")
            shutil.copytree(modules.parent, folder / "modules", symlinks=True)
            (folder / "initrd").write_bytes(_initrd(tree, modules.name, Path(scratch, "initrd")))
    return folder


def _unpack(arch: str, tree: Path) -> None:
    pin = rf"Package: linux-*\nPin: release n={SUITE}-backports\nPin-Priority: 900\n"
    call(
        "mmdebstrap",
        "--variant=extract",
        f"--arch={arch}",
        "--skip=check/qemu",
        f"--include=linux-image-{arch},busybox-static",
        f'--setup-hook=printf "{pin}" > "$1/etc/apt/preferences.d/kernel"',
        SUITE,
        tree,
        *(f"deb {debian_mirror()} {suite} main" for suite in (SUITE, f"{SUITE}-backports")),
    )


def _initrd(tree: Path, version: str, folder: Path) -> bytes:
    """Just enough to mount the root disk."""
    (folder / "dev").mkdir(parents=True)
    (folder / "root").mkdir()
    shutil.copy(tree / "usr/bin/busybox", folder)
    plan = call(
        "modprobe", "-d", tree / "usr", "-S", version, "--show-depends", "-a", "virtio_pci", "virtio_blk", "ext4"
    )
    steps = ["mount -t devtmpfs dev /dev"]
    for module in dict.fromkeys(Path(line.split()[1]) for line in plan.decode().splitlines() if "insmod" in line):
        (folder / module.stem).write_bytes(lzma.decompress(module.read_bytes()))
        steps.append(f"insmod /{module.stem}")
    steps.append("mount -t ext4 /dev/vda /root")
    script = [f"/busybox {step}" for step in steps]
    init = folder / "init"
    init.write_text("\n".join(["#!/busybox sh", *script, "exec /busybox switch_root /root /lib/systemd/systemd\n"]))
    init.chmod(0o755)
    names = "\n".join(path.name for path in folder.iterdir())
    return call("cpio", "--create", "--format=newc", cwd=folder, stdin=names.encode())
