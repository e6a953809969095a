"""The Adam optimiser, for any game's net."""

import math

import numpy as np

from allfives.native.compiling import Array, inner


@inner
def descend(weights: Array, gradients: Array, means: Array, squares: Array, rate: float) -> None:
    """Take one step, and clear the gradients."""
    single = np.float32
    for at in range(len(weights)):
        # The tiny terms keep an unused row's averages from decaying into denormal numbers, which are very slow.
        gradient = gradients[at] + single(1e-15)
        means[at] += single(0.1) * (gradient - means[at])
        squares[at] += single(0.002) * (gradient * gradient - squares[at])
        weights[at] -= single(rate) * means[at] / (math.sqrt(squares[at]) + single(1e-4))
        gradients[at] = 0
