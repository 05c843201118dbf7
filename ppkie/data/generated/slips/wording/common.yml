# Tables that hold for any language unless it has its own. slips/locales.py explains the notation.
# A table whose name ends in _share is how often something is printed.
year: "2015|2016|2017|2018|2019*2|2020|2021|2022*2|2023*2|2024*2|2025*2|2026"
signed_share: "0.1"
deposit_share: "0.1"
service_share: "0.05"
rounds_total_share: "0.5"
converted_share: "0.03"
tax_twice_share: "0.15"
tax_sum_share: "0.3"
address_key_share: "0.03"
title_share: "0.4"
tax_form: "table*9|line*5|sentence*5|sum|sideways|list"
tax_place: "before|after*2|foot*2"
tax_codes: "A B C D*6|1 2 3 4*2|B A C D|a b c d|C D E F|V1 V2 V3 V4|T1 T2 T3 T4"
table_rate: "{rate}%*6|{rate} %*2|{rate}*2|{code} {rate}%*4|{code}={rate}%*2|{code}= {rate} %|{code}: {rate}%
  |{name} {rate}%*2|({code}) {rate}%|{code} {rate}|{rate}% {code}|{~20} {name} {rate}%|{code} > {name}: {rate}%"
tax_heading: "{name}"
tax_mention: "[{name}] {rate}%"
tax_sentence: "{rate}% [{name}] ({base}) {tax}|[{name}] {rate}% x {base} = {tax}
  |{code} {rate}%;{with_tax};[{name}] {tax}"
added_tax_sentence: "[{name}] {rate}% ({base});{tax}|{base} @ {rate}% [{name}];{tax}|[{name}] {rate}% x {base};{tax}"
refund_negative: "-9*7|9-*3|- 9"
receipt_number: "{#4}*3|{#5}*2|{#6}*3|{~999}*2|{#8}|{#4}-{#4}|{#3}/{#5}|{#4}/{#2}/{#6}|{@1}{#7}|{@2}-{#6}|{#12}
  |{#2}-{#3}-{#6}|000{#5}"
order_number: "{~400}*2|{#6}|{@1}{#3}|{#9}"
short_number: "{~9}|{#2}|{#3}|{#4}|{#6}"
number_sign: "#|No.|Nr.|"
multiple: "{count} {times} {price}{per}*8|{count} {piece} {times} {price}{per}*4|{count}{times}{price}{per}*2
  |({count} {times} {price}{per})|{price}{per} {times} {count}*2|{count} {times}{price}{per}
  |{count} {times} {price}{per} =|{count} {piece} à {price}{per}"
tare_line: "{tare} {tare_weight} kg*2|{tare}:;{tare_weight} kg|{tare};-{tare_weight}|PT {tare_weight} kg
  |B: {full_weight} kg T: {tare_weight} kg|{full_weight} kg - {tare} {tare_weight} kg"
suggested_tip: "{share}% {extra}*2|{share}% = {extra}|{share}%;{extra};{whole}
  |{share}%: ({tip_word} {extra} Total {whole})|{tip_word} {share}%;{extra}"
tip_word: "Tip"
other_currency: "USD=0.9|GBP=1.15|CHF=0.97"
conversion: "{total} {foreign};{converted}*2|{foreign} {converted}
  |{exchange_word} {exchange}¶{total} {foreign};{converted}*2|({converted} {foreign})
  |1 {foreign} = {exchange} {iso}¶{slip_total};{converted} {foreign}*2
  |Exchange rate;{exchange}¶Mark-up;{~3}.{#2}%¶Transaction currency {foreign}¶Total;{foreign} {converted}"
legal_name: "{firm} {legal_form}"
acquirer: "{coined} Bank*2|{coined}Pay|{coined} Payments|{@3} Bank|{coined}card|{coined} Merchant Services"
chip_line: "AID A0000000{#6}*2|AID: A000000004{#4}|TVR {#10}|TSI {@1}800|ATC {#4}|TC {hex}{hex}|ARQC {hex}{hex}
  |STAN {#6}|RRN {#12}|TID:{#8}|MID:{#10}|{card_number}|{card_brand}|Contactless|EMV {#4}/{#10}/{#4}|ARC:00|PSN:0{~3}"
hex: "{#2}A{#1}F{#3}|C{#3}E{#1}B{#1}|{#1}D{#2}{#2}AE|9F{#4}B{#1}|{#3}BC{#1}D{#1}"
blob: "{@2}{#1}{coined}{@3}{#2}x{@1}{coined}+{@2}{#1}|{#1}{@3}q{coined}/{@2}{#2}{@2}z{hex}
  |{@1}{coined}{#2}{@4}k{#1}{@2}w{coined}=="
ticket_code: "{#6}|{#4} {#4} {#3}|{#3}-{#5}|{@2}{#8}|{#12}|{#2} {#5} {@1}|{till_word} {#4}"
fiscal: ""
registration: ""
with_weekday: "{weekday} {day}*3|{weekday}, {day}|{day} {weekday}"
tax_figures: "{tax} [{name}] {rate}%;{with_tax}*3|{code} {rate}%;{with_tax};[{name}] {tax}
  |{rate}% [{name}] {base};{tax}|{code}: {base} x {rate}% = {tax}|[{name}] {rate}%;{with_tax};{tax}
  |{with_tax} [{name}] {rate}%;{tax}|{base} + {rate}% [{name}] {tax} = {with_tax}"
chain_name: "{adjective} {noun}*3|{noun} & {noun}|The {noun}|The {adjective} {noun}*2|{noun} {eatery}*2
  |{coined} {eatery}*2|{adjective} {eatery}|{noun}{noun}|{protein} {noun}|{@1}&{@1}|{@3}|{noun} {~99}|{coined}'s
  |{noun} & Co|{world_dish} House|Mr. {coined}|{~9} {noun}s"
named_branch: "{seller} {place}*3|{seller} {street}|{seller} #{#4}|{seller} - {mall}"
queue_number: "{~999}*3|{@1}{#2}|#{#3}"
proper: "{?last_name}*7|{?first_name}*3|{?city}|{coined}*2"
staff: "{?first_name}*4|{?first_name} {@1}|{?first_name} {?last_name}"
customer: "{?first_name} {?last_name}*3|{@1}. {?last_name}|{firm} {legal_form}"
firm: "{proper}*3|{proper} {proper}|{proper} & {proper}|{@3}|{proper} Retail|{proper} Gastro|{@1}. {?last_name}"
fee_share: "0.02"
fee: "{service}"
stacked_total: "{tax_total}"
bare_legal_form: "{legal_form}"
no_sign: "#*2|No.|Nr.|N°"
order_type: "Take Away|To Go|Delivery|{table_word} {~40}"
called_name: "{?first_name}*2|{waiter}: {staff}|{?first_name} {@1}."
shop_banner: "{slogan}|{copy}|{thanks}|{department}|{cashier}: {staff}"
course: "Food|Drinks|Bar"
site: "www.{host}.{domain}*3|{host}.{domain}*2|{host}.{domain}/feedback|survey.{host}.{domain}"
invitation: "{thanks}¶{site}|{seller}¶{site}|{seller} App¶{site}"
till_note: "{till_word} {short_number}*3|{till_word}: {short_number}*3|{cashier}: {staff}*2|{cashier} {#3}
  |{#4} {#2} {#4} {#3}|POS {#2}|Trans. {#6}|{till_word} #{short_number}|{till_word} {no_sign} {~40}"
table_note: "{table_word} {~60}*3|{table_word}: {~40}*2|{guests}: {~8}*2|{waiter}: {staff}*3|{till_word} {~9}
  |{#3} {staff}|{table_word} {~30}/{~4}|{table_word} {no_sign} {~40}|{order_type}"
home_page: "www.{host}.{domain}*4|{host}.{domain}*2|info@{host}.{domain}|www.{host}.{domain}/survey"
