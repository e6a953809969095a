"""Tables: their seats, their events, and the CPU's turns. No HTTP and no SQL."""
