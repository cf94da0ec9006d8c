"""Gathers what a reader finds, and checks the questions against each other."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from bot.content.formats.drafts import Draft, fingerprint, finish, normalised, quoted
from bot.content.formats.limits import check_count
from bot.content.formats.markup import LOST_MEDIA
from bot.content.formats.reading import Format, ImportedFile, Skipped, UnusableError
from bot.content.model import complaint
from bot.content.questions import Question

_LONGEST_TYPED_ANSWER = 200
_LINES_NAMED = 10

_Wording = tuple[str, str, frozenset[str]]


class Findings:
    """The questions, skips and warnings of a file, as it is read."""

    def __init__(self, default_topic: str) -> None:
        self.default_topic = default_topic
        self.sheet = ""  # named in messages, where a workbook has several
        self._line = 0
        self._count = 0
        self._questions: dict[str, tuple[int, Question]] = {}  # by id
        self._skipped: list[Skipped] = []
        self._warnings: defaultdict[str, list[int]] = defaultdict(list)
        self._lines_by_content: dict[str, int] = {}
        self._by_wording: dict[_Wording, tuple[int, Question]] = {}
        self._by_loose_wording: dict[_Wording, tuple[int, Question]] = {}

    @contextmanager
    def question_at(self, line: int) -> Iterator[None]:
        """Read one question. If it proves unusable, it is skipped and the reader carries on."""
        from pydantic import ValidationError

        self._line = line
        self._count += 1
        check_count(self._count)
        try:
            yield
        except UnusableError as error:
            self._skip(line, str(error))
        except ValidationError as error:
            first = error.errors()[0]
            field = ".".join(str(part)[:40] for part in first["loc"]) or "The question"
            self._skip(line, f"{field}: {complaint(first)}.")

    def add(self, draft: Draft) -> None:
        self.add_question(finish(draft, self.default_topic))

    def add_question(self, question: Question) -> None:
        """Raises UnusableError if it repeats or contradicts an earlier question."""
        content = fingerprint(question)
        if content in self._lines_by_content:
            raise UnusableError(f"A duplicate of the question at line {self._lines_by_content[content]}.")
        if question.id in self._questions:
            raise UnusableError(
                f"The id {quoted(question.id)} is already used at line {self._questions[question.id][0]}."
            )
        self._check_against_earlier_keys(question)
        self._lines_by_content[content] = self._line
        self._questions[question.id] = (self._line, question)
        self._warn_about(question)

    def warn(self, message: str, line: int | None = None) -> None:
        """Warn about the given line, or the question being read. Warnings with the same message are joined."""
        self._warnings[self._on_sheet(message)].append(line or self._line)

    def warn_about_file(self, message: str) -> None:
        self._warnings.setdefault(self._on_sheet(message), [])

    def reading(self, file_format: Format) -> ImportedFile:
        """The result, once the whole file has been read."""
        questions = [question for _, question in self._questions.values()]
        warnings = [_with_lines(message, list(dict.fromkeys(lines))) for message, lines in self._warnings.items()]
        skipped = sorted(self._skipped, key=lambda each: each.line)
        lines = {question_id: line for question_id, (line, _) in self._questions.items()}
        return ImportedFile(file_format, questions, skipped, warnings + _length_warnings(questions), lines)

    def _on_sheet(self, message: str) -> str:
        return f"Sheet {quoted(self.sheet)}: {message}" if self.sheet else message

    def _skip(self, line: int, reason: str) -> None:
        self._skipped.append(Skipped(line, self._on_sheet(reason)))

    def _check_against_earlier_keys(self, question: Question) -> None:
        options = frozenset(normalised(option.text) for option in question.options)
        wording = (normalised(question.prompt), question.evidence, options)
        line, earlier = self._by_wording.setdefault(wording, (self._line, question))
        if earlier is not question and not options:
            raise UnusableError(f"Repeats the prompt at line {line} with another answer. Merge or reword them.")
        if earlier is not question and _key_texts(earlier) != _key_texts(question):
            # One of the two keys is wrong, and nothing says which.
            if self._questions.pop(earlier.id, None):
                self._skip(line, f"Conflicts with line {self._line}: the same question has a different key.")
            raise UnusableError(f"Conflicts with line {line}: the same question has a different key.")
        words = [word.strip(".,:?") for word in question.prompt.casefold().split() if word not in ("a", "an", "the")]
        loose = (" ".join(words), question.evidence, options)
        line, earlier = self._by_loose_wording.setdefault(loose, (self._line, question))
        if _key_texts(earlier) != _key_texts(question):
            self.warn(f"Almost the same question as at line {line}, but with a different key. Check both.")

    def _warn_about(self, question: Question) -> None:
        texts = [option.text for option in question.options]
        if any(LOST_MEDIA.search(text) for text in (question.prompt, *texts, *question.answers)):
            self.warn("An image or a recording was left out. Check that the question makes sense without it.")
        if len(set(texts)) < len(texts):
            self.warn("Two options are the same.")
        if question.answers and min(map(len, question.answers)) > _LONGEST_TYPED_ANSWER:
            self.warn("The answer is too long to type from memory.")


def _key_texts(question: Question) -> set[str]:
    return {normalised(option.text) for option in question.options if option.correct}


def _with_lines(message: str, lines: list[int]) -> str:
    if not lines:
        return message
    more = f" and {len(lines) - _LINES_NAMED} more" if len(lines) > _LINES_NAMED else ""
    return f"Line{'s' * (len(lines) > 1)} {', '.join(map(str, lines[:_LINES_NAMED]))}{more}: {message}"


def _length_warnings(questions: list[Question]) -> list[str]:
    """By chance the key is the longest of three or more options a third of the time at most."""
    judged = [question for question in questions if len(question.options) > 2 and len(question.key) == 1]
    longest = 0
    for question in judged:
        key_length = len(question.option(question.key).text)
        longest += all(option.correct or len(option.text) < key_length for option in question.options)
    if len(judged) < 10 or longest < 0.6 * len(judged):
        return []
    return [f"The key is the longest option in {longest} of {len(judged)} questions, so members can guess it."]
