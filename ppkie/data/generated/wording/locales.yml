# The seller's country. common.yml explains the notation. A medium has the locales that give it a `weight`.
# slip:     Prices are multiples of `price_step`, and cash totals of `cash_step`. `other_currency` gives what one unit
#           costs. `taxes` lists schemes of name=percent parts: the rates of one name share the items, and taxes of
#           different names each fall on the whole bill.
# receipt:  Laid over `slip` for `generate_receipt`, which has only what DejaVu can draw, and Chinese by name.
# paper:    `rates` are the rates of tax in one document, the usual one first.
en_US:
  currency: "USD"
  money_format: "$0*16|$ 0*2|USD 0|0 USD|$0 USD|US$0"
  number_format: "1,234.56*9|1234.56"
  tax_id: "{#2}-{#7}"
  legal_form: "Inc.*4|LLC*3|Corp.|Inc|Corporation|Co.|LLP|PBC"
  tld: "com*5|io|net|co|org"
  card_brand: "Visa*4|Mastercard*3|Amex|Discover|MC|US Debit|VISA|MasterCard|American Express|AMEX|Maestro|Visa Card
    |Master Card"
  tax_id_key: "EIN|Tax ID*2|Federal Tax ID|US EIN|FEIN|TIN|Fed. ID #"
  slip:
    weight: 16
    tax_added_share: 1.0
    tip_share: 0.3
    minus_format: "-0*5|0-*3|(0)*2"
    date_format: "{mm}/{dd}/{y}*9|{mm}/{dd}/{yy}*7|{m}/{d}/{y}*4|{m}/{d}/{yy}*2|{mm}-{dd}-{y}|{mon}{dd}'{yy}*2
      |{mon} {d}, {y}*2|{month} {d}, {y}|{y}-{mm}-{dd}|{dd}-{mon}-{y}|{mm}-{dd}-{yy}"
    time_format: "{h}:{MM} {PM}*5|{hh}:{MM} {PM}*2|{hh}:{MM}{PM}*2|{h}:{MM}:{SS} {PM}*3|{HH}:{MM}*4|{HH}:{MM}:{SS}*3
      |{h}:{MM}{pm}|{h}:{MM}{P}"
    phone: "({area}) {#3}-{#4}*5|{area}-{#3}-{#4}*5|{area}.{#3}.{#4}|({area}){#3}-{#4}|{area} {#3} {#4}
      |1-{area}-{#3}-{#4}"
    area: "2{#2}|3{#2}|4{#2}|5{#2}|6{#2}|7{#2}|8{#2}|9{#2}"
    state: "CA*4|NY*3|TX*3|FL*2|IL|WA|PA|OH|GA|NC|MI|NJ|VA|MA|AZ|CO|NV|OR|MN|MO|TN|HI|Texas|California|Ohio"
    street_kind: "Street*2|St*3|St.|Road|Rd*2|Avenue|Ave*3|Ave.|Blvd*2|Blvd.|Dr|Drive|Pkwy|Hwy|Way"
    street_line: "{~9999} {street}*5|{~999} {street}*3|{~9999} {compass} {street}*3
      |{~999} {compass} {~9}{ordinal} {street_kind}|{~19999} Highway {~199}|{~9999} {street}, Suite {~300}
      |{~9999} {street} #{~200}"
    ordinal: "4th|5th|7th|9th|0th"
    compass: "N|S|E|W|N.|W.|East|West|North|South|NW|SE"
    address: "{street_line};{place}, {state} {#5}*8|{street_line};{place} {state} {#5}*2
      |{street_line};{place}, {state}*2|{place}, {state}|{mall};{street_line};{place}, {state} {#5}|{street_line}
      |{street_line};{place}, {state} {#5}-{#4}"
    sales_rate: "6|7|8|6.25|8.25|8.875|7.75|9.5|5.3|6.5|10.1|9.25|4"
    taxes: "Tax={sales_rate}*10|Sales Tax={sales_rate}*6|Tax 1={sales_rate}|{state} Tax={sales_rate}*2
      |Taxes={sales_rate}|State Tax={state_rate};Local Tax={local_rate}*2
      |State Tax={state_rate};City Tax={local_rate}*2|Tax 1={state_rate};Tax 2={local_rate}*2
      |Sales Tax={state_rate};Meals Tax={local_rate}|Food Tax={state_rate};Liquor Tax={local_rate}
      |State Tax={state_rate};County Tax={local_rate};City Tax={local_rate}
      |{state} State Tax={state_rate};Transit Tax={local_rate}"
    weight_unit: "lb"
    volume_unit: "gal"
    volume_key: "Gallons"
    volume_price_key: "Price/Gal|Price/G"
    times: "@*6|x|X"
    other_currency: "EUR=1.1|CAD=0.75"
    tax_twice_share: 0.03
    title_share: 0.15
    service_share: 0.12
    fee_share: 0.05
    signed_share: 0.25
    till_note: "{till_word} {short_number}*2|{till_word}: {short_number}*2|{cashier}: {staff}*2|ST# {#4}|OP# {#6}
      |TE# {#2}|Store #{#4}*2|Register #{~12}|Your cashier was {staff}|Member #{#12}|Lane #{~20}|{#4} {#2} {#4} {#3}"
    place: "{noun}ton|{noun}field|{city}*4|{noun} Park|{surname} Beach|{noun}wood|{noun} Hills|San {?first_name}"
    state_rate: "4|4.225|5.5|6|6.25|6.5|7"
    local_rate: "0.5|0.75|1|1.25|1.5|2|2.25|3|4.5"
    added_tax_sentence: "[{name}] {rate}% on {base};{tax}*3|{base} @ {rate}%;{tax}|T = [{name}] {rate}% on {base};{tax}
      |Taxable Amount;{base}¶[{name}] {rate}%;{tax}|[{name}] ({rate}% of {base});{tax}"
    tax_total: "Total Tax*3|Tax Total|Tax"
    no_key: "Check #*3|Check*2|Chk*2|Receipt #*3|Receipt|Invoice #*2|Invoice|Ticket #*2|Ticket|Sale #|Receipt No
      |Check No."
    title: "Receipt*2|Sales Receipt*2|Sale|Guest Check|Invoice|Customer Receipt"
    tax_id: ""
  receipt: {weight: 34}
  paper:
    weight: 17
    rates: "8.25|7|6|8.875|6.25|9.5|7.25|5|10|10.25|6.5|4"
    vat: "Sales Tax*3|Tax*4|State Tax|Sales tax|TAX"
    tax_parts: "*12|State Tax+County Tax|State Sales Tax+Local Sales Tax"
    date_format: "{month} {d}, {y}*5|{mon} {d}, {y}*4|{mm}/{dd}/{y}*5|{m}/{d}/{y}*3|{mm}/{dd}/{yy}*2|{y}-{mm}-{dd}*2
      |{mon} {dd}, {y}|{dd}-{MON}-{y}|{mm}-{dd}-{yy}|{month} {d}{th}, {y}|{month} {d} , {y}"
    address: "{?street_address};{?city}, {?state_abbr} {?postcode}*5|{?street_address};{?city}, {?state} {?postcode}*2
      |{?street_address};Suite {#3};{?city} {?state_abbr} {?postcode}
      |PO Box {#5};{?city}, {?state_abbr} {?postcode}-{#4}"
    phone: "({#3}) {#3}-{#4}|{#3}-{#3}-{#4}|+1 {#3}-{#3}-{#4}|{#3}.{#3}.{#4}|1-800-{#3}-{#4}"
    country: "United States*3|USA*2|US|U.S.A."
    legal_name: "{brand} {legal_form}*3|{brand}, Inc.*2|{brand}, LLC"
    branch_key: "Routing number|ABA|ACH Routing #|Routing No."
    register: "License #{#6}|DUNS {#9}|A Delaware corporation"
en_GB:
  currency: "GBP"
  money_format: "£0*8|GBP 0|£ 0|0 GBP"
  number_format: "1,234.56*9|1234.56*2"
  tax_id: "{#3} {#4} {#2}*2|GB{#9}*2|GB {#3} {#4} {#2}"
  legal_form: "Ltd*4|Limited*3|PLC|(UK) Ltd|Ltd.|LLP|plc"
  tld: "co.uk*3|com"
  slip:
    weight: 6
    tax_added_share: 0.05
    date_format: "{dd}/{mm}/{y}*6|{dd}/{mm}/{yy}*4|{dd}-{mm}-{y}|{d} {mon} {y}*2|{dd}{mon}'{yy}|{d} {month} {y}
      |{dd}.{mm}.{yy}"
    phone: "01{#3} {#6}*2|020 7{#3} {#4}|01{#2} {#3} {#4}*2|01{#9}|+44 (0)20 {#4} {#4}"
    postcode: "{@2}{~19} {~9}{@2}|{@1}{~19} {~9}{@2}"
    address: "{~200} {street};{place};{postcode}*2|{~200} {street};{place} {postcode}*3
      |Unit {~20}, {mall};{place}, {postcode}|{~90}-{~99} {street};London {postcode}|{street};{place}"
    taxes: "VAT=20*4|VAT=20;VAT=0*3|VAT=20;VAT=5;VAT=0|VAT=12.5;VAT=20"
    tax_total: "Total VAT"
    registration: "Company No. {#8}|Registered in England {#7}"
    other_currency: "EUR=0.86|USD=0.78"
    service_share: 0.3
    signed_share: 0.4
  receipt: {weight: 9}
  paper:
    weight: 8
    rates: "20*4|20 5|20 0"
    address: "{?street_address};{?city};{?postcode}*2|{?street_address};{?city} {?postcode}
      |{surname} House;{?street_address};{?city}, {?postcode}"
    country: "United Kingdom*3|UK|England"
    account: "{@4}{#14}"
    bill_detail: "Bill period={period}|Supply address={?street_address}|Tariff={tier} Fixed|Tariff ends={soon}
      |Direct Debit date={soon}|Meter point reference={#10}"
    slip_heading: "bank giro credit|Payment slip"
en_IE:
  currency: "EUR"
  money_format: "€0*6|EUR 0|0 EUR|€ 0"
  number_format: "1,234.56*9|1234.56*2"
  tax_id: "IE{#7}{@1}|IE {#7}{@2}"
  legal_form: "Limited*3|Ltd|DAC|Ltd."
  tld: "ie|com"
  slip:
    weight: 2
    cash_step: 0.05
    date_format: "{dd}/{mm}/{y}*2|{dd}-{mon}-{yy}|{dd}.{mm}.{y}|{d} {month} {y}"
    phone: "01 {#3} {#4}|(0{#2}) {#5}|+353 {#2} {#3} {#4}"
    address: "{~90} {street};Dublin {~24}|{street};{place}, Co. {coined};{@1}{#2} {@2}{#2}"
    taxes: "VAT=23|VAT=13.5|VAT=23;VAT=13.5;VAT=0|VAT=23;VAT=13.5;VAT=9;VAT=0"
    tax_total: "Total VAT"
    signed_share: 0.3
  receipt: {weight: 1, held_out: true}
  paper:
    weight: 2.5
    rates: "23*3|23 13.5|23 9"
    address: "{~90} {surname} Street;Dublin {~18}|{surname} House, {surname} Road;Dublin {~9}, D0{#1} {@1}{#3}
      |{?street_address};Co. {?county}"
    country: "Ireland"
    account: "{@4}{#14}"
en_CA:
  currency: "CAD"
  scale: 1.3
  money_format: "$0*8|CAD 0|CAD$ 0|CA$0|$0 CAD"
  number_format: "1,234.56*9|1234.56*2"
  tax_id: "{#9} RT0001|{#9}RT0001|R{#9}"
  legal_form: "Inc.*2|Ltd.|Corp."
  tld: "ca|com"
  tax_id_key: "GST#|HST #|GST/HST No|Business No|GST Reg|GST/HST No.|GST #|HST Registration No.|Business Number"
  slip:
    weight: 6
    tax_added_share: 1.0
    tip_share: 0.25
    cash_step: 0.05
    date_format: "{y}/{mm}/{dd}*2|{y}-{mm}-{dd}*2|{mm}/{dd}/{y}*2|{mon} {d}, {y}|{dd}-{mon}-{y}"
    time_format: "{h}:{MM} {PM}|{HH}:{MM}|{HH}:{MM}:{SS}"
    phone: "({~9}{#2}) {#3}-{#4}|{~9}{#2}-{#3}-{#4}"
    province: "ON*3|BC*2|AB|MB|NS|Ontario"
    address: "{~4999} {street};{place}, {province} {@1}{#1}{@1} {#1}{@1}{#1}*3|{~999} {street};{place}, {province}"
    taxes: "HST=13*4|GST=5*2|GST=5;PST=7*4|HST=15|GST=5;PST=6|GST=5;RST=7|GST=5;Liquor Tax=10|G.S.T.=5;P.S.T.=7
      |HST-F=5;HST-P=8|GST=5;PST=7;Liquor PST=10|GST/TPS=5;PST/TVP=7|ON HST=13|HST/TVH=13"
    other_currency: "USD=1.3"
    deposit_share: 0.3
    tax_twice_share: 0.05
    signed_share: 0.3
    service_share: 0.08
    fee_share: 0.04
    till_note: "{till_word} {short_number}*2|{till_word}: {short_number}*2|{cashier}: {staff}*2|ST# {#4}|OP# {#6}
      |TE# {#2}|Store #{#4}*2|Register #{~12}|Your cashier was {staff}|Member #{#12}|Lane #{~20}|{#4} {#2} {#4} {#3}"
    card: "Interac*2|Debit*2|{card_brand}*3|Debit Card|Interac Flash"
    place: "Toronto|Vancouver|Calgary|Ottawa|Winnipeg|Halifax|Edmonton|Mississauga|Victoria|{city}*3|{noun} Creek"
    title: "Receipt*2|Sales Receipt|Sale|Guest Check|Invoice|Transaction Record"
    title_share: 0.2
    deposit: "Deposit|Enviro Fee|Eco Fee|Bottle Deposit|Recycling Fee"
  receipt: {weight: 4}
  paper:
    weight: 1.5
    rates: "13|12|15"
    vat: "HST|GST/HST"
    tax_parts: "*2|GST+PST|GST+QST"
    address: "{?street_address};{?city}, {?province_abbr} {?postcode}"
    country: "Canada"
en_AU:
  currency: "AUD"
  scale: 1.4
  money_format: "$0*8|AUD 0|AU$0|A$0|$0 AUD"
  number_format: "1,234.56*9|1234.56*2"
  tax_id: "{#2} {#3} {#3} {#3}*2|{#11}"
  legal_form: "Pty Ltd*3|Pty. Ltd.|P/L|Limited"
  tld: "com.au|com"
  tax_id_key: "ABN*3|A.B.N."
  slip:
    weight: 6
    tip_share: 0.05
    cash_step: 0.05
    time_format: "{h}:{MM} {PM}|{HH}:{MM}*2|{HH}:{MM}:{SS}|{h}:{MM}{pm}"
    phone: "(0{~8}) {#4} {#4}|0{~8} {#4} {#4}|9{#3} {#4}|1300 {#3} {#3}"
    state: "NSW|VIC|QLD|WA|SA"
    address: "{~400} {street};{place} {state} {~6}{#3}*3|Shop {~90}, {mall};{place} {state} {~6}{#3}"
    taxes: "GST=10*4|GST=10;GST=0"
    tax_table: "Rate;Ex GST;GST;Inc GST"
    card: "EFTPOS*3|{card_brand}*2|EFT|Card"
    title: "Tax Invoice*4|Tax Invoice / Receipt"
    title_share: 0.85
    tax_form: "line*5|sentence*2|sum*2|table"
    other_currency: "USD=1.45|EUR=1.6"
    signed_share: 0.5
    fee_share: 0.15
    fee: "Card Surcharge*3|Surcharge|Surcharge {rate}%|Weekend Surcharge|Public Holiday Surcharge|Merchant Fee"
    included_tax: "{name} included in total*3|Total includes {name}*2|{name}*2|Includes {name} of|{name} Amount
      |Incl. {name} {rate}%|{name} Included|{name} {rate}%|Tax included"
    tax_total: "Total {name}*2|{name} Total|Total includes {name}|{name} included in total|{name} Component"
    net: "Total ex GST*2|Subtotal*2|Net|Sale Ex GST"
    total: "Total*8|Total inc GST*2|Total (Inc. GST)|Balance Due|Sale Total|Amount Due"
    tax_codes: "* # % ^|% * # ^|G F N X"
    fiscal: "* Taxable items|% Indicates items with GST|All prices include GST|*2"
    place: "Sydney|Melbourne|Brisbane|Perth|Adelaide|Parramatta|Geelong|{city}*3|{noun} Bay"
  receipt: {weight: 4}
  paper:
    weight: 2
    rates: "10"
    vat: "GST"
    address: "{?street_address};{?city} {?state_abbr} {?postcode}"
    country: "Australia"
    invoice_title: "Tax Invoice*3|Invoice"
    branch_key: "BSB"
    bill_title: "Tax Invoice*3|Your {service} Bill*2|{service} account|Tax Invoice / Statement"
    current_key: "New charges*2|Total new charges (incl. GST)*2|Current charges|Total for this bill
      |New charges and credits"
    slip_detail: "BPAY Biller Code={#5}|Ref={#12}|Post Billpay code={#4}"
en_NZ:
  currency: "NZD"
  money_format: "$0*3|NZ$0|NZD 0"
  number_format: "1,234.56"
  tax_id: "{#3}-{#3}-{#3}|{#2}-{#3}-{#3}"
  legal_form: "Ltd*3|Limited|Ltd.|Group Ltd|& Sons"
  tld: "co.nz"
  tel_key: "Tel*6|Phone*4|Ph|Tel.|Telephone|Tel No|Phone #|T|Call"
  address_key: "Address|Addr"
  tax_id_key: "GST No|GST #|GST Reg"
  slip:
    weight: 1
    cash_step: 0.1
    date_format: "{d}/{mm}/{y}*2|{dd} {mon} {yy}|{dd}{mon}{y}|{d} {month} {y}"
    time_format: "{h}:{MM} {pm}|{HH}:{MM}|{HH}:{MM}:{SS}"
    phone: "(0{~9}) {#3} {#4}|0{~9}-{#3} {#4}|0800 {#3} {#3}"
    address: "{~300} {street};{coined}, Auckland {#4}|{~90} {street};{place} {#4};New Zealand"
    taxes: "GST=15"
    tax_table: "Rate;Excl GST;GST;Incl GST"
    tax_added_share: 0.25
    tax_form: "line*4|sentence|sum"
    other_currency: "AUD=1.08|USD=1.6"
    signed_share: 0.5
  receipt: {weight: 1, held_out: true}
en_IN:
  currency: "INR"
  scale: 25
  money_format: "Rs. 0*3|₹0*2|₹ 0|Rs 0|INR 0"
  number_format: "1,234.56*9|1234.56*2"
  tax_id: "{#2}{@5}{#4}{@1}1Z{#1}"
  legal_form: "Pvt Ltd|Pvt. Ltd.*2|Enterprises|LLP|Private Limited*2|Limited"
  tld: "in|com"
  tel_key: "Ph*3|Tel*3|Phone*4|Mob|Ph No|Contact|Tel.*2|Telephone|T|P|Mobile|Call"
  tax_id_key: "GSTIN*4|GST No|GST IN|GST No.|GSTIN/UIN|GST Registration No"
  slip:
    weight: 3
    price_step: 1
    cash_step: 1
    tax_added_share: 0.8
    tip_share: 0.02
    date_format: "{dd}/{mm}/{y}*3|{dd}/{mm}/{yy}*3|{dd}-{mm}-{y}*2|{dd}-{mon}-{y}*2|{dd}-{mon}-{yy}"
    time_format: "{hh}:{MM} {PM}|{HH}:{MM}|{HH}:{MM}:{SS}"
    phone: "0{#2}-{#8}|9{#9}*2|+91 9{#4} {#5}|0{#3}-{#7}"
    address: "No. {~200}, {coined} Road;{coined} Nagar, {coined}pur - {~7}{#5}
      |Shop No {~40}, {coined} Complex;Sector {~60}, {coined}abad
      |Plot {~300}, Opp. {noun} Tower,;{coined} Marg, {coined} {~7}{#5}"
    taxes: "CGST=2.5;SGST=2.5*5|CGST=9;SGST=9*2|SGST=6;CGST=6|IGST=18|CGST=14;SGST=14;Cess=12"
    tax_table: "GST%;Taxable;Tax Amt;Total"
    total: "Total*3|Grand Total*3|Net Amount*2|Bill Amount|Net Payable|Total Amount"
    restaurant_item: "{dish}*2|{local_dish}*3"
    local_dish: "Paneer Tikka|Butter Naan|Dal Makhani|Masala Dosa|Veg Biryani|Tandoori Roti|Jeera Rice|Sweet Lassi|Idli
      |Thali|Mineral Water|Gulab Jamun|Chicken Masala|Fresh Lime Soda"
    registration: "FSSAI No. {#14}|CIN: U{#5}{@2}20{#2}PTC{#6}|HSN/SAC 9963{#2}"
    rounds_total_share: 1
    service_share: 0.25
    tax_twice_share: 0.3
    other_currency: "USD=78"
    tax_total: "Total GST|Total Tax"
  receipt: {weight: 5}
  paper:
    weight: 3
    rates: "18*3|18 12|12|28 18|5"
    vat: "IGST*2|GST"
    tax_parts: "|CGST+SGST*2"
    address: "{?street_address};{?city} - {?postcode}|{?street_address}, {surname} Nagar;{?city}, {?state} {?postcode}"
    country: "India"
    invoice_title: "Tax Invoice*4|Retail Invoice|Tax Invoice/Bill of Supply|Invoice"
    register: "PAN: {@5}{#4}{@1}|CIN: U{#5}{@2}{#4}PTC{#6}|State Code: {#2}"
    code_column: "HSN/SAC*2|HSN|SAC"
    branch_key: "IFSC|IFSC Code"
    tax_net_column: "Taxable Value*2|Taxable Amount"
    signature: "For {seller};Authorised Signatory"
en_MY:
  currency: "MYR"
  scale: 2
  money_format: "RM0|RM 0"
  number_format: "1,234.56|1234.56"
  tax_id: "00{#10}*3|W10-{#4}-{#8}"
  legal_form: "Sdn Bhd*2|Sdn. Bhd.|(M) Sdn Bhd|Enterprise"
  tld: "com.my"
  tel_key: "Tel*6|Phone*4|Ph|Tel.|Telephone|Tel No|Phone #|T|Call"
  address_key: "Address|Addr"
  tax_id_key: "GST ID*2|GST Reg No|GST No|SST ID"
  slip:
    weight: 3
    cash_step: 0.05
    tax_added_share: 0.35
    tip_share: 0.0
    time_format: "{h}:{MM}:{SS} {PM}|{HH}:{MM}|{HH}:{MM}:{SS}"
    phone: "0{~9}-{#4} {#4}|0{~9}-{#7}|01{#1}-{#3} {#4}|+603-{#4} {#4}"
    restaurant_name: "Restoran {proper}|{name_word} {eatery}|{proper} Kopitiam|{proper} Food Sdn Bhd"
    retail_name: "{proper} Trading|{proper} Hardware Sdn Bhd|{proper} Enterprise|{name_word} (M) Sdn. Bhd."
    address: "No. {~90}, Jalan {coined} {~20}/{~9},;Taman {coined},;{#5} {coined}, Selangor.
      |Lot {~300}, Jalan {coined};{#5} Kuala Lumpur|G-{#2}, {mall},;Jalan {coined}, {#5} {coined}, Johor"
    taxes: "GST=6*3|GST=6;GST=0*2|SST=6|Service Tax=6|GST=0"
    tax_table: "GST Summary;Amount(RM);Tax(RM);Total(RM)*2|Tax Code;Amount;GST;Total|%;Amt (RM);Tax (RM);Total"
    total: "Total*3|Grand Total|Nett Total|Rounded Total|Total Amount|Total Payable|Total After Rounding
      |Total Incl. GST"
    registration: "({#6}-{@1})|Co. No. {#7}-{@1}"
    tax_codes: "SR ZR ES OS*3|S Z E O"
    tax_form: "line*3|table*2|sum"
    tax_twice_share: 0.75
    rounds_total_share: 1
    service_share: 0.4
    title_share: 0.85
    other_currency: "SGD=3.1|USD=4.2"
    net: "Total Excl. GST|Total Sales (Excluding GST)|Sub Total"
    before_rounding: "Total Incl. GST|Total Sales (Inclusive of GST)|Total"
  receipt: {weight: 4}
en_SG:
  currency: "SGD"
  money_format: "$0*4|S$0|SGD 0"
  number_format: "1,234.56|1234.56"
  tax_id: "20{#7}{@1}|M2-{#7}-{#1}"
  legal_form: "Pte Ltd|Pte. Ltd."
  tld: "com.sg"
  tel_key: "Tel*6|Phone*4|Ph|Tel.|Telephone|Tel No|Phone #|T|Call"
  address_key: "Address|Addr"
  tax_id_key: "GST Reg No*2|GST No|UEN"
  slip:
    weight: 2
    cash_step: 0.05
    tax_added_share: 0.65
    tip_share: 0.0
    phone: "6{#3} {#4}|6{#7}|+65 6{#3} {#4}"
    address: "{~400} {street};#0{~5}-{#2} {mall};Singapore {#6}|{~90} {street} #B1-{#2};Singapore {#6}"
    taxes: "GST=7*2|GST=8|GST=9"
    tax_table: "Rate;Before GST;GST;Total"
    service_share: 0.7
    rounds_total_share: 1
    card: "NETS|PayNow|{card_brand}*2"
    other_currency: "USD=1.35|EUR=1.5"
  receipt: {weight: 2}
en_ZA:
  currency: "ZAR"
  scale: 9
  money_format: "R0*2|R 0"
  number_format: "1234.56*2|1,234.56"
  tax_id: "4{#9}"
  legal_form: "(Pty) Ltd|CC"
  tld: "co.za"
  tel_key: "Tel*6|Phone*4|Ph|Tel.|Telephone|Tel No|Phone #|T|Call"
  address_key: "Address|Addr"
  tax_id_key: "VAT No*3|VAT Reg No|VAT Number|VAT Reg.|VAT"
  slip:
    weight: 1
    price_step: 0.1
    tip_share: 0.25
    date_format: "{y}/{mm}/{dd}|{dd}/{mm}/{y}|{dd}.{mm}.{yy}"
    phone: "0{#2} {#3} {#4}|(0{#2}) {#3}-{#4}"
    address: "Shop {~60}, {mall};{place}|{~200} {street};{place}, {#4}"
    taxes: "VAT=15*2|VAT=15;VAT=0"
    other_currency: "USD=16|EUR=18"
  receipt: {weight: 1.5}
en_AE:
  currency: "AED"
  scale: 4
  money_format: "AED 0*3|0 AED"
  number_format: "1,234.56"
  tax_id: "100{#12}"
  legal_form: "LLC|L.L.C.|Trading LLC"
  tld: "ae"
  tel_key: "Tel*6|Phone*4|Ph|Tel.|Telephone|Tel No|Phone #|T|Call"
  address_key: "Address|Addr"
  tax_id_key: "TRN*3|VAT TRN|Tax Reg No"
  slip:
    weight: 1.5
    price_step: 0.05
    tax_added_share: 0.3
    tip_share: 0.02
    phone: "04-{#7}|+971 4 {#3} {#4}|02 {#3} {#4}"
    address: "{mall};Dubai, UAE|P.O. Box {#5};Al {coined}, Abu Dhabi|Level {~3}, {mall} - Dubai"
    taxes: "VAT=5"
    other_currency: "USD=3.67|EUR=4.1"
    converted_share: 0.1
    title: "Tax Invoice*2|Tax Invoice فاتورة ضريبية|Simplified Tax Invoice"
    title_share: 0.8
    total: "Total*3|Grand Total|Net Amount|Total المجموع|Total incl. VAT"
  receipt:
    weight: 1.5
    title: "Tax Invoice*2|Simplified Tax Invoice"
    total: "Total*3|Grand Total|Net Amount|Total incl. VAT"
en_KW:
  currency: "KWD"
  scale: 0.35
  decimals: 3
  money_format: "KD 0*2|0 KD|KWD 0|0 KWD|K.D. 0"
  number_format: "1,234.56"
  tax_id: ""
  legal_form: "W.L.L.|Co."
  tld: "com.kw"
  tel_key: "Tel*6|Phone*4|Ph|Tel.|Telephone|Tel No|Phone #|T|Call"
  address_key: "Address|Addr"
  tax_id_key: "VAT No*3|VAT Reg No|VAT Number|VAT Reg.|VAT"
  slip:
    weight: 1
    price_step: 0.005
    tip_share: 0.0
    phone: "+965 2{#3} {#4}|2{#7}"
    address: "Block {~12}, Street {~90};Salmiya, Kuwait|{mall};Al {coined}, Kuwait City"
    taxes: ""
    card: "KNET*2|{card_brand}"
    other_currency: "USD=0.305"
en_BH:
  currency: "BHD"
  scale: 0.4
  decimals: 3
  money_format: "BD 0*2|BHD 0|0 BD"
  number_format: "1,234.56"
  tax_id: "2000{#11}"
  legal_form: "W.L.L.|B.S.C."
  tld: "bh"
  tel_key: "Tel*6|Phone*4|Ph|Tel.|Telephone|Tel No|Phone #|T|Call"
  address_key: "Address|Addr"
  tax_id_key: "VAT No*3|VAT Reg No|VAT Number|VAT Reg.|VAT"
  slip:
    weight: 0.7
    price_step: 0.005
    tax_added_share: 0.4
    tip_share: 0.0
    phone: "+973 17{#2} {#4}|17{#6}"
    address: "Bldg {~900}, Road {#4}, Block {#3};Manama, Bahrain"
    taxes: "VAT=10*2|VAT=5|VAT=10;VAT=0"
    registration: "CR No. {#5}-{~9}"
    other_currency: "USD=0.376|SAR=0.1"
en_OM:
  currency: "OMR"
  scale: 0.4
  decimals: 3
  money_format: "OMR 0*2|RO 0|0 OMR|R.O. 0"
  number_format: "1,234.56"
  tax_id: "OM11{#8}"
  legal_form: "LLC|SAOC"
  tld: "om"
  tel_key: "Tel*6|Phone*4|Ph|Tel.|Telephone|Tel No|Phone #|T|Call"
  address_key: "Address|Addr"
  tax_id_key: "VATIN|VAT No"
  slip:
    weight: 0.7
    price_step: 0.005
    tax_added_share: 0.4
    tip_share: 0.0
    phone: "+968 24{#2} {#4}|24{#6}"
    address: "P.O. Box {~999}, PC {#3};Muscat, Sultanate of Oman|Al {coined} Street;Muscat, Oman"
    taxes: "VAT=5*2|VAT=5;VAT=0"
    other_currency: "USD=0.385"
de_DE:
  currency: "EUR"
  money_format: "0 €*7|0€*2|€ 0*2|€0|0 EUR*3|EUR 0*2|0 Euro"
  number_format: "1234,56*2|1.234,56*6"
  tax_id: "DE{#9}*6|DE {#3} {#3} {#3}*2|{#3}/{#3}/{#5}*2|DE {#9}|{#2}/{#3}/{#5}"
  legal_form: "GmbH*10|GmbH & Co. KG*3|e.K.|AG*2|OHG|UG|KG|UG (haftungsbeschränkt)|GbR|SE|eG"
  tld: "de*3|com"
  slip:
    weight: 5
    date_format: "{dd}.{mm}.{y}*6|{dd}.{mm}.{yy}*4|{d}.{m}.{y}|{d}. {month} {y}|{y}-{mm}-{dd}"
    phone: "0{#3}/{#6}|0{#2} {#8}|0{#4} - {#5}|+49 {#3} {#7}|(0{#3}) {#2} {#2} {#2}"
    address: "{street} {~150};{#5} {place}"
    taxes: "MwSt=19*2|MwSt=19;MwSt=7*4|MwSt.=7|USt=19;USt=7|MwSt.=19;MwSt.=7;MwSt.=0|MwSt=16;MwSt=5"
    registration: "HRB {#5} Amtsgericht {place}|Geschäftsführer: {coined} {coined}|WEEE-Reg.-Nr. DE{#8}"
    deposit_share: 0.5
    fiscal: "TSE-Signatur:¶{blob}¶{blob}¶TSE-Signaturzähler:;{#6}¶TSE-Transaktion:;{#6}¶TSE-Start:;{stamp}¶TSE-Stop:;{stamp}¶Seriennummer Kasse: {hex}
      |TSE Transaktionsnummer {#5}¶Start {stamp}¶Ende {stamp}¶Seriennr. {hex}{hex}{hex}¶Prüfwert {blob}¶ecdsa-plain-SHA384
      |Technische Sicherheitseinrichtung¶Erstbestellung: {stamp}¶Vorgangsbeginn: {stamp}¶Vorgangsende: {stamp}¶Sig.-Zähler: {#5}¶{blob}
      |"
  receipt: {weight: 6}
  paper:
    weight: 21
    english_share: 0.07
    rates: "19 7*9|16 5|7 19"
    country: "Deutschland*3|Germany*2|DE"
    account: "{#18}"
    address: "{?street_name} {~120};{?postcode} {?city}*6|{surname}straße {~80};{?postcode} {?city}*3
      |{?street_name} {~60};D-{?postcode} {?city}|{?street_name} {~60};DE {?postcode} {?city}
      |Postfach {#4};{?postcode} {?city}|Am {surname}park {~20}a;{?postcode} {?city}"
de_AT:
  currency: "EUR"
  money_format: "€ 0*3|EUR 0|0 €*2|0 EUR"
  number_format: "1.234,56*6|1234,56*2"
  tax_id: "ATU{#8}*3|ATU {#8}"
  legal_form: "GmbH*2|Ges.m.b.H.|KG|e.U."
  tld: "at"
  tax_id_key: "UID*2|UID-Nr.*2|UID-Nummer"
  slip:
    weight: 3
    date_format: "{dd}.{mm}.{y}*3|{dd}-{mm}-{y}|{d}. {month} {y}"
    phone: "01/{#3} {#2} {#2}|+43 {#4} {#5}"
    address: "{street} {~90};A-{~9}{#3} {place}|1{#2}0 Wien, {coined}gasse {~60}"
    taxes: "USt=20|USt=10;USt=20*2|MwSt=10;MwSt=13;MwSt=20|MwSt=20;MwSt=10;MwSt=13;MwSt=0"
    card: "Bankomat|{card_brand}"
    place: "Graz|Linz|{coined}dorf|St. {coined}"
    registration: "FN {#6}{@1}|DVR {#7}"
    deposit_share: 0.3
    fiscal: "Kassen-ID: {@2}{#4}¶RKSV {stamp}|_R1-AT{~3}_{#4}_{#6}_{stamp}_¶{blob}
      |Kassenidentifikationsnr. {#6}¶Signatur {blob}|"
  receipt: {weight: 1, held_out: true}
  paper:
    weight: 3
    english_share: 0.05
    rates: "20 10*3|20 13"
    country: "Österreich*2|Austria"
    account: "{#16}"
    register: "FN {#6}{@1}|Firmenbuchgericht {city}|DVR {#7}|Gerichtsstand {city}"
de_CH:
  currency: "CHF"
  scale: 1.8
  money_format: "CHF 0*4|0 CHF|Fr. 0"
  number_format: "1'234.56*3|1’234.56|1234.56"
  tax_id: "CHE-{#3}.{#3}.{#3} MWST*2|CHE-{#3}.{#3}.{#3}"
  legal_form: "AG*2|GmbH"
  tld: "ch"
  tax_id_key: "MWST-Nr.|MwSt Nr.|UID|MwSt-Nr."
  slip:
    weight: 3
    price_step: 0.05
    cash_step: 0.05
    date_format: "{dd}.{mm}.{y}*3|{dd}.{mm}.{yy}|{d}. {month} {y}"
    phone: "0{#2} {#3} {#2} {#2}|+41 {#2} {#3} {#2} {#2}"
    address: "{coined}strasse {~120};{~9}{#3} {place}|{coined}gasse {~40};CH-{~9}{#3} {place}"
    taxes: "MWST=7.7*2|MWST=8.1;MWST=2.6*2|MwSt=7.7;MwSt=2.5|MwSt=8"
    total: "Total*3|Totalbetrag|Zu bezahlen"
    change: "Retourgeld|Rückgeld"
    card: "TWINT|{card_brand}*2"
    place: "Zürich|Bern|{coined}wil|{coined}ikon"
    other_currency: "EUR=1.05"
    converted_share: 0.35
    transit_title: "Billett|Einzelbillett|Tageskarte"
  receipt: {weight: 1, held_out: true}
  paper:
    weight: 2.5
    english_share: 0.1
    rates: "7.7 2.5|8.1 2.6|8 3.8|7.7 3.7"
    vat: "MWST*2|MwSt."
    country: "Schweiz*2|Switzerland"
    account: "{#17}"
fr_FR:
  currency: "EUR"
  money_format: "0 €*8|0€*2|€ 0*2|€0|0 EUR*3|EUR 0*2"
  number_format: "1234,56*3|1 234,56*6|1234.56*2|1 234.56"
  tax_id: "FR{#11}*2|FR {#2} {#3} {#3} {#3}|FR{#2} {#9}"
  legal_form: "SARL|SAS|S.A.|EURL"
  tld: "fr*2|com"
  tel_key: "Tél*2|Tel*2|Tél.*3|Téléphone"
  slip:
    weight: 4
    time_format: "{HH}:{MM}*3|{HH}:{MM}:{SS}*3|{HH}h{MM}"
    phone: "0{~5} {#2} {#2} {#2} {#2}*2|0{~5}.{#2}.{#2}.{#2}.{#2}|+33 {~5} {#2} {#2} {#2} {#2}"
    address: "{~150} {street};{#5} {place}*3|{~90}, {street};750{#2} Paris|Centre Commercial {coined};{#5} {place}"
    taxes: "TVA=20*2|TVA=10*2|TVA=10;TVA=20*3|TVA=5.5;TVA=20*2|TVA=2.1;TVA=5.5;TVA=10;TVA=20"
    registration: "RCS {place} {#3} {#3} {#3}|NAF {#4}{@1}|Capital {~90} 000 euros"
    fiscal: "(NF525) B{#4} {@4}{#2}¶{coined} v{~9}.{~20}|Signature: {blob}¶Impression n° 1 {stamp}
      |Nombre de lignes: {~9}|"
  receipt: {weight: 5}
  paper: {weight: 8, english_share: 0.06, rates: "20 10*2|20 5.5*2|20", country: "France*3|FRANCE", account: "{#23}"}
fr_BE:
  currency: "EUR"
  number_format: "1.234,56"
  tax_id: "BE 0{#3}.{#3}.{#3}|BE0{#9}"
  legal_form: "SPRL|SA|SRL"
  tld: "be"
  tax_id_key: "TVA|N° TVA"
  slip:
    weight: 1
    cash_step: 0.05
    date_format: "{dd}/{mm}/{y}*2|{d}/{mm}/{yy}|{dd}.{mm}.{y}|{d} {month} {y}"
    phone: "02/{#3}.{#2}.{#2}|+32 {#2} {#2} {#2} {#2}"
    address: "{street} {~200};{~7}{#3} {place}|Chaussée de {coined}, {~600};B-1{#2}0 Bruxelles"
    taxes: "TVA=21|TVA=21;TVA=6|TVA=21;TVA=12;TVA=6;TVA=0"
    total: "Total*2|Total TVAC|À payer"
    net: "Total HTVA"
    card: "Bancontact*2|{card_brand}"
    place: "Liège|Namur|{coined}|Mont-{coined}"
    deposit_share: 0.3
    fiscal: "Données de contrôle¶{stamp}¶Compteur de tickets: {#5}/{#5} NS¶Signature du ticket:¶{hex}{hex}{hex}¶Id. module: {@3}{#8}
      |"
  receipt: {weight: 1, held_out: true}
fr_CA:
  currency: "CAD"
  money_format: "0 $*2|0$"
  number_format: "1234,56|1 234,56|1234.56"
  tax_id: "{#9} RT0001"
  legal_form: "Inc.|Ltée"
  tld: "ca"
  tax_id_key: "No TPS|TPS #"
  slip:
    weight: 1.5
    tax_added_share: 1.0
    tip_share: 0.25
    date_format: "{y}-{mm}-{dd}*3|{d} {month} {y}"
    phone: "(514) {#3}-{#4}|418-{#3}-{#4}"
    address: "{~4999}, {street};{place}, QC {@1}{#1}{@1} {#1}{@1}{#1}"
    taxes: "TPS=5;TVQ=9.975*2|T.P.S.=5;T.V.Q.=9.975"
    tax_total: "Total taxes"
    subtotal: "Sous-total"
    total: "Total*4|Montant dû"
    other_currency: "USD=1.3"
    fiscal: "PAIEMENT REÇU¶MEV: {#8}-{#8}¶{stamp}|"
  receipt: {weight: 1}
es_ES:
  currency: "EUR"
  money_format: "0 €*6|0€*2|€ 0*2|€0|0 EUR*3|EUR 0*2"
  number_format: "1234,56*2|1.234,56*4"
  tax_id: "B{#8}*2|A-{#8}|{#8}{@1}|ESB{#8}"
  legal_form: "S.L.*2|S.A.|SL|S.L.U."
  tld: "es|com"
  tel_key: "Tel*2|Tel.*2|Telf|Tlf.|Teléfono|Tfno|Tfno."
  slip:
    weight: 4
    tax_added_share: 0.08
    phone: "9{#2} {#3} {#3}|9{#8}|9{#1} {#3} {#2} {#2}"
    address: "{street}, {~150};{#5} {place}*3|{street} {~90};{#5} - {place} ({coined})"
    taxes: "IVA=10*3|IVA=21*2|IVA=10;IVA=21*2|I.V.A.=10|IVA=4;IVA=10;IVA=21*2|IVA=0;IVA=5;IVA=10;IVA=21|IGIC=7"
    title_share: 0.7
    fiscal: "TBAI-B{#8}-{#6}-{@4}{#3}-{#3}|IVA INCLUIDO*2|"
  receipt: {weight: 5}
  paper: {weight: 3.5, english_share: 0.08, rates: "21 10*2|21 4|21", country: "España*2|Spain", account: "{#20}"}
es_MX:
  currency: "MXN"
  scale: 11
  money_format: "$0*6|$ 0|0 MXN"
  number_format: "1,234.56"
  tax_id: "{@3}{#6}{@2}{#1}"
  legal_form: "S.A. de C.V.|SA de CV"
  tld: "com.mx"
  tax_id_key: "RFC|R.F.C."
  slip:
    weight: 1
    price_step: 0.1
    tax_added_share: 0.4
    tip_share: 0.25
    time_format: "{hh}:{MM}:{SS} {PM}|{HH}:{MM}|{HH}:{MM}:{SS}"
    phone: "(55) {#4} {#4}|{#3} {#3} {#4}|01 ({#3}) {#3}-{#4}"
    address: "{street} No. {~999};Col. {coined}, C.P. {#5};{place}, Jal.
      |{street} {~2000}, Col. Centro;{place}, CDMX CP {#5}"
    taxes: "IVA=16"
    other_currency: "USD=19"
    signed_share: 0.5
    fiscal: "Este no es un comprobante fiscal|Facture antes del {later}|"
  receipt: {weight: 3}
es_CO:
  currency: "COP"
  scale: 2200
  decimals: 0
  money_format: "$0|$ 0"
  number_format: "1.234,56*2|1,234.56"
  tax_id: "{#3}.{#3}.{#3}-{#1}"
  legal_form: "S.A.S.|Ltda."
  tld: "com.co"
  tax_id_key: "NIT"
  slip:
    weight: 0.5
    price_step: 10
    tax_added_share: 0.4
    tip_share: 0.4
    phone: "3{#2} {#3} {#4}|({~8}) {#3} {#4}"
    address: "Calle {~120} # {~90}-{#2};{place}|Cra {~90} No. {~120}-{#2};{place}"
    taxes: "IVA=19*2|Impoconsumo=8"
    other_currency: "USD=3900"
    fiscal: "Resolución DIAN {#12} del {earlier}|"
  receipt: {weight: 1}
es_AR:
  currency: "ARS"
  scale: 120
  money_format: "$ 0*3|$0|ARS 0"
  number_format: "1.234,56*2|1234,56"
  tax_id: "30-{#8}-{#1}"
  legal_form: "S.A.|S.R.L."
  tld: "com.ar"
  tax_id_key: "CUIT|C.U.I.T. Nro"
  slip:
    weight: 0.5
    price_step: 0.5
    tax_added_share: 0.3
    date_format: "{dd}/{mm}/{y}*2|{dd}/{mm}/{yy}|{d} de {month} de {y}"
    phone: "(011) 4{#3}-{#4}|0{#3} 4{#2}-{#4}"
    address: "Av. {coined} {~6000};({#4}) {place}, Buenos Aires|{coined} {~3000};C.A.B.A."
    taxes: "IVA=21*2|IVA=10.5"
    change: "Vuelto|Su vuelto"
    other_currency: "USD=200"
    fiscal: "CAE {#14}¶Vto. CAE {later}|Inicio de actividades: {earlier}"
  receipt: {weight: 1, held_out: true}
it_IT:
  currency: "EUR"
  money_format: "0 €*4|0€*2|€ 0*3|€0|0 EUR*3|EUR 0*2"
  number_format: "1234,56*2|1.234,56*4"
  tax_id: "{#11}*3|IT{#11}"
  legal_form: "S.r.l.*2|SRL|S.p.A.|S.n.c.|SAS"
  tld: "it|com"
  slip:
    weight: 6
    tip_share: 0.02
    phone: "0{#2} {#7}|0{#1}/{#8}|0{#3}.{#6}"
    address: "{street}, {~150};{#5} {place} ({@2})*2|{street} {~90};{place}|{street} N. {~90};{#5} {place}"
    taxes: "IVA=10*3|IVA=22*2|IVA=10;IVA=22*2|IVA=4;IVA=10;IVA=22"
    registration: "REA {@2}-{#6}"
    title_share: 0.75
    tax_form: "sum*4|line*3|table*2|sentence"
    tax_place: "after*4|foot"
    fiscal: "RT {#2}{@3}{#6}*2|MF {@2} {#8}|Server RT {#2}{@3}{#6}¶Firma elettronica¶{blob}"
    service_share: 0.1
    bare_legal_form: "{legal_form}*2|di {surname} {?first_name} & C.|Società Cooperativa|Unipersonale"
  receipt: {weight: 4}
  paper: {weight: 3, english_share: 0.08, rates: "22 10*2|22 4|22", country: "Italia*2|Italy", account: "{@1}{#22}"}
nl_NL:
  currency: "EUR"
  money_format: "€ 0*5|€0*2|EUR 0|0 EUR"
  number_format: "1234,56*2|1.234,56*4|1234.56"
  tax_id: "NL{#9}B01|NL{#4}.{#2}.{#3}.B01|NL{#9}B0{#1}*3|NL {#4}.{#2}.{#3}.B01"
  legal_form: "B.V.*2|BV|V.O.F."
  tld: "nl*2|com"
  slip:
    weight: 3
    cash_step: 0.05
    date_format: "{dd}-{mm}-{y}*5|{d}-{m}-{y}|{dd}/{mm}/{y}|{dd}-{mm}-{yy}|{d} {month} {y}"
    phone: "0{#2}-{#7}*2|0{#2} {#3} {#2} {#2}|0{#3}-{#6}"
    address: "{street} {~200};{~9}{#3} {@2} {place}"
    taxes: "BTW=21|BTW=9*2|BTW=9;BTW=21*3|BTW=6;BTW=21;BTW=0"
    registration: "KvK {#8}"
    deposit_share: 0.4
    rounds_total_share: 0.2
  receipt: {weight: 3}
  paper:
    weight: 4
    english_share: 0.2
    rates: "21 9*2|21 6|21"
    country: "Nederland*2|The Netherlands|Netherlands"
    account: "{@4}{#10}"
nl_BE:
  currency: "EUR"
  number_format: "1234,56*2|1.234,56*4"
  tax_id: "BE 0{#3}.{#3}.{#3}|BE0{#9}"
  legal_form: "BVBA|NV|BV"
  tld: "be"
  tax_id_key: "BTW|BTW nr.|BTW-nummer*2|Btw-nr.|Btw-id"
  slip:
    weight: 1
    cash_step: 0.05
    phone: "0{~9} {#3} {#2} {#2}|+32 {#2} {#2} {#2} {#2}"
    address: "{street} {~200};{~9}{#3} {place}|{street} {~90};2000 Antwerpen"
    taxes: "BTW=21|BTW=21;BTW=6|BTW=21;BTW=12;BTW=6;BTW=0"
    card: "Bancontact*2|{card_brand}"
    fiscal: "Controlegegevens¶{stamp}¶Ticketteller: {#5}/{#5} NS¶Tickethandtekening:¶{hex}{hex}{hex}¶Controlemodule-id: {@3}{#8}¶VSC-id: {#14}
      |"
  paper: {weight: 1, english_share: 0.15, rates: "21 6|21 12", country: "België|Belgium", account: "{#12}"}
pt_PT:
  currency: "EUR"
  number_format: "1 234,56|1234,56|1.234,56"
  tax_id: "5{#8}*2|PT5{#8}|5{#2} {#3} {#3}"
  legal_form: "Lda.|Unipessoal Lda|S.A."
  tld: "pt"
  slip:
    weight: 2.5
    date_format: "{y}-{mm}-{dd}*2|{dd}-{mm}-{y}*2|{dd}/{mm}/{y}|{d} de {month} de {y}"
    phone: "2{#2} {#3} {#3}|+351 2{#8}"
    address: "{street}, nº {~200};{~8}{#3}-{#3} {place}"
    title: "Fatura Simplificada|Fatura-Recibo|Original"
    taxes: "IVA=23|IVA=13;IVA=23|IVA=6;IVA=23"
    tax_table: "Taxa;Incidência;IVA;Total"
    tax_total: "Total IVA"
    cash: "Numerário"
    card: "Multibanco*2|{card_brand}"
    footer: "Processado por programa certificado nº {#4}/AT|Trocas até {later}|IVA incluído|Conserve este talão"
    registration: "Capital Social {~90}.000,00 EUR|C.R.C. {place}"
    title_share: 0.8
    receipt_number: "FS {#3}/{#5}*2|FT {@1}{#2}/{#4}|FR {#4}/{#3}|{#6}"
    fiscal: "{@2}{#1}{@1}-Processado por programa certificado n.º {#4}/AT*2|ATCUD: {@4}{#2}{@2}-{#5}
      |NIF cliente: 999999990¶Consumidor final"
  receipt: {weight: 1, held_out: true}
  paper: {weight: 1, english_share: 0.1, rates: "23 6|23 13", country: "Portugal", account: "{#21}"}
pt_BR:
  currency: "BRL"
  scale: 3.5
  money_format: "R$ 0*3|R$0"
  tax_id: "{#2}.{#3}.{#3}/0001-{#2}"
  legal_form: "Ltda|S/A|ME"
  tld: "com.br"
  address_key: "Endereço|End."
  tax_id_key: "CNPJ"
  slip:
    weight: 1
    date_format: "{dd}/{mm}/{y}*4|{dd}/{mm}/{yy}"
    phone: "({~8}{~9}) {#4}-{#4}|({~8}{~9}) 9{#4}-{#4}"
    state: "SP|RJ|MG|RS|PR|BA"
    address: "{street}, {~2000} - {coined};{place} - {state}*2|{street}, {~999};CEP {#5}-{#3} {place}/{state}"
    taxes: "ICMS=18|Tributos=13.45|Impostos=27.25"
    tax_table: "Alíquota;Base;Imposto;Total"
    registration: "IE: {#3}.{#3}.{#3}.{#3}"
    tax_form: "line|sum"
    service_share: 0.5
    other_currency: "USD=5"
    fiscal: "Chave de acesso¶{#4} {#4} {#4} {#4} {#4} {#4} {#4}¶Protocolo de autorização {#15}¶{stamp}"
  receipt: {weight: 3}
sv_SE:
  currency: "SEK"
  scale: 10
  money_format: "0 kr*3|0 SEK*2|SEK 0"
  number_format: "1 234,56*3|1234,56"
  tax_id: "556{#3}-{#4}*3|SE556{#7}01|SE{#10}01"
  legal_form: "AB*3|HB|Sverige AB"
  tld: "se"
  slip:
    weight: 3
    price_step: 0.1
    cash_step: 1
    date_format: "{y}-{mm}-{dd}*4|{d} {mon} {y}"
    phone: "08-{#3} {#2} {#2}|0{#2}-{#2} {#2} {#2}"
    address: "{street} {~90};{~9}{#2} {#2} {place}"
    taxes: "Moms=25*2|Moms=12*2|Moms=12;Moms=25*3|Moms=6;Moms=12;Moms=25"
    deposit_share: 0.4
    other_currency: "EUR=10.7"
    fiscal: "Kontrollenhet: {@5}{#12}|Kontrollkod {blob}|"
  receipt: {weight: 1, held_out: true}
  paper: {weight: 1.5, english_share: 0.25, rates: "25 12|25 6|25", country: "Sverige|Sweden", account: "{#20}"}
pl_PL:
  currency: "PLN"
  scale: 3
  money_format: "0 zł*3|0 PLN*3|PLN 0"
  number_format: "1234,56*2|1 234,56*3"
  tax_id: "{#10}|{#3}-{#3}-{#2}-{#2}|{#3}-{#2}-{#2}-{#3}|PL{#10}"
  legal_form: "Sp. z o.o.*3|S.A.|s.c.|Sp. J."
  tld: "pl"
  slip:
    weight: 3
    tip_share: 0.03
    date_format: "{y}-{mm}-{dd}*3|{dd}.{mm}.{y}*2|{dd}-{mm}-{y}"
    phone: "{#2} {#3} {#2} {#2}|+48 {#3} {#3} {#3}"
    address: "ul. {street} {~120};{#2}-{#3} {place}|{#2}-{#3} {place}, ul. {street} {~90}"
    taxes: "PTU=23*2|PTU=8|PTU=23;PTU=8*3|PTU=23;PTU=8;PTU=5*2|PTU=23;PTU=8;PTU=5;PTU=0"
    registration: "BDO {#9}|Nr rej. {#9}"
    tax_codes: "A B C D"
    tax_form: "sentence*8|table|line"
    tax_place: "before"
    tax_sum_share: 1.5
    tax_twice_share: 0.02
    title_share: 0.95
    other_currency: "EUR=4.4"
    fiscal: "{hex}{hex}{hex}{hex}¶PL {@3} {#10}*3|{#5} #{#3} {@2}{#3}¶{hex}{hex}{hex}¶{@3} {#8}"
  receipt: {weight: 2}
  paper: {weight: 2.5, english_share: 0.1, rates: "23 8*2|23 5|23", country: "Polska*2|Poland", account: "{#24}"}
tr_TR:
  currency: "TRY"
  scale: 7
  money_format: "*0*4|0 TL*2|₺0"
  tax_id: "{#10}"
  legal_form: "Ltd. Şti.|A.Ş.|Gıda San. Tic. Ltd. Şti."
  tld: "com.tr"
  slip:
    weight: 2
    price_step: 0.05
    tip_share: 0.03
    date_format: "{dd}.{mm}.{y}*2|{dd}/{mm}/{y}*2|{dd}-{mm}-{y}"
    phone: "0{#3} {#3} {#2} {#2}|(0{#3}) {#3} {#2} {#2}"
    address: "{coined} Mah. {coined} Cad. No:{~150};{coined}/{place}|{coined} Sok. No: {~60}/{@1};{place}"
    taxes: "KDV=8|KDV=18|KDV=10;KDV=20|KDV=1;KDV=8;KDV=18"
    registration: "Mersis No: 0{#15}"
    tax_form: "sum*6|line|table"
    tax_place: "before"
    tax_total: "TOPKDV*4|Toplam KDV|KDV"
    table_rate: "%{rate}|KDV %{rate}"
    signed_share: 0.8
    other_currency: "EUR=20|USD=18"
    fiscal: "EKÜ NO: {#4};Z NO: {#4}¶MF {@2} {#8}"
  receipt: {weight: 2, money_format: "*0*4|0 TL*2"}
id_ID:
  currency: "IDR"
  scale: 4500
  decimals: 0
  money_format: "Rp 0*2|Rp0|Rp. 0"
  number_format: "1.234,56|1,234.56"
  tax_id: "{#2}.{#3}.{#3}.{#1}-{#3}.000"
  legal_form: "Ltd*3|Limited|Ltd.|Group Ltd|& Sons"
  tld: "co.id"
  slip:
    weight: 1
    price_step: 100
    cash_step: 100
    tax_added_share: 0.7
    tip_share: 0.0
    phone: "021-{#7}|(0{#3}) {#6}|08{#2} {#4} {#4}"
    address: "Jl. {coined} No. {~200};{place}|Jl. {coined} Raya {~90}, Blok {@1}{~9};{place} {#5}"
    taxes: "PPN=10|PPN=11|PB1=10|Pajak=10|Tax=10"
    legal_name: "PT {firm}|PT. {firm}|CV {firm}"
    service_share: 0.4
    other_currency: "USD=14500"
  receipt: {weight: 3}
zh_CN:
  currency: "CNY"
  scale: 4
  money_format: "¥0*3|0元|￥0|CNY 0|RMB 0"
  number_format: "1234.56|1,234.56"
  tax_id: "91{#12}{@2}{#2}|91{#6}MA{%8}"
  legal_form: "有限公司"
  tld: "cn|com"
  slip:
    weight: 2
    price_step: 0.1
    tip_share: 0.0
    date_format: "{y}-{mm}-{dd}*4|{y}/{mm}/{dd}|{y}年{m}月{d}日*2|{y}.{mm}.{dd}"
    phone: "0{#2}-{#8}|0{#3}-{#7}|13{#9}|400-{#3}-{#4}"
    address: "{coined}市{coined}区{coined}路{~999}号|{coined}大道{~300}号{coined}广场{~5}楼"
    taxes: "增值税=6|税额=13|*3"
    legal_name: "{firm}{legal_form}"
    other_currency: "USD=6.9"
    address_key_share: 0.6
  receipt: {weight: 0}
  paper: {weight: 1, english_share: 0.15, rates: "6|13 9|13|3", country: "中国|China"}
da_DK:
  currency: "DKK"
  scale: 8
  money_format: "0 kr.*2|kr. 0|DKK 0|0 DKK"
  tax_id: "{#8}|DK{#8}|{#2} {#2} {#2} {#2}"
  legal_form: "ApS|A/S"
  tld: "dk"
  slip:
    weight: 2
    price_step: 0.05
    cash_step: 0.5
    tip_share: 0.04
    date_format: "{dd}.{mm}.{y}*2|{dd}-{mm}-{y}*2|{dd}.{mm}.{yy}|{dd} {mm} {yy}|{d}. {mon} {y}"
    phone: "{#2} {#2} {#2} {#2}|+45 {#8}"
    address: "{street} {~150};{~8}{#3} {place}"
    taxes: "Moms=25"
    tax_form: "line*5|table*2|sentence"
    deposit_share: 0.4
    other_currency: "EUR=7.45"
  paper: {weight: 1, english_share: 0.3, rates: "25", country: "Danmark|Denmark", account: "{#14}"}
nb_NO:
  currency: "NOK"
  scale: 12
  money_format: "kr 0*2|0 kr|NOK 0|0 NOK"
  number_format: "1 234,56|1234,56|1234.56"
  tax_id: "9{#2} {#3} {#3} MVA|NO9{#8}MVA|NO{#9}MVA|{#3} {#3} {#3} MVA"
  legal_form: "AS*3|ASA"
  tld: "no"
  slip:
    weight: 2
    price_step: 0.1
    cash_step: 1
    date_format: "{dd}.{mm}.{y}*3|{dd}.{mm}.{yy}*2|{y}-{mm}-{dd}"
    phone: "{#2} {#2} {#2} {#2}|+47 {#3} {#2} {#3}"
    address: "{street} {~90};{#4} {place}"
    taxes: "MVA=25*2|MVA=15;MVA=25*3|MVA=12|MVA=0;MVA=15;MVA=25"
    deposit_share: 0.4
    title_share: 0.7
    other_currency: "EUR=10.5"
  paper: {weight: 0.8, english_share: 0.3, rates: "25 12|25 15", country: "Norge|Norway", account: "{#11}"}
fi_FI:
  currency: "EUR"
  number_format: "1234,56*2|1.234,56|1 234,56"
  tax_id: "{#7}-{#1}*3|FI{#8}"
  legal_form: "Oy*3|Oyj|Ky"
  tld: "fi"
  slip:
    weight: 2
    cash_step: 0.05
    tip_share: 0.02
    date_format: "{d}.{m}.{y}*3|{dd}.{mm}.{y}*3|{dd}-{mm}-{y}"
    phone: "0{#2} {#3} {#4}|09-{#7}|+358 {#2} {#7}"
    address: "{street} {~90};{#4}0 {place}"
    taxes: "ALV=24*2|ALV=14;ALV=24*3|ALV=10|ALV=14;ALV=25.5|ALV=10;ALV=14;ALV=24"
    deposit_share: 0.4
    rounds_total_share: 0.2
  paper: {weight: 0.8, english_share: 0.3, rates: "24 10|24 14|25.5 14", country: "Suomi|Finland", account: "{#14}"}
et_EE:
  currency: "EUR"
  tax_id: "EE10{#7}"
  legal_form: "OÜ*2|AS"
  tld: "ee"
  slip:
    weight: 1.5
    date_format: "{dd}.{mm}.{y}*4|{dd}.{mm}.{yy}"
    phone: "+372 {#3} {#4}|6{#2} {#4}"
    address: "{street} {~90};{#5} {place}|{street} {~90}, {place}"
    taxes: "KM=20*3|KM=22*2|KM=9;KM=20|KM=24;KM=0"
    registration: "Reg. kood 1{#7}"
    deposit_share: 0.4
lv_LV:
  currency: "EUR"
  tax_id: "LV4000{#7}"
  legal_form: "Ltd*3|Limited|Ltd.|Group Ltd|& Sons"
  tld: "lv"
  slip:
    weight: 1.5
    date_format: "{dd}.{mm}.{y}*2|{y}-{mm}-{dd}*2|{dd}-{mm}-{y}"
    phone: "+371 6{#7}|2{#7}"
    address: "{street} {~120};{place}, LV-{~5}{#3}|{place}, {street} {~90}"
    taxes: "PVN=21*3|PVN=21;PVN=12|PVN=21;PVN=12;PVN=5"
    registration: "Šasijas Nr. {#8}|EKA Nr. {#7}"
    legal_name: "SIA {firm}|SIA \"{firm}\"|AS {firm}"
    fiscal: "Elektroniskais paraksts¶{hex}{hex}{hex}|"
lt_LT:
  currency: "EUR"
  tax_id: "LT{#9}|LT1000{#8}"
  legal_form: "Ltd*3|Limited|Ltd.|Group Ltd|& Sons"
  tld: "lt"
  slip:
    weight: 1.5
    date_format: "{y}-{mm}-{dd}*4|{y}.{mm}.{dd}|{y} {mm} {dd}"
    phone: "+370 {#3} {#5}|8 {#3} {#5}"
    address: "{street} {~120}, {place}|{street} {~90};LT-{#5} {place}"
    taxes: "PVM=21*3|PVM=21;PVM=9|PVM=21;PVM=5;PVM=0"
    registration: "Įm. kodas {#9}"
    legal_name: "UAB {firm}|UAB \"{firm}\"|{firm}, UAB"
    deposit_share: 0.4
    fiscal: "LTF {@2} {#8}|Saugos modulio numeris SM-{#9}¶Kvito parašas {hex}{hex}¶Kvito kodas {#4}-{#4}"
cs_CZ:
  currency: "CZK"
  scale: 17
  money_format: "0 Kč*5|0 CZK|CZK 0"
  number_format: "1 234,56*3|1234,56|1234.56"
  tax_id: "CZ{#8}"
  legal_form: "s.r.o.*3|a.s.|spol. s r.o."
  tld: "cz"
  slip:
    weight: 3
    price_step: 0.1
    cash_step: 1
    date_format: "{dd}.{mm}.{y}*3|{d}.{m}.{y}*2|{d}. {m}. {y}|{dd}.{mm}.{yy}"
    phone: "+420 {#3} {#3} {#3}|{#3} {#3} {#3}"
    address: "{street} {~900}/{~40};{~7}{#2} {#2} {place}|{street} {~90}, {place}"
    taxes: "DPH=21*2|DPH=15;DPH=21*2|DPH=12;DPH=21*2|DPH=10;DPH=15;DPH=21|DPH=0;DPH=10;DPH=15;DPH=21"
    registration: "IČ: {#8}|IČO: {#8}"
    other_currency: "EUR=25"
    converted_share: 0.15
    deposit_share: 0.3
    fiscal: "FIK: {hex}-{#4}-{#4}-{hex}-ff¶BKP: {hex}-{hex}-{hex}¶Režim tržby: běžný*2
      |EET {stamp}¶BKP {hex}-{hex}¶FIK {hex}-{hex}|"
  paper:
    weight: 1.5
    english_share: 0.15
    rates: "21 15|21 12|21 10"
    country: "Česká republika|Czech Republic"
    account: "{#20}"
sk_SK:
  currency: "EUR"
  tax_id: "SK20{#8}"
  legal_form: "s.r.o.*3|a.s."
  tld: "sk"
  slip:
    weight: 1.5
    cash_step: 0.05
    date_format: "{dd}.{mm}.{y}*3|{dd}-{mm}-{y}|{d}. {m}. {y}"
    phone: "+421 {#3} {#3} {#3}|09{#2} {#3} {#3}"
    address: "{street} {~90};{#3} {#2} {place}"
    taxes: "DPH=20*3|DPH=10;DPH=20*2|DPH=5;DPH=19;DPH=23"
    registration: "IČO: {#8}|KP: 888{#14}"
    deposit_share: 0.3
    fiscal: "UID: O-{hex}{hex}{hex}¶OKP: {hex}-{hex}-{hex}¶Overte doklad pomocou QR kódu"
hu_HU:
  currency: "HUF"
  scale: 270
  decimals: 0
  money_format: "0 Ft*5|0 HUF|0,- Ft"
  number_format: "1 234,56*3|1234,56|1.234,56"
  tax_id: "{#8}-2-{#2}"
  legal_form: "Kft.*3|Zrt.|Bt."
  tld: "hu"
  slip:
    weight: 2
    price_step: 1
    cash_step: 5
    date_format: "{y}.{mm}.{dd}.*4|{y}.{mm}.{dd}|{y}. {mm}. {dd}.|{y}. {month} {d}."
    phone: "+36 1 {#3} {#4}|06-{#2}-{#3}-{#4}"
    address: "{~9}{#3} {place}, {street} {~90}.|{~9}{#3} {place};{street} {~90}."
    taxes: "ÁFA=27|ÁFA=5;ÁFA=27|ÁFA=5;ÁFA=18;ÁFA=27|*2"
    tax_codes: "A00 B00 C00 E00|A B C E"
    service_share: 0.4
    title_share: 0.9
    signed_share: 0.5
    rounds_total_share: 0.1
    other_currency: "EUR=370"
    converted_share: 0.12
    fiscal: "NAV ellenőrző kód: {hex}¶AP A{#8}"
hr_HR:
  currency: "EUR"
  tax_id: "{#11}"
  legal_form: "d.o.o.*3|d.d.|j.d.o.o."
  tld: "hr"
  slip:
    weight: 1
    year: "2023*2|2024|2025"
    date_format: "{dd}.{mm}.{y}*2|{dd}.{mm}.{y}.*2|{d}.{m}.{y}."
    phone: "+385 {#2} {#3} {#3}|0{#2}/{#3}-{#3}"
    address: "{street} {~90};{~5}{#1}000 {place}|{place}, {street} {~90}"
    taxes: "PDV=25*2|PDV=13;PDV=25*2|PDV=5;PDV=13;PDV=25"
    other_currency: "HRK=0.1327|kn=0.1327"
    converted_share: 0.4
    fiscal: "ZKI: {hex}{hex}{hex}¶JIR: {hex}-{#4}-{#4}-{hex}"
hr_HR_kuna:
  currency: "HRK"
  scale: 6
  money_format: "0 kn*3|0 HRK|0 Kn"
  tax_id: "{#11}"
  legal_form: "d.o.o.*3|d.d."
  tld: "hr"
  slip:
    weight: 0.7
    year: "2016|2018|2019|2021|2022*2"
    date_format: "{dd}.{mm}.{y}|{dd}.{mm}.{y}."
    phone: "+385 {#2} {#3} {#3}|0{#2}/{#3}-{#3}"
    address: "{street} {~90};{~5}{#1}000 {place}"
    taxes: "PDV=25*2|PDV=13;PDV=25*2"
    other_currency: "EUR=7.5345"
    converted_share: 0.3
    fiscal: "ZKI: {hex}{hex}{hex}¶JIR: {hex}-{#4}-{#4}-{hex}"
sl_SI:
  currency: "EUR"
  tax_id: "SI{#8}"
  legal_form: "d.o.o.*3|d.d.|s.p."
  tld: "si"
  slip:
    weight: 1.2
    date_format: "{dd}.{mm}.{y}*3|{d}. {m}. {y}"
    phone: "0{~5} {#3} {#2} {#2}|+386 {#2} {#3} {#3}"
    address: "{street} {~90};{~8}000 {place}"
    taxes: "DDV=22|DDV=9.5|DDV=9.5;DDV=22*2"
    fiscal: "ZOI: {hex}{hex}{hex}¶EOR: {hex}-{#4}-{#4}-{hex}"
ro_RO:
  currency: "RON"
  scale: 3.5
  money_format: "0 lei*2|0 LEI|0 RON|RON 0"
  number_format: "1234,56|1234.56"
  tax_id: "RO{#8}|RO {#7}"
  legal_form: "Ltd*3|Limited|Ltd.|Group Ltd|& Sons"
  tld: "ro"
  slip:
    weight: 1.5
    date_format: "{dd}.{mm}.{y}|{dd}/{mm}/{y}|{dd}-{mm}-{y}"
    phone: "07{#2} {#3} {#3}|021.{#3}.{#4}"
    address: "{street} nr. {~150};{place}|{place}, Sector {~6};{street}, Nr. {~90}"
    taxes: "TVA=19|TVA=9|TVA=19;TVA=9*2|TVA=19;TVA=9;TVA=5;TVA=0"
    tax_codes: "A B C D"
    registration: "J40/{#4}/20{#2}"
    legal_name: "S.C. {firm} S.R.L.|{firm} SRL|{firm} S.A."
    tax_form: "line*6|sum|table"
    tax_place: "after*2|foot"
    other_currency: "EUR=4.9"
    fiscal: "ID UNIC: {#24}¶S/N: {@2}{#10}¶BON FISCAL|RL {#10}¶BON FISCAL"
el_GR:
  currency: "EUR"
  tax_id: "{#9}|EL{#9}"
  legal_form: "Α.Ε.|Ο.Ε.|ΙΚΕ|ΕΠΕ"
  tld: "gr"
  slip:
    weight: 2
    date_format: "{dd}/{mm}/{y}*3|{dd}-{mm}-{y}*2|{dd}/{mm}/{yy}"
    phone: "210 {#7}|2{#4}-{#5}"
    address: "{street} {~150};{#3} {#2} {place}|{street} {~90} - {place}"
    taxes: "ΦΠΑ=24|ΦΠΑ=13|ΦΠΑ=13;ΦΠΑ=24*2|ΦΠΑ=6;ΦΠΑ=13;ΦΠΑ=24|"
    tax_codes: "Α Β Γ Δ"
    registration: "ΔΟΥ: {place}"
    title_share: 0.8
    fiscal: "ΑΡ. ΜΗΤΡΩΟΥ {@3} {#8}¶{hex}{hex}{hex}¶ΦΟΡΟΛΟΓΙΚΗ ΑΠΟΔΕΙΞΗ - ΛΗΞΗ|ΜΑΡΚ 4000{#11}¶{stamp}"
  paper: {weight: 1, english_share: 0.25, rates: "24 13", country: "Ελλάδα|Greece", account: "{#23}"}
ja_JP:
  currency: "JPY"
  scale: 100
  decimals: 0
  money_format: "¥0*6|￥0|0円*2|JPY 0"
  number_format: "1,234.56"
  tax_id: "T{#13}"
  legal_form: "株式会社"
  tld: "co.jp|jp"
  slip:
    weight: 6
    price_step: 1
    tax_added_share: 0.4
    tip_share: 0.0
    minus_format: "-0*3|▲0"
    date_format: "{y}年{m}月{d}日*3|{y}年{mm}月{dd}日*3|{y}/{mm}/{dd}*3|{yy}/{mm}/{dd}|{y}.{mm}.{dd}"
    time_format: "{HH}:{MM}*4|{HH}時{MM}分|{HH}:{MM}:{SS}"
    phone: "03-{#4}-{#4}|0{#2}-{#3}-{#4}|0120-{#3}-{#3}"
    address: "東京都{place}区{place}{~5}-{~20}-{~20}|{place}県{place}市{street}{~9}丁目{~30}
      |〒{#3}-{#4};大阪市{place}区{street}{~5}-{~20}"
    taxes: "消費税=10*3|消費税=8*2|消費税=8;消費税=10*3"
    tax_codes: "※ 内 非 外|軽 込 非 外|* 外 非 内"
    legal_name: "株式会社{firm}|{firm}株式会社|(株){firm}"
    tax_form: "sentence*5|line*4|sum"
    tax_place: "after*4|before|foot"
    tax_twice_share: 0.02
    signed_share: 0.85
    title_share: 0.8
    other_currency: "USD=130|EUR=145"
    service_share: 0.1
  paper: {weight: 1.3, english_share: 0.15, rates: "10 8|10|8", country: "Japan|日本"}
ko_KR:
  currency: "KRW"
  scale: 1100
  decimals: 0
  money_format: "0원*4|₩0|0 원|KRW 0"
  number_format: "1,234.56"
  tax_id: "{#3}-{#2}-{#5}"
  legal_form: "(주)"
  tld: "co.kr"
  slip:
    weight: 2.5
    price_step: 10
    tip_share: 0.0
    date_format: "{y}-{mm}-{dd}*4|{y}/{mm}/{dd}*2|{y}.{mm}.{dd}|{yy}/{mm}/{dd}|{y}년 {m}월 {d}일"
    phone: "02-{#3}-{#4}|0{#2}-{#3}-{#4}|02){#4}-{#4}"
    address: "서울특별시 {place}구 {street} {~300}|경기도 {place}시 {street}{~40}길 {~90};{~5}층"
    taxes: "부가세=10"
    registration: "대표: {customer}|대표자 {customer}"
    legal_name: "(주){firm}|주식회사 {firm}"
    tax_form: "line*8|sum"
    tax_place: "before*2|after"
    tax_twice_share: 0.02
    address_key_share: 0.5
    title_share: 0.7
    other_currency: "USD=1250"
  paper: {weight: 0.9, english_share: 0.15, rates: "10", country: "대한민국|Korea"}
th_TH:
  currency: "THB"
  scale: 16
  money_format: "฿0*2|0 บาท*2|THB 0|0 ฿|0 THB"
  number_format: "1,234.56"
  tax_id: "0{#12}"
  legal_form: "จำกัด"
  tld: "co.th"
  slip:
    weight: 2
    price_step: 1
    tax_added_share: 0.25
    tip_share: 0.0
    date_format: "{dd}/{mm}/{thai}*4|{dd}/{mm}/{thai_yy}*2|{d} {month} {thai}*2|{d} {mon} {thai}|{d} {mon} {thai_yy}
      |{dd}/{mm}/{y}*3"
    phone: "02-{#3}-{#4}|08{#1}-{#3}-{#4}|0{#8}"
    address: "{~300}/{~20} {street};{place} {~8}{#3}0|{~300} {street} แขวง{coined};เขต{coined} กรุงเทพฯ 10{#2}0"
    taxes: "VAT=7*3|"
    legal_name: "บริษัท {firm} จำกัด|บจก. {firm}"
    tax_form: "line"
    tax_twice_share: 0.02
    service_share: 0.3
    title_share: 0.8
    other_currency: "USD=34|EUR=38"
  paper: {weight: 0.8, english_share: 0.35, rates: "7", country: "Thailand|ประเทศไทย"}
zh_TW:
  like: "zh_hant"
  currency: "TWD"
  scale: 20
  decimals: 0
  money_format: "$0*3|NT$0*2|0元"
  number_format: "1,234.56|1234.56"
  tax_id: "{#8}"
  legal_form: "有限公司|股份有限公司"
  tld: "com.tw"
  slip:
    weight: 2
    price_step: 1
    tip_share: 0.0
    date_format: "{minguo}/{mm}/{dd}*3|{minguo}年{mm}月{dd}日*2|民國{minguo}年{m}月{d}日|{minguo}-{mm}-{dd}|{minguo}.{mm}.{dd}
      |{y}-{mm}-{dd}*3|{y}/{mm}/{dd}*2"
    phone: "02-{#4}-{#4}|(0{~7}){#3}-{#4}"
    address: "台北市{coined}區{coined}路{~4}段{~300}號|{coined}市{coined}街{~200}號{~5}樓"
    taxes: "營業稅=5|"
    tax_codes: "TX T N E"
    receipt_number: "{@2}-{#8}*2|{@2}{#8}|{#6}"
    legal_name: "{firm}{legal_form}"
    tax_form: "line"
    tax_twice_share: 0.02
    service_share: 0.3
    other_currency: "USD=30"
    fiscal: "隨機碼: {#4}|"
