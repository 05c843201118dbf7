"""The layers of a BERT that train, on top of those that the `BertStates` transform runs frozen."""

from __future__ import annotations

from paddle import Tensor, nn

from ppkie.modeling.backbones.bert import Bert
from ppkie.modeling.layers.masking import attention_bias, pair_mask
from ppkie.modeling.layers.rows import rows_of
from ppkie.registries import BACKBONES
from ppkie.utils.errors import UsageError


@BACKBONES.register
class BertLayers(nn.Layer):
    """`encoded` (B, N, D), the state of each token's first piece, and `sentence` (B, D), that of the start mark."""

    outputs = ("encoded", "sentence")

    def __init__(self, layers: int, encoder_name: str | None = None, frozen_layers: int = 0) -> None:
        super().__init__()
        if encoder_name is None or layers < 1:
            raise UsageError("BertLayers needs 1 or more layers, and the transform BertStates with for_backbone: true")
        bert = Bert.from_pretrained(encoder_name, frozen_layers + layers)
        self.blocks = nn.LayerList(list(bert.blocks)[frozen_layers:])
        self.heads = bert.config.num_attention_heads
        self.inputs = {"piece_states": (None, bert.config.hidden_size), "piece_mask": (None,), "first_pieces": (None,)}

    def forward(self, piece_states: Tensor, piece_mask: Tensor, first_pieces: Tensor) -> dict[str, Tensor]:
        states, bias = piece_states, attention_bias(pair_mask(piece_mask, piece_mask), self.heads)
        for block in self.blocks:
            states = block(states, bias)
        return {"encoded": rows_of(states, first_pieces), "sentence": states[:, 0]}
