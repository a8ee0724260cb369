from random import Random

from ratscrew.engine.cards import DECK, deal
from tests.engine.table import hands_after, judge


def test_the_deal_goes_round_the_seats_that_joined():
    hands = deal(Random(1), 5, joined=[4, 2, 5])
    assert [len(hand) for hand in hands] == [0, 18, 0, 17, 17]
    assert sorted(card for hand in hands for card in hand) == sorted(DECK)
    assert hands == deal(Random(1), 5, joined=[2, 4, 5]) != deal(Random(2), 5, joined=[2, 4, 5])


def test_the_first_seat_with_cards_leads_and_empty_seats_are_skipped():
    assert judge(["", "2C 3C", "", "8D 9D"], "0 f1, 5 f4, 10 f2, 800 f3, 900 f4") == [
        "10: 2 plays 2C",
        "900: 4 plays 8D",
    ]


def test_an_early_flip_is_kept_once_however_often_it_is_pressed():
    assert judge(["KC 3C", "8D 9D 4D"], "0 f1, 100 f2, 200 f2, 300 f2") == ["0: 1 plays KC", "700: 2 plays 8D"]


def test_a_flip_exactly_on_time_is_played_before_the_next_seats():
    events = judge(["2C 3C", "8D 9D", "4H 5H"], "0 f1, 700 f3, 700 f2")
    assert events == ["0: 1 plays 2C", "700: 2 plays 8D", "1400: 3 plays 4H"]


def test_a_kept_flip_is_dropped_when_the_pile_is_taken():
    assert judge(["5C 3C", "5D 9D"], "0 f1, 700 f2, 800 f1, 900 s1")[2:] == ["902: 1 takes 2 by slap"]


def test_a_kept_flip_is_dropped_when_the_turn_passes():
    assert judge(["5C 3C", "9D", "4H"], "0 f1, 100 f2, 200 s2")[1:] == ["200: 2 burns 9D"]


def test_the_leader_waits_for_the_pile_to_be_collected():
    assert judge(["5C 3C", "5D 9D"], "0 f1, 700 f2, 900 s2, 950 f2")[-1] == "1902: 2 plays 9D"


def test_the_card_gap_holds_across_a_pile():
    assert judge(["5C 3C", "5D 9D"], "0 f1, 700 f2, 800 s2, 900 f2", collect_ms=0)[-1] == "1400: 2 plays 9D"


def test_an_idle_seat_plays_itself():
    assert judge(["5C 3C", "8D 9D"], "", auto_flip_ms=5000, end=11_000) == ["5000: 1 plays 5C", "10700: 2 plays 8D"]


def test_the_auto_flip_counts_from_a_misslap_that_passed_the_turn():
    assert judge(["5C 3C", "9D", "4H 2H"], "0 f1, 3000 s2", auto_flip_ms=5000, end=9000)[-1] == "8000: 3 plays 4H"


def test_a_failed_challenge_goes_to_the_challenger_after_the_no_show():
    play = ["QC 3C", "8D 4D 9D"], "0 f1, 700 f2, 1400 f2, 2100 f2"
    assert judge(*play)[2:] == ["1400: 2 plays 4D", "2400: 1 takes 3 by no_show"]
    assert hands_after(*play) == ["3C QC 8D 4D", "9D"]


def test_a_face_card_turns_the_challenge_round():
    assert judge(["KC 3C 2C", "8D JD 9D"], "0 f1, 700 f2, 1400 f2, 2100 f1")[-1] == "3100: 2 takes 4 by no_show"


def test_the_debt_passes_on_but_never_to_the_challenger():
    events = judge(["AC 3C", "8D", "4H"], "0 f1, 700 f2, 1400 f3, 2100 f1")
    assert events[2:] == ["1400: 3 plays 4H", "2400: 1 takes 3 by no_show", "2400: 1 GameOver"]


def test_burning_out_in_a_challenge_ends_it():
    assert judge(["AC 3C", "8D"], "0 f1, 300 s2")[2:] == ["1300: 1 takes 2 by no_show", "1300: 1 GameOver"]


def test_a_misslap_does_not_move_the_no_show():
    assert judge(["JC 3C", "8D 9D 2D"], "0 f1, 700 f2, 1600 s2")[-1] == "1700: 1 takes 3 by no_show"


def test_with_every_hand_empty_the_last_card_claims():
    assert judge(["5C", "8D"], "0 f1, 300 s2")[2:] == ["1300: 1 takes 2 by no_show", "1300: 1 GameOver"]


def test_without_slapping_in_the_last_hand_with_cards_claims():
    assert judge(["5C 2C", "8D 9D"], "0 f1, 300 s1", "arcade")[2:] == ["1300: 2 takes 2 by no_show", "1300: 2 GameOver"]


def test_a_seat_that_played_its_last_card_may_still_win_that_pile():
    assert hands_after(["5C 2C", "5D"], "0 f1, 700 f2, 1500 s2", "arcade") == ["2C", "5C 5D"]


def test_a_seat_that_is_out_has_dead_buttons():
    assert judge(["5C 2C", "5D 9D", ""], "0 f1, 700 f2, 900 s3", "arcade")[2:] == []


def test_the_time_limit_waits_for_a_pile_that_leaves_one_seat_ahead():
    events = judge(
        ["5C 3C 9C", "5D 3D 9D 2D 4D"], "0 f1, 700 f2, 900 s1, 2000 f1, 2700 f2, 2900 s2, 3000 s1", time_limit_ms=500
    )
    assert events[2] == "902: 1 takes 2 by slap"
    assert events[-2:] == ["2902: 2 takes 2 by slap", "2902: 2 GameOver"]


def test_a_rank_with_no_chances_challenges_nobody():
    played = judge(["JH 2C 4C", "5S 7D 9C"], "0 f1, 700 f2, 1400 f1", chances=(0, 0, 0, 0))
    assert played == ["0: 1 plays JH", "700: 2 plays 5S", "1400: 1 plays 2C"]


def test_a_rank_with_no_chances_answers_no_challenge():
    played = judge(["JH 2C", "AS 7D"], "0 f1, 700 f2", chances=(1, 2, 3, 0))
    assert played[-1] == "1700: 1 takes 2 by no_show"
