"""A review of Texas 42: a grade for each choice, the luck of each deal, and each hand with all tiles open."""
