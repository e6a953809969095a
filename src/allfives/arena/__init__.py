"""Matches between players, and training by self-play."""
