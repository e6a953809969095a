"""Tables with chosen deals. Seat N's token is "token N"."""

from dataclasses import replace
from itertools import count
from random import Random

from allfives.core.game import Dealt
from allfives.core.shuffle import Dealer, new_secret
from allfives.core.tiles import TILES
from allfives.hosting.clock import Clock
from allfives.hosting.tables.presence import Presence
from allfives.tables import actions, changes, commands, waiting_room
from allfives.tables.events import decode, decode_first
from allfives.tables.table import Table
from allfives.tables.view import view_json

TABLE_ID = "a-table-for-test"


class SeededDealer(Dealer):
    """Makes the same tables in the same order on every run."""

    def __init__(self):
        self._secrets, self._cpu_seeds = count(), Random(0)

    def new_secret(self):
        return new_secret(next(self._secrets))

    def new_cpu_seed(self):
        return self._cpu_seeds.getrandbits(63)


class Away:
    """Everyone has been away for this long, or with None is connected."""

    def __init__(self, seconds, idle_seconds=0):
        self._seconds, self.idle_seconds = seconds, idle_seconds

    def away_seconds(self, _seat):
        return self._seconds


def make(rules, seats):
    return commands.make(rules, seats, "host", Dealer())


def opening(rules, seats, *hands, top="", cpu_seed=0):
    """The events up to the first deal. `top` is the boneyard's first tiles."""
    events = [replace(make(rules, seats), secret="00" * 32, cpu_seed=cpu_seed)]
    for seat, kind in enumerate(seats):
        if kind == "open":
            events += waiting_room.sit(fold(events), f"Player {seat}", seat, f"token {seat}")
    entries, table = changes.begin(TABLE_ID, events, Dealer())
    if not hands:
        return [*events, decode(table.game, entries[-1])]
    named = " ".join([*hands, top]).split()
    boneyard = top.split() + [str(tile) for tile in TILES if str(tile) not in named]
    return [*events, Dealt([hand.split() for hand in hands], boneyard)]


def fold(events):
    return Table.new(TABLE_ID, events[0]).after(events[1:])


def replay(entries):
    table = Table.new(TABLE_ID, decode_first(entries[0]))
    return table.after(decode(table.game, entry) for entry in entries[1:])


def view_of(table, seat):
    return view_json(table, seat, Presence(lambda: [each.digest for each in table.seats], lambda: None, Clock()))


def after(table, events):
    """The table after a command's events, and any deal that they make due."""
    return changes.apply(table, events, Dealer()).table


def act(table, seat, **action):
    return after(table, actions.act(table, seat, {"seq": table.seq, **action}))


def play(table, text, claim=None):
    return act(table, table.state.turn, play=text, claim=claim)


def call(table, seat, amount, seq=None):
    return act(table, seat, muggins=amount, seq=table.seq if seq is None else seq)


def cpu_turn(table):
    return table.state.cpu_turn(table)
