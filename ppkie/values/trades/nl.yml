meals:
  sellers: eetcafé, eethuis, snackbar, bakkerij, lunchroom, horeca
  goods: koffie, broodje, friet, bitterballen, uitsmijter, pannenkoek, dagschotel, appeltaart
  notes: tafel, fooi
groceries:
  sellers: supermarkt, slagerij, slijterij
  goods: melk, kaas, brood, eieren, appels, aardappelen, statiegeld, groente
lodging:
  sellers: vakantiepark
  goods: overnachting, toeristenbelasting, logies, tweepersoonskamer
  notes: aankomst, kamernummer
transport:
  sellers: spoorwegen, vervoer
  goods: enkele reis, treinkaartje, dagkaart, ritprijs, OV-chipkaart, vlucht
fuel:
  sellers: tankstation
  goods: benzine, Euro 95, brandstof
  notes: pomp
parking:
  sellers: parkeergarage
  goods: parkeren, parkeergeld, parkeerkosten
telecom:
  sellers: KPN, Ziggo
  goods: mobiel abonnement, belkosten, databundel
utilities:
  sellers: Eneco, Essent, waterbedrijf
  goods: elektriciteit, stroom, drinkwater, netbeheerkosten
  notes: meterstand, verbruik
software:
  goods: licentie, domeinnaam
office:
  sellers: kantoorartikelen
  goods: printpapier, pennen, ordners
equipment:
  sellers: bouwmarkt, ijzerwaren
  goods: gereedschap, schroeven, toetsenbord, oplader, beeldscherm
clothing:
  sellers: kleding, schoenen
  goods: broek, overhemd, jurk, sokken
health:
  sellers: apotheek, drogist, tandarts
  goods: geneesmiddel, medicijnen
leisure:
  sellers: bioscoop, dierentuin, boekhandel
  goods: entreeticket, toegang, volwassene
services:
  sellers: advies, kapper
  goods: werkzaamheden, arbeidsloon, onderhoud, reparatie, uren
postage:
  sellers: PostNL, bpost
  goods: postzegels, pakket, aangetekend
fees:
  sellers: gemeente, verzekering
  goods: leges, contributie, premie
other:
  sellers: bloemist
  goods: bloemen, cadeaukaart
