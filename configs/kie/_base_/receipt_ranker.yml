# Fitted by tools/fit_receipt_ranker.py on documents whose sellers the networks had not seen.
Record:
  ranker:
    amounts: {total.found: 1.772, total.probability: 0.769, total.key: 0.877, total.paid: 2.243,
      total.repeats: -0.561, total.bare: -0.919, total.nothing: -1.918, total.carried: -6.0,
      total.former: -6.0, total.rounded: 4.0, subtotal.found: -1.264, subtotal.probability: 0.941,
      tip.found: -0.384, tip.probability: 1.512, tip.suggested: -5.675, tax.found: -0.542,
      tax.probability: 0.941, tax.parts: -1.288, tax.printed_sum: 1.518, tax.rows_fit: 0.859,
      tax.one_line: -6.004, sum.adds_up: 2.091, sum.explained: 0.92, sum.mended: -1.319,
      sum.items: 2.349, sum.net_printed: 0.226, sum.rates_cover: 2.193, sum.tax_too_high: -4.112,
      sum.subtotal_too_high: -1.592, tax.unproven: -0.481, subtotal.after_key: 0.447,
      tip.after_key: 1.074, tax.mended: 0.031, subtotal.mended: 0.374, total.mended: 0.276,
      total.after_key: -0.371}
    currency: {votes: 1.382, share: 0.733}
    field.amount_due: {found: -1.159, probability: 0.843, first_of_equals: 1.491,
      no_value: 0.0}
    field.date: {found: 3.456, probability: 0.757, first_of_equals: 0.017, no_value: -0.3,
      repeats: 0.406, time_beside: 0.824, first: 0.589, odd_year: -1.975}
    field.due_date: {found: -1.066, probability: 1.288, first_of_equals: 1.332, no_value: 0.0}
    field.iban: {found: -2.174, probability: 1.585, first_of_equals: 0.989, no_value: 0.0}
    field.invoice_number: {found: 0.631, probability: 0.685, first_of_equals: 0.03,
      no_value: 0.0}
    field.merchant_address: {found: -1.201, probability: 0.622, weakest: 0.516, part: -2.992,
      lines: 0.642, length: 2.554, long: -0.899, first: 0.225}
    field.merchant_name: {found: 1.009, probability: 0.73, part: 0.161, lines: -0.945,
      length: 0.709, long: -2.37, company: 0.724, first: 0.602, repeats: 1.903, in_address: 2.675,
      short: -1.412, height: -0.205, trade: -1.14, legibility: 0.272, customer: -1.924}
    field.merchant_phone: {found: 1.778, probability: 0.792, after_phone: 2.229, after_fax: -1.05,
      bare: -2.212, north_american: 1.453}
    field.merchant_tax_id: {found: -1.289, probability: 1.117, first_of_equals: 0.896,
      no_value: 0.0}
    field.order_number: {found: -0.989, probability: 1.339, first_of_equals: 1.099,
      no_value: 0.0}
    field.time: {found: 1.911, probability: 1.427, first_of_equals: 1.026, no_value: 0.0}
    join: {base: 0.581, goes_on: 0.373, numbered_on: 6.0, numbered_first: -6.008,
      open: 1.992, no_total: 1.85, bare: 2.534, same_total: 2.953, other_total: -0.23,
      same_number: 4.067, number_alone: -2.781, other_number: -1.627, other_date: -2.065,
      other_time: -2.01, other_seller: -1.518, slip: 2.995, own: 1.0, own_anew: -5.0}
    kind: {network: 1.141, called_receipt: 10.0, negative: 19.0, no_purchase: 29.0,
      titled: 39.0}
  calibration: {adds_up: 0.149, base: -0.339, chance: 0.477, is_amount: 0.74, is_amount_due: -0.007,
    is_amount_due.chance: -0.086, is_amount_due.first_of_equals: -0.002, is_amount_due.probability: 0.126,
    is_currency: 0.88, is_currency.chance: 0.3, is_currency.share: 0.179, is_currency.votes: 0.173,
    is_date: 0.222, is_date.chance: 0.081, is_date.first: 0.02, is_date.first_of_equals: 0.055,
    is_date.no_value: -0.695, is_date.odd_year: -0.194, is_date.order: 0.491, is_date.probability: -0.225,
    is_date.repeats: 0.262, is_date.time_beside: 0.545, is_description: 1.061, is_due_date: 0.157,
    is_due_date.chance: -0.259, is_due_date.first_of_equals: 0.039, is_due_date.no_value: -0.114,
    is_due_date.probability: 0.101, is_iban: -0.644, is_iban.chance: 0.088, is_iban.first_of_equals: -0.161,
    is_iban.probability: 0.268, is_invoice_number: -0.367, is_invoice_number.chance: 0.478,
    is_invoice_number.first_of_equals: -0.07, is_invoice_number.probability: -0.34,
    is_merchant_address: -0.947, is_merchant_address.chance: -0.171, is_merchant_address.first: -0.251,
    is_merchant_address.length: 1.47, is_merchant_address.lines: -0.278, is_merchant_address.long: -0.274,
    is_merchant_address.part: -0.04, is_merchant_address.probability: 0.044, is_merchant_address.weakest: 0.29,
    is_merchant_name: -0.019, is_merchant_name.chance: -0.001, is_merchant_name.company: 0.789,
    is_merchant_name.customer: 0.023, is_merchant_name.first: 0.031, is_merchant_name.height: -0.073,
    is_merchant_name.in_address: 0.912, is_merchant_name.legibility: 0.123, is_merchant_name.length: 0.287,
    is_merchant_name.lines: -0.033, is_merchant_name.long: -0.028, is_merchant_name.part: 0.202,
    is_merchant_name.probability: -0.133, is_merchant_name.repeats: 1.057, is_merchant_name.short: -0.01,
    is_merchant_name.trade: 0.044, is_merchant_phone: 0.373, is_merchant_phone.after_phone: 0.196,
    is_merchant_phone.bare: -0.054, is_merchant_phone.chance: -0.375, is_merchant_phone.north_american: 0.028,
    is_merchant_phone.probability: 0.199, is_merchant_tax_id: -0.473, is_merchant_tax_id.chance: -0.447,
    is_merchant_tax_id.first_of_equals: -0.118, is_merchant_tax_id.probability: 0.424,
    is_order_number: -0.153, is_order_number.chance: -0.072, is_order_number.first_of_equals: -0.063,
    is_order_number.probability: 0.011, is_subtotal: -0.362, is_subtotal.after_key: 0.265,
    is_subtotal.chance: 0.291, is_subtotal.mended: 0.16, is_subtotal.probability: -0.105,
    is_tax: -0.887, is_tax.chance: 0.233, is_tax.mended: 0.007, is_tax.parts: 0.005,
    is_tax.printed_sum: 0.164, is_tax.probability: 0.09, is_tax.rows_fit: 0.63, is_tax.unproven: -0.61,
    is_time: 0.851, is_time.chance: -0.139, is_time.first_of_equals: 0.188, is_time.no_value: -0.242,
    is_time.probability: 0.192, is_tip: -0.395, is_tip.after_key: 0.156, is_tip.chance: -0.211,
    is_tip.probability: -0.05, is_total: -0.369, is_total.after_key: -0.125, is_total.bare: -0.239,
    is_total.chance: 0.409, is_total.key: 0.274, is_total.mended: 0.105, is_total.nothing: 0.038,
    is_total.paid: 0.263, is_total.probability: -0.343, is_total.repeats: 0.335, is_total.rounded: 0.007,
    legibility: 0.433, mismatch: -1.329, no_currency: -1.317, no_currency.chance: -0.764,
    no_date: 0.047, no_date.chance: 0.247, no_merchant_name: 0.483, no_merchant_name.chance: 0.294,
    no_tax: 0.539, no_tax.chance: 0.466, no_total: -0.01, no_total.chance: 0.483,
    no_value: -4.25, probability: 0.522, rival: -0.093, document.base: -0.058, document.fields: 1.066,
    document.warned: 0.169}
