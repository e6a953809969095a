"""Picks the idea that tells a tile from its rival: the first that the table shows and the forecasts bear out."""

from collections.abc import Iterator

from allfives.games.texas42.coach.reasons import (
    counting,
    discarding,
    leading,
    nello_bidding,
    nello_setting,
    pulling,
    settling,
    sparing,
    taking,
)
from allfives.games.texas42.coach.reasons.evidence import Evidence
from allfives.games.texas42.coach.reasons.idea import Idea
from allfives.games.texas42.coach.reasons.situation import Outlook, Situation

Kinds = tuple[type[Idea], ...]

# In each list, what decides this trick comes before what matters later, and a special case before a general one.
FOR_TRICKS: Kinds = (
    settling.WinHand,
    settling.SaveHand,
    counting.GiveCount,
    taking.TakeLead,
    taking.OverTrump,
    taking.TrumpIn,
    taking.TakeTrick,
    taking.CoverPartner,
    taking.PlayHigh,
    leading.AvoidVoid,
    pulling.PullTrumps,
    counting.LeadNoCount,
    counting.KeepCount,
    leading.LeadWinner,
    counting.CashCount,
    sparing.SparePartner,
    sparing.WinCheaply,
    pulling.StopPulling,
    pulling.LeadNoTrump,
    pulling.ForceOutTrump,
    leading.LeadPartnersVoid,
    leading.LeadSafeSuit,
    leading.DrawCount,
    leading.AvoidShortSuit,
    counting.RiskCount,
    sparing.SaveFromHigher,
    sparing.LeaveToPartner,
    counting.GuardCount,
    counting.CatchCount,
    leading.LeadHigher,
    leading.LeadToPartner,
    leading.LeadOff,
    pulling.KeepEntry,
    discarding.KeepTrump,
    discarding.KeepWinner,
    discarding.ThrowOff,
    sparing.WaitForCount,
    discarding.VoidToGive,
    discarding.GuardStopper,
    discarding.VoidToTrump,
    discarding.KeepStopper,
    counting.LetCountGo,
    discarding.KeepHigher,
    leading.ForceTrump,
    leading.SetUpWinner,
    leading.LeadLoser,
)
FOR_NELLO: Kinds = (
    nello_bidding.StayUnder,
    nello_bidding.PlayLowest,
    nello_bidding.LeadWhereCovered,
    nello_bidding.DuckHigh,
    nello_bidding.KeepEscape,
    nello_bidding.ShedDanger,
    nello_bidding.ShedHigh,
)
AGAINST_NELLO: Kinds = (
    nello_setting.LeaveBidderHigh,
    nello_setting.AvoidDiscard,
    nello_setting.KeepTrickLow,
    nello_setting.LeadNoEscape,
    nello_setting.TakeToLeadLow,
    nello_setting.KeepLow,
    nello_setting.EmptySuit,
)


def on_the_table(best: Outlook, rival: Outlook) -> Iterator[Idea]:
    """Every idea whose facts hold for `best` and not for `rival`."""
    return filter(None, (kind.find(best, rival) for kind in _kinds(best.at)))


def borne_out(best: Outlook, rival: Outlook, odds: Evidence) -> Idea | None:
    ideas = on_the_table(best, rival) if odds.agrees else ()
    return next((idea for idea in ideas if idea.is_borne_out(odds, best, rival)), None)


def _kinds(at: Situation) -> Kinds:
    if not at.trump.is_nello:
        return FOR_TRICKS
    return FOR_NELLO if at.is_bidding_side else AGAINST_NELLO
