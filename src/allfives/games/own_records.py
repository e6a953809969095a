"""Reading a record for one game's library, which points to the other library when the record is not of its game."""

from contextlib import suppress

from allfives.core.errors import RecordError, RulesError
from allfives.core.game import GameRecord, RecordFormat
from allfives.core.records import read


def read_own_record(record: str | bytes, own: RecordFormat) -> GameRecord:
    def format_for(rules: str) -> RecordFormat:
        from allfives.games import LISTINGS, listing_for, load  # here, since it imports the default game

        listing = listing_for(rules)
        game, library = load(listing.folder), "allfives" if listing is LISTINGS[0] else f"allfives.{listing.folder}"
        with suppress(RulesError):  # rules that no game can read get the advice of the game that was asked
            if game.record_format is not own:
                if listing is LISTINGS[0]:
                    game.parse_rules(rules, None)
                raise RecordError(f"this is a record of {game.title}; read it with {library}.read_record")
        return own

    return read.read_record(record, format_for)
