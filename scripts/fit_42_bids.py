"""Fit the weights by which Texas 42's `medium` judges a hand, and write them to players/bid_weights.py.

Run it after a change to how `medium` plays, or to what it counts in a hand: python scripts/fit_42_bids.py
"""

import argparse
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np

from allfives.core.shuffle import deal_from
from allfives.core.tiles import TILES
from allfives.games.texas42.players import bid_weights, medium
from allfives.games.texas42.players.chances import BANDS
from allfives.games.texas42.players.hand_features import Features, features_of
from allfives.games.texas42.players.suits import mask_of
from allfives.games.texas42.rules import TRUMPS, Hand, Rules, Trump

RULES = Rules.parse("social-42 sevens=yes scoring=points")
TRIALS = {
    "trumps": (7_000, [trump for trump in TRUMPS.values() if trump.suit is not None]),
    "follow me": (3_000, [TRUMPS[name] for name in ("none", "none-low", "none-suit")]),
    "nello": (4_000, [trump for trump in TRUMPS.values() if trump.is_nello]),
    "sevens": (3_000, [TRUMPS["sevens"]]),
    "plunge": (2_000, [None]),  # last, because the partner names trump by the weights above
}
"""For each kind of contract, the number of hands to play and the trumps to name."""
RIDGE = 0.5


def interest(kind: str, features: Features) -> float:
    """The chance that a hand is played. Most are hopeless, and say little about those that are near a bid."""
    if kind == "trumps":
        length = sum(features[f"{number} trumps"] for number in ("two", "three", "four", "five", "six"))
        return bool(length) * 3 ** (length + features["top trump"] + features["doubles"] * 0.6 - 4.5)
    if kind == "follow me":
        return features["offs"] <= 3 and 2.5 ** (2 - features["offs"])
    if kind == "nello":
        return 0.03 ** (features["danger after the lead"] - 0.3)
    if kind == "sevens":
        return 2 ** (9 - sum(features.values()))
    return (features["doubles"] >= 3) * 6 ** (features["doubles"] - 4.5)


def played(hand: Hand, bid: str, trump: Trump | None, random: Random) -> Hand:
    for move in (bid, "pass", "pass", "pass", *([trump] if trump else [])):
        hand = hand.apply(move)
    while hand.turn is not None:
        hand = hand.apply(medium.choose(hand.view(hand.turn), random))
    return hand


def trials(kind: str, bands: tuple[range, ...], random: Random) -> Iterator[tuple[Features, dict[int, bool]]]:
    """Yield what seat 0 counted in a hand, and whether it made each bid."""
    while True:
        tiles, trump = random.sample(TILES, 28), random.choice(TRIALS[kind][1])
        features = features_of(mask_of(tiles[:7]), trump)[1]
        if random.random() < interest(kind, features):
            hand = Hand.start(RULES, deal_from(RULES, tiles), shaker=3)
            made = {42: played(hand, "bid 42" if trump else "splash", trump, random).end == "made"}
            if len(bands) > 1:
                points = played(hand, "bid 31", trump, random).points[0]
                made |= {bid: points >= bid for bid in range(30, 42)}
            yield features, made


def fitted(rows: list[tuple[Features, dict[int, bool]]], band: range) -> tuple[Features, dict[int, float]]:
    """Logistic regression by Newton's method, with a weight for each feature and a base for each bid."""
    names = list(rows[0][0])
    x = np.array([[*row.values(), *(bid == each for each in band)] for row, _ in rows for bid in band], float)
    y = np.array([made[bid] for _, made in rows for bid in band], float)
    weights, ridge = np.zeros(x.shape[1]), RIDGE * np.diag([len(band)] * len(names) + [0.001] * len(band))
    for _ in range(12):
        chance = 1 / (1 + np.exp(-x @ weights))
        curvature = (x.T * chance * (1 - chance)) @ x + ridge
        weights += np.linalg.solve(curvature, x.T @ (y - chance) - ridge @ weights)
    rounded = [round(float(weight), 3) for weight in weights]
    return dict(zip(names, rounded, strict=False)), dict(zip(band, rounded[len(names) :], strict=True))


def save() -> None:
    Path(bid_weights.__file__).write_text(
        '"""Written by scripts/fit_42_bids.py. For each kind of contract and band of bids, in log odds:\n\n'
        'the weight of each feature of a hand, and the base of each bid.\n"""\n\n'
        f"WEIGHTS: dict[str, list[tuple[dict[str, float], dict[int, float]]]] = {bid_weights.WEIGHTS!r}\n"
    )
    subprocess.run([sys.executable, "-m", "ruff", "format", "--quiet", bid_weights.__file__], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=float, default=1, help="of the usual number of hands, for a quick fit")
    parser.add_argument("--only", choices=TRIALS, nargs="+", default=TRIALS, help="fit only these kinds of contract")
    arguments = parser.parse_args()
    for kind in arguments.only:
        bands = BANDS if kind in ("trumps", "follow me") else BANDS[-1:]
        hands = trials(kind, bands, Random(kind))
        rows = [next(hands) for _ in range(round(TRIALS[kind][0] * arguments.share))]
        bid_weights.WEIGHTS[kind] = [fitted(rows, band) for band in bands]
        save()
        print(f"{kind}: {len(rows)} hands", flush=True)


if __name__ == "__main__":
    main()
