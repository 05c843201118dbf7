# Numbers and booleans are the settings of `Locale`; strings are tables.
# `taxes` lists schemes, each of name=percent parts. `number` is a sample that shows the marks.
en_US:
  weight: 34
  currency: USD
  tax_added: 1.0
  tipping: 0.3
  sign: "$9*16|$ 9*2|USD 9"
  negative: "-9*5|9-*3|(9)*2"
  number: "1,234.56|1234.56"
  date: "{mm}/{dd}/{yyyy}*9|{mm}/{dd}/{yy}*7|{m}/{d}/{yyyy}*4|{m}/{d}/{yy}*2|{mm}-{dd}-{yyyy}|{mon}{dd}'{yy}*2|{mon} {d}, {yyyy}*2
    |{month} {d}, {yyyy}|{yyyy}-{mm}-{dd}|{dd}-{mon}-{yyyy}|{mm}-{dd}-{yy}"
  time: "{h}:{MM} {PM}*5|{hh}:{MM} {PM}*2|{hh}:{MM}{PM}*2|{h}:{MM}:{SS} {PM}*3|{HH}:{MM}*4|{HH}:{MM}:{SS}*3|{h}:{MM}{pm}|{h}:{MM}{P}"
  phone: "({area}) {#3}-{#4}*5|{area}-{#3}-{#4}*5|{area}.{#3}.{#4}|({area}){#3}-{#4}|{area} {#3} {#4}|1-{area}-{#3}-{#4}"
  area: "2{#2}|3{#2}|4{#2}|5{#2}|6{#2}|7{#2}|8{#2}|9{#2}"
  state: "CA*4|NY*3|TX*3|FL*2|IL|WA|PA|OH|GA|NC|MI|NJ|VA|MA|AZ|CO|NV|OR|MN|MO|TN|HI|Texas|California|Ohio"
  street_kind: "Street*2|St*3|St.|Road|Rd*2|Avenue|Ave*3|Ave.|Blvd*2|Blvd.|Dr|Drive|Pkwy|Hwy|Way"
  street_line: "{~9999} {street}*5|{~999} {street}*3|{~9999} {compass} {street}*3|{~999} {compass} {~9}{ordinal} {street_kind}
    |{~19999} Highway {~199}|{~9999} {street}, Suite {~300}|{~9999} {street} #{~200}"
  ordinal: "4th|5th|7th|9th|0th"
  compass: "N|S|E|W|N.|W.|East|West|North|South|NW|SE"
  address: "{street_line};{place}, {state} {#5}*8|{street_line};{place} {state} {#5}*2|{street_line};{place}, {state}*2
    |{place}, {state}|{mall};{street_line};{place}, {state} {#5}|{street_line}|{street_line};{place}, {state} {#5}-{#4}"
  tax_id: "Tax ID {#2}-{#7}|License #{#7}"
  sales_rate: "6|7|8|6.25|8.25|8.875|7.75|9.5|5.3|6.5|10.1|9.25|4"
  taxes: "Tax={sales_rate}*12|Sales Tax={sales_rate}*6|Tax 1={sales_rate}*2|State Tax=6;Local Tax=2.25|Tax 1=6.5;Tax 2=1
    |Food Tax=7;Liquor Tax=3|{@2} Tax={sales_rate}|Taxes={sales_rate}|State Tax=4;County Tax=3;City Tax=1.5|Total Tax={sales_rate}"
  weight_unit: "lb"
  volume_unit: "gal"
  volume_key: "Gallons"
  volume_price_key: "Price/Gal|Price/G"
  times: "@*6|x|X"
  card_brand: "Visa*4|Mastercard*2|Amex|Discover|MC|US Debit"
en_GB:
  weight: 9
  currency: GBP
  tax_added: 0.05
  sign: "£9*8|GBP 9|£ 9"
  number: "1,234.56|1234.56"
  date: "{dd}/{mm}/{yyyy}*6|{dd}/{mm}/{yy}*4|{dd}-{mm}-{yyyy}|{d} {mon} {yyyy}*2|{dd}{mon}'{yy}|{d} {month} {yyyy}|{dd}.{mm}.{yy}"
  phone: "01{#3} {#6}*2|020 7{#3} {#4}|01{#2} {#3} {#4}*2|01{#9}|+44 (0)20 {#4} {#4}"
  postcode: "{@2}{~19} {~9}{@2}|{@1}{~19} {~9}{@2}"
  address: "{~200} {street};{place};{postcode}*2|{~200} {street};{place} {postcode}*3|Unit {~20}, {mall};{place}, {postcode}
    |{~90}-{~99} {street};London {postcode}|{street};{place}"
  tax_id: "VAT No: {#3} {#4} {#2}|VAT Reg No. GB{#9}|VAT Number {#9}"
  taxes: "VAT=20*4|VAT=20;VAT=5|VAT=17.5"
  tax_total: "Total VAT"
  domain: "co.uk*3|com"
en_CA:
  weight: 4
  currency: CAD
  tax_added: 1.0
  tipping: 0.25
  cash_step: 0.05
  sign: "$9*8|CAD 9|CAD$ 9"
  number: "1,234.56|1234.56"
  date: "{yyyy}/{mm}/{dd}*2|{yyyy}-{mm}-{dd}*2|{mm}/{dd}/{yyyy}*2|{mon} {d}, {yyyy}|{dd}-{mon}-{yyyy}"
  time: "{h}:{MM} {PM}|{HH}:{MM}|{HH}:{MM}:{SS}"
  phone: "({~9}{#2}) {#3}-{#4}|{~9}{#2}-{#3}-{#4}"
  province: "ON*3|BC*2|AB|MB|NS|Ontario"
  address: "{~4999} {street};{place}, {province} {@1}{#1}{@1} {#1}{@1}{#1}*3|{~999} {street};{place}, {province}"
  tax_id: "GST# {#9} RT0001|HST #{#9}|GST/HST {#5} {#4}"
  taxes: "HST=13*3|GST=5|GST=5;PST=7*2|HST=15"
  domain: "ca|com"
en_AU:
  weight: 4
  currency: AUD
  tipping: 0.05
  cash_step: 0.05
  sign: "$9*8|AUD 9|AU$9"
  number: "1,234.56|1234.56"
  time: "{h}:{MM} {PM}|{HH}:{MM}*2|{HH}:{MM}:{SS}|{h}:{MM}{pm}"
  phone: "(0{~8}) {#4} {#4}|0{~8} {#4} {#4}|9{#3} {#4}|1300 {#3} {#3}"
  state: "NSW|VIC|QLD|WA|SA"
  address: "{~400} {street};{place} {state} {~6}{#3}*3|Shop {~90}, {mall};{place} {state} {~6}{#3}"
  tax_id: "ABN {#2} {#3} {#3} {#3}|ABN: {#11}"
  taxes: "GST=10"
  tax_table: "Rate;Ex GST;GST;Inc GST"
  card: "EFTPOS*3|{card_brand}*2|EFT|Card"
  domain: "com.au"
en_IN:
  weight: 5
  currency: INR
  price_scale: 25
  price_step: 1
  cash_step: 1
  tax_added: 0.8
  tipping: 0.02
  sign: "Rs. 9*3|₹9*2|₹ 9|Rs 9|INR 9"
  number: "1,234.56|1234.56*2"
  date: "{dd}/{mm}/{yyyy}*3|{dd}/{mm}/{yy}*3|{dd}-{mm}-{yyyy}*2|{dd}-{mon}-{yyyy}*2|{dd}-{mon}-{yy}"
  time: "{hh}:{MM} {PM}|{HH}:{MM}|{HH}:{MM}:{SS}"
  phone: "0{#2}-{#8}|9{#9}*2|+91 9{#4} {#5}|0{#3}-{#7}"
  phone_key: "Ph*3|Tel|Phone|Mob|Ph No|Contact"
  address: "No. {~200}, {coined} Road;{coined} Nagar, {coined}pur - {~7}{#5}|Shop No {~40}, {coined} Complex;Sector {~60}, {coined}abad
    |Plot {~300}, Opp. {noun} Tower,;{coined} Marg, {coined} {~7}{#5}"
  tax_id: "GSTIN: {#2}{@5}{#4}{@1}1Z{#1}*2|TIN: {#11}|FSSAI No. {#14}"
  taxes: "CGST=2.5;SGST=2.5*3|CGST=9;SGST=9|VAT=14.5|GST=5|VAT=12.5;Service Tax=5.6"
  tax_table: "GST%;Taxable;Tax Amt;Total"
  total: "Total*3|Grand Total*3|Net Amount*2|Bill Amount|Net Payable|Total Amount"
  restaurant_item: "{dish}*2|{local_dish}*3"
  local_dish: "Paneer Tikka|Butter Naan|Dal Makhani|Masala Dosa|Veg Biryani|Tandoori Roti|Jeera Rice|Sweet Lassi|Idli|Thali
    |Mineral Water|Gulab Jamun|Chicken Masala|Fresh Lime Soda"
  domain: "in|com"
en_MY:
  weight: 4
  currency: MYR
  price_scale: 2
  cash_step: 0.05
  tax_added: 0.5
  tipping: 0.0
  sign: "RM9|RM 9"
  number: "1,234.56|1234.56"
  time: "{h}:{MM}:{SS} {PM}|{HH}:{MM}|{HH}:{MM}:{SS}"
  phone: "0{~9}-{#4} {#4}|0{~9}-{#7}|01{#1}-{#3} {#4}|+603-{#4} {#4}"
  restaurant_name: "Restoran {coined}|{name_word} {eatery}|{coined} Kopitiam|{coined} Food Sdn Bhd"
  retail_name: "{coined} Trading|{coined} Hardware Sdn Bhd|{coined} Enterprise|{name_word} (M) Sdn. Bhd."
  company: "({#6}-{@1})|Co. No. {#7}-{@1}"
  address: "No. {~90}, Jalan {coined} {~20}/{~9},;Taman {coined},;{#5} {coined}, Selangor.|Lot {~300}, Jalan {coined};{#5} Kuala Lumpur
    |G-{#2}, {mall},;Jalan {coined}, {#5} {coined}, Johor"
  tax_id: "GST ID: 00{#10}|GST Reg No: 00{#10}|SST No: W10-{#4}-{#8}"
  taxes: "GST=6*3|SST=6|Service Tax=6"
  tax_table: "GST Summary;Amount;Tax;Total|Tax Code;Amount;GST;Total"
  flags: "SR ZR|S Z"
  total: "Total*4|Grand Total|Total Incl. GST|Total Sales (Incl. Tax)|Nett Total|Rounded Total|Total Amount"
  domain: "com.my"
en_SG:
  weight: 2
  currency: SGD
  cash_step: 0.05
  tax_added: 0.65
  tipping: 0.0
  sign: "$9*4|S$9|SGD 9"
  number: "1,234.56|1234.56"
  phone: "6{#3} {#4}|6{#7}|+65 6{#3} {#4}"
  address: "{~400} {street};#0{~5}-{#2} {mall};Singapore {#6}|{~90} {street} #B1-{#2};Singapore {#6}"
  company: "{coined} Pte Ltd"
  tax_id: "GST Reg No: {#9}{@1}|UEN {#9}{@1}"
  taxes: "GST=7*2|GST=8|GST=9"
  tax_table: "Rate;Before GST;GST;Total"
  domain: "com.sg"
en_ZA:
  weight: 1.5
  currency: ZAR
  price_scale: 9
  price_step: 0.1
  tipping: 0.25
  sign: "R9*2|R 9"
  number: "1234.56*2|1,234.56"
  date: "{yyyy}/{mm}/{dd}|{dd}/{mm}/{yyyy}|{dd}.{mm}.{yy}"
  phone: "0{#2} {#3} {#4}|(0{#2}) {#3}-{#4}"
  address: "Shop {~60}, {mall};{place}|{~200} {street};{place}, {#4}"
  tax_id: "VAT No: 4{#9}"
  taxes: "VAT=15|VAT=14"
  domain: "co.za"
en_AE:
  weight: 1.5
  currency: AED
  price_scale: 4
  price_step: 0.05
  tax_added: 0.3
  tipping: 0.02
  sign: "AED 9*3|9 AED"
  number: "1,234.56"
  phone: "04-{#7}|+971 4 {#3} {#4}|02 {#3} {#4}"
  address: "{mall};Dubai, UAE|P.O. Box {#5};Al {coined}, Abu Dhabi|Level {~3}, {mall} - Dubai"
  tax_id: "TRN: 100{#12}"
  taxes: "VAT=5"
  domain: "ae"
de_DE:
  weight: 6
  currency: EUR
  date: "{dd}.{mm}.{yyyy}*6|{dd}.{mm}.{yy}*4|{d}.{m}.{yyyy}|{d}. {month} {yyyy}|{yyyy}-{mm}-{dd}"
  phone: "0{#3}/{#6}|0{#2} {#8}|0{#4} - {#5}|+49 {#3} {#7}|(0{#3}) {#2} {#2} {#2}"
  address: "{street} {~150};{#5} {place}"
  tax_id: "USt-IdNr.: DE{#9}|St.-Nr. {#3}/{#3}/{#5}|UID Nr. DE{#9}"
  taxes: "MwSt=19*2|MwSt=19;MwSt=7*3|MwSt.=7|USt=19;USt=7|MwSt.=19"
  domain: "de"
fr_FR:
  weight: 5
  currency: EUR
  number: "1234,56*3|1 234,56|1234.56*2"
  time: "{HH}:{MM}*3|{HH}:{MM}:{SS}*3|{HH}h{MM}"
  phone: "0{~5} {#2} {#2} {#2} {#2}*2|0{~5}.{#2}.{#2}.{#2}.{#2}|+33 {~5} {#2} {#2} {#2} {#2}"
  address: "{~150} {street};{#5} {place}*3|{~90}, {street};750{#2} Paris|Centre Commercial {coined};{#5} {place}"
  tax_id: "SIRET {#3} {#3} {#3} {#5}|TVA FR{#11}|Siret: {#14} - NAF {#4}{@1}"
  taxes: "TVA=20|TVA=10*2|TVA=10;TVA=20*2|TVA=5.5;TVA=20"
  domain: "fr"
fr_CA:
  weight: 1
  currency: CAD
  tax_added: 1.0
  tipping: 0.25
  sign: "9 $*2|9$"
  number: "1234,56|1 234,56|1234.56"
  date: "{yyyy}-{mm}-{dd}*3|{d} {month} {yyyy}"
  phone: "(514) {#3}-{#4}|418-{#3}-{#4}"
  address: "{~4999}, {street};{place}, QC {@1}{#1}{@1} {#1}{@1}{#1}"
  tax_id: "No TPS: {#9} RT0001|No TVQ: {#10} TQ0001"
  taxes: "TPS=5;TVQ=9.975*2|T.P.S.=5;T.V.Q.=9.975"
  tax_total: "Total taxes"
  subtotal: "Sous-total"
  total: "Total*4|Montant dû"
  domain: "ca"
es_ES:
  weight: 5
  currency: EUR
  tax_added: 0.08
  phone: "9{#2} {#3} {#3}|9{#8}|9{#1} {#3} {#2} {#2}"
  address: "{street}, {~150};{#5} {place}*3|{street} {~90};{#5} - {place} ({coined})"
  tax_id: "CIF: B{#8}|NIF {@1}-{#8}|C.I.F. A{#8}"
  taxes: "IVA=10*3|IVA=21|IVA=10;IVA=21|I.V.A.=10|IVA=4;IVA=10;IVA=21"
  domain: "es"
es_MX:
  weight: 3
  currency: MXN
  price_scale: 11
  price_step: 0.1
  tax_added: 0.4
  tipping: 0.25
  sign: "$9*6|$ 9|9 MXN"
  number: "1,234.56"
  time: "{hh}:{MM}:{SS} {PM}|{HH}:{MM}|{HH}:{MM}:{SS}"
  phone: "(55) {#4} {#4}|{#3} {#3} {#4}|01 ({#3}) {#3}-{#4}"
  address: "{street} No. {~999};Col. {coined}, C.P. {#5};{place}, Jal.|{street} {~2000}, Col. Centro;{place}, CDMX CP {#5}"
  company: "{coined} S.A. de C.V."
  tax_id: "RFC: {@3}{#6}{@2}{#1}"
  taxes: "IVA=16"
  domain: "com.mx"
es_CO:
  weight: 1
  currency: COP
  price_scale: 2200
  price_step: 10
  decimals: 0
  tax_added: 0.4
  tipping: 0.4
  sign: "$9|$ 9"
  number: "1.234,56*2|1,234.56"
  phone: "3{#2} {#3} {#4}|({~8}) {#3} {#4}"
  address: "Calle {~120} # {~90}-{#2};{place}|Cra {~90} No. {~120}-{#2};{place}"
  tax_id: "NIT {#3}.{#3}.{#3}-{#1}"
  taxes: "IVA=19*2|Impoconsumo=8"
  domain: "com.co"
it_IT:
  weight: 4
  currency: EUR
  tipping: 0.02
  phone: "0{#2} {#7}|0{#1}/{#8}|0{#3}.{#6}"
  address: "{street}, {~150};{#5} {place} ({@2})*2|{street} {~90};{place}"
  tax_id: "P.IVA {#11}|Partita IVA {#11}|P.I. {#11}"
  taxes: "IVA=10*2|IVA=22|IVA=10;IVA=22"
  domain: "it"
nl_NL:
  weight: 3
  currency: EUR
  cash_step: 0.05
  sign: "€ 9*3|€9*2|EUR 9"
  number: "1234,56*2|1.234,56|1234.56"
  date: "{dd}-{mm}-{yyyy}*5|{d}-{m}-{yyyy}|{dd}/{mm}/{yyyy}|{dd}-{mm}-{yy}|{d} {month} {yyyy}"
  phone: "0{#2}-{#7}*2|0{#2} {#3} {#2} {#2}|0{#3}-{#6}"
  address: "{street} {~200};{~9}{#3} {@2} {place}"
  tax_id: "BTW nr. NL{#9}B01|KvK {#8}"
  taxes: "BTW=21|BTW=9*2|BTW=9;BTW=21*2|BTW=6;BTW=21"
  domain: "nl"
pt_BR:
  weight: 3
  currency: BRL
  price_scale: 3.5
  sign: "R$ 9*3|R$9"
  date: "{dd}/{mm}/{yyyy}*4|{dd}/{mm}/{yy}"
  phone: "({~8}{~9}) {#4}-{#4}|({~8}{~9}) 9{#4}-{#4}"
  state: "SP|RJ|MG|RS|PR|BA"
  address: "{street}, {~2000} - {coined};{place} - {state}*2|{street}, {~999};CEP {#5}-{#3} {place}/{state}"
  tax_id: "CNPJ: {#2}.{#3}.{#3}/0001-{#2}*2|IE: {#3}.{#3}.{#3}.{#3}"
  taxes: "ICMS=18|Tributos=13.45|Impostos=27.25"
  tax_table: "Alíquota;Base;Imposto;Total"
  domain: "com.br"
id_ID:
  weight: 3
  currency: IDR
  price_scale: 4500
  price_step: 100
  decimals: 0
  cash_step: 100
  tax_added: 0.7
  tipping: 0.0
  sign: "Rp 9*2|Rp9|Rp. 9"
  number: "1.234,56|1,234.56"
  phone: "021-{#7}|(0{#3}) {#6}|08{#2} {#4} {#4}"
  address: "Jl. {coined} No. {~200};{place}|Jl. {coined} Raya {~90}, Blok {@1}{~9};{place} {#5}"
  tax_id: "NPWP: {#2}.{#3}.{#3}.{#1}-{#3}.000"
  taxes: "PPN=10|PPN=11|PB1=10|Pajak=10|Tax=10"
  domain: "co.id"
pl_PL:
  weight: 2
  currency: PLN
  price_scale: 3
  tipping: 0.03
  sign: "9 zł|9 PLN*2|PLN 9"
  number: "1234,56*2|1 234,56"
  date: "{yyyy}-{mm}-{dd}*3|{dd}.{mm}.{yyyy}*2|{dd}-{mm}-{yyyy}"
  phone: "{#2} {#3} {#2} {#2}|+48 {#3} {#3} {#3}"
  address: "ul. {street} {~120};{#2}-{#3} {place}|{#2}-{#3} {place}, ul. {street} {~90}"
  tax_id: "NIP {#3}-{#3}-{#2}-{#2}|NIP: {#10}"
  taxes: "PTU A=23|PTU A=23;PTU B=8|VAT=8|PTU A=23;PTU B=8;PTU C=5"
  domain: "pl"
tr_TR:
  weight: 2
  currency: TRY
  price_scale: 7
  price_step: 0.05
  tipping: 0.03
  sign: "9 TL*3|9TL"
  date: "{dd}.{mm}.{yyyy}*2|{dd}/{mm}/{yyyy}*2|{dd}-{mm}-{yyyy}"
  phone: "0{#3} {#3} {#2} {#2}|(0{#3}) {#3} {#2} {#2}"
  address: "{coined} Mah. {coined} Cad. No:{~150};{coined}/{place}|{coined} Sok. No: {~60}/{@1};{place}"
  tax_id: "{coined} V.D. {#10}|VKN: {#10}"
  taxes: "KDV=8|KDV=18|KDV=10;KDV=20"
  domain: "com.tr"
zh_CN:
  weight: 0
  currency: CNY
  price_scale: 4
  price_step: 0.1
  tipping: 0.0
  sign: "¥9*2|9元|￥9"
  number: "1234.56"
  date: "{yyyy}-{mm}-{dd}*4|{yyyy}/{mm}/{dd}|{yyyy}年{m}月{d}日*2|{yyyy}.{mm}.{dd}"
  phone: "0{#2}-{#8}|0{#3}-{#7}|13{#9}|400-{#3}-{#4}"
  address: "{coined}市{coined}区{coined}路{~999}号|{coined}大道{~300}号{coined}广场{~5}楼"
  tax_id: "税号: 91{#12}{@2}{#2}"
  taxes: "增值税=6|税额=13"
  domain: "cn|com"

# Held out: never drawn for training.
en_NZ:
  held_out: true
  currency: NZD
  cash_step: 0.1
  sign: "$9*3|NZ$9|NZD 9"
  number: "1,234.56"
  date: "{d}/{mm}/{yyyy}*2|{dd} {mon} {yy}|{dd}{mon}{yyyy}|{d} {month} {yyyy}"
  time: "{h}:{MM} {pm}|{HH}:{MM}|{HH}:{MM}:{SS}"
  phone: "(0{~9}) {#3} {#4}|0{~9}-{#3} {#4}|0800 {#3} {#3}"
  address: "{~300} {street};{coined}, Auckland {#4}|{~90} {street};{place} {#4};New Zealand"
  tax_id: "GST No. {#3}-{#3}-{#3}"
  taxes: "GST=15"
  tax_table: "Rate;Excl GST;GST;Incl GST"
  domain: "co.nz"
en_IE:
  held_out: true
  currency: EUR
  cash_step: 0.05
  sign: "€9*4|EUR 9"
  number: "1,234.56"
  date: "{dd}/{mm}/{yyyy}*2|{dd}-{mon}-{yy}|{dd}.{mm}.{yyyy}|{d} {month} {yyyy}"
  phone: "01 {#3} {#4}|(0{#2}) {#5}|+353 {#2} {#3} {#4}"
  address: "{~90} {street};Dublin {~24}|{street};{place}, Co. {coined};{@1}{#2} {@2}{#2}"
  tax_id: "VAT No. IE{#7}{@1}"
  taxes: "VAT=23|VAT=13.5|VAT=13.5;VAT=23"
  tax_total: "Total VAT"
  domain: "ie"
de_CH:
  held_out: true
  currency: CHF
  price_scale: 1.8
  price_step: 0.05
  cash_step: 0.05
  sign: "CHF 9*3|9 CHF|Fr. 9"
  number: "1'234.56"
  date: "{dd}.{mm}.{yyyy}*3|{dd}.{mm}.{yy}|{d}. {month} {yyyy}"
  phone: "0{#2} {#3} {#2} {#2}|+41 {#2} {#3} {#2} {#2}"
  address: "{coined}strasse {~120};{~9}{#3} {place}|{coined}gasse {~40};CH-{~9}{#3} {place}"
  tax_id: "CHE-{#3}.{#3}.{#3} MWST"
  taxes: "MWST=7.7|MWST=8.1;MWST=2.6"
  total: "Total*3|Totalbetrag|Zu bezahlen"
  change: "Retourgeld|Rückgeld"
  card: "TWINT|{card_brand}*2"
  place: "Zürich|Bern|{coined}wil|{coined}ikon"
  domain: "ch"
de_AT:
  held_out: true
  currency: EUR
  sign: "€ 9*2|EUR 9"
  number: "1.234,56"
  months: "Jänner|Februar|März|April|Mai|Juni|Juli|August|September|Oktober|November|Dezember"
  date: "{dd}.{mm}.{yyyy}*3|{dd}-{mm}-{yyyy}|{d}. {month} {yyyy}"
  phone: "01/{#3} {#2} {#2}|+43 {#4} {#5}"
  address: "{street} {~90};A-{~9}{#3} {place}|1{#2}0 Wien, {coined}gasse {~60}"
  tax_id: "UID: ATU{#8}"
  taxes: "USt=20|USt=10;USt=20|MwSt=10;MwSt=13"
  card: "Bankomat|{card_brand}"
  place: "Graz|Linz|{coined}dorf|St. {coined}"
  domain: "at"
fr_BE:
  held_out: true
  currency: EUR
  cash_step: 0.05
  number: "1.234,56"
  date: "{dd}/{mm}/{yyyy}*2|{d}/{mm}/{yy}|{dd}.{mm}.{yyyy}|{d} {month} {yyyy}"
  phone: "02/{#3}.{#2}.{#2}|+32 {#2} {#2} {#2} {#2}"
  address: "{street} {~200};{~7}{#3} {place}|Chaussée de {coined}, {~600};B-1{#2}0 Bruxelles"
  tax_id: "TVA BE 0{#3}.{#3}.{#3}"
  taxes: "TVA=21|TVA=6;TVA=21|TVA=12;TVA=21"
  total: "Total*2|Total TVAC|À payer"
  net: "Total HTVA"
  card: "Bancontact*2|{card_brand}"
  place: "Liège|Namur|{coined}|Mont-{coined}"
  domain: "be"
es_AR:
  held_out: true
  currency: ARS
  price_scale: 120
  price_step: 0.5
  tax_added: 0.3
  sign: "$ 9*3|$9|ARS 9"
  number: "1.234,56*2|1234,56"
  date: "{dd}/{mm}/{yyyy}*2|{dd}/{mm}/{yy}|{d} de {month} de {yyyy}"
  phone: "(011) 4{#3}-{#4}|0{#3} 4{#2}-{#4}"
  address: "Av. {coined} {~6000};({#4}) {place}, Buenos Aires|{coined} {~3000};C.A.B.A."
  tax_id: "CUIT Nro: 30-{#8}-{#1}"
  taxes: "IVA=21*2|IVA=10.5"
  change: "Vuelto|Su vuelto"
  domain: "com.ar"
pt_PT:
  held_out: true
  currency: EUR
  number: "1 234,56|1234,56"
  date: "{yyyy}-{mm}-{dd}*2|{dd}-{mm}-{yyyy}*2|{dd}/{mm}/{yyyy}|{d} de {month} de {yyyy}"
  phone: "2{#2} {#3} {#3}|+351 2{#8}"
  address: "{street}, nº {~200};{~8}{#3}-{#3} {place}"
  company: "{coined}, Lda."
  tax_id: "NIF: 5{#8}|Contribuinte 5{#8}"
  title: "Fatura Simplificada|Fatura-Recibo|Original"
  taxes: "IVA=23|IVA=13;IVA=23|IVA=6;IVA=23"
  tax_table: "Taxa;Incidência;IVA;Total"
  tax_total: "Total IVA"
  cash: "Numerário"
  card: "Multibanco*2|{card_brand}"
  footer: "Processado por programa certificado nº {#4}/AT|Trocas até {later}|IVA incluído|Conserve este talão"
  domain: "pt"
sv_SE:
  held_out: true
  currency: SEK
  price_scale: 10
  price_step: 0.1
  cash_step: 1
  sign: "9 kr*2|9 SEK|SEK 9"
  number: "1 234,56|1234,56"
  date: "{yyyy}-{mm}-{dd}*4|{d} {mon} {yyyy}"
  phone: "08-{#3} {#2} {#2}|0{#2}-{#2} {#2} {#2}"
  address: "{street} {~90};{~9}{#2} {#2} {place}"
  tax_id: "Org.nr 556{#3}-{#4}"
  taxes: "Moms=25|Moms=12|Moms=12;Moms=25"
  domain: "se"
