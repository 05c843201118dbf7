months: "January|February|March|April|May|June|July|August|September|October|November|December"
weekdays: "Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday"
adjective: "Golden|Blue|Red|Green|Silver|Little|Old|Royal|Happy|Lucky|Urban|Wild|Sunny|Rustic|Grand|Copper|Salty|Crooked
  |Northern|Twin|Jade|Smoky|Hungry|Big|Black|White|Coastal|Prime"
noun: "Oak|Harbor|Garden|Dragon|Lantern|Anchor|Fox|Olive|Maple|River|Spoon|Barrel|Lotus|Pepper|Valley|Bridge|Star|Mill
  |Rooster|Cactus|Pearl|Orchard|Summit|Meadow|Bamboo|Kettle|Lion|Moon|Palm|Cedar"
name_word: "{coined}*4|{coined}'s*3|{adjective} {noun}*4|{noun}|{place}|{noun} & {noun}|{@1}&{@1}"
restaurant_name: "{name_word} {eatery}*8|The {adjective} {noun}*2|{name_word}*3|Cafe {coined}|{name_word} {eatery} #{#3}
  |El {coined}|{coined} {coined}"
eatery: "Restaurant*3|Cafe*2|Grill*2|Bar & Grill|Kitchen|Diner|Bistro|Pizzeria|Pizza|Sushi|Steakhouse|Tavern|BBQ|Deli
  |Coffee|Bakery|Brewing Co.|Thai Cuisine|Noodle House|Burgers|Taqueria|Pub|Inn|Hotel|Seafood|Indian Restaurant|Lounge"
grocery_name: "{name_word} Market*2|{name_word} Foods|{name_word} Supermarket|{coined}*3|{coined}mart|{name_word} Grocery
  |{coined} Wholesale|{name_word} Liquor|{coined} Express|{coined} Hypermarket"
retail_name: "{coined}*3|{name_word} Outlet|{name_word} Hardware|{name_word} Books|{name_word} Sports|{coined} & Co.
  |{name_word} Electronics|{coined} Depot|{name_word} Store|{name_word} Garden Centre|{coined} Fashion"
pharmacy_name: "{name_word} Pharmacy*3|{coined} Drugs|{coined} Health & Beauty|{coined}"
fuel_name: "{coined}*2|{name_word} Fuel|{coined} Oil|{name_word} Service Station|{coined} Travel Stop"
company: "{coined} Holdings Ltd|Operated by {coined} Group|{coined} Trading Co.|A {coined} company"
branch: "Store #{#4}|Store {#3}|Branch {~300}|Store Manager {@1}{@1}|Open daily {~11}am - {~11}pm|Open 8:00AM to 9:00PM"
slogan: "Fresh food, fair prices|Since 19{#2}|Est. 19{#2}|More for your money|Family owned and operated|Eat. Drink. Relax.
  |Your neighborhood favorite|Good things every day|Quality you can taste|Open 7 days a week|Always worth the trip"
welcome: "Welcome to*3|Welcome|Thank you for shopping at|Thanks for choosing"
title: "Sales Receipt|Receipt*2|Tax Invoice*2|Customer Copy*2|Invoice|Sale|*** Duplicate ***|Guest Check|Cash Bill|** Reprint **"
place: "{noun}ton|{noun}field|{coined}ville|{coined}|{noun} Park|{coined} Beach|{noun}wood|Port {coined}|{coined}ford
  |New {coined}|{noun} Hills|San {coined}"
street_word: "{noun}*4|{coined}*4|Main*2|High|Market|Church|Park|Station|Lake|Union|Broad|Central|Commerce|College|{place}"
street: "{street_word} {street_kind}"
street_kind: "Street*3|St*2|St.|Road*3|Rd*2|Avenue|Ave*2|Lane|Drive|Way"
mall: "{name_word} Mall|{place} Shopping Centre|{noun} Plaza|{place} Retail Park|{noun} Square"
phone_key: "Tel*6|Phone*4|Ph|Tel.|Telephone|Tel No|Phone #|T|Call"
date_key: "Date*8|Date/Time|Bill Date|Order Date|Printed|Dt"
time_key: "Time"
address_key: "Address|Addr"
name_key: "Merchant|Store|Outlet"
table_detail: "Table {~60}|Table: {~40}|Tbl {~90}/{~3}|Table:;{~50}|Guests: {~8}|Gst {~6}|Covers: {~6}|Pax: {~6}|Chk {#4}
  |Check #{#5}|Check:;{#4}|Order #{~400}|Order No: {#6}|Server: {coined}*2|Server:;{coined} {@1}|{#3} {coined} {@1}*2|{~9999} {coined}|Dine In
  |Take Out|To Go|Station {~9}|Cashier: {coined}|Bill No: {#5}|Ticket #{#4}|Seat {~4}|{~90}/{~3}|{#5}|Reprint #: {~3}|Drive Thru"
till_detail: "Cashier: {coined}*2|Your cashier was {coined}|Reg {~20}|Register: {~12}|Trans: {#4}|Tran#;{#6}|Store: {#4}
  |ST# {#4}|OP# {#6}|TE# {#2}|TR# {#5}|Receipt #{#4}-{#4}|Receipt No:;{#8}|Invoice No: {@2}{#6}|Member {#12}|Till {~9}
  |Lane {~20}|Operator {#3}|POS {#2}|{#4} {#2} {#4} {#3}|Salesperson: {#5}|Shift {~3}|Customer: Walk-in"
name_header: "Description*4|Item*4|Product|Item Name|Particulars|Items|Desc"
count_header: "Qty*6|Qty.|Quantity|Units"
price_header: "Price*4|Rate*2|Unit Price|U/Price|Each|Unit"
amount_header: "Amount*5|Total*3|Amt|Value|Cost"
code_header: "SKU|Code|Item #|UPC"
piece: "ea|pc|pcs"
times: "@*4|x*3|X"
flags: "T F N|A B C|T N|F T|X N O|* A|TX NT|S Z"
protein: "Chicken*3|Beef*2|Pork|Shrimp|Salmon|Lamb|Tofu|Veggie|Turkey|Tuna|Crab|Duck|Bacon|Egg|Mushroom|Cheese|Steak|Fish"
preparation: "Grilled|Fried|Spicy|Crispy|Roast|BBQ|Classic|House|Smoked|Garlic|Kids|Lg|Sm|Reg|Half|Double|Side|1/2|{~12} pc"
meal: "Burger|Sandwich|Salad|Taco|Burrito|Wrap|Soup|Curry|Fried Rice|Noodles|Roll|Wings|Pie|Platter|Bowl|Combo|Omelette
  |Dumplings|Pizza|Quesadilla|Skewers|Meal|Sub|Pasta"
dish: "{protein} {meal}*9|{preparation} {protein}*3|{preparation} {protein} {meal}*5|Coffee|Iced Tea|Diet Cola|Soda|Lemonade
  |Water|Fries|Onion Rings|Draft Beer|Pint {coined}|Gls {coined} Red|Btl Chardonnay|{coined} IPA|Hot Tea|Orange Juice
  |Flat White|Latte|Cheesecake|Ice Cream|Pancakes|Fish & Chips|Garlic Bread|Margarita|Calamari|Steamed Rice|Soft Drink
  |Lunch Special|Buffet Adult|Open Food|Milkshake|{~20}oz Ribeye|#{~12} Combo|Chips & Salsa|Oysters|Naan|Hummus"
dish_style: "Large|Small|Special|w/ Fries|Deluxe|(L)|(R)|16oz|with Side Salad|Lunch|Set"
option: "No Onion|Extra Cheese|Medium Rare|Well Done|No Ice|Sauce on Side|Add Bacon|Mild|Fries|Ranch|Oat Milk|Brown Rice|Spicy"
food: "Whole Milk|Eggs|White Bread|Butter|Cheddar Cheese|Yogurt|Chicken Breast|Ground Beef|Bacon|Rice|Pasta|Cereal|Coffee
  |Orange Juice|Spring Water|Potato Chips|Cookies|Chocolate|Ice Cream|Tomato Sauce|Olive Oil|Flour|Sugar|Peanut Butter
  |Paper Towels|Bath Tissue|Dish Soap|Cat Food|Tortillas|Black Beans|Tuna Chunks|Salad Mix|Crackers|Frozen Peas|Lager
  |Red Wine|Bagels|Sausages|Carrier Bag|Almonds|Honey|Tea Bags|Cash Crop Oats|Total Care Wipes|Dates|2% Milk"
food_style: "Organic|Large|Lite|Original|Value|Sliced|Family Size|{~24}pk|{~32}oz|{~24}ct|Fresh|Unsalted"
produce: "Bananas*2|Apples|Tomatoes|Red Onions|Potatoes|Grapes|Carrots|Broccoli|Oranges|Peppers|Lemons|Avocado|Zucchini"
department: "Grocery|Produce|Dairy|Meat|Frozen|Bakery|Household|Deli"
ware: "T-Shirt|Jeans|Socks|Jacket|Dress|Sneakers|Towel|Pillow|Mug|Candle|Notebook|Batteries AA|USB Cable|Headphones|Charger
  |Light Bulb|Paint Brush|Wood Screws|Duct Tape|Gift Wrap|Paperback|Toy Car|Backpack|Frame 8x10|Storage Box|Ladies Top
  |Mens Shorts|Phone Case|Memory Card 64GB|Table Lamp|Potting Mix|Printer Ink|Greeting Card|2 Year Warranty"
colour: "Black|White|Navy|Red|Grey|Blk|Wht|Green|Assorted"
remedy: "Ibuprofen|Paracetamol|Vitamin C|Vitamin D3|Cough Syrup|Bandages|Shampoo|Toothpaste|Sunscreen|Eye Drops|Lotion
  |Allergy Relief|Lip Balm|Deodorant|Rx #{#7}|Tissues|Mouthwash"
fuel_item: "Unleaded*3|Regular*2|Diesel*2|Premium|Unleaded Plus|Super Unleaded"
pump: "Pump {~16}|Pump # {#2}|Pump No: {~12}"
volume_key: "Litres|Volume"
volume_price_key: "Price/L|Unit Price"
discount: "Discount*4|Coupon*2|Promo|Member Savings|Store Coupon|Disc|Special Offer|Loyalty Discount|Markdown|Voucher"
savings: "You saved|Total Savings|Your savings today|Total Discount|Total Coupons"
subtotal: "Subtotal*9|Sub Total*5|Sub-Total*2|SubTotal*2|Sub total|Subttl|Item Total|Net Total|Food Total|Merchandise Subtotal|Amount"
net: "Net Total|Net|Total excl. tax|Net Amount|Subtotal*2|Taxable Amount|Net Sales"
added_tax: "{name}*7|{name} {rate}%*3|{rate}% {name}|{name} ({rate}%)|{name} @ {rate}%"
included_tax: "{name} {rate}%*2|{name}|{name} included|Includes {name}|Incl. {name} {rate}%|{name} @ {rate}%|{rate}% {name} incl.
  |Total includes {name} of|{name} Amount"
tax_total: "Total Tax*3|Tax Total|Total Taxes"
tax_table: "Rate;Net;VAT;Gross|VAT Rate;Excl.;VAT;Total|Rate;Net;Tax;Total"
tip: "Tip*5|Gratuity*3|{rate}% Gratuity|Gratuity {rate}%|+ Tip|Tip Amount|Auto Gratuity ({rate}%)|Tips"
tip_guide: "Suggested Gratuity|Suggested Tip:|Tip suggestions|Gratuity not included|For your convenience:"
service: "Service Charge*2|Service Charge {rate}%|{rate}% Svc Chg|Service|Serv. Charge ({rate}%)|S/C {rate}%"
rounding: "Rounding*3|Round Off|Rounding Adj"
total: "Total*22|Total Due*3|Amount Due*3|Grand Total*3|Balance Due*2|Order Total|Total Amount|Total Sale|Total to Pay|Amt Due
  |**** Total|Check Total|Bill Total|Total Payable|Balance|Net Payable|To Pay"
due: "Amount Due|Total Due|Balance Due|Please Pay"
slip_total: "Amount*2|Total*2|Total Purchase|Sale Amount"
cash: "Cash*6|Cash Tendered|Cash Tend|Tendered|Paid|Amount Paid|Cash Received|Total Tendered|Payment"
change: "Change*5|Change Due*2|Cash Change|Your Change"
card: "{card_brand}*4|Credit Card|Debit|Card|{card_brand} #{#4}|Debit Tend|Card Payment|Paid by {card_brand}|Gift Card|Credit"
item_count: "Items Sold|Item Count|Total Items|No. of Items|Total Qty|Number of items|Items"
card_slip: "{terminal_line}*6|Auth Code:;{#6}|Approval # {#6}|Entry Method:;Chip|Card Type:;{card_brand}|Ref #;{#10}|Swiped
  |Exp Date: {~12}/2{#1}|Acct #;{card_number}|Terminal ID:;{#8}|Batch #: {#3}|Trans Type:;Purchase|Verified by PIN"
approved: "Approved*2|Customer Copy|No signature required|Please retain for your records|Cardholder Copy|Signature"
thanks: "Thank You!*3|Thank you*2|Thank you, please come again|Thanks for visiting|Have a nice day!|See you soon
  |Thank you for your business|*** Thank You ***|We appreciate your visit|Thank you for shopping with us"
footer: "Tell us about your visit at www.{host}.com/survey for a chance to win|Survey code: {#4}-{#4}-{#4}|Please pay at the counter
  |Returns accepted within {~9}0 days with this receipt|Return by {later}|Offer expires {later}|Valid until {later}
  |Points earned today;{~400}|Points balance;{#4}|Total points: {#4}|Keep this receipt as proof of purchase|All sales are final
  |Bring this back for {~4}0% off your next order|Questions? Call customer care on {phone}|Follow us @{coined}
  |Happy hour {~4}pm - 7pm Monday to Friday|WiFi password: {coined}{#3}|Ask about our gift cards|Now hiring, apply online
  |Goods must be unused and in their packaging for a refund or exchange|Rewards card;{card_number}|Powered by {coined} POS
  |Join our rewards club and save on every visit|Year to date savings;{~300}.{#2}|Your order number is {~300}
  |Gift card balance;{~60}.{#2}|Book your next party with us|Open Mon-Sat 9:00 - 21:00|Service is not included"
