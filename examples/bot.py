"""A bot that takes the most points. Try it: allfives match "cmd:python examples/bot.py" easy"""

import json
import sys

from allfives import Play, View, read_request


def choose(view: View) -> Play:
    def merit(play: Play) -> tuple[int, int]:
        count = view.count_after(play)
        return count if count % 5 == 0 else 0, play.tile.pips

    return max(view.choices, key=merit)


for line in sys.stdin:
    print(json.dumps({"play": str(choose(read_request(line)))}), flush=True)
