# Each entry is laid over the one of its name in generated/wording/locales.yml, where there is one.
# In `taxes`, the rates of one name share the items, and taxes of different names each fall on the whole bill.
# `other_currency` gives what one unit of it costs.
en_US:
  tax_number: ""
  legal_form: "Inc.|LLC|Corp."
  other_currency: "EUR=1.1|CAD=0.75"
  tax_twice_share: "0.03"
  title_share: "0.15"
  weight: 16
  service_share: "0.12"
  fee_share: "0.05"
  signed_share: "0.25"
  till_note: "{till_word} {short_number}*2|{till_word}: {short_number}*2|{cashier}: {staff}*2|ST# {#4}|OP# {#6}|TE# {#2}|Store #{#4}*2
    |Register #{~12}|Your cashier was {staff}|Member #{#12}|Lane #{~20}|{#4} {#2} {#4} {#3}"
  place: "{noun}ton|{noun}field|{?city}*4|{noun} Park|{?last_name} Beach|{noun}wood|{noun} Hills|San {?first_name}"
  taxes: "Tax={sales_rate}*10|Sales Tax={sales_rate}*6|Tax 1={sales_rate}|{state} Tax={sales_rate}*2|Taxes={sales_rate}
    |State Tax={state_rate};Local Tax={local_rate}*2|State Tax={state_rate};City Tax={local_rate}*2|Tax 1={state_rate};Tax 2={local_rate}*2
    |Sales Tax={state_rate};Meals Tax={local_rate}|Food Tax={state_rate};Liquor Tax={local_rate}
    |State Tax={state_rate};County Tax={local_rate};City Tax={local_rate}|{state} State Tax={state_rate};Transit Tax={local_rate}"
  state_rate: "4|4.225|5.5|6|6.25|6.5|7"
  local_rate: "0.5|0.75|1|1.25|1.5|2|2.25|3|4.5"
  added_tax_sentence: "[{name}] {rate}% on {base};{tax}*3|{base} @ {rate}%;{tax}|T = [{name}] {rate}% on {base};{tax}
    |Taxable Amount;{base}¶[{name}] {rate}%;{tax}|[{name}] ({rate}% of {base});{tax}"
  tax_total: "Total Tax*3|Tax Total|Tax"
  no_key: "Check #*3|Check*2|Chk*2|Receipt #*3|Receipt|Invoice #*2|Invoice|Ticket #*2|Ticket|Sale #|Receipt No|Check No."
  title: "Receipt*2|Sales Receipt*2|Sale|Guest Check|Invoice|Customer Receipt"
en_GB:
  weight: 6
  taxes: "VAT=20*4|VAT=20;VAT=0*3|VAT=20;VAT=5;VAT=0|VAT=12.5;VAT=20"
  tax_number: "{#3} {#4} {#2}*2|GB{#9}|GB {#3} {#4} {#2}"
  registration: "Company No. {#8}|Registered in England {#7}"
  other_currency: "EUR=0.86|USD=0.78"
  service_share: "0.3"
  signed_share: "0.4"
  legal_form: "Ltd*3|Limited|PLC|(UK) Ltd"
en_IE:
  weight: 2
  taxes: "VAT=23|VAT=13.5|VAT=23;VAT=13.5;VAT=0|VAT=23;VAT=13.5;VAT=9;VAT=0"
  tax_number: "IE{#7}{@1}|IE {#7}{@2}"
  signed_share: "0.3"
en_CA:
  tax_key: "GST#|HST #|GST/HST No|Business No|GST Reg"
  tax_number: "{#9} RT0001|{#9}RT0001|R{#9}"
  legal_form: "Inc.|Ltd."
  other_currency: "USD=1.3"
  deposit_share: "0.3"
  tax_twice_share: "0.05"
  signed_share: "0.3"
  weight: 6
  service_share: "0.08"
  fee_share: "0.04"
  till_note: "{till_word} {short_number}*2|{till_word}: {short_number}*2|{cashier}: {staff}*2|ST# {#4}|OP# {#6}|TE# {#2}|Store #{#4}*2
    |Register #{~12}|Your cashier was {staff}|Member #{#12}|Lane #{~20}|{#4} {#2} {#4} {#3}"
  taxes: "HST=13*4|GST=5*2|GST=5;PST=7*4|HST=15|GST=5;PST=6|GST=5;RST=7|GST=5;Liquor Tax=10|G.S.T.=5;P.S.T.=7|HST-F=5;HST-P=8
    |GST=5;PST=7;Liquor PST=10|GST/TPS=5;PST/TVP=7|ON HST=13|HST/TVH=13"
  card: "Interac*2|Debit*2|{card_brand}*3|Debit Card|Interac Flash"
  place: "Toronto|Vancouver|Calgary|Ottawa|Winnipeg|Halifax|Edmonton|Mississauga|Victoria|{?city}*3|{noun} Creek"
  title: "Receipt*2|Sales Receipt|Sale|Guest Check|Invoice|Transaction Record"
  title_share: "0.2"
  deposit: "Deposit|Enviro Fee|Eco Fee|Bottle Deposit|Recycling Fee"
en_AU:
  taxes: "GST=10*4|GST=10;GST=0"
  tax_key: "ABN*3|A.B.N."
  tax_number: "{#2} {#3} {#3} {#3}*2|{#11}"
  legal_form: "Pty Ltd|Pty. Ltd.|P/L"
  title: "Tax Invoice*4|Tax Invoice / Receipt"
  title_share: "0.85"
  tax_form: "line*5|sentence*2|sum*2|table"
  other_currency: "USD=1.45|EUR=1.6"
  signed_share: "0.5"
  weight: 6
  fee_share: "0.15"
  fee: "Card Surcharge*3|Surcharge|Surcharge {rate}%|Weekend Surcharge|Public Holiday Surcharge|Merchant Fee"
  included_tax: "{name} included in total*3|Total includes {name}*2|{name}*2|Includes {name} of|{name} Amount|Incl. {name} {rate}%
    |{name} Included|{name} {rate}%|Tax included"
  tax_total: "Total {name}*2|{name} Total|Total includes {name}|{name} included in total|{name} Component"
  net: "Total ex GST*2|Subtotal*2|Net|Sale Ex GST"
  total: "Total*8|Total inc GST*2|Total (Inc. GST)|Balance Due|Sale Total|Amount Due"
  tax_codes: "* # % ^|% * # ^|G F N X"
  fiscal: "* Taxable items|% Indicates items with GST|All prices include GST|*2"
  place: "Sydney|Melbourne|Brisbane|Perth|Adelaide|Parramatta|Geelong|{?city}*3|{noun} Bay"
en_NZ:
  weight: 1
  tax_added: 0.25
  tax_key: "GST No|GST #|GST Reg"
  tax_number: "{#3}-{#3}-{#3}|{#2}-{#3}-{#3}"
  tax_form: "line*4|sentence|sum"
  other_currency: "AUD=1.08|USD=1.6"
  signed_share: "0.5"
en_IN:
  weight: 3
  taxes: "CGST=2.5;SGST=2.5*5|CGST=9;SGST=9*2|SGST=6;CGST=6|IGST=18|CGST=14;SGST=14;Cess=12"
  tax_key: "GSTIN*3|GST No|GST IN"
  tax_number: "{#2}{@5}{#4}{@1}1Z{#1}"
  registration: "FSSAI No. {#14}|CIN: U{#5}{@2}20{#2}PTC{#6}|HSN/SAC 9963{#2}"
  legal_form: "Pvt Ltd|Pvt. Ltd.|Enterprises|LLP"
  rounds_total_share: "1"
  service_share: "0.25"
  tax_twice_share: "0.3"
  other_currency: "USD=78"
  tax_total: "Total GST|Total Tax"
en_MY:
  weight: 3
  tax_added: 0.35
  taxes: "GST=6*3|GST=6;GST=0*2|SST=6|Service Tax=6|GST=0"
  tax_key: "GST ID*2|GST Reg No|GST No|SST ID"
  tax_number: "00{#10}*3|W10-{#4}-{#8}"
  registration: "({#6}-{@1})|Co. No. {#7}-{@1}"
  legal_form: "Sdn Bhd*2|Sdn. Bhd.|(M) Sdn Bhd|Enterprise"
  tax_codes: "SR ZR ES OS*3|S Z E O"
  tax_form: "line*3|table*2|sum"
  tax_twice_share: "0.75"
  rounds_total_share: "1"
  service_share: "0.4"
  title_share: "0.85"
  other_currency: "SGD=3.1|USD=4.2"
  tax_table: "GST Summary;Amount(RM);Tax(RM);Total(RM)*2|Tax Code;Amount;GST;Total|%;Amt (RM);Tax (RM);Total"
  net: "Total Excl. GST|Total Sales (Excluding GST)|Sub Total"
  before_rounding: "Total Incl. GST|Total Sales (Inclusive of GST)|Total"
  total: "Total*3|Grand Total|Nett Total|Rounded Total|Total Amount|Total Payable|Total After Rounding|Total Incl. GST"
en_SG:
  weight: 2
  tax_key: "GST Reg No*2|GST No|UEN"
  tax_number: "20{#7}{@1}|M2-{#7}-{#1}"
  legal_form: "Pte Ltd|Pte. Ltd."
  service_share: "0.7"
  rounds_total_share: "1"
  card: "NETS|PayNow|{card_brand}*2"
  other_currency: "USD=1.35|EUR=1.5"
en_ZA:
  weight: 1
  taxes: "VAT=15*2|VAT=15;VAT=0"
  tax_number: "4{#9}"
  legal_form: "(Pty) Ltd|CC"
  other_currency: "USD=16|EUR=18"
en_AE:
  weight: 1.5
  tax_key: "TRN*3|VAT TRN|Tax Reg No"
  tax_number: "100{#12}"
  legal_form: "LLC|L.L.C.|Trading LLC"
  other_currency: "USD=3.67|EUR=4.1"
  converted_share: "0.1"
  title: "Tax Invoice*2|Tax Invoice فاتورة ضريبية|Simplified Tax Invoice"
  title_share: "0.8"
  total: "Total*3|Grand Total|Net Amount|Total المجموع|Total incl. VAT"
en_KW:
  weight: 1
  currency: "KWD"
  decimals: 3
  price_scale: 0.35
  price_step: 0.005
  tipping: 0.0
  sign: "KD 9*2|9 KD|KWD 9|9 KWD|K.D. 9"
  number: "1,234.56"
  phone: "+965 2{#3} {#4}|2{#7}"
  address: "Block {~12}, Street {~90};Salmiya, Kuwait|{mall};Al {coined}, Kuwait City"
  taxes: ""
  tax_number: ""
  legal_form: "W.L.L.|Co."
  card: "KNET*2|{card_brand}"
  domain: "com.kw"
  other_currency: "USD=0.305"
en_BH:
  weight: 0.7
  currency: "BHD"
  decimals: 3
  price_scale: 0.4
  price_step: 0.005
  tax_added: 0.4
  tipping: 0.0
  sign: "BD 9*2|BHD 9|9 BD"
  number: "1,234.56"
  phone: "+973 17{#2} {#4}|17{#6}"
  address: "Bldg {~900}, Road {#4}, Block {#3};Manama, Bahrain"
  taxes: "VAT=10*2|VAT=5|VAT=10;VAT=0"
  tax_number: "2000{#11}"
  registration: "CR No. {#5}-{~9}"
  legal_form: "W.L.L.|B.S.C."
  domain: "bh"
  other_currency: "USD=0.376|SAR=0.1"
en_OM:
  weight: 0.7
  currency: "OMR"
  decimals: 3
  price_scale: 0.4
  price_step: 0.005
  tax_added: 0.4
  tipping: 0.0
  sign: "OMR 9*2|RO 9|9 OMR|R.O. 9"
  number: "1,234.56"
  phone: "+968 24{#2} {#4}|24{#6}"
  address: "P.O. Box {~999}, PC {#3};Muscat, Sultanate of Oman|Al {coined} Street;Muscat, Oman"
  taxes: "VAT=5*2|VAT=5;VAT=0"
  tax_key: "VATIN|VAT No"
  tax_number: "OM11{#8}"
  legal_form: "LLC|SAOC"
  domain: "om"
  other_currency: "USD=0.385"
de_DE:
  weight: 5
  taxes: "MwSt=19*2|MwSt=19;MwSt=7*4|MwSt.=7|USt=19;USt=7|MwSt.=19;MwSt.=7;MwSt.=0|MwSt=16;MwSt=5"
  tax_number: "DE{#9}*3|DE {#3} {#3} {#3}|{#3}/{#3}/{#5}"
  registration: "HRB {#5} Amtsgericht {place}|Geschäftsführer: {coined} {coined}|WEEE-Reg.-Nr. DE{#8}"
  deposit_share: "0.5"
  fiscal: "TSE-Signatur:¶{blob}¶{blob}¶TSE-Signaturzähler:;{#6}¶TSE-Transaktion:;{#6}¶TSE-Start:;{stamp}¶TSE-Stop:;{stamp}¶Seriennummer Kasse: {hex}
    |TSE Transaktionsnummer {#5}¶Start {stamp}¶Ende {stamp}¶Seriennr. {hex}{hex}{hex}¶Prüfwert {blob}¶ecdsa-plain-SHA384
    |Technische Sicherheitseinrichtung¶Erstbestellung: {stamp}¶Vorgangsbeginn: {stamp}¶Vorgangsende: {stamp}¶Sig.-Zähler: {#5}¶{blob}
    |"
de_AT:
  weight: 3
  taxes: "USt=20|USt=10;USt=20*2|MwSt=10;MwSt=13;MwSt=20|MwSt=20;MwSt=10;MwSt=13;MwSt=0"
  tax_key: "UID*2|UID-Nr."
  tax_number: "ATU{#8}*2|ATU {#8}"
  registration: "FN {#6}{@1}|DVR {#7}"
  deposit_share: "0.3"
  legal_form: "GmbH*2|Ges.m.b.H.|KG|e.U."
  fiscal: "Kassen-ID: {@2}{#4}¶RKSV {stamp}|_R1-AT{~3}_{#4}_{#6}_{stamp}_¶{blob}
    |Kassenidentifikationsnr. {#6}¶Signatur {blob}|"
de_CH:
  weight: 3
  taxes: "MWST=7.7*2|MWST=8.1;MWST=2.6*2|MwSt=7.7;MwSt=2.5|MwSt=8"
  tax_key: "MWST-Nr.|MwSt Nr.|UID"
  tax_number: "CHE-{#3}.{#3}.{#3} MWST*2|CHE-{#3}.{#3}.{#3}"
  legal_form: "AG*2|GmbH"
  other_currency: "EUR=1.05"
  converted_share: "0.35"
  transit_title: "Billett|Einzelbillett|Tageskarte"
fr_FR:
  weight: 4
  taxes: "TVA=20*2|TVA=10*2|TVA=10;TVA=20*3|TVA=5.5;TVA=20*2|TVA=2.1;TVA=5.5;TVA=10;TVA=20"
  tax_key: "TVA|N° TVA|TVA Intra|TVA intracom."
  tax_number: "FR{#11}|FR {#2} {#3} {#3} {#3}"
  registration: "RCS {place} {#3} {#3} {#3}|NAF {#4}{@1}|Capital {~90} 000 euros"
  legal_form: "SARL|SAS|S.A.|EURL"
  fiscal: "(NF525) B{#4} {@4}{#2}¶{coined} v{~9}.{~20}|Signature: {blob}¶Impression n° 1 {stamp}
    |Nombre de lignes: {~9}|"
fr_BE:
  weight: 1
  taxes: "TVA=21|TVA=21;TVA=6|TVA=21;TVA=12;TVA=6;TVA=0"
  tax_key: "TVA|N° TVA"
  tax_number: "BE 0{#3}.{#3}.{#3}|BE0{#9}"
  legal_form: "SPRL|SA|SRL"
  deposit_share: "0.3"
  fiscal: "Données de contrôle¶{stamp}¶Compteur de tickets: {#5}/{#5} NS¶Signature du ticket:¶{hex}{hex}{hex}¶Id. module: {@3}{#8}
    |"
fr_CA:
  tax_key: "No TPS|TPS #"
  tax_number: "{#9} RT0001"
  legal_form: "Inc.|Ltée"
  other_currency: "USD=1.3"
  fiscal: "PAIEMENT REÇU¶MEV: {#8}-{#8}¶{stamp}|"
  weight: 1.5
es_ES:
  weight: 4
  taxes: "IVA=10*3|IVA=21*2|IVA=10;IVA=21*2|I.V.A.=10|IVA=4;IVA=10;IVA=21*2|IVA=0;IVA=5;IVA=10;IVA=21|IGIC=7"
  tax_key: "CIF*2|NIF*2|C.I.F.|N.I.F."
  tax_number: "B{#8}*2|A-{#8}|{#8}{@1}"
  legal_form: "S.L.*2|S.A.|SL|S.L.U."
  title_share: "0.7"
  fiscal: "TBAI-B{#8}-{#6}-{@4}{#3}-{#3}|IVA INCLUIDO*2|"
es_MX:
  weight: 1
  tax_key: "RFC|R.F.C."
  tax_number: "{@3}{#6}{@2}{#1}"
  legal_form: "S.A. de C.V.|SA de CV"
  other_currency: "USD=19"
  signed_share: "0.5"
  fiscal: "Este no es un comprobante fiscal|Facture antes del {later}|"
es_CO:
  weight: 0.5
  tax_key: "NIT"
  tax_number: "{#3}.{#3}.{#3}-{#1}"
  legal_form: "S.A.S.|Ltda."
  other_currency: "USD=3900"
  fiscal: "Resolución DIAN {#12} del {earlier}|"
es_AR:
  weight: 0.5
  tax_key: "CUIT|C.U.I.T. Nro"
  tax_number: "30-{#8}-{#1}"
  legal_form: "S.A.|S.R.L."
  other_currency: "USD=200"
  fiscal: "CAE {#14}¶Vto. CAE {later}|Inicio de actividades: {earlier}"
it_IT:
  taxes: "IVA=10*3|IVA=22*2|IVA=10;IVA=22*2|IVA=4;IVA=10;IVA=22"
  tax_key: "P.IVA*3|Partita IVA|P.I.|C.F./P.IVA"
  tax_number: "{#11}*3|IT{#11}"
  registration: "REA {@2}-{#6}"
  legal_form: "S.r.l.*2|SRL|S.p.A.|S.n.c.|SAS"
  title_share: "0.75"
  tax_form: "sum*4|line*3|table*2|sentence"
  tax_place: "after*4|foot"
  fiscal: "RT {#2}{@3}{#6}*2|MF {@2} {#8}|Server RT {#2}{@3}{#6}¶Firma elettronica¶{blob}"
  weight: 6
  service_share: "0.1"
  bare_legal_form: "{legal_form}*2|di {?last_name} {?first_name} & C.|Società Cooperativa|Unipersonale"
  address: "{street}, {~150};{#5} {place} ({@2})*2|{street} {~90};{place}|{street} N. {~90};{#5} {place}"
nl_NL:
  weight: 3
  taxes: "BTW=21|BTW=9*2|BTW=9;BTW=21*3|BTW=6;BTW=21;BTW=0"
  tax_key: "BTW nr.|BTW-nummer|BTW"
  tax_number: "NL{#9}B01|NL{#4}.{#2}.{#3}.B01"
  registration: "KvK {#8}"
  legal_form: "B.V.*2|BV|V.O.F."
  deposit_share: "0.4"
  rounds_total_share: "0.2"
nl_BE:
  weight: 1
  currency: "EUR"
  cash_step: 0.05
  phone: "0{~9} {#3} {#2} {#2}|+32 {#2} {#2} {#2} {#2}"
  address: "{street} {~200};{~9}{#3} {place}|{street} {~90};2000 Antwerpen"
  taxes: "BTW=21|BTW=21;BTW=6|BTW=21;BTW=12;BTW=6;BTW=0"
  tax_key: "BTW|BTW nr."
  tax_number: "BE 0{#3}.{#3}.{#3}|BE0{#9}"
  legal_form: "BVBA|NV|BV"
  card: "Bancontact*2|{card_brand}"
  domain: "be"
  fiscal: "Controlegegevens¶{stamp}¶Ticketteller: {#5}/{#5} NS¶Tickethandtekening:¶{hex}{hex}{hex}¶Controlemodule-id: {@3}{#8}¶VSC-id: {#14}
    |"
pt_PT:
  weight: 2.5
  tax_key: "NIF*2|Contribuinte|NIPC"
  tax_number: "5{#8}*2|PT5{#8}|5{#2} {#3} {#3}"
  registration: "Capital Social {~90}.000,00 EUR|C.R.C. {place}"
  legal_form: "Lda.|Unipessoal Lda|S.A."
  title_share: "0.8"
  receipt_number: "FS {#3}/{#5}*2|FT {@1}{#2}/{#4}|FR {#4}/{#3}|{#6}"
  fiscal: "{@2}{#1}{@1}-Processado por programa certificado n.º {#4}/AT*2|ATCUD: {@4}{#2}{@2}-{#5}
    |NIF cliente: 999999990¶Consumidor final"
pt_BR:
  weight: 1
  tax_key: "CNPJ"
  tax_number: "{#2}.{#3}.{#3}/0001-{#2}"
  registration: "IE: {#3}.{#3}.{#3}.{#3}"
  legal_form: "Ltda|S/A|ME"
  tax_form: "line|sum"
  service_share: "0.5"
  other_currency: "USD=5"
  fiscal: "Chave de acesso¶{#4} {#4} {#4} {#4} {#4} {#4} {#4}¶Protocolo de autorização {#15}¶{stamp}"
sv_SE:
  weight: 3
  taxes: "Moms=25*2|Moms=12*2|Moms=12;Moms=25*3|Moms=6;Moms=12;Moms=25"
  tax_key: "Org.nr*3|Orgnr|Momsreg.nr"
  tax_number: "556{#3}-{#4}*3|SE556{#7}01"
  legal_form: "AB*3|HB|Sverige AB"
  deposit_share: "0.4"
  other_currency: "EUR=10.7"
  sign: "9 kr*3|9 SEK|SEK 9"
  fiscal: "Kontrollenhet: {@5}{#12}|Kontrollkod {blob}|"
pl_PL:
  weight: 3
  taxes: "PTU=23*2|PTU=8|PTU=23;PTU=8*3|PTU=23;PTU=8;PTU=5*2|PTU=23;PTU=8;PTU=5;PTU=0"
  tax_key: "NIP"
  tax_number: "{#10}|{#3}-{#3}-{#2}-{#2}|{#3}-{#2}-{#2}-{#3}"
  registration: "BDO {#9}|Nr rej. {#9}"
  legal_form: "Sp. z o.o.*3|S.A.|s.c.|Sp. J."
  tax_codes: "A B C D"
  tax_form: "sentence*8|table|line"
  tax_place: "before"
  tax_sum_share: "1.5"
  tax_twice_share: "0.02"
  title_share: "0.95"
  other_currency: "EUR=4.4"
  fiscal: "{hex}{hex}{hex}{hex}¶PL {@3} {#10}*3|{#5} #{#3} {@2}{#3}¶{hex}{hex}{hex}¶{@3} {#8}"
tr_TR:
  weight: 2
  taxes: "KDV=8|KDV=18|KDV=10;KDV=20|KDV=1;KDV=8;KDV=18"
  tax_key: "VKN|Vergi No|V.D."
  tax_number: "{#10}"
  registration: "Mersis No: 0{#15}"
  legal_form: "Ltd. Şti.|A.Ş.|Gıda San. Tic. Ltd. Şti."
  tax_form: "sum*6|line|table"
  tax_place: "before"
  tax_total: "TOPKDV*4|Toplam KDV|KDV"
  table_rate: "%{rate}|KDV %{rate}"
  sign: "*9*4|9 TL*2|₺9"
  signed_share: "0.8"
  other_currency: "EUR=20|USD=18"
  fiscal: "EKÜ NO: {#4};Z NO: {#4}¶MF {@2} {#8}"
id_ID:
  weight: 1
  tax_key: "NPWP"
  tax_number: "{#2}.{#3}.{#3}.{#1}-{#3}.000"
  legal_name: "PT {firm}|PT. {firm}|CV {firm}"
  service_share: "0.4"
  other_currency: "USD=14500"
zh_CN:
  weight: 2
  tax_key: "税号|纳税人识别号"
  tax_number: "91{#12}{@2}{#2}"
  legal_form: "有限公司"
  legal_name: "{firm}{legal_form}"
  taxes: "增值税=6|税额=13|*3"
  other_currency: "USD=6.9"
  address_key_share: "0.6"
da_DK:
  weight: 2
  currency: "DKK"
  price_scale: 8
  price_step: 0.05
  cash_step: 0.5
  tipping: 0.04
  sign: "9 kr.*2|kr. 9|DKK 9|9 DKK"
  date: "{dd}.{mm}.{yyyy}*2|{dd}-{mm}-{yyyy}*2|{dd}.{mm}.{yy}|{dd} {mm} {yy}|{d}. {mon} {yyyy}"
  phone: "{#2} {#2} {#2} {#2}|+45 {#8}"
  address: "{street} {~150};{~8}{#3} {place}"
  taxes: "Moms=25"
  tax_key: "CVR*2|CVR-nr.|SE nr."
  tax_number: "{#8}|DK{#8}|{#2} {#2} {#2} {#2}"
  legal_form: "ApS|A/S"
  tax_form: "line*5|table*2|sentence"
  deposit_share: "0.4"
  other_currency: "EUR=7.45"
  domain: "dk"
nb_NO:
  weight: 2
  currency: "NOK"
  price_scale: 12
  price_step: 0.1
  cash_step: 1
  sign: "kr 9*2|9 kr|NOK 9|9 NOK"
  number: "1 234,56|1234,56|1234.56"
  date: "{dd}.{mm}.{yyyy}*3|{dd}.{mm}.{yy}*2|{yyyy}-{mm}-{dd}"
  phone: "{#2} {#2} {#2} {#2}|+47 {#3} {#2} {#3}"
  address: "{street} {~90};{#4} {place}"
  taxes: "MVA=25*2|MVA=15;MVA=25*3|MVA=12|MVA=0;MVA=15;MVA=25"
  tax_key: "Org.nr*2|Org. nr.|Foretaksregisteret"
  tax_number: "9{#2} {#3} {#3} MVA|NO9{#8}MVA"
  legal_form: "AS*3|ASA"
  deposit_share: "0.4"
  title_share: "0.7"
  other_currency: "EUR=10.5"
  domain: "no"
fi_FI:
  weight: 2
  currency: "EUR"
  cash_step: 0.05
  tipping: 0.02
  date: "{d}.{m}.{yyyy}*3|{dd}.{mm}.{yyyy}*3|{dd}-{mm}-{yyyy}"
  phone: "0{#2} {#3} {#4}|09-{#7}|+358 {#2} {#7}"
  address: "{street} {~90};{#4}0 {place}"
  taxes: "ALV=24*2|ALV=14;ALV=24*3|ALV=10|ALV=14;ALV=25.5|ALV=10;ALV=14;ALV=24"
  tax_key: "Y-tunnus*3|ALV rek."
  tax_number: "{#7}-{#1}*3|FI{#8}"
  legal_form: "Oy*3|Oyj|Ky"
  deposit_share: "0.4"
  rounds_total_share: "0.2"
  domain: "fi"
et_EE:
  weight: 1.5
  currency: "EUR"
  date: "{dd}.{mm}.{yyyy}*4|{dd}.{mm}.{yy}"
  phone: "+372 {#3} {#4}|6{#2} {#4}"
  address: "{street} {~90};{#5} {place}|{street} {~90}, {place}"
  taxes: "KM=20*3|KM=22*2|KM=9;KM=20|KM=24;KM=0"
  tax_key: "KMKR*2|KMKR nr|KM reg"
  tax_number: "EE10{#7}"
  registration: "Reg. kood 1{#7}"
  legal_form: "OÜ*2|AS"
  deposit_share: "0.4"
  domain: "ee"
lv_LV:
  weight: 1.5
  currency: "EUR"
  date: "{dd}.{mm}.{yyyy}*2|{yyyy}-{mm}-{dd}*2|{dd}-{mm}-{yyyy}"
  phone: "+371 6{#7}|2{#7}"
  address: "{street} {~120};{place}, LV-{~5}{#3}|{place}, {street} {~90}"
  taxes: "PVN=21*3|PVN=21;PVN=12|PVN=21;PVN=12;PVN=5"
  tax_key: "PVN Nr.|PVN maksātāja kods|PVN reģ. Nr."
  tax_number: "LV4000{#7}"
  registration: "Šasijas Nr. {#8}|EKA Nr. {#7}"
  legal_name: "SIA {firm}|SIA \"{firm}\"|AS {firm}"
  fiscal: "Elektroniskais paraksts¶{hex}{hex}{hex}|"
  domain: "lv"
lt_LT:
  weight: 1.5
  currency: "EUR"
  date: "{yyyy}-{mm}-{dd}*4|{yyyy}.{mm}.{dd}|{yyyy} {mm} {dd}"
  phone: "+370 {#3} {#5}|8 {#3} {#5}"
  address: "{street} {~120}, {place}|{street} {~90};LT-{#5} {place}"
  taxes: "PVM=21*3|PVM=21;PVM=9|PVM=21;PVM=5;PVM=0"
  tax_key: "PVM mokėtojo kodas|PVM kodas"
  tax_number: "LT{#9}|LT1000{#8}"
  registration: "Įm. kodas {#9}"
  legal_name: "UAB {firm}|UAB \"{firm}\"|{firm}, UAB"
  deposit_share: "0.4"
  fiscal: "LTF {@2} {#8}|Saugos modulio numeris SM-{#9}¶Kvito parašas {hex}{hex}¶Kvito kodas {#4}-{#4}"
  domain: "lt"
cs_CZ:
  weight: 3
  currency: "CZK"
  price_scale: 17
  price_step: 0.1
  cash_step: 1
  sign: "9 Kč*5|9 CZK|CZK 9"
  number: "1 234,56*2|1234,56|1234.56"
  date: "{dd}.{mm}.{yyyy}*3|{d}.{m}.{yyyy}*2|{d}. {m}. {yyyy}|{dd}.{mm}.{yy}"
  phone: "+420 {#3} {#3} {#3}|{#3} {#3} {#3}"
  address: "{street} {~900}/{~40};{~7}{#2} {#2} {place}|{street} {~90}, {place}"
  taxes: "DPH=21*2|DPH=15;DPH=21*2|DPH=12;DPH=21*2|DPH=10;DPH=15;DPH=21|DPH=0;DPH=10;DPH=15;DPH=21"
  tax_key: "DIČ"
  tax_number: "CZ{#8}"
  registration: "IČ: {#8}|IČO: {#8}"
  legal_form: "s.r.o.*3|a.s.|spol. s r.o."
  other_currency: "EUR=25"
  converted_share: "0.15"
  deposit_share: "0.3"
  domain: "cz"
  fiscal: "FIK: {hex}-{#4}-{#4}-{hex}-ff¶BKP: {hex}-{hex}-{hex}¶Režim tržby: běžný*2
    |EET {stamp}¶BKP {hex}-{hex}¶FIK {hex}-{hex}|"
sk_SK:
  weight: 1.5
  currency: "EUR"
  cash_step: 0.05
  date: "{dd}.{mm}.{yyyy}*3|{dd}-{mm}-{yyyy}|{d}. {m}. {yyyy}"
  phone: "+421 {#3} {#3} {#3}|09{#2} {#3} {#3}"
  address: "{street} {~90};{#3} {#2} {place}"
  taxes: "DPH=20*3|DPH=10;DPH=20*2|DPH=5;DPH=19;DPH=23"
  tax_key: "IČ DPH"
  tax_number: "SK20{#8}"
  registration: "IČO: {#8}|KP: 888{#14}"
  legal_form: "s.r.o.*3|a.s."
  deposit_share: "0.3"
  fiscal: "UID: O-{hex}{hex}{hex}¶OKP: {hex}-{hex}-{hex}¶Overte doklad pomocou QR kódu"
  domain: "sk"
hu_HU:
  weight: 2
  currency: "HUF"
  price_scale: 270
  price_step: 1
  decimals: 0
  cash_step: 5
  sign: "9 Ft*5|9 HUF|9,- Ft"
  number: "1 234,56*3|1234,56|1.234,56"
  date: "{yyyy}.{mm}.{dd}.*4|{yyyy}.{mm}.{dd}|{yyyy}. {mm}. {dd}.|{yyyy}. {month} {d}."
  phone: "+36 1 {#3} {#4}|06-{#2}-{#3}-{#4}"
  address: "{~9}{#3} {place}, {street} {~90}.|{~9}{#3} {place};{street} {~90}."
  taxes: "ÁFA=27|ÁFA=5;ÁFA=27|ÁFA=5;ÁFA=18;ÁFA=27|*2"
  tax_codes: "A00 B00 C00 E00|A B C E"
  tax_key: "Adószám"
  tax_number: "{#8}-2-{#2}"
  legal_form: "Kft.*3|Zrt.|Bt."
  service_share: "0.4"
  title_share: "0.9"
  signed_share: "0.5"
  rounds_total_share: "0.1"
  other_currency: "EUR=370"
  converted_share: "0.12"
  fiscal: "NAV ellenőrző kód: {hex}¶AP A{#8}"
  domain: "hu"
hr_HR:
  weight: 1
  currency: "EUR"
  year: "2023*2|2024|2025"
  date: "{dd}.{mm}.{yyyy}*2|{dd}.{mm}.{yyyy}.*2|{d}.{m}.{yyyy}."
  phone: "+385 {#2} {#3} {#3}|0{#2}/{#3}-{#3}"
  address: "{street} {~90};{~5}{#1}000 {place}|{place}, {street} {~90}"
  taxes: "PDV=25*2|PDV=13;PDV=25*2|PDV=5;PDV=13;PDV=25"
  tax_key: "OIB"
  tax_number: "{#11}"
  legal_form: "d.o.o.*3|d.d.|j.d.o.o."
  other_currency: "HRK=0.1327|kn=0.1327"
  converted_share: "0.4"
  fiscal: "ZKI: {hex}{hex}{hex}¶JIR: {hex}-{#4}-{#4}-{hex}"
  domain: "hr"
hr_HR_kuna:
  weight: 0.7
  currency: "HRK"
  year: "2016|2018|2019|2021|2022*2"
  price_scale: 6
  sign: "9 kn*3|9 HRK|9 Kn"
  date: "{dd}.{mm}.{yyyy}|{dd}.{mm}.{yyyy}."
  phone: "+385 {#2} {#3} {#3}|0{#2}/{#3}-{#3}"
  address: "{street} {~90};{~5}{#1}000 {place}"
  taxes: "PDV=25*2|PDV=13;PDV=25*2"
  tax_key: "OIB"
  tax_number: "{#11}"
  legal_form: "d.o.o.*3|d.d."
  other_currency: "EUR=7.5345"
  converted_share: "0.3"
  fiscal: "ZKI: {hex}{hex}{hex}¶JIR: {hex}-{#4}-{#4}-{hex}"
  domain: "hr"
sl_SI:
  weight: 1.2
  currency: "EUR"
  date: "{dd}.{mm}.{yyyy}*3|{d}. {m}. {yyyy}"
  phone: "0{~5} {#3} {#2} {#2}|+386 {#2} {#3} {#3}"
  address: "{street} {~90};{~8}000 {place}"
  taxes: "DDV=22|DDV=9.5|DDV=9.5;DDV=22*2"
  tax_key: "ID za DDV*2|Davčna št.|ID št."
  tax_number: "SI{#8}"
  legal_form: "d.o.o.*3|d.d.|s.p."
  fiscal: "ZOI: {hex}{hex}{hex}¶EOR: {hex}-{#4}-{#4}-{hex}"
  domain: "si"
ro_RO:
  weight: 1.5
  currency: "RON"
  price_scale: 3.5
  sign: "9 lei*2|9 LEI|9 RON|RON 9"
  number: "1234,56|1234.56"
  date: "{dd}.{mm}.{yyyy}|{dd}/{mm}/{yyyy}|{dd}-{mm}-{yyyy}"
  phone: "07{#2} {#3} {#3}|021.{#3}.{#4}"
  address: "{street} nr. {~150};{place}|{place}, Sector {~6};{street}, Nr. {~90}"
  taxes: "TVA=19|TVA=9|TVA=19;TVA=9*2|TVA=19;TVA=9;TVA=5;TVA=0"
  tax_codes: "A B C D"
  tax_key: "CIF*2|C.I.F.|Cod fiscal|CUI"
  tax_number: "RO{#8}|RO {#7}"
  registration: "J40/{#4}/20{#2}"
  legal_name: "S.C. {firm} S.R.L.|{firm} SRL|{firm} S.A."
  tax_form: "line*6|sum|table"
  tax_place: "after*2|foot"
  other_currency: "EUR=4.9"
  fiscal: "ID UNIC: {#24}¶S/N: {@2}{#10}¶BON FISCAL|RL {#10}¶BON FISCAL"
  domain: "ro"
el_GR:
  weight: 2
  currency: "EUR"
  date: "{dd}/{mm}/{yyyy}*3|{dd}-{mm}-{yyyy}*2|{dd}/{mm}/{yy}"
  phone: "210 {#7}|2{#4}-{#5}"
  address: "{street} {~150};{#3} {#2} {place}|{street} {~90} - {place}"
  taxes: "ΦΠΑ=24|ΦΠΑ=13|ΦΠΑ=13;ΦΠΑ=24*2|ΦΠΑ=6;ΦΠΑ=13;ΦΠΑ=24|"
  tax_codes: "Α Β Γ Δ"
  tax_key: "ΑΦΜ*2|Α.Φ.Μ."
  tax_number: "{#9}"
  registration: "ΔΟΥ: {place}"
  legal_form: "Α.Ε.|Ο.Ε.|ΙΚΕ|ΕΠΕ"
  title_share: "0.8"
  fiscal: "ΑΡ. ΜΗΤΡΩΟΥ {@3} {#8}¶{hex}{hex}{hex}¶ΦΟΡΟΛΟΓΙΚΗ ΑΠΟΔΕΙΞΗ - ΛΗΞΗ|ΜΑΡΚ 4000{#11}¶{stamp}"
  domain: "gr"
ja_JP:
  currency: "JPY"
  price_scale: 100
  price_step: 1
  decimals: 0
  tax_added: 0.4
  tipping: 0.0
  sign: "¥9*6|￥9|9円*2"
  number: "1,234.56"
  negative: "-9*3|▲9"
  date: "{yyyy}年{m}月{d}日*3|{yyyy}年{mm}月{dd}日*3|{yyyy}/{mm}/{dd}*3|{yy}/{mm}/{dd}|{yyyy}.{mm}.{dd}"
  time: "{HH}:{MM}*4|{HH}時{MM}分|{HH}:{MM}:{SS}"
  phone: "03-{#4}-{#4}|0{#2}-{#3}-{#4}|0120-{#3}-{#3}"
  address: "東京都{place}区{place}{~5}-{~20}-{~20}|{place}県{place}市{street}{~9}丁目{~30}
    |〒{#3}-{#4};大阪市{place}区{street}{~5}-{~20}"
  taxes: "消費税=10*3|消費税=8*2|消費税=8;消費税=10*3"
  tax_codes: "※ 内 非 外|軽 込 非 外|* 外 非 内"
  tax_key: "登録番号*3|事業者番号"
  tax_number: "T{#13}"
  legal_name: "株式会社{firm}|{firm}株式会社|(株){firm}"
  legal_form: "株式会社"
  tax_form: "sentence*5|line*4|sum"
  tax_place: "after*4|before|foot"
  tax_twice_share: "0.02"
  signed_share: "0.85"
  title_share: "0.8"
  other_currency: "USD=130|EUR=145"
  domain: "co.jp|jp"
  weight: 6
  service_share: "0.1"
ko_KR:
  weight: 2.5
  currency: "KRW"
  price_scale: 1100
  price_step: 10
  decimals: 0
  tipping: 0.0
  sign: "9원*4|₩9|9 원"
  number: "1,234.56"
  date: "{yyyy}-{mm}-{dd}*4|{yyyy}/{mm}/{dd}*2|{yyyy}.{mm}.{dd}|{yy}/{mm}/{dd}|{yyyy}년 {m}월 {d}일"
  phone: "02-{#3}-{#4}|0{#2}-{#3}-{#4}|02){#4}-{#4}"
  address: "서울특별시 {place}구 {street} {~300}|경기도 {place}시 {street}{~40}길 {~90};{~5}층"
  taxes: "부가세=10"
  tax_key: "사업자번호*2|사업자등록번호|사업자"
  tax_number: "{#3}-{#2}-{#5}"
  registration: "대표: {customer}|대표자 {customer}"
  legal_name: "(주){firm}|주식회사 {firm}"
  legal_form: "(주)"
  tax_form: "line*8|sum"
  tax_place: "before*2|after"
  tax_twice_share: "0.02"
  address_key_share: "0.5"
  title_share: "0.7"
  other_currency: "USD=1250"
  domain: "co.kr"
th_TH:
  weight: 2
  currency: "THB"
  price_scale: 16
  price_step: 1
  tax_added: 0.25
  tipping: 0.0
  sign: "฿9*2|9 บาท*2|THB 9|9 ฿"
  number: "1,234.56"
  date: "{dd}/{mm}/BBBB*4|{dd}/{mm}/BB*2|{d} {month} BBBB*2|{d} {mon} BBBB|{d} {mon} BB|{dd}/{mm}/{yyyy}*3"
  phone: "02-{#3}-{#4}|08{#1}-{#3}-{#4}|0{#8}"
  address: "{~300}/{~20} {street};{place} {~8}{#3}0|{~300} {street} แขวง{coined};เขต{coined} กรุงเทพฯ 10{#2}0"
  taxes: "VAT=7*3|"
  tax_key: "เลขประจำตัวผู้เสียภาษี|TAX ID|TAX#"
  tax_number: "0{#12}"
  legal_name: "บริษัท {firm} จำกัด|บจก. {firm}"
  legal_form: "จำกัด"
  tax_form: "line"
  tax_twice_share: "0.02"
  service_share: "0.3"
  title_share: "0.8"
  other_currency: "USD=34|EUR=38"
  domain: "co.th"
zh_TW:
  like: "zh_hant"
  weight: 2
  currency: "TWD"
  price_scale: 20
  price_step: 1
  decimals: 0
  tipping: 0.0
  sign: "$9*3|NT$9*2|9元"
  number: "1,234.56|1234.56"
  date: "RRR/{mm}/{dd}*3|RRR年{mm}月{dd}日*2|民國RRR年{m}月{d}日|RRR-{mm}-{dd}|RRR.{mm}.{dd}|{yyyy}-{mm}-{dd}*3
    |{yyyy}/{mm}/{dd}*2"
  phone: "02-{#4}-{#4}|(0{~7}){#3}-{#4}"
  address: "台北市{coined}區{coined}路{~4}段{~300}號|{coined}市{coined}街{~200}號{~5}樓"
  taxes: "營業稅=5|"
  tax_codes: "TX T N E"
  receipt_number: "{@2}-{#8}*2|{@2}{#8}|{#6}"
  tax_key: "統編|賣方|統一編號"
  tax_number: "{#8}"
  legal_form: "有限公司|股份有限公司"
  legal_name: "{firm}{legal_form}"
  tax_form: "line"
  tax_twice_share: "0.02"
  service_share: "0.3"
  other_currency: "USD=30"
  fiscal: "隨機碼: {#4}|"
  domain: "com.tw"
