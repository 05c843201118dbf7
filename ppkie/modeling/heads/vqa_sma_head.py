"""SMA: Gao et al. 2020, "Structured Multimodal Attentions for TextVQA".

Departures: an edge is made from both its nodes; and `shortcuts`, for small training sets, gives the pointer three
things that the paper leaves the transformer to learn: what each token gathered from its edges, the graph's
attention as a prior on the first step, and which token follows the last one copied.
"""

from __future__ import annotations

import paddle
from paddle import Tensor, nn
from paddle.nn import functional

from ppkie.data.imaug.phoc import PHOC_DIM
from ppkie.data.imaug.role_graph import ROLES
from ppkie.modeling.layers.attention import BiasedAttentionLayer
from ppkie.modeling.layers.fusion import unit_length
from ppkie.modeling.layers.guided_attention import EdgeAttention, GuidedScores
from ppkie.modeling.layers.masking import (
    attention_bias,
    mask_bias,
    masked_mean,
    masked_softmax,
    pair_mask,
    weighted_sum,
)
from ppkie.modeling.layers.rows import neighbour_rows
from ppkie.registries import HEADS
from ppkie.utils.errors import UsageError

_KINDS = ("object", "token")
_SUBWORD_DIM = 64
_RARE = -4.0  # the logit that answers start from: nearly all are wrong


class QuestionAttention(nn.Layer):
    """The question's six parts (B, 2, 3, D): for objects and for tokens, the nodes and their two roles of edge.

    Also the two sets of three weights (B, 2, 3), which say how much each part should count.
    """

    def __init__(self, width: int) -> None:
        super().__init__()
        self.parts = nn.LayerList(
            [nn.Sequential(nn.Linear(width, width), nn.ReLU(), nn.Linear(width, 1)) for _ in range(6)]
        )
        self.weights = nn.Linear(width, 6)

    def forward(self, words: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        scores = paddle.concat([part(words) for part in self.parts], axis=2).transpose([0, 2, 1])  # (B, 6, T)
        parts = paddle.matmul(masked_softmax(scores, mask.unsqueeze(1)), words)
        weights = functional.softmax(self.weights(masked_mean(words, mask)).reshape([0, 2, 3]))
        return parts.reshape([0, 2, 3, words.shape[2]]), weights


class NodeEmbedding(nn.Layer):
    """LN(W features) + LN(W box)."""

    def __init__(self, dim: int, width: int) -> None:
        super().__init__()
        self.features = nn.Sequential(nn.Linear(dim, width), nn.LayerNorm(width)) if dim else None
        self.box = nn.Sequential(nn.Linear(4, width), nn.LayerNorm(width))

    def forward(self, features: list[Tensor], boxes: Tensor) -> Tensor:
        placed = self.box(2 * boxes - 1)
        return placed if self.features is None else placed + self.features(paddle.concat(features, axis=2))


class NodeAndEdgeAttention(nn.Layer):
    """For one kind of node: attention over the nodes and over their two roles of edge, and the weighting module."""

    def __init__(self, kind: str, width: int, edge_width: int) -> None:
        super().__init__()
        self.kind, self.among_nodes = kind, GuidedScores(width, width)
        self.roles = [role for role, (own, _) in ROLES.items() if own == kind and edge_width]
        self.among_edges = nn.LayerList([EdgeAttention(width, edge_width) for _ in self.roles])

    def forward(
        self, parts: Tensor, weights: Tensor, nodes: dict[str, Tensor], tensors: dict[str, Tensor]
    ) -> tuple[Tensor, list[Tensor]]:
        """Each node's share of the attention (B, N), and what it gathered in each role."""
        own, mask = nodes[self.kind], tensors[f"{self.kind}_mask"]
        attentions, gathered = [masked_softmax(self.among_nodes(parts[:, 0], own), mask)], []
        for at, (role, layer) in enumerate(zip(self.roles, self.among_edges, strict=True), start=1):
            edges = tensors[f"{role}_neighbours"], tensors[f"{role}_edges"]
            attention, features = layer(parts[:, at], own, mask, nodes[ROLES[role][1]], *edges)
            attentions.append(attention)
            gathered.append(features)
        return weighted_sum(weights, paddle.stack(attentions, axis=1)) if self.roles else attentions[0], gathered


@HEADS.register
class SMAHead(nn.Layer):
    """For each step, `word_logits` (B, T, V) and `token_logits` (B, T, M), given what the steps before it gave.

    `token_attention` (B, M) and `object_attention` (B, N) are the graph's. A token's word is its vector from
    `WordVectors`, or without that transform the mean of learned vectors for its n-grams.
    """

    def __init__(
        self,
        encoder_dim: int,
        num_answer_words: int,
        most_steps: int,
        hash_buckets: int,
        vector_dim: int = 0,
        appearance_dim: int = 0,
        reading_dim: int = 0,
        mention_dim: int = 0,
        detector_dim: int = 0,
        class_dim: int = 0,
        width: int = 768,
        edge_width: int = 256,
        layers: int = 4,
        heads: int = 8,
        edge_attention: bool = True,
        shortcuts: bool = False,
        dropout: float = 0.1,
    ) -> None:
        super().__init__()
        if heads < 1 or width % heads:
            raise UsageError("SMAHead.width must be a multiple of its heads")
        edge_width *= edge_attention
        dims = {"word_vectors": vector_dim, "token_phoc": PHOC_DIM, "token_appearance": appearance_dim}
        dims |= {"token_reading": reading_dim, "token_mentions": mention_dim, "token_classes": class_dim}
        self.token_features = [name for name, dim in dims.items() if dim]
        self.subwords = None if vector_dim else nn.Embedding(hash_buckets, _SUBWORD_DIM, padding_idx=0)
        self.tokens = NodeEmbedding(sum(dims.values()) + (0 if vector_dim else _SUBWORD_DIM), width)
        self.objects = NodeEmbedding(detector_dim or appearance_dim, width)
        dims |= {
            "object_features": detector_dim or appearance_dim,
            "encoded": encoder_dim,
            "token_boxes": 4,
            "object_boxes": 4,
        }
        self.inputs: dict[str, tuple[int | None, ...]] = {name: (None, dim) for name, dim in dims.items() if dim}
        self.inputs |= dict.fromkeys(
            ("mask", "token_mask", "object_mask", "previous_words", "previous_tokens"), (None,)
        )
        self.inputs |= {} if vector_dim else {"token_grams": (None, None)}
        for role in ROLES if edge_attention else ():
            self.inputs |= {f"{role}_neighbours": (None, None), f"{role}_edges": (None, None, 5)}

        self.words = nn.Sequential(nn.Dropout(dropout), nn.Linear(encoder_dim, width), nn.LayerNorm(width))
        self.question = QuestionAttention(width)
        self.graphs = nn.LayerList([NodeAndEdgeAttention(kind, width, edge_width) for kind in _KINDS])
        self.join_parts = nn.LayerList([nn.Linear(3 * width, width) for _ in _KINDS])
        self.heads = heads
        self.layers = nn.LayerList([BiasedAttentionLayer(width, heads, dropout) for _ in range(layers)])
        self.norm, self.previous_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.first_step = nn.Linear(2 * width, width)
        self.positions, self.types = nn.Embedding(most_steps, width), nn.Embedding(2, width)
        self.vocabulary = nn.Embedding(num_answer_words, width, weight_attr=nn.initializer.Normal(0, 0.02))
        self.word_bias = self.create_parameter([num_answer_words], default_initializer=nn.initializer.Constant(_RARE))
        self.pointer_query, self.pointer_key = nn.Linear(width, width), nn.Linear(width, width)
        self.dropout = nn.Dropout(dropout)
        self.from_edges = nn.Linear(2 * edge_width, width) if shortcuts and edge_attention else None
        self.follows = nn.Linear(width, 1) if shortcuts else None

    def forward(self, **tensors: Tensor) -> dict[str, Tensor]:
        parts, weights = self.question(self.words(tensors["encoded"]), tensors["mask"])
        nodes = self._nodes(tensors)
        attention, summaries, tokens = {}, [], nodes["token"]
        for at, (kind, graph, join) in enumerate(zip(_KINDS, self.graphs, self.join_parts, strict=True)):
            attention[kind], gathered = graph(parts[:, at], weights[:, at], nodes, tensors)
            summaries += [join(parts[:, at].flatten(1)), weighted_sum(attention[kind], nodes[kind])]  # s and g
            if kind == "token" and self.from_edges is not None:
                tokens = tokens + self.from_edges(paddle.concat(gathered, axis=2))

        scene, steps = self._global_local(paddle.concat([paddle.stack(summaries, axis=1), tokens], axis=1), tensors)
        first = self.first_step(paddle.concat([scene[:, 0] * scene[:, 1], scene[:, 2] * scene[:, 3]], axis=1))
        steps = paddle.concat([first.unsqueeze(1), steps], axis=1)[:, :-1]  # (B, T, D)
        queries = self.pointer_query(steps) * steps.shape[2] ** -0.5
        token_logits = paddle.matmul(queries, self.pointer_key(scene[:, 4:]), transpose_y=True)
        token_logits = token_logits + (
            _RARE if self.follows is None else self._priors(steps, attention["token"], tensors)
        )
        return {
            "word_logits": paddle.matmul(steps, self.vocabulary.weight, transpose_y=True) + self.word_bias,
            "token_logits": token_logits + mask_bias(tensors["token_mask"]).unsqueeze(1),
            "token_attention": attention["token"],
            "object_attention": attention["object"],
        }

    def _nodes(self, tensors: dict[str, Tensor]) -> dict[str, Tensor]:
        features = [tensors[name] for name in self.token_features]
        if self.subwords is not None:
            features.append(unit_length(self.subwords(tensors["token_grams"]).sum(axis=2), 1e-8))
        return {
            "token": self.dropout(self.tokens(features, tensors["token_boxes"])),
            "object": self.objects([tensors.get("object_features")], tensors["object_boxes"]),
        }

    def _global_local(self, scene: Tensor, tensors: dict[str, Tensor]) -> tuple[Tensor, Tensor]:
        """The transformer. The four summaries and the tokens see each other; a step also sees those before it."""
        words, tokens = tensors["previous_words"], tensors["previous_tokens"]
        is_word = (words > 0).astype("int64")
        previous = neighbour_rows(scene[:, 4:], tokens) + self.vocabulary(words) * is_word.astype(
            scene.dtype
        ).unsqueeze(2)
        places = paddle.ones_like(words).cumsum(axis=1) - 1
        steps = self.previous_norm(previous) + self.positions(places) + self.types(is_word)

        mask = paddle.concat([paddle.ones_like(scene[:, :4, 0]), tensors["token_mask"]], axis=1)
        is_earlier = (places.unsqueeze(1) <= places.unsqueeze(2)).astype(scene.dtype)
        scene_bias = attention_bias(pair_mask(mask, mask), self.heads)
        step_bias = attention_bias(paddle.concat([pair_mask(steps[:, :, 0], mask), is_earlier], axis=2), self.heads)
        for layer in self.layers:
            scene, steps = layer(scene, scene_bias), layer(steps, step_bias, scene)
        return self.norm(scene), self.norm(steps)

    def _priors(self, steps: Tensor, attention: Tensor, tensors: dict[str, Tensor]) -> Tensor:
        """(B, T, M): the log of the graph's attention on the first step, and then a bonus for the next token."""
        assert self.follows is not None
        copied = tensors["previous_tokens"].astype(steps.dtype).unsqueeze(2)
        places = paddle.ones_like(attention).cumsum(axis=1).unsqueeze(1)
        is_next = (places == copied + 1).astype(steps.dtype) * (copied > 0).astype(steps.dtype)
        is_next = paddle.concat([paddle.zeros_like(places), is_next], axis=1)[:, :-1]
        later = paddle.zeros_like(is_next) + _RARE
        start = paddle.concat([paddle.log(attention + 1e-3).unsqueeze(1), later], axis=1)[:, :-1]
        return start + is_next * (self.follows(steps) - _RARE)
