# CGN on MSRA with the article's optimiser and batch size. Not run on this data set.
# It has no validation split, so a tenth of the training sentences is one.
_BASE_: _base_/cgn.yml

Global:
  epoch_num: 50

Optimizer:
  lr: {name: Const, learning_rate: 0.001}

Train:
  dataset:
    label_file_list: [train_data/msra/train.char.bmes]
    folds: {count: 10, take: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
  loader: {batch_size_per_card: 64, keep_samples: false}

Eval:
  dataset:
    label_file_list: [train_data/msra/train.char.bmes]
    folds: {count: 10, take: [0]}
