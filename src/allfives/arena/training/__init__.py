"""Training a net by self-play. The same seed gives the same weights, wherever the hands are played."""
