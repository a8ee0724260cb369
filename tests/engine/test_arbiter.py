from ratscrew.engine.arbiter import Arbiter
from ratscrew.engine.cards import parse_cards
from ratscrew.engine.game import Game
from ratscrew.engine.presses import Press
from ratscrew.engine.rules import PRESETS


def test_an_instant_that_has_been_judged_is_closed_and_the_next_is_open():
    arbiter = Arbiter(Game(PRESETS["classic"], (parse_cards("2C 3C"), parse_cards("4C 5C"))))
    arbiter.judge(100)
    assert [arbiter.submit(Press(at, 1, "flip")) for at in (99, 100, 101)] == [2, 1, 0]
    assert [event.at for event in arbiter.judge(200)] == [101]
    assert arbiter.late_presses == 2
