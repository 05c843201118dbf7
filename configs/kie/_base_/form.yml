# The layout head for forms whose entities are given: it starts from the shipped model and learns links.
# Eval is the test split, so it is scored once, at the end. To choose settings, use folds of the training split.
_BASE_: layout.yml

Global:
  pretrained_model: ppkie/zoo/receipt
  eval_epoch_step: 1000

Architecture:
  Head: {dropout: 0.15, gram_dropout: 0.4, text_dropout: 0.25, linear_share: 0.5}

Optimizer:
  lr: {learning_rate: 0.002}

Metric:
  average: micro
  scored_link: [question, answer]

Train:
  dataset:
    transforms:
      - RandomRegroup: {join: 0, split: 0, drop: 0.05}
      - EncoderFeatures: {model: sentence-transformers/all-MiniLM-L6-v2}
      - RandomGeometry: {stretch: 0.15, shear: 0.01}
      - RandomText: {scramble: 0.08}
      - LayoutRelations:
      - TextFeatures: {use_case: true}
      - WorldKnowledge:
      - LinkCandidates: {count: 32}
      - ClassTargets:
      - LinkTargets:
  loader: {batch_size_per_card: 4}
