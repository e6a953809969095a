"""The words of `allfives review` that are those of All Fives."""

from allfives.terminal.review import ReviewWords

WORDS = ReviewWords(
    scores=lambda rules: "Holes" if rules.pegging else "Scores",
    luck="the deals, the draws and how the hidden tiles lay",
    move="play",
    did=lambda play: f"played {play}",
)
