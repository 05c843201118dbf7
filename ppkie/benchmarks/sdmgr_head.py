"""The training step of SDMGR's head against that of its dense form."""

from __future__ import annotations

import statistics
import time
from collections.abc import Callable, Mapping, Sequence

import numpy as np
import paddle
from paddle import Tensor

from ppkie.data.batching import Loader, collate
from ppkie.data.imaug import Pipeline
from ppkie.engine.experiment import to_tensors
from ppkie.losses.kie_loss import class_loss
from ppkie.modeling.heads.kie_sdmgr_dense import dense_forward
from ppkie.modeling.heads.kie_sdmgr_head import SDMGRHead
from ppkie.structures import Page
from ppkie.structures.classes import classes_of
from ppkie.utils.paddle_setup import keep_freed_memory

_BATCH = 4


def factored_loss(head: SDMGRHead, batch: Mapping[str, Tensor]) -> Tensor:
    outputs = head(batch["texts"], batch["relations"], batch["mask"], batch.get("visual"))
    return class_loss(outputs["node_logits"], batch["node_targets"]) + outputs["edge_logits"].mean()


def dense_loss(head: SDMGRHead, batch: Mapping[str, Tensor]) -> Tensor:
    outputs = dense_forward(head, batch["texts"], batch["relations"], batch["mask"], batch.get("visual"))
    return sum(
        class_loss(nodes, targets[: len(nodes)]) + edges.mean()
        for (nodes, edges), targets in zip(outputs, batch["node_targets"], strict=True)
    )


def head_steps(pages: Sequence[Page], batches: int) -> dict[str, float]:
    """Seconds for forward, backward and update. Both forms get the same batches, in turn, and the tuned allocator."""
    keep_freed_memory()
    context = {"classes": classes_of(pages)}
    pipeline = Pipeline(["CharacterEncode", "SpatialRelations", "ClassTargets"], context)
    head = SDMGRHead(context["classes"], pipeline.fit(lambda: pages)["num_chars"])
    optimizer = paddle.optimizer.Adam(1e-3, parameters=head.parameters())

    def timed(loss: Callable[..., Tensor], batch: Mapping[str, Tensor]) -> float:
        started = time.perf_counter()
        loss(head, batch).backward()
        optimizer.step()
        optimizer.clear_grad()
        return time.perf_counter() - started

    rng, loader = np.random.default_rng(0), Loader(_BATCH, shuffle=True)
    seconds = []
    for samples in loader.load(loader.plan(pages, rng)[: batches + 1], pipeline, [0]):
        batch = to_tensors(collate(samples))
        seconds.append((timed(factored_loss, batch), timed(dense_loss, batch)))
    # The first batch pays for warming up.
    ours, baseline = (statistics.mean(column) for column in zip(*seconds[len(seconds) > 1 :], strict=True))
    return {"step_seconds": ours, "dense_step_seconds": baseline, "times_as_fast": baseline / ours}
