"""`allfives play`: a game in the terminal."""

import re
from pathlib import Path
from typing import Annotated

import typer

from allfives.cli.common import PlayersOption, RulesOption, SeedOption, load_record, printing
from allfives.core.errors import AllFivesError
from allfives.core.game import GameRules
from allfives.core.records.read import names_in
from allfives.games import GAMES, parse_rules
from allfives.terminal.games import text_for

_LEVEL_HELP = "The CPU's level: easy, medium, hard or expert."
_PEOPLE_HELP = 'In Texas 42, who shares the keyboard, in seat order. "Ann, cpu, Cy" are partners against two CPUs.'


def play(
    context: typer.Context,
    rules: RulesOption = "all-fives",
    players: PlayersOption = None,
    level: Annotated[str, typer.Option(help=_LEVEL_HELP)] = "medium",
    seed: SeedOption = None,
    name: Annotated[str, typer.Option(help="Your name. With --resume, it picks your seat.")] = "Player",
    people: Annotated[str | None, typer.Option(metavar="NAMES", help=_PEOPLE_HELP)] = None,
    save: Annotated[Path | None, typer.Option(help="Keep the game's record in this new file.")] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on from a saved record, with its rules, names and levels.")
    ] = None,
) -> None:
    """Play All Fives or Texas 42 in the terminal. At a prompt, type a play, or undo, save, resign, help or quit."""
    from allfives.terminal import resume as resuming

    def if_given(flag: str, value: str) -> str | None:
        source = context.get_parameter_source(flag)
        return value if source and source.name == "COMMANDLINE" else None

    if str(resume) == "-":
        raise AllFivesError("--resume needs a file, because standard input is for your plays")
    if people is not None and if_given("name", name):
        raise AllFivesError("give either --name or --people, not both")
    record = None if resume is None else load_record(str(resume))
    chosen = record.rules if record else parse_rules(rules, players)
    kind = text_for(chosen).table()
    level = GAMES[chosen.preset].bots.cpu(level, None).level
    seated = [name] if people is None else _seated(people, chosen, kind.STATE.MOST_PEOPLE)
    if not record or not resume:
        table = kind(kind.STATE.new(chosen, level, seed, *seated), seed)
    else:
        named = () if people is None else tuple(filter(None, seated))
        given = if_given("rules", rules), players, if_given("level", level), if_given("name", name)
        try:
            game = resuming.resume(record, resuming.Flags(*given, seed, named), kind.STATE)
        except AllFivesError as error:
            raise AllFivesError(f"{resume}: {error}") from None
        table = kind(game, seed)
        table.resume_from(resume, resuming.file_for(resume, record, game))
    with printing():
        table.run(save)


def _seated(people: str, rules: GameRules, most: int) -> list[str | None]:
    """The names in `--people`, with None for each CPU."""
    seated = [None if re.fullmatch(r"(?i)cpu ?\d?", name) else name for name in names_in(people)]
    number = sum(name is not None for name in seated)
    if len(seated) > rules.players:
        raise AllFivesError(f"--people names {len(seated)} seats, and the game has {rules.players}")
    if not number:
        raise AllFivesError(
            "--people must name at least one person; to set CPUs against each other, use allfives match"
        )
    if number > most:
        title = GAMES[rules.preset].title
        raise AllFivesError(f"in the terminal, {title} is for one person; several can share a browser: run allfives")
    return seated
