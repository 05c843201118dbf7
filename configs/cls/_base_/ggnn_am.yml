# GGNN-AM on GloVe, with no data set named. As in the article, a tenth of the training texts is for validation.
Global:
  epoch_num: 4
  print_batch_step: 100

Architecture:
  model_type: cls
  algorithm: GGNN-AM
  Head:
    name: GGNNHead
    input_dropout: 0.4

Loss:
  name: ClsLoss

Optimizer:
  name: Adam
  lr: {name: Linear, learning_rate: 0.002, warmup_epoch: 0.3}
  regularizer: {name: L2, factor: 0.00001}

Metric:
  name: ClsMetric

Train:
  dataset:
    folds: {count: 10, take: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
    transforms:
      - Tokens:
      - WordGraph: {window: 3, leave_own_out: true}
      - WordVectors: {path: train_data/vectors/glove.6B.50d.subset.txt}
      - WordStatistics:
      - TextClassTarget:
  loader: {shuffle: true, batch_size_per_card: 32, keep_samples: true}

Eval:
  dataset:
    folds: {count: 10, take: [0]}
  loader: {batch_size_per_card: 32, keep_samples: true}
