"""What the built-in banks must hold, beyond passing `bank check`."""

import json
import re
import shutil
from collections import Counter
from pathlib import Path

from bot.content.banks import BUILT_IN, BankFile, bank_files
from bot.content.drills import DRILLS

OTHER_TOPICS = "networking parallelism performance reliability capacity hardware data serving mlops"
SCALING_CONCEPTS = """
    model-garden prebuilt-containers container-arguments worker-pool-layout bayesian-tuning right-size-hardware
    spot-scheduling preemption-recovery tpu-machine-spec tpu-initialisation input-prefetch mirrored-strategy
    allreduce-overhead ddp-launch sharded-data-parallel pipeline-parallelism hybrid-parallelism cheap-fine-tuning
    model-compression beam-batch-and-stream sliding-windows batch-feature-engine feature-store-bigquery
    training-serving-skew transform-graph-export
"""


def test_every_topic_has_its_share_and_a_mix_of_kinds(library):
    questions = library.questions.values()
    topics, levels = Counter(each.topic for each in questions), Counter(each.difficulty for each in questions)
    assert len(questions) >= 400 and topics["scaling"] >= 100
    assert all(topics[topic] >= 30 for topic in OTHER_TOPICS.split())
    assert all(0.2 < levels[level] / len(questions) < 0.3 for level in ("easy", "hard"))
    assert 0.11 < sum(len(each.key) > 1 for each in questions) / len(questions) < 0.18


def test_scaling_covers_its_concepts(library):
    tags = {tag for each in library.questions.values() if each.topic == "scaling" for tag in each.tags}
    assert set(SCALING_CONCEPTS.split()) <= tags


def test_scenarios_span_areas_and_levels_and_most_branch(library):
    scenarios = library.scenarios.values()
    branching = [each for each in scenarios if each.branches]
    assert len(scenarios) >= 20 and len(branching) >= 12
    assert all(len(each.endings) > 1 and each.debrief for each in branching)
    assert len({each.area for each in scenarios}) == 6 and len({each.level for each in scenarios}) == 4


def test_no_released_id_is_gone(library):
    """Attempts refer to these. Add a release's new ids to the file, and never remove one."""
    steps = {scenario.question(step).id for scenario in library.scenarios.values() for step in scenario.steps}
    released = set(Path(__file__).with_name("released_ids.txt").read_text().split())
    assert released and not released - {*library.questions, *steps, *DRILLS}


def test_a_copy_of_the_banks_is_read_as_the_original_is(tmp_path):
    copy = shutil.copytree(BUILT_IN, tmp_path / "copy")
    assert [file.name for file in bank_files(copy)] == [file.name for file in bank_files(BUILT_IN)]


def test_the_schema_for_editors_is_current():
    """`rankzero bank schema > banks/bank.schema.json` renews it."""
    assert json.loads((BUILT_IN / "bank.schema.json").read_text()) == BankFile.checker().json_schema()


def test_each_step_of_the_cluster_interview_counts_toward_its_own_topic(library):
    scenario = library.scenarios["gpu-cluster-engineer"]
    topics = [scenario.question(step).topic for step in scenario.steps]
    assert topics == ["networking", "performance", "reliability", "parallelism", "capacity"]


def test_evidence_fits_a_phone(library):
    steps = [step for scenario in library.scenarios.values() for step in scenario.steps]
    lines = (line for each in [*library.questions.values(), *steps] for line in each.evidence.splitlines())
    assert not [line for line in lines if len(line) > 30]


def test_no_source_follows_a_moving_branch():
    moving = re.compile(r"github\.com/\S+/(?:blob|tree)/(?:main|master|develop)/\S+")
    assert not [link for file in BUILT_IN.rglob("*.yaml") for link in moving.findall(file.read_text(encoding="utf-8"))]
