"""Find puzzles in self-play, choose among them, and write them in words. The same weights give the same puzzles.

Every puzzle that is already in the files is kept, so its link keeps working.
"""

import argparse
from importlib import import_module
from pathlib import Path

from allfives.games import LISTINGS


def main() -> None:
    folders = {game.presets[0]: game.folder for game in LISTINGS}
    parser = argparse.ArgumentParser(prog="python -m scripts.mine_puzzles", description=__doc__)
    parser.add_argument("--game", choices=folders, default=LISTINGS[0].presets[0])
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--reword", action="store_true", help="keep the puzzles, and only write their sentences again")
    how.add_argument("--afresh", action="store_true", help="drop the puzzles in the files: only if none was released")
    parser.add_argument("--games", type=int, help="how many games to search; in Texas 42, how many hands")
    parser.add_argument(
        "--checkpoint",
        type=Path,
        help="where the search keeps what it has found, and carries on from; delete it if the engine has changed"
        " (default: dist/mined-puzzles-GAME.jsonl)",
    )
    args = parser.parse_args()
    if args.games is not None and args.games < 1:
        parser.error("--games must be 1 or more")
    steps = import_module(f"scripts.puzzles.{folders[args.game]}.run")
    checkpoint = args.checkpoint or Path(f"dist/mined-puzzles-{args.game}.jsonl")
    steps.run(0 if args.reword else args.games or steps.SEEDS, checkpoint, args.afresh)


if __name__ == "__main__":
    main()
