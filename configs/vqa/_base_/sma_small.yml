# SMA at a size for a CPU, with a frozen question encoder.
_BASE_: sma.yml

Architecture:
  Backbone:
  Head: {width: 128, edge_width: 64, layers: 2, heads: 4, shortcuts: true}

Optimizer:
  lr: {learning_rate: 0.002, warmup_epoch: 0.3}
  lr_scales:

Train:
  loader: {batch_size_per_card: 16}
