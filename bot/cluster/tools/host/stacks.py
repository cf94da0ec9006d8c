"""py-spy."""

from __future__ import annotations

from bot.cluster.model.hardware import Process
from bot.cluster.model.performance import data_seconds
from bot.cluster.model.processes import PYTHON, processes
from bot.cluster.tools.calls import ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.host.processes import process_with
from bot.cluster.tools.layout import lines

BACKWARD = [
    "_engine_run_backward (torch/autograd/graph.py:768)",
    "backward (torch/_tensor.py:521)",
    "main (train.py:20)",
]
FORWARD = ["forward (torch/nn/parallel/distributed.py:1636)", "main (train.py:19)"]
WAITING_FOR_DATA = [
    "wait (threading.py:324)",
    "get (queue.py:180)",
    "_try_get_data (torch/utils/data/dataloader.py:1131)",
    "__next__ (torch/utils/data/dataloader.py:630)",
    "main (train.py:18)",
]


def _stack(call: ToolCall, process: Process) -> list[str]:
    job = call.cluster.jobs.get(process.job or 0)
    if not job:
        return ["_shutdown (threading.py:1567)"]
    if process.rank is None:
        busy = {
            "D": "read_block (trainer/data.py:88)",
            "R": "tokenise (trainer/data.py:131)",
            "S": "select (selectors.py:416)",
        }[process.state]
        return [busy, "_worker_loop (torch/utils/data/_utils/worker.py:309)"]
    kind = job.trouble.kind if job.trouble else ""
    if kind == "lone-collective" and process.rank == 0:
        return ["log_metrics (train.py:11)", "main (train.py:23)"]
    if kind == "no-ports":
        return [
            "_verify_param_shape_across_processes (torch/distributed/utils.py:288)",
            "__init__ (torch/nn/parallel/distributed.py:822)",
            "build (trainer/__init__.py:54)",
            "main (train.py:17)",
        ]
    if process.state == "S" and (kind == "mount" or data_seconds(call.cluster, job)):
        return WAITING_FOR_DATA
    return BACKWARD if kind or (call.now + (process.job or 0)) % 3 else FORWARD


@tool(
    "py-spy", "show where a Python process is", "pid|p= nonblocking native|n subprocesses|s", words="dump|top --pid PID"
)
def py_spy(call: ToolCall) -> str:
    sampling = call.choose({"dump": False, "top": True}, call.word(0))
    process = process_with(call, call.get("pid"))
    if process.name != "python":
        raise ToolFailure("Error: Failed to find python version from target process")
    if sampling:
        call.terminal.note("`py-spy top` would go on. The lab shows one sample.")
        rows = (f"{100 * (not at):6.2f}% 100.00%   {frame}" for at, frame in enumerate(_stack(call, process)))
        return lines(
            [f"Collecting samples from '{process.command}'", "", "  %Own   %Total   Function (filename:line)", *rows]
        )
    below = [
        each for each in processes(call.cluster, call.node) if each.parent == process.pid and "subprocesses" in call
    ]
    return "\n".join(_dump(call, each) for each in (process, *below))


def _dump(call: ToolCall, process: Process) -> str:
    head = [
        f"Process {process.pid}: {process.command}",
        f"Python v3.10.12 ({PYTHON}3.10)",
        "",
        f'Thread {process.pid} ({"active" if process.state == "R" else "idle"}): "MainThread"',
    ]
    stack = _stack(call, process)
    if "native" in call and process.rank is not None:
        stack = [
            "pthread_cond_timedwait (libc.so.6)" if stack is WAITING_FOR_DATA else "cuStreamSynchronize (libcuda.so.1)",
            *stack,
        ]
    return lines([*head, *(f"    {frame}" for frame in stack)])
