# CORD's 30 classes, on the segments of its revised form. Eval is its validation split.
_BASE_: _base_/layout.yml

Global:
  pretrained_model: ppkie/zoo/receipt
  epoch_num: 20

Architecture:
  Head: {linear_share: 0.3}

Optimizer:
  lr: {learning_rate: 0.002}

Metric:
  average: micro
  entities: true

Train:
  dataset:
    label_file_list: [train_data/cord_r/data.train.txt]
    # No RandomText: this text is OCR's already, and what it misread badly has no class.
    transforms:
      - RandomGeometry:
      - LayoutRelations:
      - TextFeatures:
      - WorldKnowledge:
      - ClassTargets:

Eval:
  dataset:
    label_file_list: [train_data/cord_r/data.val.txt]
