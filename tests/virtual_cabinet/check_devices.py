"""A new cabinet takes whatever is plugged in, wherever that is: buttons, lamps, pads and sound cards."""

import re
import tomllib

import pytest

from ratscrew_hardware.wiring import Control

from .cabinet import FLIP, FLIP_LAMP, SLAP, STATE, WIRING, only
from .guest import wait_for

pytestmark = pytest.mark.slow

BUTTONS = dict(zip(WIRING.buttons, (7, 27, 12, 17, 23, 22, 4, 25), strict=True))
"""On a free pin, on one another's, on a lamp's, on the service button's, and the last where it should be."""
SERVICE = 8
LAMPS = dict(zip(WIRING.buttons, (21, 13, 18, 26, 19, 16, 20), strict=False))
"""The last button has none, since a button has taken one lamp's pin."""
PORTS = [f"usb-0000:01:00.0-1.{socket}/input0" for socket in (3, 4)]


def overrides(cabinet):
    return tomllib.loads(cabinet.attempt(f"cat {STATE}/overrides.toml 2>/dev/null").output)


def answer(cabinet, pin):
    """The set-up takes a press that comes too soon after the last for part of the same slam."""
    cabinet.edges([(500, pin, True), (560, pin, False)])
    cabinet.catch_up()


def answer_the_service_button_and_the_lamps(cabinet):
    """In one script, because a lamp waits only 8 s, which a few round trips to a slow guest can use up."""
    button_of = {pin: BUTTONS[control] for control, pin in LAMPS.items()}
    cabinet.python(f"""
        pins.perform([(500, {SERVICE}, True), (1100, {SERVICE}, False)])
        unseen = {button_of}
        for _, lit in pins.watch({list(button_of)}, 120):
            if len(lit) == 1 and (button := unseen.pop(lit[0], None)):
                pins.perform([(500, button, True), (560, button, False)])
            if not unseen:
                break
        assert not unseen, unseen
    """)


def test_a_new_kiosk_learns_buttons_and_lamps_on_the_wrong_pins(cabinet, monkeypatch):
    first = BUTTONS[Control(1, "slap")]
    wait_for("a free pin to be listened to", lambda: cabinet.run(f"cat /run/pins/sim_gpio{first}/pull") == "pull-up")
    cabinet.catch_up()
    cabinet.screenshot("offer")
    answer(cabinet, first)
    cabinet.screenshot("set-up-begun")
    for pin in BUTTONS.values():
        answer(cabinet, pin)
    answer_the_service_button_and_the_lamps(cabinet)
    assert overrides(cabinet) == {}
    cabinet.catch_up()
    cabinet.screenshot("set-up-done")
    answer(cabinet, first)
    assert wait_for("the overrides", lambda: overrides(cabinet))["buttons"] == {"service": f"GPIO{SERVICE}"}

    for seat in (1, 2):
        monkeypatch.setitem(SLAP, seat, BUTTONS[Control(seat, "slap")])
        monkeypatch.setitem(FLIP, seat, BUTTONS[Control(seat, "flip")])
        monkeypatch.setitem(FLIP_LAMP, seat, LAMPS[Control(seat, "flip")])
    cabinet.deal(["2H 3H 4H", "2S 3S 4S"])
    assert [cabinet.flip()["seat"] for _ in range(2)] == [1, 2]
    events, _ = cabinet.play([(0, SLAP[2], True), (60, SLAP[2], False)], "pile")
    assert only("pile", events)[0]["seat"] == 2
    assert cabinet.on_turn() == 2


def open_inputs(cabinet):
    return cabinet.attempt(f"ls -l /proc/{cabinet.unit('MainPID')}/fd").output.count("/dev/input/event")


def plug_in_pads(cabinet, ports):
    for port in ports:
        before = open_inputs(cabinet)
        cabinet.run(f"systemd-run --unit=pad{PORTS.index(port)} python3 -B /share/guest/pad.py {port}")
        wait_for("the game to open the pad", lambda before=before: open_inputs(cabinet) > before)
        cabinet.catch_up()


def pads_numbered(cabinet):
    return re.findall(r"pad (\d) is .*, on (\S+)", cabinet.log())


def test_identical_encoders_keep_their_seats_by_their_ports(cabinet):
    one, two = ("1", PORTS[0]), ("2", PORTS[1])
    cabinet.run("modprobe uhid")
    try:
        plug_in_pads(cabinet, PORTS)
        assert pads_numbered(cabinet) == []
        cabinet.run("systemctl kill --signal=USR1 pad1")
        assert wait_for("the pads to be kept", lambda: overrides(cabinet).get("usb")) == {"pads": PORTS}
        cabinet.run("systemctl stop pad0 pad1")
        wait_for("the pads to be missed", lambda: cabinet.log().count("was unplugged") == 2)
        plug_in_pads(cabinet, reversed(PORTS))
        assert pads_numbered(cabinet) == [one, two, two, one]
    finally:
        cabinet.attempt("systemctl stop pad0 pad1")


def cards_held(cabinet):
    """The id of each card that a process of the game's service is playing on."""
    return cabinet.run("""
        for card in /proc/asound/card[0-9]*; do
            for pid in $(sed -n 's/^owner_pid *: //p' $card/pcm0p/sub*/status); do
                if grep -qs ratscrew.service /proc/$pid/cgroup; then cat $card/id; fi
            done
        done
    """).split()


def wait_for_sound(cabinet, kind):
    """Until the log names an output of this kind, and the kernel agrees. Returns the card's id."""

    def look():
        said = re.findall(r"sound output: (.*)", cabinet.log())
        named = said and re.fullmatch(rf"(\S+) \({kind}\)", said[-1])
        return named and cards_held(cabinet) == [named[1]] and named[1]

    return wait_for(f"sound through {kind}", look)


def test_sound_goes_to_the_best_card_as_cards_come_and_go(cabinet):
    run = cabinet.unit("InvocationID")
    # As on a Pi 4, the jack is card 0, and so ALSA's default.
    cabinet.run("modprobe snd-dummy enable=1,1 id=Headphones,vc4hdmi0")
    assert wait_for_sound(cabinet, "hdmi") == "vc4hdmi0"
    for plug in ("speaker", "speaker-again"):
        cabinet.monitor("device_add", driver="usb-audio", id=plug, audiodev="silence")
        speaker = wait_for_sound(cabinet, "usb")
        if plug == "speaker":
            report = cabinet.attempt("ratscrew doctor").output
            print(report)
            assert f"audio: the game is playing on {speaker} (usb)\n" in report
        cabinet.monitor("device_del", id=plug)
        assert wait_for_sound(cabinet, "hdmi") == "vc4hdmi0"
    print(*re.findall("sound output: .*", cabinet.log()), sep="\n")
    assert cabinet.unit("InvocationID") == run
