"""What practice asks: a question, a rubric point to say, or a phrase with a gap."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Literal

from bot.content.glossary import Term
from bot.content.model import Model
from bot.content.outlines import WORD, phrase_key
from bot.content.questions import Option, Question
from bot.content.rubrics import Given, Point, Probe, Rubric
from bot.content.scenarios import Scenario, Step
from bot.grading.typed.intent import sentences_of
from bot.grading.typed.lexicon import COMMON_WORDS, FUNCTION_WORDS, RELATIONS
from bot.reviews import PART, PHRASE

ExerciseKind = Literal["question", "drill", "step", "point", "phrase"]
#: Why it was chosen.
Reason = Literal["review", "from memory", "check", "weak topic", "new", "extra practice", "your choice"]
#: A shorter word is mostly given away by the letter that the gap shows.
SHORTEST_GAP = 5
PLAIN_WORDS = FUNCTION_WORDS | RELATIONS | COMMON_WORDS


class Exercise(Model):
    """One thing to answer in practice, and why it was chosen."""

    kind: ExerciseKind
    #: A point or a phrase is a short-answer question with its step's id.
    question: Question
    reason: Reason = "new"
    part: str = ""
    #: The title of the interview that it comes from, and what the member must know to answer.
    interview: str = ""
    setting: str = ""
    rubric: Rubric | None = None
    #: What else the step says, for the grader.
    given: Given | None = None
    #: The member's words for a point. Once they are given, the question is the point's probe.
    said: str = ""

    @property
    def item_id(self) -> str:
        return self.question.id + (PART + self.part if self.part else "")

    @property
    def can_be_typed(self) -> bool:
        return self.question.computed or not self.question.options


def step_exercise(scenario: Scenario, step: Step) -> Exercise:
    setting = _beyond_the_prompt(step) if step.story else scenario.intro
    return Exercise(kind="step", question=scenario.question(step), interview=scenario.title, setting=setting)


def _beyond_the_prompt(step: Step) -> str:
    """The story so far, without the sentences that the prompt says again."""
    return " ".join(each for each in sentences_of(step.story) if each not in step.prompt)


def point_exercise(scenario: Scenario, step: Step, point: Point) -> Exercise:
    rubric = step.rubric
    prompt = point.follow_up or "Answer in your own words."
    question = _typed(scenario.question(step), prompt, point.text, rubric.model_answer)
    return Exercise(
        kind="point",
        question=replace(question, evidence=step.evidence),
        part=point.id,
        interview=scenario.title,
        setting=f"{step.story}\n\n{rubric.question}".strip(),
        rubric=rubric,
        given=step.given,
    )


def probe_exercise(exercise: Exercise, probe: Probe, said: str, random: Random) -> Exercise:
    """The closed follow-up that decides a point, after the member's words for it."""
    options = tuple(Option(text=probe.choices[each], correct=not each) for each in probe.order(random))
    question = replace(exercise.question, prompt=probe.ask, options=options, answers=(), explanation=probe.why)
    return replace(exercise, question=question, said=said)


def phrase_exercise(scenario: Scenario, step: Step, phrase: str, glossary: Sequence[Term]) -> Exercise | None:
    """None if the phrase has no words."""
    word = _word_to_learn(scenario, step, phrase, glossary)
    if not word:
        return None
    shown = len(word[0]) // 4 + 1
    gap = word[0][:shown].ljust(len(word[0]), "_")
    prompt = f"{phrase[: word.start()]}`{gap}`{phrase[word.end() :]}"
    return Exercise(
        kind="phrase",
        question=_typed(scenario.question(step), prompt, word[0], phrase),
        part=PHRASE + phrase_key(phrase),
        interview=scenario.title,
        setting=step.rubric.question,
    )


def _word_to_learn(scenario: Scenario, step: Step, phrase: str, glossary: Sequence[Term]) -> re.Match[str] | None:
    """A word of a glossary or rubric term, or else the longest. Plain words, and those on the screen, come last."""
    text = phrase.lower()
    names = [name for term in glossary for name in (term.term, *term.also)]
    names += [name for point in step.rubric.points for name in point.terms]
    terms = [
        range(*found.span())
        for name in map(str.lower, names)
        if name in text
        for found in re.finditer(rf"(?<!\w){re.escape(name)}(?:e?s)?(?!\w)", text)
    ]
    on_screen = WORD.findall(f"{scenario.title} {step.rubric.question} {phrase}".lower())

    def worth(word: re.Match[str]) -> tuple[bool, bool, bool, int]:
        spelling = word[0].lower()
        teaches = len(spelling) >= SHORTEST_GAP and spelling not in PLAIN_WORDS
        return teaches, on_screen.count(spelling) == 1, any(word.start() in term for term in terms), len(spelling)

    return max(WORD.finditer(phrase), key=worth, default=None)


def _typed(step: Question, prompt: str, answer: str, explanation: str) -> Question:
    shared = {name: getattr(step, name) for name in ("id", "topic", "difficulty", "tags", "sources")}
    return Question(prompt=prompt, answers=(answer,), explanation=explanation, **shared)
