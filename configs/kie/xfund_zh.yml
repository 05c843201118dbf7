# XFUND's Chinese forms.
_BASE_: _base_/form.yml

Train:
  dataset:
    label_file_list: [train_data/xfund_zh/train.json]

Eval:
  dataset:
    label_file_list: [train_data/xfund_zh/val.json]
