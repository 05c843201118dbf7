"""GGNN-AM: Ma, Su and Tong, "融合注意力机制的门控图神经网络文本分类算法" (a gated graph neural network with attention).

The article's formulas did not survive in our copy, so this follows its prose. Departures: a linear layer brings
the vectors to the graph's width; `learned_words` adds a vector that trains to each word's frozen one; and with the
transform `WordStatistics`, each word also votes for the classes that it is usual in, as strongly as its node says.
With `TradeEvidence`, it votes in the same way for the categories that the brand table and the word lists give it.
"""

from __future__ import annotations

from collections.abc import Sequence

import paddle
from paddle import Tensor, nn
from paddle.nn import functional

from ppkie.data.imaug.trade_evidence import SOURCES
from ppkie.data.imaug.word_statistics import WORD_STATISTICS
from ppkie.modeling.layers.masking import masked_mean, masked_softmax, weighted_sum
from ppkie.registries import HEADS
from ppkie.utils.errors import UsageError


class GatedStep(nn.Layer):
    """Gather from the neighbours, then update each node as a GRU does. All steps share it."""

    def __init__(self, width: int, attention: bool) -> None:
        super().__init__()
        self.attention, self.scale = attention, width**-0.5
        self.message = nn.Linear(width, width, bias_attr=False)
        self.gates, self.memory = nn.Linear(2 * width, 2 * width), nn.Linear(2 * width, width)

    def forward(self, nodes: Tensor, neighbours: Tensor) -> Tensor:
        """`neighbours` (B, N, N) is a mask, or without attention the weights themselves."""
        messages, weights = self.message(nodes), neighbours
        if self.attention:
            # Scaled only once turned: Paddle Inference would fold the scale into the weight, which all steps share.
            weights = masked_softmax(paddle.matmul(messages, messages.transpose([0, 2, 1]) * self.scale), neighbours)
        gathered = functional.relu(paddle.matmul(weights, messages))
        update, reset = functional.sigmoid(self.gates(paddle.concat([gathered, nodes], axis=2))).split(2, axis=2)
        memory = paddle.tanh(self.memory(paddle.concat([gathered, reset * nodes], axis=2)))
        return nodes + update * (memory - nodes)


def _softplus(values: Tensor) -> Tensor:
    """The ONNX converter crashes on Paddle's own."""
    return functional.relu(values) + paddle.log(1 + paddle.exp(-values.abs()))


@HEADS.register
class GGNNHead(nn.Layer):
    """`logits` (B, C). Without `attention`, a word's edges are weighted by their PMI.

    A word is the sum of its projected vector from `WordVectors`, its projected state from `BertStates`, and with
    `learned_words` a vector of its own. `TradeEvidence` adds its meaning and what is listed of it.

    In training, each word loses all that is known of its classes with the chance `evidence_dropout`, as a new text's
    words often do. The logits are divided by `temperature`, which calibrates a trained model.
    """

    class_layers = ("classifier",)
    fresh_layers = ("statistics", "listed")  # their inputs are the classes

    def __init__(
        self,
        classes: Sequence[str],
        num_words: int,
        vector_dim: int = 0,
        encoder_dim: int = 0,
        knowledge_dim: int = 0,
        counted_classes: Sequence[str] = (),
        learned_words: bool = False,
        width: int = 96,
        steps: int = 2,
        attention: bool = True,
        kernel_sizes: Sequence[int] = (1, 2, 3),
        filters: int = 64,
        input_dropout: float = 0.2,
        dropout: float = 0.5,
        evidence_dropout: float = 0.0,
        temperature: float = 1.0,
    ) -> None:
        super().__init__()
        if not (vector_dim or encoder_dim or knowledge_dim or learned_words) or min(kernel_sizes, default=0) < 1:
            raise UsageError("GGNNHead needs kernel_sizes of 1 or more, and WordVectors, BertStates or learned_words")
        if not temperature > 0:
            raise UsageError("GGNNHead.temperature must be above 0")
        self.evidence_dropout, self.temperature = evidence_dropout, temperature
        self.inputs: dict[str, tuple[int | None, ...]] = {"edges": (None, None), "mask": (None,)}
        self.inputs |= {
            name: (None, dim) for name, dim in (("word_vectors", vector_dim), ("encoded", encoder_dim)) if dim
        }
        self.project = nn.Linear(vector_dim + encoder_dim, width) if vector_dim or encoder_dim else None
        self.words = None
        if learned_words:
            self.words = nn.Embedding(num_words, width, padding_idx=0, weight_attr=nn.initializer.Normal(0, 0.01))
            self.inputs["word_ids"] = (None,)
        self.statistics, self.vote = None, None
        if counted_classes:
            self.statistics = nn.Linear(len(classes) + WORD_STATISTICS, width)
            self.vote = nn.Linear(width + WORD_STATISTICS, 1)
            self.inputs |= {"word_classes": (None, len(classes)), "word_statistics": (None, WORD_STATISTICS)}
        self.knows = bool(knowledge_dim)
        if knowledge_dim:
            self.known, self.listed = nn.Linear(knowledge_dim, width), nn.Linear(SOURCES * len(classes), width)
            self.trust = nn.Linear(width + knowledge_dim, SOURCES)
            self.inputs |= {"knowledge": (None, knowledge_dim), "evidence": (None, SOURCES, len(classes))}
        self.steps, self.step = steps, GatedStep(width, attention)
        self.kernel_sizes = kernel_sizes
        self.convolutions = nn.LayerList([nn.Linear(size * width, filters) for size in kernel_sizes])
        self.input_dropout, self.dropout = nn.Dropout(input_dropout), nn.Dropout(dropout)
        self.classifier = nn.Linear(2 * filters * len(kernel_sizes), len(classes))

    def forward(
        self,
        edges: Tensor,
        mask: Tensor,
        word_vectors: Tensor | None = None,
        encoded: Tensor | None = None,
        word_ids: Tensor | None = None,
        word_classes: Tensor = None,
        word_statistics: Tensor = None,
        knowledge: Tensor = None,
        evidence: Tensor = None,
    ) -> dict[str, Tensor]:
        if self.training and self.evidence_dropout:
            kept = (paddle.rand(mask.shape) > self.evidence_dropout).astype(mask.dtype).unsqueeze(2)
            word_classes = None if word_classes is None else word_classes * kept
            evidence = None if evidence is None else evidence * kept.unsqueeze(3)
        parts = [] if self.words is None else [self.words(word_ids)]
        if self.project is not None:
            parts.append(self.project(paddle.concat([each for each in (word_vectors, encoded) if each is not None], 2)))
        if self.knows:
            parts += [self.known(knowledge), self.listed(evidence.flatten(2))]
        nodes = self.input_dropout(sum(parts[1:], parts[0]))  # (B, N, D)
        if self.statistics is not None:
            nodes = nodes + self.statistics(paddle.concat([word_classes, word_statistics], axis=2))
        if self.step.attention:
            neighbours = (edges > 0).astype(edges.dtype)
        else:
            neighbours = edges / edges.sum(axis=2, keepdim=True).clip(min=1e-6)
        for _ in range(self.steps):
            nodes = self.step(nodes, neighbours)

        # A convolution over the words in order is a linear layer over each word joined with the next ones.
        shifted = [nodes * mask.unsqueeze(2)]
        for _ in range(1, max(self.kernel_sizes)):
            shifted.append(paddle.concat([shifted[-1], paddle.zeros_like(nodes[:, :1])], axis=1)[:, 1:])
        maps = [
            conv(paddle.concat(shifted[:size], 2))
            for size, conv in zip(self.kernel_sizes, self.convolutions, strict=True)
        ]
        features = functional.relu(paddle.concat(maps, axis=2)) * mask.unsqueeze(2)
        pooled = paddle.concat([self._largest(features), masked_mean(features, mask)], axis=1)
        logits = self.classifier(self.dropout(pooled))
        if self.vote is not None:
            votes = self.vote(paddle.concat([nodes, word_statistics], axis=2)).squeeze(2)
            logits = logits + weighted_sum(_softplus(votes) * mask, word_classes)
        if self.knows:
            strengths = _softplus(self.trust(paddle.concat([nodes, knowledge], axis=2)))  # (B, N, sources)
            logits = logits + weighted_sum(strengths.flatten(1), evidence.flatten(1, 2))
        return {"logits": logits / self.temperature}

    def _largest(self, features: Tensor) -> Tensor:
        """The maximum over words. The gradient of Paddle's own takes half of a training step on a CPU."""
        if not self.training:
            return features.max(axis=1)
        is_largest = (features == features.detach().max(axis=1, keepdim=True)).astype(features.dtype)
        return (features * is_largest).sum(axis=1) / is_largest.sum(axis=1)
