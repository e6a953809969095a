"""The page's list of games."""


def test_every_preset_that_the_server_offers_has_a_game(page):
    page.goto("/")
    presets = [preset["name"] for preset in page.request.get("/api/setup").json()["presets"]]
    found = page.evaluate(
        """async (presets) => {
            const {loadGame} = await import("/static/games/index.js");
            const games = await Promise.all(presets.map((preset) => loadGame(`${preset} target=50`).catch(() => null)));
            return presets.filter((_, at) => games[at]?.felt);
        }""",
        [*presets, "no-such-game"],
    )
    assert found == presets
