# Wordings of questions about a receipt. Those under `held_out` never come up in training.
Store_name_value:
  train:
    - what is the name of the store?
    - which shop is this receipt from?
    - who is the merchant?
    - what is the business called?
    - which restaurant issued this?
    - store name
    - name the seller
    - which company printed this receipt?
    - what shop was it?
    - who sold these things?
    - what is the vendor's name?
    - which store did I go to?
  held_out:
    - what is this place called?
    - which business gave me this bill?
    - tell me the name of the shop
Store_addr_value:
  train:
    - what is the address?
    - where is the store?
    - what is the shop's address?
    - where is the restaurant located?
    - store address
    - which street is the merchant on?
    - give the location of the business
    - what street address is printed?
    - at what address was this bought?
    - where can I find this shop?
  held_out:
    - where is this place located?
    - tell me the seller's address
    - what is the location of the shop?
Tel_value:
  train:
    - what is the phone number?
    - what is the store's telephone?
    - what number can I call?
    - phone
    - give the contact number
    - how do I phone the shop?
    - what is the tel number?
    - which number do I dial to reach them?
    - telephone of the merchant
  held_out:
    - how can I call this restaurant?
    - tell me their telephone number
    - which phone number is printed?
Date_value:
  train:
    - what is the date?
    - on what date was this bought?
    - what day was the purchase?
    - date
    - when was the receipt dated?
    - which date is printed?
    - give the date of the sale
    - what day did I shop?
    - on which day was this issued?
  held_out:
    - what was the day of this visit?
    - tell me the purchase date
    - which date is this bill from?
Time_value:
  train:
    - what is the time?
    - at what time was this bought?
    - what time was the purchase?
    - time
    - what hour was it?
    - which time is printed?
    - give the time of the sale
    - what time did I pay?
    - what did the clock say?
  held_out:
    - what was the time of this visit?
    - tell me the purchase time
    - at which hour was this bill printed?
Subtotal_value:
  train:
    - what is the subtotal?
    - how much was it before tax?
    - subtotal
    - what is the sub total?
    - give the amount before tax
    - what do the items add up to without tax?
    - how much is the subtotal?
    - what is the net amount?
  held_out:
    - what was the sum before taxes?
    - tell me the subtotal amount
    - which subtotal is printed?
Tax_value:
  train:
    - what is the tax?
    - how much tax was charged?
    - tax
    - how much is the VAT?
    - what is the sales tax?
    - give the tax amount
    - how much of it is tax?
    - what did I pay in tax?
    - how much GST was added?
  held_out:
    - how much went on taxes?
    - tell me the amount of tax
    - which tax amount is printed?
Tips_value:
  train:
    - what is the tip?
    - how much was the tip?
    - tip
    - what is the gratuity?
    - how much did I tip?
    - give the service charge
  held_out:
    - how large a tip was left?
    - tell me the gratuity amount
Total_value:
  train:
    - what is the total?
    - how much did I pay?
    - total
    - what is the grand total?
    - how much was the bill?
    - what is the amount due?
    - give the final amount
    - what did it all cost?
    - how much did I spend altogether?
    - what is the total price?
    - how much do I owe?
  held_out:
    - what did the bill come to?
    - tell me the total amount
    - how much was spent in all?
price:
  train:
    - how much was the {}?
    - what is the price of {}?
    - what did the {} cost?
    - price of {}
    - how much did I pay for {}?
    - how much is {}?
    - give the cost of the {}
    - what was charged for the {}?
    - "{} cost how much?"
    - how expensive was the {}?
  held_out:
    - what do they charge for {}?
    - tell me the price for the {}
    - how much money did the {} cost me?
quantity:
  train:
    - how many {} were bought?
    - what is the quantity of {}?
    - how many of the {}?
    - quantity of {}
    - how many {} did I get?
    - give the number of {}
    - what count is listed for {}?
    - "{} how many?"
  held_out:
    - how many {} were ordered?
    - tell me the quantity for the {}
    - what number of {} did I buy?
item:
  train:
    - which item cost {}?
    - what was bought for {}?
    - what has the price {}?
    - item priced {}
    - which product was {}?
    - what did I pay {} for?
    - name the thing that cost {}
    - what is the {} charge for?
  held_out:
    - what did I get for {}?
    - tell me which product costs {}
    - which purchase came to {}?
next_item:
  train:
    - which item comes after the {}?
    - what is listed below {}?
    - what is the next item after {}?
    - item after {}
    - which product follows the {}?
    - name the item under the {}
    - what was rung up after {}?
  held_out:
    - what is on the line after the {}?
    - tell me the product listed after {}
