# CGN on OntoNotes 4.0 with the article's optimiser and batch size. Not run on this data set.
_BASE_: _base_/cgn.yml

Global:
  epoch_num: 50

Optimizer:
  name: Momentum
  momentum: 0
  # The authors' rate of 0.001 is for a loss summed over the batch, and ours is its mean.
  lr: {name: Const, learning_rate: 0.02}
  regularizer: {name: L2, factor: 0.000001}

Train:
  dataset:
    label_file_list: [train_data/ontonotes/train.char.bmes]
  loader: {batch_size_per_card: 20, keep_samples: false}

Eval:
  dataset:
    label_file_list: [train_data/ontonotes/dev.char.bmes]
