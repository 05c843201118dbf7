# MAF on the lines of FUNSD's forms, each with the band of the page around it. A tenth of the forms is for validation.
_BASE_: _base_/maf_small.yml

Train:
  dataset:
    name: FormLines
    label_file_list: [train_data/funsd/training_data]
    folds: {count: 10, take: [1, 2, 3, 4, 5, 6, 7, 8, 9]}

Eval:
  dataset:
    name: FormLines
    label_file_list: [train_data/funsd/training_data]
    folds: {count: 10, take: [0]}
