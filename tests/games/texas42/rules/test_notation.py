"""Bids, trumps and tiles as people type them."""

import pytest

from allfives import NotationError
from allfives.games.texas42.rules.notation import PRINTED, read_move

BIDS = {
    "pass": "Pass|PASSES|passed.|knock|I pass|no bid",
    "bid 31": "31|bids 31|Bid: 31|bid31|thirty-one|thirty one|31.|３１|31 points|[31]|I bid 31!",
    "bid 42": "42|1 mark|one mark|a mark|bids one mark|forty-two|mark",
    "bid 84": "84|2 marks|two marks|bid 2 marks|2marks|eighty-four",
    "bid 378": "bid 378|9 marks",
    "plunge": "plunges|bid plunge|Plunged",
    "splash": "splashes|bids a splash",
    "3-1": "3-1|3 1|three-one|[3:1]",
}
TRUMPS = {
    "trump 5": "5|5s|5's|five|fives|trump fives|fives are trump|Fives are trumps.|trumps: 5s|trump is 5|trump5",
    "trump 6": "sixes|trumps are sixes|names sixes as trump|6 is trump",
    "trump 0": "trump blanks|blanks|0|zeros",
    "trump 1": "aces|ones",
    "trump 3": "treys",
    "trump doubles": "doubles|doubles are trump|Trump: Doubles|trump double",
    "trump none": "none|follow me|Follow-Me|no trump|no trumps|notrump|none-high|follow me, doubles high",
    "trump none-low": "none-low|none low|follow me, doubles low|no trump (doubles low)|trump none–low",
    "trump none-suit": "none-suit|follow me, doubles a suit|follow me with doubles as their own suit",
    "trump nello": "nello|nillo|nel-o|low|low boy|goes low|nello, doubles a suit of their own",
    "trump nello-high": "nello high|nillo, doubles high",
    "trump nello-low": "nello-low|trump nillo low",
    "trump sevens": "sevens|7s|calls sevens",
    "5-5": "5-5|double five|double fives|55",
}
TILES = {
    "3-1": "31|13|3 1|plays 1-3|leads trey-ace.|(3,1)|🁇",
    "6-6": "double sixes",
    "trump 5": "fives",
    "bid 31": "bid 31",
}


@pytest.mark.parametrize(("stage", "forms"), [("bid", BIDS), ("trump", TRUMPS), ("play", TILES)])
def test_typed_forms(stage, forms):
    meant = {typed: move for move, spellings in forms.items() for typed in spellings.split("|")}
    assert {typed: str(read_move(typed, stage)) for typed in meant} == meant


def test_a_printed_move_reads_the_same_in_capitals_at_any_stage():
    for stage in ("bid", "trump", "play"):
        assert {text: read_move(f" {text.upper()} ", stage) for text in PRINTED} == PRINTED


@pytest.mark.parametrize(
    ("typed", "stage", "cause"),
    [
        ("Two", "bid", "'Two' could be points or marks; write bid 32 or 2 marks"),
        ("bid 1", "bid", "write bid 31 or 1 mark"),
        ("bid", "bid", "'bid' is not a bid; write it like bid 31"),
        ("31 32", "bid", "'31 32' is not a bid"),
        ("", "bid", "'' is not a bid"),
        ("trump Eights", "trump", "'trump Eights' is not a suit"),
        ("trump 5-5", "trump", "'trump 5-5' is not a trump"),
        ("hearts", "trump", "'hearts' is not a trump; write it like trump 5"),
        ("5", "play", "'5' is not a tile"),
        ("7-1", "play", "there is no tile 7-1"),
    ],
)
def test_refusals_quote_what_was_typed(typed, stage, cause):
    with pytest.raises(NotationError) as refused:
        read_move(typed, stage)
    assert cause in str(refused.value)
