# GGNN-AM on Ohsumed's medical abstracts.
_BASE_: _base_/ggnn_am.yml

Architecture:
  Head: {steps: 1, kernel_sizes: [1, 2], filters: 128}

Optimizer:
  lr: {learning_rate: 0.003}

Train:
  dataset:
    label_file_list: [train_data/ohsumed/train.tsv]

Eval:
  dataset:
    label_file_list: [train_data/ohsumed/train.tsv]
