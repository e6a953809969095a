"""The numbers of the rating, all in the points that players see. docs/benchmarks.md says how each was found.

web/lib/rating/scale.js repeats them, and a test holds the two together.
"""

LEVEL_POINTS = {
    "fives": {"easy": 1388, "medium": 1500, "hard": 1699, "expert": 1794},
    "texas-42": {"easy": 1375, "medium": 1500, "hard": 1620, "expert": 1731},
}
"""`medium` is 1500 by definition. The others come from `python -m benchmarks.ratings.fit`."""

SPREADS = {
    "fives": {"1v1": 174, "2v2": 442, "1v1v1": 264, "1v1v1v1": 255},
    "texas-42": {"2v2": 347},
}
"""By seating: the lead in a side's summed ratings that multiplies its odds by e. More luck makes it larger.

Each game's first gives Elo's scale, where 400 points for each player are odds of ten to one. The others are fitted.
"""

START = 1500
START_SIGMA = 200
DRIFT = 8
"""How far a player's strength may move from one game to the next, as a standard deviation. It is openskill's tau."""

PROVISIONAL_ABOVE = 200
"""Of the uncertainty that is shown."""

WIDEST_GAP = 600
"""No game lifts a rating further than this above the strongest opponent's."""

LOWEST = 100
