"""For each kind of idea, a check of what its sentences state. Each gets the idea, a referee, the tile and its rival."""

from allfives.games.texas42.rules.trumps import count_of, points_of

CHECKS = {}


def check(function):
    CHECKS[function.__name__.replace("_", "-")] = function
    return function


def worth(tiles):
    return sum(map(count_of, tiles))


def _more_count(r, tile, other):
    assert r.count_matters and count_of(tile) > count_of(other)


def _stakes(stakes, r):
    points = points_of(r.played)
    assert stakes.points == (points if r.count_matters else 0)
    assert (stakes.wins_hand, stakes.loses_hand) == (r.settles_for(r.me, points), r.settles_for(r.me + 1, points))


@check
def win_hand(idea, r, best, rival):
    assert r.is_sure(best) and r.settles_for(r.me, points_of([*r.played, best]))
    assert not (r.is_sure(rival) and r.settles_for(r.me, points_of([*r.played, rival])))
    assert r.settles_for(r.me, idea.needed) and not r.settles_for(r.me, idea.needed - 1)
    assert r.count_matters or not r.is_bidding
    assert idea.is_gift == (r.holder(best) == r.partner) and (not idea.is_gift or count_of(best) > count_of(rival))


@check
def save_hand(idea, r, best, rival):
    assert r.is_lost(rival) and idea.points == points_of([*r.played, rival]) and r.settles_for(r.me + 1, idea.points)
    assert idea.must_take == r.settles_for(r.me + 1, points_of(r.played))
    assert r.takes(best) or (not idea.must_take and not r.settles_for(r.me + 1, points_of([*r.played, best])))


@check
def give_count(idea, r, best, rival):
    _more_count(r, best, rival)
    assert idea.is_sure == r.is_sure(best) and not r.takes(best)
    assert r.holder() == r.partner if idea.has_played else r.later[-1] == r.partner and r.partner in r.takers(best)


@check
def cash_count(idea, r, best, rival):
    _more_count(r, best, rival)
    assert r.takes(best) and (idea.count, idea.is_sure) == (count_of(best), r.is_sure(best))


@check
def risk_count(idea, r, best, rival):
    _more_count(r, best, rival)
    assert not r.is_sure(best) and not r.is_lost(best)


@check
def let_count_go(idea, r, best, rival):
    _more_count(r, best, rival)
    assert not r.is_sure(best)


@check
def keep_count(idea, r, best, rival):
    _more_count(r, rival, best)
    assert (idea.holder, idea.is_lost) == (r.holder(), r.is_lost(rival)) and not r.is_sure(rival)


@check
def lead_no_count(idea, r, best, rival):
    _more_count(r, rival, best)
    assert not r.played and set(idea.higher) == r.higher(rival)
    assert idea.higher or r.may(*r.opponents) & r.trumps


@check
def guard_count(idea, r, best, rival):
    assert r.count_matters and count_of(idea.guarded) and not count_of(rival) and idea.pullers
    for lead in idea.pullers:
        assert lead in r.may(*r.opponents) and r.trump.calls(lead) == idea.suit and not r.goes_over(idea.guarded, lead)
        assert r.trump.playable(list(r.mine - {rival}), lead) == (idea.guarded,)
        assert rival in r.trump.playable(list(r.mine - {best}), lead)


@check
def catch_count(idea, r, best, rival):
    assert r.count_matters and count_of(idea.target) and idea.target in r.may(*r.opponents)
    assert r.higher(idea.target, idea.suit, r.mine) == {rival}


def _takes_from_opponent(idea, r, best, rival):
    _stakes(idea.stakes, r)
    assert r.holder() in r.opponents and r.takes(best) and not r.takes(rival) and idea.beaten == r.top()
    assert r.is_lost(rival) or r.partner in r.later


@check
def take_trick(idea, r, best, rival):
    _takes_from_opponent(idea, r, best, rival)
    assert best in r.suit(r.called(best))


@check
def trump_in(idea, r, best, rival):
    _takes_from_opponent(idea, r, best, rival)
    assert best in r.trumps and not r.trumps & set(r.played)


@check
def over_trump(idea, r, best, rival):
    _takes_from_opponent(idea, r, best, rival)
    assert {best, idea.beaten} <= r.trumps and r.played[0] not in r.trumps


@check
def take_lead(idea, r, best, rival):
    assert r.takes(best) and not r.takes(rival) and idea.winners
    assert set(idea.winners) == {tile for tile in r.mine - {best} if not r.higher(tile)}


@check
def cover_partner(idea, r, best, rival):
    _stakes(idea.stakes, r)
    assert r.holder(rival) == r.partner and r.takes(best) and r.takers(rival) == {r.partner, idea.threat}


@check
def play_high(idea, r, best, rival):
    assert r.played and r.takes(rival) and idea.threat in r.opponents and idea.threat in r.takers(rival)
    assert idea.between and set(idea.between) <= r.may(idea.threat)
    assert all(r.top(rival, tile) == tile and r.top(best, tile) == best for tile in idea.between)


@check
def win_cheaply(idea, r, best, rival):
    assert r.played and r.takes(best) and r.top(best, rival) == rival and idea.is_sure == r.is_sure(best)


@check
def spare_partner(idea, r, best, rival):
    assert r.holder(best) == r.partner and r.takes(rival) and idea.is_sure == r.is_sure(best)
    assert idea.is_trumping == (rival in r.trumps and r.played[0] not in r.trumps)


@check
def leave_to_partner(idea, r, best, rival):
    assert r.later[-1] == r.partner and r.partner in r.takers(best) and r.takes(rival) and not r.takes(best)


@check
def save_from_higher(idea, r, best, rival):
    assert r.takes(rival) and set(r.opponents) & r.takers(rival) == {idea.threat} and r.top(best, rival) == rival


@check
def wait_for_count(idea, r, best, rival):
    assert r.count_matters and r.takes(rival) and not r.takes(best) and not worth([*r.played, best])
    assert idea.count == 35 - sum(trick.points - 1 for trick in r.hand.tricks) > 0


@check
def keep_trump(idea, r, best, rival):
    assert rival in r.trumps and best not in r.trumps and r.top(rival) == idea.beaten_by != rival


@check
def keep_winner(idea, r, best, rival):
    assert not r.takes(rival) and not r.higher(rival, idea.suit) and r.higher(best)


@check
def keep_stopper(idea, r, best, rival):
    assert idea.stopped and set(idea.stopped) <= r.may(*r.opponents) and not r.takes(rival)
    assert all({tile for tile in r.mine if r.trump.winner([lead, tile])} == {rival} for lead in idea.stopped)


@check
def guard_stopper(idea, r, best, rival):
    assert r.mine & r.suit(idea.suit) == {rival, idea.stopper} and best != idea.stopper
    assert r.higher(idea.stopper, idea.suit) == {idea.top} and r.trump.calls(idea.top) == idea.suit
    assert idea.stopper in r.higher(rival, idea.suit, r.mine)


def _empties(idea, r, best):
    assert r.mine & r.suit(idea.suit) == {best} and idea.suit in map(r.trump.calls, r.unseen)


@check
def void_to_trump(idea, r, best, rival):
    _empties(idea, r, best)
    assert r.mine & r.trumps - {best} and idea.suit != r.trump.suit


@check
def void_to_give(idea, r, best, rival):
    _empties(idea, r, best)
    assert r.count_matters and count_of(idea.gift) and idea.gift in r.mine - {best, rival}


@check
def throw_off(idea, r, best, rival):
    assert r.is_bidding and best not in r.trumps and not r.takes(best) and set(idea.higher) == r.higher(best) != set()
    assert set(idea.at_risk) == (r.count_out(r.trump.calls(best)) if r.count_matters else set())


@check
def keep_higher(idea, r, best, rival):
    assert r.played and set(idea.there) == r.higher(rival, idea.suit) and len(idea.there) < len(r.higher(best))


def _leads(r, trump, other):
    assert not r.played and trump in r.trumps and other not in r.trumps


@check
def pull_trumps(idea, r, best, rival):
    _leads(r, best, rival)
    assert idea.out == len(r.unseen & r.trumps) and r.may(*r.opponents) & r.trumps
    assert idea.is_top == (not r.higher(best))


@check
def force_out_trump(idea, r, best, rival):
    assert not r.played and {best, idea.kept} <= r.mine & r.trumps and idea.kept != best
    assert idea.higher and set(idea.higher) <= r.higher(best) and not r.is_sure(best)
    assert rival not in r.trumps or not r.higher(rival, among=r.mine)


@check
def stop_pulling(idea, r, best, rival):
    _leads(r, rival, best)
    assert not r.may(*r.opponents) & r.trumps
    assert idea.partner_has_some == bool(r.trumps & set(r.hand.tiles[r.partner]))


@check
def keep_entry(idea, r, best, rival):
    _leads(r, rival, best)
    assert idea.trumps == len(r.mine & r.trumps) <= 2


@check
def lead_no_trump(idea, r, best, rival):
    _leads(r, rival, best)
    assert idea.namer == r.namer != r.me and r.may(r.namer) & r.trumps and set(idea.higher) == r.higher(rival)


@check
def lead_winner(idea, r, best, rival):
    assert not r.played and idea.suit == r.called(best) and not r.higher(best) and idea.is_sure == r.is_sure(best)
    assert set(idea.higher) == r.higher(rival) != set()


def _may_trump(r, seat, suit):
    assert not r.played and not r.may(seat) & r.suit(suit) and r.may(seat) & r.trumps


@check
def avoid_void(idea, r, best, rival):
    _may_trump(r, idea.seat, idea.suit)
    assert idea.seat in r.opponents and r.called(rival) == idea.suit != r.called(best)


@check
def force_trump(idea, r, best, rival):
    _may_trump(r, idea.seat, idea.suit)
    assert idea.seat in r.opponents and r.called(best) == idea.suit != r.called(rival)


@check
def lead_partners_void(idea, r, best, rival):
    _may_trump(r, r.partner, idea.suit)
    assert r.called(best) == idea.suit and r.may(r.partner) & r.suit(r.called(rival))


@check
def avoid_short_suit(idea, r, best, rival):
    assert not r.played and idea.suit == r.called(rival) and rival not in r.trumps
    assert len(r.unseen & r.suit(idea.suit)) == idea.there < idea.here == len(r.unseen & r.suit(r.called(best)))


@check
def draw_count(idea, r, best, rival):
    assert not r.played and r.count_matters and idea.suit == r.called(best)
    assert set(idea.targets) == r.count_out(idea.suit) - r.higher(best) != set()
    assert worth(r.count_out(idea.suit)) > worth(r.count_out(r.called(rival)))


@check
def lead_safe_suit(idea, r, best, rival):
    assert not r.played and r.count_matters and idea.suit == r.called(rival)
    assert set(idea.at_risk) == r.count_out(idea.suit)
    assert worth(r.count_out(r.called(best))) == idea.here < worth(idea.at_risk)


@check
def lead_to_partner(idea, r, best, rival):
    assert not r.played and r.hand.bidder == r.partner and r.partner in r.takers(best)
    assert r.called(best) == idea.suit != r.called(rival)


@check
def lead_higher(idea, r, best, rival):
    assert not r.played and (set(idea.here), set(idea.there)) == (r.higher(best), r.higher(rival))
    assert len(idea.here) < len(idea.there)


@check
def lead_off(idea, r, best, rival):
    assert not r.played and r.namer == r.me and best not in r.trumps and r.higher(best)
    assert idea.trumps == len(r.mine & r.trumps) > 0 and idea.at_risk == worth(r.count_out(r.called(best)))
    assert rival in r.trumps or not r.higher(rival)


@check
def set_up_winner(idea, r, best, rival):
    assert not r.played and idea.promoted in r.mine - {best} and idea.top in r.higher(best)
    assert r.higher(idea.promoted, r.called(best)) == {idea.top}
    assert rival == idea.promoted or r.called(rival) != r.called(best)


@check
def lead_loser(idea, r, best, rival):
    assert not r.played and set(idea.higher) == r.higher(rival, idea.suit) and len(idea.higher) < len(r.higher(best))


def _over(r, tile):
    return sum(r.goes_over(tile, lead) for lead in r.may(*r.opponents))


@check
def stay_under(idea, r, best, rival):
    assert r.top(best) == idea.top != best and r.takes(rival) and idea.is_fatal == (r.takers(rival) == {r.me})


@check
def play_lowest(idea, r, best, rival):
    here, there = (len(r.unseen & r.suit(r.called(t)) - r.higher(t, r.called(t))) for t in (best, rival))
    assert r.takes(best) and r.takes(rival) and idea.here == here < there == idea.there


@check
def lead_where_covered(idea, r, best, rival):
    assert not r.played and idea.here == len(r.higher(best)) > len(r.higher(rival)) == idea.there


@check
def duck_high(idea, r, best, rival):
    assert r.top(best) == idea.top != best and best in r.higher(rival, r.called(best), r.mine)


def _traps(idea, r, best, rival):
    assert idea.leads and set(idea.leads) <= r.may(*r.opponents)
    assert all(r.can_duck(r.mine - {best}, lead) and not r.can_duck(r.mine - {rival}, lead) for lead in idea.leads)


@check
def keep_escape(idea, r, best, rival):
    _traps(idea, r, best, rival)
    for lead in idea.leads:
        assert [tile for tile in r.trump.playable(list(r.mine), lead) if not r.goes_over(tile, lead)] == [rival]


@check
def shed_danger(idea, r, best, rival):
    _traps(idea, r, best, rival)
    assert all(r.goes_over(best, lead) for lead in idea.leads)


@check
def shed_high(idea, r, best, rival):
    assert idea.here == _over(r, best) > _over(r, rival) == idea.there


def _bidders(r, tile):
    """The tiles that the bidder may hold in the suit called: how many would take the trick, and how many not."""
    tiles = r.may(r.hand.bidder) & r.suit(r.called(tile))
    over = sum(r.top(tile, other) == other for other in tiles)
    return over, len(tiles) - over


@check
def leave_bidder_high(idea, r, best, rival):
    assert r.holder(best) == r.hand.bidder and r.takes(rival) and idea.top == r.top()
    assert idea.is_sure == (r.takers(best) == {r.hand.bidder}) and (idea.is_sure or r.partner in r.later)


@check
def avoid_discard(idea, r, best, rival):
    assert not r.played and idea.suit == r.called(rival) and not any(_bidders(r, rival)) and any(_bidders(r, best))


@check
def keep_trick_low(idea, r, best, rival):
    assert r.hand.bidder in r.later and idea.here == _bidders(r, best)[0] > _bidders(r, rival)[0] == idea.there


@check
def lead_no_escape(idea, r, best, rival):
    assert not r.played and idea.here == _bidders(r, best)[1] < _bidders(r, rival)[1] == idea.there


@check
def take_to_lead_low(idea, r, best, rival):
    assert r.takes(best) and not r.takes(rival) and idea.lead in r.mine - {best}
    assert idea.over == sum(r.goes_over(tile, idea.lead) for tile in r.may(r.hand.bidder))


@check
def keep_low(idea, r, best, rival):
    def under(tile):
        suits = [suit for suit in range(8) if tile in r.suit(suit)]
        return len(set().union(*(r.higher(tile, suit, r.may(r.hand.bidder)) for suit in suits)))

    assert idea.here == under(best) < under(rival) == idea.there


@check
def empty_suit(idea, r, best, rival):
    _empties(idea, r, best)
    assert any(r.goes_over(best, lead) and r.trump.calls(lead) == idea.suit for lead in r.may(r.partner))
