"""All Fives: finding positions, choosing among them, and wording them."""
