"""All Fives as the shared code sees it. What `import allfives` does not need is imported when first used."""

from allfives.core.game import Advisor, Coach, Encoding, GameState, GameType
from allfives.games.fives import kernel, scorer
from allfives.games.fives.players.cpu import LEVELS
from allfives.games.fives.players.protocol import BOTS
from allfives.games.fives.records import RECORD_FORMAT
from allfives.games.fives.rules import Game, Rules, words
from allfives.games.fives.table.events import EVENTS


def _start(rules: Rules) -> GameState:
    from allfives.games.fives.table.state import State

    return State(Game(rules))


def _coach() -> Coach:
    from allfives.games.fives.coach import interface

    return interface


def _advisor() -> Advisor:
    from allfives.games.fives.coach import advice

    return advice


def _encoding() -> Encoding:
    from allfives.games.fives.kernel import encoding

    return encoding


GAME = GameType(
    name="fives",
    title="All Fives",
    presets=words.PRESET_WORDS,
    players=(2, 3, 4),
    levels=LEVELS,
    parse_rules=Rules.parse,
    rules_in_words=words.rules_in_words,
    start=_start,
    events=EVENTS,
    record_format=RECORD_FORMAT,
    kernel=kernel,
    load_coach=_coach,
    load_advisor=_advisor,
    bots=BOTS,
    scorer=scorer,
    load_encoding=_encoding,
)
