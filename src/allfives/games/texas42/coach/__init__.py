"""What teaches Texas 42: its lessons and drills. They need only the standard library."""
