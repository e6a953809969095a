"""A piece of a regular expression that several readers of text use."""


def run_of(part: str, least: int = 1) -> str:
    """`part`, as often as it matches and with no backtracking, so that a long line takes little time and memory.

    Without the atomic group, Python before 3.11.5 keeps what a failed try took (CPython's gh-100061).
    """
    return f"(?:(?>{part})){{{least},}}+"
