legal_form: "Ltd*3|Limited|Ltd.|Group Ltd|& Sons"
tax_key: "VAT No*3|VAT Reg No|VAT Number|VAT Reg.|VAT"
restaurant_word: "Restaurant*3|Cafe|Bar & Kitchen|Coffee House|Takeaway|Bakery"
grocery_word: "Supermarket|Food Store|Express|Convenience"
retail_word: "Outlet|Department Store|Superstore"
pharmacy_word: "Pharmacy|Chemist"
fuel_word: "Service Station|Fuel"
workshop_name: "{name_word} Dry Cleaners*2|{name_word} Laundry|{name_word} Repairs|{coined} Auto Service
  |{name_word} Barbers|{name_word} Cycles|{name_word} Print & Copy|{name_word} Supplies Ltd"
taxi_name: "{name_word} Cabs|{name_word} Taxi*2|{place} Cab Co|{name_word} Cars"
transit_name: "{place} Transit|{name_word} Rail|{name_word} Buses|{@3}*2|{place} Metro|{name_word} Ferries
  |{coined}link"
parking_name: "{name_word} Parking*2|{place} City Council|{coined}park|{place} Airport Parking"
admission_name: "{place} Museum|{name_word} Cinema|{place} Zoo|{name_word} Gallery|{name_word} Theatre|{noun} Tower"
title: "Receipt*3|Sales Receipt|Tax Invoice*3|Invoice|VAT Receipt|Sale|Guest Check|Cash Bill|Official Receipt
  |Simplified Tax Invoice|Bill"
copy: "Customer Copy*2|Duplicate|** Reprint **|Original|Thank you|Tax Invoice"
refund_title: "Refund*4|Return*2|Credit Note*2|Refund Receipt|Return Receipt|Sales Return|Customer Refund
  |Credit Voucher"
refund_total: "Refund Total|Total Refund|Refund Due|Amount Refunded|Total Credit|Refund"
refund_negative: "-9*6|9-*3|(9)*3|9 CR*3|9CR"
original_sale: "Original receipt {#6}|Orig. date {earlier}|Original sale: {earlier} #{#5}|Reason: Faulty
  |Orig Trans {#4} {earlier}|Against invoice {#6}"
welcome_to: "Welcome to {seller}*2|Welcome to¶{seller}*2|Thank you for shopping at¶{seller}"
no_key: "Receipt No*3|Receipt #*2|Receipt*2|Invoice No*3|Invoice #|Inv No|Bill No*2|Check*2|Chk|Check #|Rcpt|Doc No
  |Slip No|Sale #|Docket|Receipt Number|Tax Invoice No"
ticket_no_key: "Ticket No*2|Ticket #|Receipt No|Ticket|No."
order_key: "Order*2|Order #*2|Order No|Order Number|Your order"
number_sign: "#|No.|No:|"
customer_key: "Customer*3|Name|Sold to|Bill to|Client"
till_word: "Till*2|Store*2|Reg|Lane|Terminal|Op|Shift|Station|Counter|POS"
cashier: "Cashier*3|Operator|Served by|Staff|Salesperson"
waiter: "Server*2|Waiter|Staff|Host"
table_word: "Table*3|Tbl|Tab"
guests: "Guests|Covers|Pax|Gst"
tax_table: "Rate;Net;{name};Gross*2|{name} Rate;Excl.;{name};Incl.|Rate;Net;Tax;Total
  |{name}%;Net Amt;{name} Amt;Amount|Code;Taxable;Tax;Total|{name};Sales;Tax;Total|%;Ex {name};{name};Inc {name}
  |Rate;Goods;{name};Total"
tax_heading: "{name} Summary*3|{name} Analysis|Tax Summary|{name} Breakdown|Tax details"
tax_total: "Total {name}*3|{name} Total|Total Tax*2|Tax Amount|{name} Amount"
tax_mention: "[Incl.] {rate}% [{name}]|[Price includes {name} at] {rate}%|[{name}] {rate}% [included]"
tax_sentence: "[incl.] {rate}% [{name}] {tax}*2|{rate}% of {base} = {tax}|[{name}] {rate}% on {base};{tax}*2
  |[Total includes {name} of] {tax}|{rate}% [{name}] in {with_tax} = {tax}|Net {base} [{name}] {rate}% {tax}
  |{code} [{name} @] {rate}%;{base};{tax}|Net @ {rate}%;{base}¶[{name} @] {rate}%;{tax}
  |{tax} [{name} included at] {rate}%|([{name} included] {tax})|Sales at {rate}%;{with_tax}¶[{name} content];{tax}"
added_tax_sentence: "[{name}] {rate}% on {base};{tax}*2|{base} @ {rate}%;{tax}
  |Taxable {rate}%;{base}¶[{name}] {rate}%;{tax}|{code} = [{name}] {rate}% on {base};{tax}|{rate}% of {base} = {tax}"
before_rounding: "Total*2|Total Amount|Subtotal|Total before rounding"
bill_discount: "{~3}0% Off|Staff Discount|Bill Discount|Promo Code {@4}|Less Discount|Total Discount"
voucher: "Gift Card*2|Voucher*2|Gift Voucher|Store Credit|Points Redeemed|Deposit Paid"
still_due: "Balance Due*2|Balance|Amount Due|Remaining|Outstanding|Left to pay"
deposit: "Bottle Deposit|Deposit|Container Dep|Bag Charge"
deposit_back: "Bottle Return|Deposit Refund|Empties"
tare: "Tare"
usual_price: "Was|Reg. Price|RRP|Normal price|MRP"
exchange_word: "Rate|Exchange rate|FX rate"
points: "Points earned;{~400}|Points balance;{#4}|Total points: {#4}|Loyalty card;{card_number}
  |Points value;{small_money}|Qualifying spend;{money}|Points expiring {later};{~300}|Gift card balance;{small_money}
  |Total savings this year;{money}"
other_date: "Return by {later}*2|Valid until {later}|Offer ends {later}|Exchange before {later}|Warranty until {later}
  |Use between {today} and {later}|Last day for returns: {later}|Member since {earlier}"
footer: "Tell us how we did at www.{host}.com|Survey code: {#4}-{#4}-{#4}|Keep this receipt as proof of purchase
  |Win {money} in our monthly draw|Spend {money} and get {small_money} off next time|Follow us @{coined}
  |WiFi password: {coined}{#3}|Powered by {coined} POS|Open Mon-Sat 9:00 - 21:00|Service is not included
  |All prices include tax|Goods sold are not returnable|This is a computer generated receipt
  |Free delivery over {money}|E. & O.E."
terms: "Unused goods may be returned within {~3}0 days with this receipt.
  |Refunds go back to the original method of payment.|This does not affect your statutory rights.
  |Sale items can be exchanged but not refunded.|We cannot take back food, underwear or gift cards.
  |Returns over {money} need photo identification.|Returns Policy|Terms and Conditions
  |A restocking fee of {~2}5% applies to opened electronics.
  |Without a receipt we offer store credit at the current price.|We use your data as our privacy notice describes.
  |Faulty goods are repaired or replaced for 12 months from the date of purchase."
advert: "Save {money}|{~5}0% OFF|Buy one get one free|Only {small_money}|Total value {money}|Download our app
  |Advertise here|Expires {later}|With this coupon. One per customer.|Oil change {money} plus tax
  |Join today and collect points|Large pizza {small_money}|We are hiring|Minimum spend {money}"
paper_note: "BPA free|Please recycle|Keep away from heat and light|FSC C{#6}|Printed on responsibly sourced paper"
no_purchase: "Your number is¶{@1}{#3}¶{today} {clock}¶{~20} people ahead of you
  |Coupon¶{money} off¶when you next spend {money}¶Valid until {later}|Cloakroom¶No. {#3}¶Not a receipt
  |Table reserved¶{later} {later_clock}¶{~8} guests|Kitchen order¶Table {~30}¶{~3} {dish}¶{~3} {dish}¶{clock}
  |Guest WiFi¶Code {#4}-{#4}¶Valid for 24 hours"
card_title: "Customer Copy*3|Cardholder Copy*2|Merchant Copy|Card Payment|Transaction Record|EFTPOS|Card Receipt"
card_sale: "Sale*3|Purchase*2|Payment|Goods"
card_refund: "Refund|Credit"
slip_total: "Amount*4|Total*3|Sale Amount|Purchase|Amt|Total Amount"
valid: "Valid until"
entry_word: "Entry"
parking_word: "Parking"
transit_word: "Transit|Rail"
admission_word: "Museum|Zoo|Aquapark"
issued: "[Issued] {on} {at}*2|[Sold] {on} {at}|[Date of issue] {on}|[Purchased:] {on} {at}|[Paid] {on} {at}
  |[Printed] {at} [on] {on}"
price_key: "Price*3|Fare*2|Fee|Amount|Paid|Total|Ticket price"
fare_class: "Adult*3|Child|Standard|2nd Class|Concession|1 Adult|Senior|Zone 1-{~6}"
transit_title: "Ticket*2|Single|Return|Day Pass|Travel Ticket|Off-Peak Return|One Way|Bus Ticket"
transit_item: "{fare_class} {transit_title}*2|{transit_title}|Airport Express|{~7} Day Pass"
transit_note: "From {place}¶To {place}*2|From;{place}¶To;{place}|{place} - {place}|Valid until {later} {later_clock}*2
  |Date of travel {later}|Valid on {later}|Departs {later_clock}|Route {~200}|Coach {@1} Seat {~80}
  |Expires {later_clock}|Any permitted route|Adult 1 Child 0|Card balance {small_money}|Platform {~12}
  |Valid from {today} to {later}"
parking_title: "Parking Receipt*2|Pay and Display|Parking Ticket|Receipt"
parking_item: "Parking*2|Parking fee|Short stay|Daily rate"
parking_note: "Entry: {today} {clock}*2|In {earlier} {clock}|Entry time;{clock}|Expires {today} {later_clock}*2
  |Duration {~9}h {~59}m|Plate {@2}{#2} {@3}|Bay {~400}|Machine {~30}|Zone {#4}|Rate {small_money}/hr
  |Exit by {later_clock}|Lost ticket {money}"
admission_title: "Admission*2|Admit One|Entry Ticket|General Admission|E-Ticket"
admission_item: "{fare_class}|{fare_class} Admission|Family Ticket|Audio Guide|Day Ticket"
admission_note: "Valid on {later}|{later} {later_clock}|Row {@1} Seat {~30}|Screen {~9}|Doors open {later_clock}
  |The {adjective} {noun}|Entry slot {later_clock}|Gate {~9}|Booking ref {@3}{#3}"
ticket_terms: "Not transferable|Keep for inspection|No refunds or exchanges|Subject to our conditions
  |Display clearly on dashboard|Penalty {money} without a valid ticket|Retain until end of journey|{web}
  |Not valid for travel before 09:30"
workshop_item: "Shirt wash & press|Suit 2 pc|Trousers hem|Coat dry clean|Labour|Screen replacement|Key cutting
  |Heel repair|Oil change|Brake pads|Puncture repair|Haircut|Colour copies|Call-out fee|Parts|Car wash"
workshop_note: "Ready by {later}*2|Pick-up: {later} {later_clock}*2|Dropped off {earlier}
  |Promised {later} after {later_clock}|Tag {#4}|Job {#5}|Pieces: {~8}|Mileage {#5}|Next service {later}"
taxi_item: "Fare*3|Meter fare|Extras|Tolls|Airport fee|Booking fee"
taxi_note: "Start {clock}|Cab # {#4}|Driver {#6}|Distance {~30}.{#1} km|From: {street}¶To: {street}|Tariff {~3}
  |Trip {#4}|Plate {@3} {#3}"
adjective: "Golden|Blue|Red|Green|Silver|Little|Old|Royal|Happy|Lucky|Urban|Wild|Sunny|Rustic|Grand|Copper|Salty|Crooked
  |Northern|Twin|Jade|Smoky|Hungry|Big|Black|White|Coastal|Prime|Corner|Village|Family|Fresh|Daily|Good|New|Original
  |Sweet|Spicy|Lazy|Flying|Iron|Painted|Broken|Laughing|Southern|Western|Pacific|Central|Country|Capital|Famous|Tasty"
noun: "Oak|Harbor|Garden|Dragon|Lantern|Anchor|Fox|Olive|Maple|River|Spoon|Barrel|Lotus|Pepper|Valley|Bridge|Star|Mill
  |Rooster|Cactus|Pearl|Orchard|Summit|Meadow|Bamboo|Kettle|Lion|Moon|Palm|Cedar|Bean|Fork|Table|Basil|Ginger|Lemon
  |Crown|Horse|Duck|Bear|Elephant|Whale|Pine|Creek|Canyon|Island|Ocean|Palace|Cottage|Barn|Wagon|Oven|Plate|Mango
  |Willow|Sage|Saffron|Tiger|Panda|Owl|Bell|Gate|Hill|Lake|Coast|Sun|Fig|Goat"
name_word: "{?last_name}*3|{?last_name}'s*2|{?first_name}'s*3|{coined}*2|{adjective} {noun}*5|{noun}|{place}*2|{noun} & {noun}
  |{@1}&{@1}|{street_word} Street|{?last_name} & {?last_name}|{?last_name} Bros."
slogan: "Fresh food, fair prices|Since 19{#2}|Est. 19{#2}|More for your money|Family owned and operated|Eat. Drink. Relax.
  |Your neighborhood favorite|Good things every day|Quality you can taste|Open 7 days a week|Always worth the trip
  |Low Prices. Every Aisle.|Made Fresh Daily|Real Food, Real Fast|Where Friends Meet|The Home of {adjective} {meal}s
  |Come Hungry, Leave Happy|Shop Smart, Spend Less|Proudly Serving {place}|We Deliver!|Fine Food & Spirits
  |Breakfast - Lunch - Dinner|Your Local Experts|Taste the Difference|Big Brands, Small Prices|Authentic {noun} Cuisine"
order_type: "Dine In*4|To Go*3|Take Out*2|Takeaway|Drive Thru*2|For Here|Eat In|Carry Out|Pick Up|Delivery|Online Order
  |Counter|Bar Tab|Curbside Pickup|Mobile Order|Walk In|Dine-In Order|Phone Order|Paid|Table {~40}"
called_name: "{?first_name}*3|{?first_name} {@1}.|{?first_name} {?last_name}|Order for {?first_name}|Your server: {staff}
  |Guest: {?first_name}"
shop_banner: "Self Checkout|Sale|Customer Copy|Member Savings|Express Lane|Store Pickup|Duplicate Receipt|Rewards Member
  |Sales Transaction|Prepaid Receipt|{department}|Your cashier today is {staff}|Store Manager {?first_name} {?last_name}"
course: "Food|Beverages|Drinks|Starters|Appetizers|Mains|Entrees|Desserts|Bar|Kitchen|Seat {~4}|Guest {~4}|Sides"
site: "www.{host}.{domain}*3|{host}.{domain}*2|{host}.{domain}/survey|survey.{host}.{domain}|www.tell{host}.{domain}
  |www.{host}feedback.{domain}|{host}.{domain}/rewards"
invitation: "Tell us about your visit to {seller}¶{site}*2|How did we do?¶Take our survey at {site}*2
  |Win a {money} {seller} gift card¶Visit {site} within {~7} days|Join {seller} Rewards today¶{site}
  |We value your opinion¶{site}¶Survey code {#5}-{#5}-{#4}|Download the {seller} app|Order online at {site}
  |Rate your {seller} experience at¶{site}|Free {meal} with your next order¶when you answer our survey at¶{site}"
thanks_from: "Thank you for shopping at {seller}*2|Thanks for visiting¶{seller}|Thank you for choosing {seller}*2
  |Thank you for dining at {seller}!|See you again at {seller}|From all of us at {seller}, thank you"
no_sign: "#*4|No.*2|No:"
fee: "Card Surcharge*2|Surcharge {rate}%|Credit Card Fee|Service Fee*2|Convenience Fee|Kitchen Fee ({rate}%)|Delivery Fee
  |{rate}% Employee Benefits|Processing Fee|Non-Cash Adj"
service: "Service Charge*3|Service Charge {rate}%*2|{rate}% Svc Chg|Service|Serv. Charge ({rate}%)|S/C {rate}%|Service Fee
  |{rate}% Service Charge|Large Party Fee {rate}%|Discretionary Service"
stacked_total: "Total Tax*3|Tax Total|Total Taxes|Taxes"
