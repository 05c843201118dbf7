# FUNSD's scanned forms, with the features of a small frozen English encoder.
_BASE_: _base_/form.yml

Train:
  dataset:
    label_file_list: [train_data/funsd/training_data]

Eval:
  dataset:
    label_file_list: [train_data/funsd/testing_data]
