from ratscrew.match.players import Profile
from ratscrew.ui.scenes.requests import PickName, ShowAttract

ZOE = "fffffss ffsfs sffffs s".replace(" ", "")


def buttons(rig, seat, presses):
    for press in presses:
        rig.hit(seat, "flip" if press == "f" else "slap", then=20)


def pick(rig, seat=1, taken=()):
    chosen = []
    rig.go(PickName(seat, lambda profile: chosen.append(profile) or ShowAttract(), frozenset(taken)))
    rig.wait(500, step=500)
    return chosen


def test_a_new_name_is_handed_back_and_kept(cabinet):
    rig = cabinet("--input", "keyboard")
    chosen = pick(rig, 2)
    buttons(rig, 2, f"s{ZOE}fs")
    rig.saved()
    assert chosen == [Profile(chosen[0].id, "ZOE", 3)] == [each.profile for each in rig.cabinet.store.standings]
