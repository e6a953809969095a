"""The first part of the path: from what a trick is, to a first bid. No word is used before it is taught."""

from dataclasses import replace

from allfives.core.tiles import Tile
from allfives.games.texas42.coach.lessons import mistakes, reasons
from allfives.games.texas42.coach.lessons.questions import choose, move, pick, playable, taker
from allfives.games.texas42.coach.lessons.setups import Setup, won_by
from allfives.games.texas42.coach.lessons.steps import Lesson, Step
from allfives.games.texas42.rules import TRUMPS, Bid, Move, Trump
from allfives.games.texas42.rules.moves import MARK
from allfives.games.texas42.rules.trumps import count_of


def _is_under_a_mark(bid: Move) -> bool:
    return isinstance(bid, Bid) and bid.points < MARK


def _is_a_numbered_suit(trump: Move) -> bool:
    return isinstance(trump, Trump) and trump.name.isdigit()


_OPENING = won_by("You", 30, "none", "6-6 5-4 4-1 4-0 5-2 3-3 2-1")
_FIRST_TRICK = "6-6 6-1 6-3 6-0"
_TWO_OFFS = won_by("You", 30, "3", "3-3 6-3 5-3 3-1 6-6 5-4 2-0")
_PULLING = won_by("You", 30, "4", "4-4 5-4 4-1 6-6 5-5 3-3 2-0")
_PULL, _TRUMPED = "4-4 4-0 6-4 4-2", "6-6 4-3 6-1 6-0"
_GIVING = "6-4 4-1 6-6 5-3 3-0 1-0 5-1"
_SETTING = won_by("Bob", 32, "3", "3-0 6-6 6-4 4-1 2-1 6-2 4-0")
SET = _SETTING.then("5-5 5-1 5-2 3-0")
_STRONG = Setup("5-5 6-5 5-4 5-2 6-6 3-3 2-1", ("pass", "pass", "bid 30"), shaker=0)
_TOP_FIVES = ("5-5", "6-5", "5-4")

LESSONS = {
    "tricks": Lesson(
        "Tricks and suits",
        "How a trick is won.",
        "6-6",
        steps=(
            Step(
                "You and Cy are partners, against Bob and Di. Each plays one tile, and those four are a trick. "
                "You go first. To win it, tap 6-6: six dots, or pips, on each half.",
                _OPENING.then("", _FIRST_TRICK),
                move(
                    {
                        "6-6": "Everyone played a six, and yours is the highest, so you take the trick. "
                        "Going first is called leading. Whoever takes a trick leads the next."
                    },
                    otherwise=mistakes.not_double_six,
                ),
            ),
            Step(
                "A suit is all the tiles that show one number. So 5-4 is in two suits: fives and fours. "
                "Tap all your fours, then Check.",
                _OPENING.then(_FIRST_TRICK),
                pick(
                    lambda _, tile: 4 in tile,
                    lambda _, tile: reasons.why_in_suit_or_not(4, tile),
                    "Each suit has seven tiles. An empty half is a blank, so 4-0 is both a four and a blank.",
                ),
            ),
            Step(
                "A lead calls the suit of its higher half, so your 5-2 calls fives. "
                "The five with the highest other half takes the trick. Who takes it? Tap the winning tile.",
                _OPENING.then(f"{_FIRST_TRICK} 5-2 6-5 5-1 5-3"),
                taker,
                teaches=("called",),
            ),
        ),
    ),
    "following": Lesson(
        "Following",
        "Which tiles you may play.",
        "5-3",
        steps=(
            Step(
                "If you hold a tile of the suit called, you must play one. That is following. "
                "Bob led 3-1, which calls threes. Follow.",
                won_by("Bob", 30, "none", "6-6 5-3 6-1 5-4 2-1 4-0 2-0").then("3-1 3-0 4-3"),
                move(
                    {"5-3": "Either half can follow, so 5-3 is a three here. It is the highest, and takes the trick."}
                ),
            ),
            Step(
                "Bob led 6-2. Which tiles may you play? Tap them all, then Check.",
                won_by("Bob", 30, "none", "6-1 6-5 2-2 4-2 5-5 3-0 1-0").then("6-2 6-0 6-3"),
                playable(),
                withholds=("called",),
            ),
            Step(
                "A double has two equal halves, and is the highest tile of its suit. Bob led 4-2. Take this trick.",
                won_by("Bob", 30, "none", "4-4 5-4 4-1 6-6 5-2 3-1 2-0").then("4-2 4-0 6-4"),
                move({"4-4": "The double beats every other four, even 6-4."}, otherwise=mistakes.loses),
            ),
            Step(
                "Whoever cannot follow may play any tile, but a tile of another suit loses. Bob led 2-1. "
                "Who takes it? Tap the winning tile.",
                won_by("Bob", 30, "none", "6-1 5-4 4-4 3-0 5-3 1-0 6-3").then("2-1 6-6 2-0 6-1"),
                taker,
            ),
        ),
    ),
    "trumps": Lesson(
        "Trumps",
        "One suit beats the rest.",
        "2-0",
        steps=(
            Step(
                "In each deal, one suit is named trump: here twos, marked T. A trump beats any tile of another suit. "
                "You have no six to follow with, so take the trick.",
                won_by("Bob", 30, "2", "2-0 5-5 5-4 4-3 3-1 4-0 1-1").then("6-6 6-1 6-3"),
                move(
                    {
                        "2-0": "You trumped 6-6: even the lowest trump beats it. But if you had held a six, "
                        "you would have had to follow."
                    },
                    otherwise=mistakes.loses,
                ),
                teaches=("trump",),
            ),
            Step(
                "A trump leaves its other suit. Fives are trump, so 5-4 is a trump, not a four. "
                "Bob led 4-2. Which tiles may you play?",
                won_by("Bob", 30, "5", "5-4 6-4 4-1 5-1 6-6 3-2 2-0").then("4-2 4-0 4-3"),
                playable(
                    "You must follow with 6-4 or 4-1. If 5-4 were still a four, it could follow and trump at once. "
                    "That is why a trump has only one suit."
                ),
            ),
            Step(
                "Threes are trump. Bob led 6-3, which is a trump, not a six, so it calls trumps. "
                "Who takes it? Tap the winning tile.",
                won_by("Bob", 30, "3", "3-1 6-5 4-4 5-2 2-0 1-0 6-1").then("6-3 6-6 5-3 3-1"),
                taker,
            ),
        ),
    ),
    "count": Lesson(
        "Count",
        "Where the 42 points are.",
        "5-5",
        steps=(
            Step(
                "A trick is worth 1 point. A tile with exactly 5 or 10 pips is called count, "
                "and adds that many points to its trick. Tap all your count.",
                won_by("You", 30, "6", "6-6 6-4 6-5 5-5 4-1 5-4 2-0"),
                pick(
                    lambda _, tile: count_of(tile) > 0,
                    lambda _, tile: reasons.why_count_or_not(tile),
                    "The count is 5-5, 6-4, 5-0, 4-1 and 3-2: 35 points. With the seven tricks, that makes 42.",
                ),
                withholds=("count",),
                teaches=("count",),
            ),
            Step(
                "Cy takes this trick. How many points is it worth to your side?",
                won_by("You", 30, "2", "4-1 2-2 6-2 5-2 2-1 6-6 5-3").then("4-1 3-3 6-4 4-0"),
                choose(
                    16,
                    {
                        1: "That is only the trick. 6-4 and 4-1 are count, and add to it.",
                        11: "That leaves out 4-1, which adds 5.",
                        15: "That is only the count. The trick itself adds 1.",
                        16: "10 + 5 + 1 = 16, with 1 for the trick itself. Partners add their points together.",
                    },
                ),
                teaches=("points",),
                withholds=("points",),
            ),
        ),
    ),
    "bids": Lesson(
        "Bids",
        "What a bid can afford to lose.",
        "3-0",
        steps=(
            Step(
                "Before play, each player bids or passes. A bid is a promise that your side will take that many "
                "of the 42 points. You bid 30. How many can you afford to lose?",
                won_by("You", 30, None, "6-6 6-5 6-3 6-1 4-4 5-2 1-0"),
                choose(
                    12,
                    {
                        0: "You promised 30 points, not all 42. The rest can go to Bob and Di.",
                        12: "42 − 30 = 12. Lose more, and your bid fails: you are set. "
                        "Bids start at 30. The highest bidder names trump, and leads.",
                        13: "Losing 13 leaves 42 − 13 = 29, which is one short.",
                        30: "30 is what you must take. You can lose only what is left of the 42.",
                    },
                ),
                withholds=("points",),
                teaches=("bid",),
            ),
            Step(
                "This time you bid 31, and Di has taken the first trick. How many more points can you afford to lose?",
                won_by("You", 31, "6", "6-6 6-5 6-3 6-1 4-4 5-2 1-0").then("5-2 5-0 5-1 5-4"),
                choose(
                    5,
                    {
                        5: "A bid of 31 can lose 11, and this trick cost 6. Lose another with count in it, "
                        "and you are set.",
                        6: "This trick cost 6, with 5-0 in it. Losing 6 more leaves 42 − 12 = 30, which is one short.",
                        10: "This trick cost more than 1 point: 5-0 is count, and adds 5.",
                        11: "A bid of 31 can lose 11 in all, but this trick has used some of that.",
                    },
                ),
                withholds=("points",),
            ),
        ),
    ),
    "offs": Lesson(
        "Offs",
        "The tiles that lose tricks.",
        "5-4",
        steps=(
            Step(
                "A bidder’s trumps and doubles mostly take tricks. Any other tile is an off, "
                "and will probably lose one. "
                "Threes are trump. Tap all your offs.",
                _TWO_OFFS,
                pick(
                    lambda _, tile: reasons.is_off(TRUMPS["3"], tile),
                    lambda _, tile: reasons.why_off_or_not(TRUMPS["3"], tile),
                    "With two offs, expect to lose two tricks. What matters is how much count falls on them.",
                ),
            ),
            Step(
                "Leading an off draws out the suit that it calls, with any count in it. "
                "Lead your safer off: the one that calls a suit with no count.",
                _TWO_OFFS.then("", "2-0 6-2 2-1 4-2", "5-4 5-5 5-1 5-0"),
                move(
                    {
                        "2-0": "The twos have no count, as 3-2 is a trump. "
                        "This trick cost 1 of the 12 points that you can lose."
                    },
                    {
                        "5-4": "5-4 calls fives, and drew out 5-5 and 5-0. That cost 16 points, "
                        "and you could lose only 12."
                    },
                    lambda _, tile: reasons.why_off_or_not(TRUMPS["3"], Tile.parse(str(tile))),
                ),
            ),
        ),
    ),
    "pulling": Lesson(
        "Pulling trumps",
        "Make your doubles safe.",
        "4-4",
        steps=(
            Step(
                "Fours are trump. An opponent who cannot follow may trump your doubles. "
                "So pull their trumps first: lead your highest, and they must follow.",
                _PULLING.then("", _PULL, _TRUMPED),
                move(
                    {"4-4": "Nothing beats 4-4, and it pulled a trump from everyone."},
                    {
                        "6-6": "Bob had no six, and took your 6-6 with a small trump. Pull trumps first.",
                        "5-4": "5-4 is not your highest trump. Someone else holds 6-4, which beats it.",
                        "4-1": "4-1 is your lowest trump, and it is count. Someone else may beat it with 6-4, "
                        "4-3 or 4-2.",
                    },
                    mistakes.pulls_nothing,
                ),
            ),
            Step(
                "There are seven trumps. Look at this trick, and at your own tiles. How many do the others still hold?",
                _PULLING.then(_PULL),
                choose(
                    1,
                    {
                        0: "Four are in the trick, and you hold two. That is only six of the seven.",
                        1: "Four are in the trick, and you hold two: 7 − 4 − 2 = 1. It is 4-3.",
                        2: "Four are in the trick, and you hold two. Two more would make eight.",
                        3: "Three are still to be played, but two of them are yours: 5-4 and 4-1.",
                    },
                ),
            ),
            Step(
                "Pull the last trump, 4-3, and take the trick.",
                _PULLING.then(_PULL, "5-4 4-3 6-1 2-1", "4-1 4-3 6-1 2-1", _TRUMPED),
                move(
                    {"5-4": "Nobody else has a trump now, so each double that you lead is sure to take its trick."},
                    {
                        "4-1": "4-1 pulled it, but 4-3 is higher. Bob took the trick, and your 5 points of count.",
                        "6-6": "Bob had no six, and took your 6-6 with that last trump.",
                    },
                    mistakes.pulls_nothing,
                ),
            ),
        ),
    ),
    "partner": Lesson(
        "Giving count",
        "Only to your partner.",
        "6-4",
        steps=(
            Step(
                "Cy led the highest trump, so your side is sure of this trick. You cannot follow. "
                "Give Cy as many points as you can.",
                won_by("Cy", 31, "2", _GIVING).then("2-2 2-0", *(f"{tile} 2-1" for tile in _GIVING.split())),
                move(
                    {
                        "6-4": "That makes it 11 points. Give count when your partner is sure of the trick: "
                        "later it may be lost."
                    },
                    {"4-1": "4-1 is count, but it adds only 5. You hold a tile that adds 10."},
                    mistakes.gives_no_count,
                ),
            ),
            Step(
                "This time Bob has the trick, and you must follow. Give away as little as you can.",
                won_by("Bob", 31, "2", "6-4 4-1 5-4 6-6 5-1 3-0 1-0").then("4-4 4-3 4-0"),
                move(
                    {"5-4": "5-4 has many pips, but it is not count. Bob gets 1 point, and you keep your count."},
                    otherwise=mistakes.gives_count_away,
                ),
            ),
        ),
    ),
    "setting": Lesson(
        "Setting the bidder",
        "Win when the bid is theirs.",
        "3-2",
        steps=(
            Step(
                "Bob bid 32. You win this deal if you set Bob. How many points do you need to take?",
                _SETTING,
                choose(
                    11,
                    {
                        10: "That leaves Bob 42 − 10 = 32, which is all that Bob promised.",
                        11: "Bob can afford to lose 10, so 11 sets the bid. One trick with 5-5 or 6-4 in it would do.",
                        13: "13 is what sets a bid of 30. A bid of 32 can lose less.",
                        32: "32 is what Bob must take. You need only leave Bob short of it.",
                    },
                ),
                withholds=("points",),
            ),
            Step(
                "Threes are trump, but Bob led 5-5 without pulling them. You have no five. Set Bob.",
                _SETTING.then("5-5 5-1 5-2"),
                move(
                    {"3-0": "Your one trump takes 5-5: 10 + 1 = 11. Bob cannot reach 32 now, so play stops."},
                    otherwise=mistakes.loses,
                ),
            ),
        ),
    ),
    "first-bid": Lesson(
        "Your first bid",
        "Pass or bid, and name trump.",
        "6-5",
        steps=(
            Step(
                "You get one turn to bid. Bid with three or more of a suit, including its double, "
                "and two offs at most. Otherwise pass. What do you say?",
                Setup("6-1 5-2 4-3 3-0 2-1 6-4 5-0"),
                move(
                    {"pass": "You have no double, and five offs whichever suit is trump. Cy may still bid."},
                    otherwise=mistakes.too_weak,
                    offered=_is_under_a_mark,
                ),
            ),
            Step(
                "This time you shook, or mixed, the tiles, so you speak last. Di bid 30. "
                "Pass, or bid just enough to beat that.",
                _STRONG,
                move(
                    {
                        "bid 31": "You have four fives with their double, and one off. 31 beats Di, "
                        "and can still lose 11."
                    },
                    {"pass": "These tiles are too good to pass: four fives with their double, and only one off, 2-1."},
                    mistakes.more_than_needed,
                    offered=_is_under_a_mark,
                ),
            ),
            Step(
                "Yours is the highest bid. Name trump.",
                replace(_STRONG, spoken=(*_STRONG.spoken, "bid 31")),
                move(
                    {"trump 5": "Fives give you four trumps, and the top three are among them."},
                    otherwise=mistakes.too_few_trumps,
                    offered=_is_a_numbered_suit,
                ),
            ),
            Step(
                "The bidder leads. What do you play first?",
                replace(_STRONG, spoken=(*_STRONG.spoken, "bid 31", "trump 5")).then(
                    "", *(f"{tile} 5-1 5-0 5-3" for tile in (*_TOP_FIVES, "5-2"))
                ),
                move(
                    {
                        tile: f"Nobody could beat {tile}, and it pulled all three other trumps. "
                        "You are ready for a real game."
                        for tile in _TOP_FIVES
                    },
                    {"5-2": "5-2 pulled trumps, but lost to 5-3. Lead a trump that nobody can beat."},
                    mistakes.pulls_nothing,
                ),
            ),
        ),
    ),
}
