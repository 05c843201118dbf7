meals:
  sellers: restaurang, krog, konditori, bageri, kafé, spisested, kro
  goods: dagens lunch, köttbullar, kaffe, läsk, fatöl, smörgås, kanelbulle, frokost, middag, smørrebrød, fadøl
  notes: bord, dricks, servitör
groceries:
  sellers: livsmedel, matbutik, dagligvarer, Systembolaget
  goods: mjölk, bröd, smör, ägg, potatis, grädde, mælk, rugbrød, bärkasse, bærepose
lodging:
  sellers: hotell, vandrarhem
  goods: övernattning, logi, dubbelrum, overnatting, overnatning
  notes: ankomst, avresa, værelse
transport:
  sellers: lokaltrafik, järnväg
  goods: enkelbiljett, tågbiljett, resa, enkeltbillett, rejsekort
fuel:
  sellers: bensinstation
  goods: bensin, blyfri, drivmedel, drivstoff
parking:
  sellers: parkeringshus
  goods: parkering, parkeringsavgift
telecom:
  sellers: Telia, Telenor
  goods: mobilabonnemang, bredband, bredbånd
utilities:
  sellers: elnät, Fortum
  goods: elförbrukning, fjärrvärme, nettleie
software:
  goods: programvara, licens
office:
  sellers: kontorsmaterial
  goods: kopieringspapper
equipment:
  sellers: byggvaror, järnhandel
  goods: verktyg, skruv, laddare
clothing:
  sellers: kläder
  goods: skjorta, byxor, tröja, strumpor, bukser
health:
  sellers: apotek, apoteket, tandläkare
  goods: läkemedel, tabletter
leisure:
  sellers: museet, biograf, bokhandel
  goods: entré vuxen, inträde
services:
  sellers: frisör, verkstad
  goods: konsulttjänster, arbete, timmar
postage:
  sellers: PostNord
  goods: frimärken, frimerker
fees:
  sellers: försäkring, forsikring
  goods: medlemsavgift, gebyr
other:
  sellers: blommor
  goods: presentkort, snus
