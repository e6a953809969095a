"""All Fives as the commands see it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from allfives.core.game import GameRecord, Json
from allfives.games.fives.records import game_in
from allfives.games.fives.records.verify import dealings_of
from allfives.games.fives.rules import Hand, Laid
from allfives.games.fives.rules.words import target_note
from allfives.terminal.fives.bench import bench
from allfives.terminal.fives.commentary import Commentary
from allfives.terminal.games import GameText

if TYPE_CHECKING:
    from allfives.terminal.fives.table import FivesTable


def _hand_json(hand: Hand) -> Json:
    plays = [
        {"seat": step.seat, "play": str(step.play), "count": step.count, "points": step.points}
        | ({"muggins": step.call._asdict()} if step.call else {})
        for step in hand.history
        if isinstance(step, Laid)
    ]
    return {"plays": plays, "end": hand.end, "winner": hand.winner, "payout": hand.payout}


def _replay_lines(record: GameRecord) -> Iterator[str]:
    game = game_in(record)
    commentary = Commentary(game.rules, record.names)
    for number, hand in enumerate(game.hands, 1):
        yield f"  Hand {number}: {commentary.ending(hand) if hand.end or hand.unpaid else 'Not finished.'}"
        yield f"    {commentary.scores(hand.scores)}"
    yield f"  {commentary.result_of(record)}"


def _table() -> "type[FivesTable]":
    from allfives.terminal.fives.table import FivesTable

    return FivesTable


_REFUSALS = {"trick": 'All Fives has no tricks; to add up its ends, try: allfives count "4-1, 1-1 on 4-1"'}

TEXT = GameText(_hand_json, _replay_lines, dealings_of, _table, bench, _REFUSALS, target_note)
