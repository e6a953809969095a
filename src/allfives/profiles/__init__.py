"""Profiles and all that they hold, as functions on a database connection. `hosting` runs them on its threads."""
