"""What the training of the models shares.

Each script is called as: SCRIPT OUT STEPS FOLDER..., with folders from internal/lab/dataset.
"""
import json
import random
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

OUT, STEPS, FOLDERS = sys.argv[1], int(sys.argv[2]), [Path(folder) for folder in sys.argv[3:]]
LAYOUT: dict[str, int] = json.loads((FOLDERS[0] / "layout.json").read_text())  # as the product's code has it

BATCH = 128
HELD_OUT = 8_000  # the last records of the first folder
MARKS = 10  # the class after the blank and the digits
HANDWRITTEN, UNKNOWN_HAND = 1, 2
HAS_BFLOAT16 = bool(torch.cpu._is_avx512_bf16_supported())


def start() -> None:
    random.seed(1)
    torch.manual_seed(1)
    torch.set_num_threads(1)  # another model trains on the other core
    torch.set_flush_denormal(True)


def load(name: str, record_size: int) -> tuple[Tensor, Tensor]:
    """Start, and return the records to train on and those held out, one a row."""
    start()
    paths = (folder / name for folder in FOLDERS)
    first, *others = (np.fromfile(path, np.uint8).reshape(-1, record_size) for path in paths if path.exists())
    return torch.from_numpy(np.concatenate([first[:-HELD_OUT], *others])), torch.from_numpy(first[-HELD_OUT:].copy())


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


def distort(pictures: Tensor) -> Tensor:
    """Shift, stretch and lean each picture a little, so that none is seen twice."""
    spread = torch.tensor([[0.05, 0.06, 0.025], [0.03, 0.03, 0.025]])
    transforms = torch.eye(2, 3) + spread * torch.randn(len(pictures), 2, 3)
    grid = functional.affine_grid(transforms, list(pictures.shape), False)
    return functional.grid_sample(pictures, grid, padding_mode="border", align_corners=False)


def is_digit(classes: Tensor) -> Tensor:
    return (classes > 0) & (classes < MARKS)


def smudged_batch(records: Tensor, share: float) -> tuple[Tensor, Tensor, Tensor]:
    """Return pixels, the probability of each class, and hands, from records that end in a class and a hand.

    A share of the digits is blended with a neighbour, as a rule from the same grid, and
    so is their label. That teaches a reader to doubt a digit that is partly another.
    """
    chosen = torch.randint(len(records) - 4, (BATCH,))
    first, second = records[chosen], records[chosen + torch.randint(1, 5, (BATCH,))]
    alike = is_digit(first[:, -2]) & is_digit(second[:, -2]) & (first[:, -1] == second[:, -1])
    weight = ((0.33 + 0.34 * torch.rand(BATCH)) * alike * (torch.rand(BATCH) < share))[:, None]
    classes = [functional.one_hot(some[:, -2].long(), MARKS + 1).float() for some in (first, second)]
    pixels = torch.lerp(first[:, :-2].float(), second[:, :-2].float(), weight)
    return pixels, torch.lerp(classes[0], classes[1], weight), first[:, -1]


def run(model: nn.Module, pictures: Tensor) -> Tensor:
    """Run a model in 16 bits if the processor has them, which is about twice as fast."""
    with torch.autocast("cpu", torch.bfloat16, HAS_BFLOAT16):
        scores: Tensor = model(pictures.contiguous(memory_format=torch.channels_last))
    return scores.float()


def fit(
    model: nn.Module, loss: Callable[[], Tensor], check: Callable[[], str], save: Callable[[], None] | None = None
) -> None:
    """Train with one cycle of the learning rate, and print what check says now and then."""
    model.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=STEPS, pct_start=0.08)
    model.train()
    for step in range(1, STEPS + 1):
        optimiser.zero_grad()
        loss().backward()
        optimiser.step()
        schedule.step()
        if step % 4000 == 0 or step == STEPS:
            model.eval()
            with torch.no_grad():
                print(f"{Path(OUT).name}, step {step}: {check()}", flush=True)
            if save:
                save()
            model.train(step < STEPS)


def accuracy(scores: Tensor, truth: Tensor) -> str:
    """Describe held-out results. The temperature is the one that calibrates them best."""
    temperatures = (t / 20 for t in range(12, 40))
    temperature = min(temperatures, key=lambda t: float(functional.cross_entropy(scores / t, truth)))
    return f"right {float((scores.argmax(1) == truth).float().mean()):.2%}, temperature {temperature}"


def export(model: nn.Module, side: int, planes: int = 1) -> None:
    """Write a model for OpenCV's dnn."""
    torch.onnx.export(model, (torch.zeros(1, planes, side, side),), OUT, opset_version=11, dynamo=False)
