"""Deals, and the keyed shuffle that makes them. docs/fair-deals.md specifies it for other programs."""

import hashlib
import hmac
import secrets
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple
from urllib.parse import quote

from allfives.core.game import Dealt, GameRules
from allfives.core.tiles import Tile


class Deal(NamedTuple):
    """Each seat's tiles, and the boneyard in drawing order."""

    hands: tuple[tuple[Tile, ...], ...]
    boneyard: tuple[Tile, ...]


def dealt(deal: Deal) -> Dealt:
    """A deal as a table stores it."""
    return Dealt([list(map(str, tiles)) for tiles in deal.hands], list(map(str, deal.boneyard)))


def deal_of(event: Dealt) -> Deal:
    return Deal(tuple(tuple(map(Tile.parse, tiles)) for tiles in event.hands), tuple(map(Tile.parse, event.boneyard)))


def new_secret(seed: int | None = None) -> bytes:
    """A 256-bit secret: random, or derived from `seed` if there is one."""
    return secrets.token_bytes(32) if seed is None else hashlib.sha256(f"allfives seed {seed}".encode()).digest()


def commitment_to(secret: bytes) -> str:
    """The secret's hash. It is shown before a game, so that the dealer cannot change the secret afterwards."""
    return hashlib.sha256(secret).hexdigest()


def join_entropy(by_seat: Iterable[str]) -> str:
    """Join the seats' random strings with commas. Each is percent-encoded, so none can contain a comma itself."""
    return ",".join(quote(entropy, safe="") for entropy in by_seat)


def shuffle(rules: GameRules, secret: bytes, hand_number: int, entropy: str = "") -> Deal:
    """Deal one hand by a Fisher-Yates shuffle. Its bytes come from HMAC, so past deals do not predict the next."""
    return deal_from(rules, _shuffled(rules.tiles, _random_bytes(secret, hand_number, entropy)))


def draw_lot(rules: GameRules, secret: bytes, hand_number: int, entropy: str = "") -> int:
    """The seat that a hand's lot falls on. It comes from the bytes that follow those of the shuffle."""
    stream = _random_bytes(secret, hand_number, entropy)
    _shuffled(rules.tiles, stream)
    return _below(rules.players, stream)


def deal_from(rules: GameRules, tiles: Sequence[Tile]) -> Deal:
    """Seat 0 takes the first tiles, seat 1 the next, and so on. The rest of the set is the boneyard."""
    size = rules.hand_size
    hands = tuple(tuple(tiles[seat * size : (seat + 1) * size]) for seat in range(rules.players))
    return Deal(hands, tuple(tiles[rules.players * size : len(rules.tiles)]))


class Dealer:
    """The source of everything random at a table. Tests pass in a dealer of their own."""

    def new_secret(self) -> bytes:
        return new_secret()

    def new_cpu_seed(self) -> int:
        return secrets.randbits(63)

    def deal(self, rules: GameRules, secret: bytes, hand_number: int, entropy: str) -> Deal:
        return shuffle(rules, secret, hand_number, entropy)

    def lot(self, rules: GameRules, secret: bytes, hand_number: int, entropy: str) -> int:
        return draw_lot(rules, secret, hand_number, entropy)


def _shuffled(in_order: Sequence[Tile], stream: Iterator[int]) -> list[Tile]:
    tiles = list(in_order)
    for last in range(len(tiles) - 1, 0, -1):
        other = _below(last + 1, stream)
        tiles[last], tiles[other] = tiles[other], tiles[last]
    return tiles


def _below(bound: int, stream: Iterator[int]) -> int:
    # Rejection sampling: bytes from `limit` up are skipped, so that every number is equally likely.
    limit = 256 - 256 % bound
    return next(byte for byte in stream if byte < limit) % bound


def _random_bytes(secret: bytes, hand_number: int, entropy: str) -> Iterator[int]:
    for block in count():
        yield from hmac.digest(secret, f"allfives 1|{entropy}|{hand_number}|{block}".encode(), "sha256")
