"""The guest's /share: a clone of the project, and everything that installing it would fetch from the network."""

import shutil
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from .host import HERE, PROJECT, call
from .image import PYTHONS, Image

PROCESSORS = {"amd64": "x86_64", "arm64": "aarch64"}
GLIBC = 36
"""Bookworm's, which is 2.36."""


def fill_share(image: Image, source: Path) -> None:
    share = image.run_folder / "share"
    shutil.rmtree(share, ignore_errors=True)
    shutil.copytree(HERE / "guest", share / "guest")
    shutil.copytree(image.folder / "debs", share / "debs")
    _add_clone(image, source, "clone")


def share_release(image: Image, commit: str) -> str:
    """Add the project as it was at this commit, and return where the guest finds it."""
    with TemporaryDirectory() as scratch:
        call("tar", "--extract", "--directory", scratch, stdin=call("git", "archive", commit, cwd=PROJECT))
        _add_clone(image, Path(scratch), commit)
    return f"/share/{commit}"


def _add_clone(image: Image, source: Path, name: str) -> None:
    share = image.run_folder / "share"
    clutter = shutil.ignore_patterns(".*", "__pycache__", "build", "dist", "tests")
    shutil.copytree(source, share / name, ignore=clutter)

    project = tomllib.loads((source / "pyproject.toml").read_text())
    platforms = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, GLIBC + 1))]
    call(
        *(sys.executable, "-m", "pip", "download", "--only-binary=:all:", "--dest", share / "wheels"),
        f"--python-version={PYTHONS[image.suite]}",
        *(f"--platform={platform}_{PROCESSORS[image.arch]}" for platform in platforms),
        *project["build-system"]["requires"],
        *project["project"]["dependencies"],
    )
