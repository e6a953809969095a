"""A bot that takes the most points. Try it: allfives match "cmd:python examples/bot.py" easy"""

import json
import sys

from allfives import Layout, Play, Rules

for line in sys.stdin:
    request = json.loads(line)
    layout = Layout(Rules.parse(request["rules"], players=len(request["held"])))
    for step in request["history"]:
        if step["action"] == "play":
            layout = layout.lay(step["play"])

    merits = {}
    for play in request["legal"]:
        count = layout.lay(play).count
        merits[play] = (count if count % 5 == 0 else 0, Play.parse(play).tile.pips)
    print(json.dumps({"play": max(merits, key=merits.__getitem__)}), flush=True)
