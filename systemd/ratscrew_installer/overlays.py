"""Which header pins the lines of a config.txt take. The figures are from the Pi kernel's overlays/README."""

import re
from collections.abc import Iterator
from typing import NamedTuple

I2C, I2S, SPI = (2, 3), (18, 19, 20, 21), (7, 8, 9, 10, 11)
INTERFACES = {"i2c": I2C, "i2c1": I2C, "i2c_arm": I2C, "i2s": I2S, "spi": SPI}
"""Those that `dtparam` turns on."""

SOUND_CARDS = (
    "hifiberry-.*|iqaudio-.*|justboom-.*|allo-.*|dionaudio-.*|audioinjector-.*|rpi-(dac.*|codeczero|digiampplus)"
    "|i2s-(master-)?dac|max98357a|googlevoicehat-soundcard|fe-pi-audio|.*wm8960.*|merus-amp|pisound|adau7002-simple"
)
FIXED = {
    SOUND_CARDS: I2S,
    # Those with a volume control or the like, which is reached by I2C.
    "hifiberry-(dacplus|amp|digi).*|iqaudio-.*|justboom-.*|rpi-(dacplus|dacpro|codeczero|digiampplus)|.*wm8960.*": I2C,
    "googlevoicehat-soundcard": (16,),
    "i2c-(rtc|sensor|fan|mux)|i2c1|ssd1306": I2C,
    "spi1-[123]cs|spi6-[12]cs": (19, 20, 21),
    "spi4-[12]cs": (5, 6, 7),
    "spi5-[12]cs": (13, 14, 15),
    "uart3|uart2-pi5": (4, 5),
    "uart4|uart3-pi5": (8, 9),
    "uart5|uart4-pi5": (12, 13),
    "dpi18|vc4-kms-dpi-.*": tuple(range(22)),
    "dpi24": tuple(range(28)),
    "gc9a01": (18, 25, 27),
}
"""Pins that an overlay always takes, by a pattern for its name."""

MOVABLE: dict[str, dict[str, int]] = {
    "w1-gpio(-pi5)?|dht11": {"gpiopin": 4},
    "w1-gpio-pullup(-pi5)?": {"gpiopin": 4, "extpullup": 5},
    "gpio-shutdown": {"gpio_pin": 3},
    "gpio-poweroff": {"gpiopin": 26},
    "gpio-fan": {"gpiopin": 12},
    "pwm-gpio-fan": {"fan_gpio": 18},
    "gpio-ir|gpio-ir-tx|pwm-ir-tx": {"gpio_pin": 18},
    "gpio-key": {"gpio": 3},
    "gpio-led": {"gpio": 19},
    "gpio-hog": {"gpio": 26},
    "gpio-charger|pwm-gpio|pwm-pio": {"gpio": 4},
    "pps-gpio": {"gpiopin": 18},
    "pwm": {"pin": 18},
    "pwm-2chan": {"pin": 18, "pin2": 19},
    "rotary-encoder": {"pin_a": 4, "pin_b": 17},
    "i2c-gpio": {"i2c_gpio_sda": 23, "i2c_gpio_scl": 24},
    "hd44780-lcd": {"pin_d4": 6, "pin_d5": 13, "pin_d6": 19, "pin_d7": 26, "pin_en": 21, "pin_rs": 20},
    "hdmi-backlight-hwhack-gpio": {"gpio_pin": 17},
    "goodix": {"interrupt": 4, "reset": 17},
    "enc28j60": {"int_pin": 25},
    "mcp2515-can0": {"interrupt": 25},
    "max98357a": {"sdmode-pin": 4},
    "spi1-[123]cs|spi6-[12]cs": {"cs0_pin": 18},
    "spi1-[23]cs": {"cs1_pin": 17},
    "spi1-3cs": {"cs2_pin": 16},
    "spi4-[12]cs": {"cs0_pin": 4},
    "spi4-2cs": {"cs1_pin": 25},
    "spi5-[12]cs": {"cs0_pin": 12},
    "spi5-2cs": {"cs1_pin": 26},
    "spi6-2cs": {"cs1_pin": 27},
}
"""Parameters that name a pin, each with the pin that is taken without it."""

PIN_PARAMETER = r"(.*[-_])?(gpio|gpiopin|pin|penirq)|(reset|led|dc)gpio"
"""What such a parameter is usually called, in an overlay that is not listed."""


class Claim(NamedTuple):
    line: str
    name: str
    pins: frozenset[int]


def claims(lines: list[str]) -> Iterator[Claim]:
    overlays: list[tuple[list[str], str, dict[str, str]]] = []
    interfaces: dict[tuple[int, ...], Claim] = {}
    for line in lines:
        key, _, value = (part.strip() for part in line.partition("="))
        if key == "dtoverlay":
            name, *words = re.split("[,:]", value)
            overlays.append(([line], name.strip(), {}))
        elif key == "dtparam":
            words = value.split(",")
        else:
            if key == "gpio" and (pins := _driven(value)):
                yield Claim(line, key, pins)
            continue
        for parameter, setting in map(_parameter, words):
            if taken := INTERFACES.get(parameter):
                on = setting.lower() not in ("off", "false", "no", "n", "0")
                interfaces[taken] = Claim(line, parameter, frozenset(taken if on else ()))
            elif overlays:
                # A `dtparam` belongs to the overlay above it.
                said, name, given = overlays[-1]
                given[parameter] = setting
                if line not in said and any(parameter in defaults for defaults in _matching(name)):
                    said.append(line)
    yield from interfaces.values()
    for said, name, given in overlays:
        yield Claim("`, `".join(said), name, _pins(name, given))


def _parameter(word: str) -> tuple[str, str]:
    name, _, setting = word.partition("=")
    return name.strip(), setting.strip()


def _matching(name: str) -> list[dict[str, int]]:
    return [defaults for pattern, defaults in MOVABLE.items() if re.fullmatch(pattern, name)]


def _pins(name: str, given: dict[str, str]) -> frozenset[int]:
    numbers = {key: number for key, text in given.items() if (number := _number(text)) is not None}
    movable = {key: pin for defaults in _matching(name) for key, pin in defaults.items()}
    if "no-sdmode" in given:
        movable.pop("sdmode-pin", None)
    pins = {numbers.get(key, pin) for key, pin in movable.items()}
    if not movable and name:
        pins = {pin for key, pin in numbers.items() if re.fullmatch(PIN_PARAMETER, key)}
    return frozenset(pins.union(*(fixed for pattern, fixed in FIXED.items() if re.fullmatch(pattern, name))))


def _number(text: str) -> int | None:
    if re.fullmatch("0x[0-9a-f]+", text.lower()):
        return int(text, 16)
    return int(text) if text.isdecimal() else None


def _driven(value: str) -> frozenset[int]:
    """The pins that `gpio=5,17-21=op,dh` makes anything but an input."""
    pins, _, modes = value.partition("=")
    if not re.search(r"\b(op|a\d)\b", modes):
        return frozenset()
    spans = re.findall(r"(\d+)(?:-(\d+))?", pins)
    return frozenset(pin for pin in range(28) if any(int(low) <= pin <= int(high or low) for low, high in spans))
