# SDMGR on text and layout, with no data named.
Global:
  epoch_num: 30
  eval_epoch_step: 5
  print_batch_step: 50

Architecture:
  model_type: kie
  algorithm: SDMGR
  Head:
    name: SDMGRHead
    dropout: 0.1

Loss:
  name: KIELoss
  label_smoothing: 0.05

Optimizer:
  name: AdamW
  weight_decay: 0.05
  clip_norm_global: 2
  lr: {name: Cosine, learning_rate: 0.003, warmup_epoch: 1}

Metric:
  name: KIEMetric
  main_indicator: hmean

Train:
  dataset:
    transforms:
      - RandomGeometry:
      - RandomText: {digits: 0.5}
      - CharacterEncode:
      - SpatialRelations:
      - ClassTargets:
      - LinkTargets:
  loader: {shuffle: true, batch_size_per_card: 4}

Eval:
  loader: {batch_size_per_card: 1}
