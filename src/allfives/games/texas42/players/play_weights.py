"""The rules of thumb by which `medium` chooses a tile, and what each is worth, roughly in points.

The columns are for a lead by the seat that named trump, any other lead, following on the bidder's side, and following
against it. They were tuned by playing a hand out after each legal tile, and comparing the results.
"""

WEIGHTS: dict[str, tuple[float, float, float, float]] = {
    # The trick. Each of these is multiplied by its chance.
    "takes the trick": (0.7, 2.0, 5.5, 3.7),
    "takes the trick, when all are needed": (40, 40, 40, 40),
    "takes count": (1.0, 0.6, 0.9, 1.0),
    "draws count": (0.05, 0.0, 1.0, 0.6),
    "wins the hand": (0.8, 8.0, 4.3, 4.8),
    "loses the hand": (-3.0, -5.4, -10.5, -2.0),
    "spends count": (-0.3, -0.45, -0.35, -0.35),
    # A tile that is not a trump.
    "spends a winner": (0.9, 7.0, -2.1, -2.2),
    "spends a winner that may be trumped": (1.6, -5.0, 1.5, 1.0),
    "spends a winner with count": (-0.5, -0.1, -0.05, 0.0),
    "spends a winner that calls count": (0.0, 0.1, -0.4, -0.15),
    "spends a second best": (-0.4, 0.0, -0.6, -0.9),
    "gives up the top of a suit": (0.0, -0.2, -1.7, -1.8),
    "gives up a high tile of a suit": (-0.05, -0.6, -1.9, -1.4),
    "leaves count bare": (-0.02, 0.0, -0.1, -0.15),
    "empties a suit": (0.3, 0.0, 0.0, 0.2),
    "empties a suit, to trump it": (0.0, 0.9, 1.3, 0.6),
    "sheds an off, with a trump to get back in": (3.1, 0.0, 0.8, 0.0),
    "sheds an off that risks count": (-0.23, 0.0, 0.4, 0.0),
    # A trump.
    "spends a trump": (3.8, -1.1, -1.1, -4.4),
    "spends a high trump": (-1.5, -0.2, -6.5, -5.7),
    "spends the top trump": (-1.6, 0.9, -0.6, -2.5),
    "spends count that is safe in trumps": (-0.75, -0.3, -0.75, -0.7),
    "spends the last trump": (-0.8, 2.0, 0.9, 2.0),
    "pulls trumps from the top": (3.7, 0.0, 0.0, 0.0),
    "drives out a higher trump": (0.3, 0.0, 0.0, 0.0),
    "runs trumps, when all tricks are needed": (4.0, 0.0, 0.0, 0.0),
}
