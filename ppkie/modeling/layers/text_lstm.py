"""Reading many short texts with an LSTM without running it over their padding."""

from __future__ import annotations

import paddle
from paddle import Tensor, nn

# Texts are read in groups of like length, each padded only to its own bound.
_TRAINING_BOUNDS = (5, 10, 18, 40, 128)
_EXPORT_BOUNDS = (12, 48)
_ENDLESS = 2**30


def last_states(embedding: nn.Embedding, lstm: nn.LSTM, texts: Tensor) -> Tensor:
    """Character ids (M, L), padded with 0, to the LSTM's output at each text's end, (M, D). An empty text gives 0."""
    dtype = embedding.weight.dtype
    lengths = (texts > 0).astype("int64").sum(axis=1)
    states = [paddle.zeros([1, lstm.hidden_size], dtype)]
    rows = paddle.zeros_like(lengths)  # of each text's state, once `states` is joined
    filled = paddle.ones([1], "int64")
    shortest = 1
    for longest in (*(_TRAINING_BOUNDS if paddle.in_dynamic_mode() else _EXPORT_BOUNDS), _ENDLESS):
        in_group = ((lengths >= shortest) & (lengths <= longest)).astype("int64")
        shortest = longest + 1
        if paddle.in_dynamic_mode():
            if int(in_group.sum()) == 0:
                continue
            members = paddle.nonzero(in_group).reshape([-1])
        else:
            # An exported graph cannot skip an empty group, so each reads the first text once more, at its end.
            members = paddle.nonzero(paddle.concat([in_group, paddle.ones([1], "int64")])).reshape([-1])
            members = members * (members < paddle.ones_like(lengths).sum()).astype("int64")
        outputs, _ = lstm(embedding(paddle.gather(texts[:, :longest], members)))  # (G, T, D)
        steps = paddle.ones_like(outputs[0, :, 0]).cumsum(axis=0)
        is_last = (paddle.gather(lengths, members).astype(dtype).unsqueeze(1) == steps).astype(dtype)
        states.append(paddle.matmul(is_last.unsqueeze(1), outputs).squeeze(1))
        rows += in_group * (in_group.cumsum(axis=0) - 1 + filled)
        filled += paddle.ones_like(members).sum()
    return paddle.gather(paddle.concat(states), rows)
