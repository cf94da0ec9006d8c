"""helm, which knows one release: the GPU Operator."""

from __future__ import annotations

from bot.cluster.model.state import stamp
from bot.cluster.tools.calls import ToolCall, ToolFailure
from bot.cluster.tools.declarations import tool
from bot.cluster.tools.kubernetes.objects import OPERATOR_SPACE, founded
from bot.cluster.tools.layout import columns


@tool(
    "helm",
    "show the releases",
    "namespace|n= all-namespaces|A short",
    words="list, status, history, get values, version",
    on="kubernetes",
)
def helm(call: ToolCall) -> str:
    shown = "all-namespaces" in call or call.get("namespace") == OPERATOR_SPACE
    if call.word(0) == "version":
        return "v3.15.4" if "short" in call else 'version.BuildInfo{Version:"v3.15.4"}'
    if call.word(0) in ("list", "ls"):
        release = ("gpu-operator", OPERATOR_SPACE, "1", "deployed", "gpu-operator-v24.6.2", "v24.6.2")
        return columns([("NAME", "NAMESPACE", "REVISION", "STATUS", "CHART", "APP VERSION"), *[release] * shown], 3)
    since = stamp(founded(call.cluster), "%a %b %e %T %Y")
    pages = {
        "status": f"NAME: gpu-operator\nLAST DEPLOYED: {since}\nNAMESPACE: {OPERATOR_SPACE}\nSTATUS: deployed\nREVISION: 1",
        "history": columns(
            [("REVISION", "UPDATED", "STATUS", "CHART"), (1, since, "deployed", "gpu-operator-v24.6.2")], 3
        ),
        "get values": f"USER-SUPPLIED VALUES:\ndriver:\n  version: {call.cluster.login.installed_driver}\nmig:\n  strategy: mixed",
    }
    page = call.choose(pages, " ".join(call.words[:-1]) or call.word(0))
    if not shown or call.words[-1] != "gpu-operator":
        raise ToolFailure("Error: release: not found")
    return page
