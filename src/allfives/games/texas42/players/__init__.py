"""The CPU, and the bot protocol."""
