"""The second part of the path: marks, doubles as trump, follow me and nello."""

from allfives.games.texas42.coach.lessons import mistakes
from allfives.games.texas42.coach.lessons.first_bid import SET
from allfives.games.texas42.coach.lessons.questions import choose, move, playable, taker
from allfives.games.texas42.coach.lessons.setups import Setup, won_by
from allfives.games.texas42.coach.lessons.steps import Lesson, Step
from allfives.games.texas42.rules import Move, Trump

_WITH_NELLO = "texas-42 nello=yes"
_NELLO = won_by("You", 42, "nello", "1-0 2-0 3-0 3-3 5-3 2-1 4-1", _WITH_NELLO).then("1-0 5-1 6-1 3-2")


def _has_trumps(trump: Move) -> bool:
    return isinstance(trump, Trump) and trump.suit is not None


LESSONS = {
    "marks": Lesson(
        "Marks",
        "How a game is won.",
        "6-1",
        steps=(
            Step(
                "Each deal, or hand, is played for one mark. The bidders get it if they make their bid, and the others "
                "if they set it. You have set Bob. How many marks do you get?",
                SET,
                choose(
                    1,
                    {
                        0: "Setting a bid scores just as making one does, so the mark is yours.",
                        1: "One mark, however many points you took. Each is a stroke of the word ALL, "
                        "and seven win the game.",
                        11: "11 is the points that you took. Points decide only who gets the mark.",
                    },
                ),
                withholds=("marks",),
                teaches=("marks",),
            ),
            Step(
                "A bid of 42 needs all seven tricks. So does a bid of 84, which is played for two marks. "
                "Bob bid 84, and Cy has taken this trick. How many marks do you get?",
                won_by("Bob", 84, "6", "6-2 4-3 5-1 2-0 5-4 1-0 2-1").then("6-6 6-0 6-1 6-2 3-1 3-3 3-0 4-3"),
                choose(
                    2,
                    {
                        0: "Bob needed every trick, so even this one, worth 1 point, sets the bid.",
                        1: "Bob is set, but the bid was for two marks. The side that sets it gets them both.",
                        2: "One trick sets it, and you get the two marks that Bob bid.",
                    },
                ),
                withholds=("marks",),
            ),
            Step(
                "You hold the four highest sixes, and three other doubles. Nobody has bid, "
                "so you may go up to two marks. "
                "What do you say?",
                Setup("6-6 6-5 6-4 6-3 5-5 4-4 1-1"),
                move(
                    {
                        "bid 84": "Your sixes pull the other three trumps, and then your doubles cannot lose. "
                        "Only three marks can outbid you."
                    },
                    {"pass": "With sixes as trump you are sure of every trick, so passing throws marks away."},
                    mistakes.too_few_marks,
                ),
            ),
        ),
    ),
    "doubles": Lesson(
        "Doubles as trump",
        "An eighth suit.",
        "1-1",
        steps=(
            Step(
                "The seven doubles can be trump, ranked from 6-6 down to 0-0. "
                "Name the trump that gives you the most trumps.",
                won_by("You", 35, None, "6-6 5-5 4-4 2-2 1-1 6-5 5-4"),
                move(
                    {"trump doubles": "You hold five trumps, with the top three. The others have only 3-3 and 0-0."},
                    otherwise=mistakes.too_few_trumps,
                    offered=_has_trumps,
                ),
            ),
            Step(
                "Doubles are trump, so each leaves its other suit. Bob led 5-3. Which tiles may you play?",
                won_by("Bob", 30, "doubles", "5-5 5-1 6-5 3-3 4-3 2-0 6-1").then("5-3 5-0 5-2"),
                playable(),
            ),
            Step(
                "Doubles are trump, and Bob led 6-1. Who takes it? Tap the winning tile.",
                won_by("Bob", 30, "doubles", "5-0 4-3 2-1 5-2 3-1 4-4 2-0").then("6-1 0-0 6-5 5-0"),
                taker,
            ),
        ),
    ),
    "follow-me": Lesson(
        "Follow me",
        "No trump at all.",
        "4-0",
        steps=(
            Step(
                "The bidder may name no trump at all. That is called follow me. "
                "Choose so that nobody can take a trick from you.",
                won_by("You", 42, None, "6-6 6-5 6-4 5-5 5-4 2-2 1-1"),
                move(
                    {
                        "trump none": "Nothing can be trumped, "
                        "and each tile is the highest left in its suit if you lead from the top."
                    },
                    otherwise=mistakes.gives_them_trumps,
                ),
            ),
            Step(
                "In follow me, a lead can lose only to a higher tile of its suit. 6-6 has gone. "
                "Lead a tile that nobody can beat.",
                won_by("You", 30, "none", "6-6 6-5 6-3 5-4 4-3 3-2 1-0").then(
                    "6-6 6-0 6-1 6-2", "6-5 6-4 2-0 2-1", "6-3 6-4 2-0 2-1"
                ),
                move({"6-5": "With 6-6 gone, 6-5 is the highest six."}, otherwise=mistakes.can_be_beaten),
            ),
            Step(
                "Bob named follow me, and led 3-1. Who takes it? Tap the winning tile.",
                won_by("Bob", 30, "none", "3-0 6-5 4-2 5-1 2-0 4-4 6-2").then("3-1 6-6 5-3 3-0"),
                taker,
            ),
        ),
    ),
    "nello": Lesson(
        "Nello",
        "Lose every trick.",
        "1-0",
        steps=(
            Step(
                "Social 42 allows nello on a bid of 42 or more: with no trump and no partner, "
                "you must lose every trick. "
                "You bid 42 with these tiles. What do you name?",
                won_by("You", 42, None, "0-0 1-0 2-0 2-1 3-1 4-2 5-1", _WITH_NELLO),
                move(
                    {"trump nello": "Low tiles are good at losing. Cy sits out, and you lead the first trick."},
                    otherwise=mistakes.needs_every_trick,
                ),
            ),
            Step(
                "In nello, doubles are a suit of their own. You lost the first trick, and Di led 3-2. "
                "Which tiles may you play?",
                _NELLO,
                playable(),
            ),
            Step(
                "If you take even one trick, you are set. Make sure that you lose this one.",
                _NELLO.then("", "3-0 3-1", "5-3 3-1"),
                move(
                    {"3-0": "3-0 is lower than 3-2, so it could not take the trick. Count means nothing in nello."},
                    {"5-3": "5-3 beats 3-2, and Bob played under it. You took the trick, so you are set."},
                ),
            ),
            Step(
                "Now Bob has named nello, and Di sits out. Bob led 4-2. Set Bob.",
                won_by("Bob", 42, "nello", "4-1 6-4 5-4 6-6 5-2 3-1 2-0", _WITH_NELLO).then("4-2 4-0"),
                move(
                    {
                        "4-1": "4-1 is lower than 4-2, so Bob takes the trick and is set. Against nello, "
                        "play under the bidder."
                    },
                    otherwise=mistakes.takes_it,
                ),
            ),
        ),
    ),
}
