meals:
  sellers: restaurant, grill, grille, cafe, coffee, coffee house, coffee roasters, espresso bar, bistro, diner, kitchen,
    pizzeria, pizza, tavern, pub, bar, bar & grill, steakhouse, steak house, sushi, ramen, noodle house, taqueria,
    cantina, bbq, barbecue, smokehouse, deli, delicatessen, bakery, bakehouse, bagels, donuts, doughnuts, creamery,
    ice cream, eatery, brewery, brewing, brewpub, taproom, tap house, alehouse, lounge, saloon, buffet, cuisine,
    catering, caterers, burgers, chicken, seafood, oyster bar, fish & chips, takeaway, food truck, food court, canteen,
    cafeteria, tea house, tea room, juice bar, thai, chinese restaurant, curry house, tandoori, kebab, gastropub,
    chophouse, pancake house, waffle house, wine bar, kopitiam, restoran, Uber Eats, DoorDash, Grubhub, Deliveroo,
    Just Eat, Menulog, SkipTheDishes, Postmates, Lieferando, Wolt, Foodora, Zomato, Swiggy, trattoria, ristorante,
    brasserie, izakaya, noodle bar, sandwich shop, burger bar, pizza bar, sports bar, public house, dining, hospitality,
    coffee shop, coffee co, tea shop, bubble tea, poke, grill house, crab house, patisserie, food hall, roastery
  goods: burger, cheeseburger, hamburger, fries, french fries, onion rings, hot dog, sandwich, sndwch, club sandwich,
    wrap, panini, taco, tacos, burrito, quesadilla, enchilada, nachos, fajitas, guacamole, tostada, tamale, carnitas,
    asada, chips & salsa, pizza, pepperoni, margherita, calzone, pasta, spaghetti, lasagna, ravioli, fettuccine,
    alfredo, risotto, gnocchi, salad, caesar, house salad, soup, chowder, chili, steak, ribeye, sirloin, filet mignon,
    prime rib, ribs, brisket, pulled pork, wings, tenders, nuggets, fried chicken, grilled, roasted, crispy, spicy,
    shrimp, prawns, calamari, lobster, oysters, scallops, mussels, crab cake, salmon, fish & chips, sushi, sashimi,
    nigiri, maki, tempura, teriyaki, edamame, miso, udon, ramen, pho, pad thai, fried rice, noodles, lo mein, chow mein,
    dumplings, dim sum, spring roll, egg roll, wonton, curry, masala, tikka, naan, biryani, samosa, paneer, falafel,
    hummus, gyro, shawarma, kebab, schnitzel, parmigiana, omelette, omelet, benedict, pancakes, waffle, french toast,
    hash browns, scrambled, toast, toastie, bagel, croissant, muffin, scone, brownie, cheesecake, tiramisu, sundae,
    gelato, dessert, appetizer, starter, entree, platter, combo, meal, kids meal, lunch, lunch special, dinner, brunch,
    buffet, side, bowl, coffee, latte, cappuccino, espresso, americano, mocha, macchiato, flat white, long black,
    frappuccino, cold brew, chai, iced tea, hot tea, sweet tea, lemonade, smoothie, milkshake, shake, soda, soft drink,
    fountain drink, drink, beverage, coke, diet coke, draft, draught, pint, schooner, ipa, lager, margarita, mojito,
    martini, mimosa, sangria, cocktail, glass of wine, pinot, chardonnay, sauvignon, happy hour, corkage, poutine, nasi,
    goreng, ayam, mee, roti, teh, kopi, laksa, satay, sliders, sub, hoagie, reuben, blt, philly, melt, grilled cheese,
    mac & cheese, meatballs, mashed, coleslaw, gravy, tater tots, wedges, garlic bread, bruschetta, carbonara,
    bolognese, penne, gyoza, katsu, bento, bibimbap, bulgogi, kung pao, szechuan, tom yum, tandoori, vindaloo, korma,
    chicken burger, meat pie, sausage roll, big breakfast, bacon & egg, eggs any style, crepe, churros, donut, cupcake,
    acai, matcha, milk tea, boba, cortado, decaf, double double, root beer, sprite, pepsi, dr pepper, bud light, corona,
    guinness, heineken, stella, vodka, tequila, whiskey, cabernet, merlot, prosecco, sake
  notes: server, your server, table, guests, guest check, guest count, covers, party of, dine in, eat in, take out,
    takeout, to go, carry out, drive thru, gratuity, suggested gratuity, suggested tip, tip guide, bartender, waiter,
    waitress, dining, dining room, thank you for dining, food total, liquor tax, meals tax, food & beverage, tip
groceries:
  sellers: supermarket, market, grocery, grocer, grocers, foods, food market, food store, food mart, mini mart,
    minimart, superstore, supercenter, hypermarket, wholesale club, farmers market, fresh market, fruit market,
    greengrocer, produce, butcher, butchery, meats, fishmonger, liquor store, liquors, bottle shop, cellars,
    wine & spirits, off licence, convenience store, co-op, organic, natural foods, provisions, pasar, Instacart, LCBO,
    Woolworths, Coles, Foodland, Loblaws, Real Canadian Superstore, HelloFresh, Ocado
  goods: milk, whole milk, skim milk, eggs, large eggs, free range, bread, loaf, butter, margarine, cheese, cheddar,
    mozzarella, yogurt, yoghurt, sour cream, bananas, banana, apples, oranges, lemons, limes, grapes, strawberries,
    blueberries, raspberries, avocado, avocados, peaches, pears, watermelon, mandarins, tomatoes, potatoes, onions,
    carrots, lettuce, spinach, broccoli, cucumber, celery, peppers, capsicum, zucchini, cabbage, mushrooms, garlic,
    cilantro, kale, ground beef, mince, chicken breast, thighs, boneless, sausages, ham, tuna, rice, flour, sugar,
    cereal, oats, granola, crackers, cookies, biscuits, chips, crisps, pretzels, popcorn, candy, chocolate, gum,
    almonds, peanut butter, jam, honey, olive oil, vinegar, ketchup, mayonnaise, pasta sauce, beans, canned, frozen,
    tortillas, orange juice, spring water, bottled water, 12 pack, 24 pack, snacks, toilet paper, bath tissue,
    paper towels, detergent, dish soap, bleach, trash bags, foil, grocery, produce, dairy, organic, bottle deposit,
    carrier bag, bacon, deli meat, turkey breast, pork chops, lamb, fillets, salami, cream cheese, parmesan,
    cottage cheese, almond milk, oat milk, half & half, creamer, white bread, wholemeal, buns, kiwi, mango, pineapple,
    cherries, plums, nectarines, melon, cauliflower, asparagus, pumpkin, sweet potato, ginger, parsley, corn, peas,
    lentils, tofu, broth, seasoning, spices, syrup, raisins, cashews, peanuts, oreo, doritos, cadbury, kellogg, nescafe,
    tea bags, ground coffee, gatorade, red bull, sparkling water, diapers, nappies, wipes, tissues, napkins, laundry,
    sponge, ziploc, red wine, case of wine, meat, seafood, bulk
  notes: items sold, clubcard, club card, member savings, you saved, total savings, net weight, price per kg, ebt,
    food stamps, snap balance, flybuys, everyday rewards, pc optimum, nectar, crv, self checkout, multibuy
lodging:
  sellers: hotel, hotels, motel, inn, inn & suites, suites, resort, lodge, hostel, guest house, guesthouse,
    bed & breakfast, apartments, aparthotel, serviced apartments, motor inn, campground, campsite, holiday park,
    rv park, cabins, vacation rentals, Airbnb, Booking.com, Vrbo, Hotels.com, Agoda, Hostelworld, OYO, Accor
  goods: room charge, room rate, room tax, room revenue, guest room, accommodation, lodging, overnight stay, nights,
    night stay, per night, double room, single room, twin room, king room, queen room, standard room, deluxe room,
    suite night, dorm bed, occupancy tax, lodging tax, city tax, tourist tax, tourism levy, resort fee, destination fee,
    late checkout, minibar, bed and breakfast, room with breakfast, pitch fee
  notes: folio, guest folio, room number, room no, room type, arrival, departure, arrival date, departure date,
    check in, check out, guest name, number of nights, rate plan, front desk, enjoyed your stay, staying with us,
    your stay, reservation number
transport:
  sellers: taxi, taxis, cab, cabs, yellow cab, limousine, shuttle, airlines, airline, airways, air lines, railway,
    railways, rail, railroad, trains, transit, transit authority, metro, subway station, bus lines, coaches, ferry,
    ferries, car rental, rent a car, car hire, tollway, turnpike, toll road, Uber, Lyft, Bolt, FreeNow, Grab, Ola, DiDi,
    Cabify, Cabcharge, Amtrak, Greyhound, FlixBus, Megabus, BlaBlaCar, Trainline, Eurostar, Thalys, VIA Rail, Ryanair,
    easyJet, Wizz Air, Lufthansa, Eurowings, Condor, KLM, Air France, Iberia, Vueling, Finnair, Norwegian, Alitalia,
    Aer Lingus, Emirates, Qantas, Jetstar, Virgin Australia, Air Canada, WestJet, JetBlue, AirAsia, IndiGo, Opal, myki,
    Presto, Oyster card, MetroCard, E-ZPass, FasTrak, Linkt, Deutsche Bahn, DB Fernverkehr, SNCF, Trenitalia, Italo,
    Renfe, Zipcar
  goods: fare, base fare, taxi fare, airfare, air fare, trip fare, flight, one way, round trip, return ticket,
    single ticket, train ticket, bus ticket, rail pass, day pass, travelcard, off peak, economy class, business class,
    second class, seat reservation, baggage, checked bag, toll, tolls, airport fee, passenger facility charge,
    car rental, rental days, damage waiver, waiting time, ride, mileage, vignette
  notes: passenger, boarding, boarding pass, itinerary, e-ticket, flight number, gate, platform, coach, departs,
    arrives, journey, trip, distance, driver, pickup, drop off, medallion, cab number, booking reference,
    conditions of carriage, valid for travel, odometer out, thanks for riding
fuel:
  sellers: gas station, service station, petrol station, filling station, petroleum, fuel, fuels, fuel stop, truck stop,
    travel center, oil company, roadhouse, charging, Supercharger, ChargePoint, Ionity, EVgo, Electrify America, Ampol
  goods: unleaded, unlead, unld, regular unleaded, premium unleaded, super unleaded, diesel, gasoline, petrol, fuel,
    fuel sale, ulp, e10, lpg, autogas, adblue, v-power, ethanol, prepay fuel, charging session, ev charging, e85,
    prepay, reg unl, unl plus, midgrade
  notes: pump, pump no, gallons, price/gal, per gallon, litres, price/litre, fuel total, self serve, octane, odometer,
    nozzle, fuel grade, self, gal, car wash
parking:
  sellers: parking, car park, carpark, parking garage, parkade, parking authority, parking services, valet, park & ride,
    ParkMobile, PayByPhone, RingGo, EasyPark, Impark, SpotHero, APCOA, Q-Park, Wilson Parking
  goods: parking, parking fee, parking charge, parking ticket, parking permit, hourly parking, daily parking,
    valet parking, short term parking, long stay, early bird, daily max, transient
  notes: entry time, exit time, time in, time out, entered, exited, parked, length of stay, pay station,
    pay and display, display on dash, face up on dash, expiration time, licence plate, license plate, space number,
    lost ticket
telecom:
  sellers: telecom, telecommunications, communications, wireless, mobile, mobility, cellular, broadband, telephone,
    cable, fiber, fibre, Comcast, Xfinity, Spectrum, Cox, CenturyLink, Frontier, Verizon, AT&T, T-Mobile, Sprint,
    Rogers, Telus, Shaw, Bell Canada, Telstra, Optus, Vodafone, Virgin Media, Airtel, Jio, Twilio, RingCentral, Vonage,
    Starlink, DirecTV, Windstream, Mediacom, Optimum
  goods: mobile plan, data plan, unlimited plan, talk and text, line rental, line access, phone service, internet,
    internet service, high speed internet, broadband, dsl, nbn, voip, long distance, local calls, international calls,
    roaming, data usage, text messages, sms, voicemail, caller id, sim card, esim, prepaid recharge, top up, airtime,
    modem rental, cable tv, universal service, 911 fee, regulatory recovery
  notes: mbps, minutes used, call details, wireless number, mobile number, usage summary, fcc, monthly plan
utilities:
  sellers: energy, electric, electricity, power, power & light, gas & electric, natural gas, gas company, water,
    water district, water department, water works, water authority, utilities, utility, public utilities,
    municipal utility, electric cooperative, hydro, edison, sanitation, waste management, disposal, propane, PG&E,
    Con Edison, Duke Energy, National Grid, Xcel, Dominion, Eversource, Ameren, Entergy, PSE&G, ComEd, SoCalGas,
    Enbridge, AGL, Origin Energy, British Gas, EDF, Octopus Energy, Vattenfall, Republic Services, water & sewer,
    water & power, water company, light & power, gas & light, utility billing, utility district, utility services,
    public works, power company, electric company, CenterPoint, Georgia Power, FPL, SDG&E, Nicor, Atmos, Spire, NIPSCO,
    Evergy, PECO, PPL, Avista, SMUD, LADWP, Reliant, TXU, Synergy, Ergon, Alinta, Fortis, Epcor, Enmax
  goods: electricity, electric service, electric charges, energy charge, delivery charge per kwh, supply charge,
    distribution charge, transmission charge, generation charge, demand charge, customer charge, standing charge,
    peak usage, natural gas, gas service, gas supply, water service, water usage, water charge, sewer, sewerage,
    wastewater, stormwater, storm drain, refuse, garbage, trash collection, recycling, solid waste, heating oil,
    district heating, fuel adjustment, solar feed in, street lighting, water base, sewer base, sewer service,
    base charge, service availability, fire protection, drainage, sanitation, yard waste, power cost adjustment,
    purchased gas, gas delivery, electric delivery, energy efficiency, franchise fee, public purpose, baseline,
    controlled load
  notes: kwh, therms, ccf, hcf, meter, meter number, meter reading, previous reading, current reading, read date,
    service address, usage history, average daily use, consumption, outage, power outage, gas leak, disconnection,
    rate schedule, budget billing, multiplier, utility bill, gallons used, cubic feet, days of service, billing days,
    next meter read, actual reading, estimated reading, shut off, conserve, kilowatt
software:
  sellers: software, cloud, hosting, web services, labs, apps, domains, Amazon Web Services, AWS, Google Cloud,
    Google Workspace, Microsoft, Azure, Adobe, Atlassian, GitHub, GitLab, Slack, Zoom Video, Dropbox, Notion, Figma,
    Canva, Salesforce, HubSpot, Mailchimp, Shopify, Squarespace, Wix, GoDaddy, Namecheap, Cloudflare, DigitalOcean,
    Linode, Heroku, Vercel, Netlify, Hetzner, OVH, IONOS, Strato, JetBrains, OpenAI, Anthropic, Intuit, Xero, Zendesk,
    DocuSign, Autodesk, Oracle, Datadog, Sentry, Asana, Trello, Airtable, Zapier, Grammarly, 1Password, Paddle.com,
    FastSpring, Zoho, MongoDB
  goods: software, software license, software licence, license key, user licenses, subscription, annual subscription,
    monthly subscription, saas, pro plan, team plan, business plan, starter plan, enterprise plan, seats, per user,
    web hosting, hosting, domain name, domain registration, domain renewal, ssl certificate, dns, vps, virtual server,
    dedicated server, virtual machine, compute, instance, cloud storage, data transfer, bandwidth, database, backup,
    api, api usage, antivirus, plugin, app, Office 365, Microsoft 365, Creative Cloud, Photoshop, QuickBooks, iCloud
  notes: renews, auto renew, manage your subscription, workspace, activation, download, end user license
office:
  sellers: office supplies, office supply, office products, stationery, stationers, stationer, paper company, printing,
    print shop, copy center, copy shop, business supplies, coworking, Officeworks, Staples, Office Depot, OfficeMax,
    Viking, Lyreco, Quill, Vistaprint, WeWork, Regus
  goods: paper, copy paper, printer paper, a4 paper, ream, toner, toner cartridge, ink, ink cartridge, pens, pen,
    ballpoint, gel pen, pencil, pencils, marker, sharpie, highlighter, eraser, ruler, stapler, staples, paper clips,
    binder, folder, folders, dividers, envelopes, labels, notebook, notepad, sticky notes, post-it, tape, glue stick,
    scissors, calculator, planner, diary, whiteboard, clipboard, laminating, binding, photocopies, copies,
    business cards, letterhead, stationery, office supplies, office chair, desk, filing cabinet, desk organizer
equipment:
  sellers: hardware, electronics, computers, computer, tools, tool supply, equipment, machinery, industrial,
    industrial supply, industries, manufacturing, electrical supply, building supplies, lumber, timber,
    home improvement, home center, furniture, appliances, auto parts, components, instruments, cameras, lighting, steel,
    fasteners, Bunnings, JB Hi-Fi, Harvey Norman, Newegg, Dell, Lenovo, Grainger, Uline, McMaster-Carr, Digi-Key,
    Mouser, Farnell, Coolblue, Cyberport, Reichelt, Screwfix, Fastenal, CDW, bicycles, bike shop, cycles
  goods: laptop, notebook computer, desktop, monitor, keyboard, mouse, printer, scanner, tablet, ipad, iphone, macbook,
    thinkpad, smartphone, galaxy, headphones, headset, earbuds, speaker, microphone, webcam, camera, lens, tripod,
    projector, television, router, hard drive, ssd, memory card, flash drive, usb, hdmi, ethernet, cable, adapter,
    charger, power supply, power bank, battery, batteries, docking station, processor, graphics card, sensor, drill,
    drill bit, saw, blade, hammer, wrench, pliers, screwdriver, socket, sander, ladder, screws, bolts, nails, washers,
    hinge, bracket, clamp, valve, pipe, pvc, hose, fitting, bearing, gasket, motor, compressor, generator, wire,
    light bulb, led, lamp, extension cord, plywood, lumber, drywall, cement, concrete, paint, primer, caulk, silicone,
    stainless, galvanized, aluminum, padlock, shelf, shelving, cabinet, chair, sofa, mattress, refrigerator, microwave,
    washing machine, vacuum, heater, air conditioner, kettle, spare parts, widget, assembly, tool kit, gaming pc,
    desktop computer, workstation, optiplex, intel core, ryzen, ram, motherboard, server rack, network switch,
    access point, firewall appliance, ups battery, lcd, touchscreen, bluetooth, wireless mouse, screen protector,
    phone case, airpods, kindle, smartwatch, console, dining table, coffee table, bookcase, drawer, wardrobe, stool,
    rack, rug, carpet, curtain, blinds, cookware, frying pan, glassware, dishwasher, oven, fan, faucet, sink, tile,
    grout, insulation, stud, conduit, breaker, switch, relay, resistor, capacitor, connector, pcb, module, controller,
    rivet, anchor, flange, coupling, elbow, tubing, sheet metal, welding, grinder, sandpaper, shovel, mower, tarp, rope,
    safety glasses, hard hat, air filter, brake pads, spark plug, wiper, tires, tyres, forklift, bicycle, smart plug
  notes: serial number, part number, model number, manufacturer warranty, extended warranty, restocking fee, imei
clothing:
  sellers: clothing, apparel, fashion, fashions, boutique, outfitters, menswear, womenswear, shoes, footwear, outlet,
    jeans, sportswear, workwear, uniforms, department store, thrift, Zalando, ASOS, Shein, Myer, David Jones, Winners
  goods: shirt, t-shirt, tee, polo, blouse, sweater, jumper, hoodie, sweatshirt, cardigan, jacket, coat, blazer, suit,
    vest, dress, skirt, pants, trousers, jeans, denim, shorts, leggings, socks, underwear, briefs, boxer, bra, lingerie,
    pajamas, sleepwear, swimwear, shoes, sneakers, boots, sandals, heels, slippers, hat, scarf, gloves, belt, handbag,
    wallet, mens, womens, ladies, tops, bottoms, knit, fleece, sleeve, apparel, activewear, outerwear, footwear,
    loafers, cleats, trainers, running shoes, chinos, joggers, tank top, camisole, gown, romper, parka, raincoat,
    pullover, beanie, necktie, sunglasses, backpack, tote, maxi, slim fit, crew neck, v-neck, cotton, kids wear
  notes: unworn, tags attached, original tags, fitting room
health:
  sellers: pharmacy, chemist, drug store, drugstore, drug mart, drugs, apothecary, clinic, medical, medical center,
    medical centre, hospital, health, healthcare, dental, dentist, dentistry, orthodontics, optical, optometry,
    optician, eye care, physiotherapy, physical therapy, chiropractic, pathology, radiology, urgent care,
    family practice, pediatrics, dermatology, farmasi, klinik, Chemist Warehouse, Priceline, Labcorp
  goods: prescription, rx, copay, co-pay, medication, medicine, tablets, capsules, caplets, ibuprofen, paracetamol,
    acetaminophen, aspirin, advil, tylenol, panadol, nurofen, amoxicillin, antibiotic, allergy, cough, cold & flu,
    lozenges, nasal spray, eye drops, ointment, vitamin, vitamins, supplement, bandage, band-aid, first aid,
    thermometer, face mask, sanitizer, toothpaste, toothbrush, floss, mouthwash, shampoo, deodorant, lotion, sunscreen,
    cosmetics, contact lenses, eyeglasses, eye exam, office visit, x-ray, blood test, lab test, vaccine, vaccination,
    dental cleaning, filling, therapy, physical exam, surgery
  notes: patient, patient name, physician, doctor, pharmacist, prescriber, diagnosis, medicare, date of birth, refills,
    dosage, fsa, health fund
leisure:
  sellers: cinema, cinemas, theatre, theater, museum, gallery, zoo, aquarium, theme park, water park, national park,
    botanical garden, stadium, arena, golf, golf club, golf course, bowling, fitness, gym, yoga, ski resort, arcade,
    casino, tours, cruises, festival, opera, toys, games, hobbies, books, bookstore, bookshop, booksellers, records,
    sporting goods, Ticketmaster, Eventbrite, Ticketek, Eventim, StubHub, GetYourGuide, Netflix, Spotify, Steam
  goods: admission, general admission, entry ticket, entrance fee, adult ticket, child ticket, movie, matinee, imax,
    concert, exhibition, guided tour, audio guide, sightseeing, excursion, observation deck, lift ticket, ski pass,
    green fee, 18 holes, gym membership, swimming, sauna, season pass, video game, board game, puzzle, lego, toy, doll,
    plush, novel, paperback, hardcover, magazine, dvd, vinyl, playstation, nintendo, xbox, racket, camping, fishing,
    xbox one, ps4, ps5, nintendo switch, wii, textbook, book, books, comic, karaoke, bowling, mini golf, escape room,
    paddle, kayak, bike rental, yoga class, personal training, adult, tennis, ferris wheel
  notes: admit one, showtime, auditorium, doors open, box office, no re-entry, enjoy the show, tee time, venue, isbn
services:
  sellers: consulting, consultants, consultancy, services, solutions, agency, studio, design, creative, marketing,
    media, advertising, associates, partners, law firm, law office, attorneys, solicitors, accountants, accounting, cpa,
    architects, engineering, contractors, construction, plumbing, roofing, landscaping, lawn care, cleaning, cleaners,
    dry cleaners, laundry, pest control, security, staffing, photography, translations, car wash, auto repair,
    automotive, auto service, detailing, lube, towing, salon, barber, barbershop, nails & spa, locksmith, movers,
    broadcasting, Upwork, Fiverr, consulting group, advisors, advisory, legal, llp, digital, productions,
    public relations, recruitment, builders, electrical contractors, heating & air, hvac, plumber, electrician,
    handyman, repairs, mechanics, smash repairs, hair, beauty, tutoring, freelance, it services, managed services
  goods: consulting, consultation, consultancy, professional services, professional fees, services rendered, labor,
    labour, hours, hourly rate, day rate, retainer, project management, web design, graphic design, logo design,
    web development, software development, programming, implementation, technical support, seo, copywriting, editing,
    translation, photography, video production, marketing, advertising, campaign, social media, legal services,
    legal advice, bookkeeping, accounting, tax return, audit, payroll, training, workshop, coaching, research, analysis,
    installation, repair, maintenance, inspection, service call, call out, cleaning, janitorial, mowing, painting,
    car wash, wash, wax, oil change, tire rotation, wheel alignment, brake service, diagnostic, haircut, manicure,
    massage, dry cleaning, alterations, airtime spots, advisory, strategy, design services, website design,
    website redesign, ui design, branding, illustration, content creation, content writing, proofreading,
    market research, data entry, data analysis, data migration, integration, customization, testing, it support,
    managed services, support hours, engineering services, site visit, survey, drafting, attorney, paralegal,
    telephone conference, review of, preparation of, meeting, recruitment, temporary staff, security guard,
    snow removal, tree trimming, pest control, plumbing, electrical work, renovation, demolition, press release,
    ad placement, google ads, sponsorship, commission, management fee, service fee, monthly retainer, freelance,
    overtime
  notes: scope of work, work performed, work order, technician, timesheet, project, milestone, matter, vin, advertiser
postage:
  sellers: post office, postal service, postal, courier, couriers, express delivery, freight, logistics, shipping,
    parcel service, cargo, forwarding, USPS, UPS, FedEx, DHL, DPD, GLS, TNT, Royal Mail, Parcelforce, Australia Post,
    Canada Post, Purolator, Evri, Sendle, Stamps.com, Poslaju
  goods: postage, stamps, forever stamp, first class mail, priority mail, certified mail, registered mail, airmail,
    express post, parcel, small parcel, large letter, flat rate, ground shipping, next day air, special delivery,
    signed for, shipping label, po box rental, courier, freight charges, ocean freight, air freight, pallet delivery,
    customs clearance, satchel, mailer
  notes: tracking number, tracking, expected delivery, proof of posting, waybill, bill of lading, consignee, shipper,
    consignment, declared value
fees:
  sellers: bank, credit union, insurance, assurance, city of, county of, council, department of, treasurer, tax office,
    tax collector, court, registry, secretary of state, motor vehicles, embassy, consulate, chamber of commerce,
    association, society, institute, university, college, notary, atm, currency exchange, Western Union, Companies House
  goods: bank fee, account fee, monthly maintenance fee, overdraft, wire transfer fee, atm fee, terminal fee,
    withdrawal, transaction fees, interest charge, annual fee, membership fee, membership dues, dues, registration fee,
    application fee, filing fee, permit, permit fee, licence fee, business license, visa fee, passport, court fee,
    penalty, citation, property tax, council rates, stamp duty, customs duty, vehicle registration, insurance premium,
    liability insurance, tuition, exam fee, conference fee, conference registration
  notes: policy number, policyholder, insured, coverage, deductible, assessed value, parcel number, case number,
    applicant, available balance
other:
  sellers: gifts, gift shop, souvenirs, florist, flowers, nursery, garden centre, pet supplies, pets, veterinary,
    tobacco, smoke shop, vape, jewelers, jewellery, antiques, crafts, variety store, charity, foundation, newsagency
  goods: gift card, gift, greeting card, souvenir, magnet, keychain, postcard, sticker, flowers, bouquet, roses, plant,
    candle, vase, ornament, balloon, cigarettes, marlboro, tobacco, cigar, lighter, e-liquid, lottery, lotto, dog food,
    cat food, cat litter, leash, necklace, earrings, bracelet, perfume, fabric, yarn, donation, merchandise
