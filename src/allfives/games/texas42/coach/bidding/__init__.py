"""What the coach says about bids and trumps. Its functions take the view of the seat on turn, and need the kernel."""

from allfives.games.texas42.coach.bidding.reasons import what_goes_wrong, why
from allfives.games.texas42.coach.bidding.shapes import TrumpChance, TrumpTable
from allfives.games.texas42.coach.bidding.table import trump_table

__all__ = ["TrumpChance", "TrumpTable", "trump_table", "what_goes_wrong", "why"]
