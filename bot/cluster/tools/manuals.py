"""A tool's manual, and `help` and `man`, which show it."""

from __future__ import annotations

from textwrap import fill

from bot.cluster.tools.calls import NotSimulated, ToolCall
from bot.cluster.tools.declarations import Tool, tool
from bot.cluster.tools.layout import lines

FAMILIES = {
    "lab": "The lab",
    "slurm": "Slurm",
    "kubernetes": "Kubernetes",
    "remote": "Other nodes",
    "nvidia": "GPUs (on a GPU node)",
    "fabric": "Network",
    "benchmarks": "Benchmarks",
    "lustre": "Storage",
    "host": "Linux",
}
ABOUT = (
    "This is bash: pipes, loops, variables, grep, awk, sed, sort and jq all work. Edit files with sed -i. sudo is"
    " optional. `man TOOL` lists a tool's options. Each line takes 20 seconds on the lab's clock, and `sleep` moves"
    " it on. In a scripting task, `submit LINE` hands in your answer."
)


def manual(about: Tool) -> str:
    lines = [f"{about.name} - {about.summary}"]
    if about.words:
        lines += ["", "In the lab it has:", f"  {about.words}"]
    if about.options:
        lines += ["", "Options in the lab:"]
        for option in about.options.split():
            spellings = [
                each if each[0] == "-" else "-" * min(2, len(each)) + each for each in option.rstrip("=").split("|")
            ]
            lines.append(f"  {', '.join(spellings)}{' VALUE' if option.endswith('=') else ''}")
    return "\n".join(lines) + "\n"


@tool("help man", "list the tools, or one tool's options", words="[TOOL]")
def show_help(call: ToolCall) -> str:
    tools = call.terminal.tools
    if call.words:
        if call.words[-1] not in tools:
            raise NotSimulated(call.words[-1], "`help` lists the tools that have a page. Text tools take --help.")
        return manual(tools[call.words[-1]])
    here = [
        each
        for each in tools.values()
        if each.on in ("", "gpu", call.cluster.scheduler) and each.summary != "not simulated"
    ]
    families = (
        (title, sorted(each.name for each in here if each.family == family)) for family, title in FAMILIES.items()
    )
    listed = (
        f"{title}:\n{fill(' '.join(names), 60, initial_indent='  ', subsequent_indent='  ', break_on_hyphens=False)}"
        for title, names in families
        if names
    )
    return lines([*listed, "", fill(ABOUT, 60)])
