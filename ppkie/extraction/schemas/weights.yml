# The log-odds that each piece of evidence gives a reading, where a model's calibration has not fitted its own.
# A `belief` is the model's, as log-odds. Every other term is 0 or 1, or a share.

# Amounts: totals.py and taxes.py
total.found: 3.0          # nearly every purchase has one
total.belief: 1.0
total.key: 0.5            # a total's key stands on its line
total.paid: 1.0           # the same amount is paid, due or a tax table's gross
total.repeats: 0.5
total.bare: -1.0          # a whole number where other amounts have cents
total.zero: -3.0
total.carried: -6.0       # it is only a page's sum, carried forward
total.former: -6.0        # it is in the currency that the country has left
subtotal.found: 0.2
subtotal.belief: 1.0
tip.found: -0.5
tip.belief: 1.0
tip.suggested: -8.0       # it stands under the total, and is no part of it
tax.found: 0.2
tax.belief: 1.0
tax.parts: -0.3           # for each amount past the first that is added
tax.printed_sum: 1.0
tax.rows_fit: 1.0         # the share of its parts that are a printed rate of a printed amount
tax.one_line: -6.0        # two of its parts stand side by side, as a tax and its net do
sum.adds_up: 2.5          # subtotal or items, tax and tip make the total
sum.explained: 1.0        # subtotal and total differ by amounts that stand between them
sum.mended: -2.0          # they do so only if OCR misread one of them: misread_amounts.py
sum.items: 1.0            # the items make the subtotal or the total
sum.net_printed: 1.5      # the total less the tax is printed
sum.rates_cover: 2.5      # by the printed rates, the taxes are those of the whole total
sum.tax_too_high: -6.0
sum.subtotal_too_high: -2.0

# The seller's name: headings.py
merchant_name.found: 2.5
merchant_name.belief: 1.0
merchant_name.repeats: 1.0      # the belief in its other standings
merchant_name.in_address: 1.5   # of a web site or a mailbox
merchant_name.company: 0.7      # it has a legal form, such as Ltd
merchant_name.lines: 0.2
merchant_name.part: -0.5        # the lines around it are the name too
merchant_name.short: -1.0
merchant_name.first: 0.5
merchant_name.height: 0.3
merchant_name.length: 0.2
merchant_name.long: -0.5
merchant_name.trade: -1.0       # it says only what the business is, as "Restaurant" does
merchant_name.legibility: 0.2
merchant_name.customer: -3.0    # the belief that the same name is the customer's

# The date: headings.py
date.found: 3.5
date.belief: 1.0
date.repeats: 0.7
date.time_beside: 0.5
date.first: 0.2
date.odd_year: -2.0
date.no_value: -0.3

# Whether a page goes on with the document before it: joining.py
join.base: -0.5
join.goes_on: 0.7         # the model's belief that it is no first page
join.numbered_on: 6.0     # "page 2 of 3"
join.numbered_first: -6.0
join.open: 2.0            # the document has no total yet
join.no_total: 2.0        # the page has none
join.bare: 2.5            # nor a seller or a date
join.same_total: 3.0
join.other_total: -1.5
join.same_number: 5.0
join.other_number: -2.5
join.other_date: -3.0
join.other_time: -2.0
join.other_seller: -1.5
join.slip: 3.0            # a card slip for the same amount or the same day
