# The shipped receipt model: the layout head on every labelled source, and on photos that receipt_teacher.yml labels.
# `make receipt-model` runs both rounds.
_BASE_: receipt_teacher.yml

Train:
  dataset:
    parts:
      unlabelled:
        name: SelfLabelledPhotos
        image_dir: train_data/wildreceipt/unlabelled
        teacher: output/receipt_teacher/inference
        ratio: 0.5
