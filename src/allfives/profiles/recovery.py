"""The two ways onto another device: a short code that works once, and a phrase to write down."""

import re
import secrets
import unicodedata
from functools import cache

from mnemonic import Mnemonic
from sqlalchemy import Connection, func, select

from allfives.core import tokens
from allfives.core.errors import InvalidError, TokenError, quote
from allfives.storage.schema import link_codes, profiles

CODE_SECONDS = 600
CODE_LENGTH = 10  # 50 bits
PHRASE_WORDS = 8  # 88 bits, so its digest needs no salt and no slow hash
MAX_CODES = 5  # of a profile at once

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOK_ALIKES = str.maketrans("OIL", "011")


def new_code(connection: Connection, profile: str, now: float) -> str:
    newest = select(link_codes.c.digest).filter_by(profile=profile).order_by(link_codes.c.expires_at.desc())
    surplus = connection.scalars(newest.offset(MAX_CODES - 1)).all()
    connection.execute(link_codes.delete().where((link_codes.c.expires_at <= now) | link_codes.c.digest.in_(surplus)))
    code = "".join(secrets.choice(_ALPHABET) for _ in range(CODE_LENGTH))
    connection.execute(
        link_codes.insert().values(digest=tokens.digest(code), profile=profile, expires_at=now + CODE_SECONDS)
    )
    return code


def use_code(connection: Connection, typed: str, now: float) -> str:
    """The id of the code's profile."""
    code = re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper().translate(_LOOK_ALIKES)
    row = connection.execute(select(link_codes).filter_by(digest=tokens.digest(code))).first()
    if row is None or row.expires_at <= now:
        raise TokenError("wrong_code", "That code is wrong, has been used, or is over ten minutes old.")
    connection.execute(link_codes.delete().filter_by(digest=row.digest))
    return str(row.profile)


def new_phrase(connection: Connection, profile: str, device: str, now: float) -> str:
    """It replaces the profile's phrase, and those of any that were merged into it."""
    words = list(_words().values())
    phrase = " ".join(secrets.choice(words) for _ in range(PHRASE_WORDS))
    connection.execute(profiles.update().filter_by(merged_into=profile).values(phrase_digest=None))
    connection.execute(
        profiles.update()
        .filter_by(id=profile)
        .values(phrase_digest=tokens.digest(phrase), phrase_made_at=now, phrase_device=device)
    )
    return phrase


def use_phrase(connection: Connection, typed: str) -> str:
    """The id of the phrase's profile."""
    current = func.coalesce(profiles.c.merged_into, profiles.c.id)
    profile = connection.scalar(select(current).where(profiles.c.phrase_digest == tokens.digest(_spelled_out(typed))))
    if profile is None:
        raise TokenError("wrong_phrase", "No profile on this server has that phrase. Check the words and their order.")
    return str(profile)


def mark_phrase_used(connection: Connection, typed: str, device: str) -> None:
    """So the phrase that brought a profile to a new phone outlasts cutting off the lost one, which made it."""
    used = profiles.update().filter_by(phrase_digest=tokens.digest(_spelled_out(typed)))
    connection.execute(used.values(phrase_device=device))


def _spelled_out(typed: str) -> str:
    words = re.findall(r"[^\W\d_]+", unicodedata.normalize("NFKC", typed).lower())
    if len(words) != PHRASE_WORDS:
        raise InvalidError("wrong_phrase", f"A recovery phrase has {PHRASE_WORDS} words, and this has {len(words)}.")
    if unknown := [word for word in words if word[:4] not in _words()]:
        raise InvalidError("wrong_phrase", f"No recovery phrase has the word {quote(unknown[0])}. Check its spelling.")
    return " ".join(_words()[word[:4]] for word in words)


@cache
def _words() -> dict[str, str]:
    """The English list of BIP 39, by the first four letters, which no two of its words share."""
    return {word[:4]: word for word in Mnemonic("english").wordlist}
