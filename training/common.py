"""What the training of both readers shares."""
import json
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

BATCH = 128
HELD_OUT = 10_000  # the last records of the first folder


def layout(name: str) -> int:
    """Return a size or a grey level of the records, as the product's code wrote it beside them."""
    return int(json.loads((Path(sys.argv[-1]) / "layout.json").read_text())[name])


def start() -> None:
    torch.manual_seed(1)
    torch.set_num_threads(1)  # the other reader trains on the other core
    torch.set_flush_denormal(True)


def load(folders: list[str], name: str, record_size: int) -> tuple[Tensor, Tensor]:
    """Return the records to train on and those held out, one a row."""
    first, *others = (np.fromfile(Path(folder) / name, np.uint8).reshape(-1, record_size) for folder in folders)
    return torch.from_numpy(np.concatenate([first[:-HELD_OUT], *others])), torch.from_numpy(first[-HELD_OUT:].copy())


def fit(
    model: nn.Module, records: Tensor, steps: int, loss: Callable[[Tensor], Tensor], check: Callable[[], str]
) -> None:
    """Train with one cycle of the learning rate, and print what check says now and then."""
    model.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.03)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=steps, pct_start=0.1)
    for step in range(1, steps + 1):
        model.train()
        optimiser.zero_grad()
        loss(records[torch.randint(len(records), (BATCH,))]).backward()
        optimiser.step()
        schedule.step()
        if step % 2000 == 0 or step == steps:
            model.eval()
            with torch.no_grad():
                print(f"step {step}: {check()}", flush=True)


def accuracy(scores: Tensor, truth: Tensor) -> str:
    """Describe held-out results. The temperature is the one that calibrates them best."""
    temperatures = (t / 20 for t in range(12, 40))
    temperature = min(temperatures, key=lambda t: float(nn.functional.cross_entropy(scores / t, truth)))
    return f"right {float((scores.argmax(1) == truth).float().mean()):.2%}, temperature {temperature}"
