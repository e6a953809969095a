"""`allfives`, where a game's 14 days are up as soon as it waits for someone."""

from allfives.cli import main
from allfives.tables import pace

if __name__ == "__main__":
    pace.ABANDON_SECONDS = 0
    main()
