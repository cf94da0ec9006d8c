"""Acronyms and jargon, and finding them in a question."""

from __future__ import annotations

import re
from collections.abc import Iterable

from bot.content.model import Model
from bot.content.near_names import near_names
from bot.content.questions import Question, Text
from bot.errors import CoachError

ASKING = re.compile(r"^(?:what(?:['’]?s| is| are| does| do)|explain|define)\s+(?:(?:an?|the)\s+)?|\s+mean\W*$", re.I)


class Term(Model):
    """A glossary entry. `also` has its other spellings."""

    term: Text
    also: tuple[Text, ...] = ()
    meaning: Text

    def position_in(self, text: str) -> int | None:
        """Where the term first occurs. Capitals in a spelling must match, so that "PP" is not found in "pp."."""
        found = (
            re.search(rf"(?<!\w){re.escape(name)}(?:e?s)?(?!\w)", text, re.IGNORECASE if name.islower() else 0)
            for name in (self.term, *self.also)
            if name.lower() in text.lower()
        )
        return min((match.start() for match in found if match), default=None)


def terms_in(question: Question, glossary: Iterable[Term]) -> list[Term]:
    """The terms that a question uses: what it tests first, and then in reading order."""
    passages = [question.concept.replace("-", " "), question.prompt, question.evidence, *question.answers]
    passages += [*(option.text for option in question.options), question.explanation, question.trap]
    found = terms_used("\n".join([*passages, *(option.why for option in question.options)]), glossary)
    return sorted(found, key=lambda term: not _names_concept(term, question))


def terms_before_answering(question: Question, glossary: Iterable[Term]) -> list[Term]:
    """The terms of the prompt, but for those whose meaning would point to the key."""
    found = terms_used(f"{question.prompt}\n{question.evidence}", glossary)
    return [term for term in found if not _gives_away(term, question)]


def terms_used(text: str, glossary: Iterable[Term]) -> list[Term]:
    """In reading order."""
    places = {term: place for term in glossary if (place := term.position_in(text)) is not None}
    return sorted(places, key=places.__getitem__)


def look_up(typed: str, glossary: Iterable[Term]) -> Term:
    """The term that a member asked about, as in "what is RDMA?". A typo is forgiven."""
    from rapidfuzz import process
    from rapidfuzz.distance import DamerauLevenshtein

    spellings = {name: term for term in glossary for name in (*term.also, term.term)}
    by_name = {_bare(name): term for name, term in spellings.items()}
    asked = ASKING.sub("", typed.strip())
    wanted = _bare(asked)
    if found := by_name.get(wanted) or by_name.get(wanted.removesuffix("s")):
        return found
    slips = min(len(wanted) // 4, 2)
    close = process.extract(wanted, [*by_name], scorer=DamerauLevenshtein.distance, score_cutoff=slips)
    if len(best := {by_name[name] for name, distance, _ in close if distance == close[0][1]}) == 1:
        return best.pop()
    near = sorted(term.term for term in best) or near_names(asked, {key: term.term for key, term in spellings.items()})
    advice = f"The nearest are: {', '.join(near)}." if near else "Start typing a term, and pick from the list."
    raise CoachError(f"The glossary has no entry for “{typed[:40]}”. {advice}")


def _bare(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())


def _names_concept(term: Term, question: Question) -> bool:
    return _bare(question.concept).removesuffix("s") in (
        _bare(each).removesuffix("s") for each in (term.term, *term.also)
    )


def _gives_away(term: Term, question: Question) -> bool:
    # An easy question can be little more than "what is this?".
    if question.difficulty == "easy" and _names_concept(term, question):
        return True
    if question.answers:
        return any(_bare(answer) in _bare(" ".join([*term.also, term.meaning])) for answer in question.answers)
    told = _stems(term.meaning) - _stems(question.prompt)
    shared = {option: len(told & _stems(option.text)) for option in question.options}
    by_key, by_others = (max(n for option, n in shared.items() if option.correct is right) for right in (True, False))
    return by_key > by_others


def _stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"\w{4,}", text.casefold())}
