format_version: 4
weights_crc32: 1215769217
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
    calibration: {adds_up: 0.168, base: -0.456, chance: 0.505, is_amount: 0.971, is_amount_due: -0.576,
      is_amount_due.chance: 0.146, is_amount_due.first_of_equals: -0.144, is_amount_due.probability: 0.093,
      is_card_last4: 0.451, is_card_last4.by_card: 0.206, is_card_last4.card_near: 0.334,
      is_card_last4.card_on_line: -0.082, is_card_last4.chance: -0.226, is_card_last4.hash: 0.116,
      is_card_last4.in_code: -0.363, is_card_last4.keyed: -0.26, is_card_last4.mask: 0.358,
      is_card_last4.other_number: -0.196, is_currency: 0.989, is_currency.chance: 0.426,
      is_currency.share: -0.186, is_currency.votes: 0.313, is_customer_name: 0.976,
      is_customer_name.after_buyer: 0.295, is_customer_name.chance: -0.16, is_customer_name.company: -0.029,
      is_customer_name.cut: -0.096, is_customer_name.first: 0.206, is_customer_name.length: 0.12,
      is_customer_name.lines: 0.07, is_customer_name.long: -0.031, is_customer_name.over_address: 0.207,
      is_customer_name.probability: 0.102, is_customer_name.seller: -0.171, is_customer_name.town: -0.144,
      is_date: -0.04, is_date.chance: 0.142, is_date.first: -0.133, is_date.first_of_equals: -0.01,
      is_date.issued: 0.119, is_date.no_value: -0.796, is_date.not_issued: -0.112,
      is_date.odd_year: -0.167, is_date.order: 0.708, is_date.probability: -0.187,
      is_date.repeats: 0.258, is_date.time_beside: 0.537, is_description: 1.188, is_due_date: -0.485,
      is_due_date.chance: -0.23, is_due_date.first_of_equals: -0.121, is_due_date.no_value: -0.034,
      is_due_date.probability: 0.055, is_iban: -0.936, is_iban.chance: -0.017, is_iban.first_of_equals: -0.234,
      is_iban.probability: 0.265, is_invoice_number: 0.892, is_invoice_number.chance: 0.305,
      is_invoice_number.first_of_equals: -0.649, is_invoice_number.length: -0.251,
      is_invoice_number.long: -0.05, is_invoice_number.numbered: -0.077, is_invoice_number.other_number: -0.212,
      is_invoice_number.own_number: -0.273, is_invoice_number.probability: -0.467,
      is_invoice_number.repeats: -0.116, is_invoice_number.spaced: -0.52, is_invoice_number.suggested: 0.084,
      is_merchant_address: -1.303, is_merchant_address.chance: -0.189, is_merchant_address.first: 0.38,
      is_merchant_address.length: 1.879, is_merchant_address.lines: -0.215, is_merchant_address.long: -0.303,
      is_merchant_address.part: -0.285, is_merchant_address.probability: -0.034, is_merchant_address.weakest: 0.153,
      is_merchant_country: -0.898, is_merchant_country.chance: 0.262, is_merchant_country.log_chance: 0.329,
      is_merchant_name: 0.283, is_merchant_name.after_buyer: 0.11, is_merchant_name.after_seller: -0.009,
      is_merchant_name.brand: 0.566, is_merchant_name.chance: 0.01, is_merchant_name.company: 0.478,
      is_merchant_name.customer: 0.007, is_merchant_name.cut: -0.05, is_merchant_name.depth: -0.127,
      is_merchant_name.digits: -0.361, is_merchant_name.first: -0.187, is_merchant_name.from_domain: 0.141,
      is_merchant_name.garbled: -0.187, is_merchant_name.generic: -0.129, is_merchant_name.greeted: -0.069,
      is_merchant_name.has_trade: 0.597, is_merchant_name.height: 0.039, is_merchant_name.in_address: 0.26,
      is_merchant_name.is_domain: 0.01, is_merchant_name.lead: 0.079, is_merchant_name.legibility: 0.097,
      is_merchant_name.length: -0.268, is_merchant_name.lines: 0.029, is_merchant_name.local_brand: 0.376,
      is_merchant_name.long: -0.042, is_merchant_name.lower_case: -0.28, is_merchant_name.mentions: 0.519,
      is_merchant_name.no_name: -0.115, is_merchant_name.other_class: -0.185, is_merchant_name.over_address: 0.384,
      is_merchant_name.own_length: 0.368, is_merchant_name.part: 0.171, is_merchant_name.probability: -0.281,
      is_merchant_name.rarest_word: 0.047, is_merchant_name.repeats: 0.589, is_merchant_name.short: -0.088,
      is_merchant_name.suggested: 0.616, is_merchant_name.town: -0.14, is_merchant_name.words: -0.114,
      is_merchant_name.words_above: 0.157, is_merchant_name.words_below: -0.029, is_merchant_phone: 0.296,
      is_merchant_phone.after_phone: 0.203, is_merchant_phone.bare: 0.173, is_merchant_phone.chance: -0.423,
      is_merchant_phone.north_american: -0.147, is_merchant_phone.probability: 0.248,
      is_merchant_tax_id: -0.073, is_merchant_tax_id.chance: -0.455, is_merchant_tax_id.first_of_equals: 0.02,
      is_merchant_tax_id.probability: 0.152, is_order_number: -0.365, is_order_number.chance: -0.228,
      is_order_number.first_of_equals: -0.115, is_order_number.probability: 0.209,
      is_payment_method: -0.414, is_payment_method.alone: 0.122, is_payment_method.as_card: -0.076,
      is_payment_method.as_cash: -0.184, is_payment_method.as_other: 0.122, is_payment_method.as_wallet: 0.034,
      is_payment_method.chance: 0.158, is_payment_method.covers: 0.232, is_payment_method.hinted: -0.008,
      is_payment_method.in_sentence: 0.084, is_payment_method.named: -0.23, is_payment_method.nothing: -0.365,
      is_payment_method.offered: -0.142, is_payment_method.paid: 0.264, is_payment_method.terminal: 0.297,
      is_payment_method.under_total: 0.425, is_subtotal: -0.449, is_subtotal.after_key: 0.484,
      is_subtotal.chance: 0.274, is_subtotal.mended: 0.139, is_subtotal.probability: -0.111,
      is_tax: -0.636, is_tax.adds_up: -0.598, is_tax.chance: 0.281, is_tax.charge: -0.368,
      is_tax.explained: -0.065, is_tax.items: -0.231, is_tax.key: 0.124, is_tax.left_out: -0.482,
      is_tax.left_worded: -0.032, is_tax.mended: 0.124, is_tax.net_printed: 0.449,
      is_tax.no_gap: 0.073, is_tax.odd_share: -0.317, is_tax.parts: 0.773, is_tax.printed_sum: 0.313,
      is_tax.probability: -0.075, is_tax.rate: -0.42, is_tax.rates_cover: 0.485, is_tax.rows_fit: 0.407,
      is_tax.spoken_of: -0.666, is_tax.subtotal_too_high: 0.196, is_tax.tax_too_high: 0.031,
      is_tax.unproven: -0.668, is_tax.unspoken: -0.295, is_tax.worded: 0.388, is_time: 1.355,
      is_time.chance: -0.343, is_time.first_of_equals: 0.322, is_time.no_value: -0.38,
      is_time.probability: 0.237, is_tip: -1.384, is_tip.chance: 0.117, is_tip.mended: 0.068,
      is_tip.probability: -0.021, is_total: -0.298, is_total.adds_up: 0.393, is_total.after_key: 0.02,
      is_total.bare: -0.104, is_total.chance: 0.277, is_total.disowned: -0.205, is_total.explained: 0.292,
      is_total.items: -0.024, is_total.key: 0.397, is_total.largest: 0.146, is_total.mended: 0.162,
      is_total.net_printed: 0.397, is_total.nothing: 0.209, is_total.paid: 0.087,
      is_total.probability: -0.396, is_total.rates_cover: 0.263, is_total.repeats: 0.096,
      is_total.rounded: 0.122, is_total.subtotal_too_high: 0.315, is_total.tax_too_high: 0.105,
      is_total.unproven: -0.56, is_total.with_change: 0.191, is_total.worded: -0.017,
      legibility: 0.442, mismatch: -1.086, no_currency: -2.44, no_currency.chance: -0.691,
      no_date: -0.617, no_date.chance: 0.465, no_merchant_name: -0.265, no_merchant_name.chance: 0.882,
      no_tax: 1.571, no_tax.adds_up: 0.083, no_tax.chance: 0.741, no_tax.explained: 0.475,
      no_tax.items: -0.229, no_tax.key: -2.311, no_tax.left_out: -0.589, no_tax.left_worded: -0.126,
      no_tax.mended: 0.516, no_tax.no_gap: -0.086, no_tax.rate: 0.108, no_tax.spoken_of: -1.413,
      no_tax.subtotal_too_high: 0.892, no_total: -0.693, no_total.chance: 0.498, no_total.items: 0.221,
      no_total.unproven: -0.527, no_value: -4.941, probability: 0.537, rival: -0.145,
      document.base: 0.963, document.fields: 0.963, document.generic_name: -2.009,
      document.illegible: -0.609, document.join: -3.467, document.other_kind: -1.69,
      document.unfamiliar: -1.278, document.warned: -0.338}
    ranker:
      amounts: {total.found: 1.392, total.probability: 0.735, total.key: 0.427, total.paid: 2.208,
        total.repeats: -0.304, total.bare: -1.236, total.nothing: -1.081, total.carried: -6.0,
        total.former: -6.0, total.worded: 0.631, total.disowned: 0.389, total.largest: -0.365,
        total.with_change: 1.233, total.rounded: 4.629, subtotal.found: -1.155, subtotal.probability: 0.889,
        tip.found: -1.76, tip.probability: 0.803, tip.suggested: -2.844, tax.found: -0.342,
        tax.probability: 0.704, tax.parts: -0.28, tax.printed_sum: 1.585, tax.rows_fit: 0.373,
        tax.worded: 1.318, tax.unspoken: -1.69, tax.charge: -2.741, tax.one_line: -6.002,
        sum.adds_up: 1.764, sum.explained: 1.143, sum.mended: -0.537, sum.items: 1.917,
        sum.net_printed: 0.519, sum.rates_cover: 2.302, sum.tax_too_high: -3.557,
        sum.subtotal_too_high: -0.667, tip.after_key: 0.594, subtotal.after_key: 0.337,
        tax.mended: 0.705, subtotal.mended: 0.391, total.after_key: -0.072, tip.mended: -0.058,
        total.mended: 0.426}
      card_last4: {found: -4.514, mask: 2.006, hash: -2.048, keyed: 1.93, card_on_line: 2.676,
        card_near: 2.207, other_number: -3.561, in_code: -2.437, by_card: 2.022}
      currency: {votes: 1.17, share: 0.587}
      field.amount_due: {found: -1.855, probability: 0.966, first_of_equals: 1.609,
        no_value: 0.0}
      field.customer_name: {found: 1.489, probability: 1.634, part: -0.34, lines: -0.791,
        length: 0.063, long: -0.973, company: 0.754, first: -0.335, suggested: -0.012,
        seller: -2.491, after_seller: -3.0, after_buyer: 2.349, over_address: 0.888,
        no_name: -0.251, digits: -0.168, cut: -0.269, town: -0.387}
      field.date: {found: 3.204, probability: 0.874, first_of_equals: 0.034, no_value: -0.3,
        repeats: 0.14, time_beside: 1.57, first: 0.19, odd_year: -1.959, issued: 1.538,
        not_issued: -1.179}
      field.due_date: {found: -0.985, probability: 1.38, first_of_equals: 1.311, no_value: 0.0}
      field.iban: {found: -2.284, probability: 1.347, first_of_equals: 0.866, no_value: 0.0}
      field.invoice_number: {found: 0.264, probability: 0.637, first_of_equals: 0.013,
        no_value: 0.0, suggested: 1.204, own_number: 2.869, other_number: -2.359,
        numbered: -0.096, bracketed: -1.002, spaced: -1.266, length: 0.501, long: -0.252,
        repeats: -0.507}
      field.merchant_address: {found: -1.489, probability: 1.042, weakest: 0.263,
        part: -3.286, lines: 0.256, length: 2.826, long: -0.983, first: 0.554}
      field.merchant_name: {found: 0.376, probability: 0.677, part: -0.511, lines: -1.205,
        length: 0.595, long: -3.465, company: 0.753, first: 0.456, repeats: 1.358,
        in_address: 2.049, short: -0.652, height: -0.195, generic: -2.866, legibility: 0.337,
        customer: -2.763, suggested: -1.117, brand: 2.486, local_brand: 1.983, town: -1.037,
        rarest_word: 0.732, garbled: -0.176, has_trade: 0.9, no_name: -1.769, greeted: 2.784,
        after_seller: 1.595, after_buyer: -2.507, digits: -1.419, words: 0.053, lower_case: -0.122,
        cut: -1.423, is_domain: 0.773, from_domain: 2.666, mentions: 1.385, depth: -0.195,
        over_address: 1.094, other_class: -0.086, lead: -0.485, own_length: 0.533,
        words_above: -0.876, words_below: -0.135}
      field.merchant_phone: {found: 1.195, probability: 0.748, after_phone: 1.951,
        after_fax: -1.033, bare: -1.406, north_american: 2.05}
      field.merchant_tax_id: {found: -0.95, probability: 1.218, first_of_equals: 0.564,
        no_value: 0.0}
      field.order_number: {found: -0.444, probability: 1.069, first_of_equals: 0.657,
        no_value: 0.0}
      field.time: {found: 2.808, probability: 0.868, first_of_equals: 0.588, no_value: 0.0}
      join: {base: 0.838, goes_on: 1.281, numbered_on: 5.993, numbered_first: -6.005,
        open: 1.89, closes: 1.98, no_total: 2.073, bare: 2.701, illegible: 7.284,
        same_total: 2.981, other_total: -0.119, same_number: 4.606, same_invoice: 3.92,
        number_alone: -2.12, other_number: -2.427, other_date: -2.017, other_time: -2.0,
        other_seller: -1.504, slip: 5.993, stray_slip: -2.997, other_paper: -3.013,
        other_width: -2.014, completes: 7.997, overlaps: 7.988, own: 1.0, own_anew: -5.0}
      kind: {network: 1.142, called_receipt: 10.0, negative: 15.001, no_purchase: 28.0,
        titled: 37.0}
      merchant_country: {found: 6.204, log_chance: 0.965}
      payment_method: {as_card: -1.545, as_cash: -0.374, as_transfer: -0.43, as_direct_debit: -1.0,
        as_wallet: -1.289, as_other: -3.456, named: 0.0, alone: 1.57, under_total: 1.968,
        in_sentence: -1.208, offered: -1.348, covers: 1.526, nothing: -2.213, paid: 2.651,
        hinted: 1.822, terminal: 1.906}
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
