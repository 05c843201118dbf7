# What all languages share. Each of these overrides those before it: this file, en.yml, foreign.yml unless the language
# is `fluent`, the language that it is `like`, its own file, and the locale's entry in locales.yml.
# In each, what stands under `slip`, `paper` or `form` is for that medium, and the rest is for all.
#
# A number is a setting, and one whose name ends in _share is how often something is printed.
# A string is a table of choices, separated by `|`. In a choice:
#   *3 (at the end)  counts it three times           {~20}      a number from 1 to 20
#   {table}          a choice from that table        {=table}   the same choice throughout a document
#   {#4} {@2} {%8}   digits, capitals, hex digits    {^table}   a choice with a capital first
#   {?city}          what Faker gives for that name  <Total x>  x as the key of that class
# In the formats of money and of a minus, 0 stands for the number. A number's format is a sample that shows the marks.
scale: 1
decimals: 2
city: "{?city}"
surname: "{?last_name}"
money_format: "0 €*4|0€*2|€ 0*2|€0|0 EUR*3|EUR 0*2"
number_format: "1234,56*2|1.234,56"
card_brand: "Visa*3|Mastercard*3|Maestro|Amex|Visa Debit|VISA|MasterCard|American Express|AMEX|Visa Card|Master Card"

# Here `¶` starts another line, and `;` another box in the row. In `[key] {on}`, the key gets the class of the value
# after it, or else of the one before. The slots are in slips/slip.py. A tax's line also has {name}, {code}, {rate},
# {base}, {tax} and {with_tax}: its name, letter, percentage, net, amount and gross.
slip:
  price_step: 0.01
  cash_step: 0
  tax_added_share: 0
  tip_share: 0.1
  onset: "B|Br|C|Cal|D|Dr|F|G|Gr|H|J|K|L|M|Mar|N|P|Pr|R|S|St|T|Tr|V|W|Z|Al|El|Or"
  vowel: "a*3|e*3|i*2|o*3|u|ia|ea"
  middle: "l|ll|m|n|nd|nt|r|rr|rd|s|ss|t|v|x|z|ck|mb|lv|g|p"
  coined: "{onset}{vowel}{middle}{vowel}*3|{onset}{vowel}{middle}{vowel}{middle}*2
    |{onset}{vowel}{middle}{vowel}{middle}{vowel}"
  brand: "{coined}*3|{@2}|{@3}"
  host: "{coined}|{coined}shop|my{coined}|{coined}-online"
  web: "www.{host}.{tld}*4|{host}.{tld}|info@{host}.{tld}|http://www.{host}.{tld}|facebook.com/{coined}"
  reference: "{#4} {#4} {#4} {#4} {#4}|{#18}|{#4}-{#2}-{#4}-{#4}|*{#12}*|{@2}{#6}{@1}{#5}|{#4} {#3} {#2} {#4}"
  fax_key: "Fax"
  minus_format: "-0*6|0-*2"
  date_format: "{dd}/{mm}/{y}*6|{dd}/{mm}/{yy}*3|{dd}-{mm}-{y}*2|{d} {mon} {y}|{y}-{mm}-{dd}"
  time_format: "{HH}:{MM}|{HH}:{MM}:{SS}"
  weight_unit: "kg"
  volume_unit: "L|l"
  row_header: "#|No|Pos"
  table_sum: "Total"
  size: "{~9}00g*3|{~9}50g|1kg|1L|2L|500ml|330ml|750ml|{~12}x|{~40}0g"
  garment_size: "S|M|L|XL|XXL|38|40|42|32/34"
  dose: "{~5}00mg|{~5}0mg|{~4}00ml|{~9}0ml|{~5}0g"
  world_dish: "Cappuccino|Espresso|Latte Macchiato|Cola|Cola Zero|Pizza Margherita|Pizza Diavola|Lasagne|Tiramisu
    |Mojito|Cheeseburger|Gin Tonic|Spaghetti Carbonara|Sushi Mix|Pad Thai|Ramen|Falafel|Nachos|Brownie|Prosecco|Merlot
    |Gyros"
  restaurant_item: "{dish}*6|{dish} {dish_style}*3|{world_dish}*2|{dish} {coined}"
  grocery_item: "{food}*3|{brand} {food}*2|{food} {size}*2|{brand} {food} {food_style} {size}|{food} {food_style}*2
    |{produce}"
  produce_item: "{produce}*3|{produce} {food_style}"
  retail_item: "{ware}*2|{brand} {ware}*2|{ware} {colour}|{brand} {ware} {colour} {garment_size}|{ware} {@2}{#3}"
  pharmacy_item: "{remedy}*2|{remedy} {dose}*2|{brand} {remedy}|{coined}ol {dose}|{brand} {remedy} {dose}"
  card_number: "************{#4}|XXXXXXXXXXXX{#4}|**** **** **** {#4}|{#4}********{#4}"
  terminal_line: "AID: A000000{#7}|TID: {#8}|MID: {#12}|TVR: {#10}|{card_number}*2|{card_brand};{card_number}*2
    |Contactless|PAN Seq: 0{~3}|RRN: {#12}"
  year: "2015|2016|2017|2018|2019*2|2020|2021|2022*2|2023*2|2024*2|2025*2|2026"
  signed_share: 0.1
  deposit_share: 0.1
  service_share: 0.05
  rounds_total_share: 0.5
  converted_share: 0.03
  tax_twice_share: 0.15
  tax_sum_share: 0.3
  address_key_share: 0.03
  title_share: 0.4
  tax_form: "table*9|line*5|sentence*5|sum|sideways|list"
  tax_place: "before|after*2|foot*2"
  tax_codes: "A B C D*6|1 2 3 4*2|B A C D|a b c d|C D E F|V1 V2 V3 V4|T1 T2 T3 T4"
  table_rate: "{rate}%*6|{rate} %*2|{rate}*2|{code} {rate}%*4|{code}={rate}%*2|{code}= {rate} %|{code}: {rate}%
    |{name} {rate}%*2|({code}) {rate}%|{code} {rate}|{rate}% {code}|{~20} {name} {rate}%|{code} > {name}: {rate}%"
  receipt_number: "{#4}*3|{#5}*2|{#6}*3|{~999}*2|{#8}|{#4}-{#4}|{#3}/{#5}|{#4}/{#2}/{#6}|{@1}{#7}|{@2}-{#6}|{#12}
    |{#2}-{#3}-{#6}|000{#5}"
  order_number: "{~400}*2|{#6}|{@1}{#3}|{#9}"
  short_number: "{~9}|{#2}|{#3}|{#4}|{#6}"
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
    |{proper} {eatery}*2|{adjective} {eatery}|{noun}{noun}|{protein} {noun}|{@1}&{@1}|{@3}|{noun} {~99}|{proper}'s
    |{noun} & Co|{world_dish} House|Mr. {proper}|{~9} {noun}s"
  named_branch: "{seller} {place}*3|{seller} {street}|{seller} #{#4}|{seller} - {mall}"
  queue_number: "{~999}*3|{@1}{#2}|#{#3}"
  proper: "{surname}*7|{?first_name}*3|{city}|{coined}*2"
  staff: "{?first_name}*4|{?first_name} {@1}|{?first_name} {surname}"
  customer: "{?first_name} {surname}*3|{@1}. {surname}|{firm} {legal_form}"
  firm: "{proper}*3|{proper} {proper}|{proper} & {proper}|{@3}|{proper} Retail|{proper} Gastro|{@1}. {surname}"
  fee_share: 0.02
  bare_legal_form: "{legal_form}"
  till_note: "{till_word} {short_number}*3|{till_word}: {short_number}*3|{cashier}: {staff}*2|{cashier} {#3}
    |{#4} {#2} {#4} {#3}|POS {#2}|Trans. {#6}|{till_word} #{short_number}|{till_word} {no_sign} {~40}"
  table_note: "{table_word} {~60}*3|{table_word}: {~40}*2|{guests}: {~8}*2|{waiter}: {staff}*3|{till_word} {~9}
    |{#3} {staff}|{table_word} {~30}/{~4}|{table_word} {no_sign} {~40}|{order_type}"
  home_page: "www.{host}.{tld}*4|{host}.{tld}*2|info@{host}.{tld}|www.{host}.{tld}/survey"

# Here `;` starts another line. The slots are in paper/bill.py.
# Details are `key=value`, and a grid is `heading=cell ~ heading=cell`.
paper:
  english_share: 0
  # Plans of the first page's head: `/` starts a row, a space starts a column, and `+` stacks parts in one place.
  plan: "title logo/info/seller buyer/sum*4|title logo/info/from buyer/sum|logo+seller title+info/buyer ship*4
    |seller title+info/buyer ship/grid*2|seller logo/title/buyer info*4|seller title/buyer info*4
    |logo title/seller info/buyer ship*3|logo title/from buyer/grid*2|logo title/from buyer info*2
    |logo seller/title/buyer info*3|logo seller/buyer title+info*2|logo seller/ship buyer/title/grid*2
    |logo title+sum/seller/buyer info*2|logo+title+info seller/buyer/info sum*2|title+buyer info logo+seller*2
    |logo title+info/buyer sum*2|logo/title/from buyer/info info*2|logo+line/title/buyer info*2
    |title/logo info/from buyer/sum|logo title/buyer from/info/sum|logo title/info sum/buyer*2
    |logo seller/buyer info sum|logo title+info/from buyer+ship/info*2|title/seller/info/buyer
    |logo/seller/title/info/buyer/ship|title info/from buyer ship|logo+seller buyer/title/info*2
    |seller info/title/buyer ship|logo title/grid/buyer from|logo title+info/buyer ship from|logo info/title/buyer/sum
    |title logo+seller/buyer ship info|title/grid/from buyer|logo title/buyer info/sum*2
    |logo+title info+sum/buyer seller|title/info/from/buyer|logo+seller info/buyer sum/title|seller/buyer/grid
    |logo+seller title/info info|title/info/from/buyer/ship*2|logo title/from/buyer/info
    |logo+contact title+info+sum/buyer*2|logo seller/title/buyer/info sum|seller logo/buyer/title/grid*2
    |logo+title seller/buyer+info sum|title+info logo/from buyer*2|logo seller contact/title/buyer info
    |logo title/seller buyer info|title logo/buyer seller/grid"
  letter_plan: "gap logo/window info/title*6|logo/window info/title*3|gap logo/window seller/title/info*2
    |gap logo/window seller+info/title*3|logo seller/window info/title*3|gap logo+seller/window/title/grid*2
    |logo/window seller/gap dateline/title/info*2|logo+seller/gap window/gap dateline/title/info*2
    |gap logo/window title+info*2|logo+line/window/title dateline/info|seller logo/window/title info*2
    |logo+seller window/title/grid*2|gap logo/window/title info/sum|logo title/window info/grid
    |gap seller/window/gap dateline/title/info|logo+seller title+info/gap window*2|gap logo/window info/title/info info
    |logo/window contact+info/title*2|gap logo/window contact/title dateline/info|gap logo+seller/window gap/title info
    |logo info/seller window/title"
  ticket_plan: "logo title/info info*3|logo title/grid|logo/title/info*2|title logo/info sum|logo+line/title/buyer info
    |logo title+info/buyer|title logo/buyer info|logo seller/title/info"
  goods_columns: "position code item quantity unit price amount*2|position item quantity price amount*3
    |item quantity price amount*4|quantity item price amount*3|code item quantity price rate amount*2
    |position code item price quantity unit rate amount*2|item code quantity price amount|item price quantity amount*2
    |item quantity price rate amount*3|quantity unit code item price amount
    |position item quantity unit price net rate tax amount|item quantity price rate tax amount
    |item quantity net rate tax amount|position item price quantity net rate tax amount|quantity item amount
    |position quantity unit item price rate amount*2|code item quantity price amount*2|item quantity price amount rate
    |position item code quantity price amount rate|quantity code item price amount"
  work_columns: "item quantity price amount*8|item amount*3|item quantity price rate amount*3
    |position item quantity unit price amount*3|position item quantity price amount*2|day item quantity price amount
    |item price quantity amount*2|item period quantity price amount|quantity item price amount|position item amount
    |item period amount|item rate amount|item quantity price tax amount|day item amount
    |item quantity net rate tax amount|item quantity amount|position item price quantity rate amount"
  brief_columns: "item amount*6|item period amount|item rate amount|item net tax amount|item quantity amount"
  hotel_columns: "day item debit credit*4|day item note debit credit*2|day item quantity price debit credit*2
    |day item amount*2|day item quantity price amount*3|quantity item day price amount
    |day quantity item price rate amount*2|item day quantity price amount|day item rate debit credit
    |item quantity price rate amount|day note item amount|day item net rate tax amount"
  tax_columns: "rate net tax gross*4|rate net tax*3|name net tax gross*3|name rate net tax|net rate tax*2
    |letter rate net tax gross|rate gross net tax|rate tax net gross|name tax net|net rate tax gross|rate gross tax net
    |name net tax|rate tax"
  heading_currency: "*2|{code}|({code})|in {code}"
  # 0 is the article's code, and _ its name.
  code_in_item: "[0] _|0 _|0 - _|0;_|_ (0)"
  money_USD: "$0*6|US$0|USD 0*2|0 USD*2|$0 USD|$ 0"
  money_EUR: "€0*4|0 €|EUR 0|0 EUR|€ 0"
  tax_parts: ""
  account: ""
  invoice_no: "{#4}|{#5}*2|{#6}*2|{#7}|{#8}*2|{#10}*2|{#9}|{#3}|{~99}|{year}-{#3}|{year}-{#4}*2|{year}{#4}|{year}/{#4}
    |{year}{mm}{#3}|INV-{#4}*2|INV-{#6}|INV{#8}|{%8}-00{#2}*3|{=series}{#6}*2|{=series}-{year}-{#4}*2|{=series}-{#5}
    |{=series}{year}{#5}|{=series}/{year}/{#4}|{=series}-{year}{mm}{dd}/{#3}|{#3}/{year}|{~40}/{mm}/{year}
    |{@2}{#2}-{#6}|{@4}{yy}-{#7}|{#4}-{#4}|{@1}{#4}{@2}{#3}|{@2}-{#9}|{#2}-{#5}-{#2}|{yy}-{#4}|{#6}-{~9}|{@3}_{@3}{#9}
    |{year}.{#3}|0000{#3}|{year}-{mm}-{#4}|{=series} {#5}|{#3}-{#3}-{#4}|{@3}/{#5}/{yy}|{@4}{#2}-{#8}-{#2}"
  series: "INV|IN|IV|SI|{@1}|{@2}|{@3}"
  order_no: "{#6}*2|{#8}|{#10}|PO-{#5}|PO{#6}|{#3}-{#7}-{#7}|SO{#4}|{@2}{#9}|{@1}-{#6}|45{#8}|{year}-{#5}|{#4}|ORD-{#6}
    |{@2}{#2}{@2}"
  customer_no: "{#5}*2|{#6}|{#8}|{#10}|{@1}{#6}|{@2}-{#5}|{#4}-{#4}-{#4}|{#3} {#3} {#3}|{#4}|{#12}"
  sku: "{#4}|{#6}|{#8}|{@2}-{#4}|{@3}{#3}|{@2}{#3}{@1}{#1}|{#3}.{#3}.{#2}|{@3}-{@2}-{#2}|40{#11}|{@1}{#5}"
  account_no: "{#8}|{#10}|{#9}|{#4} {#4} {#2}"
  branch_no: "{#8}|{#9}|{#2}-{#2}-{#2}"
  bic_end: "{@2}|{@2}XXX|{#1}{@1}|{@2}{#3}"
  masked: "XXXXXXXXXXXX{#4}|**** **** **** {#4}|XXXX XXXX XXXX {#4}|****{#4}|- {#4}|x{#4}"
  row_reference: "*3|{#6}|#{#4}|{#3}|CHECK# {#4}|{@3}"
  mailbox: "info*3|billing|accounts|office|hello|support|contact|sales|mail|service|{user}"
  user: "admin|finance|team|ap"
  mail: "{mailbox}@{domain}*3|Email: {mailbox}@{domain}|E-Mail: {mailbox}@{domain}|E {mailbox}@{domain}"
  web: "www.{domain}*4|https://{domain}|Web: www.{domain}|{domain}|http://www.{domain}"
  airport: "FRA|MUC|LHR|JFK|CDG|AMS|SFO|ZRH|VIE|MAD|BCN|DXB|SIN|NRT|ICN|ORD|CPH|DUB|HAM|LAX"
  flight_no: "{@2} {#3}|{@2}{#4}|{@2} {#4}"
  train_no: "ICE {#3}|IC {#4}|RE {~90}|EC {#3}|TGV {#4}|R {#4}"
  person: "{?first_name} {?last_name}*14|{?first_name} {@1}. {?last_name}|{@1}. {?last_name}
    |{?last_name}, {?first_name}|Dr. {?first_name} {?last_name}"
  address: "{?street_address};{?postcode} {city}"
  phone: "{?phone_number}"
  legal_name: "{brand} {legal_form}"
  start: "Ac|Al|Ar|Bel|Bri|Cal|Cor|Da|El|En|Fen|Flo|Gal|Hel|In|Ja|Ka|Kin|Lu|Ma|Mer|No|Nex|Om|Or|Pa|Pro|Qua|Ri|Sa|Sol
    |Syn|Ta|Tri|Ul|Ve|Vi|Wa|Xe|Ya|Zen|Zo"
  middle: "*5|ta|ri|lo|ve|na|mi|co|di|ra|te|li|ba|go|su"
  ending: "x|ra|no|via|tis|ly|fy|on|um|tec|ion|io|ex|ar|is|o|a|nt|dor|line|com|sys|med|mat|gen|va|ko|nix|tron|lux"
  word: "Blue|North|Bright|Red|Green|Silver|Iron|Oak|Pine|River|Stone|Sky|Sun|Star|Peak|Summit|Harbor|Maple|Cedar|Fox
    |Wolf|Bear|Eagle|Swift|Clear|Prime|Metro|Urban|Atlas|Apex|Nova|Delta|Alpha|Vertex|Pixel|Cloud|Data|Code|Net|Smart
    |Open|Deep|Rapid|True|Golden|Royal|Pacific|Atlantic|Alpine|Coastal|Global|United|First|Euro|Crystal|Amber|Copper
    |Willow|Falcon|Orbit|Paper|Signal|Task|Mail|Form|Page|Liberty|Heritage|Pioneer|Frontier|Valley|Ridge|Lakeside
    |Riverside|Hillside|Sunrise|Sunset|Evergreen|Redwood|Aspen|Birch|Juniper|Magnolia|Prairie|Canyon|Mesa|Granite
    |Keystone|Cornerstone|Anchor|Beacon|Compass|Horizon|Legacy|Premier|Precision|Reliable|Quality|Advanced|Allied
    |American|National|Central|Western|Southern|Modern|Classic|Elite|Express|Superior|Crown|Diamond|Phoenix|Hawk|Lion
    |Otter|Acorn|Orchard|Meadow|Bay|Island|Village|Capital|Union|Victory|Trinity"
  tail: "base|stack|flow|ly|hub|works|soft|point|wave|field|bridge|gate|box|kit|desk|line|wood|stone|view|craft|link
    |port|scale|forge|cast|wise"
  coined: "{start}{middle}{ending}*2|{word}{tail}*2|{^lexeme}|{^lexeme}{tail}"
  stem: "{coined}*3|{surname}*4|{word} {word}*2|{@3}*2|{word}|{surname} & {surname}|{@1}&{@1}|{city}
    |{surname}-{surname}|{@2} {surname}|{word} {^lexeme}|{?first_name}"
  sector: "Solutions|Systems|Consulting|Group|Partners|Industries|Trading|Services|Technologies|Media|Logistics
    |Engineering|Holdings|International|Design|Labs|Studio|Ventures|Enterprises|Foods|Health|Interiors|Construction
    |Associates|Digital"
  firm: "{stem} {sector}*5|{coined}*2|{surname}|{surname} & {surname}|{word} {word}|{?first_name} {surname}|{@3}
    |{word}{tail} {coined}|{surname}, {surname} & {surname}|{coined} {coined}|{city} {sector}|The {word} {sector}"
  saas_name: "{coined}*7|{word}{word}*2|{coined} {tech}*4|{coined}.{tld}|{word} {tech}|{@3} {tech}"
  tech: "Software|Labs|Technologies|Cloud|Systems|Apps|AI|Networks|Online|Analytics|Digital|Platforms|Payments
    |Operations|Ireland|Europe|International"
  cloud_name: "{coined} Web Services|{coined} Cloud|{coined} Hosting|{word}Hosting|{coined} Online|{saas_name}*3
    |{coined} Cloud EMEA"
  services_name: "{firm}*3|{stem} {practice}*4|{?first_name} {surname} {practice}"
  practice: "Consulting|Design|Photography|Legal|Accounting|Plumbing & Heating|Electrical|Creative|Marketing|Architects
    |IT Services|Cleaning|Landscaping|Translations|Web Design|Auto Repair"
  goods_name: "{firm}*2|{stem} {supply}*3"
  supply: "Supplies|Wholesale|Office Products|Distribution|Manufacturing|Tools|Components|Packaging|Furniture
    |Electronics|Trading|Industrial Supply"
  shop_name: "{coined}*3|{coined}.{tld}|{stem} Shop|{stem} Store|{stem} Retail|{word}{word}|{coined} Direct
    |The {word} Company|{stem} Electronics"
  telecom_name: "{coined} Telecom|{coined} Mobile|{word} Communications|{coined}|{word}Net|{@3} Wireless"
  utility_name: "{city} Energy|{coined} Power|{word} Gas & Electric|{city} Water|{coined} Energy"
  hotel_name: "Hotel {stem}*4|{stem} Hotel*2|{coined} Hotel {city}*2|{coined} {city} {quarter}*3|The {surname}
    |{word} Inn {city}|Grand Hotel {city}|{coined} Hotels & Resorts|{word} Suites|{word} Plaza {city}
    |Park Hotel {surname}|{coined} Inn by {surname}"
  quarter: "City|Centre|Airport|Downtown|Central|Central Station|West|City Center|Old Town"
  car_name: "{coined} Rent a Car|{coined} Car Rental|{coined}|{word} Cars|{coined} Mobility"
  flight_name: "{word} Airlines|Air {coined}|{coined} Airways|{coined} Air|{word}wings|{word}Jet"
  rail_name: "{word} Rail|{coined} Trains|{word} Railways|{@3}|{coined}Bus|{coined} Express"
  event_name: "{coined} Tickets|{city} Museum|{word} Events|{surname} Theatre|{coined} Arena|{city} Zoo"
  bank: "{coined} Bank|Bank of {city}|{word} Bank|{city} Savings Bank|{@3} Bank|{@3}"
  no_discount: "*2|0%|0|-"
  lexeme: "{?word}"
  filler: "{?sentence}*2|{?sentence} {?sentence}*2|{?paragraph}*2|{coined} {lexeme} {lexeme}: {sku}|{?sentence} {price}
    |{?sentence} {soon}|{%32}"
  odd_item: "{coined} {lexeme}*2|{coined} {lexeme} {lexeme} {size}|{coined} {coined} {@2}{#2}|{word} {lexeme} {lexeme}
    |{@3} {lexeme} {#3}|{coined}|{word} {lexeme} ({lexeme}, {lexeme})
    |{coined} {lexeme} {lexeme} {lexeme} {lexeme} - {lexeme} {#2}"
  odd_detail: "{coined}={sku}|{coined} {lexeme}={#7}|{@3}={coined}|{word} {lexeme}={past}"
  hotel_plan: "logo/window/title/info info*3|logo seller/window info/title*3|logo seller/title/window info*2
    |logo/window info/title*2|logo seller/window/info/title|seller/title/buyer/info info|logo+line/window info
    |logo/window/title/grid|gap logo/window seller/title dateline/info info|logo/window/gap dateline/title/info"
  till_signature: "TSE-Start={year}-{mm}-{dd}T{clock}:{#2}Z|TSE-Ende={year}-{mm}-{dd}T{clock}:{#2}Z
    |Transaktionsnummer={#6}|Signaturzähler={#7}|TSE-Seriennummer={%48}|Prüfwert={%40}"
  hotel_note: "{past}|{card}|#{#4}|1 @ {price}"
  buyer_first_plan: "title info/buyer from*4|title/buyer from/info*2|buyer from/title/grid*2|title/info/buyer/from*2
    |logo title/buyer remit/grid*2|title logo/buyer from info|buyer title+info/from|buyer info/title*2
    |title/buyer info*3|banner title/buyer info*2|buyer+ship title+info|title+info/buyer ship remit
    |window seller/title/info*2|window logo+seller/title info|window info/title*2|buyer/from/title/info
    |banner/title info/buyer from|title sum/buyer remit/info|title/grid/buyer ship|buyer logo/title/info from
    |title banner/window info|logo title+info/buyer remit*2|title/buyer+info from+sum|buyer seller/title/grid
    |title/buyer/info/remit|info title/ship buyer from"
  us_plan: "seller title+info/buyer ship/terms*5|logo+seller title+info/buyer ship/terms*3
    |logo title/seller info/buyer ship/terms*2|seller title+grid/buyer/terms*2
    |logo+banner title/seller info/buyer ship/terms|title/seller logo/buyer ship info
    |logo seller title/buyer info/terms|logo title+info/remit buyer ship/terms
    |seller logo/title/buyer ship info/terms*2|banner title+info/buyer ship/terms|logo+line/title info/ship buyer/terms"
  bill_plan: "logo info/window sum*3|logo+seller info/window sum*2|logo title+info/window contact*2
    |logo contact/title/window info*3|logo grid/window/banner|logo+line/buyer info/title|window logo+contact/title/grid
    |logo window info/sum|logo+title info/buyer ship sum|seller title/window info/sum|logo banner/window info+sum/title
    |title logo/window info/banner|logo seller/window contact/title info|buyer info logo/title/sum"
  unpriced_columns: "position code item quantity unit*2|code item quantity*2|quantity item|position item quantity
    |quantity unit code item|item quantity note"
  ledger_columns: "day invoice due amount*2|invoice day due amount paid balance|day text amount balance*2
    |invoice day amount|day text due amount paid balance"
  prefixed_number: "{number_sign}{number}|{number_sign} {number}*3"
  number_sign: "<Invoice_no #>*3|<Invoice_no No.>*3|<Invoice_no Nº>|<Invoice_no Nr.>|<Invoice_no N°>|<Invoice_no No:>
    |<Invoice_no N.>"
  scan_line: "*2|{#10} {#9} {#12} {#1}|{#32}|{#4} {#4} {#4} {#9} {#9}"
