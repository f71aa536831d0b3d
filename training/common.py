"""What the training of the models shares.

Each script is called as: SCRIPT OUT STEPS FOLDER..., with folders from internal/lab/dataset.
"""
import json
import os
import random
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import resume

OUT, STEPS, FOLDERS = sys.argv[1], int(sys.argv[2]), [Path(folder) for folder in sys.argv[3:]]
LAYOUT: dict[str, int] = json.loads((FOLDERS[0] / "layout.json").read_text())  # as the product's code has it

BATCH = 128
MARKS = 10  # the class after the blank and the digits
HANDWRITTEN, UNKNOWN_HAND = 1, 2
HAS_BFLOAT16 = bool(torch.cpu._is_avx512_bf16_supported())


def start() -> None:
    random.seed(1)
    torch.manual_seed(1)
    torch.set_num_threads(1)  # another model trains on the other core
    torch.set_flush_denormal(True)


class Records:
    """The records of one name in all folders. The first folder's last are held out."""

    def __init__(self, name: str, size: int, held_out: int = 8_000) -> None:
        start()
        first, *others = (mapped(folder / name, size) for folder in FOLDERS if (folder / name).exists())
        self.held_out, self.parts = first[-held_out:].copy(), [first[:-held_out], *others]
        self.sizes = [len(part) for part in self.parts]

    def with_neighbours(self, count: int) -> tuple[np.ndarray, np.ndarray]:
        """Return some records, and for each one that follows it closely, as a rule from the same grid."""
        places = [(part, random.randrange(len(part) - 4)) for part in random.choices(self.parts, self.sizes, k=count)]
        first, second = zip(*((part[i], part[i + random.randint(1, 4)]) for part, i in places))
        return np.stack(first), np.stack(second)

    def some(self, count: int = BATCH) -> Tensor:
        return torch.from_numpy(self.with_neighbours(count)[0])


def mapped(path: Path, record_size: int) -> np.ndarray:
    """Return the records of a file, one a row, without reading it."""
    return np.asarray(np.memmap(path, np.uint8, "r")).reshape(-1, record_size)


def convolution(inputs: int, outputs: int, size: int, stride: int, padding: int | None = None) -> nn.Module:
    layer = nn.Conv2d(inputs, outputs, size, stride, size // 2 if padding is None else padding, bias=False)
    return nn.Sequential(layer, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def ink(pixels: Tensor, side: int) -> Tensor:
    """Return square pictures with paper at 0 and the usual ink near 1."""
    return (LAYOUT["paper"] - pixels.float().view(-1, 1, side, side)) / LAYOUT["ink_step"]


def fade(pictures: Tensor, reversed_share: float = 0.01) -> Tensor:
    """Change each picture's contrast a little, and now and then reverse it."""
    count = len(pictures)
    contrast = torch.exp(0.14 * torch.randn(count, 1, 1, 1))
    return pictures * contrast * (1 - 2 * (torch.rand(count, 1, 1, 1) < reversed_share))


def recoloured(plans: Tensor) -> Tensor:
    """Change each plan's contrast and hues a little, and now and then reverse it."""
    count = len(plans)
    gains = torch.cat([fade(torch.ones(count, 1, 1, 1), 0.03), 0.3 + 1.2 * torch.rand(count, 2, 1, 1)], 1)
    gains[:, 1:] *= 1 - 2 * torch.randint(2, (count, 1, 1, 1))
    return plans * gains


def distort(pictures: Tensor) -> Tensor:
    """Shift, stretch and lean each picture a little, so that none is seen twice."""
    spread = torch.tensor([[0.05, 0.06, 0.025], [0.03, 0.03, 0.025]])
    transforms = torch.eye(2, 3) + spread * torch.randn(len(pictures), 2, 3)
    grid = functional.affine_grid(transforms, list(pictures.shape), False)
    return functional.grid_sample(pictures, grid, padding_mode="border", align_corners=False)


def is_digit(classes: Tensor) -> Tensor:
    return (classes > 0) & (classes < MARKS)


def smudged_batch(records: Records, share: float) -> tuple[Tensor, Tensor, Tensor]:
    """Return pixels, the probability of each class, and hands, from records that end in a class and a hand.

    A share of the digits is blended with a neighbour, as a rule from the same grid, and
    so is their label. That teaches a reader to doubt a digit that is partly another.
    """
    first, second = map(torch.from_numpy, records.with_neighbours(BATCH))
    alike = is_digit(first[:, -2]) & is_digit(second[:, -2]) & (first[:, -1] == second[:, -1])
    weight = ((0.33 + 0.34 * torch.rand(BATCH)) * alike * (torch.rand(BATCH) < share))[:, None]
    classes = [functional.one_hot(some[:, -2].long(), MARKS + 1).float() for some in (first, second)]
    pixels = torch.lerp(first[:, :-2].float(), second[:, :-2].float(), weight)
    return pixels, torch.lerp(classes[0], classes[1], weight), first[:, -1]


def run(model: nn.Module, pictures: Tensor) -> Tensor:
    """Run a model in 16 bits if the processor has them, which is about twice as fast."""
    with torch.autocast("cpu", torch.bfloat16, HAS_BFLOAT16):
        scores: Tensor = model(torch.empty_like(pictures, memory_format=torch.channels_last).copy_(pictures))
    return scores.float()


def orthogonal(update: Tensor) -> Tensor:
    """Return a matrix with the directions of an update, and all its singular values near 1."""
    x = update.flatten(1).to(torch.bfloat16 if HAS_BFLOAT16 else torch.float32)
    tall = len(x) > len(x[0])
    x = (x.T if tall else x) / (x.norm() + 1e-7)
    for _ in range(5):  # Newton-Schulz steps, with the coefficients of Keller Jordan's Muon
        square = x @ x.T
        x = torch.addmm(x, torch.addmm(square, square, square, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return (x.T if tall else x).reshape(update.shape)


def fit(
    model: nn.Module, loss: Callable[[], Tensor], check: Callable[[], str], save: Callable[[], None], norming: float = 1
) -> None:
    """Train, and now and then print what check says and save.

    The hidden layers' weights move along their orthogonalised momentum, which learns faster than AdamW.
    The batch norms follow each batch for that share of the steps, and are then fixed.
    """
    rate, decay = 6e-3, 0.04
    if os.environ.get("RESUME") and OUT.endswith(".onnx"):
        resume.load(model, next(Path().glob(f"*/models/{Path(OUT).name}")), loss)
        rate /= 3
        with torch.no_grad():
            print(f"{Path(OUT).name}, as embedded: {check()}", flush=True)
    model.to(memory_format=torch.channels_last)
    layers = [weights for weights in model.parameters() if weights.dim() > 1]
    hidden = {weights: torch.zeros_like(weights) for weights in layers[1:-1]}
    others = torch.optim.AdamW([p for p in model.parameters() if p not in hidden], weight_decay=0.01, fused=True)
    for step in range(1, STEPS + 1):
        model.train(step <= norming * STEPS).zero_grad()
        loss().backward()
        now = others.param_groups[0]["lr"] = rate * min(step / 200, (STEPS + 1 - step) / (0.8 * STEPS), 1)
        others.step()
        for weights, momentum in hidden.items():
            assert weights.grad is not None
            direction = orthogonal(weights.grad.lerp(momentum.lerp_(weights.grad, 0.05), 0.95))
            size = 0.2 * max(len(weights), weights[0].numel())**0.5
            weights.data.mul_(1 - now * decay).add_(direction, alpha=-now * size)
        if step % 4000 == 0 or step == STEPS:
            model.eval()
            with torch.no_grad():
                print(f"{Path(OUT).name}, step {step}: {check()}", flush=True)
                save()


def accuracy(scores: Tensor, truth: Tensor) -> str:
    """Describe held-out results. The temperature is the one that calibrates them best."""
    temperatures = (t / 20 for t in range(12, 40))
    temperature = min(temperatures, key=lambda t: float(functional.cross_entropy(scores / t, truth)))
    return f"right {float((scores.argmax(1) == truth).float().mean()):.2%}, temperature {temperature}"


def export(model: nn.Module, width: int, height: int, planes: int = 1) -> None:
    """Write a model for OpenCV's dnn."""
    torch.onnx.export(model, (torch.zeros(1, planes, height, width),), OUT, opset_version=11, dynamo=False)
