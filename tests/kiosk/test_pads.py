import pygame
import pytest


class Pad:
    def __init__(self, index):
        self.id = 100 + index

    def get_instance_id(self):
        return self.id

    def get_name(self):
        return "encoder"

    def quit(self):
        pass


@pytest.fixture(autouse=True)
def pads(monkeypatch):
    monkeypatch.setattr(pygame.joystick, "Joystick", Pad)


def plug(index):
    pygame.event.post(pygame.event.Event(pygame.JOYDEVICEADDED, device_index=index))


def push(rig, index, button):
    pygame.event.post(pygame.event.Event(pygame.JOYBUTTONDOWN, instance_id=100 + index, button=button))
    rig.wait(700, step=100)


def test_each_pad_is_a_seat_and_one_plugged_back_in_gets_its_seat_again(cabinet):
    rig = cabinet("--input", "keyboard", hands=["5H 2C", "5S 9C"])
    plug(0)
    plug(1)
    push(rig, 0, 1)
    pygame.event.post(pygame.event.Event(pygame.JOYDEVICEREMOVED, instance_id=100))
    push(rig, 1, 1)
    plug(7)
    push(rig, 7, 0)
    assert [(event["event"], event["seat"]) for event in rig.events()] == [("card", 1), ("card", 2), ("pile", 1)]


def test_one_encoder_can_serve_two_seats(cabinet):
    rig = cabinet(hands=["5H 2C", "5S 9C"], config="[seat.2]\npad = 1\npad_slap = 2\npad_flip = 3")
    plug(0)
    for button in (1, 3, 9, 2):
        push(rig, 0, button)
    assert [(event["event"], event["seat"]) for event in rig.events()] == [("card", 1), ("card", 2), ("pile", 2)]
    assert not rig.cabinet.switches.on_pins(2)
