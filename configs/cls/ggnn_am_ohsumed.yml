_BASE_: _base_/ggnn_am.yml

Train:
  dataset:
    label_file_list: [train_data/ohsumed/train.tsv]

Eval:
  dataset:
    label_file_list: [train_data/ohsumed/train.tsv]
