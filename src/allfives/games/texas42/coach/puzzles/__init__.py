"""The puzzles: which there are, and judging an answer."""
