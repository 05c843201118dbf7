# GGNN-AM on R8's news.
_BASE_: _base_/ggnn_am.yml

Optimizer:
  lr: {learning_rate: 0.003}

Train:
  dataset:
    label_file_list: [train_data/r8/train.tsv]

Eval:
  dataset:
    label_file_list: [train_data/r8/train.tsv]
