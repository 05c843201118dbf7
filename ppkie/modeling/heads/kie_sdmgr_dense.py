"""SDMGR's head computed as the paper states it: the reference for tests and benchmarks, not for use."""

from __future__ import annotations

import paddle
from paddle import Tensor
from paddle.nn import functional

from ppkie.modeling.heads.kie_sdmgr_head import SDMGRHead


def dense_forward(
    head: SDMGRHead, texts: Tensor, relations: Tensor, mask: Tensor, visual: Tensor | None = None
) -> list[tuple[Tensor, Tensor]]:
    """Each page's node logits (N, C) and edge logits (N, N, 2), from `head`'s weights.

    No work is spent on padded boxes, but the LSTM reads every text to the batch's longest.
    """
    counts = [int(count) for count in mask.sum(axis=1)]

    def unpadded(tensor: Tensor) -> Tensor:
        return paddle.concat([tensor[page, :count] for page, count in enumerate(counts)])

    characters = unpadded(texts)
    outputs, _ = head.rnn(head.node_embed(characters))
    is_last = functional.one_hot((characters > 0).astype("int64").sum(axis=1), characters.shape[1] + 1)[:, 1:]
    all_nodes = paddle.matmul(is_last.astype(outputs.dtype).unsqueeze(1), outputs).squeeze(1)
    if head.fusion is not None and visual is not None:
        all_nodes = head.fusion(unpadded(visual), all_nodes) + head.fusion_residual * all_nodes

    results = []
    for page, nodes in enumerate(all_nodes.split(counts)):
        count = counts[page]
        edges = functional.normalize(head.edge_embed(relations[page, :count, :count]), axis=2)
        for layer in head.gnn_layers:
            ends = [nodes.unsqueeze(axis).expand([count, count, -1]) for axis in (1, 0)]
            pairs = functional.relu(layer.in_fc(paddle.concat([*ends, edges], axis=2)))  # (N, N, 3D) to (N, N, D)
            attention = functional.softmax(layer.coef_fc(pairs) - 1e9 * paddle.eye(count).unsqueeze(2), axis=1)
            nodes = nodes + functional.relu(layer.out_fc((attention * pairs).sum(axis=1)))
        results.append((head.node_cls(nodes), head.edge_cls(pairs)))
    return results
