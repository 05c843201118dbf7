# Fitted by `ppkie eval --from-images --calibrate` on half of WildReceipt's training shops, with a model trained
# on the other half. doc/results.md has the commands.
Record:
  calibration: {adds_up: 1.29, base: -0.034, belief: 0.755, is_amount: 0.557, is_date: 0.968,
    is_description: -0.318, is_merchant_address: -0.703, is_merchant_name: -0.173,
    is_merchant_phone: -0.37, is_subtotal: -0.967, is_tax: 0.423, is_time: 0.434,
    is_total: 0.116, legibility: 0.595, mismatch: -1.669, no_value: -2.427, rival: -1.114}
