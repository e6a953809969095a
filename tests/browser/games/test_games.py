"""The page's list of games."""


def test_the_page_lists_the_servers_games_and_each_part_loads(page):
    page.goto("/")
    games = page.request.get("/api/setup").json()["games"]
    found = page.evaluate(
        """async () => {
            const {GAMES, gameOf, loadGame, loadPart} = await import("/static/games/index.js");
            const listed = {};
            for (const [name, {presets, parts}] of Object.entries(GAMES)) {
                const loaded = await Promise.all(Object.keys(parts).map((part) => loadPart(name, part)));
                const table = await loadPart(name, "table");
                listed[name] = loaded.every(Boolean) && presets.filter((each) => gameOf(`${each} target=5`) === table);
            }
            const refusals = ["no-such-game", "constructor"].map((name) => loadGame(name).catch((error) => `${error}`));
            return [listed, await Promise.all(refusals)];
        }"""
    )
    assert found[0] == {game["name"]: [preset["name"] for preset in game["presets"]] for game in games}
    assert found[1] == [f'TypeError: This page has no game "{name}".' for name in ("no-such-game", "constructor")]
