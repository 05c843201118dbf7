# Words that code looks for, by meaning and language. Each is a regular expression, and a comma and a space part them.
# Letter case does not count. < and > say that no further letter stands on that side.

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
