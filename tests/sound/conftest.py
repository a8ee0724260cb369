import pytest

from ratscrew.devices.sound import cards
from tests.sound.fakes import Machine


@pytest.fixture
def machine(silence, tmp_path, monkeypatch):
    """Bare ALSA, as the kiosk's unit has it."""
    for name in ("AUDIODEV", "ALSA_CARD", "ALSA_PCM_CARD", "PULSE_SERVER", "XDG_RUNTIME_DIR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(cards.ROOT / "home"))
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    return Machine(cards.ROOT)
