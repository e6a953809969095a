"""Answers Texas 42's lessons and drills by touch."""

import re

from allfives.games.texas42.rules import TRUMPS
from allfives.games.texas42.rules.words import trump_words


def held(page, tile):
    return page.get_by_role("group", name="Your tiles").get_by_role("button", name=re.compile(f"^{tile}"))


def give(page, question, answer):
    """For a `pick`, `answer` is a tile to get wrong, or None."""
    if question["ask"] == "pick":
        for each in question["answers"]:
            tile = held(page, each["given"])
            if (each["right"] != (each is answer)) != (tile.get_attribute("aria-pressed") == "true"):
                tile.press("Space")
        page.get_by_role("button", name="Check").tap()
        return
    word, _, rest = answer["given"].partition(" ")
    if question["ask"] == "taker":
        page.locator(".ring").get_by_role("button", name=re.compile(f"^{rest}")).tap()
    elif word == "trump":
        page.get_by_role("button", name=f"Trump: {trump_words(TRUMPS[rest])}").tap()
    elif "-" in word:
        held(page, word).tap()
    else:
        page.get_by_role("button", name=answer["given"].capitalize(), exact=True).tap()


def right_answer(question):
    return None if question["ask"] == "pick" else next(each for each in question["answers"] if each["right"])


def wrong_answer(question):
    return next((each for each in question["answers"] if not each["right"]), None)
