"""Games of Texas 42 as text."""

from allfives.core.game import RecordFormat
from allfives.games.texas42.rules import Rules

RECORD_FORMAT = RecordFormat(Rules.parse, NotImplemented, lambda *_: (), lambda _: False)
