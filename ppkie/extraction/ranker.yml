# The log-odds that each feature gives an option, where a model has not fitted its own. "Absent" scores 0.
# features.py and names.py have the features of fields. A `probability` is the network's, as log-odds.

# A field has the weights of its type, or of its shape if it is a text
type.amount: {found: -1.15, probability: 1.0, first_of_equals: 2.0, no_value: 0.0}
type.number: {found: -1.15, probability: 1.0, first_of_equals: 2.0, no_value: 0.0}
type.identifier: {found: -1.15, probability: 1.0, first_of_equals: 2.0, no_value: 0.0}
type.date: {found: 1.3, probability: 1.0, first_of_equals: 2.0, no_value: 0.0}
type.time: {found: 0.85, probability: 1.0, first_of_equals: 2.0, no_value: 0.0}
type.phone: {found: 0.4, probability: 1.0, after_phone: 3.0, after_fax: -2.3, bare: -2.3, north_american: 1.6}
type.other: {found: 7.0, log_probability: 4.0, length: 0.3, long: 0.3}
type.address: {found: 0.0, probability: 1.0, weakest: 0.0, part: -3.0, lines: 0.5, length: 0.5, long: 0.0, first: 0.0}
type.name: {found: 1.0, probability: 1.0, part: -0.5, lines: 0.0, length: 0.3, long: -0.5, company: 0.7, first: 0.0}
# One that has learned the words around its values has those weights beside these
type.learned: {found: 0.0, probability: 0.6, misfit: -4.0}
# Any field: a key that a user gave, or that stood beside a corrected value, outweighs the network and the sums
type.any: {beside_key: 30.0}

# What a purchase's fields change in those
purchase.merchant_name.text:
  {found: 2.5, repeats: 1.0, in_address: 1.5, lines: 0.2, short: -1.0, first: 0.5, height: 0.3, length: 0.2,
   generic: -3.0, legibility: 0.2, customer: -3.0, suggested: -2.0, brand: 1.0, local_brand: 1.0, town: 0.0,
   rarest_word: 0.0, garbled: 0.0, has_trade: 0.0, no_name: -2.0, greeted: 1.0, after_seller: 2.0, after_buyer: -3.0,
   digits: -1.0, words: 0.0, lower_case: 0.0, cut: -1.0, is_domain: 1.0, from_domain: 0.0, mentions: 0.0, depth: 0.0,
   over_address: 0.0, other_class: 0.0, lead: 0.0, own_length: 0.0, words_above: 0.0, words_below: 0.0}
purchase.customer_name.text:
  {suggested: 0.0, seller: -2.0, after_seller: -3.0, after_buyer: 2.0, over_address: 0.0, no_name: 0.0, digits: 0.0,
   cut: 0.0, town: 0.0}
purchase.date.date:
  {found: 3.5, first_of_equals: 0.0, repeats: 0.7, time_beside: 0.5, first: 0.2, odd_year: -2.0, no_value: -0.3,
   issued: 1.5, not_issued: -1.0}
purchase.invoice_number.identifier:
  {suggested: 0.0, own_number: 1.0, other_number: -1.5, numbered: 0.0, bracketed: -1.0, spaced: 0.0, length: 0.0,
   long: 0.0, repeats: 0.0}
purchase.due_date.date: {found: -1.15}  # most purchases have none

# The fields that no class fills: payment.py and purchases.py
currency: {votes: 2.0, share: 1.0, beside_key: 30.0}  # the first two are logarithms
merchant_country: {found: 3.0, log_chance: 1.0}
payment_method:
  {as_card: -1.0, as_cash: -1.0, as_transfer: -2.0, as_direct_debit: -1.0, as_wallet: -1.0, as_other: -2.5, named: 1.5,
   alone: 0.5, under_total: 1.0, in_sentence: -1.5, offered: -1.5, covers: 2.0, nothing: -3.0, paid: 1.0, hinted: 2.0, terminal: 0.7,
   beside_key: 30.0}
card_last4:
  {found: -4.5, mask: 1.5, hash: -2.0, keyed: 2.0, card_on_line: 3.0, card_near: 1.0, other_number: -3.0,
   in_code: -2.0, by_card: 1.5, beside_key: 30.0}

amounts:
  total.found: 3.0          # nearly every purchase has one
  total.probability: 1.0
  total.key: 0.5
  total.paid: 1.0
  total.repeats: 0.5
  total.bare: -1.0
  total.nothing: -3.0
  total.carried: -6.0
  total.former: -6.0
  total.worded: 0.0
  total.disowned: 0.0
  total.largest: 0.0
  total.with_change: 0.0
  total.rounded: 4.0        # it is what is paid, after a line of cash rounding
  subtotal.found: 0.2
  subtotal.probability: 1.0
  tip.found: -0.5
  tip.probability: 1.0
  tip.suggested: -8.0       # it stands under the total, and is no part of it
  tax.found: 0.2
  tax.probability: 1.0
  tax.parts: -0.3           # for each amount past the first that is added
  tax.printed_sum: 1.0
  tax.rows_fit: 1.0         # the share of its parts that are a printed rate of a printed amount
  tax.worded: 1.0           # the share of its parts that have a tax's name before them
  tax.unspoken: 0.0         # the page has no word for a tax, and no rate
  tax.charge: -2.0          # a part is called a service charge, a deposit or the like
  tax.one_line: -6.0        # two of its parts stand side by side, as a tax and its net do
  total.beside_key: 30.0
  subtotal.beside_key: 30.0
  tip.beside_key: 30.0
  tax.beside_key: 30.0
  sum.adds_up: 2.5          # subtotal or items, tax and tip make the total
  sum.explained: 1.0        # subtotal and total differ by amounts that stand between them
  sum.mended: -2.0          # they do so only if OCR misread one of them
  sum.items: 1.0            # the items make the subtotal or the total
  sum.net_printed: 1.5      # the total less the tax is printed
  sum.rates_cover: 2.5      # by the printed rates, the taxes are those of the whole total
  sum.tax_too_high: -6.0
  sum.subtotal_too_high: -2.0

# A field by its key: keys.py, cells.py and beside_keys.py. A fit starts from these, and keyed.yml has its result.
keyed:
  closed: 1.0               # the key ends in a colon
  misread: -2.0
  in_word: -6.5             # as "Room" is in "Bathroom"
  longer_before: -4.5       # as in "Agency Contract"
  known_before: -1.5        # and that word is one that keys have
  longer_amount: 1.5
  longer_after: -6.5
  after_value: -0.5         # it follows another key's value in one box
  filler: -0.5              # a word that adds nothing, as in "Guest name"
  no_number_sign: -1.5      # the given key has one
  in_sentence: -3.0
  broken: -0.3              # over two lines
  paired: -0.7              # as in "Room / Rate"
  title: -3.0               # in large print
  outdone: -2.5             # the page also has the key alone
  later_key: -1.3
  repeats: 0.7
  beside.found: 5.0
  beside.text: -0.5
  beside.gap: -0.7
  beside.off_level: -3.0
  beside.words: -5.0        # between the key and the value
  beside.key_words: -2.0
  beside.values: -4.0
  beside.counts: -1.0
  beside.runs_on: -2.0      # in the key's box, with no colon
  beside.key_goes_on: -5.0
  beside.headed: -2.0
  under.found: 4.5
  under.text: -0.7
  under.closed: -2.0
  under.gap: -1.2
  under.skipped: -4.0
  under.past_key: -4.0
  under.total: -1.0         # in the row of a column's total
  under.over_total: -1.0
  under.askew: -1.0
  under.apart: -2.0
  under.other_heading: -4.0
  under.longer_key: -4.5
  under.answered: -2.5      # the key has a value beside it
  under.owned: -5.0         # the value has a key beside it
  under.in_phrase: -4.5
  under.in_list: -1.5       # the key over it has its value beside it
  under.in_headings: -1.0   # the key is one of several headings in one box
  under.row_key: -3.0
  under.goes_on: -1.5       # the column has further values
  value.bare: -1.5          # an amount with no cents and no sign
  value.count: -4.0         # and more follows it
  value.in_phrase: -0.5
  value.in_word: -4.0
  value.part: -2.5
  value.grouped: 0.0
  value.group_goes_on: -2.5
  value.short: -1.0
  value.odd: -5.0
  value.no_digit: -2.0
  text.key_words: -2.5
  text.only_key_words: -3.5
  text.after_colon: 0.0
  text.key_words_after_colon: -2.0
  text.figures: 1.0
  text.rare_word: 0.5
  text.printed_alike: -0.5
  text.printed_otherwise: 0.3
  text.in_list: 1.0         # other keys stand over or under the key
  text.over_figures: -2.5
  text.before_figures: -2.5
  text.short: -1.0
  text.prose: -1.5
  text.cut: -1.0
  text.past_gap: -2.0
  text.past_key: -3.0
  text.guessed_end: -1.0
  text.lines: -2.0
  text.wrapped: 2.0
  text.broken_off: -2.0
  text.some_lines: -1.5

# The amounts of an equation that a schema declares
check: {chance: 1.0, holds: 3.0}

# A wording as the document's title, or as a stamp on it: titles.py. Under 1.5, it is neither.
title:
  size: 1.0
  alone: 2.0                # with no other words
  key: -1.0                 # it has a number with it, or heads a column
  listed_key: -1.0          # as an invoice lists its order's number
  subject: 0.75             # it leads a line, as in "Quotation for your new kitchen"
  in_name: -2.0             # the probability that its words are a seller or an item
  on_top: 1.0
  below: -1.5
  weak: -0.5                # the wording is as often something else
  weak_on_roll: -4.0
stamp: {size: 1.0, found: 2.0, elsewhere: -2.5, plain: -1.5}

kind:
  network: 1.0              # the logarithm of its probability
  called_receipt: 10.0      # the network takes it for an invoice, and its title says receipt
  negative: 20.0            # for a credit note: its total is, or it has only its title
  no_purchase: 30.0
  titled: 40.0              # as a quote, an order and so on

# Whether a page goes on with the document before it: joining.py
join:
  base: -0.5
  goes_on: 0.7              # the network's probability that it is no first page
  numbered_on: 6.0          # "page 2 of 3"
  numbered_first: -6.0
  open: 2.0                 # the document has no total yet
  closes: 2.0               # and the page has one, with no date
  no_total: 2.0             # the page has none
  bare: 2.5                 # nor a seller or a date
  illegible: 7.0            # and undated, as a back through which the front shows
  same_total: 3.0
  other_total: -1.5
  same_number: 5.0
  same_invoice: 4.0         # with the same date, on an invoice whose pages all have its heading
  number_alone: -2.0        # with another total and on no invoice, the number may be a till's
  other_number: -2.5
  other_date: -3.0
  other_time: -2.0
  other_seller: -1.5
  slip: 6.0                 # a card slip for the same amount, or with a tip on it
  stray_slip: -4.0          # one that does not fit
  other_paper: -3.0         # the page has another shape
  other_width: -2.0         # one is a roll, and the other a sheet
  completes: 8.0            # its total is that of its own items and those before
  overlaps: 8.0             # its first lines are the last of the page before, as in two photos of a roll
  own: 1.0                  # a page of a user's own documents goes on,
  own_anew: -5.0            # unless most of its required fields start again

# The same for a page that looks like no purchase. These are not fitted, since few labelled pages are wrongly so.
back:
  base: 6.0
  no_back: -2.0             # the network's probability that it is anything else
  other_paper: -7.0         # a back has the shape of its front
  dated: -1.5               # with a date of its own
  timed: -2.0               # and a time
  priced: -1.5
  numbered_on: 6.0
