"""The JSON shape of a question, which scripts rely on."""

from dataclasses import asdict
from typing import Any

import msgspec

from bot.content.questions import Question

PUBLIC_FIELDS = {
    "id", "topic", "difficulty", "computed", "prompt", "evidence", "explanation", "trap",
    "options", "answers", "tags", "sources", "checked",
}  # fmt: skip


def question_record(question: Question) -> dict[str, Any]:
    whole = msgspec.to_builtins(asdict(question))
    return {name: value for name, value in whole.items() if name in PUBLIC_FIELDS}
