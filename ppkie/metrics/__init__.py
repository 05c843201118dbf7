"""Metrics: `reset`, then `update` with each page's prediction, then `summarise`."""

from ppkie.metrics.kie_metric import KIEMetric
from ppkie.utils.registry import Registry

METRICS = Registry("metric")
METRICS.register(KIEMetric)
