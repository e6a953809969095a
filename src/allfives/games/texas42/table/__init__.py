"""Texas 42 at a table."""
