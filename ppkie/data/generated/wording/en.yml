# Another language falls back on these where it has none of its own.
fluent: true
tel_key: "Tel*6|Phone*4|Ph|Tel.*2|Telephone|Tel No|Phone #|T|Call|P|Mobile"
address_key: "Address|Addr|Registered office|Head office"
tax_id_key: "VAT No*3|VAT Reg No|VAT Number|VAT Reg.|VAT|VAT number*3|VAT No.*3|VAT ID*3|VAT Reg. No.*2
  |VAT Registration Number|Tax ID|EU VAT|VAT #|Tax number"

slip:
  adjective: "Golden|Blue|Red|Green|Silver|Little|Old|Royal|Happy|Lucky|Urban|Wild|Sunny|Rustic|Grand|Copper|Salty
    |Crooked|Northern|Twin|Jade|Smoky|Hungry|Big|Black|White|Coastal|Prime|Corner|Village|Family|Fresh|Daily|Good|New
    |Original|Sweet|Spicy|Lazy|Flying|Iron|Painted|Broken|Laughing|Southern|Western|Pacific|Central|Country|Capital
    |Famous|Tasty"
  noun: "Oak|Harbor|Garden|Dragon|Lantern|Anchor|Fox|Olive|Maple|River|Spoon|Barrel|Lotus|Pepper|Valley|Bridge|Star
    |Mill|Rooster|Cactus|Pearl|Orchard|Summit|Meadow|Bamboo|Kettle|Lion|Moon|Palm|Cedar|Bean|Fork|Table|Basil|Ginger
    |Lemon|Crown|Horse|Duck|Bear|Elephant|Whale|Pine|Creek|Canyon|Island|Ocean|Palace|Cottage|Barn|Wagon|Oven|Plate
    |Mango|Willow|Sage|Saffron|Tiger|Panda|Owl|Bell|Gate|Hill|Lake|Coast|Sun|Fig|Goat"
  name_word: "{surname}*3|{surname}'s*2|{?first_name}'s*3|{proper}*2|{adjective} {noun}*5|{noun}|{place}*2
    |{noun} & {noun}|{@1}&{@1}|{street_word} Street|{surname} & {surname}|{surname} Bros."
  restaurant_name: "{name_word} {eatery}*8|The {adjective} {noun}*2|{name_word}*3|Cafe {proper}
    |{name_word} {eatery} #{#3}|El {proper}|{proper} {proper}"
  eatery: "Restaurant*3|Cafe*2|Grill*2|Bar & Grill|Kitchen|Diner|Bistro|Pizzeria|Pizza|Sushi|Steakhouse|Tavern|BBQ|Deli
    |Coffee|Bakery|Brewing Co.|Thai Cuisine|Noodle House|Burgers|Taqueria|Pub|Inn|Hotel|Seafood|Indian Restaurant
    |Lounge"
  grocery_name: "{name_word} Market*2|{name_word} Foods|{name_word} Supermarket|{proper}*3|{proper}mart
    |{name_word} Grocery|{proper} Wholesale|{name_word} Liquor|{proper} Express|{proper} Hypermarket"
  retail_name: "{proper}*3|{name_word} Outlet|{name_word} Hardware|{name_word} Books|{name_word} Sports|{proper} & Co.
    |{name_word} Electronics|{proper} Depot|{name_word} Store|{name_word} Garden Centre|{proper} Fashion"
  pharmacy_name: "{name_word} Pharmacy*3|{proper} Drugs|{proper} Health & Beauty|{proper}"
  fuel_name: "{proper}*2|{name_word} Fuel|{proper} Oil|{name_word} Service Station|{proper} Travel Stop"
  branch: "Store #{#4}|Store {#3}|Branch {~300}|Store Manager {@1}{@1}|Open daily {~11}am - {~11}pm
    |Open 8:00AM to 9:00PM"
  slogan: "Fresh food, fair prices|Since 19{#2}|Est. 19{#2}|More for your money|Family owned and operated
    |Eat. Drink. Relax.|Your neighborhood favorite|Good things every day|Quality you can taste|Open 7 days a week
    |Always worth the trip|Low Prices. Every Aisle.|Made Fresh Daily|Real Food, Real Fast|Where Friends Meet
    |The Home of {adjective} {meal}s|Come Hungry, Leave Happy|Shop Smart, Spend Less|Proudly Serving {place}
    |We Deliver!|Fine Food & Spirits|Breakfast - Lunch - Dinner|Your Local Experts|Taste the Difference
    |Big Brands, Small Prices|Authentic {noun} Cuisine"
  welcome: "Welcome to*3|Welcome|Thank you for shopping at|Thanks for choosing"
  title: "Receipt*3|Sales Receipt|Tax Invoice*3|Invoice|VAT Receipt|Sale|Guest Check|Cash Bill|Official Receipt
    |Simplified Tax Invoice|Bill"
  place: "{noun}ton|{noun}field|{coined}ville|{coined}|{noun} Park|{coined} Beach|{noun}wood|Port {coined}|{coined}ford
    |New {coined}|{noun} Hills|San {coined}"
  street_word: "{noun}*4|{coined}*4|Main*2|High|Market|Church|Park|Station|Lake|Union|Broad|Central|Commerce|College
    |{place}"
  street: "{street_word} {street_kind}"
  street_kind: "Street*3|St*2|St.|Road*3|Rd*2|Avenue|Ave*2|Lane|Drive|Way"
  mall: "{name_word} Mall|{place} Shopping Centre|{noun} Plaza|{place} Retail Park|{noun} Square"
  date_key: "Date*8|Date/Time|Bill Date|Order Date|Printed|Dt"
  time_key: "Time"
  name_key: "Merchant|Store|Outlet"
  name_header: "Description*4|Item*4|Product|Item Name|Particulars|Items|Desc"
  count_header: "Qty*6|Qty.|Quantity|Units"
  price_header: "Price*4|Rate*2|Unit Price|U/Price|Each|Unit"
  amount_header: "Amount*5|Total*3|Amt|Value|Cost"
  code_header: "SKU|Code|Item #|UPC"
  piece: "ea|pc|pcs"
  times: "@*4|x*3|X"
  protein: "Chicken*3|Beef*2|Pork|Shrimp|Salmon|Lamb|Tofu|Veggie|Turkey|Tuna|Crab|Duck|Bacon|Egg|Mushroom|Cheese|Steak
    |Fish"
  preparation: "Grilled|Fried|Spicy|Crispy|Roast|BBQ|Classic|House|Smoked|Garlic|Kids|Lg|Sm|Reg|Half|Double|Side|1/2
    |{~12} pc"
  meal: "Burger|Sandwich|Salad|Taco|Burrito|Wrap|Soup|Curry|Fried Rice|Noodles|Roll|Wings|Pie|Platter|Bowl|Combo
    |Omelette|Dumplings|Pizza|Quesadilla|Skewers|Meal|Sub|Pasta"
  dish: "{protein} {meal}*9|{preparation} {protein}*3|{preparation} {protein} {meal}*5|Coffee|Iced Tea|Diet Cola|Soda
    |Lemonade|Water|Fries|Onion Rings|Draft Beer|Pint {coined}|Gls {coined} Red|Btl Chardonnay|{coined} IPA|Hot Tea
    |Orange Juice|Flat White|Latte|Cheesecake|Ice Cream|Pancakes|Fish & Chips|Garlic Bread|Margarita|Calamari
    |Steamed Rice|Soft Drink|Lunch Special|Buffet Adult|Open Food|Milkshake|{~20}oz Ribeye|#{~12} Combo|Chips & Salsa
    |Oysters|Naan|Hummus"
  dish_style: "Large|Small|Special|w/ Fries|Deluxe|(L)|(R)|16oz|with Side Salad|Lunch|Set"
  food: "Whole Milk|Eggs|White Bread|Butter|Cheddar Cheese|Yogurt|Chicken Breast|Ground Beef|Bacon|Rice|Pasta|Cereal
    |Coffee|Orange Juice|Spring Water|Potato Chips|Cookies|Chocolate|Ice Cream|Tomato Sauce|Olive Oil|Flour|Sugar
    |Peanut Butter|Paper Towels|Bath Tissue|Dish Soap|Cat Food|Tortillas|Black Beans|Tuna Chunks|Salad Mix|Crackers
    |Frozen Peas|Lager|Red Wine|Bagels|Sausages|Carrier Bag|Almonds|Honey|Tea Bags|Cash Crop Oats|Total Care Wipes
    |Dates|2% Milk"
  food_style: "Organic|Large|Lite|Original|Value|Sliced|Family Size|{~24}pk|{~32}oz|{~24}ct|Fresh|Unsalted"
  produce: "Bananas*2|Apples|Tomatoes|Red Onions|Potatoes|Grapes|Carrots|Broccoli|Oranges|Peppers|Lemons|Avocado
    |Zucchini"
  department: "Grocery|Produce|Dairy|Meat|Frozen|Bakery|Household|Deli"
  ware: "T-Shirt|Jeans|Socks|Jacket|Dress|Sneakers|Towel|Pillow|Mug|Candle|Notebook|Batteries AA|USB Cable|Headphones
    |Charger|Light Bulb|Paint Brush|Wood Screws|Duct Tape|Gift Wrap|Paperback|Toy Car|Backpack|Frame 8x10|Storage Box
    |Ladies Top|Mens Shorts|Phone Case|Memory Card 64GB|Table Lamp|Potting Mix|Printer Ink|Greeting Card
    |2 Year Warranty"
  colour: "Black|White|Navy|Red|Grey|Blk|Wht|Green|Assorted"
  remedy: "Ibuprofen|Paracetamol|Vitamin C|Vitamin D3|Cough Syrup|Bandages|Shampoo|Toothpaste|Sunscreen|Eye Drops
    |Lotion|Allergy Relief|Lip Balm|Deodorant|Rx #{#7}|Tissues|Mouthwash"
  fuel_item: "Unleaded*3|Regular*2|Diesel*2|Premium|Unleaded Plus|Super Unleaded"
  pump: "Pump {~16}|Pump # {#2}|Pump No: {~12}"
  volume_key: "Litres|Volume"
  volume_price_key: "Price/L|Unit Price"
  discount: "Discount*4|Coupon*2|Promo|Member Savings|Store Coupon|Disc|Special Offer|Loyalty Discount|Markdown|Voucher"
  savings: "You saved|Total Savings|Your savings today|Total Discount|Total Coupons"
  subtotal: "Subtotal*9|Sub Total*5|Sub-Total*2|SubTotal*2|Sub total|Subttl|Item Total|Net Total|Food Total
    |Merchandise Subtotal|Amount"
  net: "Net Total|Net|Total excl. tax|Net Amount|Subtotal*2|Taxable Amount|Net Sales"
  added_tax: "{name}*7|{name} {rate}%*3|{rate}% {name}|{name} ({rate}%)|{name} @ {rate}%"
  included_tax: "{name} {rate}%*2|{name}|{name} included|Includes {name}|Incl. {name} {rate}%|{name} @ {rate}%
    |{rate}% {name} incl.|Total includes {name} of|{name} Amount"
  tax_total: "Total {name}*3|{name} Total|Total Tax*2|Tax Amount|{name} Amount"
  tax_table: "Rate;Net;{name};Gross*2|{name} Rate;Excl.;{name};Incl.|Rate;Net;Tax;Total
    |{name}%;Net Amt;{name} Amt;Amount|Code;Taxable;Tax;Total|{name};Sales;Tax;Total|%;Ex {name};{name};Inc {name}
    |Rate;Goods;{name};Total"
  tip: "Tip*5|Gratuity*3|{rate}% Gratuity|Gratuity {rate}%|+ Tip|Tip Amount|Auto Gratuity ({rate}%)|Tips"
  tip_guide: "Suggested Gratuity|Suggested Tip:|Tip suggestions|Gratuity not included|For your convenience:"
  service: "Service Charge*3|Service Charge {rate}%*2|{rate}% Svc Chg|Service|Serv. Charge ({rate}%)|S/C {rate}%
    |Service Fee|{rate}% Service Charge|Large Party Fee {rate}%|Discretionary Service"
  rounding: "Rounding*3|Round Off|Rounding Adj"
  total: "Total*22|Total Due*3|Amount Due*3|Grand Total*3|Balance Due*2|Order Total|Total Amount|Total Sale
    |Total to Pay|Amt Due|**** Total|Check Total|Bill Total|Total Payable|Balance|Net Payable|To Pay"
  due: "Amount Due|Total Due|Balance Due|Please Pay"
  slip_total: "Amount*4|Total*3|Sale Amount|Purchase|Amt|Total Amount"
  cash: "Cash*6|Cash Tendered|Cash Tend|Tendered|Paid|Amount Paid|Cash Received|Total Tendered|Payment"
  change: "Change*5|Change Due*2|Cash Change|Your Change"
  card: "{card_brand}*4|Credit Card|Debit|Card|{card_brand} #{#4}|Debit Tend|Card Payment|Paid by {card_brand}
    |Gift Card|Credit"
  item_count: "Items Sold|Item Count|Total Items|No. of Items|Total Qty|Number of items|Items"
  card_slip: "{terminal_line}*6|Auth Code:;{#6}|Approval # {#6}|Entry Method:;Chip|Card Type:;{card_brand}|Ref #;{#10}
    |Swiped|Exp Date: {~12}/2{#1}|Acct #;{card_number}|Terminal ID:;{#8}|Batch #: {#3}|Trans Type:;Purchase
    |Verified by PIN"
  approved: "Approved*2|Customer Copy|No signature required|Please retain for your records|Cardholder Copy|Signature"
  thanks: "Thank You!*3|Thank you*2|Thank you, please come again|Thanks for visiting|Have a nice day!|See you soon
    |Thank you for your business|*** Thank You ***|We appreciate your visit|Thank you for shopping with us"
  footer: "Tell us how we did at www.{host}.com|Survey code: {#4}-{#4}-{#4}|Keep this receipt as proof of purchase
    |Win {money} in our monthly draw|Spend {money} and get {small_money} off next time|Follow us @{coined}
    |WiFi password: {coined}{#3}|Powered by {coined} POS|Open Mon-Sat 9:00 - 21:00|Service is not included
    |All prices include tax|Goods sold are not returnable|This is a computer generated receipt
    |Free delivery over {money}|E. & O.E."
  restaurant_word: "Restaurant*3|Cafe|Bar & Kitchen|Coffee House|Takeaway|Bakery"
  grocery_word: "Supermarket|Food Store|Express|Convenience"
  retail_word: "Outlet|Department Store|Superstore"
  pharmacy_word: "Pharmacy|Chemist"
  fuel_word: "Service Station|Fuel"
  workshop_name: "{name_word} Dry Cleaners*2|{name_word} Laundry|{name_word} Repairs|{proper} Auto Service
    |{name_word} Barbers|{name_word} Cycles|{name_word} Print & Copy|{name_word} Supplies Ltd"
  taxi_name: "{name_word} Cabs|{name_word} Taxi*2|{place} Cab Co|{name_word} Cars"
  transit_name: "{place} Transit|{name_word} Rail|{name_word} Buses|{@3}*2|{place} Metro|{name_word} Ferries
    |{proper}link"
  parking_name: "{name_word} Parking*2|{place} City Council|{proper}park|{place} Airport Parking"
  admission_name: "{place} Museum|{name_word} Cinema|{place} Zoo|{name_word} Gallery|{name_word} Theatre|{noun} Tower"
  copy: "Customer Copy*2|Duplicate|** Reprint **|Original|Thank you|Tax Invoice"
  refund_title: "Refund*4|Return*2|Credit Note*2|Refund Receipt|Return Receipt|Sales Return|Customer Refund
    |Credit Voucher"
  refund_total: "Refund Total|Total Refund|Refund Due|Amount Refunded|Total Credit|Refund"
  refund_minus_format: "-0*6|0-*3|(0)*3|0 CR*3|0CR"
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
  tax_heading: "{name} Summary*3|{name} Analysis|Tax Summary|{name} Breakdown|Tax details"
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
  other_date: "Return by {later}*2|Valid until {later}|Offer ends {later}|Exchange before {later}
    |Warranty until {later}|Use between {today} and {later}|Last day for returns: {later}|Member since {earlier}"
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
  transit_note: "From {place}¶To {place}*2|From;{place}¶To;{place}|{place} - {place}
    |Valid until {later} {later_clock}*2|Date of travel {later}|Valid on {later}|Departs {later_clock}|Route {~200}
    |Coach {@1} Seat {~80}|Expires {later_clock}|Any permitted route|Adult 1 Child 0|Card balance {small_money}
    |Platform {~12}|Valid from {today} to {later}"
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
  order_type: "Dine In*4|To Go*3|Take Out*2|Takeaway|Drive Thru*2|For Here|Eat In|Carry Out|Pick Up|Delivery
    |Online Order|Counter|Bar Tab|Curbside Pickup|Mobile Order|Walk In|Dine-In Order|Phone Order|Paid|Table {~40}"
  called_name: "{?first_name}*3|{?first_name} {@1}.|{?first_name} {surname}|Order for {?first_name}
    |Your server: {staff}|Guest: {?first_name}"
  shop_banner: "Self Checkout|Sale|Customer Copy|Member Savings|Express Lane|Store Pickup|Duplicate Receipt
    |Rewards Member|Sales Transaction|Prepaid Receipt|{department}|Your cashier today is {staff}
    |Store Manager {?first_name} {surname}"
  course: "Food|Beverages|Drinks|Starters|Appetizers|Mains|Entrees|Desserts|Bar|Kitchen|Seat {~4}|Guest {~4}|Sides"
  site: "www.{host}.{tld}*3|{host}.{tld}*2|{host}.{tld}/survey|survey.{host}.{tld}|www.tell{host}.{tld}
    |www.{host}feedback.{tld}|{host}.{tld}/rewards"
  invitation: "Tell us about your visit to {seller}¶{site}*2|How did we do?¶Take our survey at {site}*2
    |Win a {money} {seller} gift card¶Visit {site} within {~7} days|Join {seller} Rewards today¶{site}
    |We value your opinion¶{site}¶Survey code {#5}-{#5}-{#4}|Download the {seller} app|Order online at {site}
    |Rate your {seller} experience at¶{site}|Free {meal} with your next order¶when you answer our survey at¶{site}"
  thanks_from: "Thank you for shopping at {seller}*2|Thanks for visiting¶{seller}|Thank you for choosing {seller}*2
    |Thank you for dining at {seller}!|See you again at {seller}|From all of us at {seller}, thank you"
  no_sign: "#*4|No.*2|No:"
  fee: "Card Surcharge*2|Surcharge {rate}%|Credit Card Fee|Service Fee*2|Convenience Fee|Kitchen Fee ({rate}%)
    |Delivery Fee|{rate}% Employee Benefits|Processing Fee|Non-Cash Adj"
  stacked_total: "Total Tax*3|Tax Total|Total Taxes|Taxes"

paper:
  tier: "Pro*3|Business*2|Team|Standard*2|Premium*2|Plus|Starter|Basic|Enterprise|Growth|Professional|Individual
    |Essentials|Unlimited"
  cycle: "Monthly*3|Annual*2|Yearly|per month|1 year|billed monthly"
  saas_item: "{brand} {tier}*3|{tier} plan*2|{tier} Plan ({cycle})*2|{brand} {tier} - {cycle}*2
    |{brand} {tier} Subscription*2|{tier}|Additional seats|{coined} {tier} (per user)|API usage
    |{tier} licence, {~50} users|Subscription to {brand}|Add-on: {cloud_item}|Domain renewal {coined}.com|{#3} credits
    |{coined} {tier} {month}|Remaining time on {tier} after {past}|Priority support|{tier} membership"
  cloud_item: "Compute Engine|Object Storage|Data Transfer|Virtual server {@2}{#2}|Managed Database|Load Balancer
    |Backups|DNS zones|{brand} {word} Service*3|Block storage {#3} GB|Support ({tier})|CDN traffic|Monitoring
    |IPv4 address|SSL certificate|Web hosting {tier}|Container registry|Mailbox {tier}|{brand} {coined}*2
    |Serverless functions|Snapshots"
  work: "Consulting|Web design|Software development|Project management|Bookkeeping|Legal advice|Copywriting|Logo design
    |Maintenance|Installation|Training|Translation|Photography|SEO audit|Technical support|Labor|Cleaning|Repair
    |Site survey|Workshop|Data migration|Video editing|Code review|Tax return preparation|Advertising|Inspection
    |Lawn care|Research|Testing"
  services_item: "{work}*5|{work} services*2|{work} - {month}*2|{work} for {coined} project|{work} ({tier})
    |{work} and {work}|Travel expenses|Monthly retainer|Call-out charge|{work}, phase {~4}|Senior consultant, {person}
    |Materials|{work} as per quote {#4}|Setup fee"
  thing: "Office chair|Desk lamp|Copy paper A4|Toner cartridge|Ballpoint pens|Hex bolt M{~12}|Cable ties|Safety gloves
    |Steel bracket|Cardboard box|Packing tape|LED panel|Drill bit set|Whiteboard|Filing cabinet|Ring binder|Copper pipe
    |Ball bearing|Olive oil|Coffee beans|Mineral water|Paint|Plywood sheet|Air filter|Pallet|Hand soap|Conference table
    |Valve|Extension cord|Envelopes|Labels|Flour|Brake pads|Floor tiles"
  gadget: "USB-C cable|Wireless mouse|Keyboard|Monitor 27\"|Laptop 14\"|Headphones|SSD 1TB|Memory card 64 GB|Phone case
    |Power bank|Backpack|T-shirt|Running shoes|Coffee machine|Router|Webcam|Smartphone|Tablet|Charger 65W|Water bottle
    |Desk mat|Printer|Speaker|Toothbrush|Paperback|Vacuum cleaner|HDMI adapter|Jacket"
  colour: "black|white|blue|grey|red|silver|green"
  size: "{~9}0 mm|{~5} kg|{~9}00 ml|{~20} x {~40} cm|XL|M|{~5} m|{~9}00 g|{~5} L"
  goods_item: "{thing}*4|{thing} {size}*3|{thing}, {colour}*2|{coined} {thing}*2|{thing} {@2}-{#3}|{thing} ({~9}0 pack)
    |{gadget}"
  shop_item: "{coined} {gadget}*3|{gadget}*2|{coined} {@1}{#3} {gadget}, {colour}*2|{gadget} - {colour} / {size}
    |{coined} {tier} {gadget} with {gadget}, {colour}, {size}|{goods_item}"
  telecom_item: "{tier} mobile plan|Broadband {~9}00 Mbps|Line rental|International calls|Data add-on {~20} GB|Roaming
    |Text messages|Router rental|Calls to mobiles|Device instalment|TV package {tier}|Monthly fee {month}
    |Regulatory fee"
  utility_item: "Electricity {#3} kWh|Standing charge|Gas supply|Water usage|Sewer service|Distribution charge
    |Meter fee|Renewable energy levy|Night rate|Waste collection"
  car_item: "Rental days|Time and mileage|Collision damage waiver|Airport surcharge|Additional driver|Fuel
    |Navigation system|Vehicle licence fee|Theft protection|One-way fee|Extra kilometres"
  flight_item: "Fare*3|Air fare|Base fare|Flight {airport}-{airport}|Economy {tier}"
  flight_fee: "Taxes, fees and charges|Airport charges|Fuel surcharge|Checked bag|Seat selection|Service fee
    |Security charge|Carrier surcharge"
  rail_item: "Single ticket|Return ticket|Adult, standard class|{city} - {city}*2|Saver fare|Flexible fare"
  rail_fee: "Seat reservation*2|Booking fee|Bicycle|Supplement"
  event_item: "Adult|General admission|Day pass|Conference pass {tier}|Standard ticket|Early bird"
  event_fee: "Booking fee|Service charge|Audio guide|Handling fee"
  room_item: "Accommodation*4|Room charge*3|Room|Guest room|Lodging|Bed and breakfast|Double room|Package rate
    |Standard room, 1 night"
  breakfast_item: "Breakfast*4|Breakfast buffet|Parking|Service charge|Resort fee"
  city_tax_item: "City tax*3|Tourist tax|Tourism levy|Local lodging fee"
  hotel_item: "Minibar|Restaurant dinner|Lobby bar|Parking|Laundry|Room service|Internet|Telephone|Spa|Late check-out
    |Restaurant beverage"
  credit_item: "Discount|Credit|Promotional credit|Unused time on {tier}|Goodwill credit|Returned goods|Deposit refund"
  period_note: "{period}*5|Billing period: {period}|({period})|{coined}.com, {period}|Service period {period}
    |{figure} units at {price}|{?sentence}"
  work_note: "Carried out on {past}|{period}|As agreed with {person}|Includes two rounds of changes and the final files
    |Analysis of requirements, planning and documentation|Ticket #{#5}|{~20} hours on site|{?sentence}
    |{?sentence} {?sentence}"
  goods_note: "SKU: {sku}|Serial No.: {%10}|EAN: 40{#11}|Colour: {colour}|Size: {size}|Delivered {past}
    |Warranty: {~3} years|Country of origin: {@2}|Item no. {sku}|HS code {#8}|Condition: new|{?sentence}"
  craft: "Plumbing|Roofing|Electric|Auto Body|Tire & Auto|Lawn Care|Tree Service|Heating & Air|Pest Control|Printing
    |Signs|Catering|Bakery|Florist|Hardware|Lumber|Towing|Moving & Storage|Painting|Flooring|Glass|Welding|Machine Shop
    |Locksmith|Pool Service|Janitorial|Dental|Animal Hospital|Law Office|Insurance Agency|Realty|Farms|Nursery
    |Feed & Seed|Trucking|Paving|Excavating|Appliance Repair|Computer Repair|Brewing|Coffee Roasters|Books|Music
    |Broadcasting|Publishing|Rentals|Security|Staffing|Supply"
  small_name: "{surname} {craft}*4|{surname}'s {craft}*2|{?first_name}'s {craft}*2|{word} {craft}*4|{city} {craft}*2
    |{surname} & Sons {craft}|{surname} Brothers|{@1} & {@1} {craft}|{word} {^lexeme} {craft}*2|The {^lexeme} Shop
    |{^lexeme} & {^lexeme}|{word} {word} {craft}|{surname} Family {craft}|Tri-County {craft}|A-1 {craft}"
  power_word: "Electricity*2|Electric|Energy"
  gas_word: "Gas*2|Natural Gas|Energy"
  water_word: "Water*2|Water and Sewer|Utility"
  phone_word: "Phone|Mobile|Wireless|Telephone"
  internet_word: "Internet*2|Broadband|Cable"
  power_name: "{city} Electric|{word} Power & Light|{word} Energy*2|{surname} County Electric Cooperative
    |{word} Gas & Electric|{city} Hydro|{city} Public Utilities|{coined} Energy"
  gas_name: "{word} Gas*2|{city} Natural Gas|{word} {word} Energy|{coined} Gas|{city} Gas Company"
  water_name: "City of {city}*3|{city} Water*2|{surname} County Water District|{word} Valley Water Authority
    |Town of {city} Utilities|{word} Water"
  bill_title: "Your {service} Bill*4|{service} Bill*2|{service} Statement|Billing Statement*2|Statement
    |Your Monthly Statement|Account Statement|Your bill*2|{service} Account|Invoice|Monthly Bill"
  bill_number_key: "Invoice number*2|Bill number*2|Invoice No.|Bill No.|Statement number|Bill reference"
  bill_date_key: "Bill date*5|Statement date*4|Billing date*3|Issue date*2|Date of issue|Date mailed|Invoice date
    |Bill issued|Date prepared|Date of bill"
  bill_account_key: "Account number*7|Account No.*2|Account #*2|Your account number|Customer number|Account|Acct No
    |Customer reference"
  bill_detail: "Service period={period}|Billing period={period}|Service from={period}|Service address={?street_address}
    |Next bill date={soon}|Days billed=3{~2}|Rate=Residential {@1}{#1}|Last payment={past}
    |Service for={?street_address}|Cycle={#2}|Premise ID={#9}|AutoPay date={soon}"
  account_heading: "Account Summary*4|Bill at a Glance|Your bill summary|Summary of Charges|Account Activity
    |Billing Summary|Here's what you owe|"
  previous_key: "Previous balance*5|Previous bill|Amount of last bill|Opening balance|Last bill|Prior balance
    |Balance on {past}|Previous amount due|Total of last bill"
  received_key: "Payment received*3|Payments*2|Payment - Thank you*2|Payment received {past}*2|Payments and credits
    |You paid|Payments through {past}"
  forward_key: "Balance forward*4|Balance brought forward*2|Past due amount|Remaining balance|Outstanding balance
    |Unpaid balance|Balance before new charges|Balance carried forward"
  charges_key: "{service} charges*2|Monthly charges|Charges before tax|Services"
  current_key: "Current charges*5|Total current charges*4|New charges*3|Total new charges*2|Charges this period
    |This bill|Total for this bill|Current {service} charges|This month's charges|Total charges|Current bill"
  due_by_key: "{key} <Due_date by> {due}*2|{key} <Due_date on> {due}|{key} {due}"
  late_detail: "Amount due after {soon}={price}|If paid late={price}|Budget plan amount={price}|Deposit on file={price}"
  charges_heading: "Details of Current Charges|{service} Charges*2|Your charges in detail|How we worked out your bill
    |Service Details|Charges for {period}|New Charges"
  usage_heading: "Your Usage|Usage History|Meter Information|{service} Usage|Usage Summary|Compare Your Use"
  chart_months: "J F M A M J J A S O N D|Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec|Jul Sep Nov Jan Mar May"
  meter_grid: "Meter No.={#8} ~ Read date={past} ~ Previous={#5} ~ Current={#5} ~ Usage={#3}
    |Meter={@1}{#7} ~ Service period={period} ~ Days=3{~2} ~ Multiplier=1 ~ Units used={#3}
    |Previous read date={past} ~ Reading={#5} ~ Current read date={past} ~ Reading={#5} Actual ~ Next read={soon}
    |Period={month} ~ Daily average={figure} ~ Last year={figure} ~ Cost per day={price}"
  power_charge: "Customer charge|Energy charge {#3} kWh @ 0.{#4}|Delivery charge|Generation|Transmission
    |Distribution {#3} kWh|Fuel cost adjustment|Peak usage|Off-peak usage|Daily supply charge|Franchise fee
    |Renewable energy rider|Standing charge 3{~2} days"
  gas_charge: "Basic service charge|Gas supply {#2} therms|Delivery {#2} therms @ 0.{#4}|Cost of gas
    |Distribution charge|Pipeline surcharge|Storage|Carbon charge|Gas used {#4} kWh|Supply charge|Weather adjustment"
  water_charge: "Water base charge|Water usage {~30} CCF|Sewer|Stormwater fee|Refuse collection|Recycling|Meter charge
    |Wastewater treatment|Tier {~3} consumption|Fire protection|Fresh water {~40} m3"
  phone_charge: "Unlimited {tier} plan|Line access {phone}|Device payment {~24} of 24|Long distance
    |Data add-on {~20} GB|Device protection|Federal Universal Service Fee|911 fee|Regulatory recovery fee
    |Administrative fee|Voicemail|International roaming|Local calls"
  internet_charge: "Internet {~9}00 Mbps|{tier} Broadband|Modem rental|WiFi service|TV {tier}|Broadcast fee|Static IP
    |Line rental|Home phone|Installation|Unlimited data|Paper bill fee"
  bill_tax: "State sales tax|City tax|County tax|Utility users tax|Gross receipts tax|Local sales tax
    |Federal excise tax|Municipal tax|State tax"
  notice_heading: "Important Information|Messages|Ways to Pay|Questions?|Did You Know?|Understanding Your Bill
    |Need Help Paying?|Emergencies|News You Can Use|Your Rights|Moving House?|{slogan}"
  notice: "Pay online at {domain} or by phone, at any hour.
    |A late charge of {price} applies to payments received after the due date.
    |Rates change on {soon}. A typical home will pay {price} more each month.
    |Sign up for automatic payments and paperless billing.|To report an outage or a leak, call {phone}.
    |If you cannot pay, ask us about a payment plan.
    |Service may be disconnected if a past due amount is not paid by {soon}.|Your next reading is planned for {soon}.
    |You could save {price} a year on our {tier} plan.
    |If we cannot settle a complaint, you may take it to the regulator.|Allow {~7} days for payments by mail.
    |When you pay by check, we may process it electronically.|An estimated reading is corrected on your next bill.
    |Payments received after {past} are not on this bill.|A returned payment costs {price}.|{filler}"
  date_format: "{d} {month} {y}*3|{dd}/{mm}/{y}*4|{d} {mon} {y}*3|{month} {d}, {y}*2|{mon} {d}, {y}*2|{y}-{mm}-{dd}*2
    |{dd}-{mm}-{y}|{dd}-{mon}-{y}|{dd}.{mm}.{y}|{dd}/{mm}/{yy}|{d}{th} {month} {y}|{dd}-{MON}-{yy}|{dd} {mon} {y}
    |{dd}{MON}{yy}"
  span: "{start} - {end}*3|{start} – {end}*2|{start} to {end}*2"
  vat: "VAT*8|Tax*2|V.A.T.|Vat"
  invoice_title: "Invoice*14|Tax Invoice*2|Sales Invoice|Commercial Invoice|Bill|Your invoice|Invoice / Receipt
    |Customer Invoice|Service Invoice"
  receipt_title: "Receipt*6|Payment Receipt*2|Sales Receipt|Your receipt|Tax Receipt|Official Receipt"
  credit_note_title: "Credit Note*5|Credit Memo*2|Refund Receipt|Credit Invoice|Tax Credit Note|Refund"
  hotel_title: "Invoice*5|Guest Folio*2|Information Invoice|Tax Invoice|Folio|Copy of Invoice|Guest Account"
  flight_title: "Electronic Ticket Receipt|Passenger Receipt|E-Ticket Itinerary and Receipt|Booking confirmation
    |Your flight receipt"
  rail_title: "E-Ticket|Online Ticket|Your ticket|Travel ticket|Ticket and receipt"
  event_title: "Ticket|Admission Ticket|Print-at-home ticket|This is your ticket"
  numbered_title: "{title} {number}*4|{title} <Invoice_no #>{number}*3|{title} <Invoice_no #> {number}
    |{title} <Invoice_no No.> {number}*2|{title}: {number}|{title} <Invoice_no number> {number}"
  of_date: "<Date dated> {date}|<Date of> {date}|- {date}|<Date issued on> {date}"
  dateline: "{date}*3|<Date Date:> {date}*2|{city}, {date}"
  number_key: "Invoice number*6|Invoice No.*4|Invoice #*5|Invoice No*2|Invoice|Number|No.|Invoice ID|Invoice Nr.
    |Inv. No.|Document No.|Bill No.|Invoice reference|Invoice#|Tax Invoice No|#"
  receipt_number_key: "Receipt number*3|Receipt #*2|Receipt No.*2|Invoice number*2|Receipt ID|No."
  credit_number_key: "Credit note number*2|Credit Note No.*2|Credit Memo #|Credit Note #|Number|Document No."
  ticket_number_key: "Ticket number*3|Ticket No.|Receipt No.|Document number|Invoice number"
  date_key: "Invoice date*9|Date*6|Date of issue*3|Issue date*2|Issued|Issued on|Billing date|Bill date|Document date
    |Date issued|Dated|Statement date|Tax point|Invoiced on|Inv. Date"
  receipt_date_key: "Date paid*3|Date*3|Receipt date*2|Payment date|Paid on|Date of issue|Transaction date"
  credit_date_key: "Date*3|Credit note date*2|Date of issue|Credit date|Issue date"
  ticket_date_key: "Date of issue*3|Issue date|Issued|Booking date|Date of purchase|Purchased on|Date"
  due_key: "Due date*9|Date due*2|Payment due*2|Due|Due on|Pay by|Payment due date|Due by|Payable by|Please pay by"
  order_key: "Order number*3|Order No.*2|Order #*2|Order ID*2|PO number*2|P.O. #|PO #|Purchase order*2|Your order|Order
    |Customer PO|P.O. No.|Sales order"
  customer_no_key: "Customer number*2|Customer ID*2|Account number*3|Customer No.*2|Account No.|Account #|Client ID
    |Account ID|Billing ID|Customer code"
  original_key: "Original invoice|Invoice reference|Relates to invoice|Applied to invoice|Credit for invoice"
  seller_key: "From*4|Sold by*2|Seller*2|Supplier*3|Bill from|Vendor*2|Issued by|Billed by|Invoice from
    |Service provider|Pay to|Merchant|Remit to|Payable to|Company|Provider|Contractor|Seller details|Our details"
  buyer_key: "Bill to*10|Billed to*3|Invoice to*3|To*2|Customer*4|Sold to*3|Billing address*3|Client*2|Buyer*2
    |Invoice address|Invoiced to|Recipient|Bill to address|Customer name|Issued to|Prepared for|Billing information
    |Purchaser|Customer details|Client information|For|Charge to|Account holder|Your details"
  passenger_key: "Passenger*3|Passenger name*2|Name*2|Traveller|Ticket holder|Issued to"
  ship_key: "Ship to*5|Shipping address*3|Deliver to|Delivery address*2|Shipped to|Service address"
  attention: "{name}*3|Attn: {name}*2|ATTN: {name}|c/o {name}|Accounts Payable|Attention: {name}|Finance Department"
  firm_form: "Messrs.|Company"
  person_form: "Mr.|Mrs.|Ms.|Mr|Ms"
  fax_key: "Fax*4|F"
  buyer_tax_id_key: "Customer VAT No.|Your VAT number*2|Customer Tax ID|Buyer VAT ID|Client VAT"
  register: "Company No. {#8}|Registered in {city} No. {#7}|Company registration number: {#8}|Director: {person}
    |Reg. No. {#6}|CEO: {person}|Chamber of Commerce {#8}"
  bank_key: "Bank*3|Bank name"
  holder_key: "Account name*2|Account holder|Beneficiary"
  account_key: "Account number*2|Account No.|Account|A/C No."
  branch_key: "Sort code*2|Bank code"
  iban_key: "IBAN*9|IBAN No."
  bic_key: "BIC*3|SWIFT*2|SWIFT/BIC|Swift code"
  bank_heading: "Bank details*2|Payment details|Payment information|Wire transfer instructions|How to pay
    |Remittance information"
  reference_key: "Reference|Payment reference|Please quote"
  payee_key: "Remit to*3|Make checks payable to|Pay to|Send payment to|Please remit to|Remit payment to|Mail payment to
    |Payable to|Remittance address|Payee"
  slip_heading: "Payment advice|Please detach and return this portion with your payment|Remittance slip|PAYMENT SLIP
    |Please return this portion with your payment. Keep the top for your records.|Detach here|Payment stub
    |Payment coupon|- - - - - - - - - - - -"
  arrival_key: "Arrival*4|Arrival date|Check-in*2|Check In Date|Arrive"
  departure_key: "Departure*4|Departure date|Check-out*2|Check Out Date|Depart"
  detail: "Terms=Net {days}|Payment terms={days} days|Terms=Due on receipt|Delivery date={past}|Order date={past}
    |Reference={@2}{#5}|Your reference={surname}|Salesperson={person}|Contact={person}|Project={coined}|Currency={code}
    |Payment method={pay_method}|Service period={period}|Ship date={past}|Ship via={carrier}|Delivery note={#7}
    |Contract No.={#8}|Date of supply={past}|Quote No.=Q-{#4}|Cost center={#4}|Source=SO{#3}|Job={coined}
    |Vendor No.={#6}|Printed={soon}"
  saas_detail: "Billing period={period}|Payment method={card}|Subscription ID={%12}|Next billing date={soon}
    |Transaction ID={%16}|Plan={tier}|Domain name={coined}.com|Account={mailbox}@{coined}.com|Currency={code}
    |Payment terms=Due upon receipt|Renews on={soon}"
  cloud_detail: "Billing period={period}*2|Account ID={#12}|Billing ID={#4}-{#4}-{#4}|Project={coined}
    |Billing profile={coined}|Payment terms=Net {days}|Subscription={%8}-{%4}"
  shop_detail: "Order date={past}|Ordered on={past}|Payment method={pay_method}|Shipping method={carrier}
    |Tracking number={#14}|Dispatch date={past}|Payment reference={%12}|Delivery date={soon}"
  telecom_detail: "Billing period={period}|Mobile number=0{#3} {#7}|Contract ends={soon}|Next bill date={soon}
    |Previous balance={price}|Last payment={price}|Plan={tier}"
  utility_detail: "Billing period={period}|Meter number={#9}|Next reading={soon}|Previous bill={price}
    |Payment received={price}|Tariff={tier}|Supply number={#11}"
  hotel_detail: "Room No.={#3}|Room={#3}|Confirmation No.={#8}|Reservation No.={#9}|Cashier={~90}|Guests={~3}
    |Adults/Children={~2}/0|Membership No.={#9}|Guest name={traveller}|Room rate={price}|Rate plan={@4}|Room type={@3}
    |User ID={@6}|A/R Number=|Group code=|Booking ref.={#10}|Folio No.={#6}|Nights={~5}|Company=|Conf. No.={#9}"
  car_detail: "Rental agreement={#9}|Pick-up={past} {clock}|Return={past} {clock}|Vehicle={coined} {@2}
    |Licence plate={@2}-{@2} {#3}|Km out={#5}|Km in={#5}|Reservation={#10}|Driver={traveller}"
  flight_detail: "Booking reference={@6}|Frequent flyer={#9}|Issuing office={city}|Fare basis={@4}{#1}{@2}
    |Form of payment={card}|Baggage={~2}PC|IATA={#8}|Travel date={soon}"
  rail_detail: "Booking reference={@6}|Valid from={soon}|Valid until={soon}|Class={~2}|Travel date={soon}|Adults={~2}
    |Coach / Seat={~12} / {~90}|From={city}|To={city}"
  event_detail: "Event date={soon} {clock}|Doors open={clock}|Seat=Row {~30} Seat {~40}|Valid until={soon}
    |Venue={coined} Hall|Booking code={@6}"
  card_detail: "Card={card_brand}|Card number={masked}|Expiry=XX/XX|Approval code={#6}|Transaction ID={#9}
    |Terminal ID={#8}|Merchant ID={#10}|Entry mode=Chip|Status=Approved|Receipt No.={#4}|Verification=|Card entry=
    |AID=A000000{#7}|Auth. code="
  pay_method: "Credit card|PayPal|Bank transfer|Direct debit|{card_brand}|ACH|Check|Cash"
  carrier: "UPS Ground|DHL|FedEx|Standard|Courier|Express"
  card: "{card_brand}*3|{card_brand} {masked}*3|Credit card|Cash|Payment {card_brand}"
  position_column: "#*3|No.*2|Item|Pos.|Line|S.No|Sl. No."
  code_column: "SKU*2|Item No.|Code|Item code|Part No.|Product code|Article No.|Ref."
  day_column: "Date"
  item_column: "Description*12|Item*3|Product*2|Service|Details|Item description*2|Item & Description|Product / Service
    |Particulars|Activity|Items|Description of goods"
  note_column: "Reference|Ref.|Additional Information|Comment"
  period_column: "Period|Service period|Interval|Billing period|Dates"
  quantity_column: "Qty*6|Quantity*6|Qty.|Units|Hours|Hrs/Qty|QTY"
  unit_column: "Unit*3|UOM|U/M"
  price_column: "Unit price*8|Price*4|Rate*3|Unit cost|Price each|Price per unit|Net price|Each"
  discount_column: "Discount*2|Disc."
  rate_column: "{=vat} %*2|{=vat} rate*2|Rate|Tax rate|%"
  tax_column: "{=vat}*3|{=vat} amount*2|Tax amount"
  net_column: "Net*2|Net amount*2|Excl. {=vat}|Taxable value"
  gross_column: "Gross*2|Total*2|Gross amount|Incl. {=vat}"
  amount_column: "Amount*11|Total*5|Line total*2|Total price|Subtotal|Ext. price|Value|Cost"
  debit_column: "Charges*3|Debit*3|Charge"
  credit_column: "Credits*3|Credit*3|Payments"
  tax_name_column: "{=vat}|Tax type|Code|Tax|Description"
  tax_net_column: "Net*3|Net amount*2|Taxable amount*2|Base|Tax base|Amount excl. {=vat}|Goods"
  tax_heading: "{=vat} summary|Tax summary|{=vat} breakdown|Tax details|{=vat} analysis
    |The total includes the following {=vat}|{=vat} detail"
  unit: "pcs*3|ea*2|each|pc|Unit(s)|box|kg|m|set|pack"
  time_unit: "h|hrs|hours|days|each|month|Units"
  carried: "Carried forward|Balance forward|Subtotal carried over|Brought forward"
  section: "Recurring charges|Usage|One-time charges|Services|Materials|Other charges|Labour|Monthly charges"
  summary_heading: "Summary|Invoice summary|Your bill at a glance|Account summary|Summary for {period}|Billing summary"
  detail_heading: "Details|Detail|Charges in detail|Usage charges|Breakdown of charges"
  subtotal_key: "Subtotal*12|Sub total*2|Sub-total*2|Items subtotal|Subtotal in {code}|Charges|Item total|Sum"
  net_key: "Total excluding tax*2|Net total*2|Total excl. {=vat}*2|Net amount*2|Total net|Untaxed amount
    |Total before tax|Taxable amount|Subtotal (excl. {=vat})|Total without taxes"
  tax_sum_key: "{=vat}*4|Total {=vat}*3|Tax*2|Total tax*2|{=vat} amount|Taxes|Tax total|{=vat} total|Estimated tax"
  tax_line: "{vat} ({rate})*5|{vat} {rate}*5|{vat} @ {rate}*2|{rate} {vat}*2|{vat} at {rate}|{vat} ({rate} on {net})*2
    |{vat} {rate} of {net}|Total {vat} {rate}|{vat} - {rate}|{vat}*2|Plus {rate} {vat}"
  included_tax_line: "Includes {vat} {rate}*2|incl. {rate} {vat}*2|{vat} included ({rate})|of which {vat} {rate}
    |{vat} ({rate} incl.)|Including {vat}|{vat} {rate} included in total|{rate} {vat} on {net}"
  total_key: "Total*16|Invoice total*3|Total amount*3|Grand total*3|Total {code}*2|Total incl. {=vat}*2|Total in {code}
    |Total ({code})|Total for this invoice|Gross total|Invoice amount|Total charges|Total including tax|Total price
    |Total incl. tax|Order total|Total value|Total cost|Total invoice amount|Total current charges|Total new charges
    |Invoice value"
  credit_total_key: "Total credit*2|Credit total|Total refunded|Refund amount|Credit amount"
  paid_total_key: "Amount paid*2|Total paid*2|Total charged|Amount charged"
  sum_key: "Total*5|Totals|Sum"
  balance_key: "Amount due*7|Balance due*5|Total due*3|Total amount due*2|Amount payable|Balance|Total to pay
    |Amount due ({code})|Total payable|Please pay|Due now|Balance to pay|Open balance"
  paid_key: "Amount paid*4|Paid*2|Payments*2|Payment received|Less amount paid|Payments/Credits|Payment made
    |Deposit paid|Paid on {past}|Prepaid"
  arrears_key: "Previous balance|Balance brought forward|Past due amount|Outstanding balance"
  discount: "Discount*2|Discount ({rate})*2|{rate} discount|Coupon {@5}{#2}|Promotion|Loyalty discount {rate}
    |WELCOME ({rate} off)"
  shipping: "Shipping*3|Shipping & Handling*2|Delivery|Freight|Postage and packing|Shipping costs|Delivery charge"
  nil_row: "Discount|Shipping|Credits|Other|Adjustments|Shipping & Handling"
  converted: "{key} in {other}*2|{key} ({other})|{key} converted to {other}"
  exchange_key: "Exchange rate*2|Conversion rate|FX rate"
  page: "Page {n} of {of}*6|Page {n}/{of}*2|{n} / {of}|Page {n}|Page: {n} of {of}|{n}|{number} · Page {n} of {of}"
  due_headline: "{owed} <Due_date due> {due}*4|{owed} {code} <Due_date due> {due}*2
    |Please pay {owed} <Due_date by> {due}|Your bill for {month} is {total}|<Due_date TOTAL AMOUNT DUE ON> {due} {owed}
    |Your payment of {owed} is <Due_date due on> {due}"
  paid_headline: "{paid} paid on {date}*4|Paid|PAID|You paid {paid}|Thanks for your payment of {paid}"
  greeting: "Dear {guest},*3|Dear Sir or Madam,|Dear customer,|Hello {guest},|Hi there,"
  intro: "Thank you for your order. We invoice you as follows:|Please find below our invoice for the period {period}.
    |We charge the following for services rendered:|Here is your invoice for {month}.
    |As agreed on {past}, we bill the following items.|Thank you for choosing {seller}."
  credit_intro: "We credit your account as follows:|This credit relates to invoice {invoice_no} of {past}.
    |We have refunded the following items."
  subject: "Project: {coined} {sector}|Re: Services for {month}|For: professional services|Subject: delivery of {past}
    |Job: {city} site"
  pay_sentence: "Payment is <Due_date due by> {due}.*2|Please pay {owed} <Due_date by> {due}.*2
    |Payment is due within {days} days.*3
    |Please transfer the amount to <Iban IBAN> {iban} <Due_date by> {due}, quoting {number}.
    |Net {days}. A late fee of 1.5% a month applies to overdue balances.|Make all checks payable to {seller}
    |The amount of {owed} will be collected by direct debit <Due_date on> {due}.
    |Please include the invoice number with your payment.|Payment terms: {days} days from the invoice date
    |<Due_date Due date:> {due}*2|2% discount if paid by {soon}, otherwise net <Due_date until> {due}.
    |You will be charged automatically. No action is needed."
  paid_sentence: "Paid in full. Thank you.|{paid} was charged to your {card}.
    |This invoice has been paid by {pay_method}.|Payment received with thanks.|Do not pay: this is for your records.
    |The charge will appear on your statement as {@6}.|Paid via {pay_method}, transaction {%12}"
  refund_sentence: "The amount will be refunded to your original payment method.
    |This credit will be set against your next invoice.|Please allow 5 to 10 days for the refund."
  terms_heading: "Terms|Payment terms|Notes|Terms & Conditions|Payment instructions|Memo"
  reverse_charge: "Tax to be paid on reverse charge basis|Reverse charge: the customer accounts for VAT.
    |Services subject to the reverse charge, Article 196 of Directive 2006/112/EC.|Zero-rated export.
    |Intra-Community supply, 0% VAT."
  exempt: "Not registered for VAT.|No VAT is charged.|Exempt from tax.|This is not a VAT invoice."
  note: "Questions? Contact us at {mailbox}@{domain} or call {tel}.|Goods remain our property until paid in full.
    |Returns are accepted until {soon}.|All amounts are in {code}.|Our general terms and conditions apply.
    |This is a computer generated invoice and needs no signature.
    |Late payments bear interest at {~9}% a year, and a fee of {price}.|Your subscription renews on {soon} at {price}.
    |Manage your billing at {domain}/account|Please keep this document for your records.|Orders over {price} ship free.
    |Claims must be made within {~30} days of delivery.
    |Unless stated otherwise, the date of supply is the invoice date.|Payments are processed by {coined} Payments Ltd.
    |You saved {price} with this order.|Please note our new bank details.|E. & O.E.
    |Prices include tax where it applies.|Pay online|Warranty is valid until {soon}.|Amount in words: {spelled} only
    |Total savings this year: {price}|Your credit limit is {price}.|Tax was converted at a rate of {figure}.
    |For refunds see {domain}/refunds|We declare that this invoice shows the actual price of the goods."
  hotel_terms: "I agree that I am personally liable for this bill if the company or person named fails to pay it.
    |Guest signature ______________|We hope that you enjoyed your stay.|You earned {#4} points with this stay.
    |Book your next stay at {domain}|Operated under licence by {firm} Ltd.|Signature of card holder
    |I authorise the amount above to be charged to my card."
  flight_terms: "Check-in closes {~60} minutes before departure.|Changes cost {price}. The fare is not refundable.
    |Carriage is subject to the carrier's conditions.
    |Fare calculation: {airport} {@2} {airport} {figure} NUC {figure} END|Please carry photo identification."
  rail_terms: "Valid only with photo identification.|Valid on the booked train only.
    |Exchange until {soon} for a fee of {price}.|This ticket is not transferable.
    |Please print this ticket on A4 paper or show it on your phone."
  event_terms: "No refunds or exchanges.|The barcode admits one person once.|Please arrive {~45} minutes early.
    |Resale is prohibited."
  thanks: "Thank you for your business!*4|Thank you!*2|Thanks for your order.|We appreciate your business.|THANK YOU
    |Thank you for choosing {seller}"
  signature: "Kind regards;{person}|Sincerely,;{person};Managing Director|Best regards,;The {brand} team
    |Authorized signature|Yours faithfully;{seller}"
  footnote: "{number} · {total}|Thank you for your business|Questions? {mailbox}@{domain}|Powered by {coined}|{web}
    |© {year} {seller}. All rights reserved.|Generated with {coined} Invoicing
    |{seller} is a registered company. {register}"
  slogan: "Quality since 19{#2}|We make it work|Your partner in {sector}|Simply better|Built for teams
    |Design. Build. Deliver.|A {coined} company|{sector} & {sector}|Family owned and operated
    |Licensed, Bonded & Insured|Serving {city} Since 19{#2}|Done Right the First Time|Your Local Experts
    |Fast. Friendly. Fair.|Where Quality Comes First|Powering Your {^lexeme}|{^lexeme} Made Simple|The {^lexeme} People"
  terms_title: "Terms and Conditions*3|General Terms of Sale|Important information|Conditions of Carriage
    |Understanding your bill"
  clause_title: "Scope|Prices|Payment|Delivery|Retention of title|Warranty|Liability|Cancellation|Privacy|Governing law
    |Taxes|Disputes|Returns"
  clause: "These terms apply to every order that {brand} accepts.
    |Invoices are payable within {~30} days of the invoice date without deduction.
    |Prices exclude VAT at the statutory rate unless stated otherwise.
    |Our total liability is limited to {price} for each claim.|Risk passes to the buyer on delivery to the carrier.
    |The customer must report defects in writing within {~14} days.
    |A reminder costs {price}, and overdue amounts bear interest of {~12}%.
    |Either party may end the agreement with {~3} months' notice.
    |We process personal data only to perform the contract.|The courts of {city} have exclusive jurisdiction.
    |If one clause is void, the others remain in force.|These terms are valid from {past}."
  topic: "Quarterly report {year}|Change of address|Your application of {past}|Budget review|Notice of annual meeting
    |Market survey results|Confirmation of employment|Project status: {coined}|Sales by region|Your policy no. {#8}"
  prose: "Thank you for your letter of {past}.|The meeting will be held on {soon} at {clock} in {city}.
    |Revenue rose by {~20}% to {price} over the year.|Please return the signed form by {soon}.
    |We are pleased to confirm your appointment.|The results are summarised in the table below.
    |{person} will lead the project from {soon}.|Do not hesitate to call {phone} with any questions.
    |The total budget of {price} was approved by the board.|A sample of {#3} people took part in the study.
    |Our office has moved to {city}.|This message is confidential and meant for the addressee alone.
    |Further tests are planned for the next quarter.|{clause}"
  form_title: "Application Form|Registration Form|Leave Request|Project Authorization|Incident Report
    |Product Specification|Customer Survey|Change Request|Packing List|Time Sheet|Certificate of Analysis"
  form_section: "Personal details|Section {~6}|For office use only|Approvals|Contact information|Description
    |Distribution"
  form_field: "Name={person}|Date={past}|Date of birth={past}|Company={firm}|Address={?street_address}|City={city}
    |Phone={phone}|Department={sector}|Project No.={#5}|Approved by={person}|Signature=|Brand={coined}|Budget={price}
    |Sample size={#3}|Start date={soon}|Title=Manager|Code={sku}|Total={#3}|Weight={figure} kg|Comments=None|Status=Yes
    |Reference={#7}|Account={#8}"
  memo_title: "Memorandum|Memo|Fax|Facsimile Transmission|Fax Cover Sheet|Interoffice Correspondence|Meeting Minutes"
  memo_field: "To={person}|From={person}|Date={past}|Subject={topic}|cc={person}|Fax={phone}|Phone={phone}
    |Total pages={~9}|Company={firm}|Time={clock}"
  report_grid: "Region={city} ~ Q1={figure} ~ Q2={figure} ~ Q3={figure} ~ Total={figure}
    |Name={person} ~ Date={past} ~ Hours={figure}|Product={coined} ~ Units={#4} ~ Share={~60}% ~ Sales={price}
    |Sample={sku} ~ Value={figure} ~ Limit={figure}|Date={past} ~ Account={#6} ~ Budget={price} ~ Actual={price}
    |Item={sku} ~ Description={goods_item} ~ Qty={~40}"
  price_list_title: "Price List|Price list {year}|Our rates|Catalogue|Special offers"
  advert: "Save up to {~7}0%|Now only {price}|Offer ends {soon}|Visit us in {city}|Grand opening
    |Free delivery over {price}|{shop_item}|{slogan}|Join today and get {~3} months free|Use code {@5}{#2}
    |All prices include VAT"
  flight_grid: "Flight={flight_no} ~ Date={soon} ~ From={city} ({airport}) ~ To={city} ({airport}) ~ Departs={clock} ~ Arrives={clock}
    |From={airport} ~ To={airport} ~ Flight={flight_no} ~ Class={@1} ~ Date={soon} ~ Time={clock} ~ Status=OK ~ Bag={~2}PC
    |Date={soon} ~ Departure={clock} {city} ~ Arrival={clock} {city} ~ Seat={~40}{@1}"
  rail_grid: "Station={city} ~ Date={soon} ~ Time={clock} ~ Platform={~20} ~ Train={train_no}
    |From={city} ~ To={city} ~ Departure={soon} {clock} ~ Coach={~14} ~ Seat={~99}"
  event_grid: "Date={soon} ~ Time={clock} ~ Block={@1} ~ Row={~30} ~ Seat={~60}
    |Event={word} {word} Live ~ Date={soon} ~ Entrance={@1}"
  telecom_grid: "Date={past} ~ Time={clock} ~ Number=0{#9} ~ Duration={~59}:{#2} ~ Cost={figure}
    |Usage={section} ~ Included={#3} ~ Used={figure}"
  utility_grid: "Meter={#8} ~ Read on={past} ~ Previous={#5} ~ Current={#5} ~ Usage={#3} kWh"
  car_grid: "Station={city} ~ Date={past} ~ Time={clock} ~ Mileage={#5} ~ Fuel={~8}/8"
  name_key: "Name*3|Company|Company name"
  party_detail: "Number={#6}|ID={sku}|Contact={person}|Email={mailbox}@{coined}.com|GLN=40{#11}|Reg. No.={#8}"
  stamp: "Original|COPY|Original for recipient|Duplicate|Customer copy|{soon}, {clock}|https://{domain}/billing/{%12}
    |{#14}|*{#9}*|Draft"
  help: "Questions about this bill?|Visit {domain}/help|Customer service: {tel}|Mon-Fri 8am to 6pm
    |Your contact: {person}|To pay online, sign in to your account."
  part_of_item: "Charges|Credits|Usage|Monthly fee|Region {city}|{figure} GB at {price}"
  early_key: "Early payment amount|If paid by {soon}|With 2% discount"
  spelled: "Two Hundred Forty|One Thousand Nine Hundred and Six|Eighty-Five|Three Thousand Twelve"
  number_and_date_key: "Invoice no. / date|Number / Date"
  number_and_date_detail: "Delivery note / date={#8} / {past}|Your ref. / date={#6} / {past}|Quote / date={#6} / {past}"
  charged_key: "Amount|Transaction amount|Amount charged|Approved amount"
  stay_line: "Guest: {traveller}, Room {#3}, {stay}|Your stay: {stay}|Reservation {#8}, {stay}"
  payment_grid: "Date={past} ~ Payment={card_brand} ~ Card number={masked} ~ Amount={paid}
    |Payment method={card} ~ Date={past} ~ Amount paid={paid} ~ Reference={#8}|Payments={pay_method} ~ Amount={paid}"
  slip_detail: "Amount enclosed=|Amount paid=$|If paid after {soon}={price}|Donation=|Check No.="
  banner: "Customer Information|Account Details|Important Messages|Billing Information|Thank You|Service Department
    |Go Paperless|Accounts Receivable|Residential & Commercial|Customer Copy|Contact Us|We're Here to Help|Head Office"
  sign_off: "Make all checks payable to {seller}*3|Please make cheques payable to {seller}
    |Thank you for choosing {seller}!*2|Thank you for doing business with {seller}.|<Store_name Payable to:> {seller}
    |{seller} appreciates your business.|Sincerely,;{seller}|For and on behalf of {seller}|© {year} {seller}
    |Issued by {seller}"
  po_key: "P.O. Number*3|P.O. No.*2|PO #|Customer PO|Purchase Order"
  terms_detail: "Terms=Net {days}|Rep={@2}|Ship Date={past}|Ship Via={carrier}|F.O.B.={city}|Project={coined}
    |Salesperson={person}|Job={surname}|Tracking #=1Z{#9}|Requisitioner={surname}|Account #={#5}"
  ageing: "Current/1-30 Days Past Due/31-60 Days Past Due/Over 60 Days|Current/30 days/60 days/90+ days"
  kind_number_key: "{title} No.*3|{title} #*3|{title} number*2|Number|Document No.|No."
  kind_date_key: "Date*4|{title} date*2|Issued|Date of issue"
  kind_total_key: "Total*6|Total amount|Grand total|Total {code}|{title} total"
  quote_detail: "Valid until={soon}|Expires={soon}|Prepared by={person}|Lead time={~6} weeks|Valid for={~60} days"
  quote_intro: "Thank you for your enquiry. We are pleased to quote as follows:
    |Here is our estimate for the work that we discussed.|We offer the following, subject to our terms:"
  quote_note: "This quote is valid until {soon}.|This is an estimate, not a bill. The final price may vary.
    |To accept, sign here and return: ____________|A deposit of 50% is required to begin work.
    |Accepted by;Accepted date"
  pro_forma_detail: "Valid until={soon}|Incoterms=FOB {city}|Country of origin={country}|Terms=Payment in advance"
  pro_forma_intro: "The goods will be sent once your payment arrives.|Please pay the following in advance:"
  pro_forma_note: "This is not a tax invoice.|A final invoice follows on payment.|For customs purposes only.
    |Please pay {owed} before dispatch."
  order_detail: "Delivery date={soon}|Required by={soon}|Ordered by={person}|Ship via={carrier}|Quote ref.=Q{#5}"
  order_intro: "We confirm your order as follows:|Please supply the following:
    |We have received your order, and will tell you when it ships."
  order_note: "An invoice will follow on delivery.|Please quote this number on all invoices and packages.
    |Expected delivery: {soon}|Authorized by ____________|Tell us at once if you cannot ship as specified."
  delivery_note_detail: "Carrier={carrier}|Packages={~9}|Weight={figure} kg|Tracking No.={#14}|Packed by={surname}"
  delivery_note_intro: "We deliver the following goods:|Your parcel contains:"
  delivery_note_note: "Received in good condition by ____________|Please check the goods on arrival.
    |Items on back order ship separately.|Signature;Print name"
  reminder_detail: "Days overdue={~90}|Reminder level={~3}|Payments up to={past}"
  reminder_intro: "Our records show that the following is still unpaid.
    |We have not yet received your payment. Please pay {owed} <Due_date by> {due}.
    |Despite our letter of {past}, your account remains overdue."
  reminder_note: "If you have paid in the meantime, please disregard this letter.
    |Unless we are paid within {~14} days, we will pass the debt on for collection.
    |Please pay <Due_date by> {due} to avoid a late fee."
  statement_detail: "Period={period}|Credit limit={price}|Last payment={past}|Terms=Net {days}"
  statement_intro: "These items are on your account:|Activity for {period}|The following invoices are covered:"
  statement_note: "Please tell us of any difference within {~30} days.|Payments after {past} are not shown.
    |This is not an invoice."

# Keys are listed by the kind of value that answers them, and may follow a `qualifier`.
form:
  keys_for_person: "Name*2|To*2|From*2|cc|CC|Attention|Attn|Sender|Recipient|Contact|Contact person|Applicant|Author
    |Manager|Supervisor|Prepared by|Approved by|Submitted by|Requested by|Received by|Reviewed by|Checked by|Issued by
    |Sent by|Signed|Signature|Witness|Owner|Patient|Physician|Employee|Analyst|Operator|Inspector|Technician|Buyer
    |Agent|Full name|Print name|Deliver to|Copies to|Originator|Investigator|Director|Representative|By|Authorized by
    |Coordinator|Please deliver to|Person responsible|Attorney|Vice President|Chairman|Secretary|Treasurer|Tested by
    |Leader"
  keys_for_given: "First name|Given name|Middle name|Forename|Initials"
  keys_for_family: "Last name|Surname|Family name|Maiden name"
  keys_for_company: "Company|Firm|Organization|Employer|Vendor|Supplier|Client|Customer|Manufacturer|Agency|Bank
    |Insurer|Carrier|Sponsor|Institution|School|Contractor|Company name|Business name|Payee|Pay to|Laboratory|Publisher
    |Account|Distributor|Dealer|Advertiser|Publication|Store|Name of account|Affiliation"
  keys_for_address: "Address|Street address|Mailing address|Ship to|Bill to|Sold to|Send to|Return to|Home address
    |Remit to|Office"
  keys_for_place: "City|Town|Location|Place|County|Region|Area|Site|Plant|Branch|Market|Territory|Destination|Origin
    |Venue|Country|District"
  keys_for_state: "State|Province|St"
  keys_for_zip: "Zip|Zip code|Postcode|Postal code"
  keys_for_phone: "Phone|Telephone|Tel|Fax*2|Fax No.|Fax number|Phone number|Phone No.|Mobile|Telephone No.|Facsimile
    |Fax #|Phone #|Direct dial|Daytime phone|Home phone|Work phone|Voice|Telex|Confirmation number"
  keys_for_email: "Email|E-mail|Email address|Web site"
  keys_for_date: "Date*4|Dated|Date of birth|Date received|Date sent|Due date|Start date|End date|Effective date
    |Issue date|Date required|Expiration date|Deadline|Delivery date|Date completed|Completion date|Period
    |Date of request|Revised|Received|Date issued|Valid until|Week ending|Month|Date shipped|Date signed|Closing date
    |Timing|Completed|Filed"
  keys_for_time: "Time|Time sent|Hour|Start time|Arrival|Departure|Time in|Time out"
  keys_for_code: "No.|Number|Code|ID|Ref|Reference|Order No.|Account No.|File No.|Job No.|Project No.|Serial No.
    |Lot No.|Batch|Sample No.|Case No.|Policy number|Invoice #|P.O. #|Part No.|Model|Item No.|Cost center|License No.
    |Contract No.|Report No.|Our ref|Your ref|Registration|Ticket|Claim No.|Code No.|Tax ID|Permit|Document No.
    |Revision|Version|Run|Notebook|Budget code"
  keys_for_count: "Quantity|Qty|Pages|No. of pages|Number of pages|Total pages|Pages (including cover)
    |Number of pages including this one|Age|Units|Count|Copies|Hours|Days|Room|Ext.|Extension|Floor|Page|Pieces|Cases
    |Number of employees|No. of stores|Year|Total number of pages including cover sheet|Sample size|Volume|Rank|Score
    |Circulation|Attendance|Item|Week|Group"
  keys_for_money: "Amount|Total|Cost|Price|Unit price|Fee|Balance|Budget|Salary|Rate|Deposit|Total cost|Estimated cost
    |Amount due|Value|Subtotal|Tax|Premium|Expenses|Income|Payment|Sales|Actual|Estimate|Variance|Amount requested
    |Freight|Net|Gross|Charges"
  keys_for_measure: "Weight|Length|Width|Height|Size|Temperature|Pressure|Density|Moisture|Thickness|Diameter|Speed
    |Dose|Concentration|pH|Result|Yield|Capacity|Purity|Humidity|Depth|Flow|Duration|Limit|Target|Range|Mean|Average
    |Minimum|Maximum|Tolerance|Level"
  keys_for_percent: "Percent|%|Share|Discount|Increase|Change|Interest|Response|Coverage|Ratio|% of total|Male|Female"
  keys_for_thing: "Product|Item|Type|Brand|Material|Color|Style|Category|Grade|Method|Equipment|Sample|Model|Package
    |Service|Class|Make|Finish|Program|Project|Test|Source|Form|Format|Media|Event|Course|Solvent|Compound|Paper|Label
    |Container|Terms|Ship via|Status"
  keys_for_role: "Title|Position|Occupation|Job title|Department|Dept.|Division|Section|Unit|Function|Relationship"
  keys_for_phrase: "Subject*2|Re|RE|Title|Topic|Regarding|Description|Purpose|Reason|Project title|Project name|Matter
    |Activity|Task|Action|Nature of business|Condition|Appearance|Storage|Specification|Distribution|Enclosure|Schedule
    |Requirements"
  keys_for_prose: "Comments*2|Remarks|Message|Notes|Note|Description|Instructions|Special instructions|Summary
    |Objective|Purpose|Background|Explanation|Details|Results|Conclusion|Recommendation|Justification|Observations
    |Action taken|Findings|Reason for request|Additional information|Procedure|Scope of work|Other|Problem|Proposal
    |Please explain|Evaluation"
  keys_for_yes_no: "Approved|Required|Urgent|Confidential|Attached|Paid|Insured|Original to follow|Renewal|Accepted
    |Available|Sex"
  qualifier: "Total|Current|Previous|New|Original|Final|Estimated|Actual|Proposed|Customer|Client|Product|Project
    |Sample|Test|Order|Account|Vendor|Business|Contact|Billing|Shipping|Report|Study|Control|Annual|Monthly|Average|Net
    |Primary|Other|Requested|Approval|Sender's|Applicant's|Office|Field|Sales|Production|Program|Contract|Purchase
    |Material|Standard|Initial|Expected|Regional"
  foreign_for_person: "Name|Ansprechpartner|Von|An|Bearbeiter|Unterschrift|Nom|Prénom|Destinataire|Nombre|Apellidos
    |Firma|Nome|Naam|姓名|联系人"
  foreign_for_company: "Firma|Arbeitgeber|Société|Entreprise|Empresa|Azienda|Bedrijf|单位名称"
  foreign_for_address: "Anschrift|Straße|Adresse|Dirección|Domicilio|Indirizzo|Endereço|Adres|地址"
  foreign_for_place: "Ort|Geburtsort|Ville|Lieu|Ciudad|Localidad|Città|Plaats|籍贯"
  foreign_for_phone: "Telefon|Telefax|Téléphone|Teléfono|Telefono|Telefoon|电话"
  foreign_for_date: "Datum|Geburtsdatum|Date de naissance|Fecha|Fecha de nacimiento|Data|Geboortedatum|日期|出生日期"
  foreign_for_code: "Aktenzeichen|Kundennummer|Nr.|Référence|Numéro|Número|Codice|Kenmerk|编号"
  foreign_for_money: "Betrag|Summe|Montant|Importe|Importo|Valor|Bedrag|金额"
  foreign_for_phrase: "Betreff|Bemerkungen|Objet|Asunto|Observaciones|Oggetto|Onderwerp|备注"
  person: "{?name}*2|{@1}. {@1}. {surname}|{@1}. {surname}|Mr. {?first_name} {@1}. {surname}|Dr. {@1}. {surname}
    |Ms. {surname}|{surname}, {?first_name}|{?first_name} {@1}. {surname}"
  given: "{?first_name}*2|{@2}"
  family: "{surname}"
  company: "{?company}*2|{surname} {trade}|{surname} {trade}, Inc.|{city} {trade}|{@3}|{surname}'s"
  address: "{?street_address}|{?street_address}\n{city}, {?state_abbr} {#5}
    |{?company}\n{?street_address}\n{city}, {?state} {#5}|P.O. Box {#4}, {city}"
  place: "{city}|{city}, {?state_abbr}|{?state}|{?country}"
  state: "{?state_abbr}|{?state}"
  zip: "{#5}|{#5}-{#4}|{@2}{#1} {#1}{@2}"
  phone: "({#3}) {#3}-{#4}|{#3}-{#3}-{#4}|{#3}/{#3}-{#4}|{#3}-{#4}|+{#2} {#3} {#6}|0{#3} {#6}|{#3}.{#3}.{#4}"
  email: "{surname}@example.com|www.example.org"
  date: "{~12}/{~28}/{#2}*2|{~12}-{~28}-{#2}|{~28}.{~12}.20{#2}|{month_name} {~28}, {year}|{~28} {month_name} {year}
    |{year}-{~12}-{~28}|{month_name} {year}|{~12}/{~28}|{~12}/{~28}/{year}"
  time: "{~12}:3{#1} PM|{~12}:0{#1} a.m.|1{#1}:4{#1}"
  code: "{#4}|{#6}|{@1}-{#3}|{@2}{#4}|{#2}-{#4}|{#3}-{#2}-{#3}|{@1}{#3}-{#1}|{#4}{@1}|{#2}-{@2}-{#3}|{#3}|{#9}
    |{@3}-{#1}"
  count: "{#1}*2|{#2}*2|{#3}|{#1},{#3}|{#2},000|{#1}00"
  money: "${#1},{#3}|${#3}.{#2}|${#2},{#3}.00|{#1},{#3}.{#2}|${#1}.{#2}|$ {#2},000|{#3},{#3}|{#2}.{#2}|€{#3},{#2}
    |£{#2}.{#2}|-0-"
  measure: "{#1}.{#1}|{#2}.{#1}|0.{#3}|{#1}.{#2}|{#2}.{#1} {unit}|{#3} {unit}|{#2} {unit}|{#1}.{#2} {unit}
    |{#2}-{#2} {unit}|{#2} x {#2}|<{#1}.{#1}|{#3}"
  percent: "{#2}%|{#1}.{#1}%|{#2}.{#1}|{#2}|{#1} %|({#1}.{#1})"
  thing: "{^noun}|{^adjective}|{^adjective} {noun}|{^adjective} {^noun}|{surname} {^adjective} {#3}|{^noun} {@1}-{#2}
    |{surname}|{^noun} {^noun}"
  role: "{?job}|Marketing|Sales|Research|Accounting|Legal|Engineering|Purchasing|Quality Control|Manager|President|R&D
    |{^noun} Manager"
  phrase: "{^adjective} {noun} {noun}|{^noun} of {adjective} {noun}|{surname} {^noun} {^noun}
    |{^adjective} {^noun} {^noun} - {city}|{clause}|{^noun} and {^noun} for {year}"
  yes_no: "Yes*2|No*2|Y|N|X"
  none: "N/A|None|n/a|See attached|Same|TBD|ASAP|Unknown|See below|NA|Not applicable|All|Various"
  unit: "mm|cm|g|mg|kg|lbs|ml|%|°C|ppm|in.|sec|min|days|weeks|mg/kg|oz"
  trade: "Corporation|Associates|Laboratories|Industries|Company|University|Research|Foods|Supply|Press|Services
    |Institute|& Sons"
  noun: "report|sample|order|account|product|program|study|test|budget|contract|meeting|schedule|delivery|payment
    |request|review|market|package|material|design|system|process|quality|service|survey|plan|proposal|agreement
    |analysis|display|carton|label|paper|steel|water|oil|filter|blend|coating|board|box|unit|store|price|offer|letter
    |draft|copy|change|level|result|method|machine|supply|training|campaign|promotion|customer|staff|office|record
    |policy|claim|data|equipment|shipment|production|research|development|safety|control|inventory|advertising
    |committee|invoice|solution|mixture|glass|film"
  adjective: "new|standard|regular|special|annual|final|white|blue|red|green|gold|light|heavy|large|small|full|current
    |revised|local|national|general|technical|clear|dry|soft|plain|extra|main|original|direct|monthly|additional
    |complete|low|high|retail"
  verb: "send|review|check|approve|return|complete|provide|confirm|prepare|deliver|test|measure|include|order|replace
    |sign|discuss|determine|evaluate|increase|reduce|compare|attach|use|support|develop|receive|submit|update|keep|call
    |note"
  done: "sent|reviewed|approved|returned|completed|received|tested|shipped|attached|required|used|changed|made|found
    |requested|prepared|scheduled|included|placed|observed|paid|held|given|shown|added"
  subject: "the {noun}|the {adjective} {noun}|this {noun}|our {noun}|all {noun}s|each {noun}|your {noun}
    |a {adjective} {noun}|{noun} {noun}|{word} {noun}s|the {word} of {word}"
  link: "for|with|to|in|of|on|by|from|before|after|at|and|as part of|according to"
  clause: "please {verb} {subject} {link} {subject}|{subject} was {done} {link} {subject}
    |we will {verb} {subject} by {date}|{subject} should be {done} {link} {person}
    |to {verb} {subject} and {verb} {subject}|{subject} is {adjective}|{subject} has not been {done}
    |{count} {noun}s were {done} {link} {place}|I have {done} {subject} {link} {subject}
    |there is no {noun} {link} {subject}|{word} {word} {link} {subject} {word} {word}
    |{subject} {link} {subject} will be {done}"
  question: "What is {subject}?|Was {subject} {done}?|How many {noun}s were {done}?|Describe {subject} {link} {subject}
    |If yes, {verb} {subject}|Has {subject} been {done} {link} {subject}?|{^noun} of {noun}|{^adjective} {noun}
    |{^noun} {done}|List {subject}|{^noun} {noun}|{^noun} to be {done}|{^noun}*2|Type of {noun}|{^noun}/{^noun}|{^word}
    |{^word} {noun}"
  notice: "If you do not receive all of the pages, please call {phone} as soon as possible.
    |This message is meant only for the person or entity to which it is addressed, and may hold information that is privileged and confidential.
    |If you are not the intended recipient, any use, distribution or copying of this communication is prohibited.
    |If it has reached you in error, please notify us immediately by telephone and return the original by mail. Thank you.
    |I certify that the information given above is true and complete to the best of my knowledge.
    |Please type or print clearly.|Return the completed form to {role} by {date}.|Attach further sheets if necessary.
    |Keep a copy for your records.|Do not write below this line.
    |The undersigned agrees to the terms on the reverse side."
  key_ending: "{done}|{done} by|{link} {noun}|{noun}|{word}|no.|{#1}|per {noun}|and {noun}|to date|of {word} {noun}
    |required"
  value_ending: "({word} {noun})|({code})|- {thing}|{code}|/ {thing}|{word} {word}|({date})|{link} {noun}|{^word}
    |{measure}"
  hint: "(please print)|(if any)|(check one)|(specify)|(optional)|(if different)|(see note)|({unit})|({adjective})|($)"
  title: "Fax|Facsimile Transmission|Fax Cover Sheet|Telecopy Cover Page|Memorandum|Interoffice Memo|Application Form
    |Order Form|Purchase Requisition|{^noun} Request|{^noun} Report|{^noun} {^noun} Form|{^adjective} {^noun} Record
    |Request for {^noun} {^noun}|{^noun} Authorization|{^noun} Data Sheet|Laboratory Report|{^noun} Specification
    |Registration Form|Notice of {^noun}|{^noun} and {^noun} Summary|{^adjective} {^noun} Questionnaire
    |Certificate of Analysis|{^noun} Progress Report"
  section: "{^noun} Information|{^noun} Details|{^adjective} {^noun}|{^noun}s|Approvals|For office use only
    |Section {#1}|Part {@1}|General|{^noun} and {^noun}|Distribution|Personal data|{^noun} Data|{^noun} Requirements
    |Results"
  option: "Yes*2|No*2|Other|None|New|Urgent|For review|Please reply|Mail|Cash|Check|Male|Female|Good|Fair|Poor|{^noun}
    |{^adjective}|{^adjective} {noun}"
  stray: "{#8}|{#10}|{#9}|Page {#1} of {#1}|Form {#3}-{@1} (Rev. {~12}/{#2})|-{#1}-|CONFIDENTIAL|COPY|RECEIVED|DRAFT
    |{@3}|{@2}/{@2}|{~12}/{~28}/{#2} 1{#1}:2{#1}|P.0{#1}|{@2}-{#4}|{?company}|{word}|{#1}|{month_name} {~28} {year}
    |FAX {#3} {#3} {#4}|00{#1}/00{#1}"
  word: "{?word}"
  month_name: "January|February|March|April|May|June|July|August|September|October|November|December"
  sentence: "{^clause}.*7|{^clause}, {clause}.|{^clause} and {clause}.|{^clause}, but {clause}.|{^clause} if {clause}."
