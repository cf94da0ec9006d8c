"""The lab's own commands, and its verdict. The verdict reads the state and the diagnosis, never what was typed."""

from __future__ import annotations

import re

from bot.cluster.causes import causes_for
from bot.cluster.incident import Culprit, Incident
from bot.cluster.model.hardware import ClusterNode
from bot.cluster.model.health import is_sound, responds
from bot.cluster.model.hostlists import fold
from bot.cluster.model.running import advance, is_healthy
from bot.cluster.records import LabVerdict
from bot.cluster.tools.calls import ToolCall, ToolFailure
from bot.cluster.tools.declarations import Tool
from bot.cluster.tools.layout import lines
from bot.content.labs import Lab

WRONG_DIAGNOSIS_MINUTES = 10
FILLER = {"on", "in", "at", "of", "node", "gpu", "pid", "port", "adapter", "pod", "user"}


class LabDesk:
    """Takes diagnoses, gives hints and keeps the score."""

    def __init__(self, lab: Lab, incident: Incident) -> None:
        self._lab, self._incident, self._cluster = lab, incident, incident.cluster
        self._began = self._cluster.now
        self._solved_at: tuple[int, float] | None = None
        self.found: list[Culprit] = []
        self.hints_taken = self.wrong_diagnoses = 0
        self.script_passed = False

    def tools(self) -> dict[str, Tool]:
        listed = (
            Tool("ticket", "show the ticket again", lambda call: self._incident.fill(self._lab.ticket)),
            Tool("hint", "take the next hint", self._hint),
            Tool("causes", "list the causes to choose among", self._causes),
            Tool("diagnose", "name the cause and its place", self._diagnose, None, "CAUSE PLACE [DEVICE]"),
            Tool("status", "show the clock, any harm, and what is left to do", self._status),
        )
        return {each.name: each for each in listed}

    def progress(self) -> tuple[object, ...]:
        return len(self.found), self.wrong_diagnoses, self.script_passed, bool(self._solved_at), len(self._cluster.harm)

    def stop_clock_if_solved(self) -> None:
        if self._remaining():
            self._solved_at = None
        elif not self._solved_at:
            self._solved_at = self._cluster.now, self._cluster.lost_gpu_hours

    def verdict(self) -> LabVerdict:
        remaining = self._remaining()
        now, lost = self._solved_at or (self._cluster.now, self._cluster.lost_gpu_hours)
        if self._lab.kind == "sandbox":
            now, lost = self._cluster.now, self._cluster.lost_gpu_hours
        return LabVerdict(
            solved=self._lab.kind != "sandbox" and not remaining,
            diagnosed=bool(self.found) and len(self.found) == len(self._incident.culprits),
            remaining=tuple(remaining),
            harm=tuple(self._harm()),
            minutes=round((now - self._began) / 60),
            lost_gpu_hours=round(lost, 1),
            hints=self.hints_taken,
            wrong_diagnoses=self.wrong_diagnoses,
        )

    def _remaining(self) -> list[str]:
        if self._lab.kind != "incident":
            return ["Hand in a one-liner with `submit`."] if self._lab.answer and not self.script_passed else []
        cluster, remaining = self._cluster, []
        if len(self.found) < len(self._incident.culprits):
            remaining.append("Name the other cause." if self.found else "Name the cause with `diagnose`.")
        copies = [job for job in cluster.ticket_jobs if job.active and job.placed]
        if not any(is_healthy(cluster, job) and job.gpus >= cluster.ticket_gpus for job in copies):
            remaining.append("Get the ticket's run training at its usual size and speed, with nothing set to stop it.")
        elif not all(is_healthy(cluster, job) for job in copies):
            remaining.append("End the earlier copy of the run, which still holds GPUs.")
        if not remaining and not cluster.login.runs("opensm"):
            remaining.append("The fabric still has no subnet manager.")
        # Until the cause is named, this would tell whether a node or the job is at fault.
        if not remaining and any(self._takes_jobs(node) and not is_sound(node) for node in cluster.nodes.values()):
            remaining.append("A faulty node can still get jobs. Repair it, or take it out of service.")
        return remaining

    def _takes_jobs(self, node: ClusterNode) -> bool:
        tainted = any(effect != "PreferNoSchedule" for _, effect in node.taints.values())
        return not (node.drained or node.down or tainted) and responds(self._cluster, node)

    def _harm(self) -> list[str]:
        cluster, harm = self._cluster, list(self._cluster.harm)
        if idle := [
            name for name, node in cluster.nodes.items() if not self._takes_jobs(node) and name not in cluster.suspects
        ]:
            harm.append(f"Nodes that had no fault are out of service: {fold(idle)}.")
        if broken := [
            name for name, node in cluster.nodes.items() if name not in cluster.suspects and not is_sound(node)
        ]:
            harm.append(f"Nodes that had no fault now have one: {fold(broken)}.")
        if len(cluster.needless_reboots) > 1:
            harm.append(f"Healthy nodes were rebooted: {fold(cluster.needless_reboots)}.")
        return harm

    def _hint(self, call: ToolCall) -> str:
        hints = self._lab.hints
        if not hints:
            return "This lab has no hints. `help` lists the tools."
        self.hints_taken = min(len(hints), self.hints_taken + 1)
        return f"Hint {self.hints_taken} of {len(hints)}: {self._incident.fill(hints[self.hints_taken - 1])}"

    def _causes(self, call: ToolCall) -> str:
        offered = causes_for(self._lab.symptom)
        if not offered:
            return "This lab has no fault to diagnose."
        return lines(f"diagnose {each.id} {each.place.upper()}\n    {each.text}" for each in offered)

    def _diagnose(self, call: ToolCall) -> str:
        offered = {cause.id: cause for cause in causes_for(self._lab.symptom)}
        words = [word for word in re.split(r"[\s,]+", " ".join(call.words).lower()) if word]
        if not words or words[0] not in offered:
            raise ToolFailure(f"Choose one of these, and give its place:\n{self._causes(call)}".rstrip(), 2)
        cause, where = offered[words[0]], {word.removeprefix("job/") for word in words[1:]} - FILLER
        if not where or (cause.place == "node" and not where & self._cluster.nodes.keys()):
            raise ToolFailure(f"Name the {cause.place} too: diagnose {cause.id} {cause.place.upper()}", 2)
        if where & {str(job.id) for job in self._cluster.ticket_jobs}:
            where = where - {str(job.id) for job in self._cluster.ticket_jobs} | (
                {"job"} if cause.place == "job" else set()
            )
        for culprit in self._incident.culprits:
            if culprit.cause is cause and where & culprit.places and self._fits(culprit, where):
                if culprit not in self.found:
                    self.found.append(culprit)
                return lines([f"Right. {cause.text}: {culprit.place}.", *(self._remaining() or ["Solved."])])
        self.wrong_diagnoses += 1
        advance(self._cluster, 60 * WRONG_DIAGNOSIS_MINUTES)
        raise ToolFailure(
            f"That is not it: the cause or the place is wrong. Checking took {WRONG_DIAGNOSIS_MINUTES} minutes."
        )

    def _fits(self, culprit: Culprit, where: set[str]) -> bool:
        """Extra words are forgiven, unless they name another node or another device."""
        extra = where - culprit.places - culprit.devices
        if culprit.cause.place == "job":
            return True
        is_device = re.compile(r"(gpu|mlx5_|ib)?\d").fullmatch
        return not any(word in self._cluster.nodes or (culprit.devices and is_device(word)) for word in extra)

    def _status(self, call: ToolCall) -> str:
        verdict = self.verdict()
        state = ["Solved."] if verdict.solved else [f"To do: {each}" for each in verdict.remaining]
        clock = f"Minutes: {verdict.minutes}. GPU-hours lost: {verdict.lost_gpu_hours:g}."
        clock += " Both stopped at the repair." * verdict.solved
        return lines([clock, *state, *(f"Harm: {each}" for each in verdict.harm)])
