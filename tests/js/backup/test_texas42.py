"""A saved file carries Texas 42 as well, and keeps what belongs to each game apart."""


def test_a_table_travels_and_goes_on(phone, tablet):
    table = phone.start("social-42", ("Ann", "Bob", "Cy", "Di"))
    phone.play(table, 7)
    assert tablet.open(phone.save()) == "Added: 1 game."
    assert tablet.view(table) == phone.view(table)
    tablet.play(table, 2)
    assert phone.open(tablet.save()) == "Brought up to date: 1 game."
    assert len(phone.view(table)["history"]) == 9


def test_each_game_keeps_its_own_names_for_rules_and_its_own_choices(phone, tablet):
    phone["house-rules:a"] = {"name": "Friday", "rules": "social-42", "players": 4, "game": "texas-42"}
    phone["level:texas-42"], phone["chosen-game"], phone["lesson:texas-42:suits"] = "medium", "texas-42", 3
    tablet["house-rules:b"], tablet["level"] = {"name": "Friday", "rules": "bones", "players": 2}, "hard"
    before = dict(tablet.values)
    assert tablet.open(phone.save()) == "Added: 1 set of house rules, progress in Learn and settings."
    assert tablet.values == before | phone.values
