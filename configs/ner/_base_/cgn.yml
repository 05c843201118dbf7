# CGN on pretrained character vectors and jieba's lexicon, with no data set named.
Global:
  epoch_num: 7
  print_batch_step: 100

Architecture:
  model_type: ner
  algorithm: CGN
  Head:
    name: CGNHead
    graphs: [containing, transition, lattice]

Loss:
  name: CRFLoss

Optimizer:
  name: Adam
  lr: {name: Linear, learning_rate: 0.004, warmup_epoch: 0.5}
  regularizer: {name: L2, factor: 0.0001}
  clip_norm_global: 10

Metric:
  name: NERMetric

Train:
  dataset:
    transforms:
      - Tokens: {unit: character}
      - CharacterVectors: {path: train_data/vectors/zh_chars.200d.txt}
      - LexiconGraphs: {path: train_data/vectors/zh_lexicon.txt}
      - TagTargets:
  loader: {shuffle: true, batch_size_per_card: 10, keep_samples: true}

Eval:
  loader: {batch_size_per_card: 16, keep_samples: true}
