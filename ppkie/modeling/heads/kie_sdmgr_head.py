"""SDMGR: Spatial Dual-Modality Graph Reasoning for Key Information Extraction (Sun et al., arXiv 2103.14470).

The paper's graph layer multiplies an N x N x 3D tensor of [node i, node j, edge ij]. Here that product is split
into two node products and an edge product, and the edge product goes through the five raw relations, because
normalising an edge only scales it. The result is the same; `kie_sdmgr_dense.py` holds the form that it is tested
against. Layers have the names of PaddleOCR's, so that its checkpoints load.

Two options depart from the paper and are off by default: `dropout`, and `fusion_residual`, which adds the text
features to the fused ones.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

import paddle
from paddle import Tensor, nn
from paddle.nn import functional

from ppkie.modeling.layers.fusion import BlockFusion
from ppkie.modeling.layers.text_lstm import last_states
from ppkie.registries import HEADS

_PAIRS_IN_BLOCK = 250_000  # 256 MB for each (rows, N, 256) tensor
_EXPORT_BLOCKS = 24  # an exported graph has no loop, so its number of blocks is fixed


class GraphLayer(nn.Layer):
    def __init__(self, node_dim: int, edge_dim: int) -> None:
        super().__init__()
        self.node_dim = node_dim
        self.in_fc = nn.Linear(2 * node_dim + edge_dim, node_dim)
        self.coef_fc = nn.Linear(node_dim, 1)
        self.out_fc = nn.Linear(node_dim, node_dim)

    def forward(
        self, nodes: Tensor, edges: Tensor, edge_basis: Tensor, barred: Tensor, edge_cls: nn.Linear | None
    ) -> tuple[Tensor, Tensor | None]:
        """New nodes (B, N, D) and, if `edge_cls` is given, its logits for each pair, (B, N, N, 2).

        The embedded edges are `edges[..., :6] @ edge_basis`, and `edges[..., 6]` is 1.
        `barred` (B, N, N) is 1 where i must not attend to j.
        """
        dim, weight = self.node_dim, self.in_fc.weight
        senders = paddle.matmul(nodes, weight[dim : 2 * dim])
        receivers = paddle.matmul(nodes, weight[:dim]) + self.in_fc.bias
        # Row i's own term rides on the constant channel of `edges`: a product is far cheaper than a broadcast.
        basis = paddle.matmul(edge_basis, weight[2 * dim :]).reshape([1, -1])
        shared = paddle.matmul(paddle.ones_like(receivers[:, :, :1]), basis)
        row_weights = paddle.concat([shared, receivers], axis=2).reshape([0, 0, 7, dim])
        readout = self.coef_fc.weight
        if edge_cls is not None:
            # With axis=1, Paddle's seqpool_cvm_concat_fuse_pass asks which operator made the weight, and crashes.
            readout = paddle.concat([readout, edge_cls.weight], axis=-1)

        messages, scores = [], []
        blocks, restore = _row_blocks(nodes)
        for rows in blocks:
            message, score = _attend(
                _take(edges, rows), _take(row_weights, rows), senders, _take(barred, rows), readout
            )
            messages.append(message)
            scores.append(score)
        nodes = nodes + functional.relu(self.out_fc(_take(paddle.concat(messages, axis=1), restore)))
        if edge_cls is None:
            return nodes, None
        return nodes, _take(paddle.concat(scores, axis=1), restore)[:, :, :, 1:] + edge_cls.bias


def _attend(
    edges: Tensor, row_weights: Tensor, senders: Tensor, barred: Tensor, readout: Tensor
) -> tuple[Tensor, Tensor]:
    """For R rows: the attended pair features (B, R, D), and each pair's readout (B, R, N, K)."""
    pairs = paddle.matmul(edges, row_weights)  # (B, R, N, D)
    if paddle.in_dynamic_mode():
        repeated = paddle.matmul(paddle.ones_like(barred[:, :, :1]), senders.reshape([0, 1, -1]))
        pairs = functional.relu_(pairs.add_(repeated.reshape_(pairs.shape)))
    else:
        pairs = functional.relu(pairs + senders.unsqueeze(1))
    scores = paddle.matmul(pairs, readout)
    # The bias of `coef_fc` is the same for all of a row, so the softmax does not need it.
    attention = functional.softmax(scores[:, :, :, 0] - 1e9 * barred)
    return paddle.matmul(attention.unsqueeze(2), pairs).squeeze(2), scores


def _row_blocks(nodes: Tensor) -> tuple[list[Tensor | None], Tensor | None]:
    """The row indices of each block, and those that cut the joined blocks back to N rows. None stands for all."""
    if paddle.in_dynamic_mode():
        pages, count = nodes.shape[:2]
        size = max(_PAIRS_IN_BLOCK // (pages * count), 1)
        if size >= count:
            return [None], None
        return [paddle.arange(start, min(start + size, count)) for start in range(0, count, size)], None
    count = paddle.shape(nodes)[1].astype("int64")
    size = (count + (_EXPORT_BLOCKS - 1)) // _EXPORT_BLOCKS
    # The last row is repeated to fill the blocks, so that none is empty.
    rows = paddle.minimum(paddle.arange(size * _EXPORT_BLOCKS), count - 1).reshape([_EXPORT_BLOCKS, -1])
    return [rows[block] for block in range(_EXPORT_BLOCKS)], paddle.arange(count)


def _take(tensor: Tensor, rows: Tensor | None) -> Tensor:
    return tensor if rows is None else paddle.index_select(tensor, rows, axis=1)


@HEADS.register
class SDMGRHead(nn.Layer):
    """`node_logits` (B, N, C) and `edge_logits` (B, N, N, 2). Without a backbone it reads text and layout only."""

    inputs: ClassVar = {"texts": (None, None), "relations": (None, None, 5), "mask": (None,)}
    class_layers = ("node_cls",)

    def __init__(
        self,
        classes: Sequence[str],
        num_chars: int,
        visual_dim: int = 0,
        fusion_dim: int = 1024,
        node_input: int = 32,
        node_embed: int = 256,
        edge_embed: int = 256,
        num_gnn: int = 2,
        dropout: float = 0.0,
        fusion_residual: bool = False,
    ) -> None:
        super().__init__()
        self.node_dim, self.fusion_residual = node_embed, fusion_residual
        self.fusion = BlockFusion(visual_dim, node_embed, node_embed, fusion_dim) if visual_dim else None
        self.node_embed = nn.Embedding(num_chars, node_input, padding_idx=0, weight_attr=nn.initializer.Normal())
        self.rnn = nn.LSTM(node_input, node_embed)
        self.edge_embed = nn.Linear(5, edge_embed)
        self.gnn_layers = nn.LayerList([GraphLayer(node_embed, edge_embed) for _ in range(num_gnn)])
        self.dropout = nn.Dropout(dropout)
        self.node_cls = nn.Linear(node_embed, len(classes))
        self.edge_cls = nn.Linear(node_embed, 2)

    def forward(
        self, texts: Tensor, relations: Tensor, mask: Tensor, visual: Tensor | None = None
    ) -> dict[str, Tensor]:
        nodes = self.dropout(last_states(self.node_embed, self.rnn, texts.flatten(0, 1)))
        if self.fusion is not None and visual is not None:
            fused = self.fusion(visual.flatten(0, 1), nodes)
            nodes = nodes + fused if self.fusion_residual else fused
        nodes = nodes.reshape([texts.shape[0], -1, self.node_dim])  # (B, N, D)

        # An embedded edge is [relations, 1] @ basis, and its squared length is a form in the basis's Gram matrix.
        basis = paddle.concat([self.edge_embed.weight, self.edge_embed.bias.unsqueeze(0)])  # (6, E)
        ones = paddle.ones_like(relations[:, :, :, :1])
        raw = paddle.concat([relations, ones], axis=3)
        squared = (paddle.matmul(raw, paddle.matmul(basis, basis, transpose_y=True)) * raw).sum(axis=3, keepdim=True)
        edges = paddle.concat([raw * paddle.rsqrt(squared.clip(min=1e-12)), ones], axis=3)  # (B, N, N, 7)

        # Padding is barred twice over, so that a box with no other attends to itself, as it does outside a batch.
        positions = paddle.ones_like(mask).cumsum(axis=1)
        barred = (positions.unsqueeze(1) == positions.unsqueeze(2)).astype(mask.dtype) + 2 * (1 - mask.unsqueeze(1))
        for depth, layer in enumerate(self.gnn_layers, start=1):
            is_last = depth == len(self.gnn_layers)
            nodes, edge_logits = layer(nodes, edges, basis, barred, self.edge_cls if is_last else None)
        return {"node_logits": self.node_cls(self.dropout(nodes)), "edge_logits": edge_logits}
