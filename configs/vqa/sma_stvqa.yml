# SMA on ST-VQA's open-vocabulary task, with a tenth of its images for validation. Not run on this data.
# OCR reads the images, unless ocr_file_list names results in Rosetta's form.
_BASE_: _base_/sma.yml

Metric:
  main_indicator: anls

Train:
  dataset:
    label_file_list: [train_data/stvqa/train_task_3.json]
    data_dir: train_data/stvqa
    folds: {count: 10, take: [1, 2, 3, 4, 5, 6, 7, 8, 9]}

Eval:
  dataset:
    label_file_list: [train_data/stvqa/train_task_3.json]
    data_dir: train_data/stvqa
    folds: {count: 10, take: [0]}
