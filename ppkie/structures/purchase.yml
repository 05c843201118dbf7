# What a purchase document has. A config takes it with `Schema: {kind: purchase}`, and may change any part.
# A model that lacks some of these classes gets the fields of those that it has.
kind: purchase
fields:
  merchant_name: {classes: [Store_name_value], keys: [Store_name_key], shape: name, required: true}
  merchant_address: {classes: [Store_addr_value], keys: [Store_addr_key], shape: address}
  merchant_phone: {type: phone, classes: [Tel_value], keys: [Tel_key]}
  date: {type: date, classes: [Date_value], keys: [Date_key], required: true}
  time: {type: time, classes: [Time_value], keys: [Time_key]}
  subtotal: {type: amount, classes: [Subtotal_value], keys: [Subtotal_key], role: subtotal}
  tax: {type: amount, classes: [Tax_value], keys: [Tax_key], role: tax, required: true}
  tip: {type: amount, classes: [Tips_value], keys: [Tips_key], role: tip}
  total: {type: amount, classes: [Total_value], keys: [Total_key], role: total, required: true}
  currency: {required: true}
  invoice_number: {type: identifier, classes: [Invoice_no_value], keys: [Invoice_no_key]}
  order_number: {type: identifier, classes: [Order_no_value], keys: [Order_no_key]}
  due_date: {type: date, classes: [Due_date_value], keys: [Due_date_key]}
  amount_due: {type: amount, classes: [Amount_due_value], keys: [Amount_due_key]}
  customer_name: {classes: [Customer_name_value], keys: [Customer_name_key], shape: name}
  customer_address: {classes: [Customer_addr_value], shape: address}
  merchant_tax_id: {type: identifier, classes: [Tax_id_value], keys: [Tax_id_key]}
  iban: {type: identifier, classes: [Iban_value], keys: [Iban_key]}
  merchant_country: {type: identifier, pattern: "[A-Z]{2}"}
  payment_method: {type: identifier, pattern: card|cash|transfer|direct_debit|wallet|other}
  card_last4: {type: identifier, pattern: "[0-9]{4}"}
  category: {}
items:
  description: {classes: [Prod_item_value], keys: [Prod_item_key]}
  quantity: {type: number, classes: [Prod_quantity_value], keys: [Prod_quantity_key]}
  unit_price: {type: amount, classes: [Prod_unit_price_value]}
  discount: {type: amount, classes: [Prod_discount_value]}
  amount: {type: amount, classes: [Prod_price_value], keys: [Prod_price_key]}
taxes:
  rate: {type: number, classes: [Tax_rate_value]}
  net: {type: amount, classes: [Tax_net_value]}
  amount: {type: amount, classes: [Tax_value]}
