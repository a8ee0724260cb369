"""Every catalogue is whole, fits the source, can be drawn, and is shipped."""

import subprocess
import sys
import zipfile
from pathlib import Path

import polib
import pytest

from ratscrew import languages
from ratscrew.ui.art.typefaces import missing
from tests import catalogues
from tests.catalogues import forms, key_of, plural_count

FILES = sorted(languages.FOLDER.glob("*.po"))
each_file = pytest.mark.parametrize("path", FILES, ids=[path.stem for path in FILES])


def test_the_languages_that_the_manual_promises_are_there():
    assert {"en", "es", "de", "fr", "ru"} <= set(languages.codes())


@each_file
def test_a_catalogue_has_every_message_and_no_other(path):
    entries = polib.pofile(str(path))
    assert {key_of(entry) for entry in entries} == catalogues.messages().keys(), "run python -m tests.catalogues"
    assert len(entries) == len(catalogues.messages())
    assert not [entry.msgid for entry in entries if not entry.translated() or entry.occurrences]


@each_file
def test_every_translation_has_the_right_blanks_and_plural_forms(path, caplog):
    entries, catalogue = polib.pofile(str(path)), languages.read.__wrapped__(path)
    assert not caplog.messages and len(catalogue.texts) + len(catalogue.plurals) == len(entries)
    assert {len(each) for each in catalogue.plurals.values()} == {plural_count(entries)}
    assert set(map(catalogue.form, range(200))) == set(range(plural_count(entries)))


@each_file
def test_the_fonts_have_every_letter(path):
    assert not missing("".join(form for entry in polib.pofile(str(path)) for form in forms(entry)))


def test_the_wheel_has_the_catalogues_the_fonts_and_their_licences(tmp_path):
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=root, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        shipped = set(wheel.namelist())
    wanted = [*(root / "arcade/ratscrew/locale").iterdir(), *(root / "arcade/ratscrew/ui/art/fonts").iterdir()]
    assert len(wanted) >= 11 and {path.relative_to(root / "arcade").as_posix() for path in wanted} <= shipped


def test_the_command_starts_a_language_and_keeps_what_is_translated(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    catalogues.main(["pl"])
    everything = len(catalogues.messages())
    assert f"pl.po: {everything} to translate" in capsys.readouterr().out
    polish = polib.pofile(str(tmp_path / "pl.po"))
    assert len(forms(polish.find("{count} card"))) == 3
    polish.find("Back").msgstr = "Wróć"
    polish.append(polib.POEntry(msgid="No longer said", msgstr="Dawne"))
    polish.save()
    catalogues.main([])
    assert f"pl.po: {everything - 1} to translate" in capsys.readouterr().out
    assert languages.read(tmp_path / "pl.po").texts == {"Back": "Wróć"}
