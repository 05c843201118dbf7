format_version: 4
weights_crc32: 342124703
description:
  inputs:
  - name: image
    shape: [1, 3, -1, -1]
    dtype: float32
  - name: boxes
    shape: [1, -1, 4]
    dtype: float32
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
  - name: ScaledImage
    does: The page's RGB `image` within the long and short side of `img_scale`, and
      its `boxes` (N, 4) there. Each side is rounded, and then rounded up to a multiple
      of 32. Pixels are averaged by area. A box is the left, top, right and bottom
      of its corners, clipped to the image. Decoded files are kept for the next epoch.
    settings:
      img_scale: [1024, 512]
    resources: []
  - name: NormalizeImage
    does: '`image` becomes (`image` * `scale` - `mean`) / `std`, from pixels of 0
      to 255.'
    settings:
      scale: 1
      mean: [123.675, 116.28, 103.53]
      std: [58.395, 57.12, 57.375]
      order: hwc
    resources: []
  - name: ToCHWImage
    does: '`image` (H, W, 3) becomes (3, H, W).'
    settings: {}
    resources: []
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
      num_gnn: 2, dropout: 0.1, fusion_residual: true}
    Backbone: {name: Kie_backbone, channels: 16}
  PostProcess: {name: KIEPostProcess, link_threshold: 0.5, unspaced_lines: false}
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
      merchant_country:
        type: identifier
        classes: []
        keys: []
        shape: other
        role: null
        required: false
        pattern: '[A-Z]{2}'
      payment_method:
        type: identifier
        classes: []
        keys: []
        shape: other
        role: null
        required: false
        pattern: card|cash|transfer|direct_debit|wallet|other
      card_last4:
        type: identifier
        classes: []
        keys: []
        shape: other
        role: null
        required: false
        pattern: '[0-9]{4}'
      category:
        type: text
        classes: []
        keys: []
        shape: other
        role: null
        required: false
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
      - ScaledImage: {}
      - NormalizeImage:
          scale: 1
          mean: [123.675, 116.28, 103.53]
          std: [58.395, 57.12, 57.375]
          order: hwc
      - ToCHWImage: {}
      - RandomGeometry: {stretch: 0.25, shear: 0.03, jitter: 0.06}
      - RandomText: {misread: 0.15, scramble: 0.05, digits: 0.5}
      - CharacterEncode: {exact: false}
      - SpatialRelations: {x_unit: 1.0, y_unit: 0.2}
      - ClassTargets: {}
      - LinkTargets: {}
resources:
  characters: ['!', '"', '#', $, '%', '&', '''', (, ), '*', +, ',', '-', ., /, '0',
    '1', '2', '3', '4', '5', '6', '7', '8', '9', ':', ;, <, '=', '>', '?', '@', '[',
    \, ']', _, '`', a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u,
    v, w, x, y, z, £, §, ®, ×, é, ́, ฿, ’, €]
  num_chars: 74
  classes: [Ignore, Store_name_value, Store_name_key, Store_addr_value, Store_addr_key,
    Tel_value, Tel_key, Date_value, Date_key, Time_value, Time_key, Prod_item_value,
    Prod_item_key, Prod_quantity_value, Prod_quantity_key, Prod_price_value, Prod_price_key,
    Subtotal_value, Subtotal_key, Tax_value, Tax_key, Tips_value, Tips_key, Total_value,
    Total_key, Others]
  link_classes: []
arrays: []
outputs: [node_logits, edge_logits]
