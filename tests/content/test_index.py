"""The index on disk stands in for the bank files, whatever happens to either."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.catalog import Catalog
from bot.content import banks
from bot.content.banks import BUILT_IN, bank_files, library_of, load_library
from bot.errors import CoachError
from bot.modes.practice.materials import Materials

BANK = "format: 1\nquestions:\n  - {{id: own/a, topic: own, prompt: {}, answers: [x]}}\n"


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("RANKZERO_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def bank(tmp_path, cache, monkeypatch):
    file = tmp_path / "own.yaml"
    file.write_text(BANK.format("first"))
    monkeypatch.setattr(banks, "BUILT_IN", file)
    return file


def prompt(library):
    return library.questions["own/a"].prompt


def test_the_index_holds_what_the_files_hold_in_their_order(library):
    whole = library_of(bank_files(BUILT_IN))
    for name in ("questions", "scenarios", "lessons", "labs", "entries", "outlines"):
        assert list(getattr(library, name).items()) == list(getattr(whole, name).items())
    assert list(library.glossary) == whole.glossary


def test_every_listed_part_of_an_interview_can_be_asked(library):
    interviews = Materials(Catalog(library)).interviews
    assert {each.kind for each in interviews.values()} == {"step", "point", "phrase"}
    assert all(item_id == each.item_id for item_id, each in interviews.items())


def test_a_second_start_reads_no_bank(bank, monkeypatch):
    load_library()
    monkeypatch.delattr(banks, "run_apart")
    assert prompt(load_library()) == "first"


def test_an_edit_is_seen_by_the_next_start_and_disturbs_no_running_process(bank, cache):
    running, before = load_library(), bank.stat()
    while bank.stat().st_ctime_ns == before.st_ctime_ns:  # the file system's clock has coarse ticks
        bank.write_text(BANK.format("other"))
    os.utime(bank, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert (prompt(load_library()), prompt(running)) == ("other", "first")
    assert len(list(cache.iterdir())) == 1


def test_a_bank_that_breaks_is_refused_though_it_once_had_an_index(bank):
    load_library()
    bank.write_text("format: 1\nquestions: [{id: own/a}]")
    with pytest.raises(CoachError, match="is broken"):
        load_library()


@pytest.mark.parametrize("kept", [0, 10, 5_000])
def test_a_damaged_index_is_made_again(bank, cache, kept):
    load_library()
    (file,) = cache.iterdir()
    os.truncate(file, kept)
    assert prompt(load_library()) == "first" and file.stat().st_size > kept


def test_the_banks_load_where_no_index_can_be_written(bank, cache):
    cache.write_text("A file is in the folder's way, which stops even root.")
    assert prompt(load_library()) == "first"


def test_several_can_start_at_once(bank, cache):
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(lambda _: prompt(load_library()), range(16))) == {"first"}
    assert len(list(cache.iterdir())) == 1
