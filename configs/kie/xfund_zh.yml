# XFUND's Chinese forms, with the features of the first layers of a frozen Chinese BERT.
_BASE_: _base_/form.yml

Train:
  dataset:
    label_file_list: [train_data/xfund_zh/train.json]
    transforms:
      - RandomRegroup: {join: 0, split: 0, drop: 0.05}
      - EncoderFeatures: {model: google-bert/bert-base-chinese, layers: 4}
      - RandomGeometry: {stretch: 0.15, shear: 0.01}
      - RandomText: {scramble: 0.08}
      - LayoutRelations:
      - TextFeatures: {use_case: true}
      - WorldKnowledge:
      - LinkCandidates: {count: 32}
      - ClassTargets:
      - LinkTargets:

Eval:
  dataset:
    label_file_list: [train_data/xfund_zh/val.json]
