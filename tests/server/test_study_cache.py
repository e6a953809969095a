from allfives.server import study_cache, study_files

NAME = "texas42/drills-suits.bin"


def test_a_study_file_is_made_again_only_if_it_is_damaged_or_the_code_has_changed(tmp_path, monkeypatch):
    read, made = study_cache.read.__wrapped__, iter([b"1", b"2", b"3", b"4"])
    monkeypatch.setattr(study_files, "read", lambda _: next(made))
    monkeypatch.setenv("ALLFIVES_CACHE", str(tmp_path))
    assert [read(NAME), read(NAME)] == [b"1", b"1"]
    (tmp_path / "study" / NAME).write_bytes(b"damaged")
    assert read(NAME) == b"2"
    monkeypatch.setattr(study_cache, "source_hash", lambda: "other")
    assert read(NAME) == b"3"
    monkeypatch.setenv("ALLFIVES_CACHE", str(tmp_path / "study" / NAME))  # no folder can be made there
    assert read(NAME) == b"4"
