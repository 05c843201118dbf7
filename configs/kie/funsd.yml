# FUNSD's scanned forms, with the features of a small frozen English encoder.
_BASE_: _base_/form.yml

Train:
  dataset:
    label_file_list: [train_data/funsd/training_data]
    transforms:
      - EncoderFeatures: {model: sentence-transformers/all-MiniLM-L6-v2}
      - RandomGeometry: {stretch: 0.15, shear: 0.01}
      - RandomText: {scramble: 0.08}
      - LayoutRelations:
      - TextFeatures: {use_case: true}
      - LinkCandidates:
      - ClassTargets:
      - LinkTargets:

Eval:
  dataset:
    label_file_list: [train_data/funsd/testing_data]
