"""What is installed: Debian's packages and Python's."""

from __future__ import annotations

from fnmatch import fnmatchcase

from bot.cluster.files.settings import SLURM_VERSION
from bot.cluster.model.hardware import DRIVER, KERNEL, NEWER_DRIVER, ClusterNode
from bot.cluster.tools.calls import NotSimulated, ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.layout import columns, lines

MANAGER_PACKAGE = "nvidia-fabricmanager-550"
PYTHON_PACKAGES = {"numpy": "1.26.4", "nvidia-nccl-cu12": "2.21.5", "py-spy": "0.3.14", "torch": "2.5.1+cu124"}
DRIVER_PACKAGES = ("nvidia-driver-550", "libnvidia-compute-550", "nvidia-utils-550", "nvidia-dkms-550")


def _packages(node: ClusterNode) -> dict[str, str]:
    found = {
        "infiniband-diags": "2404mlnx51-1",
        "lustre-client-utils": "2.15.5-1",
        "mlnx-ofed-kernel-dkms": "24.04-0.7.0.0",
        "rdma-core": "2404mlnx51-1",
        "chrony": "4.2-2ubuntu2",
        f"linux-image-{KERNEL}": "5.15.0-119.129",
    }
    if "munge" in node.services:
        found |= {"munge": "0.5.14-6", "slurm-smd": f"{SLURM_VERSION}-1"}
    if node.gpus:
        found |= dict.fromkeys(DRIVER_PACKAGES, f"{node.installed_driver}-1") | {
            MANAGER_PACKAGE: f"{node.fabric_manager_version}-1"
        }
        found |= {
            "cuda-toolkit-12-4": "12.4.1-1",
            "datacenter-gpu-manager": "1:3.3.7",
            "libnccl2": "2.21.5-1+cuda12.4",
            "nvidia-container-toolkit": "1.16.1-1",
        }
    return dict(sorted(found.items()))


def _installed(call: ToolCall, patterns: list[str]) -> list[tuple[str, str]]:
    return [
        each
        for each in _packages(call.node).items()
        if any(fnmatchcase(each[0], pattern) for pattern in patterns or "*")
    ]


def _one(call: ToolCall, name: str) -> tuple[str, str]:
    return name, call.choose(_packages(call.node), name, "for the package")


@tool(
    "dpkg dpkg-query",
    "list the packages that matter to a GPU node",
    "list|l show|W status|s get-selections",
    words="[PATTERN]",
)
def dpkg(call: ToolCall) -> str:
    if "status" in call:
        name, version = _one(call, call.word(0))
        return f"Package: {name}\nStatus: install ok installed\nArchitecture: amd64\nVersion: {version}"
    if "get-selections" in call:
        return columns((name, "install") for name, _ in _installed(call, call.words))
    if "show" in call:
        return lines(f"{name}\t{version}" for name, version in _installed(call, call.words))
    if "list" not in call:
        raise NotSimulated(" ".join(call.words))
    return columns(
        [
            ("||/", "Name", "Version", "Architecture"),
            *(("ii", name, version, "amd64") for name, version in _installed(call, call.words)),
        ]
    )


@tool(
    "apt apt-get apt-cache apt-mark",
    "list packages, or install a version of the driver or Fabric Manager",
    "yes|y installed allow-downgrades reinstall",
    words="list --installed, policy PACKAGE, showhold, install PACKAGE=VERSION",
    acts=True,
)
def apt(call: ToolCall) -> str:
    node = call.node
    if call.word(0) == "list":
        return lines(
            [
                "Listing...",
                *(f"{name}/now {version} amd64 [installed]" for name, version in _installed(call, call.words[1:])),
            ]
        )
    if call.words == ["showhold"]:
        return ""
    if call.word(0) == "policy":
        name, version = _one(call, call.word(1))
        newest = f"{NEWER_DRIVER}-1" if name in (MANAGER_PACKAGE, *DRIVER_PACKAGES) else version
        return f"{name}:\n  Installed: {version}\n  Candidate: {newest}"
    out = []
    for name, _, version in (word.partition("=") for word in call.words[1:]):
        version = version.rstrip("*").removesuffix("-1").rstrip("-") or NEWER_DRIVER
        if call.word(0) != "install" or name not in (MANAGER_PACKAGE, *DRIVER_PACKAGES) or not node.gpus:
            break
        if version not in (DRIVER, NEWER_DRIVER):
            raise ToolFailure(f"E: Version '{version}' for '{name}' was not found", 100)
        if name == MANAGER_PACKAGE:
            node.fabric_manager_version = version
        else:
            node.installed_driver = version
        out.append(f"Setting up {name} ({version}-1) ...")
    if not out:
        raise NotSimulated(" ".join(call.words))
    call.terminal.wait(60)
    return lines(out)


@tool(
    "python python3 pip pip3",
    "show the versions of Python and its packages. The lab runs no Python",
    None,
    words="--version, list, freeze",
)
def python(call: ToolCall) -> str:
    if call.name.startswith("python") and call.words in (["-V"], ["--version"]):
        return "Python 3.10.12"
    if call.name.startswith("pip") and call.words == ["list"]:
        return columns([("Package", "Version"), ("-------", "-------"), *PYTHON_PACKAGES.items()])
    if call.name.startswith("pip") and call.words == ["freeze"]:
        return lines(f"{name}=={version}" for name, version in PYTHON_PACKAGES.items())
    raise NotSimulated("", "The lab runs no programs but its own tools. `pip list` shows the versions.")
