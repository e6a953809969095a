"""The rating: how a game changes it, where the CPU levels stand on it, and how it is shown."""
