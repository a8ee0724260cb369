import pytest

from ratscrew.devices.sound import music
from ratscrew.devices.sound.effects import EFFECTS


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_audible_unclipped_and_ends_without_a_click(name):
    wave = EFFECTS[name]()
    assert 0.15 < max(map(abs, wave)) <= 1
    assert abs(wave[-1]) < 0.01


def test_the_music_quickens_as_the_pile_grows():
    lengths = [len(music.sound(*music.score(music.tension(pile), 0))) for pile in (0, 4, 8, 12, 52)]
    assert lengths[0] > lengths[1] > lengths[2] > lengths[3] == lengths[4]


def test_a_pattern_sounds_like_any_other_card(cabinet, monkeypatch):
    def heard(second_card):
        rig, sounds = cabinet(hands=["5H 2C", f"{second_card} 9C"]), []
        monkeypatch.setattr(rig.cabinet.speaker, "play", sounds.append)
        monkeypatch.setattr(rig.cabinet.speaker, "play_music", sounds.append)
        rig.play(1, 2)
        return sounds

    assert heard("5S") == heard("8S") and "card" in heard("5S")


@pytest.mark.parametrize("attract", [True, False])
def test_attract_sound_is_optional(cabinet, attract):
    rig = cabinet(config=f"sound.attract = {str(attract).lower()}")
    rig.cabinet.preloader.finish()
    rig.wait(40)
    assert bool(rig.cabinet.speaker.output.player.clips) == attract
