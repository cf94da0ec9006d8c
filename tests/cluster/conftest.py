import pytest
import yaml

from bot.cluster.session import LabSession
from bot.content.banks import BUILT_IN, BankFile, bank_files
from bot.content.labs import Lab
from bot.content.yaml_loader import Loader


@pytest.fixture(scope="session")
def labs():
    banks = (BankFile.from_written(yaml.load(file.read_bytes(), Loader)) for file in bank_files(BUILT_IN / "labs"))
    return {lab.id: lab for bank in banks for lab in bank.labs}


@pytest.fixture(scope="session")
def make_lab():
    """A lab with these faults, which depends on no built-in one."""

    def make(*faults, **fields):
        written = {
            "id": "trial",
            "title": "A trial",
            "level": "beginner",
            "topic": "reliability",
            "tags": ["stragglers"],
            "symptom": "slow",
            "ticket": "Job {job} is in trouble.",
            "nodes": [8, 8],
            "faults": faults,
            "hints": ["Look around.", "Look at {first}."],
            "expert": [{"run": "sinfo", "why": "Look."}],
            "explanation": "Something failed.",
            "say": "I found it.",
            "sources": [{"title": "A manual", "url": "https://example.com/manual"}],
        }
        return Lab.from_written(written | ({} if faults else {"kind": "sandbox"}) | fields)

    return make


class Player:
    """Types lines with the seed's names filled in."""

    def __init__(self, session):
        self.session = session

    def reply(self, line):
        return self.session.run(self.session.fill(line))

    def __call__(self, *lines):
        return [self.reply(line) for line in lines][-1].output

    def __getitem__(self, name):
        return self.session.fill(f"{{{name}}}")

    @property
    def verdict(self):
        return self.session.verdict()


@pytest.fixture(scope="session")
def play(make_lab):
    return lambda *faults, seed=1, **fields: Player(LabSession(make_lab(*faults, **fields), seed))
