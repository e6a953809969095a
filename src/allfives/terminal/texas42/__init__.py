"""Texas 42 in the terminal."""
