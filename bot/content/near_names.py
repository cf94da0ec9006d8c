"""The names that someone may have meant by one that does not exist."""

from __future__ import annotations

from collections.abc import Mapping

#: Of 100. One slip in four letters scores 75, and unrelated words seldom pass 70.
NEAR = 75
SHORTEST_START, MOST_NAMED = 3, 3


def near_names(typed: str, names: Mapping[str, str]) -> list[str]:
    """Those spelt nearly alike, or that share whole words or a start, the nearest first. `names` is by spelling."""
    from rapidfuzz import fuzz, utils

    wanted = utils.default_process(typed)

    def is_near(spelling: str) -> bool:
        starts_so = len(wanted) >= SHORTEST_START and f" {wanted}" in f" {spelling}"
        return starts_so or fuzz.token_set_ratio(wanted, spelling) >= NEAR

    plain = {utils.default_process(spelling): name for spelling, name in names.items()}
    near = sorted(filter(is_near, plain), key=lambda spelling: -fuzz.ratio(wanted, spelling))
    return list(dict.fromkeys(plain[spelling] for spelling in near))[:MOST_NAMED]
