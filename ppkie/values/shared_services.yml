# Services whose names and web addresses stand on the documents of many sellers, and so identify none of them.
# Each is the name's letters, as in its domain.

payment: adyen alipay amex americanexpress authorize braintree ccv clover concardis elavon gocardless izettle klarna
  mastercard mollie moneris mypos nets nexi payone paypal paytm satispay shift4 square squareup stripe sumup telecash
  venmo verifone visa wechat wise worldline worldpay zettle
till: aloha gastrofix lightspeed lightspeedhq loyverse micros orderbird ready2order revelsystems shopify spoton
  toast toasttab touchbistro vectron
invoicing: billomat chargebee fastbill freshbooks intuit invoicely lexoffice paddle quickbooks recurly sevdesk waveapps
  xero zoho
mail: 126 163 aol alice bluewin comcast freenet gmail gmx googlemail hotmail icloud libero live mail me msn orange
  outlook protonmail qq tiscali tonline virgilio wanadoo web yahoo
social: bit doordash facebook fb goo google grubhub instagram linkedin medallia opentable smg surveymonkey tiktok
  tinyurl tripadvisor twitter ubereats whatsapp x yelp youtube
