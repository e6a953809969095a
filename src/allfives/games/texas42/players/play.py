"""How `medium` plays a tile when the aim is to take tricks: by what the trick is worth, less what the tile is."""

from allfives.games.texas42.players import habits
from allfives.games.texas42.players.position import Position
from allfives.games.texas42.players.suits import COUNT, tiles_in
from allfives.games.texas42.players.trick_odds import chance_to_take, count_to_come

P = dict(
    share=0.65,
    settle=8.0,
    lead_b=1.5,
    lead_d=1.5,
    trump=2.0,
    trump_n=2.5,
    top_trump=1.5,
    top=1.5,
    second=0.5,
    guard=0.15,
    void=0.5,
    off=0.3,
    come=0.7,
    pull=6.0,
    pull_low=3.0,
    last=3.0,
    spare=0.0,
    top_lead=1.0,
    dtrump=0.0,
    catch=1.0,
    safe_top=0.4,
    safe_trump=0.5,
)


def choose_tile(position: Position) -> int:
    tiles = habits.allowed(position)
    if len(tiles) == 1:
        return tiles[0]
    suits_called = {position.called} if position.trick else {position.suits.calls[tile] for tile in tiles}
    to_come = {suit: count_to_come(position, suit) for suit in suits_called}

    def merit(tile: int) -> float:
        called = position.called if position.trick else position.suits.calls[tile]
        now = _trick_worth(position, tile, *to_come[called])
        return now - _worth_kept(position, tile) + (0 if position.trick else _pulling_worth(position, tile))

    return max(tiles, key=merit)


def _share(position: Position) -> float:
    """The part of the points to come that the seat's side can expect."""
    return P["share"] if position.is_bidding_side else 1 - P["share"]


def _trick_worth(position: Position, tile: int, if_taken: float, if_lost: float) -> float:
    chance = chance_to_take(position, tile)
    points, share = position.at_stake + COUNT[tile], _share(position)
    if position.needs_every_trick:
        return chance * 30
    taken = points + P["come"] * if_taken * (1 - share) + P["lead_b" if position.is_bidding_side else "lead_d"]
    lost = -P["come"] * if_lost * share
    if position.we_need > 0 and position.they_need > 0:
        taken += P["settle"] * _reaches(position.we_need - points, if_taken)
        lost -= P["settle"] * _reaches(position.they_need - points, if_lost)
    return chance * taken + (1 - chance) * lost


def _reaches(short: int, expected: float) -> float:
    """Roughly the chance that the count to come makes up the points that a side is short by."""
    return 1.0 if short <= 0 else min(expected / (5 if short <= 5 else 12 if short <= 10 else 40), 1.0)


def _worth_kept(position: Position, tile: int) -> float:
    """What a tile is expected to bring in later tricks."""
    suits, share = position.suits, _share(position)
    count = 0 if position.needs_every_trick else COUNT[tile]
    above = position.above(tile)
    if position.is_trump(tile):
        safety = 1.0 if not above else share + (1 - share) * P["safe_trump"] / above
        rank = suits.higher(tile, suits.calls[tile]).bit_count()
        return (
            P["trump_n" if position.seat == position.namer else "trump"]
            + P["top_trump"] / (1 + above)
            + count * safety
            - rank / 100
        )
    others = position.hand & ~(1 << tile)
    worth = count * (share if above else share + (1 - share) * P["safe_top"])
    worth += (P["top"], P["second"], P["second"] / 3)[above] if above < 3 else 0.0
    for suit in suits.suits_of[tile]:
        mine, out = suits.members[suit] & others, suits.members[suit] & position.out
        higher = position.above(tile, suit)
        if out:
            worth += P["catch"] * (0.5 if not higher else 0.1 / higher) * (3 if position.needs_every_trick else 1)
        if mine.bit_count() == 1 and position.above(guarded := mine.bit_length() - 1, suit):
            worth += P["guard"] * COUNT[guarded] * (not position.needs_every_trick)
        if out and not mine and others & suits.trumps:
            worth -= P["void"]
    if position.seat == position.namer and above:
        called = suits.members[suits.calls[tile]] & position.out
        worth -= P["off"] * (1 + count + sum(COUNT[each] for each in tiles_in(called)) / 2)
    return worth


def _pulling_worth(position: Position, tile: int) -> float:
    """What a lead is worth beyond its trick. Whoever named trump draws the opponents', but keeps one to get in."""
    if not position.is_trump(tile):
        return 0.0 if position.above(tile) else P["top_lead"]
    if position.seat != position.namer:
        return P["dtrump"]
    trumps = (position.hand & position.suits.trumps).bit_count()
    has_off = any(position.above(each) for each in tiles_in(position.hand & ~position.suits.trumps))
    if position.needs_every_trick:
        return 0.0 if position.above(tile) else 10.0
    worth = -P["last"] if trumps == 1 and has_off else P["spare"]
    trumps_out = position.suits.trumps & position.out
    theirs = 1.0
    for seat in position.opponents:
        theirs *= 1 - position.unseen.holds_any(seat, trumps_out)
    return worth + (1 - theirs) * P["pull_low" if position.above(tile) else "pull"]
