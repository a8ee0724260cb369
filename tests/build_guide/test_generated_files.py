from dataclasses import replace
from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest

from hardware.generate import template
from hardware.generate.circuit import circuit
from hardware.generate.files import COMMAND, GUIDE, generated
from hardware.generate.pins import header_drawing
from ratscrew_hardware.wiring import SeatPins, Wiring

FILES = generated()


def shapes(svg, tag):
    return ElementTree.fromstring(svg).findall(f"{{*}}{tag}")


def holes(svg):
    circles = [[float(circle.get(name)) for name in ("cx", "cy", "r")] for circle in shapes(svg, "circle")]
    return {
        button.name: [(x, y) for x, y, r in circles if 2 * r == button.hole]
        for button in (template.SLAP, template.FLIP)
    }


def millimetres(svg):
    root = ElementTree.fromstring(svg)
    width, height = root.get("viewBox").split()[2:]
    assert (root.get("width"), root.get("height")) == (f"{width}mm", f"{height}mm")
    return float(width), float(height)


@pytest.mark.parametrize("name", FILES)
def test_the_committed_file_is_in_step(name):
    in_step = (GUIDE / name).read_text(encoding="utf-8") == FILES[name]
    assert in_step, f"hardware/{name} is out of step: run `{COMMAND}`"


@pytest.mark.parametrize("draw", [circuit, header_drawing])
def test_a_moved_pin_moves_in_the_drawing(draw):
    def beside_slap(wiring):
        texts = shapes(draw(wiring), "text")
        row = next(float(text.get("y")) for text in texts if text.text == "seat 1 slap")
        return {text.text for text in texts if abs(float(text.get("y")) - row) < 12}

    assert {"GPIO17", "11"} <= beside_slap(Wiring())
    assert {"GPIO7", "26"} <= beside_slap(replace(Wiring(), seats=(SeatPins(7, 5, 12, 18),)))


@pytest.mark.parametrize("seats", [2, 4])
def test_a_template_is_full_size_with_room_for_hands(seats):
    svg = template.panel(seats)
    assert millimetres(svg)[0] > seats * template.SEAT_WIDTH
    slaps, flips = holes(svg).values()
    assert len(slaps) == len(flips) == seats
    assert min(dist(*pair) for pair in combinations(slaps, 2)) >= 350
    assert min(dist(*pair) for pair in combinations(slaps + flips, 2)) >= 150


@pytest.mark.parametrize("half", ["left", "right"])
def test_a_sheet_fits_a4_and_letter_inside_quarter_inch_margins(half):
    width, height = millimetres(template.sheet(half))
    assert width <= 210 - 12.7
    assert height <= 279.4 - 12.7


def test_the_measurements_in_the_text_are_the_templates():
    page = (GUIDE / "panel.md").read_text(encoding="utf-8")
    for name, centres in holes(template.panel(4)).items():
        cells = " | ".join(f"{number:g}" for number in (centres[0][1], *(x for x, _ in centres)))
        assert f"| {name} | {cells} |" in page
