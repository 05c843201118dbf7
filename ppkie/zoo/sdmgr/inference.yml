format_version: 4
weights_crc32: 293089066
description:
  inputs:
  - name: texts
    shape: [1, -1, -1]
    dtype: int64
  - name: relations
    shape: [1, -1, -1, 5]
    dtype: float32
  - name: mask
    shape: [1, -1]
    dtype: float32
  outputs:
  - name: node_logits
    shape: [1, -1, 26]
    dtype: float32
  - name: edge_logits
    shape: [1, -1, -1, 2]
    dtype: float32
  about_outputs: '`node_logits` (B, N, C) and `edge_logits` (B, N, N, 2). Without
    a backbone it reads text and layout only.'
  preprocessing:
  - name: CharacterEncode
    does: '`texts` (N, L). Ids count from 1 in the dictionary''s order, 0 pads, and
      the last id is for unknown characters. A text is first folded: NFKC, then case
      folding, then no white space. `mask` (N,) is all ones. Without a dictionary
      file, the characters seen twice in training make the dictionary. With `exact`,
      as in PaddleOCR, the text is not folded and unknown characters are dropped.'
    settings: {exact: false}
    resources: [characters]
  - name: SpatialRelations
    does: '`relations` (N, N, 5), measured on the straightened page, so that resolution
      and tilt do not change them. The page is turned back by the median slope of
      its long boxes, weighted by length. Each box then becomes a level rectangle
      about its centre, in units of the median height, with sides of at least 0.2.
      From their top-left corners, the pair i, j has (x_j - x_i) / `x_unit`, (y_j
      - y_i) / `y_unit`, w_i / h_i, h_j / h_i and w_j / h_i.'
    settings: {x_unit: 1.0, y_unit: 0.2}
    resources: []
config:
  Global:
    img_scale: [1024, 512]
    use_gpu: true
  Architecture:
    model_type: kie
    algorithm: SDMGR
    Head: {name: SDMGRHead, fusion_dim: 1024, node_input: 32, node_embed: 256, edge_embed: 256,
      num_gnn: 2, dropout: 0.1, fusion_residual: false}
  PostProcess: {name: KIEPostProcess, link_threshold: 0.5}
  Metric: {name: KIEMetric, main_indicator: hmean}
  Schema:
    kind: purchase
    fields:
      merchant_name:
        type: text
        classes: [Store_name_value]
        keys: [Store_name_key]
        shape: name
        role: null
        required: true
        pattern: null
      merchant_address:
        type: text
        classes: [Store_addr_value]
        keys: [Store_addr_key]
        shape: address
        role: null
        required: false
        pattern: null
      merchant_phone:
        type: phone
        classes: [Tel_value]
        keys: [Tel_key]
        shape: other
        role: null
        required: false
        pattern: null
      date:
        type: date
        classes: [Date_value]
        keys: [Date_key]
        shape: other
        role: null
        required: true
        pattern: null
      time:
        type: time
        classes: [Time_value]
        keys: [Time_key]
        shape: other
        role: null
        required: false
        pattern: null
      subtotal:
        type: amount
        classes: [Subtotal_value]
        keys: [Subtotal_key]
        shape: other
        role: subtotal
        required: false
        pattern: null
      tax:
        type: amount
        classes: [Tax_value]
        keys: [Tax_key]
        shape: other
        role: tax
        required: true
        pattern: null
      tip:
        type: amount
        classes: [Tips_value]
        keys: [Tips_key]
        shape: other
        role: tip
        required: false
        pattern: null
      total:
        type: amount
        classes: [Total_value]
        keys: [Total_key]
        shape: other
        role: total
        required: true
        pattern: null
      currency:
        type: text
        classes: []
        keys: []
        shape: other
        role: null
        required: true
        pattern: null
    items:
      description:
        type: text
        classes: [Prod_item_value]
        keys: [Prod_item_key]
        shape: other
        role: null
        required: false
        pattern: null
      quantity:
        type: number
        classes: [Prod_quantity_value]
        keys: [Prod_quantity_key]
        shape: other
        role: null
        required: false
        pattern: null
      amount:
        type: amount
        classes: [Prod_price_value]
        keys: [Prod_price_key]
        shape: other
        role: null
        required: false
        pattern: null
    taxes:
      amount:
        type: amount
        classes: [Tax_value]
        keys: []
        shape: other
        role: null
        required: false
        pattern: null
    checks: {}
    date_order: null
    decimal_mark: null
  Record: {}
  Eval:
    dataset:
      transforms:
      - RandomGeometry: {stretch: 0.25, shear: 0.03, jitter: 0.06}
      - RandomText: {misread: 0.15, scramble: 0.05, digits: 0.5}
      - CharacterEncode: {exact: false}
      - SpatialRelations: {x_unit: 1.0, y_unit: 0.2}
      - ClassTargets: {}
      - LinkTargets: {}
resources:
  classes: [Ignore, Store_name_value, Store_name_key, Store_addr_value, Store_addr_key,
    Tel_value, Tel_key, Date_value, Date_key, Time_value, Time_key, Prod_item_value,
    Prod_item_key, Prod_quantity_value, Prod_quantity_key, Prod_price_value, Prod_price_key,
    Subtotal_value, Subtotal_key, Tax_value, Tax_key, Tips_value, Tips_key, Total_value,
    Total_key, Others]
  characters: ['!', '"', '#', $, '%', '&', '''', (, ), '*', +, ',', '-', ., /, '0',
    '1', '2', '3', '4', '5', '6', '7', '8', '9', ':', ;, <, '=', '>', '?', '@', '[',
    \, ']', _, '`', a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u,
    v, w, x, y, z, £, §, ®, ×, é, ́, ฿, ’, €]
  num_chars: 74
  link_classes: []
arrays: []
outputs: [node_logits, edge_logits]
