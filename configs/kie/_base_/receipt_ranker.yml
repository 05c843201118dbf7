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
    field.merchant_address: {found: -1.189, probability: 0.448, weakest: 0.664, part: -2.928,
      lines: 0.692, length: 2.568, long: -0.796, first: 0.238}
    field.merchant_name: {found: 1.017, probability: 0.732, part: 0.159, lines: -0.937,
      length: 0.698, long: -2.417, company: 0.727, first: 0.606, repeats: 1.901, in_address: 2.674,
      short: -1.422, height: -0.209, trade: -1.142, legibility: 0.269, customer: -1.926}
    field.merchant_phone: {found: 1.778, probability: 0.792, after_phone: 2.229, after_fax: -1.05,
      bare: -2.212, north_american: 1.453}
    field.merchant_tax_id: {found: -1.289, probability: 1.117, first_of_equals: 0.896,
      no_value: 0.0}
    field.order_number: {found: -0.989, probability: 1.339, first_of_equals: 1.099,
      no_value: 0.0}
    field.time: {found: 1.911, probability: 1.427, first_of_equals: 1.026, no_value: 0.0}
    join: {base: 0.548, goes_on: 0.235, numbered_on: 6.0, numbered_first: -6.003,
      open: 1.979, no_total: 1.825, bare: 2.504, same_total: 2.966, other_total: -0.237,
      same_number: 4.845, other_number: -1.73, other_date: -2.09, other_time: -2.019,
      other_seller: -1.536, slip: 2.994, own: 1.0, own_anew: -5.0}
    kind: {network: 1.141, called_receipt: 10.0, negative: 19.0, no_purchase: 29.0,
      titled: 39.0}
  calibration: {adds_up: 0.154, base: -0.342, chance: 0.476, is_amount: 0.742, is_amount_due: -0.009,
    is_amount_due.chance: -0.086, is_amount_due.first_of_equals: -0.002, is_amount_due.probability: 0.125,
    is_currency: 0.878, is_currency.chance: 0.299, is_currency.share: 0.177, is_currency.votes: 0.172,
    is_date: 0.222, is_date.chance: 0.083, is_date.first: 0.02, is_date.first_of_equals: 0.055,
    is_date.no_value: -0.69, is_date.odd_year: -0.192, is_date.order: 0.486, is_date.probability: -0.225,
    is_date.repeats: 0.261, is_date.time_beside: 0.546, is_description: 1.065, is_due_date: 0.16,
    is_due_date.chance: -0.255, is_due_date.first_of_equals: 0.04, is_due_date.no_value: -0.113,
    is_due_date.probability: 0.102, is_iban: -0.64, is_iban.chance: 0.09, is_iban.first_of_equals: -0.16,
    is_iban.probability: 0.269, is_invoice_number: -0.365, is_invoice_number.chance: 0.475,
    is_invoice_number.first_of_equals: -0.07, is_invoice_number.probability: -0.335,
    is_merchant_address: -0.939, is_merchant_address.chance: -0.164, is_merchant_address.first: -0.263,
    is_merchant_address.length: 1.452, is_merchant_address.lines: -0.292, is_merchant_address.long: -0.237,
    is_merchant_address.part: -0.012, is_merchant_address.probability: 0.015, is_merchant_address.weakest: 0.327,
    is_merchant_name: -0.059, is_merchant_name.chance: -0.007, is_merchant_name.company: 0.692,
    is_merchant_name.customer: -0.043, is_merchant_name.first: 0.091, is_merchant_name.height: -0.053,
    is_merchant_name.in_address: 0.921, is_merchant_name.legibility: 0.117, is_merchant_name.length: 0.298,
    is_merchant_name.lines: -0.025, is_merchant_name.long: -0.02, is_merchant_name.part: 0.107,
    is_merchant_name.probability: -0.132, is_merchant_name.repeats: 1.1, is_merchant_name.short: -0.011,
    is_merchant_name.trade: 0.051, is_merchant_phone: 0.377, is_merchant_phone.after_phone: 0.197,
    is_merchant_phone.bare: -0.054, is_merchant_phone.chance: -0.377, is_merchant_phone.north_american: 0.027,
    is_merchant_phone.probability: 0.203, is_merchant_tax_id: -0.471, is_merchant_tax_id.chance: -0.449,
    is_merchant_tax_id.first_of_equals: -0.118, is_merchant_tax_id.probability: 0.426,
    is_order_number: -0.149, is_order_number.chance: -0.072, is_order_number.first_of_equals: -0.062,
    is_order_number.probability: 0.012, is_subtotal: -0.362, is_subtotal.after_key: 0.265,
    is_subtotal.chance: 0.29, is_subtotal.mended: 0.159, is_subtotal.probability: -0.104,
    is_tax: -0.887, is_tax.chance: 0.234, is_tax.mended: 0.007, is_tax.parts: 0.006,
    is_tax.printed_sum: 0.163, is_tax.probability: 0.091, is_tax.rows_fit: 0.632,
    is_tax.unproven: -0.611, is_time: 0.852, is_time.chance: -0.139, is_time.first_of_equals: 0.189,
    is_time.no_value: -0.24, is_time.probability: 0.193, is_tip: -0.396, is_tip.after_key: 0.154,
    is_tip.chance: -0.211, is_tip.probability: -0.051, is_total: -0.362, is_total.after_key: -0.124,
    is_total.bare: -0.238, is_total.chance: 0.407, is_total.key: 0.275, is_total.mended: 0.104,
    is_total.nothing: 0.037, is_total.paid: 0.263, is_total.probability: -0.342, is_total.repeats: 0.336,
    is_total.rounded: 0.007, legibility: 0.434, mismatch: -1.337, no_currency: -1.309,
    no_currency.chance: -0.761, no_date: 0.047, no_date.chance: 0.247, no_merchant_name: 0.484,
    no_merchant_name.chance: 0.292, no_tax: 0.54, no_tax.chance: 0.465, no_total: -0.012,
    no_total.chance: 0.479, no_value: -4.213, probability: 0.522, rival: -0.096, document.base: -0.031,
    document.fields: 1.061, document.warned: 0.118}
