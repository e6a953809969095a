"""The event log and its migrations. It stores entries in order, and knows nothing of what they mean."""
