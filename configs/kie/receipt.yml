# The shipped receipt model: receipt_teacher.yml, trained further with the photos that it labels.
# `make receipt-model` runs both rounds.
_BASE_: [receipt_teacher.yml, _base_/receipt_calibration.yml]

Global:
  pretrained_model: output/receipt_teacher/inference
  epoch_num: 12

Optimizer:
  lr: {learning_rate: 0.002}

Train:
  dataset:
    parts:
      unlabelled:
        name: SelfLabelledPhotos
        image_dir: train_data/wildreceipt/unlabelled
        teacher: output/receipt_teacher/inference
        ratio: 0.5
