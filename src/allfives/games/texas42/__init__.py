"""Texas 42: a trick-taking game for two partnerships."""
