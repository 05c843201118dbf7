# MAF at a size for a CPU, with no data set named. doc/maf.md has the overrides for the paper's size.
Global:
  epoch_num: 4
  print_batch_step: 50

Architecture:
  model_type: ner
  algorithm: MAF
  Backbone: {name: BertLayers, layers: 2}
  Head:
    name: MAFHead
    width: 256

Loss:
  name: MAFLoss

Optimizer:
  name: AdamW
  lr: {name: Linear, learning_rate: 0.001, warmup_epoch: 0.4}
  lr_scales: {backbone: 0.2}

PostProcess:
  piece_characters: 600

Metric:
  name: NERMetric

Train:
  dataset:
    transforms:
      - Tokens:
      - BertStates: {model: google-bert/bert-base-cased, layers: 8, for_backbone: true, token_pieces: 4}
      - PictureRegions: {model: timm/resnet50.a1_in1k}
      - TagTargets:
  loader: {shuffle: true, batch_size_per_card: 16}

Eval:
  loader: {batch_size_per_card: 8}
