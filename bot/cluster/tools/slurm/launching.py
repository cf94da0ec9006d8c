"""sbatch and srun."""

from __future__ import annotations

import re
import shlex

from bot.cluster.files.settings import PARTITIONS
from bot.cluster.model import running
from bot.cluster.model.hardware import CPUS, GPUS, MEMORY_MIB, ClusterNode
from bot.cluster.model.hostlists import fold
from bot.cluster.model.jobs import ClusterJob
from bot.cluster.model.scheduling import slurm_nodes
from bot.cluster.model.scripts import read_program
from bot.cluster.model.state import OPERATOR
from bot.cluster.shell import Printed
from bot.cluster.tools.benchmarks import collective_test, is_collective_test
from bot.cluster.tools.calls import NotSimulated, ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.layout import lines, read_size
from bot.cluster.tools.remote import side_by_side
from bot.cluster.tools.slurm import formats
from bot.cluster.tools.slurm.control import checked_qos

RESOURCES = (
    "job-name|J= partition|p= nodes|N= ntasks|n= ntasks-per-node= gpus-per-node= gpus|G= gres= cpus-per-task|c= mem= time|t="
    " nodelist|w= exclude|x= qos|q= account|A= exclusive export= gpus-per-task= constraint|C= comment= "
)
BATCH = RESOURCES + "output|o= dependency|d= hold|H parsable requeue test-only wrap="
MOST_JOBS = 150


@tool(
    "sbatch",
    "submit a batch script. A training script runs as its owner",
    BATCH,
    words="SCRIPT",
    on="slurm",
    acts=True,
    wraps=True,
)
def sbatch(call: ToolCall) -> str:
    formats.need_controller(call)
    script = f"#!/bin/sh\n{call.get('wrap')}\n" if "wrap" in call else call.invocation.stdin
    if call.words:
        script = call.read(call.words[0]) or ""
    if not script:
        raise ToolFailure(
            f"sbatch: error: Unable to open file {call.word(0)}"
            if call.words
            else "sbatch: error: Batch script is empty!"
        )
    try:
        directives = [
            word for line in re.findall(r"(?m)^#SBATCH (.*)", script) for word in shlex.split(line, comments=True)
        ]
    except ValueError:
        raise ToolFailure("sbatch: error: Unmatched quote in an #SBATCH line") from None
    call.given = call.parse(BATCH, directives).given | call.given
    job = _request(call, call.word(0, "wrap").rpartition("/")[2])
    job.script, job.script_path = script, call.path(call.words[0]) if call.words else ""
    job.output, job.held = call.path(call.get("output", "slurm-%j.out")), "hold" in call
    if "dependency" in call:
        job.after_job = formats.find_jobs(call, call.get("dependency").removeprefix("afterok:"))[0].id
    read_program(job, script)
    if earlier := next((each for each in call.cluster.jobs.values() if job.run and each.run == job.run), None):
        job.user = earlier.user
        # The code is the run's, wherever this copy of the script is kept.
        job.script_path = job.script_path if job.folder == earlier.folder else earlier.script_path
    if "test-only" in call:
        nodes, reason = slurm_nodes(call.cluster, job)
        return (
            f"sbatch: Job to start now on nodes {fold(node.name for node in nodes)}"
            if nodes
            else f"sbatch: Job would wait ({reason})"
        )
    if not job.run:
        _run_now(call, job)
    elif not job.gpus:
        raise NotSimulated("of a training job with no GPUs", "Give it --gpus-per-node.")
    else:
        running.submit(call.cluster, job)
    return str(job.id) if "parsable" in call else f"Submitted batch job {job.id}"


def _request(call: ToolCall, name: str) -> ClusterJob:
    cluster = call.cluster
    if len(cluster.jobs) >= MOST_JOBS:
        raise ToolFailure(f"{call.name}: error: Job violates accounting/QOS policy (job submit limit)")
    required = {node.name for node in call.nodes(call.get("nodelist"))}
    job = ClusterJob(
        call.get("job-name", name), OPERATOR, call.integer(call.get("nodes", str(len(required) or 1)).partition("-")[0])
    )
    job.required, job.excluded = required, {node.name for node in call.nodes(call.get("exclude"))}
    size = max(1, job.size)
    gpus = call.get("gpus-per-node") or call.get("gres")
    job.gpus_per_node = (
        call.integer(gpus.rpartition(":")[2])
        if gpus
        else call.integer(call.get("gpus", "0").rpartition(":")[2]) // size
    )
    job.tasks_per_node = call.number("ntasks-per-node", max(1, call.number("ntasks", size) // size))
    if "gpus-per-task" in call:
        job.gpus_per_node = call.number("gpus-per-task", 0) * job.tasks_per_node
    if call.get("constraint", "h100") != "h100":
        raise ToolFailure(f"{call.name}: error: Invalid feature specification")
    job.comment = call.get("comment")
    job.cpus_per_task, job.qos = call.number("cpus-per-task", 1), checked_qos(call, call.get("qos", "normal"))
    memory = read_size(call.get("mem", f"{2 * job.cpus_per_node}G"), 2**20)
    job.memory_gib = MEMORY_MIB // 1_024 if memory == 0 else (memory or 0) // 2**30
    job.partition = call.get("partition", "train")
    if job.partition not in PARTITIONS:
        raise ToolFailure(f"{call.name}: error: invalid partition specified: {job.partition}")
    job.limit_minutes = formats.read_minutes(call, call.get("time", "120"))
    if job.limit_minutes > PARTITIONS[job.partition]:
        raise ToolFailure(f"{call.name}: error: Requested time limit is invalid (missing or exceeds some limit)")
    fits = (
        0 <= job.gpus_per_node <= GPUS and min(job.tasks_per_node, job.cpus_per_task) > 0 and job.cpus_per_node <= CPUS
    )
    if memory is None or not (
        fits and max(1, len(required)) <= job.size <= len(cluster.nodes) and job.memory_gib * 1_024 <= MEMORY_MIB
    ):
        raise ToolFailure(f"{call.name}: error: Requested node configuration is not available")
    job.environment = {key: value for key, value in call.invocation.environment.items() if key.startswith("NCCL_")}
    job.environment |= dict(each.split("=", 1) for each in call.listed("export") if "=" in each)
    return job


def _allocate(call: ToolCall, job: ClusterJob) -> None:
    nodes, reason = slurm_nodes(call.cluster, job)
    if nodes:
        running.submit(call.cluster, job)
    if job.state != "RUNNING":
        if job.id:
            running.end(call.cluster, job, "CANCELLED")
        call.terminal.note(
            "It would wait in the queue, so the lab cancelled it. `ssh` reaches any node, and `srun --jobid` joins a job."
        )
        raise ToolFailure(f"{call.name}: job queued and waiting for resources ({reason or job.reason})")


def _variables(job: ClusterJob, node: ClusterNode) -> dict[str, str]:
    return job.environment | {
        "SLURM_JOB_ID": str(job.id),
        "SLURM_JOB_NODELIST": fold(job.placed),
        "SLURM_NNODES": str(job.size),
        "SLURMD_NODENAME": node.name,
    }


def _run_now(call: ToolCall, job: ClusterJob) -> None:
    """A script that does not train is short, so it runs to its end at once."""
    _allocate(call, job)
    node, status = call.cluster.nodes_of(job)[0], 1
    try:
        printed = call.terminal.run_on(node, job.script, _variables(job, node), call.invocation.folder)
        call.write(job.output, printed.out + printed.errors)
        status = printed.status
    finally:
        running.end(call.cluster, job, "FAILED" if status else "COMPLETED", f"{status}:0")


@tool(
    "srun",
    "run a command on nodes that Slurm gives, or inside a job with --jobid",
    RESOURCES + "jobid= overlap label|l pty mpi= cpu-bind= unbuffered|u",
    words="COMMAND",
    on="slurm",
    acts=True,
    wraps=True,
)
def srun(call: ToolCall) -> Printed:
    formats.need_controller(call)
    if not call.words:
        raise ToolFailure("srun: fatal: No command given to execute.")
    if "pty" in call and call.words[-1].endswith(("sh", "-i", "-l")):
        raise NotSimulated("--pty", "Go to a node with `ssh NODE`.")
    if joined := call.get("jobid", call.invocation.environment.get("SLURM_JOB_ID", "")):
        job = formats.find_jobs(call, joined)[0]
        if job.state != "RUNNING":
            raise ToolFailure(f"srun: error: Unable to confirm allocation for job {job.id}: Job is not running")
        nodes = call.nodes(call.get("nodelist")) or call.cluster.nodes_of(job)[: max(1, call.number("nodes", job.size))]
        if any(node.name not in job.placed for node in nodes):
            raise ToolFailure(
                f"srun: error: Unable to create step for job {job.id}: Requested node configuration is not available"
            )
        tasks = call.number(
            "ntasks", len(nodes) * call.number("ntasks-per-node", 1 if "jobid" in call else job.tasks_per_node)
        )
        return _step(call, job, nodes[: max(1, tasks)], min(CPUS, max(1, tasks // len(nodes))))
    job = _request(call, call.words[0].rpartition("/")[2])
    _allocate(call, job)
    try:
        return _step(call, job, call.cluster.nodes_of(job), job.tasks_per_node)
    finally:
        running.end(call.cluster, job, "COMPLETED")


def _step(call: ToolCall, job: ClusterJob, nodes: list[ClusterNode], tasks_per_node: int) -> Printed:
    environment = {key: value for key, value in call.invocation.environment.items() if key.startswith("NCCL_")}
    if is_collective_test(call.words[0]):
        return collective_test(
            call,
            call.words,
            nodes,
            tasks_per_node,
            environment | (job.environment if job.user == OPERATOR else {}),
            under_slurm=True,
        )
    tasks = list(enumerate(node for node in nodes for _ in range(tasks_per_node)))

    def run(task: tuple[int, ClusterNode]) -> Printed:
        rank, node = task
        variables = (
            _variables(job, node)
            | environment
            | {"SLURM_PROCID": str(rank), "SLURM_LOCALID": str(rank % tasks_per_node)}
        )
        return call.terminal.run_on(node, shlex.join(call.words), variables)

    results = side_by_side(call, tasks, run)
    out = lines(
        f"{rank}: {line}" if "label" in call else line
        for rank, each in enumerate(results)
        for line in each.out.splitlines()
    )
    failed = (
        f"srun: error: {node.name}: task {rank}: Exited with exit code {results[rank].status}"
        for rank, node in tasks
        if results[rank].status
    )
    return Printed(out, "".join(each.errors for each in results) + lines(failed), max(each.status for each in results))
