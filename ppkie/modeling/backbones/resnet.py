"""ResNet (He et al. 2016) of 18 to 152 layers, without its classifier, loaded from timm's files.

resnet = ResNet.from_pretrained("timm/resnet50.a1_in1k")
features = resnet({"image": images})["features"]    # (B, 3, 224, 224) to (B, 2048, 7, 7)
"""

from __future__ import annotations

from pathlib import Path
from typing import ClassVar

from paddle import Tensor, nn
from paddle.nn import functional

from ppkie.modeling.backbones.pretrained_weights import load_safetensors
from ppkie.utils.errors import UsageError
from ppkie.utils.pretrained import read_json, required_file

# The blocks in each stage, and whether they are bottlenecks.
ARCHITECTURES = {
    "resnet18": ((2, 2, 2, 2), False),
    "resnet34": ((3, 4, 6, 3), False),
    "resnet50": ((3, 4, 6, 3), True),
    "resnet101": ((3, 4, 23, 3), True),
    "resnet152": ((3, 8, 36, 3), True),
}
_STEM = 64


def _convolution(channels: int, out_channels: int, size: int, stride: int) -> nn.Conv2D:
    return nn.Conv2D(channels, out_channels, size, stride, padding=size // 2, bias_attr=False)


class _Block(nn.Layer):
    """Its layers have timm's names."""

    def __init__(self, channels: int, width: int, stride: int, is_bottleneck: bool) -> None:
        super().__init__()
        shapes = [(width, 3, stride), (width, 3, 1)]
        if is_bottleneck:
            shapes = [(width, 1, 1), (width, 3, stride), (4 * width, 1, 1)]
        self.depth, self.out_channels = len(shapes), shapes[-1][0]
        self.downsample = None
        if stride > 1 or channels != self.out_channels:
            self.downsample = nn.Sequential(
                _convolution(channels, self.out_channels, 1, stride), nn.BatchNorm2D(self.out_channels)
            )
        for number, shape in enumerate(shapes, start=1):
            self.add_sublayer(f"conv{number}", _convolution(channels, *shape))
            self.add_sublayer(f"bn{number}", nn.BatchNorm2D(channels := shape[0]))

    def forward(self, maps: Tensor) -> Tensor:
        shortcut = maps if self.downsample is None else self.downsample(maps)
        for number in range(1, self.depth + 1):
            maps = getattr(self, f"bn{number}")(getattr(self, f"conv{number}")(maps))
            maps = functional.relu(maps + shortcut if number == self.depth else maps)
        return maps


class ResNet(nn.Layer):
    """The first `stages` of the four. The first has a stride of 4, and each of the others doubles it."""

    inputs: ClassVar = {"image": (3, None, None)}

    def __init__(self, architecture: str, stages: int = 4) -> None:
        super().__init__()
        if architecture not in ARCHITECTURES or not 1 <= stages <= 4:
            raise UsageError(
                f"a ResNet is one of {', '.join(ARCHITECTURES)} with 1 to 4 stages, not {architecture} with {stages}"
            )
        counts, is_bottleneck = ARCHITECTURES[architecture]
        self.conv1, self.bn1 = _convolution(3, _STEM, 7, 2), nn.BatchNorm2D(_STEM)
        self.stages, channels = stages, _STEM
        for stage, count in enumerate(counts[:stages]):
            blocks = []
            for index in range(count):
                blocks.append(_Block(channels, _STEM << stage, 2 if stage and not index else 1, is_bottleneck))
                channels = blocks[-1].out_channels
            self.add_sublayer(f"layer{stage + 1}", nn.Sequential(*blocks))

    @classmethod
    def from_pretrained(cls, name_or_folder: str | Path, stages: int = 4) -> ResNet:
        """A model from the hub or a folder, in evaluation mode."""
        model = cls(str(read_json(required_file(name_or_folder, "config.json")).get("architecture")), stages)
        spare = ("fc.", *(f"layer{number}." for number in range(stages + 1, 5)))
        load_safetensors(
            model,
            required_file(name_or_folder, "model.safetensors"),
            lambda name: name.replace("._mean", ".running_mean").replace("._variance", ".running_var"),
            lambda name: name.startswith(spare) or name.endswith(".num_batches_tracked"),
        )
        model.eval()
        return model

    def forward(self, tensors: dict[str, Tensor]) -> dict[str, Tensor]:
        maps = functional.max_pool2d(functional.relu(self.bn1(self.conv1(tensors["image"]))), 3, 2, padding=1)
        for number in range(1, self.stages + 1):
            maps = getattr(self, f"layer{number}")(maps)
        return {"features": maps}
