meals:
  sellers: restauracja, kawiarnia, karczma, bar mleczny, pierogarnia, cukiernia
  goods: pierogi, zupa, żurek, kotlet, frytki, kawa, herbata, piwo, zestaw, danie, sałatka
  notes: stolik, kelner
groceries:
  sellers: sklep spożywczy, delikatesy, piekarnia
  goods: mleko, chleb, bułka, masło, jajka, szynka, jogurt, woda, pomidory, ziemniaki, reklamówka
lodging:
  sellers: pensjonat, noclegi
  goods: nocleg, usługa hotelowa, zakwaterowanie, opłata miejscowa
  notes: pokój
transport:
  sellers: PKP, koleje, Intercity
  goods: bilet normalny, przejazd, przewóz, bilet jednorazowy
  notes: pociąg, taryfa
fuel:
  sellers: stacja paliw
  goods: benzyna, olej napędowy, paliwo
  notes: dystrybutor
parking:
  sellers: parking strzeżony
  goods: opłata parkingowa, postój
telecom:
  sellers: telekomunikacja
  goods: abonament, doładowanie, usługi telekomunikacyjne
utilities:
  sellers: wodociągi, Tauron, PGNiG
  goods: energia elektryczna, ścieki, gaz ziemny
  notes: licznik, zużycie
software:
  goods: oprogramowanie, licencja, domena
office:
  sellers: artykuły biurowe
  goods: papier ksero, długopis, segregator
equipment:
  sellers: narzędzia, meble
  goods: wkręty, drukarka, ładowarka, klawiatura
clothing:
  sellers: odzież, obuwie
  goods: koszula, spodnie, kurtka, buty, skarpety
health:
  sellers: apteka, przychodnia
  goods: tabletki, syrop, recepta
leisure:
  sellers: muzeum, księgarnia
  goods: bilet wstępu, książka
services:
  sellers: warsztat, fryzjer
  goods: usługa, naprawa, robocizna, doradztwo
postage:
  sellers: Poczta Polska, InPost
  goods: znaczki, przesyłka, list polecony
fees:
  sellers: urząd, ubezpieczenia
  goods: opłata skarbowa, składka
other:
  sellers: kwiaciarnia
  goods: papierosy, kwiaty
