"""Frozen pretrained networks that transforms run to make features."""

from ppkie.data.encoders.base import EXPORT_FOLDER, FrozenEncoder
from ppkie.data.encoders.images import FrozenRecogniser, FrozenResNet
from ppkie.data.encoders.text import FrozenBert

__all__ = ["EXPORT_FOLDER", "FrozenBert", "FrozenEncoder", "FrozenRecogniser", "FrozenResNet"]
