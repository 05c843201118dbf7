# What `ppkie finetune` starts its config from. It adds the data, the links and the number of epochs.
Global:
  print_batch_step: 1000
  early_stop_patience: 4

Architecture:
  model_type: kie
  algorithm: Layout
  Head:
    name: LayoutHead
    dropout: 0.15
    gram_dropout: 0.4
    text_dropout: 0.2
    linear_share: 0.5

Loss:
  name: KIELoss
  label_smoothing: 0.03

Optimizer:
  name: AdamW
  weight_decay: 0.05
  beta2: 0.98
  lr: {name: Cosine, learning_rate: 0.002, warmup_epoch: 1}

Metric:
  name: KIEMetric
  main_indicator: hmean

Train:
  dataset:
    transforms:
      - RandomGeometry: {stretch: 0.15, shear: 0.015}
      - RandomRegroup: {join: 0.1, split: 0.03, drop: 0.05}
      - RandomText: {scramble: 0.08}
      - LayoutRelations:
      - TextFeatures: {use_case: true}
      - ClassTargets:
  loader: {shuffle: true, batch_size_per_card: 4}
