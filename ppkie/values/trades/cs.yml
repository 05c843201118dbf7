meals:
  sellers: restaurace, hospoda, kavárna, pivnice, hostinec, cukrárna, reštaurácia
  goods: polévka, guláš, svíčková, knedlík, řízek, hranolky, pivo, káva, Kofola
  notes: stůl, obsluha
groceries:
  sellers: potraviny, večerka, řeznictví
  goods: mléko, rohlík, chléb, máslo, sýr, vejce, šunka, brambory
lodging:
  sellers: penzion
  goods: ubytování, poplatek z pobytu, ubytovanie
  notes: pokoj, příjezd
transport:
  sellers: dopravní podnik, České dráhy, RegioJet
  goods: jízdenka, jízdné, místenka, dálniční známka, cestovný lístok
fuel:
  sellers: čerpací stanice
  goods: nafta, Natural 95
  notes: stojan
parking:
  sellers: parkoviště
  goods: parkovné, parkovací lístek
telecom:
  goods: volání, mobilní tarif
utilities:
  sellers: vodárny, plynárenská
  goods: elektřina, vodné, stočné, zemní plyn
software:
  goods: předplatné
office:
  sellers: papírnictví
  goods: kancelářské potřeby
equipment:
  sellers: železářství
  goods: nářadí, šrouby, nabíječka
clothing:
  sellers: oděvy, obuv
  goods: tričko, kalhoty, bunda
health:
  sellers: lékárna, lekáreň
  goods: tablety, léky
leisure:
  sellers: divadlo, knihkupectví
  goods: vstupné, vstupenka
services:
  sellers: autoservis, kadeřnictví
  goods: oprava, poradenství, služby
postage:
  sellers: Česká pošta, Zásilkovna
  goods: poštovné, balík, doporučené
fees:
  sellers: pojišťovna, úřad
  goods: správní poplatek, pojistné
other:
  sellers: květinářství, trafika
  goods: cigarety
