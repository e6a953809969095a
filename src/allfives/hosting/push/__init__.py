"""Web Push: telling a player that a slow game waits for them, or is over."""
