"""Frozen linear layers in eight bits, which on a processor are about four times as quick as floats."""

from typing import Any

import torch
from torch import Tensor


def rounded(rows: Tensor) -> tuple[Tensor, Tensor]:
    """Each row as whole numbers, and its scale."""
    scales = rows.abs().amax(1, keepdim=True).clamp_min(1e-20) / 127
    return (rows / scales).round_().to(torch.int8), scales


class Product(torch.autograd.Function):  # type: ignore[misc, unused-ignore]
    """Takes states, and a weight that was `rounded`. The gradient is rounded as the states are."""

    @staticmethod
    def forward(context: Any, states: Tensor, weight: Tensor, scales: Tensor) -> Tensor:
        context.save_for_backward(weight, scales)
        small, sizes = rounded(states)
        return torch._int_mm(small, weight.T).float().mul_(sizes).mul_(scales.T)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None, None]:
        weight, scales = context.saved_tensors
        small, sizes = rounded(gradients[0] * scales.T)
        return torch._int_mm(small, weight).float().mul_(sizes), None, None
