"""Practice, where it differs from a game at the same table."""


def practising(cabinet):
    rig = cabinet("--rules", "standard", "--seed", 1)
    rig.press(1, "slap", then=1000)
    rig.choose("PRACTICE")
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


def test_escape_goes_back_to_the_lobby_without_asking(cabinet):
    rig = practising(cabinet)
    rig.key("ESCAPE")
    assert rig.scene == "Lobby"


def test_only_the_learners_buttons_count(cabinet):
    rig = practising(cabinet)
    rig.until(lambda: rig.match.game.patterns)
    rig.press(2, "slap")
    rig.press(2, "flip")
    assert "Lesson 1 of 2" in rig.says and not rig.match.history.verdict


def test_a_flip_skips_one_lesson(cabinet):
    rig = practising(cabinet)
    rig.press(1, "flip")
    assert "Lesson 2 of 2" in rig.says


def test_a_pause_stops_the_drills_clock_and_a_flip_in_it_stops_nothing(cabinet):
    rig = practising(cabinet)
    for _ in range(2):
        rig.press(1, "flip")
    rig.until(lambda: rig.match.game.patterns)
    match = rig.match
    rig.key("P")
    rig.press(1, "flip")
    rig.wait(60_000, step=1500)
    assert "Paused" in rig.says and rig.match is match
    rig.key("P", then=3100)
    rig.press(1, "slap")
    assert match.history.verdict.taken.reaction < 500_000_000


def test_a_mystery_cabinet_practises_the_arcade_patterns(cabinet):
    rig = cabinet("--rules", "mystery")
    rig.press(1, "slap", then=1000)
    rig.choose("PRACTICE")
    assert "Lesson 1 of 9" in rig.says


def test_a_lesson_that_nobody_touches_ends(cabinet):
    rig = practising(cabinet)
    rig.until(lambda: rig.scene == "Attract", ms=47_000, step=1000)
    assert rig.page == "title"


def test_a_pattern_let_go_by_in_the_drill_is_the_slowest(cabinet):
    rig = practising(cabinet)
    rig.drawing = False
    for _ in range(2):
        rig.press(1, "flip")
    while rig.scene == "Table":
        match = rig.match
        rig.until(lambda match=match: match.game.patterns, step=250)
        if "pair" not in match.game.patterns:
            rig.press(1, "slap")
        rig.until(lambda match=match: rig.scene != "Table" or rig.match is not match, step=250)
    rig.drawing = True
    rig.wait(40)
    assert "Your slowest: Pair" in rig.says
