import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot.errors import CoachError
from bot.settings import read_settings


@pytest.fixture(autouse=True)
def env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    Path(".env").write_text('discord_token="a secret"\nRANKZERO_HEALTH=1\nRANKZERO_LLM_SECONDS=45\nOTHER=x\n')


def test_a_flag_wins_over_the_environment_and_that_over_the_file(monkeypatch):
    assert (read_settings().health, read_settings().llm_seconds, read_settings().token()) == ("1", 45, "a secret")
    monkeypatch.setenv("RANKZERO_HEALTH", "2")
    assert (read_settings(health=None).health, read_settings(health="3").health) == ("2", "3")


def test_an_empty_variable_counts_as_none_and_no_secret_is_printed(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "")
    monkeypatch.setenv("RANKZERO_LLM_DAILY_LIMIT", "")
    settings = read_settings()
    assert (settings.token(), settings.llm_daily_limit) == ("a secret", 20) and "secret" not in repr(settings)


@pytest.mark.parametrize("value", ["soon", "0", "601", "1.5"])
def test_a_bad_number_is_refused_by_its_name_and_its_range(monkeypatch, value):
    monkeypatch.setenv("RANKZERO_LLM_SECONDS", value)
    with pytest.raises(CoachError, match="RANKZERO_LLM_SECONDS takes a whole number from 1 to 600"):
        read_settings()


def test_the_run_script_sees_a_token_and_otherwise_falls_to_the_demo():
    (check,) = re.findall(r"python -c '(.*)'", (Path(__file__).parents[2] / "scripts/run").read_text())
    assert subprocess.run([sys.executable, "-c", check], capture_output=True).returncode == 0
    Path(".env").unlink()
    assert b"DISCORD_TOKEN is not set" in subprocess.run([sys.executable, "-c", check], capture_output=True).stderr
