"""Metrics: `reset`, then `update` with each example's prediction, then `summarise`.

`merge` adds what a metric of the same kind has seen in another process.
"""

from ppkie.metrics.cls_metric import ClsMetric
from ppkie.metrics.kie_metric import KIEMetric
from ppkie.metrics.ner_metric import NERMetric
from ppkie.metrics.vqa_metric import VQAMetric
from ppkie.registries import METRICS

METRICS.register(KIEMetric)
METRICS.register(NERMetric)
METRICS.register(ClsMetric)
METRICS.register(VQAMetric)
