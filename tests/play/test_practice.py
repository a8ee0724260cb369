"""Practice, where it differs from a game at the same table."""


def practising(cabinet):
    rig = cabinet("--rules", "standard", "--seed", 1)
    rig.press(1, "slap", then=1000)
    rig.choose("Practice")
    return rig


def test_escape_goes_back_to_the_lobby_even_as_an_exercise_ends(cabinet):
    rig = practising(cabinet)
    rig.tap(1, "flip")
    rig.post_key("ESCAPE")
    rig.stall(40)
    assert rig.scene == "Lobby"


def test_the_countdown_does_not_tell_a_learner_to_flip(cabinet):
    rig = practising(cabinet)
    rig.key("P")
    rig.key("P")
    assert rig.loop.scene.game.pauses.count(rig.clock.now) and "Flip on your turn" not in rig.says
