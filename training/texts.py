"""Train the network that gives a second opinion on one or two characters, and reads them in handwriting.

Its 60 outputs are: the tens from none to 9, then the last character as package evidence has them, and "is no text".
"""
import torch
from torch import Tensor, nn
from torch.nn import functional

import common

WIDTH, HEIGHT = common.LAYOUT["text_width"], common.LAYOUT["text_height"]
TENS, LAST = slice(0, 10), slice(10, 60)
NO_TEXT = 49


def network() -> nn.Module:
    """Return a network of 3.5 million multiplications a text."""
    return nn.Sequential(
        common.convolution(1, 32, 5, 2),
        common.convolution(32, 64, 3, 2),
        common.convolution(64, 64, 3, 1),
        common.convolution(64, 128, 3, 2),
        nn.Flatten(),
        nn.Linear(128 * 3 * 4, 160),
        nn.ReLU(inplace=True),
        nn.Linear(160, LAST.stop),
    )


def pictures_of(records: Tensor) -> Tensor:
    return (common.LAYOUT["paper"] - records[:, :-3].float().view(-1, 1, HEIGHT, WIDTH)) / common.LAYOUT["ink_step"]


def main() -> None:
    texts = common.Records("texts.bin", WIDTH * HEIGHT + 3)
    held_out = torch.from_numpy(texts.held_out)
    model = network()

    def loss() -> Tensor:
        records = texts.some()
        pictures, tens, last = common.fade(pictures_of(records), 0.02), records[:, -3].long(), records[:, -2].long()
        half = len(pictures) // 2  # the rest stay as sharp as the product's
        out = common.run(model, torch.cat([common.distort(pictures[:half]), pictures[half:]]))
        return (
            functional.cross_entropy(out[last != NO_TEXT, TENS], tens[last != NO_TEXT], label_smoothing=0.0002)
            + functional.cross_entropy(out[:, LAST], last, label_smoothing=0.0002)
        )

    def check() -> str:
        out = torch.cat([common.run(model, part) for part in pictures_of(held_out).split(500)])
        return common.accuracy(out[:, LAST], held_out[:, -2].long())

    common.fit(model, loss, check, lambda: common.export(model, WIDTH, HEIGHT))


if __name__ == "__main__":
    main()
