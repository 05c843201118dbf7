# Fitted by `ppkie eval --from-images --calibrate` on half of WildReceipt's training shops, with a model trained
# on the other half. doc/results.md has the commands.
Record:
  calibration: {adds_up: 1.142, base: 0.277, belief: 0.616, is_amount: 0.717, is_date: 0.969,
    is_description: -0.16, is_merchant_address: -0.568, is_merchant_name: 0.121, is_merchant_phone: -0.29,
    is_subtotal: -0.989, is_tax: 0.118, is_time: 0.597, is_total: -0.238, legibility: 0.575,
    mismatch: -1.352, no_value: -2.398, rival: -0.926}
