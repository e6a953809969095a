"""Texas 42: finding positions, choosing among them, and wording them."""
