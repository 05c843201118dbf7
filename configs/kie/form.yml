# The shipped form model, which finds any page's key-value pairs. It learns from generated pages alone.
_BASE_: _base_/layout.yml

Global:
  epoch_num: 16
  eval_epoch_step: 1000

Architecture:
  Head: {entities: true, gram_dim: 32, width: 96, depth: 3, dropout: 0.05, gram_dropout: 0.3, text_dropout: 0.15}

Optimizer:
  lr: {learning_rate: 0.004, warmup_epoch: 0.5}

PostProcess:
  link_threshold: 0.5
  unspaced_lines: true

Metric:
  average: micro
  main_indicator: joint_hmean
  scored_link: [question, answer]

Train:
  dataset:
    name: MixedDataSet
    transforms:
      - RandomGeometry: {stretch: 0.2, shear: 0.01}
      - RandomLines: {pages: 0.9}
      - RandomText: {scramble: 0.15}
      - LayoutRelations:
      - TextFeatures: {use_case: true, hash_buckets: 12288}
      - LinkCandidates: {count: 24}
      - ClassTargets:
      - EntityTargets:
    parts:
      forms: {name: GeneratedForms, count: 14000, ratio: 0.17}
      chinese_forms: {name: GeneratedForms, kind: chinese_form, count: 9000, ratio: 0.14}
      invoices: {name: GeneratedForms, kind: paper, count: 1000, ratio: 0.2}
      slips: {name: GeneratedForms, kind: slip, count: 200, ratio: 0.2}

Eval:
  dataset: {name: GeneratedForms, first: 1000000, count: 100}
