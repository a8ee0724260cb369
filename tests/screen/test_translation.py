"""Every screen is played through in a made-up language, which shows any word that went round gettext."""

import re
from gettext import NullTranslations
from pathlib import Path

from babel.messages.extract import extract_from_dir

import ratscrew
from ratscrew import translation
from ratscrew.ui.render import frame
from ratscrew.ui.render.box import Box
from tests.gallery import screens

NOT_WORDS = re.compile(r"GPIO\d+|\bF\d+\b|\b[A-Z]{1,3}\b")
"""Pins, keys and initials."""


class Bracketed(NullTranslations):
    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, message):
        self.asked.add(message)
        return f"«{message}»"

    def ngettext(self, one, many, count):
        self.asked.add(one)
        return f"«{one if count == 1 else many}»"


def outside_brackets(words):
    while (stripped := re.sub("«[^«»]*»", "", words)) != words:
        words = stripped
    return NOT_WORDS.sub("", words)


def test_every_word_on_screen_is_translated_and_can_be_extracted(cabinet, monkeypatch):
    monkeypatch.setattr(translation, "catalogue", language := Bracketed())
    frame._stills.clear()
    bare = set()
    try:
        for name, rig in screens(lambda *flags, **options: cabinet(*flags, size=(400, 240), **options), 3):
            # A fault's cause is the system's own message.
            labels = [label.words for label in rig.loop.frame.labels if "w1-gpio" not in label.words]
            bare |= {(name, words) for words in labels if re.search(r"[^\W\d]", outside_brackets(words))}
    finally:
        frame._stills.clear()
    assert not bare
    extracted = {
        found[2] if isinstance(found[2], str) else found[2][0]
        for found in extract_from_dir(Path(ratscrew.__file__).parent)
    }
    assert len(language.asked) > 200 and not language.asked - extracted


def test_text_too_long_for_its_box_wraps_and_stays_inside():
    box, sizes = Box(10, 10, 300, 80), []
    for words in ("Short", "A sentence that has grown to several times its length on the way into another language"):
        drawn = frame.Frame(frame.Style())
        drawn.text(words, box)
        [label] = drawn.labels
        sizes.append((label.lines, label.box.h // label.lines))
        assert label.box.w <= box.w and label.box.h <= box.h
    assert sizes[0][0] == 1 and sizes[1][0] > 1 and sizes[1][1] > 14
