# Fitted by tools/fit_receipt_ranker.py on documents whose sellers the networks had not seen.
Record:
  ranker:
    amounts: {total.found: 1.797, total.probability: 0.778, total.key: 0.876, total.paid: 2.264,
      total.repeats: -0.568, total.bare: -0.963, total.nothing: -1.924, total.carried: -6.0,
      total.former: -6.0, total.rounded: 4.001, subtotal.found: -1.332, subtotal.probability: 0.948,
      tip.found: -0.298, tip.probability: 1.53, tip.suggested: -5.607, tax.found: -0.876,
      tax.probability: 0.929, tax.parts: -1.229, tax.printed_sum: 1.574, tax.rows_fit: 0.811,
      tax.one_line: -6.003, sum.adds_up: 2.227, sum.explained: 0.944, sum.mended: -1.296,
      sum.items: 2.39, sum.net_printed: 0.448, sum.rates_cover: 2.404, sum.tax_too_high: -4.09,
      sum.subtotal_too_high: -1.56, subtotal.after_key: 0.432, tip.after_key: 1.043,
      tax.mended: 0.031, subtotal.mended: 0.372, total.mended: 0.3, total.after_key: -0.372}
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
    join: {base: 0.705, goes_on: 0.56, numbered_on: 6.0, numbered_first: -6.007, open: 2.011,
      no_total: 1.858, bare: 2.525, same_total: 2.958, other_total: -0.137, same_number: 4.146,
      number_alone: -2.612, other_number: -1.584, other_date: -2.061, other_time: -2.006,
      other_seller: -1.512, slip: 2.995, own: 1.0, own_anew: -5.0}
    kind: {network: 1.141, called_receipt: 10.0, negative: 19.0, no_purchase: 29.0,
      titled: 39.0}
  calibration: {adds_up: 0.012, base: -0.317, chance: 0.482, is_amount: 0.714, is_amount_due: -0.026,
    is_amount_due.chance: -0.089, is_amount_due.first_of_equals: -0.007, is_amount_due.probability: 0.123,
    is_currency: 0.857, is_currency.chance: 0.296, is_currency.share: 0.179, is_currency.votes: 0.172,
    is_date: 0.202, is_date.chance: 0.078, is_date.first: 0.017, is_date.first_of_equals: 0.051,
    is_date.no_value: -0.694, is_date.odd_year: -0.193, is_date.order: 0.49, is_date.probability: -0.227,
    is_date.repeats: 0.261, is_date.time_beside: 0.544, is_description: 1.037, is_due_date: 0.149,
    is_due_date.chance: -0.263, is_due_date.first_of_equals: 0.037, is_due_date.no_value: -0.114,
    is_due_date.probability: 0.095, is_iban: -0.65, is_iban.chance: 0.084, is_iban.first_of_equals: -0.163,
    is_iban.probability: 0.264, is_invoice_number: -0.387, is_invoice_number.chance: 0.484,
    is_invoice_number.first_of_equals: -0.074, is_invoice_number.probability: -0.352,
    is_merchant_address: -0.966, is_merchant_address.chance: -0.175, is_merchant_address.first: -0.253,
    is_merchant_address.length: 1.455, is_merchant_address.lines: -0.284, is_merchant_address.long: -0.273,
    is_merchant_address.part: -0.04, is_merchant_address.probability: 0.037, is_merchant_address.weakest: 0.289,
    is_merchant_name: -0.054, is_merchant_name.chance: -0.001, is_merchant_name.company: 0.786,
    is_merchant_name.customer: 0.023, is_merchant_name.first: 0.031, is_merchant_name.height: -0.074,
    is_merchant_name.in_address: 0.906, is_merchant_name.legibility: 0.119, is_merchant_name.length: 0.285,
    is_merchant_name.lines: -0.034, is_merchant_name.long: -0.029, is_merchant_name.part: 0.194,
    is_merchant_name.probability: -0.137, is_merchant_name.repeats: 1.052, is_merchant_name.short: -0.01,
    is_merchant_name.trade: 0.045, is_merchant_phone: 0.35, is_merchant_phone.after_phone: 0.194,
    is_merchant_phone.bare: -0.053, is_merchant_phone.chance: -0.382, is_merchant_phone.north_american: 0.026,
    is_merchant_phone.probability: 0.201, is_merchant_tax_id: -0.492, is_merchant_tax_id.chance: -0.443,
    is_merchant_tax_id.first_of_equals: -0.123, is_merchant_tax_id.probability: 0.414,
    is_order_number: -0.17, is_order_number.chance: -0.071, is_order_number.first_of_equals: -0.067,
    is_order_number.probability: 0.007, is_subtotal: -0.302, is_subtotal.after_key: 0.274,
    is_subtotal.chance: 0.295, is_subtotal.mended: 0.158, is_subtotal.probability: -0.098,
    is_tax: -0.559, is_tax.chance: 0.203, is_tax.mended: 0.007, is_tax.parts: 0.033,
    is_tax.printed_sum: 0.167, is_tax.probability: 0.042, is_tax.rows_fit: 0.581,
    is_tax.unproven: -0.707, is_time: 0.822, is_time.chance: -0.14, is_time.first_of_equals: 0.181,
    is_time.no_value: -0.241, is_time.probability: 0.185, is_tip: -0.544, is_tip.after_key: 0.102,
    is_tip.chance: -0.15, is_tip.probability: -0.016, is_total: -0.3, is_total.after_key: -0.13,
    is_total.bare: -0.238, is_total.chance: 0.394, is_total.key: 0.273, is_total.mended: 0.107,
    is_total.nothing: 0.037, is_total.paid: 0.271, is_total.probability: -0.33, is_total.repeats: 0.341,
    is_total.rounded: 0.007, legibility: 0.436, mismatch: -1.45, no_currency: -1.312,
    no_currency.chance: -0.762, no_date: 0.046, no_date.chance: 0.247, no_merchant_name: 0.481,
    no_merchant_name.chance: 0.294, no_tax: 0.615, no_tax.chance: 0.453, no_total: -0.002,
    no_total.chance: 0.476, no_value: -4.237, probability: 0.523, rival: -0.051, document.base: -0.052,
    document.fields: 1.071, document.warned: 0.165}
