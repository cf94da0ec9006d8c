"""Runs a tool that the shell asked for, if the host has it."""

from __future__ import annotations

from bot.cluster.model.hardware import ClusterNode
from bot.cluster.shell import Invocation, Printed
from bot.cluster.tools.calls import Console, ToolCall, ToolFailure
from bot.cluster.tools.declarations import Tool, grammar
from bot.cluster.tools.manuals import manual


def invoke(called: Tool, terminal: Console, node: ClusterNode, invocation: Invocation) -> Printed:
    if called.on == "gpu" and not node.gpus:
        terminal.note(f"{node.name} has no GPUs. Go to a GPU node with `ssh NODE`, or try `ssh NODE {called.name}`.")
        return Printed("", f"{called.name}: not installed on {node.name}\n", 127)
    if called.on in ("slurm", "kubernetes") and called.on != terminal.cluster.scheduler:
        return Printed(
            "", f"{called.name}: not installed: this cluster runs {terminal.cluster.scheduler.title()}\n", 127
        )
    call = ToolCall(terminal, node, invocation, words=invocation.arguments)
    try:
        if invocation.arguments == ["--help"] or (invocation.arguments == ["-h"] and "-h" not in _flags(called)):
            return Printed(manual(called))
        if called.options is not None:
            call = call.parse(called.options, called.prepare(invocation.arguments), wraps=called.wraps)
        result = called.function(call)
    except ToolFailure as failure:
        return failure.printed
    if isinstance(result, Printed):
        return result
    return Printed(result if result.endswith("\n") or not result else result + "\n")


def _flags(about: Tool) -> dict[str, str]:
    return grammar(about.options or "")[2]
