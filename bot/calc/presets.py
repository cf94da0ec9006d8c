"""Named chips and models, read on first use from the sourced tables in banks/reference."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar

import msgspec

from bot.calc import formulas
from bot.calc.units import quoted
from bot.errors import CoachError
from bot.paths import data_folder


class Preset(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A named set of inputs."""

    name: str
    also: tuple[str, ...] = ()


class Chip(Preset, frozen=True):
    """An accelerator's published figures."""

    tflops: float
    memory_gb: float
    hbm_tb_s: float
    link_gb_s: float

    @property
    def peak_flops(self) -> float:
        return self.tflops * 1e12

    @property
    def memory(self) -> float:
        return self.memory_gb * 1e9

    @property
    def hbm_bandwidth(self) -> float:
        return self.hbm_tb_s * 1e12

    @property
    def link_bandwidth(self) -> float:
        return self.link_gb_s * 1e9


class ModelShape(Preset, frozen=True):
    """A transformer's published sizes."""

    layers: int
    hidden: int
    ffn: int
    heads: int
    kv_heads: int
    vocab: int
    positions: int = 0
    experts: int = 1
    active_experts: int = 1

    @property
    def is_gpt(self) -> bool:
        return self.positions > 0

    @property
    def head_dim(self) -> int:
        return self.hidden // self.heads

    @property
    def params(self) -> float:
        return self._params_with(self.experts)

    @property
    def active_params(self) -> float:
        """Those that one token passes through, which is what compute depends on."""
        return self._params_with(self.active_experts)

    def _params_with(self, experts: int) -> float:
        if self.is_gpt:
            return formulas.gpt_parameters(self.layers, self.hidden, self.vocab, self.positions)
        layer = formulas.gated_layer_parameters(
            self.hidden, self.ffn, self.heads, self.kv_heads, self.head_dim, experts
        )
        return self.layers * layer + formulas.embedding_parameters(self.vocab, self.hidden)


AnyPreset = TypeVar("AnyPreset", bound=Preset)


def _table(file: str, section: str) -> dict[str, Any]:
    import yaml

    text = (data_folder("banks") / "reference" / file).read_text(encoding="utf-8")
    return dict(yaml.safe_load(text)[section])


@cache
def chips() -> Mapping[str, Chip]:
    return msgspec.convert(_table("hardware.yaml", "chips"), dict[str, Chip])


@cache
def models() -> Mapping[str, ModelShape]:
    return msgspec.convert(_table("models.yaml", "models"), dict[str, ModelShape])


def _spelling(name: str) -> str:
    return re.sub(r"[-_ ]|^tpu", "", name.strip().lower())


def find_preset(input_name: str, typed: str, table: Mapping[str, AnyPreset]) -> AnyPreset:
    """By its key or another of its names, however it is spelt."""
    wanted = _spelling(typed)
    for key, preset in table.items():
        if wanted in map(_spelling, (key, *preset.also)):
            return preset
    raise CoachError(f"`{input_name}`: {quoted(typed)} is not a preset. It takes one of {', '.join(table)}.")
