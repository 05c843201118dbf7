"""CGN: Sui et al. 2019, "Leverage Lexical Knowledge for Chinese Named Entity Recognition via Collaborative Graph
Network".

Departures: without word vectors, a word is the mean of its characters' vectors or BERT states; and a word also
has learned vectors for its length and for the frequency and tag that the lexicon gives it, unless `word_traits`
is off. With `hint_width`, the BiLSTM too sees those traits, of the words that start, go on and end at a character.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

import numpy as np
import paddle
from paddle import Tensor, nn

from ppkie.data.imaug.lexicon_graphs import GRAPHS
from ppkie.modeling.layers.bilstm import BiLSTM
from ppkie.modeling.layers.crf import CRF, TaggingHead
from ppkie.modeling.layers.graph_attention import GAT
from ppkie.modeling.layers.masking import attention_bias
from ppkie.registries import HEADS
from ppkie.utils.errors import UsageError


@HEADS.register
class CGNHead(TaggingHead):
    """`emissions` and `transitions` for a sentence's characters. With no `graphs` it is a BiLSTM-CRF.

    A character is its vector from `CharacterVectors`, its state from `BertStates`, or both.
    """

    def __init__(
        self,
        classes: Sequence[str],
        character_table: np.ndarray | None = None,
        encoder_dim: int = 0,
        vector_dim: int = 0,
        num_traits: int = 0,
        graphs: Sequence[Literal["containing", "transition", "lattice"]] = ("containing", "transition", "lattice"),
        width: int = 200,
        heads: int = 5,
        head_width: int = 30,
        word_traits: bool = True,
        hint_width: int = 0,
        character_dropout: float = 0.5,
        word_dropout: float = 0.4,
        dropout: float = 0.3,
        graph_dropout: float = 0.0,
    ) -> None:
        super().__init__()
        self.inputs: dict[str, tuple[int | None, ...]] = {"mask": (None,)}
        self.embedding, dim = None, encoder_dim
        if character_table is not None:
            # Under Adam, L2 would soon erase the pretrained vectors of the characters that training lacks.
            start = paddle.ParamAttr(
                initializer=nn.initializer.Assign(character_table.astype(np.float32)),
                regularizer=paddle.regularizer.L2Decay(0.0),
            )
            self.embedding = nn.Embedding(*character_table.shape, weight_attr=start)
            self.inputs["character_ids"], dim = (None,), dim + character_table.shape[1]
        if encoder_dim:
            self.inputs["encoded"] = (None, encoder_dim)
        if not dim or (graphs and not num_traits) or width % 2:
            raise UsageError("CGNHead needs an even width, CharacterVectors or BertStates, and LexiconGraphs")
        self.hints = None
        if hint_width and graphs:
            self.hints = nn.Embedding(num_traits, hint_width, weight_attr=nn.initializer.Normal(0, 0.2))
            self.inputs |= {"word_traits": (None, 3), "word_places": (3, None, None)}
        self.lstm = BiLSTM(dim + (0 if self.hints is None else 3 * hint_width), width // 2)
        self.character_dropout, self.word_dropout = nn.Dropout(character_dropout), nn.Dropout(word_dropout)
        self.dropout = nn.Dropout(dropout)

        self.graphs, self.heads = [at for at, name in enumerate(GRAPHS) if name in graphs], heads
        self.gats = nn.LayerList([GAT(width, heads, head_width, graph_dropout) for _ in self.graphs])
        self.traits = None
        if self.graphs:
            self.word = nn.Linear(vector_dim or dim, width)
            self.inputs |= {"graphs": (len(GRAPHS), None, None), "character_nodes": (None, None)}
            self.inputs["word_nodes"] = (None, None)
            self.inputs |= {"word_vectors": (None, vector_dim)} if vector_dim else {"word_characters": (None, None)}
            if word_traits:
                self.traits = nn.Embedding(num_traits, width, weight_attr=nn.initializer.Normal(0, 0.2))
                self.inputs["word_traits"] = (None, 3)
        # The fusion W1 H + W2 Q1 + W3 Q2 + W4 Q3 is the CRF's one linear layer over all four.
        self.crf = CRF(width + len(self.graphs) * head_width, classes)

    def forward(
        self,
        mask: Tensor,
        character_ids: Tensor | None = None,
        encoded: Tensor | None = None,
        graphs: Tensor = None,
        character_nodes: Tensor = None,
        word_nodes: Tensor = None,
        word_characters: Tensor = None,
        word_vectors: Tensor | None = None,
        word_traits: Tensor | None = None,
        word_places: Tensor = None,
    ) -> dict[str, Tensor]:
        parts = [] if self.embedding is None else [self.embedding(character_ids)]
        characters = paddle.concat(parts if encoded is None else [*parts, encoded], axis=2)  # (B, n, D)
        read = characters
        if self.hints is not None:
            traits = self.hints(word_traits).sum(axis=2)  # (B, m, hint_width)
            hints = [paddle.matmul(word_places[:, at], traits, transpose_x=True) for at in range(3)]
            read = paddle.concat([characters, *hints], axis=2)
        contextual = self.dropout(self.lstm(self.character_dropout(read), mask))  # H
        if not self.graphs:
            return self.crf(contextual)

        if word_vectors is None:
            word_vectors = paddle.matmul(word_characters, characters.detach())  # (B, m, D)
        words = self.word(self.word_dropout(word_vectors))
        if self.traits is not None:
            words = words + self.traits(word_traits).sum(axis=2)
        nodes = paddle.matmul(character_nodes, contextual) + paddle.matmul(word_nodes, words)  # (B, N, width)
        attended = [
            gat(nodes, attention_bias(graphs[:, at], self.heads))
            for at, gat in zip(self.graphs, self.gats, strict=True)
        ]
        of_characters = paddle.matmul(character_nodes, paddle.concat(attended, axis=2), transpose_x=True)  # Q1 to Q3
        return self.crf(paddle.concat([contextual, of_characters], axis=2))
