"""Train the digits-only Tesseract model.

The network is built from layers that Tesseract has, trained here in batches, and
then written in its format. Tesseract's own lstmtraining takes one line at a time
and is over ten times as slow.
"""
import torch
from torch import Tensor, nn
from torch.nn import functional

import common
import traineddata

WIDTH, HEIGHT = common.LAYOUT["glyph_width"], common.LAYOUT["glyph_height"]  # of a digit's place in a line
ROWS = HEIGHT // 4  # after the picture has been halved twice
PER_LINE = 8
GAP = 0  # the answer between two digits
SMUDGED = 0.05
EDGES, PARTS, WHOLES = 32, 48, 96  # the features that the layers find


class Convolution(nn.Module):
    """A convolution as Tesseract runs it in 8 bits: noise beyond the edges, and no output above 1."""

    def __init__(self, weights: nn.Conv2d, left: int, right: int, above: int) -> None:
        super().__init__()
        self.weights, self.left, self.right, self.above = weights, left, right, above
        self.norm = nn.BatchNorm2d(weights.out_channels)
        nn.init.constant_(self.norm.weight, 0.3)

    def forward(self, lines: Tensor) -> Tensor:
        lines = functional.pad(lines, [self.left, self.right, self.above, self.above])
        height, width = lines.shape[2:]
        rows = lines[:, :, :self.above], lines[:, :, height - self.above:]
        for edge in *rows, lines[..., :self.left], lines[..., width - self.right:]:
            edge.detach().uniform_(-1, 1)
        return functional.hardtanh(self.norm(self.weights(lines.contiguous(memory_format=torch.channels_last))), 0, 1)

    def matrix(self) -> Tensor:
        """Return a row per output: its weights by x, y and channel, then its bias."""
        assert self.norm.running_mean is not None and self.norm.running_var is not None
        gain = self.norm.weight / torch.sqrt(self.norm.running_var + self.norm.eps)
        weights = self.weights.weight.permute(0, 3, 2, 1).flatten(1) * gain[:, None]
        return torch.cat([weights, (self.norm.bias - gain * self.norm.running_mean)[:, None]], 1)


class LineReader(nn.Module):
    """Answers for each half of a place in a line, from that half and the next, and if it looks back the one before."""

    def __init__(self, width: int, codes: int, looks_back: bool, wholes: int = WHOLES) -> None:
        super().__init__()
        self.width, self.step = width, width // 8
        self.back = self.step if looks_back else 0
        self.edges = Convolution(nn.Conv2d(4, EDGES, 3, bias=False), 1, 1, 1)
        self.parts = Convolution(nn.Conv2d(EDGES, PARTS, 3, bias=False), 1, 1, 1)
        whole = nn.Conv2d(PARTS, wholes, (ROWS, self.back + 2 * self.step), self.step, bias=False)
        self.whole = Convolution(whole, self.back, self.step, 0)
        self.digits = nn.Linear(wholes, codes)

    def forward(self, glyphs: Tensor) -> Tensor:
        lines = glyphs.view(-1, PER_LINE, HEIGHT, self.width).permute(0, 2, 1, 3).flatten(2)[:, None]
        # Folding 2x2 pixels into one place keeps all the detail at a quarter of the cost.
        folded = functional.pixel_unshuffle(lines, 2)[:, [0, 2, 1, 3]]
        features = self.whole(self.parts(functional.max_pool2d(self.edges(folded), 2)))
        scores: Tensor = self.digits(features.permute(0, 2, 3, 1).flatten(0, 2))
        return scores

    def layers(self) -> list[traineddata.Layer]:
        digits = torch.cat([self.digits.weight, self.digits.bias[:, None]], 1)
        half_place = PARTS * self.step * ROWS
        unseen = 0 if self.back else half_place
        return [
            traineddata.line_input(HEIGHT),
            traineddata.fold(1, 2, 2),
            traineddata.neighbours(4),
            traineddata.dense("Relu", self.edges.matrix()),
            traineddata.max_pool(EDGES),
            traineddata.neighbours(EDGES),
            traineddata.dense("Relu", self.parts.matrix()),
            traineddata.fold(PARTS, self.step, ROWS),
            traineddata.neighbours(half_place, rows=1),
            traineddata.dense("Relu", functional.pad(self.whole.matrix(), [unseen, 0])),
            traineddata.code_output(digits),
        ]


def stretch(pixels: Tensor) -> Tensor:
    """Return glyphs from -1 for black to 1 for white. A blend of two gets its black back, as in the product."""
    darkness = 255 - pixels.float()
    return 1 - 2 * darkness / darkness.amax(1, keepdim=True).clamp(min=128)


def answers(classes: Tensor) -> Tensor:
    """Return each glyph's digit, then the gap that parts equal neighbours.

    For what is no digit, all digits are equally good.
    """
    digits = classes[:, :common.MARKS] + (classes[:, [0]] + classes[:, [common.MARKS]]) / (common.MARKS - 1)
    digits[:, GAP] = 0
    gaps = torch.zeros_like(digits)
    gaps[:, GAP] = 1
    return torch.stack([digits, gaps], 1).flatten(0, 1)


def main() -> None:
    records = common.Records("print.bin", WIDTH * HEIGHT + 2)
    held_out = torch.from_numpy(records.held_out)
    model = LineReader(WIDTH, 10, looks_back=False)

    def loss() -> Tensor:
        pixels, classes, _ = common.smudged_batch(records, SMUDGED)
        with torch.autocast("cpu", torch.bfloat16, common.HAS_BFLOAT16):
            scores = model(stretch(pixels))
        return functional.cross_entropy(scores.float(), answers(classes), label_smoothing=0.0002)

    def check() -> str:
        scores = torch.cat([model(part) for part in stretch(held_out[:, :-2]).split(50 * PER_LINE)])[::2]
        printed = common.is_digit(held_out[:, -2]) & (held_out[:, -1] == 0)
        return common.accuracy(scores[printed], held_out[printed, -2].long())

    common.fit(model, loss, check, lambda: traineddata.write(common.OUT, model.layers(), "123456789"))


if __name__ == "__main__":
    main()
