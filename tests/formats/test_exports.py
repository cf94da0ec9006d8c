import csv
import io
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.content.formats import fingerprint, read_questions, write_anki, write_csv, write_yaml
from bot.content.questions import Option, Question

AWKWARD = [*"=+-@'\",;|\t\n #:é🙂<>&*\\{}[]", "no", "null", "010", "A", "```", "\n- [x] ", "ANSWER: A", "{=a ~b}"]
ANY_TEXT = st.lists(st.sampled_from(AWKWARD), max_size=5).map("".join)
TEXT = ANY_TEXT.filter(str.strip)
SLUG = st.sampled_from(["no", "010", "gpu-memory"])


@st.composite
def questions(draw, number):
    texts = draw(st.lists(TEXT, min_size=2, max_size=6))
    key = draw(st.sets(st.integers(0, len(texts) - 1), min_size=1, max_size=len(texts) - 1))
    options = [{"text": text, "correct": at in key, "why": draw(ANY_TEXT)} for at, text in enumerate(texts)]
    written = dict(
        id=f"notes/q{number}",
        topic=draw(SLUG),
        difficulty=draw(st.sampled_from(["easy", "medium", "hard"])),
        prompt=f"{draw(TEXT)}{number}",
        keep_order=draw(st.booleans()),
        tags=draw(st.lists(SLUG, max_size=2)),
        phrases=draw(st.lists(TEXT, max_size=2)),
        sources=draw(st.lists(st.builds(dict, title=TEXT, url=st.just("https://example.org/a|b")), max_size=2)),
        checked=draw(st.none() | st.dates()),
        **{name: draw(ANY_TEXT) for name in ("evidence", "explanation", "trap")},
        **draw(st.sampled_from([{"options": options}, {"answers": texts}])),
    )
    return Question.from_written(written)


BANKS = st.tuples(questions(1), questions(2)).map(list)


@settings(max_examples=60)
@given(BANKS)
def test_yaml_reads_back_with_every_field(bank):
    assert read_questions(write_yaml(bank)).questions == bank


@settings(max_examples=60)
@given(BANKS)
def test_csv_holds_no_formula_and_reads_back_to_the_same_text(bank):
    data = write_csv(bank)
    cells = [cell for row in csv.reader(io.StringIO(data.decode("utf-8-sig"))) for cell in row]
    assert not any(cell.lstrip().startswith(("=", "+", "-", "@")) for cell in cells)
    expected = [replace(question, id=f"imported/{fingerprint(question)}") for question in bank]
    assert read_questions(data).questions == expected


def test_the_anki_deck_keeps_text_as_text():
    options = [Option(text="a < b", correct=True), Option(text="[sound:x.mp3]")]
    question = Question(id="notes/one", topic="data", prompt="<script>{{x}}", evidence="a\n  b", options=options)
    with zipfile.ZipFile(io.BytesIO(write_anki([question]))) as package, closing(sqlite3.connect(":memory:")) as deck:
        deck.deserialize(package.read("collection.anki2"))
        ((fields,),) = deck.execute("select flds from notes join cards on cards.nid = notes.id")
    front, back = fields.split("\x1f")
    assert "&lt;script&gt;&#123;&#123;x}}" in front
    assert "<pre>a<br>  b</pre>" in front
    assert "[sound:" not in front
    assert "A. a &lt; b" in back
