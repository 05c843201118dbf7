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
    calibration: {adds_up: 0.158, base: -0.463, chance: 0.507, is_amount: 0.977, is_amount_due: -0.58,
      is_amount_due.chance: 0.147, is_amount_due.first_of_equals: -0.145, is_amount_due.probability: 0.094,
      is_card_last4: 0.461, is_card_last4.by_card: 0.204, is_card_last4.card_near: 0.339,
      is_card_last4.card_on_line: -0.087, is_card_last4.chance: -0.225, is_card_last4.hash: 0.111,
      is_card_last4.in_code: -0.351, is_card_last4.keyed: -0.265, is_card_last4.mask: 0.349,
      is_card_last4.other_number: -0.187, is_currency: 0.985, is_currency.chance: 0.422,
      is_currency.share: -0.181, is_currency.votes: 0.31, is_customer_name: 0.985,
      is_customer_name.after_buyer: 0.288, is_customer_name.chance: -0.161, is_customer_name.company: -0.028,
      is_customer_name.cut: -0.091, is_customer_name.first: 0.205, is_customer_name.length: 0.122,
      is_customer_name.lines: 0.069, is_customer_name.long: -0.029, is_customer_name.over_address: 0.207,
      is_customer_name.probability: 0.086, is_customer_name.seller: -0.16, is_customer_name.town: -0.137,
      is_date: -0.058, is_date.chance: 0.145, is_date.first: -0.132, is_date.first_of_equals: -0.014,
      is_date.issued: 0.115, is_date.no_value: -0.797, is_date.not_issued: -0.107,
      is_date.odd_year: -0.16, is_date.order: 0.707, is_date.probability: -0.194,
      is_date.repeats: 0.256, is_date.time_beside: 0.549, is_description: 1.194, is_due_date: -0.493,
      is_due_date.chance: -0.242, is_due_date.first_of_equals: -0.123, is_due_date.no_value: -0.036,
      is_due_date.probability: 0.04, is_iban: -0.923, is_iban.chance: -0.025, is_iban.first_of_equals: -0.231,
      is_iban.probability: 0.251, is_invoice_number: 0.795, is_invoice_number.chance: 0.329,
      is_invoice_number.first_of_equals: -0.571, is_invoice_number.length: -0.304,
      is_invoice_number.long: -0.047, is_invoice_number.numbered: -0.068, is_invoice_number.other_number: -0.199,
      is_invoice_number.own_number: -0.294, is_invoice_number.probability: -0.488,
      is_invoice_number.repeats: -0.081, is_invoice_number.spaced: -0.498, is_invoice_number.suggested: 0.111,
      is_merchant_address: -1.304, is_merchant_address.chance: -0.191, is_merchant_address.first: 0.376,
      is_merchant_address.length: 1.903, is_merchant_address.lines: -0.227, is_merchant_address.long: -0.293,
      is_merchant_address.part: -0.261, is_merchant_address.probability: -0.044, is_merchant_address.weakest: 0.154,
      is_merchant_country: -0.908, is_merchant_country.chance: 0.266, is_merchant_country.log_chance: 0.331,
      is_merchant_name: 0.372, is_merchant_name.after_buyer: 0.096, is_merchant_name.after_seller: -0.008,
      is_merchant_name.brand: 0.548, is_merchant_name.chance: -0.008, is_merchant_name.company: 0.485,
      is_merchant_name.customer: 0.008, is_merchant_name.cut: -0.119, is_merchant_name.depth: -0.123,
      is_merchant_name.digits: -0.365, is_merchant_name.first: -0.188, is_merchant_name.from_domain: 0.245,
      is_merchant_name.garbled: -0.174, is_merchant_name.generic: -0.134, is_merchant_name.greeted: -0.098,
      is_merchant_name.has_trade: 0.57, is_merchant_name.height: 0.075, is_merchant_name.in_address: 0.235,
      is_merchant_name.is_domain: -0.052, is_merchant_name.lead: 0.101, is_merchant_name.legibility: 0.106,
      is_merchant_name.length: -0.219, is_merchant_name.lines: 0.003, is_merchant_name.local_brand: 0.406,
      is_merchant_name.long: -0.078, is_merchant_name.lower_case: -0.224, is_merchant_name.mentions: 0.501,
      is_merchant_name.no_name: -0.142, is_merchant_name.other_class: -0.187, is_merchant_name.over_address: 0.281,
      is_merchant_name.own_length: 0.315, is_merchant_name.part: 0.11, is_merchant_name.probability: -0.262,
      is_merchant_name.rarest_word: 0.072, is_merchant_name.repeats: 0.652, is_merchant_name.short: -0.123,
      is_merchant_name.suggested: 0.601, is_merchant_name.town: -0.149, is_merchant_name.words: -0.022,
      is_merchant_name.words_above: 0.129, is_merchant_name.words_below: -0.034, is_merchant_phone: 0.27,
      is_merchant_phone.after_phone: 0.208, is_merchant_phone.bare: 0.197, is_merchant_phone.chance: -0.414,
      is_merchant_phone.north_american: -0.134, is_merchant_phone.probability: 0.235,
      is_merchant_tax_id: -0.068, is_merchant_tax_id.chance: -0.455, is_merchant_tax_id.first_of_equals: 0.015,
      is_merchant_tax_id.probability: 0.15, is_order_number: -0.353, is_order_number.chance: -0.23,
      is_order_number.first_of_equals: -0.112, is_order_number.probability: 0.205,
      is_payment_method: -0.422, is_payment_method.alone: 0.11, is_payment_method.as_card: -0.078,
      is_payment_method.as_cash: -0.181, is_payment_method.as_other: 0.122, is_payment_method.as_wallet: 0.032,
      is_payment_method.chance: 0.168, is_payment_method.covers: 0.232, is_payment_method.hinted: -0.008,
      is_payment_method.in_sentence: 0.081, is_payment_method.named: -0.227, is_payment_method.nothing: -0.35,
      is_payment_method.offered: -0.136, is_payment_method.paid: 0.255, is_payment_method.terminal: 0.293,
      is_payment_method.under_total: 0.425, is_subtotal: -0.417, is_subtotal.after_key: 0.476,
      is_subtotal.chance: 0.264, is_subtotal.mended: 0.13, is_subtotal.probability: -0.114,
      is_tax: -0.65, is_tax.adds_up: -0.585, is_tax.chance: 0.284, is_tax.charge: -0.354,
      is_tax.explained: -0.058, is_tax.items: -0.238, is_tax.key: 0.115, is_tax.left_out: -0.501,
      is_tax.left_worded: -0.035, is_tax.mended: 0.118, is_tax.net_printed: 0.46,
      is_tax.no_gap: 0.069, is_tax.odd_share: -0.312, is_tax.parts: 0.785, is_tax.printed_sum: 0.316,
      is_tax.probability: -0.078, is_tax.rate: -0.41, is_tax.rates_cover: 0.49, is_tax.rows_fit: 0.395,
      is_tax.spoken_of: -0.658, is_tax.subtotal_too_high: 0.188, is_tax.tax_too_high: 0.031,
      is_tax.unproven: -0.659, is_tax.unspoken: -0.29, is_tax.worded: 0.401, is_time: 1.389,
      is_time.chance: -0.349, is_time.first_of_equals: 0.331, is_time.no_value: -0.373,
      is_time.probability: 0.226, is_tip: -1.399, is_tip.chance: 0.13, is_tip.mended: 0.063,
      is_tip.probability: -0.018, is_total: -0.316, is_total.adds_up: 0.405, is_total.after_key: 0.019,
      is_total.bare: -0.098, is_total.chance: 0.27, is_total.disowned: -0.195, is_total.explained: 0.292,
      is_total.items: -0.022, is_total.key: 0.407, is_total.largest: 0.161, is_total.mended: 0.156,
      is_total.net_printed: 0.393, is_total.nothing: 0.206, is_total.paid: 0.084,
      is_total.probability: -0.393, is_total.rates_cover: 0.249, is_total.repeats: 0.094,
      is_total.rounded: 0.115, is_total.subtotal_too_high: 0.316, is_total.tax_too_high: 0.105,
      is_total.unproven: -0.575, is_total.with_change: 0.194, is_total.worded: -0.004,
      legibility: 0.44, mismatch: -1.092, no_currency: -2.427, no_currency.chance: -0.691,
      no_date: -0.602, no_date.chance: 0.464, no_merchant_name: -0.275, no_merchant_name.chance: 0.891,
      no_tax: 1.597, no_tax.adds_up: 0.08, no_tax.chance: 0.731, no_tax.explained: 0.482,
      no_tax.items: -0.24, no_tax.key: -2.345, no_tax.left_out: -0.606, no_tax.left_worded: -0.12,
      no_tax.mended: 0.494, no_tax.no_gap: -0.083, no_tax.rate: 0.123, no_tax.spoken_of: -1.394,
      no_tax.subtotal_too_high: 0.877, no_total: -0.702, no_total.chance: 0.505, no_total.items: 0.218,
      no_total.unproven: -0.524, no_value: -4.939, probability: 0.538, rival: -0.125,
      document.base: 0.973, document.fields: 0.948, document.generic_name: -2.067,
      document.illegible: -0.65, document.join: -3.835, document.other_kind: -1.676,
      document.unfamiliar: -1.337, document.warned: -0.307}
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
      field.invoice_number: {found: 0.288, probability: 0.64, first_of_equals: -0.01,
        no_value: 0.0, suggested: 1.217, own_number: 2.843, other_number: -2.356,
        numbered: -0.097, bracketed: -1.172, spaced: -1.272, length: 0.505, long: -0.25,
        repeats: -0.555}
      field.merchant_address: {found: -1.489, probability: 1.042, weakest: 0.263,
        part: -3.286, lines: 0.256, length: 2.826, long: -0.983, first: 0.554}
      field.merchant_name: {found: 0.344, probability: 0.674, part: -0.54, lines: -1.234,
        length: 0.602, long: -3.481, company: 0.741, first: 0.509, repeats: 1.402,
        in_address: 1.997, short: -0.666, height: -0.206, generic: -2.835, legibility: 0.34,
        customer: -2.724, suggested: -1.117, brand: 2.453, local_brand: 1.971, town: -1.107,
        rarest_word: 0.733, garbled: -0.167, has_trade: 0.906, no_name: -1.77, greeted: 2.719,
        after_seller: 1.561, after_buyer: -2.504, digits: -1.411, words: 0.032, lower_case: -0.109,
        cut: -1.422, is_domain: 0.568, from_domain: 2.704, mentions: 1.392, depth: -0.169,
        over_address: 1.133, other_class: -0.066, lead: -0.488, own_length: 0.533,
        words_above: -0.897, words_below: -0.168}
      field.merchant_phone: {found: 1.195, probability: 0.748, after_phone: 1.951,
        after_fax: -1.033, bare: -1.406, north_american: 2.05}
      field.merchant_tax_id: {found: -0.95, probability: 1.218, first_of_equals: 0.564,
        no_value: 0.0}
      field.order_number: {found: -0.444, probability: 1.069, first_of_equals: 0.657,
        no_value: 0.0}
      field.time: {found: 2.808, probability: 0.868, first_of_equals: 0.588, no_value: 0.0}
      join: {base: 0.704, goes_on: 1.039, numbered_on: 5.992, numbered_first: -6.002,
        open: 1.858, no_total: 1.911, bare: 2.584, illegible: 5.481, same_total: 2.978,
        other_total: -0.06, same_number: 4.484, number_alone: -2.24, other_number: -2.507,
        other_date: -2.217, other_time: -2.004, other_seller: -1.506, slip: 2.997,
        own: 1.0, own_anew: -5.0}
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
