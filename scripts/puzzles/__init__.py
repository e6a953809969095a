"""The steps of `scripts.mine_puzzles`: those that every game takes, and a folder for each game."""
