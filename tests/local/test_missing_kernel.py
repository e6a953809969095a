"""A request asks for the kernel of its own game, and only if it needs one."""

import json

import pytest

from allfives.local.host import Host
from tests.local.device import Device
from tests.loops import bounded

GAMES = {"fives": "all-fives", "texas42": "texas-42"}


@pytest.mark.parametrize("game", GAMES)
def test_the_other_games_kernel_does_not_stand_in(game):
    def kernel_for(method, path, token=None):
        asked = {"method": method, "path": path, "token": token, "kernels": [*GAMES.keys() - {game}]}
        return json.loads(Host().answer(json.dumps(asked | {"streams": device.streams}))).get("needs", {}).get("kernel")

    def table_with(*seats):
        table = device.post("/api/tables", json={"rules": GAMES[game], "seats": seats}).json()["id"]
        return table, device.post(f"/api/tables/{table}/seats", json={"name": "Ann"}).json()["token"]

    device = Device()
    table, token = table_with("open", *["cpu:medium"] * 3)
    device.get(f"/api/tables/{table}")  # which starts the CPUs
    device.play_cpus()
    assert device.get(f"/api/tables/{table}").json()["turn"] == 0
    assert kernel_for("GET", f"/api/tables/{table}/aids", token) is None
    assert kernel_for("GET", f"/api/tables/{table}/hint", token) == game

    table, token = table_with("open", *["cpu:hard"] * 3)
    path, headers = f"/api/tables/{table}", {"Authorization": f"Bearer {token}"}
    for _ in bounded():
        if (view := device.get(path, headers=headers).json())["turn"] != 0:
            break
        device.post(f"{path}/actions", json={"seq": view["seq"], "play": view["legal"][0]}, headers=headers)
    assert kernel_for("POST", f"/worker/tables/{table}/step") == game
