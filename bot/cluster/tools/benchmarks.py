"""nccl-tests, mpirun and perftest."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from bot.cluster.model import performance
from bot.cluster.model.hardware import GPU_NAME, GPUS, Adapter, ClusterNode
from bot.cluster.model.health import cuda_problem, gpu_problem
from bot.cluster.model.joblogs import nccl_start
from bot.cluster.model.state import wobble
from bot.cluster.shell import Printed
from bot.cluster.tools.calls import NotSimulated, ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.layout import lines, read_size
from bot.cluster.tools.remote import side_by_side

COLLECTIVES = ("all_reduce_perf", "all_gather_perf", "reduce_scatter_perf")
NCCL_OPTIONS = "minbytes|b= maxbytes|e= stepfactor|f= ngpus|g= iters|n= warmup_iters|w= check|c= datatype|d= op|o="
CUDA_ERRORS = {
    "no-fabric": "system not yet initialized",
    "driver-mismatch": "system has unsupported display driver / cuda driver combination",
    "no-driver": "no CUDA-capable device is detected",
    "gpu-lost": "invalid device ordinal",
    "ecc": "uncorrectable ECC error encountered",
    "nvlink": "uncorrectable NVLink error detected during the execution",
}
TITLES = """#
#                                                              out-of-place                       in-place
#       size         count      type   redop    root     time   algbw   busbw #wrong     time   algbw   busbw #wrong
#        (B)    (elements)                               (us)  (GB/s)  (GB/s)            (us)  (GB/s)  (GB/s)"""


def is_collective_test(program: str) -> bool:
    return program.rpartition("/")[2] in COLLECTIVES


@tool(
    " ".join(COLLECTIVES),
    "measure a collective on this node's GPUs, or across nodes under srun or mpirun",
    NCCL_OPTIONS,
    on="gpu",
    folders=("./", "./build/", "/opt/nccl-tests/build/"),
)
def nccl_test(call: ToolCall) -> Printed:
    return collective_test(call, [call.name, *call.invocation.arguments], [call.node], 1, call.invocation.environment)


def collective_test(
    launcher: ToolCall,
    words: Sequence[str],
    nodes: Sequence[ClusterNode],
    tasks: int,
    environment: Mapping[str, str],
    *,
    under_slurm: bool = False,
) -> Printed:
    call = launcher.parse(NCCL_OPTIONS, words[1:])
    gpus = tasks * call.number("ngpus", 1)
    low, high = (read_size(call.get(option, "32M")) for option in ("minbytes", "maxbytes"))
    if not low or not high or low > high or high > 2**36:
        raise ToolFailure("invalid sizes for 'minbytes' and 'maxbytes'")
    if low != high and call.number("stepfactor", 1) < 2:
        raise NotSimulated("with no -f", "Give a step factor, as in -b 8 -e 8G -f 2.")
    call.choose({"float": 0}, call.get("datatype", "float"), "-d")
    call.choose({"sum": 0}, call.get("op", "sum"), "-o")
    _check_nodes(nodes, gpus, environment, under_slurm)
    ranks = gpus * len(nodes)
    peak = performance.bus_bandwidth(nodes, environment)
    if len(nodes) > 1:
        peak = min(peak, gpus * performance.RAIL)
    if any(job.training for node in nodes for job in call.cluster.jobs_on(node)):
        call.terminal.note("A job is training on these GPUs, so the test got only a share of the links.")
        peak /= 2
    out = [
        f"# nThread 1 nGpus {call.number('ngpus', 1)} minBytes {low} maxBytes {high} step: {call.number('stepfactor', 1)}(factor) warmup iters: {call.number('warmup_iters', 5)} iters: {call.number('iters', 20)} agg iters: 1 validation: {call.number('check', 1)} graph: 0",
        "#",
        "# Using devices",
    ]
    for rank, (node, gpu) in enumerate((each, gpu) for each in nodes for gpu in each.gpus[:gpus]):
        out.append(
            f"#  Rank {rank:2} Group  0 Pid {71_200 + gpu.index * (tasks > 1):6} on {node.name:>10} device {gpu.index:2} [0x{gpu.address[5:7]}] {GPU_NAME}"
        )
    for place, node in enumerate(nodes):
        out += nccl_start(node, f"{node.name}:71200:71200", {**environment, "RANK": str(place * gpus)}, len(nodes))
    reduces_twice = words[0].endswith("all_reduce_perf")
    share, speeds, size = (ranks - 1) / ranks * (1 + reduces_twice), [], low
    out.append(TITLES)
    while size <= high:
        micros = (18 + 6 * len(nodes) + size * share / peak / 1e3) * (1 + wobble(0.004, size, call.now))
        speeds.append(size * share / micros / 1e3)
        figures = f"  {micros:7.{0 if micros > 1e4 else 1}f}  {size / micros / 1e3:6.2f}  {speeds[-1]:6.2f}  {'0' if call.number('check', 1) else 'N/A':>5}"
        out.append(
            f"{size:12}  {size // 4:12}     float  {'none' if 'gather' in words[0] else 'sum':>6}      -1{figures}{figures}"
        )
        size *= max(2, call.number("stepfactor", 2))
    call.terminal.wait(40)
    return Printed(
        lines([*out, "# Out of bounds values : 0 OK", f"# Avg bus bandwidth    : {sum(speeds) / len(speeds):g}", "#"])
    )


def _check_nodes(nodes: Sequence[ClusterNode], gpus: int, environment: Mapping[str, str], under_slurm: bool) -> None:
    for node in nodes:
        problems = [
            cuda_problem(node),
            *(gpu_problem(node, gpu) for gpu in node.gpus[:gpus]),
            "" if 0 < gpus <= GPUS else "gpu-lost",
        ]
        if error := next((CUDA_ERRORS[each] for each in problems if each in CUDA_ERRORS), ""):
            raise ToolFailure(f"{node.name}: Test CUDA failure common.cu:894 '{error}'", 2)
        if len(nodes) > 1 and under_slurm and node.memlock is not None and performance.nccl_adapters(node, environment):
            raise ToolFailure(
                f"{node.name}:71200:71280 [0] NCCL WARN Call to ibv_reg_mr failed with error Cannot allocate memory\n{node.name}: Test NCCL failure common.cu:961 'unhandled system error'",
                3,
            )
        if len(nodes) > 1 and not any(adapter.active for adapter in node.adapters):
            raise ToolFailure(
                f"{node.name}:71200:71280 [0] NCCL WARN NET/IB : No device found.\n{node.name}: Test NCCL failure common.cu:961 'internal error'",
                3,
            )


def _without_mca(words: list[str]) -> list[str]:
    """These choose how MPI starts the ranks, and NCCL does not use them. Each takes two values."""
    starts = [at for at, word in enumerate(words) if word in ("--mca", "-mca")]
    return [word for at, word in enumerate(words) if not any(start <= at < start + 3 for start in starts)]


@tool(
    "mpirun mpiexec",
    "run a program on several nodes",
    "-np|n= host|H|-host= N|-npernode= x= allow-run-as-root -bind-to= oversubscribe version|V -hostfile= -map-by=",
    words="-H NODE:8,NODE:8 PROGRAM",
    wraps=True,
    prepare=_without_mca,
)
def mpirun(call: ToolCall) -> Printed:
    if "version" in call:
        return Printed("mpirun (Open MPI) 4.1.7a1\n")
    listed = (call.read(call.get("hostfile")) or "").replace(" slots=", ":").split() if "hostfile" in call else []
    hosts = [each.partition(":") for each in call.listed("host") or listed]
    nodes = call.nodes(",".join(name for name, _, _ in hosts) or call.node.name)
    tasks = call.number("N", call.number("np", 0) // len(nodes) or call.integer(hosts[0][2] or "1" if hosts else "1"))
    passed = (each.partition("=") for each in call.given.get("x", []))
    environment = {
        name: value if equals else call.invocation.environment.get(name, "") for name, equals, value in passed
    }
    if not call.words or not 0 < tasks <= 64:
        raise ToolFailure("mpirun could not find anything to do.")
    if is_collective_test(call.words[0]):
        return collective_test(call, call.words, nodes, tasks, environment)
    results = side_by_side(
        call, nodes * tasks, lambda node: call.terminal.run_on(node, " ".join(call.words), environment)
    )
    return Printed(
        "".join(each.out for each in results),
        "".join(each.errors for each in results),
        max(each.status for each in results),
    )


def _adapter(call: ToolCall, node: ClusterNode) -> Adapter:
    adapter = next((each for each in node.adapters if each.name == call.get("ib-dev", "mlx5_0")), None)
    if not adapter:
        raise ToolFailure(f"IB device {call.get('ib-dev')} not found\n Unable to find the Infiniband/RoCE device")
    if not adapter.active:
        raise ToolFailure(
            f" Port number 1 state is {'Init' if adapter.linked else 'Down'}\n Couldn't set the link layer\n Couldn't get context for the device"
        )
    return adapter


@tool(
    "ib_write_bw ib_read_bw ib_send_bw ib_write_lat ib_read_lat ib_send_lat",
    "measure RDMA between this node and another. The lab starts the other end, on the same adapter",
    "ib-dev|d= ib-port|i= size|s= iters|n= duration|D= qp|q= port|p= gid-index|x= all|a report_gbits use_cuda= CPU-freq|F rdma_cm|R bidirectional|b perform_warm_up tx-depth|t= sl|S= tclass=",
    words="[NODE]",
)
def perftest(call: ToolCall) -> str:
    here = _adapter(call, call.node)
    if not call.words:
        call.terminal.note(
            f"The lab needs no server. On another node, run `{call.name} -d {here.name} {call.node.name}`."
        )
        return "\n************************************\n* Waiting for client to connect... *\n************************************"
    peer = call.node if call.words[0] == "localhost" else call.cluster.host(call.words[0])
    if not peer:
        raise ToolFailure(
            f"Couldn't connect to {call.words[0]}:18515\nUnable to open file descriptor for socket connection"
        )
    ends = [(call.node, here), (peer, _adapter(call, peer))]
    peak = min(performance.adapter_bandwidth(adapter) for _, adapter in ends)
    if "use_cuda" in call:
        if not all(performance.uses_gpudirect(node, {}) for node, _ in ends):
            raise ToolFailure(
                "Couldn't allocate MR\nfailed to create mr\nFailed to create MR\n Couldn't create IB resources"
            )
        peak = min(performance.rail_bandwidth(node, adapter, {}) for node, adapter in ends)
    if call.name.endswith("_lat"):
        size = read_size(call.get("size", "2")) or 2
        micros = (1.4 + size / peak / 1e3) * (2 if "read" in call.name else 1)
        figures = "".join(f"{micros * factor:<15.2f}" for factor in (0.97, 2.1, 1, 1.01))
        return f" #bytes #iterations    t_min[usec]    t_max[usec]  t_typical[usec]    t_avg[usec]\n {size:<7} {call.number('iters', 1_000):<14} {figures}"
    unit, scale = ("Gb/sec", 8.0) if "report_gbits" in call else ("MB/sec", 1e9 / 2**20)
    rule, kind = "-" * 87, {"write": "RDMA_Write", "read": "RDMA_Read", "send": "Send"}[call.name.split("_")[1]]
    out = [
        rule,
        f"                    {kind} {'Bidirectional ' * ('bidirectional' in call)}BW Test",
        f" Dual-port       : OFF\t\tDevice         : {here.name}",
        f" Number of qps   : {call.number('qp', 1)}\t\tTransport type : IB",
        " Connection type : RC\t\tUsing SRQ      : OFF",
        " Mtu             : 4096[B]",
        " Link type       : IB",
        rule,
    ]
    out += [
        f" {side} address: LID {adapter.lid:#04x} QPN 0x0047 PSN 0x5b2c1e"
        for side, (_, adapter) in zip(("local", "remote"), ends, strict=True)
    ]
    out += [rule, f" #bytes     #iterations    BW peak[{unit}]    BW average[{unit}]   MsgRate[Mpps]"]
    for size in (
        [2**power for power in range(1, 24)] if "all" in call else [read_size(call.get("size", "65536")) or 65_536]
    ):
        speed = min(peak, size * 0.0055) * (1 + ("bidirectional" in call)) * (1 + wobble(0.002, size, call.now))
        out.append(
            f" {size:<10} {call.number('iters', 5_000):<16} {speed * scale * 1.002:<18.2f} {speed * scale:<18.2f} {speed * 1e3 / size:f}"
        )
    call.terminal.wait(min(600, max(1, call.number("duration", 10))))
    return lines([*out, rule])
