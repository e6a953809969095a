"""All Fives in the terminal."""
