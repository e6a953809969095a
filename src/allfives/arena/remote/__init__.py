"""A bot at a table on a server, as `allfives join` seats it."""
