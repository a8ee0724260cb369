from itertools import count

import pygame
import pytest

from ratscrew.devices import usb_ports
from ratscrew.devices.usb_ports import port_of
from ratscrew.ui.scenes.requests import OpenService, ServicePage

PAIR = ["5H 2C", "5S 9C"]


class Pad:
    def __init__(self, index, model, port):
        self.index, self.model, self.port = index, model, port
        pygame.event.post(pygame.event.Event(pygame.JOYDEVICEADDED, device_index=index))

    def get_instance_id(self):
        return 100 + self.index

    def get_guid(self):
        return self.model

    get_name = get_guid

    def get_button(self, button):
        return False

    def quit(self):
        pass

    def unplug(self):
        pygame.event.post(pygame.event.Event(pygame.JOYDEVICEREMOVED, instance_id=self.get_instance_id()))

    def push(self, rig, button):
        """Returns whose button it was."""
        pygame.event.post(pygame.event.Event(pygame.JOYBUTTONDOWN, instance_id=self.get_instance_id(), button=button))
        rig.wait(700, step=100)
        return rig.cabinet.switches.pad_map.get(rig.cabinet.switches.pads.last_pressed)


@pytest.fixture
def plug(monkeypatch):
    pads, indices = {}, count()
    monkeypatch.setattr(pygame.joystick, "Joystick", pads.get)
    monkeypatch.setattr(usb_ports, "port_of", lambda index: pads[index].port)

    def plug(port=None, model="encoder"):
        pad = Pad(next(indices), model, port and f"usb-xhci-{port}/input0")
        return pads.setdefault(pad.index, pad)

    return plug


def story(rig):
    return [(event["event"], event["seat"]) for event in rig.events()]


@pytest.mark.parametrize("ports", [(1, 2, 1), (1, 2, 3), (None, None, None)], ids=["same port", "moved", "no ports"])
def test_each_pad_is_a_seat_and_one_plugged_back_in_gets_its_seat_again(cabinet, plug, ports):
    rig = cabinet("--input", "keyboard", hands=PAIR)
    one, two = plug(ports[0]), plug(ports[1])
    one.push(rig, 1)
    two.push(rig, 1)
    one.unplug()
    plug(ports[2]).push(rig, 0)
    assert story(rig) == [("card", 1), ("card", 2), ("pile", 1)]


def test_one_encoder_can_serve_two_seats(cabinet, plug):
    rig, pad = cabinet(hands=PAIR, config="[seat.2]\npad = 1\npad_slap = 2\npad_flip = 3"), plug(1)
    for button in (1, 3, 9, 2):
        pad.push(rig, button)
    assert story(rig) == [("card", 1), ("card", 2), ("pile", 2)]
    assert not rig.cabinet.switches.on_pins(2)


@pytest.mark.parametrize("second_model", ["encoder", "another make"])
def test_encoders_keep_their_seats_in_whatever_order_they_are_found_or_pressed(cabinet, plug, second_model):
    rig = cabinet()
    right, left = plug(2, second_model), plug(1)
    assert [pad.push(rig, 1).seat for pad in (left, right)] == [1, 2]
    rig = cabinet()
    left, right = plug(1), plug(2, second_model)
    assert [pad.push(rig, 1).seat for pad in (right, left)] == [2, 1]


def test_an_idle_joystick_moves_nobody_and_hides_no_keys(cabinet, plug):
    rig = cabinet("--input", "keyboard")
    plug(1, "a keyboard's extra interface")
    pad = plug(2)
    rig.wait(40)
    assert "Q slap · A flip" in rig.says
    assert pad.push(rig, 1).seat == 1 and "Q slap" not in rig.says


def test_encoders_that_are_alike_and_have_no_port_are_asked_for_at_the_start(cabinet, plug):
    rig = cabinet()
    for pad in (plug(), plug()):
        pad.push(rig, 1)
    rig = cabinet()
    found_first, found_second = plug(), plug()
    rig.wait(60)
    assert "Seat 1: press SLAP" in rig.says
    assert found_second.push(rig, 0).seat == 1 and rig.scene == "Attract"
    assert found_first.push(rig, 0).seat == 2


def test_the_set_up_learns_any_button_of_any_pad(cabinet, plug):
    rig = cabinet("--input", "keyboard", config="cabinet.seats = 2")
    one, two = plug(1), plug(2)
    rig.go(OpenService(ServicePage.SET_UP))
    rig.wait(500)
    pushes = [(two, 7), (one, 0), (one, 1), (one, 11)]
    for pad, button in [*pushes, pushes[0]]:
        pad.push(rig, button)
    rig = cabinet("--input", "keyboard", config="cabinet.seats = 2")
    two, one = plug(2), plug(1)
    learnt = [pad.push(rig, button) for pad, button in [(two, 7), (one, 0), (one, 1), (one, 11), (two, 0)]]
    assert learnt == [(1, "slap"), (1, "flip"), (2, "slap"), (2, "flip"), None]


def test_a_port_is_read_from_what_the_kernel_says_of_the_device(tmp_path, monkeypatch):
    said = {
        "input/event3": 'NAME="Zero Delay"\nPHYS="usb-0000:01:00.0-1.3/input0"\n',
        "hidraw/hidraw0": "HID_PHYS=usb-xhci-hcd.1-2/input3\nHID_UNIQ=\n",
        "input/event4": 'NAME="Over Bluetooth"\nPHYS="dc:a6:32:00:00:01"\n',
    }
    for device, text in said.items():
        (tmp_path / device / "device").mkdir(parents=True)
        (tmp_path / device / "device/uevent").write_text(text)
    monkeypatch.setattr(usb_ports, "SYS", tmp_path)
    ports = [usb_ports.port_of_node(node) for node in ("event3", "hidraw0", "event4")]
    assert ports == ["usb-0000:01:00.0-1.3/input0", "usb-xhci-hcd.1-2/input3", None]
    assert port_of(99) is None
