import html
import json
import re
import shutil

import pytest

from allfives.core.errors import AllFivesError
from allfives.server import built_site
from allfives.server.built_site import FORMAT, choose_site, read_site
from tests.server.clients import client_of, refusal
from tests.server.sites import LARGE, write_site


def site_in(page):
    return json.loads(html.unescape(re.search('name="allfives" content="(.*?)"', page.text)[1]))


def release_of(client):
    return re.search(r"/static/(v-\w+)/", client.get("/").text)[1]


def test_the_engine_is_served_even_after_its_folder_is_removed(tmp_path):
    engine = write_site(tmp_path / "site")
    with client_of(tmp_path / "a.db", site=read_site(tmp_path / "site")) as client:
        shutil.rmtree(tmp_path / "site")
        page, script, python = map(client.get, ["/t/local-1", "/engine/worker-1.js", "/engine/python-1.bin"])
        assert site_in(page) == {"engine": engine}
        assert (script.text, python.content) == ("// the worker", LARGE)
        assert script.headers["content-type"].startswith("text/javascript")
        assert (script.headers["content-encoding"], python.headers.get("content-encoding")) == ("gzip", None)
        plain = client.get("/engine/worker-1.js", headers={"accept-encoding": "identity"})
        assert (plain.text, plain.headers.get("content-encoding")) == (script.text, None)
        assert "immutable" in python.headers["cache-control"]
        assert "'wasm-unsafe-eval'" in script.headers["content-security-policy"]
        assert "unsafe" not in page.headers["content-security-policy"]
        assert refusal(client.get("/engine/python-2.bin")) == (404, "not_found")


@pytest.mark.parametrize(
    ("asked", "start"), [("bytes=1000-", 1000), ("bytes=0-9", None), (f"bytes={len(LARGE)}-", None), ("pips", None)]
)
def test_a_download_that_broke_off_gets_the_rest_and_any_other_range_the_whole(tmp_path, asked, start):
    write_site(tmp_path / "site")
    with client_of(tmp_path / "a.db", site=read_site(tmp_path / "site")) as client:
        reply = client.get("/engine/python-1.bin", headers={"range": asked})
    assert (reply.status_code, reply.content) == (206 if start else 200, LARGE[start:])
    assert reply.headers.get("content-range") == (start and f"bytes {start}-{len(LARGE) - 1}/{len(LARGE)}")


def test_another_engine_makes_another_release(tmp_path, client):
    assert site_in(client.get("/")) == {}
    assert refusal(client.get("/engine/worker-1.js")) == (404, "not_found")
    releases = {release_of(client)}
    for version in "12":
        write_site(tmp_path / version, version)
        with client_of(tmp_path / "b.db", site=read_site(tmp_path / version)) as other:
            releases.add(release_of(other))
    assert len(releases) == 3


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (shutil.rmtree, "There is no folder"),
        (lambda folder: (folder / "site.json").unlink(), "not a whole site"),
        (lambda folder: (folder / "site.json").write_text("[]"), "not a whole site"),
        (lambda folder: (folder / "engine/kernel-1.bin").write_text("cut"), "not a whole site"),
        (lambda folder: write_site(folder, engine={"worker": "engine/../site.json", "files": {}}), "not a whole site"),
        (lambda folder: write_site(folder, format=FORMAT + 1, engine=None), "newer allfives"),
        (lambda folder: write_site(folder, format=FORMAT - 1), "too old"),
    ],
)
def test_a_folder_that_is_no_site_is_refused_by_name(tmp_path, damage, words):
    write_site(folder := tmp_path / "site")
    damage(folder)
    with pytest.raises(AllFivesError, match=words) as refused:
        choose_site(str(folder), pytest.fail)
    assert str(folder) in str(refused.value)


def test_a_named_site_of_other_code_is_used_with_a_note(tmp_path):
    engine, notes = write_site(tmp_path, source="other"), []
    assert choose_site(str(tmp_path), notes.append).engine == engine
    assert notes == [f"The site in {tmp_path} was built from other code than this server's. `make site` renews it."]


def test_a_site_is_found_in_the_clone_or_the_current_folder(tmp_path, monkeypatch):
    clone, current = tmp_path / "clone", tmp_path / "current"
    current.mkdir()
    monkeypatch.chdir(current)
    monkeypatch.setattr(built_site, "PACKAGE", clone / "src" / "allfives")
    assert choose_site(None, pytest.fail) is None

    engine = write_site(clone / "dist/site")
    assert choose_site(None, pytest.fail).engine == engine
    assert choose_site("", pytest.fail) is None

    notes = []
    write_site(clone / "dist/site", format=FORMAT + 1)
    engine = write_site(current / "dist/site", "2", source="other")
    assert choose_site(None, notes.append).engine == engine
    passed_over, outdated = notes
    assert passed_over.endswith("It is not used.")
    assert "built from other code" in outdated
