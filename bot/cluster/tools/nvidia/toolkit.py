"""The smaller programs that come with the driver and CUDA."""

from __future__ import annotations

from bot.cluster.model.hardware import CUDA, GPU_NAME
from bot.cluster.model.health import cuda_problem, gpu_problem
from bot.cluster.model.performance import pcie_bandwidth
from bot.cluster.tools.benchmarks import CUDA_ERRORS
from bot.cluster.tools.calls import NotSimulated, ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.layout import lines
from bot.cluster.tools.nvidia.dcgm.reports import VERSION
from bot.cluster.tools.nvidia.fields import bus_id, need_driver, present_gpus


@tool("nvcc", "show the CUDA toolkit's version", "version|V", on="gpu", folders=("/usr/local/cuda/bin/",))
def nvcc(call: ToolCall) -> str:
    if "version" not in call:
        raise NotSimulated("compiling")
    return f"nvcc: NVIDIA (R) Cuda compiler driver\nCuda compilation tools, release {CUDA}, V{CUDA}.131"


@tool("nv-fabricmanager", "show Fabric Manager's version", "version|v", on="gpu")
def fabric_manager(call: ToolCall) -> str:
    if "version" not in call:
        raise NotSimulated("by hand", "Use systemctl.")
    return f"Fabric Manager version is : {call.node.fabric_manager_version}"


@tool("nvidia-ctk nvidia-container-cli", "show the container toolkit's version", "version|V|v k d=", on="gpu")
def container_toolkit(call: ToolCall) -> str:
    if (call.name, call.words) == ("nvidia-container-cli", ["info"]):
        need_driver(call.node)
        devices = (
            f"\nDevice Index:   {gpu.index}\nModel:          {GPU_NAME}\nGPU UUID:       {gpu.uuid}\nBus Location:   {bus_id(gpu).lower()}\nArchitecture:   9.0"
            for gpu in present_gpus(call)
        )
        return lines([f"NVRM version:   {call.node.loaded_driver}", f"CUDA version:   {CUDA}", *devices])
    if "version" not in call:
        raise NotSimulated(" ".join(call.words))
    return (
        "NVIDIA Container Toolkit CLI version 1.16.1"
        if call.name == "nvidia-ctk"
        else "cli-version: 1.16.1\nlib-version: 1.16.1"
    )


@tool("nv-hostengine", "show DCGM's version", "version", on="gpu")
def host_engine(call: ToolCall) -> str:
    if "version" not in call:
        raise NotSimulated("by hand", "Use systemctl.")
    return f"Version : {VERSION}"


@tool("nvidia-debugdump", "list the GPUs", "list|l", on="gpu")
def debug_dump(call: ToolCall) -> str:
    if "list" not in call:
        raise NotSimulated("without -l")
    need_driver(call.node)
    gpus = present_gpus(call)
    listed = (
        f"\tDevice ID:              {gpu.index}\n\tDevice name:            {GPU_NAME}\n\tGPU internal ID:        {gpu.serial}\n"
        for gpu in gpus
    )
    return lines([f"Found {len(gpus)} NVIDIA devices", *listed])


@tool("nvbandwidth", "measure copies between the host and each GPU", "testcase|t=", on="gpu", folders=("./",))
def nvbandwidth(call: ToolCall) -> str:
    tests = {"0": "host_to_device_memcpy_ce", "1": "device_to_host_memcpy_ce"}
    tests |= {name: name for name in tests.values()}
    chosen = [call.choose(tests, name, "-t") for name in call.listed("testcase") or "01"]
    gpus = call.node.gpus
    for problem in (cuda_problem(call.node), *(gpu_problem(call.node, gpu) for gpu in gpus)):
        if problem in CUDA_ERRORS:
            raise ToolFailure(f"CUDA error: {CUDA_ERRORS[problem]}")
    speeds, out = [pcie_bandwidth(gpu.pcie) for gpu in gpus], []
    for name in chosen:
        out += [
            f"Running {name}.",
            f"memcpy CE CPU(row) {'->' if name.startswith('host') else '<-'} GPU(column) bandwidth (GB/s)",
            "  " + "".join(f"{gpu.index:10}" for gpu in gpus),
            " 0" + "".join(f"{speed:10.2f}" for speed in speeds),
            f"\nSUM {name} {sum(speeds):.2f}\n",
        ]
    call.terminal.wait(20)
    return lines(out)
