"""All Fives for other libraries. `pettingzoo` and `openspiel` are public, and each needs the extra of its name."""
