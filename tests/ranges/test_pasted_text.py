"""Range text from forums, tools and spreadsheets is read as it was meant, or says why not."""

import decimal

import pytest

import pokerkit_lab as lab
from pokerkit_lab import Range


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("JJ+,AK (3.0%)", "JJ+,AK"),
        ("3% (JJ+,AK)", "JJ+,AK"),
        ("(3%) JJ+,AK", "JJ+,AK"),
        ("(JJ+,AK) 3%", "JJ+,AK"),
        ("JJ+,AK [3.02%]", "JJ+,AK"),
        ("JJ+,AK [,3.02%]", "JJ+,AK"),
        ('JJ+,AK ("3.02%")', "JJ+,AK"),
        ("22+,A2s+ (9.5%)", "22+,A2s+"),
        ("KQ-65s", "KQs-65s"),
        ("55-", "55-22"),
        ("A9s-", "A9s-A2s"),
        ("A9s-, 55-:0.5", "A9s-A2s, 55-22:0.5"),
        ("xx", "random"),
        ("#Range0#AA,KK", "AA,KK"),
        ("# button, not 22\nAA,KK", "AA,KK"),
        ("AA,KK # value, with QQ\n76s # bluff", "AA,KK,76s"),
        ("AA,99", "AA 99"),
        ("99 AK\n87 AQ", "99, AK, 87, AQ"),
        ("Opens at 25 bb\nAA\t0.5", "AA:0.5"),
        ("AA,99\nKK,88", "AA KK 99 88"),
        ("50:KK,22,5:AA", "KK:0.5, 22:0.5, AA:0.05"),
        ("AK:0,75:1", "75"),
        ("75:98s", "98s:0.75"),
        ("(15%)!AA", "15%!AA"),
        ("[50%]AA[/50%]", "AA:0.5"),
        ("JJ- 88", "JJ-88"),
    ],
)
def test_text_and_what_it_means(text, meant):
    assert Range(text) == Range(meant)


def test_a_percentage_among_hands_is_still_a_union():
    assert Range("15%, 22+") == Range("15%") | "22+"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("JJ+,AK (5%)", "disagrees with the hands, which make 3.0%"),
        ("AA(50%)", "for a weight, write AA:50%"),
        ("AA(0%)", "could as well be a weight"),
        ("AA (50%), KK", "a weight, a label, or the top of all hands"),
        ("AA(75), KK(99)", "a weight or more hands"),
        ("QQ+,AK (34)", "a weight or more hands"),
        ("JJ+,AK (3,0%)", "decimal comma; write 3.0%"),
        ("# pokerkit_lab range, format 2\nAA", "format '2'; upgrade"),
        ("# mine\n# pokerkit_lab range, format 2\nAA", "format '2'; upgrade"),
        ("# button AA,KK", "the range would be empty"),
        ("#Range0#AA\n#Range1#KK", "two ranges"),
        ("Hand,Weight\nAA,75\nKK,50", "the row .*write 0.75 or 75%"),
        ("AA\t75\nKK\t99", "the row .*write 0.75 or 75%"),
        ("Hand,Weight %\nAA,1\nKK,0.5", "the header says per cent"),
        ("AA,0.5\nKK\nQQ,1", "no empty cell"),
        ("Hand,Weight\npocket aces,1\nKK,0.5\nQQ,1", "the row 'pocket aces,1'"),
        ("Hand,Weight\nAA,n/a\nKK,0.5\nQQ,1", "the row 'AA,n/a'"),
        ("Hand,Weight,Note\nAA,1,value\nKK,0.5,mixed", "has 3 columns; keep just two"),
        (",Hand,Weight\n0,AA,1\n1,KK,0.5", "has 3 columns"),
        ("Value: QQ+, AK\nBluffs:\nA5s 50%\nA4s 50%", r"the row 'Value: QQ\+, AK'"),
        ("Raise: 99\nJJ\t0.5", "the row 'Raise: 99'"),
        ("AA,0.5\nAA,1", "two weights"),
        ("62,5:AA", "decimal comma; write 62.5"),
        ("KK,22,5:AA", "decimal comma; write 22.5"),
        ("AA@12,5%", "decimal comma; write 12.5%"),
        ("50:AK,75:10%", "75 at 10%, or the top 10% at 75%"),
        ("AA, (99)", "a weight or more hands"),
        ("JJ-\n88", "join the lines, or add a comma"),
        ("Ah Kd Qs Jc", "more than two cards in a row"),
        ("(AA,KK)75", "missing separator"),
        ("AA, KK)", r"'\)' \(token 3 .*closes nothing"),
    ],
)
def test_text_with_two_readings_is_refused(text, cause):
    with pytest.raises(lab.InputError, match=cause):
        Range(text)


@pytest.mark.parametrize(
    ("text", "value", "other_reading"),
    [
        ("AA@0.5", "AA:0.005", "If you meant 50%"),
        ("[0.5]JJ[/0.5]", "JJ:0.005", "If you meant 50%"),
        ("0.5:JJ", "JJ:0.005", "If you meant 50%"),
        ("1:JJ", "JJ:0.01", "If you meant 100%"),
        ("A*:15%", "A*:0.15", "ProPokerTools"),
        ("1%-100%", "QQ-,AK-A2,K2+,Q2+,J2+,T2+,92+,82+,72+,62+,52+,42+,32", "every hand"),
        ("AA,\nKK,\nQQ,50%", "50%", "read as more hands"),
        ("AA\t\nQQ\t75", "AA,QQ,75", "read as more hands"),
        ("76s-", "76s-72s", "ladder"),
        ("55- 99", "55-99", "that hand and lower"),
        ("AA,50%,KK,25%", "50%", "each read as the top"),
    ],
)
def test_doubtful_text_keeps_its_value_and_warns(text, value, other_reading):
    with pytest.warns(lab.NotationWarning, match=other_reading) as caught:
        hands = Range(text)
    assert hands == Range(value)
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    ("text", "weight"), [("AA@0", 0), ("AA@0.5%", 0.005), ("AA@1.5", 0.015), ("AA:0.005", 0.005)]
)
def test_other_small_weights_are_quiet(text, weight):
    assert Range(text).weights.max() == weight


@pytest.mark.parametrize("text", ["100:AA,1:KK", "1:KK,100:AA", "AA@100, KK@1"])
def test_a_larger_weight_shows_that_a_small_one_is_in_per_cent(text):
    assert Range(text) == Range("AA, KK:0.01")


@pytest.mark.parametrize("header", ["", "Hand{}Weight\n", "Button opens\n\ncombo{}freq\n"])
@pytest.mark.parametrize("separator", [",", ", ", ";", "\t", " ", " | "])
@pytest.mark.parametrize("weights", [("1", "0.75", "0"), ("100%", "75%", "0%")])
def test_two_columns(header, separator, weights):
    rows = map(separator.join, zip(["AA", "99", "AhKh"], weights, strict=True))
    assert Range(header.format(separator) + "\r\n".join(rows)) == Range("AA, 99:0.75")


def test_columns_as_other_programs_save_them():
    hands = Range("22+, AKs:0.75, 76s:0.25")
    assert Range(hands.by_hand().to_csv()) == hands
    assert Range(hands.by_hand().to_csv(sep=";", decimal=",", quoting=1)) == hands
    assert Range("0.75\tAKs\n1\tQQ") == Range("QQ, AKs:0.75")


def test_each_item_of_a_list_is_read_by_itself():
    assert Range(["50:AA", "KK"]) == Range("AA:0.5, KK")
    assert Range(["AA # value", "KK"]) == Range("AA, KK")


def test_the_callers_decimal_context_has_no_effect():
    texts = ["AA:0.12345", "AA:12.345%", "12.345:AA", "AA\t12.345%"]
    with decimal.localcontext(prec=2, traps=[decimal.Inexact, decimal.FloatOperation]):
        assert {Range(text).weights.max() for text in texts} == {0.12345}
        assert Range(texts[0]).text(notation="equilab") == "12.345:AA"
        assert lab.widgets.read_numbers("12.345k") == [12345]


def test_which_of_my_hands_keeps_suits_and_weights():
    result = lab.equity(["AhKh, QQ:0.5, 72o", "random"])
    assert result.ranges[0] & (result.by_combo(0).equity > 0.5) == Range("AhKh, QQ:0.5")
