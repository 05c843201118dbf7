meals:
  sellers: lokanta, kebap, kahve, pastane
  goods: çorba, köfte, lahmacun, pide, ayran, yemek, yiyecek
  notes: masa, garson
groceries:
  sellers: bakkal, gıda, manav
  goods: ekmek, süt, peynir, yumurta, domates, poşet
lodging:
  sellers: otel, pansiyon
  goods: konaklama
transport:
  sellers: havayolları, ulaşım
  goods: yolcu bileti, uçuş
fuel:
  sellers: akaryakıt
  goods: motorin, kurşunsuz
parking:
  sellers: otopark
  goods: otopark ücreti
telecom:
  sellers: Turkcell
  goods: iletişim vergisi
utilities:
  goods: elektrik, doğalgaz
  notes: sayaç
software:
  goods: yazılım
office:
  sellers: kırtasiye
  goods: kalem
equipment:
  sellers: hırdavat
  goods: matkap
clothing:
  sellers: giyim
  goods: gömlek, ayakkabı
health:
  sellers: eczane, hastane
  goods: ilaç
leisure:
  sellers: müze, sinema
  goods: giriş bileti
services:
  sellers: danışmanlık, kuaför
  goods: işçilik, bakım
postage:
  sellers: kargo
  goods: posta ücreti
fees:
  sellers: sigorta, noter
  goods: harç
other:
  sellers: çiçekçi
  goods: sigara
