# Words that code looks for, by meaning and language. Each is a regular expression, and a comma and a space part them.
# Write them in lower case, unless a comment says that case counts. < and > say that no further letter stands on that
# side. Where one word begins another, the longer comes first.

legal_form:
  en: <ltd>, <limited>, <llc>, <inc>, <corp>, <plc>, <pty>
  de: <gmbh>, <ag>, <kg>, <ohg>, <ug>
  nl: <b\.?v>, <n\.?v>
  fr: <s\.?a\.?s?>, <sarl>
  it: <s\.?r\.?l>
  es: <s\.?l>
  cs: <s\.?r\.?o>
  sv: <ab>
  fi: <oy>
  da: <a/?s>
  lt: <uab>
  hr: <d\.o\.o>
  pl: <z o\.o>
  ms: <bhd>
  ja: 株式会社
  zh: 有限公司

# What a business is, and not which one
trade:
  en: restaurante?, bistro, tavern[ae]?, caf+[eé], coffee, kitchen, grill, diner, steak, bakery, hotel,
    (?:super)?mar[ck]e?t, store, shop, pharmac(?:y|ie), station, taxi, parking, \bbar\b, \bpub\b, \binn\b, \bthe\b, \band\b
  de: b[aä]ckerei, gast(?:haus|hof|ronomie), apotheke, tankstelle
  fr: brasserie
  it: ristorante, trattoria, pizz(?:a|eria)

carried_forward:
  en: (?:carried|brought) ?(?:forward|over|fwd)
  de: '[üu]e?bertrag\b'
  fr: '[àa] ?reporter'
  es: suma ?y ?sigue
  it: (?:da|a) ?riportare
  pt: a ?transportar
  nl: transporteren
  pl: do ?przeniesienia

phone:
  en: '<t[eé][l1](?:[eé]?(?:f|ph)?(?:one?|ono)?|p)?(?: ?no)?, <ph(?:one)?(?: ?no)?'
  de: '<fone?(?: ?no)?'
  da: '<tlf(?: ?no)?'
  es: <tfno
  zh: 电话, 電話

fax:
  en: (?:^|[^a-z/])fax

# After a quantity
unit:
  en: kg\b, g\b, [l1]bs?\b, oz\b, l\b, ltr\b, gal\b

# Amounts

# After a number from a scale or a pump, which may have three decimals
weighed_unit:
  en: '[ ]?kgs?>, [ ]?lbs?>, [ ]?ltr?s?>, [ ]?gal(?:lons?)?>, [ ]?oz>, [ ]?l>, g>'

# After a negative amount. Letter case counts.
credit:
  en: CR, Cr

# Before a currency's sign, where OCR may drop the space. Plain words.
total:
  en: total

# Before the code of the currency that a document is in
stated_currency:
  en: \bin, currency
  de: w[aä]hrung
  fr: \ben, devise
  es: moneda
  pt: \bem
  it: valuta

# Keys that OCR may join to an identifier

number_sign:
  en: 'no'
  de: nr

number:
  en: number
  de: nummer

# These count only with a full stop.
identifier:
  en: num, id, ref

numbered_document:
  en: invoice, order, receipt, check, chk, ticket, bill
  de: rechnung, beleg, bon
  fr: facture
  es: factura
  it: fattura

# Before a page's number. The full words are in wordings.yml.
page_sign:
  en: p\.

# Around a country's name, without accents and punctuation

after_address:
  en: tel, ph, vat

# Plain words.
origin:
  en: product of, produce of, made in, origin, from

# Dates. The names of months and weekdays are in calendar.yml.

ordinal:
  en: st, nd, rd, th

# The ending of the first day alone
first_day:
  fr: er

before_month:
  en: (?:day )?of[ ]
  es: de[ ]
  ca: d'

before_year:
  es: \.? del?
  th: '[ ][พค]\.ศ'

# The same where OCR has dropped the spaces, without accents
joined_before_month:
  en: of
  es: de

joined_after_month:
  es: del?

# What OCR may join to the start of a month's name, without accents. Plain words.
joined_before_date:
  en: date, dated, am, pm, closed

# "2024 m. kovo 19 d." and "2024. gada 19. marts"
after_year:
  lv: gada, g
  lt: m

# "19 tháng 3 năm 2024"
month:
  vi: th(?:[aá]n)?g

year:
  vi: n[aă]m

# "2024年3月19日"
year_mark:
  zh: 年
  ko: 년

month_mark:
  zh: 月
  ko: 월

day_mark:
  zh: 日, 号, 號
  ko: 일

# Each era with the year before its first. Letter case counts.
era:
  ja: {令和: 2018, 平成: 1988}
  zh: {民國: 1911, 民国: 1911}

era_letter:
  ja: {R: 2018, H: 1988}

first_year:
  ja: 元

# Times

# Each part of the day with the first of the twelve hours that it may mean. Letter case counts.
day_period:
  zh: {上午: 0, 早上: 0, 凌晨: 0, 中午: 6, 下午: 12, 傍晚: 12, 晚上: 15}
  ja: {午前: 0, 午後: 12}
  ko: {오전: 0, 오후: 12}

hour_mark:
  zh: 時, 时, 点, 點
  ko: 시

minute_mark:
  zh: 分
  ko: 분

second_mark:
  zh: 秒
  ko: 초

o_clock:
  de: uhr
