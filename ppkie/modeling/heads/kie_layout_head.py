"""ppkie's own successor to SDMGR, made for few labels and for what OCR really gives.

A box is a bag of hashed n-grams with its shape, place and arithmetic hints, joined by the text of its four
neighbours. Attention layers biased by pairwise relations let boxes see each other. Three outputs follow:
a class for each box; a class for each piece of a box, which parts `TOTAL: 12.50`; and links among near boxes.
For forms it also learns which lines make one entity, together with classes and links, as PEneo (Lin et al. 2024) does.
"""

from __future__ import annotations

from collections.abc import Sequence

import paddle
from paddle import Tensor, nn
from paddle.nn import functional

from ppkie.data.imaug.layout_relations import LINK_FEATURES, NEIGHBOURS, PLACE_FEATURES, RELATIONS
from ppkie.data.imaug.text_features import PIECE_FEATURES, TEXT_FEATURES
from ppkie.modeling.layers.attention import BiasedAttentionLayer
from ppkie.modeling.layers.linear_classifier import LinearClassifier
from ppkie.modeling.layers.masking import MASKED, mask_bias
from ppkie.modeling.layers.rows import neighbour_rows, rows_of
from ppkie.registries import HEADS
from ppkie.structures.document import NOT_BOOKABLE_KINDS
from ppkie.structures.entities import STEPS
from ppkie.structures.page import PAGE_KINDS
from ppkie.utils.errors import UsageError

_RELATION_WIDTH, _PIECE_WIDTH, _LINK_WIDTH, _RIVAL_WIDTH = 16, 64, 64, 16
_PAGE_VIEWS = 4


class GramBag(nn.Layer):
    """Ids (B, N, G) to (B, N, D). Vectors start near zero, so an n-gram that training never saw says nothing."""

    def __init__(self, buckets: int, dim: int, dropout: float) -> None:
        super().__init__()
        self.table = nn.Embedding(buckets, dim, weight_attr=nn.initializer.Normal(std=0.01))
        self.dropout = dropout

    def forward(self, ids: Tensor) -> Tensor:
        present = (ids > 0).astype("float32")
        weights = 3 * present * paddle.rsqrt(present.sum(axis=2, keepdim=True) + 1)
        weights = functional.dropout(weights, self.dropout, training=self.training)
        return paddle.matmul(weights.unsqueeze(2), self.table(ids)).squeeze(2)


class PieceReader(nn.Layer):
    """States (B, P, D) of pieces, from their own text, the two pieces on each side, and their box."""

    def __init__(self, gram_dim: int, width: int) -> None:
        super().__init__()
        self.read = nn.Linear(gram_dim + PIECE_FEATURES, _PIECE_WIDTH)
        self.from_box = nn.Linear(width, _PIECE_WIDTH)
        self.mixers = nn.LayerList([nn.Linear(3 * _PIECE_WIDTH, _PIECE_WIDTH) for _ in range(2)])

    def forward(self, bags: Tensor, features: Tensor, boxes: Tensor, nodes: Tensor) -> Tensor:
        states = self.read(paddle.concat([bags, features], axis=2)) + rows_of(self.from_box(nodes), boxes)
        states = functional.relu(states)
        # The first two features say whether the piece has one before it, and one after it, in its box.
        spread = paddle.ones([1, _PIECE_WIDTH])
        has_before, has_after = (paddle.matmul(features[:, :, side : side + 1], spread) for side in (0, 1))
        for mixer in self.mixers:
            around = [states, paddle.roll(states, 1, 1) * has_before, paddle.roll(states, -1, 1) * has_after]
            states = states + functional.relu(mixer(paddle.concat(around, axis=2)))
        return states


class KindReader(nn.Layer):
    """Logits (B, K) of the page's kind, from a few weighted means of its boxes."""

    def __init__(self, width: int, kinds: int) -> None:
        super().__init__()
        self.attend = nn.Linear(width, _PAGE_VIEWS, bias_attr=False)
        self.decide = nn.Sequential(
            nn.Linear(_PAGE_VIEWS * width, _PIECE_WIDTH), nn.ReLU(), nn.Linear(_PIECE_WIDTH, kinds)
        )

    def forward(self, nodes: Tensor, mask: Tensor) -> Tensor:
        weights = functional.softmax(self.attend(nodes).transpose([0, 2, 1]) + mask_bias(mask).unsqueeze(1))
        return self.decide(paddle.matmul(weights, nodes).flatten(1))


class LinkScorer(nn.Layer):
    """Logits (B, N, K, 2) that candidate k is a key of box n, and two more for each further kind of link."""

    def __init__(self, width: int, kinds: int = 1) -> None:
        super().__init__()
        self.as_key, self.as_value = nn.Linear(width, _LINK_WIDTH), nn.Linear(width, _LINK_WIDTH)
        self.relate = nn.Sequential(
            nn.Linear(LINK_FEATURES, _LINK_WIDTH), nn.ReLU(), nn.Linear(_LINK_WIDTH, _LINK_WIDTH)
        )
        self.claim = nn.Linear(_LINK_WIDTH, _RIVAL_WIDTH, bias_attr=nn.initializer.Constant(-2.0))
        self.decide = nn.Sequential(
            nn.Linear(_LINK_WIDTH + 2 * _RIVAL_WIDTH, _LINK_WIDTH), nn.ReLU(), nn.Linear(_LINK_WIDTH, 2 * kinds)
        )

    def forward(self, nodes: Tensor, candidates: Tensor, features: Tensor) -> Tensor:
        values = paddle.matmul(paddle.ones_like(features[:, :, :, :1]), self.as_value(nodes).unsqueeze(2))
        pairs = functional.relu(rows_of(self.as_key(nodes), candidates) + values + self.relate(features))
        # A key loses to a better one, so each pair sees the claims of the nearer candidates and of the farther ones.
        claims = functional.sigmoid(self.claim(pairs))
        up_to = claims.cumsum(axis=2)
        rivals = paddle.concat([up_to - claims, claims.sum(axis=2, keepdim=True) - up_to], axis=3)
        return self.decide(paddle.concat([pairs, rivals / (1 + rivals)], axis=3))


@HEADS.register
class LayoutHead(nn.Layer):
    """`node_logits` (B, N, C), `piece_logits` (B, P, C) and, for a model with links, `edge_logits` (B, N, K, 2)."""

    class_layers = ("node_cls", "piece_cls", "linear")
    # What a pretrained model may lack, and starts fresh.
    added_layers = ("from_encoder", "from_knowledge", "linear", "kinds", "unbookable", "links", "entity_links", "steps")

    def __init__(
        self,
        classes: Sequence[str],
        hash_buckets: int,
        link_classes: Sequence[Sequence[str]] = (),
        encoder_dim: int = 0,
        knowledge_dim: int = 0,
        gram_dim: int = 48,
        width: int = 128,
        depth: int = 4,
        heads: int = 4,
        dropout: float = 0.1,
        gram_dropout: float = 0.2,
        text_dropout: float = 0.0,
        linear_share: float = 0.0,
        page_kinds: bool = False,
        unbookable_kinds: bool = False,
        entities: bool = False,
    ) -> None:
        """`text_dropout` hides the words of that share of boxes in training, so that layout is learned too.

        `linear_share` is the say that a linear classifier, trained beside the network, has in a box's class.
        With `page_kinds`, `page_logits` (B, K) say what the whole page is. `unbookable_kinds` adds quotes, orders
        and their like to those.
        With `entities`, a model with links also gives `join_logits` (B, N, K, 2), that a box goes on from a
        candidate, and `piece_step_logits` (B, P, 4), how a piece stands to the one before it.
        """
        super().__init__()
        if width % heads or width % NEIGHBOURS:
            raise UsageError(f"LayoutHead.width must be a multiple of {NEIGHBOURS} and of heads")
        self.inputs: dict[str, tuple[int | None, ...]] = {
            "grams": (None, None),
            "text_features": (None, TEXT_FEATURES),
            "places": (None, PLACE_FEATURES),
            "neighbours": (None, NEIGHBOURS),
            "relations": (RELATIONS, None, None),
            "same_amount": (None, None),
            "mask": (None,),
            "piece_grams": (None, None),
            "piece_features": (None, PIECE_FEATURES),
            "piece_boxes": (None,),
        }
        if link_classes:
            self.inputs |= {"link_candidates": (None, None), "link_features": (None, None, LINK_FEATURES)}
        if encoder_dim:
            self.inputs["encoded"] = (None, encoder_dim)
            self.from_encoder = nn.Linear(encoder_dim, width, weight_attr=nn.initializer.Constant(0), bias_attr=False)
        if knowledge_dim:
            self.inputs["knowledge"] = (None, knowledge_dim)
            self.from_knowledge = nn.Linear(knowledge_dim, width, nn.initializer.Constant(0), bias_attr=False)
        self.learns_links, self.heads = bool(link_classes), heads
        self.text_dropout, self.linear_share = text_dropout, linear_share
        if linear_share:
            features = TEXT_FEATURES + PLACE_FEATURES + encoder_dim
            self.linear = LinearClassifier(hash_buckets, NEIGHBOURS, features, len(classes))
        self.bag = GramBag(hash_buckets, gram_dim, gram_dropout)
        self.read = nn.Linear(gram_dim + TEXT_FEATURES + PLACE_FEATURES, width)
        self.as_neighbour = nn.Linear(width, width // 2)
        self.join = nn.Linear(width + NEIGHBOURS * (width // 2), width)
        # These act on the channel axis of (B, R, N * N), so that no tensor of pairs is ever transposed.
        self.relate = nn.Linear(RELATIONS + 2, _RELATION_WIDTH, bias_attr=False)
        self.biases = nn.LayerList([nn.Linear(_RELATION_WIDTH, heads, bias_attr=False) for _ in range(depth)])
        self.layers = nn.LayerList([BiasedAttentionLayer(width, heads, dropout) for _ in range(depth)])
        self.dropout, self.norm = nn.Dropout(dropout), nn.LayerNorm(width)
        self.pieces, self.learns_entities = PieceReader(gram_dim, width), entities and self.learns_links
        if self.learns_entities:
            self.entity_links = LinkScorer(width, kinds=2)
            self.steps = nn.Sequential(
                nn.Linear(2 * _PIECE_WIDTH, _PIECE_WIDTH), nn.ReLU(), nn.Linear(_PIECE_WIDTH, len(STEPS))
            )
        else:
            self.links = LinkScorer(width)
        self.node_cls, self.piece_cls = nn.Linear(width, len(classes)), nn.Linear(_PIECE_WIDTH, len(classes))
        self.kinds = KindReader(width, len(PAGE_KINDS) - len(NOT_BOOKABLE_KINDS)) if page_kinds else None
        self.unbookable = KindReader(width, len(NOT_BOOKABLE_KINDS)) if page_kinds and unbookable_kinds else None

    def forward(
        self,
        grams: Tensor,
        text_features: Tensor,
        places: Tensor,
        neighbours: Tensor,
        relations: Tensor,
        same_amount: Tensor,
        mask: Tensor,
        piece_grams: Tensor,
        piece_features: Tensor,
        piece_boxes: Tensor,
        link_candidates: Tensor | None = None,
        link_features: Tensor | None = None,
        encoded: Tensor | None = None,
        knowledge: Tensor | None = None,
    ) -> dict[str, Tensor]:
        if self.linear_share:
            dense = [0.2 * text_features, 0.2 * places, *([] if encoded is None else [encoded])]
            linear_logits = self.linear(grams, neighbours, paddle.concat(dense, axis=2))
        if self.training and self.text_dropout:
            shown = (paddle.rand(mask.shape) >= self.text_dropout).astype("int64").unsqueeze(2)
            grams, encoded = grams * shown, encoded if encoded is None else encoded * shown.astype("float32")
            knowledge = knowledge if knowledge is None else knowledge * shown.astype("float32")
        own = self.read(paddle.concat([self.bag(grams), text_features, places], axis=2))  # (B, N, D)
        if encoded is not None:
            own = own + self.from_encoder(functional.dropout(4 * encoded, self.bag.dropout, training=self.training))
        if knowledge is not None:
            own = own + self.from_knowledge(self.dropout(knowledge))
        own = functional.relu(own)
        around = neighbour_rows(self.as_neighbour(own), neighbours).flatten(2)
        nodes = self.dropout(self.join(paddle.concat([own, around], axis=2)))

        # (B, N * N): 1 where the attended box is real. It also serves as the constant input of `relate`.
        visible = paddle.matmul(paddle.ones_like(mask).unsqueeze(2), mask.unsqueeze(1)).flatten(1).unsqueeze(1)
        channels = paddle.concat([relations.flatten(2), same_amount.flatten(1).unsqueeze(1), visible], axis=1)
        related = functional.relu(paddle.matmul(self.relate.weight.t().unsqueeze(0), channels))
        related = paddle.concat([related, 1 - visible], axis=1)
        count = paddle.shape(mask)[1] if not paddle.in_dynamic_mode() else mask.shape[1]
        for layer, to_bias in zip(self.layers, self.biases, strict=True):
            weight = paddle.concat([3 * to_bias.weight, paddle.full([1, self.heads], MASKED)]).t().unsqueeze(0)
            nodes = layer(nodes, paddle.matmul(weight, related).reshape([-1, self.heads, count, count]))
        nodes = self.norm(nodes)

        node_logits = self.node_cls(nodes)
        if self.linear_share and not self.training:
            node_logits = node_logits + self.linear_share * (linear_logits - node_logits)
        pieces = self.pieces(self.bag(piece_grams), piece_features, piece_boxes, nodes)
        outputs = {
            "node_logits": node_logits,
            "piece_logits": self.piece_cls(pieces) + rows_of(node_logits, piece_boxes),
        }
        if self.linear_share and self.training:
            outputs |= {"linear_logits": linear_logits, "penalty": self.linear.penalty()}
        if self.kinds is not None:
            outputs["page_logits"] = self.kinds(nodes, mask)
        if self.unbookable is not None:
            outputs["page_logits"] = paddle.concat([outputs["page_logits"], self.unbookable(nodes, mask)], axis=1)
        if self.learns_entities:
            both = self.entity_links(nodes, link_candidates, link_features)
            outputs["edge_logits"], outputs["join_logits"] = paddle.split(both, 2, axis=3)
            before = paddle.roll(pieces, 1, 1) * paddle.matmul(piece_features[:, :, :1], paddle.ones([1, _PIECE_WIDTH]))
            outputs["piece_step_logits"] = self.steps(paddle.concat([before, pieces], axis=2))
        elif self.learns_links:
            outputs["edge_logits"] = self.links(nodes, link_candidates, link_features)
        return outputs
