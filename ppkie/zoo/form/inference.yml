format_version: 4
weights_crc32: 3095413225
description:
  inputs:
  - name: grams
    shape: [1, -1, -1]
    dtype: int64
  - name: text_features
    shape: [1, -1, 26]
    dtype: float32
  - name: places
    shape: [1, -1, 20]
    dtype: float32
  - name: neighbours
    shape: [1, -1, 4]
    dtype: int64
  - name: relations
    shape: [1, 13, -1, -1]
    dtype: float32
  - name: same_amount
    shape: [1, -1, -1]
    dtype: float32
  - name: mask
    shape: [1, -1]
    dtype: float32
  - name: piece_grams
    shape: [1, -1, -1]
    dtype: int64
  - name: piece_features
    shape: [1, -1, 20]
    dtype: float32
  - name: piece_boxes
    shape: [1, -1]
    dtype: int64
  - name: link_candidates
    shape: [1, -1, -1]
    dtype: int64
  - name: link_features
    shape: [1, -1, -1, 25]
    dtype: float32
  outputs:
  - name: node_logits
    shape: [1, -1, 4]
    dtype: float32
  - name: piece_logits
    shape: [1, -1, 4]
    dtype: float32
  - name: edge_logits
    shape: [1, -1, 24, 2]
    dtype: float32
  - name: join_logits
    shape: [1, -1, 24, 2]
    dtype: float32
  - name: piece_step_logits
    shape: [1, -1, 4]
    dtype: float32
  about_outputs: '`node_logits` (B, N, C), `piece_logits` (B, P, C) and, for a model
    with links, `edge_logits` (B, N, K, 2).'
  preprocessing:
  - name: LayoutRelations
    does: '`rectangles` (N, 4), `places` (N, F), `relations` (R, N, N), `mask` (N,),
      and `neighbours` (N, 4). `neighbours` counts boxes from 1, with 0 where a side
      has none. A page of more than `bands_above` boxes is marked `in_bands` and has
      no `relations`: the predictor, which sets that option, makes them for one band
      at a time.'
    settings: {}
    resources: []
  - name: TextFeatures
    does: 'For boxes: `grams` (N, G) and `text_features` (N, F), which ignore spaces
      and, without `use_case`, case. For the pieces of boxes: `piece_grams`, `piece_features`,
      and `piece_boxes` (P,), the box of each. `same_amount` (N, N) marks the boxes
      that print the same amount.'
    settings: {use_case: true, hash_buckets: 12288}
    resources: []
  - name: LinkCandidates
    does: For each box, the `count` boxes likeliest to be its key by place alone,
      so that links cost N and not N x N. `link_candidates` (N, K) runs from the nearest,
      and `link_features` (N, K, F) describes each pair. A page with fewer boxes is
      filled up with the box itself, which is never a link.
    settings: {count: 24}
    resources: []
config:
  Global:
    img_scale: [1024, 512]
    use_gpu: true
  Architecture:
    model_type: kie
    algorithm: Layout
    Head: {name: LayoutHead, gram_dim: 32, width: 96, depth: 3, heads: 4, dropout: 0.05,
      gram_dropout: 0.3, text_dropout: 0.15, linear_share: 0.0, page_kinds: false,
      unbookable_kinds: false, entities: true}
  PostProcess: {name: KIEPostProcess, link_threshold: 0.5, unspaced_lines: true}
  Metric:
    name: KIEMetric
    main_indicator: joint_hmean
    average: micro
    scored_link: [question, answer]
  Schema:
    kind: own
    fields:
      answer:
        type: text
        classes: [answer]
        keys: [question]
        shape: other
        role: null
        required: true
        pattern: null
      header:
        type: text
        classes: [header]
        keys: []
        shape: other
        role: null
        required: true
        pattern: null
      question:
        type: text
        classes: [question]
        keys: []
        shape: other
        role: null
        required: true
        pattern: null
    items: {}
    taxes: {}
    checks: {}
    date_order: null
    decimal_mark: null
  Record: {}
  Eval:
    dataset:
      transforms:
      - RandomGeometry: {stretch: 0.2, shear: 0.01, jitter: 0.06}
      - RandomLines: {pages: 0.9, split: 0.03, drop: 0.03}
      - RandomText: {misread: 0.15, scramble: 0.15, digits: 0.0}
      - LayoutRelations: {}
      - TextFeatures: {use_case: true, hash_buckets: 12288}
      - LinkCandidates: {count: 24}
      - ClassTargets: {}
      - EntityTargets: {}
resources:
  classes: [answer, header, other, question]
  hash_buckets: 12288
  link_classes:
  - [question, answer]
arrays: []
outputs: [node_logits, piece_logits, edge_logits, join_logits, piece_step_logits]
