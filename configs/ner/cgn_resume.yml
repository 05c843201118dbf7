# CGN on Chinese résumés.
_BASE_: _base_/cgn.yml

Global:
  epoch_num: 5

Train:
  dataset:
    label_file_list: [train_data/resume_ner/train.char.bmes]
  loader: {batch_size_per_card: 16}

Eval:
  dataset:
    label_file_list: [train_data/resume_ner/dev.char.bmes]
