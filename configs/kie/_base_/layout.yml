# The layout head, with no data named.
Global:
  epoch_num: 30
  eval_epoch_step: 5
  print_batch_step: 100

Architecture:
  model_type: kie
  algorithm: Layout
  Head:
    name: LayoutHead

Loss:
  name: KIELoss
  label_smoothing: 0.03

Optimizer:
  name: AdamW
  weight_decay: 0.05
  beta2: 0.98
  lr: {name: Cosine, learning_rate: 0.003, warmup_epoch: 1}

Metric:
  name: KIEMetric
  main_indicator: hmean

Train:
  dataset:
    transforms:
      - RandomGeometry:
      - RandomRegroup:
      - RandomText: {scramble: 0.08}
      - LayoutRelations:
      - TextFeatures:
      - ClassTargets:
  loader: {shuffle: true, batch_size_per_card: 8}

Eval:
  loader: {batch_size_per_card: 4}
