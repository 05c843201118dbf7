"""MAF: Xu et al. 2022, "MAF: A General Matching and Alignment Framework for Multimodal Named Entity Recognition".

Departures, both in matching. The paper swaps the outputs of cross-attention, which were made from their own text's
queries, so a mismatch can be told without the picture. Here the pictures are swapped before it. And the paper's
one linear layer over the joined sequences cannot compare them, so a small MLP compares each token with what it saw.
"""

from __future__ import annotations

from collections.abc import Sequence

import paddle
from paddle import Tensor, nn
from paddle.nn import functional

from ppkie.modeling.layers.attention import attend
from ppkie.modeling.layers.crf import CRF, TaggingHead
from ppkie.modeling.layers.masking import masked_mean
from ppkie.registries import HEADS
from ppkie.utils.errors import UsageError


def _mlp(dim: int, width: int, out_dim: int) -> nn.Layer:
    return nn.Sequential(nn.Linear(dim, width), nn.ReLU(), nn.Linear(width, out_dim))


@HEADS.register
class MAFHead(TaggingHead):
    """`emissions` and `transitions` for a text's tokens, and with `matching`, `match_probability` (B, 1).

    In training it adds what the loss needs: `match_logits` and `swapped_logits` (B, 1), where each text meets the
    picture before its own in the batch; and with `alignment`, `text_projection` and `picture_projection` (B, W).
    """

    def __init__(
        self,
        classes: Sequence[str],
        encoder_dim: int,
        region_dim: int,
        width: int = 768,
        heads: int = 4,
        alignment: bool = True,
        matching: bool = True,
        dropout: float = 0.1,
    ) -> None:
        super().__init__()
        if heads < 1 or width % heads:
            raise UsageError("MAFHead.width must be a multiple of its heads")
        self.inputs = {
            "encoded": (None, encoder_dim),
            "mask": (None,),
            "regions": (None, region_dim),
            "has_picture": (1,),
        }
        self.heads = heads
        self.regions = nn.Sequential(nn.Linear(region_dim, width), nn.LayerNorm(width))
        self.query, self.key, self.value = (
            nn.Linear(encoder_dim, width),
            nn.Linear(width, width),
            nn.Linear(width, width),
        )
        self.align_text = _mlp(encoder_dim, width, width) if alignment else None
        self.align_picture = _mlp(width, width, width) if alignment else None
        self.match = _mlp(3 * width, width, 1) if matching else None
        self.gate = nn.Linear(encoder_dim + width, width)
        self.dropout = nn.Dropout(dropout)
        self.crf = CRF(encoder_dim + width, classes)

    def forward(
        self, encoded: Tensor, mask: Tensor, regions: Tensor, has_picture: Tensor, sentence: Tensor = None
    ) -> dict[str, Tensor]:
        text, regions = self.dropout(encoded), self.regions(regions)  # (B, N, D) and (B, R, W)
        queries, keys, values = self.query(text), self.key(regions), self.value(regions)
        seen = attend(queries, keys, values, self.heads)  # (B, N, W)

        outputs, share = {}, has_picture
        if self.training and self.align_text is not None and self.align_picture is not None:
            outputs["text_projection"] = self.align_text(sentence)
            outputs["picture_projection"] = self.align_picture(regions.mean(axis=1))
        if self.match is not None:
            logits = self._match_logits(queries, seen, mask)
            share = outputs["match_probability"] = functional.sigmoid(logits) * has_picture
            if self.training:
                swapped = attend(queries, keys.roll(1, axis=0), values.roll(1, axis=0), self.heads)
                outputs |= {"match_logits": logits, "swapped_logits": self._match_logits(queries, swapped, mask)}

        kept = seen * share.unsqueeze(2)
        gated = kept * functional.sigmoid(self.gate(paddle.concat([text, kept], axis=2)))
        return {**self.crf(paddle.concat([text, gated], axis=2)), **outputs}

    def _match_logits(self, queries: Tensor, seen: Tensor, mask: Tensor) -> Tensor:
        assert self.match is not None
        return masked_mean(self.match(paddle.concat([queries, seen, queries * seen], axis=2)), mask)
