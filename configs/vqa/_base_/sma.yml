# SMA at the paper's size, with no data set named.
Global:
  epoch_num: 40
  print_batch_step: 50

Architecture:
  model_type: vqa
  algorithm: SMA
  Backbone: {name: BertLayers, layers: 3}
  Head:
    name: SMAHead

Loss:
  name: SMALoss

Optimizer:
  name: AdamW
  lr: {name: Linear, learning_rate: 0.0001, warmup_epoch: 1}
  lr_scales: {backbone: 0.1}
  clip_norm_global: 1

Metric:
  name: VQAMetric

Train:
  dataset:
    transforms:
      - Tokens:
      - BertStates: {model: google-bert/bert-base-uncased, layers: 0, for_backbone: true}
      - SceneNodes: {most_tokens: 50, most_objects: 36}
      - Appearance: {model: timm/resnet50.a1_in1k, stages: 4}
      - RecogniserFeatures:
      - RoleGraph:
      - AnswerSteps: {most_words: 5000, most_steps: 12}
  loader: {shuffle: true, batch_size_per_card: 96}

Eval:
  loader: {batch_size_per_card: 32}
