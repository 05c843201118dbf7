"""Losses: `loss(outputs, batch)` gives named parts, and `loss` among them is the one to minimise.

A loss takes its means with `ppkie.losses.means`, so that it is the same on any number of processes.
"""

from ppkie.losses.cls_loss import ClsLoss
from ppkie.losses.crf_loss import CRFLoss
from ppkie.losses.kie_loss import KIELoss, SDMGRLoss
from ppkie.losses.maf_loss import MAFLoss
from ppkie.losses.sma_loss import SMALoss
from ppkie.registries import LOSSES

LOSSES.register(KIELoss)
LOSSES.register(SDMGRLoss)
LOSSES.register(CRFLoss)
LOSSES.register(MAFLoss)
LOSSES.register(ClsLoss)
LOSSES.register(SMALoss)
