"""Losses: `loss(outputs, batch)` gives named parts, and `loss` among them is the one to minimise."""

from ppkie.losses.kie_loss import KIELoss, SDMGRLoss
from ppkie.utils.registry import Registry

LOSSES = Registry("loss")
LOSSES.register(KIELoss)
LOSSES.register(SDMGRLoss)
