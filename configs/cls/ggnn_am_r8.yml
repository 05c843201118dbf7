_BASE_: _base_/ggnn_am.yml

Train:
  dataset:
    label_file_list: [train_data/r8/train.tsv]

Eval:
  dataset:
    label_file_list: [train_data/r8/train.tsv]
