"""Sentences that describe plays, the end of a hand and a game's result."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from allfives.games.fives.rules import Drew, Hand, Laid, Rules, Step, scoring
from allfives.games.fives.rules.unknown import shown_payout
from allfives.games.fives.rules.words import payout_in_words, points_in_words, sum_in_words
from allfives.terminal.sides import Sides


class Commentary(Sides[Rules]):
    def points(self, points: int) -> str:
        return points_in_words(self.rules, points)

    def lead(self, hand: Hand) -> str | None:
        """Who leads a hand, and why. None for a hand that starts from a position."""
        name = self.names[hand.leader]
        if hand.lead == "heaviest":
            tile = hand.layout.placed[0].tile if hand.layout.placed else hand.legal[0].tile
            if tile.is_double:
                return f"{name} has the heaviest double, and must lead it."
            return f"No double was dealt, so {name} must lead the heaviest tile."
        won = "went out" if self.rules.next_lead == "domino" else "won the last hand"
        return {
            "lot": f"{name} is drawn by lot, and leads any tile.",
            "winner": f"{name} {won}, and leads any tile.",
            "rotate": f"The lead moves on to {name}, who leads any tile.",
        }.get(hand.lead)

    def steps(self, steps: Sequence[Step]) -> Iterator[tuple[str, bool]]:
        """A sentence for each play, pass and run of draws, and whether it scored."""
        for (seat, _), group in groupby(steps, lambda step: (step.seat, type(step))):
            run = list(group)
            if isinstance(run[0], Drew):
                seen = " ".join(str(step.tile) for step in run if isinstance(step, Drew) and step.tile)
                yield f"{self.names[seat]} draws {seen or tiles_in_words(len(run))}.", False
                continue
            for step in run:
                if isinstance(step, Laid):
                    yield self._play(step), step.points > 0
                    if step.call:
                        yield self.call(step, *step.call), True
                else:
                    yield f"{self.names[seat]} passes.", False

    def _play(self, laid: Laid) -> str:
        play = f"{self.names[laid.seat]} {'plays' if laid.play.on else 'leads'} {laid.play}"
        if self.rules.claims == "muggins" and (laid.missed or not scoring.worth(self.rules, laid.count)):
            return f"{play}."
        return f"{play}: {sum_in_words(laid.ends)}{self.award(scoring.worth(self.rules, laid.count), laid.points)}."

    def call(self, laid: Laid, seat: int, points: int) -> str:
        award = self.award(scoring.worth(self.rules, laid.count), points)
        return f"{self.names[seat]} calls muggins: {sum_in_words(laid.ends)}{award}."

    def award(self, owed: int, points: int) -> str:
        if points:
            return f", {'pegs' if self.rules.pegging else 'scores'} {self.points(points)}"
        needed = self.points(scoring.worth(self.rules, self.rules.get_in))
        return f", short of the {needed} needed to get in" if owed else ""

    def ending(self, hand: Hand) -> str:
        """How a finished hand ended, with the payout's arithmetic if its pips are known."""
        if hand.end == "target":
            return f"The target of {self.points(self.rules.target)} is reached."
        if hand.end == "resigned":
            return "The game was given up, so there is no payout."
        if hand.unpaid:
            return "Played out, but the payout is not known."
        if hand.winner is None:
            return "Blocked, with a tie for the fewest pips: nobody scores."
        name = self.names[hand.winner]
        how = f"Blocked, and {name} wins it" if hand.end == "blocked" else f"{name} goes out"
        if not (owed := shown_payout(hand)):
            return f"{how}{self.award(0, hand.payout)}."
        # With pegging, the arithmetic already ends in the holes.
        award = "" if self.rules.pegging and hand.payout else self.award(owed.points, hand.payout)
        return f"{how}. Pips left: {payout_in_words(self.rules, owed)}{award}."


def tiles_in_words(number: int) -> str:
    return f"{number} tile{'' if number == 1 else 's'}"
