"""Load an exported model, so that training can go on from it."""
from collections.abc import Callable
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

WEIGHT_SIZE = 0.1  # the root mean square that training gives a layer's weights
BATCHES = 100


@torch.no_grad()
def load(model: nn.Module, path: Path, loss: Callable[[], Tensor]) -> None:
    """Give a model the function of an exported one. The export has folded each batch norm into the layer before it."""
    graph = onnx.load(path).graph
    arrays = {array.name: torch.tensor(onnx.numpy_helper.to_array(array)) for array in graph.initializer}
    stored = iter([arrays[name] for name in node.input[1:]] for node in graph.node if node.op_type in ("Conv", "Gemm"))
    for layer in model.modules():
        if isinstance(layer, nn.Conv2d | nn.Linear):
            weights, bias = next(stored)
            size = torch.ones(len(weights))
            if layer.bias is None:
                size = weights.flatten(1).square().mean(1).sqrt().clamp(min=1e-8) / WEIGHT_SIZE
            else:
                layer.bias.copy_(bias)
            layer.weight.copy_((weights.flatten(1) / size[:, None]).view_as(weights))
        elif isinstance(layer, nn.BatchNorm2d):
            layer.weight.copy_(size)
            layer.bias.copy_(bias)
    centre_norms(model, loss)


def centre_norms(model: nn.Module, loss: Callable[[], Tensor]) -> None:
    """Give each batch norm the mean and the variance of its inputs, and keep its outputs as they are."""
    moments = {norm: torch.zeros(2, norm.num_features) for norm in model.modules() if isinstance(norm, nn.BatchNorm2d)}

    def note(norm: nn.Module, inputs: tuple[Tensor]) -> None:
        moments[norm] += torch.stack([inputs[0].float().pow(power).mean((0, 2, 3)) for power in (1, 2)]) / BATCHES

    hooks = [norm.register_forward_pre_hook(note) for norm in moments]
    model.eval()
    for _ in range(BATCHES):
        loss()
    for hook, (norm, (mean, square)) in zip(hooks, moments.items(), strict=True):
        hook.remove()
        norm.running_mean.copy_(mean)
        norm.running_var.copy_((square - mean * mean).clamp(min=0))
        norm.bias += norm.weight * mean
        norm.weight *= (norm.running_var + norm.eps).sqrt()
