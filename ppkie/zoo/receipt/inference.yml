format_version: 1
config:
  Global:
    img_scale: [1024, 512]
  Architecture:
    model_type: kie
    algorithm: Layout
    Head: {name: LayoutHead}
  Record:
    calibration: {adds_up: 1.29, base: -0.034, belief: 0.755, is_amount: 0.557, is_date: 0.968,
      is_description: -0.318, is_merchant_address: -0.703, is_merchant_name: -0.173,
      is_merchant_phone: -0.37, is_subtotal: -0.967, is_tax: 0.423, is_time: 0.434,
      is_total: 0.116, legibility: 0.595, mismatch: -1.669, no_value: -2.427, rival: -1.114}
  Metric: {name: KIEMetric, main_indicator: hmean}
  Eval:
    dataset:
      transforms:
      - {RandomGeometry: null}
      - {RandomRegroup: null}
      - RandomText: {scramble: 0.08}
      - {LayoutRelations: null}
      - {TextFeatures: null}
      - {ClassTargets: null}
resources:
  hash_buckets: 16384
  classes: [Ignore, Store_name_value, Store_name_key, Store_addr_value, Store_addr_key,
    Tel_value, Tel_key, Date_value, Date_key, Time_value, Time_key, Prod_item_value,
    Prod_item_key, Prod_quantity_value, Prod_quantity_key, Prod_price_value, Prod_price_key,
    Subtotal_value, Subtotal_key, Tax_value, Tax_key, Tips_value, Tips_key, Total_value,
    Total_key, Others]
outputs: [node_logits, piece_logits]
