"""How the loop spends its time, on a clock that moves only while it waits."""

import pygame
import pytest

from ratscrew.engine.presses import MS, SECOND
from ratscrew.ui.loop import FRAME, LEAD
from ratscrew_hardware.wiring import Control


@pytest.fixture
def start(cabinet, monkeypatch):
    def start(config=None):
        rig = cabinet(hands=["5H KC", "5S 8D"], size=(320, 200), config=config)

        def wait(ms):
            rig.clock.now += ms * MS
            return pygame.event.Event(pygame.NOEVENT)

        monkeypatch.setattr(pygame.event, "wait", wait)
        return rig

    return start


def turn_for(rig, span):
    end = rig.clock.now + span
    while rig.clock.now < end:
        rig.loop.turn()


def counted(monkeypatch, owner, name):
    calls, method = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args: (calls.append(args), method(*args))[1])
    return calls


@pytest.mark.parametrize("phase", range(0, 17, 2))
def test_a_slap_lights_its_lamp_and_is_drawn_within_four_milliseconds_wherever_in_a_frame_it_lands(start, phase):
    rig = start()
    rig.play(1, 2)
    rig.tap(2, "slap", after=50 + phase)
    turn_for(rig, (50 + phase + 4) * MS)
    assert Control(2, "slap") in rig.lit and " takes " in rig.says


@pytest.mark.parametrize(("effects", "frames"), [("full", 60), ("lean", 30)])
def test_while_nothing_is_pressed_it_judges_once_a_frame(start, monkeypatch, effects, frames):
    rig = start(f'screen.effects = "{effects}"')
    turn_for(rig, SECOND // 10)
    judged, painted = counted(monkeypatch, rig.loop, "judge"), counted(monkeypatch, rig.loop, "paint")
    turn_for(rig, SECOND)
    assert abs(len(judged) - 60) <= 1 and abs(len(painted) - frames) <= 1


@pytest.mark.parametrize("phase", range(0, 34, 4))
def test_lean_effects_show_a_card_as_soon_as_full_ones_do(start, phase):
    rig = start('screen.effects = "lean"')
    rig.tap(1, "flip", after=50 + phase)
    turn_for(rig, (50 + phase + 3) * MS + FRAME)
    assert "FIRST CARD" in rig.says


@pytest.mark.parametrize("phase", range(0, 17, 4))
def test_a_present_that_blocks_until_vertical_blank_is_soon_made_just_before_it(start, monkeypatch, phase):
    rig, blocked = start(), []

    def present(dirty):
        blocked.append((phase * MS - rig.clock.now) % FRAME)
        rig.clock.now += blocked[-1]

    monkeypatch.setattr(rig.cabinet.window, "present", present)
    turn_for(rig, SECOND)
    assert len(blocked) >= 59 and max(blocked[5:]) <= LEAD + 2 * MS
