"""Hints and aids, for a person who plays against CPUs alone. Neither changes the table."""

from allfives.core.game import Json
from allfives.tables import commands
from allfives.tables.table import Table


def check_hint(table: Table, seat: int) -> None:
    table.game.check_has_coach()
    commands.check_alone(table, seat)
    commands.check_turn(table, seat)


def hint_json(table: Table, seat: int) -> Json:
    """It searches, and assumes that `check_hint` has passed."""
    names = [each.short_name or each.name or "" for each in table.seats]
    return {"seq": table.seq, **table.game.coach().hint(table.state.view(seat), names)}


def aids_json(table: Table, seat: int) -> Json:
    table.game.check_has_coach()
    commands.check_alone(table, seat)
    return {"seq": table.seq, **table.game.coach().aids(table.state.view(seat))}
