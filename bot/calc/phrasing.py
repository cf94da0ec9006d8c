"""Rewrites an estimate, as people say it, into one number and one unit."""

from __future__ import annotations

import re

from bot.calc.display import Dimension, duration
from bot.calc.units import LONGEST, UnreadableError, read_quantity

_ROUGHLY = (
    r"(?:about|around|roughly|approximately|maybe|perhaps|probably|I (?:think|guess|reckon)|I(?:['’]?d| would) say"
    r"|(?:abt|ap+rox|appr?x?|est|prob)\.?)"
)
_BEFORE = (
    r"(?:circa|ca?\.?|nearly|almost|close to|just (?:under|over)|(?:something )?like|somewhere|say|it(?:['’]?s| is)"
    r"|(?:(?:on|of|in) the )?order of)"
)
_AFTER = r"(?:ish|or so|or thereabouts|give or take|more or less)"
_HEDGE = re.compile(
    rf"^(?:(?:{_ROUGHLY}|{_BEFORE})(?![a-z])[,:]? ?|[~∼≈≃≅=] ?)+"
    rf"|(?:,? ?[-(]?(?:{_ROUGHLY}|{_AFTER})\)?)*[ .?!]*$",
    re.I,
)
_TIME_PART = re.compile(r"(\d+(?:\.\d+)? ?[a-zµμ]+)(?:,? and |, | )?", re.I)
_HOURS_AND_MINUTES = re.compile(r"^\d+ ?h ?[0-5]\d$", re.I)
#: What a prefix alone means. Links are named in bits, as in "a 400G port".
_LEFT_OUT = {Dimension.BYTES: "B", Dimension.BANDWIDTH: "b/s"}


def without_hedges(typed: str) -> str:
    text = " ".join(typed.split())
    return _HEDGE.sub("", text) if len(text) <= LONGEST else text


def spelt_out(text: str, dimension: Dimension) -> str:
    """The text itself, unless it needs interpreting. Then the member should be shown the result."""
    if len(text) > LONGEST:
        return text
    text = re.sub(r"(?<=\d)[ '’](?=\d{3}(?!\d))", ",", _with_digits(text))
    text = re.sub(r"^(\$?)(0(?=,)|\d+(?=,\d\d?(?!\d))),(\d+)(?![\d,.])", r"\1\2.\3", text)
    if dimension in _LEFT_OUT:
        text = re.sub(r"(?i)(?<=\d) ?([kmgtp])(i?)$", lambda unit: _with_unit(unit, _LEFT_OUT[dimension]), text)
    return _added_up(text) if dimension is Dimension.TIME else text


def _with_unit(prefix: re.Match[str], unit: str) -> str:
    return f" {prefix[1].upper()}{prefix[2].lower()}{unit}"


def _with_digits(text: str) -> str:
    if re.search(r"\d", text):
        return text
    from text_to_num import alpha2digit

    text = re.sub(r"(?i)^an? ", "one ", re.sub(r"(?i)^half an? ", "0.5 ", text))
    return str(alpha2digit(re.sub(r"(?i)\bsecond\b", "s", text), "en", threshold=0))


def _added_up(text: str) -> str:
    whole = _HOURS_AND_MINUTES.sub(r"\g<0>m", text)
    parts = _TIME_PART.findall(whole)
    if len(parts) < 2 or _TIME_PART.sub("", whole):
        return text
    try:
        seconds = [read_quantity(part, Dimension.TIME) for part in parts]
    except UnreadableError:
        return text  # 1e3 ms is one number
    # "2h 3h" is a range or a slip, and no sum.
    sizes = [read_quantity(re.sub(r"[\d.]+", "1", part), Dimension.TIME) for part in parts]
    return duration(sum(seconds)) if sizes == sorted(set(sizes), reverse=True) else text
