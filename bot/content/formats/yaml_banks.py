"""Our own bank files, and Red's trivia lists."""

from bot.content.formats.drafts import Draft, quoted, with_imported_id
from bot.content.formats.findings import Findings
from bot.content.formats.limits import check_count
from bot.content.formats.reading import UnusableError
from bot.content.formats.yaml_tree import Node, parse_documents
from bot.content.questions import Question
from bot.errors import CoachError

_RED_METADATA = {"AUTHOR", "DESCRIPTION", "CONFIG", "$SCHEMA"}
_NULLABLE_FIELDS = ("checked", "author_id", "seed")


def read_bank(text: str, findings: Findings) -> None:
    for document in parse_documents(text):
        if document.kind == "text":
            continue
        version = next((value.text for key, value in document.pairs() if key.text == "format"), "1")
        if version != "1":
            raise CoachError(f"This bank has format {quoted(version)}, and only format 1 can be read.")
        lists = [value for key, value in document.pairs() if key.text == "questions" and value.kind == "list"]
        if not lists:
            raise CoachError("This YAML has no list of `questions`. Scenarios and glossaries cannot be imported.")
        for node in (node for questions in lists for node in questions.children):
            with findings.question_at(node.line):
                findings.add_question(_question(node, findings.default_topic))


def _question(node: Node, default_topic: str) -> Question:
    fields = _value(node)
    if not isinstance(fields, dict):
        raise UnusableError("A question needs fields such as `prompt` and `options`.")
    for name in _NULLABLE_FIELDS:
        if fields.get(name) in ("", "~", "null"):
            del fields[name]
    question = Question.from_written({"id": "imported/draft", "topic": default_topic, **fields})
    return question if "id" in fields else with_imported_id(question)


def _value(node: Node) -> object:
    if node.kind == "text":
        return node.text
    if node.kind == "list":
        return [_value(child) for child in node.children]
    fields = {}
    for key, value in node.pairs():
        if key.text in fields:
            raise UnusableError(f"{quoted(key.text)} is given twice, the second time at line {key.line}.")
        fields[key.text] = _value(value)
    return fields


def read_red(text: str, findings: Findings) -> None:
    """A trivia list of Red-DiscordBot: each prompt with its accepted answers."""
    pairs = [
        (prompt, answers)
        for document in parse_documents(text)
        for prompt, answers in document.pairs()
        if prompt.text.upper() not in _RED_METADATA or (answers.kind == "list" and not prompt.text.isupper())
    ]
    check_count(len(pairs))
    for prompt, answers in pairs:
        with findings.question_at(prompt.line):
            entries = answers.children if answers.kind == "list" else [answers]
            if any(entry.kind != "text" for entry in entries):
                raise UnusableError("The answers must be a list of texts. Quote any that holds a colon or brackets.")
            findings.add(Draft(prompt.text, answers=[entry.text for entry in entries]))
