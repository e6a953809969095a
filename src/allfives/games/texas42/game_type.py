"""Texas 42 as the shared code sees it."""

from allfives.core.game import Advisor, Coach, Encoding, GameType
from allfives.games.texas42 import kernel, scorer
from allfives.games.texas42.players.cpu import LEVELS
from allfives.games.texas42.players.protocol import BOTS
from allfives.games.texas42.records import RECORD_FORMAT
from allfives.games.texas42.rules import Game, Rules, words
from allfives.games.texas42.table.events import EVENTS
from allfives.games.texas42.table.state import State


def _coach() -> Coach:
    from allfives.games.texas42.coach import interface

    return interface


def _advisor() -> Advisor:
    from allfives.games.texas42.coach import advice

    return advice


def _encoding() -> Encoding:
    from allfives.games.texas42.players import encoding

    return encoding


GAME = GameType(
    name="texas-42",
    title="Texas 42",
    presets=words.PRESET_WORDS,
    players=(4,),
    levels=LEVELS,
    parse_rules=Rules.parse,
    rules_in_words=words.rules_in_words,
    start=lambda rules: State(Game(rules)),
    events=EVENTS,
    record_format=RECORD_FORMAT,
    load_coach=_coach,
    load_advisor=_advisor,
    kernel=kernel,
    bots=BOTS,
    scorer=scorer,
    load_encoding=_encoding,
)
