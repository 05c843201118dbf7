format_version: 3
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
  - name: knowledge
    shape: [1, -1, 55]
    dtype: float32
  outputs:
  - name: node_logits
    shape: [1, -1, 47]
    dtype: float32
  - name: piece_logits
    shape: [1, -1, 47]
    dtype: float32
  - name: page_logits
    shape: [1, 14]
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
    settings: {use_case: true, hash_buckets: 16384}
    resources: []
  - name: WorldKnowledge
    does: '`knowledge` (N, K): each box''s meaning, how rare its words are, and how
      much of it is a brand or a town.'
    settings: {}
    resources: []
config:
  Global:
    img_scale: [1024, 512]
    use_gpu: true
  Architecture:
    model_type: kie
    algorithm: Layout
    Head: {name: LayoutHead, gram_dim: 48, width: 128, depth: 4, heads: 4, dropout: 0.1,
      gram_dropout: 0.2, text_dropout: 0.0, linear_share: 0.0, page_kinds: true, unbookable_kinds: true,
      entities: false}
  PostProcess: {name: KIEPostProcess, link_threshold: 0.5}
  Record:
    calibration: {adds_up: 0.166, base: -0.465, chance: 0.507, is_amount: 0.97, is_amount_due: -0.572,
      is_amount_due.chance: 0.144, is_amount_due.first_of_equals: -0.143, is_amount_due.probability: 0.091,
      is_card_last4: 0.529, is_card_last4.by_card: 0.07, is_card_last4.card_near: 0.301,
      is_card_last4.card_on_line: -0.121, is_card_last4.chance: -0.158, is_card_last4.hash: 0.138,
      is_card_last4.keyed: -0.147, is_card_last4.mask: 0.339, is_card_last4.other_number: -0.179,
      is_currency: 0.997, is_currency.chance: 0.42, is_currency.share: -0.184, is_currency.votes: 0.31,
      is_customer_name: 0.99, is_customer_name.after_buyer: 0.291, is_customer_name.chance: -0.162,
      is_customer_name.company: -0.028, is_customer_name.cut: -0.092, is_customer_name.first: 0.206,
      is_customer_name.length: 0.122, is_customer_name.lines: 0.069, is_customer_name.long: -0.03,
      is_customer_name.over_address: 0.209, is_customer_name.probability: 0.089, is_customer_name.seller: -0.163,
      is_customer_name.town: -0.139, is_date: -0.054, is_date.chance: 0.125, is_date.first: -0.136,
      is_date.first_of_equals: -0.014, is_date.issued: 0.122, is_date.no_value: -0.781,
      is_date.not_issued: -0.105, is_date.odd_year: -0.16, is_date.order: 0.715, is_date.probability: -0.183,
      is_date.repeats: 0.272, is_date.time_beside: 0.59, is_description: 1.186, is_due_date: -0.489,
      is_due_date.chance: -0.239, is_due_date.first_of_equals: -0.122, is_due_date.no_value: -0.035,
      is_due_date.probability: 0.044, is_iban: -0.931, is_iban.chance: -0.025, is_iban.first_of_equals: -0.233,
      is_iban.probability: 0.254, is_invoice_number: 0.642, is_invoice_number.chance: 0.258,
      is_invoice_number.first_of_equals: -0.381, is_invoice_number.other_number: -0.222,
      is_invoice_number.own_number: -0.226, is_invoice_number.probability: -0.443,
      is_invoice_number.suggested: 0.623, is_merchant_address: -1.305, is_merchant_address.chance: -0.191,
      is_merchant_address.first: 0.379, is_merchant_address.length: 1.906, is_merchant_address.lines: -0.223,
      is_merchant_address.long: -0.3, is_merchant_address.part: -0.268, is_merchant_address.probability: -0.044,
      is_merchant_address.weakest: 0.153, is_merchant_country: -0.896, is_merchant_country.chance: 0.264,
      is_merchant_country.log_chance: 0.329, is_merchant_name: 0.527, is_merchant_name.after_buyer: 0.122,
      is_merchant_name.after_seller: -0.076, is_merchant_name.brand: 0.749, is_merchant_name.chance: 0.062,
      is_merchant_name.company: 0.508, is_merchant_name.customer: 0.013, is_merchant_name.cut: -0.364,
      is_merchant_name.depth: -0.169, is_merchant_name.digits: -0.42, is_merchant_name.first: -0.301,
      is_merchant_name.from_domain: 0.094, is_merchant_name.garbled: -0.071, is_merchant_name.greeted: -0.019,
      is_merchant_name.has_trade: 0.279, is_merchant_name.height: 0.085, is_merchant_name.in_address: 0.123,
      is_merchant_name.is_domain: -0.012, is_merchant_name.lead: -0.105, is_merchant_name.legibility: 0.06,
      is_merchant_name.length: -0.044, is_merchant_name.lines: 0.042, is_merchant_name.local_brand: 0.371,
      is_merchant_name.long: -0.04, is_merchant_name.lower_case: -0.142, is_merchant_name.mentions: 0.529,
      is_merchant_name.no_name: 0.053, is_merchant_name.other_class: -0.306, is_merchant_name.over_address: 0.227,
      is_merchant_name.part: 0.173, is_merchant_name.probability: -0.25, is_merchant_name.rarest_word: 0.032,
      is_merchant_name.repeats: 0.761, is_merchant_name.short: -0.127, is_merchant_name.suggested: 0.421,
      is_merchant_name.town: 0.001, is_merchant_name.trade: -0.937, is_merchant_name.words: -0.01,
      is_merchant_phone: 0.271, is_merchant_phone.after_phone: 0.209, is_merchant_phone.bare: 0.195,
      is_merchant_phone.chance: -0.418, is_merchant_phone.north_american: -0.133,
      is_merchant_phone.probability: 0.239, is_merchant_tax_id: -0.067, is_merchant_tax_id.chance: -0.458,
      is_merchant_tax_id.first_of_equals: 0.017, is_merchant_tax_id.probability: 0.148,
      is_order_number: -0.349, is_order_number.chance: -0.234, is_order_number.first_of_equals: -0.111,
      is_order_number.probability: 0.204, is_payment_method: -0.347, is_payment_method.alone: 0.205,
      is_payment_method.as_card: -0.139, is_payment_method.as_cash: -0.093, is_payment_method.as_other: 0.11,
      is_payment_method.as_wallet: 0.035, is_payment_method.chance: 0.103, is_payment_method.covers: 0.198,
      is_payment_method.hinted: -0.183, is_payment_method.in_sentence: 0.086, is_payment_method.named: -0.153,
      is_payment_method.nothing: -0.426, is_payment_method.offered: 0.034, is_payment_method.paid: 0.264,
      is_payment_method.terminal: 0.403, is_payment_method.under_total: 0.384, is_subtotal: -0.399,
      is_subtotal.after_key: 0.485, is_subtotal.chance: 0.229, is_subtotal.mended: 0.126,
      is_subtotal.probability: -0.091, is_tax: -0.791, is_tax.adds_up: -0.566, is_tax.chance: 0.335,
      is_tax.charge: -0.324, is_tax.explained: -0.073, is_tax.items: -0.122, is_tax.key: 0.067,
      is_tax.left_out: -0.487, is_tax.left_worded: -0.004, is_tax.mended: 0.123, is_tax.net_printed: 0.393,
      is_tax.no_gap: 0.044, is_tax.odd_share: -0.298, is_tax.parts: 0.699, is_tax.printed_sum: 0.342,
      is_tax.probability: -0.106, is_tax.rate: -0.426, is_tax.rates_cover: 0.496,
      is_tax.rows_fit: 0.331, is_tax.spoken_of: -0.765, is_tax.subtotal_too_high: 0.183,
      is_tax.tax_too_high: 0.056, is_tax.unproven: -0.457, is_tax.worded: 0.326, is_time: 1.404,
      is_time.chance: -0.356, is_time.first_of_equals: 0.334, is_time.no_value: -0.392,
      is_time.probability: 0.225, is_tip: -1.397, is_tip.chance: 0.125, is_tip.mended: 0.064,
      is_tip.probability: -0.02, is_total: -0.384, is_total.adds_up: 0.384, is_total.after_key: 0.02,
      is_total.bare: -0.098, is_total.chance: 0.304, is_total.disowned: -0.198, is_total.explained: 0.326,
      is_total.items: -0.098, is_total.key: 0.402, is_total.largest: 0.17, is_total.mended: 0.162,
      is_total.net_printed: 0.363, is_total.nothing: 0.231, is_total.paid: 0.094,
      is_total.probability: -0.407, is_total.rates_cover: 0.248, is_total.repeats: 0.108,
      is_total.rounded: 0.115, is_total.subtotal_too_high: 0.187, is_total.tax_too_high: 0.115,
      is_total.unproven: -0.552, is_total.with_change: 0.219, is_total.worded: -0.004,
      legibility: 0.438, mismatch: -1.092, no_currency: -2.422, no_currency.chance: -0.688,
      no_date: -0.609, no_date.chance: 0.463, no_merchant_name: -0.194, no_merchant_name.chance: 0.85,
      no_tax: 1.66, no_tax.adds_up: 0.074, no_tax.chance: 0.735, no_tax.explained: 0.435,
      no_tax.items: -0.163, no_tax.key: -2.415, no_tax.left_out: -0.138, no_tax.left_worded: -0.363,
      no_tax.mended: 0.472, no_tax.no_gap: -0.145, no_tax.rate: 0.095, no_tax.spoken_of: -1.541,
      no_tax.subtotal_too_high: 0.255, no_total: -0.697, no_total.chance: 0.498, no_total.items: 0.207,
      no_total.unproven: -0.499, no_value: -4.942, probability: 0.542, rival: -0.147,
      document.base: 1.021, document.fields: 0.935, document.illegible: -0.884, document.join: -3.423,
      document.other_kind: -1.719, document.unfamiliar: -1.53, document.warned: -0.274}
    ranker:
      amounts: {total.found: 1.391, total.probability: 0.731, total.key: 0.412, total.paid: 2.196,
        total.repeats: -0.325, total.bare: -1.243, total.nothing: -1.061, total.carried: -6.0,
        total.former: -6.0, total.worded: 0.639, total.disowned: 0.39, total.largest: -0.362,
        total.with_change: 1.257, total.rounded: 4.624, subtotal.found: -1.155, subtotal.probability: 0.888,
        tip.found: -1.752, tip.probability: 0.799, tip.suggested: -2.841, tax.found: -0.915,
        tax.probability: 0.689, tax.parts: -0.22, tax.printed_sum: 1.577, tax.rows_fit: 0.679,
        tax.worded: 1.752, tax.charge: -2.669, tax.one_line: -6.002, sum.adds_up: 1.765,
        sum.explained: 1.142, sum.mended: -0.527, sum.items: 1.928, sum.net_printed: 0.508,
        sum.rates_cover: 2.365, sum.tax_too_high: -3.499, sum.subtotal_too_high: -0.696,
        tip.after_key: 0.592, subtotal.after_key: 0.321, tax.mended: 0.729, subtotal.mended: 0.385,
        total.after_key: -0.071, tip.mended: -0.061, total.mended: 0.421}
      card_last4: {found: -4.92, mask: 2.081, hash: -1.762, keyed: 1.643, card_on_line: 2.71,
        card_near: 2.357, other_number: -3.437, by_card: 1.891}
      currency: {votes: 1.17, share: 0.587}
      field.amount_due: {found: -1.855, probability: 0.966, first_of_equals: 1.609,
        no_value: 0.0}
      field.customer_name: {found: 1.489, probability: 1.634, part: -0.34, lines: -0.791,
        length: 0.063, long: -0.973, company: 0.754, first: -0.335, suggested: -0.012,
        seller: -2.491, after_seller: -3.0, after_buyer: 2.349, over_address: 0.888,
        no_name: -0.251, digits: -0.168, cut: -0.269, town: -0.387}
      field.date: {found: 3.204, probability: 0.874, first_of_equals: 0.034, no_value: -0.3,
        repeats: 0.14, time_beside: 1.568, first: 0.19, odd_year: -1.959, issued: 1.538,
        not_issued: -1.179}
      field.due_date: {found: -0.985, probability: 1.38, first_of_equals: 1.311, no_value: 0.0}
      field.iban: {found: -2.284, probability: 1.347, first_of_equals: 0.866, no_value: 0.0}
      field.invoice_number: {found: -0.04, probability: 0.666, first_of_equals: 0.007,
        no_value: 0.0, suggested: 1.59, own_number: 2.54, other_number: -2.197}
      field.merchant_address: {found: -1.489, probability: 1.042, weakest: 0.263,
        part: -3.286, lines: 0.256, length: 2.826, long: -0.983, first: 0.554}
      field.merchant_name: {found: 0.073, probability: 0.646, part: -0.652, lines: -1.059,
        length: 0.83, long: -3.684, company: 0.555, first: 0.916, repeats: 1.318,
        in_address: 1.975, short: -0.798, height: -0.139, trade: -0.966, legibility: 0.295,
        customer: -2.744, suggested: -1.022, brand: 2.479, local_brand: 1.923, town: -0.963,
        rarest_word: 0.684, garbled: -0.116, has_trade: 0.793, no_name: -1.882, greeted: 2.784,
        after_seller: 1.439, after_buyer: -2.535, digits: -1.466, words: 0.227, lower_case: -0.359,
        cut: -1.588, is_domain: 0.583, from_domain: 2.486, mentions: 1.529, depth: -0.164,
        over_address: 1.046, other_class: -0.137, lead: -0.465}
      field.merchant_phone: {found: 1.195, probability: 0.748, after_phone: 1.951,
        after_fax: -1.033, bare: -1.406, north_american: 2.05}
      field.merchant_tax_id: {found: -0.95, probability: 1.218, first_of_equals: 0.564,
        no_value: 0.0}
      field.order_number: {found: -0.444, probability: 1.069, first_of_equals: 0.657,
        no_value: 0.0}
      field.time: {found: 2.807, probability: 0.867, first_of_equals: 0.588, no_value: 0.0}
      join: {base: 0.692, goes_on: 0.551, numbered_on: 5.989, numbered_first: -6.005,
        open: 1.776, no_total: 1.739, bare: 2.483, same_total: 2.969, other_total: 0.178,
        same_number: 3.92, number_alone: -2.761, other_number: -2.553, other_date: -2.256,
        other_time: -2.01, other_seller: -1.523, slip: 2.997, own: 1.0, own_anew: -5.0}
      kind: {network: 1.142, called_receipt: 10.0, negative: 15.001, no_purchase: 28.0,
        titled: 37.0}
      merchant_country: {found: 6.204, log_chance: 0.965}
      payment_method: {as_card: -1.443, as_cash: -0.169, as_transfer: -0.393, as_direct_debit: -1.0,
        as_wallet: -1.275, as_other: -3.386, named: -0.061, alone: 1.52, under_total: 1.945,
        in_sentence: -1.244, offered: -1.365, covers: 1.521, nothing: -2.266, paid: 2.652,
        hinted: 1.428, terminal: 1.963}
  Metric:
    name: KIEMetric
    main_indicator: hmean
    scored_classes: [Store_name_value, Store_addr_value, Tel_value, Date_value, Time_value,
      Prod_item_value, Prod_quantity_value, Prod_price_value, Subtotal_value, Tax_value,
      Tips_value, Total_value]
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
      invoice_number:
        type: identifier
        classes: [Invoice_no_value]
        keys: [Invoice_no_key]
        shape: other
        role: null
        required: false
        pattern: null
      order_number:
        type: identifier
        classes: [Order_no_value]
        keys: [Order_no_key]
        shape: other
        role: null
        required: false
        pattern: null
      due_date:
        type: date
        classes: [Due_date_value]
        keys: [Due_date_key]
        shape: other
        role: null
        required: false
        pattern: null
      amount_due:
        type: amount
        classes: [Amount_due_value]
        keys: [Amount_due_key]
        shape: other
        role: null
        required: false
        pattern: null
      customer_name:
        type: text
        classes: [Customer_name_value]
        keys: [Customer_name_key]
        shape: name
        role: null
        required: false
        pattern: null
      customer_address:
        type: text
        classes: [Customer_addr_value]
        keys: []
        shape: address
        role: null
        required: false
        pattern: null
      merchant_tax_id:
        type: identifier
        classes: [Tax_id_value]
        keys: [Tax_id_key]
        shape: other
        role: null
        required: false
        pattern: null
      iban:
        type: identifier
        classes: [Iban_value]
        keys: [Iban_key]
        shape: other
        role: null
        required: false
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
      unit_price:
        type: amount
        classes: [Prod_unit_price_value]
        keys: []
        shape: other
        role: null
        required: false
        pattern: null
      discount:
        type: amount
        classes: [Prod_discount_value]
        keys: []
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
      rate:
        type: number
        classes: [Tax_rate_value]
        keys: []
        shape: other
        role: null
        required: false
        pattern: null
      net:
        type: amount
        classes: [Tax_net_value]
        keys: []
        shape: other
        role: null
        required: false
        pattern: null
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
  Eval:
    dataset:
      transforms:
      - RandomGeometry: {stretch: 0.25, shear: 0.03, jitter: 0.06}
      - RandomRegroup: {join: 0.4, split: 0.1, drop: 0.02}
      - RandomText: {misread: 0.15, scramble: 0.08, digits: 0.0}
      - LayoutRelations: {}
      - TextFeatures: {use_case: true}
      - WorldKnowledge: {}
      - ClassTargets: {}
resources:
  hash_buckets: 16384
  knowledge_dim: 55
  classes: [Ignore, Store_name_value, Store_name_key, Store_addr_value, Store_addr_key,
    Tel_value, Tel_key, Date_value, Date_key, Time_value, Time_key, Prod_item_value,
    Prod_item_key, Prod_quantity_value, Prod_quantity_key, Prod_price_value, Prod_price_key,
    Subtotal_value, Subtotal_key, Tax_value, Tax_key, Tips_value, Tips_key, Total_value,
    Total_key, Others, Invoice_no_value, Invoice_no_key, Order_no_value, Order_no_key,
    Due_date_value, Due_date_key, Amount_due_value, Amount_due_key, Customer_name_value,
    Customer_name_key, Tax_id_value, Tax_id_key, Iban_value, Iban_key, Customer_addr_value,
    Tax_rate_value, Tax_net_value, Tax_gross_value, Prod_unit_price_value, Prod_discount_value,
    Paid_value]
arrays: []
outputs: [node_logits, piece_logits, page_logits]
