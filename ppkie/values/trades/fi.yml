meals:
  sellers: ravintola, kahvila, baari
  goods: lounas, kahvi, olut, keitto, annos
  notes: pöytä, tarjoilija
groceries:
  sellers: ruokakauppa
  goods: maito, leipä, juusto, kananmuna, peruna, pantti, muovikassi
lodging:
  sellers: hotelli
  goods: majoitus, huone
transport:
  sellers: taksi
  goods: kertalippu, junalippu, matka
fuel:
  sellers: huoltoasema
  goods: bensiini, polttoaine
parking:
  sellers: pysäköintitalo
  goods: pysäköinti
telecom:
  goods: liittymä, laajakaista
utilities:
  goods: sähkö, kaukolämpö
software:
  goods: ohjelmisto
office:
  goods: toimistotarvikkeet
equipment:
  sellers: rautakauppa
  goods: työkalu
clothing:
  goods: paita, housut, kengät
health:
  sellers: apteekki
  goods: lääke
leisure:
  goods: pääsylippu
services:
  sellers: kampaamo
  goods: huolto, konsultointi
postage:
  sellers: Posti
  goods: postimerkki
fees:
  sellers: vakuutus
  goods: jäsenmaksu
other:
  goods: kukat
