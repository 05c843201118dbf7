# GGNN-AM on MR's one-sentence film reviews.
_BASE_: _base_/ggnn_am.yml

Train:
  dataset:
    label_file_list: [train_data/mr/train.tsv]

Eval:
  dataset:
    label_file_list: [train_data/mr/train.tsv]
