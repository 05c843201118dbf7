# What tells a page's country. A strength is the natural logarithm of how much likelier a clue is in those countries
# than elsewhere: 2 is a hint, and 7 is near proof. They are estimates.

# How common each country's documents are, before anything is read.
priors:
  30: US
  8: DE GB
  3: FR CA IN AU IT ES
  1.2: NL JP CN CH AT BR MX SG MY SE PL BE IE KR ID
  0.5: DK NO FI PT GR CZ HU RO TR RU AE SA IL ZA NZ HK TW TH VN PH AR CL CO HR SK UA
  0.15: BG RS SI LT LV EE IS LU MT CY QA KW BH OM JO EG MA TN KE NG PK BD LK NP KH PE EC UY CR PA DO PR MO
other_prior: 0.02

# The shares of dates in figures that put the day, the month and the year first.
date_orders:
  US PR GU VI AS MP UM FM MH PW: [0.02, 0.975, 0.005]
  PH: [0.12, 0.85, 0.03]
  CA: [0.18, 0.5, 0.32]
  PA BS BZ KY KN: [0.5, 0.49, 0.01]
  ZA: [0.65, 0.03, 0.32]
  JP CN KR TW MN: [0.02, 0.02, 0.96]
  SE LT HU: [0.14, 0.01, 0.85]
other_date_order: [0.97, 0.02, 0.01]

decimal_comma: >-
  DE AT FR IT ES PT NL BE LU MC AD SM SE NO DK FI IS FO PL CZ SK HU RO BG GR CY HR SI RS BA ME MK AL XK LT LV EE RU UA
  BY MD KZ GE AM AZ UZ TR BR AR CL CO UY PY VE BO ID VN MA TN DZ

# The first two digits of each state's ZIP codes. They tell "OR 97212" from an order number.
zip_codes: >-
  AL35-36 AK99 AZ85-86 AR71-72 CA90-96 CO80-81 CT06 DE19 DC20 FL32-34 GA30-31 HI96 ID83 IL60-62 IN46-47 IA50-52
  KS66-67 KY40-42 LA70-71 ME03-04 MD20-21 MA01-02 MI48-49 MN55-56 MS38-39 MO63-65 MT59 NE68-69 NV88-89 NH03
  NJ07-08 NM87-88 NY10-14 NC27-28 ND58 OH43-45 OK73-74 OR97 PA15-19 RI02 SC29 SD57 TN37-38 TX75-79 UT84 VT05
  VA20-24 WA98-99 WV24-26 WI53-54 WY82-83 GU96 PR00

# The states whose letters end many words, as in TOTAL, MARGIN and VENDOR.
word_like_states: AL IN OR

# These endings are sold to anyone.
open_domains: co me io ai tv fm ly to cc gg so sh ws la am im is

# [strength, countries, pattern]. A pattern starts a word, and is sought in the text as printed.
patterns:
  - [7, CA, '(?:ON|BC|AB|QC|MB|SK|NS|NB|NL|PE)[,. ]{0,3}[A-Z]\d[A-Z][- ]?\d[A-Z]\d']
  - [5, CA, '[ABCEGHJ-NPRSTVXY]\d[A-Z] \d[A-Z]\d\b']
  - [6, GB, '(?:[BEGLMNSW]|[A-PR-UWYZ][A-HK-Y])\d[\dA-HJKMNPR-Y]? \d(?!ML|LB|OZ|PK|EA|PC|ST|ND|RD|TH)[ABD-HJLNP-UW-Z]{2}\b']
  - [7, AU, '(?:(?:NSW|VIC|QLD|TAS|ACT)[,. ]{0,2}[2-47]|SA,? 5|WA,? 6|NT,? 0)\d{3}(?![.,]?\d)']
  - [3, US, '[A-Za-z]{3,}, ?(?:A[LKZR]|C[AOT]|D[CE]|FL|GA|HI|I[DLNA]|K[SY]|LA|M[EDAINSOT]|N[EVHJMYCD]|O[HKR]|PA|RI|S[CD]|T[NX]|UT|V[TA]|W[AVIY])\b\.? ?(?:\d{5}|$)']
  - [5, IE, '(?:D\d[\dW]|[ACEFHKNPRTVWXY]\d\d) (?=\w{0,3}[A-Z])[\dACDEFHKNPRTVWXY]{4}$|(?i:Dublin) \d\d?\b']
  - [4, NL, '[1-9]\d{3} ?[A-Z]{2},? {1,2}[A-Z][a-z]{3}']
  - [4, PL, '\d\d-\d{3} [A-ZŁŚŻ][^\W\d]{3}']
  - [4, PT, '\d{4}-\d{3} [A-Z][^\W\d]{3}']
  - [3, SE CZ SK GR, '(?<!\d[-./ ])\d{3} \d\d [A-ZÅÄÖČ][^\W\d]{3,}$']
  - [2, DE FR IT ES FI SE EE LT HR GR TR MY MX, '\d{5} [A-ZÄÖÜ][a-zäöüé]{3}[-\w. ]{0,20}$']
  - [2, AT CH BE DK NO HU LU, '(?<![-./\d])(?!19|20)[1-9]\d{3} [A-ZÄÖÜ][a-zäöüø]{3,}$']
  - [2.5, US, '\d{5}-\d{4}$']
  - [3, DE AT CH, '[A-ZÄÖÜ][\w-]{2,25}(?:str\.|stra(?:ss|ß|B)e|platz|gasse|allee|weg) ?\d']
  - [5, SE, '\w{2,25}(?:gatan|v[äa]gen) ?\d']
  - [5, DK, '\w{2,25}(?:[^ie]gade|vej) ?\d']
  - [5, NO, '\w{2,25}(?:veien|gata) ?\d']
  - [5, FI, '\w{2,25}(?:katu|ntie) ?\d']
  - [5, NL BE, '\w{2,25}(?:straat|laan|plein|gracht) ?\d']
  - [2.5, ID VN KR CO CL JP HU, '(?<![.,])[1-9]\d\d?[.,]\d00$']
  - [5, DE, 'DE?-\d{5} ?[A-Z]|HR[AB] ?\d{3}']
  - [5, AT, 'AT?-\d{4} [A-Z]|FN ?\d{5,6} ?[a-z]\b']
  - [5, CH, 'CH-\d{4}\b']
  - [5, LU, 'L-\d{4} [A-Z]']
  - [5, LT, 'LT-\d{5}\b']
  - [5, LV, 'LV-\d{4}\b']
  - [4, IT, '\d{5} [A-Z][\w ]{2,20} \([A-Z]{2}\)']
  - [7, SG, '(?i:[A-Z]{0,20}S(?:INGA|'')PORE[ (,]{0,2}\d{6})|S\(\d{6}\)']
  - [5, SG, 'M[2R]-\d{7}-\w']
  - [6, JP, '〒 ?\d{3}|[RH]\d\d?[./]\d\d?[./]\d\d?\b']
  - [3, TW, '1[01]\d[-/.年][01]\d[-/.月][0-3]\d(?!\d)']
  - [3, TH, '\d\d?[-/.]\d\d?[-/.]25[5-7]\d\b']
  - [1, US CA PH AU IN MY SG, '\d\d?:\d\d(?::\d\d)? ?[AP]M']
  - [2, US, '(?i:tax)\W{0,4}\d{1,2}\.(?:\d[1-9]|\d\d[1-9])0* ?%|\d{1,2}\.(?:[1-9]5|\d\d5)0* ?% ?(?i:tax)']
  - [2.5, DE, '(?:19|7)(?:[.,]00?)? ?%']
  - [2.5, CH, '(?:7[.,]7|8[.,]1|2[.,][56]|3[.,][78])0? ?%']
  - [1.5, AT GB FR, '20(?:[.,]00?)? ?%(?! ?[-=:(]? ?(?:\$|(?i:off|tip|grat)))']
  - [2.5, AU NZ SG IN CA MY, 'G\.?S\.?T\b(?!\W{0,2}\d\d?$)']  # "GST 2" counts guests
  - [3, NZ, 'GST\D{0,9}15(?:\.00?)? ?%|15(?:\.00?)? ?% ?GST']
  - [2, AU, 'GST\D{0,9}10(?:\.00?)? ?%|10(?:\.00?)? ?% ?GST']
  - [3, SG, 'GST\D{0,9}[789](?:\.00?)? ?%|[789](?:\.00?)? ?% ?GST']
  - [3, MY, '[GS]ST\D{0,9}6(?:\.00?)? ?%|6(?:\.00?)? ?% ?[GS]ST']
  - [2, CA IN, 'GST\D{0,9}5(?:\.00?)? ?%|5(?:\.00?)? ?% ?GST']

# [strength, countries, letters]. Chinese on a page that is mostly Latin is a restaurant's menu, in any country.
scripts:
  - [9, JP, "\u3040-\u30ff\uff66-\uff9f"]
  - [9, KR, "\uac00-\ud7a3"]
  - [6, CN TW HK MO JP, "\u3400-\u9fff"]
  - [9, TH, "\u0e00-\u0e7f"]
  - [8, GR CY, "\u0370-\u03ff"]
  - [8, RU UA BG RS BY KZ MK, "\u0400-\u04ff"]
  - [9, IL, "\u0590-\u05ff"]
  - [7, AE SA QA KW BH OM JO EG MA TN LB IQ DZ, "\u0600-\u06ff"]
  - [8, IN NP, "\u0900-\u097f"]
  - [9, GE, "\u10a0-\u10ff"]
  - [9, KH, "\u1780-\u17ff"]

# Below are words, without case, accents and punctuation. A hyphen stands for a space that OCR may drop.
# The countries after a bar get half of the strength.
terms:
  strength: 4.5
  words:
    US: sales-tax state-tax county-tax city-tax ebt crv usa united-states
    CA: hst pst qst tvq tps interac
    GB: registered-in-england companies-house sort-code united-kingdom
    AU: abn pty-ltd pty-limited bsb bpay
    AU NZ: eftpos
    NZ: nzbn
    SG: pte-ltd uen paynow
    MY: sdn-bhd sst
    IN: cgst sgst igst gstin fssai pvt-ltd hsn ifsc
    ID: npwp ppn pb1
    PH: vatable vat-exempt-sales bir-accr
    AE: uae u-a-e trn
    ZA: pty-ltd
    DE: steuernummer steuer-nr st-nr ust-idnr ust-id amtsgericht girocard ec-karte ec-cash tse deutschland
    AT: osterreich firmenbuch bankomat uid-nr atu
    CH: schweiz suisse svizzera twint postcard
    FR: siret siren rcs naf cedex
    NL: kvk nederland
    BE: belgie belgique bancontact
    IT: p-iva partita-iva scontrino documento-commerciale codice-fiscale italia
    ES: espana factura-simplificada cif
    PT: contribuinte multibanco atcud
    BR: cnpj icms nfc-e brasil
    MX: rfc cfdi s-a-de-c-v sa-de-cv
    AR: cuit afip ingresos-brutos
    CL: boleta-electronica sii
    CO: dian
    PE: igv sunat
    DO: itbis
    PA: itbms
    PR: ivu
    SE: sverige bankgiro kvitto
    NO: norge foretaksregisteret mva bankaxept
    DK: danmark cvr dankort
    FI: suomi y-tunnus alv
    PL: polska paragon-fiskalny ptu nip sp-z-o-o
    CZ: ceska-republika
    SK: slovensko ic-dph
    CZ SK: dph
    HU: magyarorszag adoszam kft
    HR: hrvatska oib jir zki
    SI: slovenija ddv
    HR RS BA ME: pdv
    LT: lietuva pvm uab
    LV: latvija pvn
    EE: eesti kmkr kaibemaks
    IS: vsk
    TR: kdv topkdv
    GR CY: φπα αφμ
    RU: инн россия
    UA: пдв україна
    BG: ддс еик българия
    HK: 香港 九龍 新界 八達通 octopus-card
    TW: 統一編號 統一發票 統編 電子發票 台北 臺北 新北 台中 臺中 高雄 台南 桃園 台灣 臺灣
    CN: 发票 北京 上海 深圳 广州 微信 支付宝
    JP: 東京都 消費税 領収 株式会社 税込

taxes:
  strength: 2.5
  words:
    GB IE ZA AE SA PH TH KE NG MT CY BH OM IL ET ZW PL | DE NL LU SE DK NO FI GR HR IS BD LK NP VN KH EG: vat
    DE AT CH LI LU: mwst ust mehrwertsteuer umsatzsteuer
    FR BE LU CH RO MC MA TN: tva
    IT ES PT MX AR CL CO EC UY CR: iva
    NL BE: btw
    SE DK: moms
    AU NZ SG MY IN ZA AE TH: tax-invoice

# English is printed everywhere, so it says less than another language.
english:
  strength: 1.8
  words:
    US | CA: tax gratuity guest-check server suite blvd hwy pkwy llc inc tend items-sold
    "| US CA GB IE AU NZ SG MY IN PH ZA AE HK QA KW BH OM KE NG PK": subtotal check thank-you change-due cashier amount invoice receipt

languages:
  strength: 2.6
  words:
    DE AT CH LI | LU: summe rechnung betrag datum vielen-dank danke gesamt gegeben ruckgeld beleg quittung zahlung
      uhr und fur ihren einkauf besuch bitte strasse gmbh steuer kasse tisch bediente menge preis kunde
      kundenbeleg rechnungsnummer rechnungsdatum zwischensumme gesamtbetrag
    FR BE LU MC | CA CH MA TN: merci facture montant ttc especes votre visite rue caisse sous-total bientot prix
      quantite paiement carte-bancaire a-payer rendu couverts
    ES MX AR CL CO PE EC UY CR DO PA GT: gracias factura importe efectivo fecha cantidad precio tarjeta visita calle
      mesa cajero compra propina descripcion
    IT SM | CH: grazie totale fattura importo contanti resto pagamento arrivederci prezzo coperto tavolo descrizione
      imponibile piazza
    PT BR: obrigado fatura valor troco dinheiro pagamento quantidade preco rua descricao cartao
    NL BE: totaal bedankt factuur bedrag betaling betaald aantal omschrijving prijs wisselgeld tot-ziens subtotaal
      factuurnummer contant
    SE: att-betala varav totalt summa belopp tack valkommen kop kort oppettider kassor forfallodatum
    NO: kvittering a-betale totalt belop takk herav varer salgskvittering kjop forfallsdato
    DK: kvittering at-betale i-alt belob tak heraf udgor kob byttepenge forfaldsdato
    FI: yhteensa kiitos kuitti lasku veroton verollinen kateinen maksu erapaiva
    IS: samtals upphæð kvittun reikningur
    PL: suma razem sprzedaz gotowka reszta dziekujemy faktura-vat kwota wartosc sprzedawca nabywca kasjer
    CZ: celkem dekujeme uctenka hotovost castka zaklad nakup dodavatel splatnosti
    SK: spolu dakujeme celkom hotovost zaklad nakup dodavatel splatnosti
    HU: osszesen nyugta szamla koszonjuk keszpenz bankkartya fizetendo afa
    RO MD: bon-fiscal multumim numerar furnizor valoare cantitate
    HR RS BA ME: ukupno racun hvala iznos gotovina kolicina porez osnovica
    SI: skupaj racun hvala znesek gotovina kolicina za-placilo
    LT: moketi aciu kvitas saskaita is-viso grynais graza
    LV: kopa paldies ceks rekins samaksai
    EE: kokku aitah kviitung arve tasuda sularaha
    TR: toplam tesekkur nakit tutar tarih saat fis-no kredi-karti
    ID: terima-kasih jumlah tunai kembali kembalian harga kasir pajak jl nasi
    MY BN: terima-kasih jumlah tunai baki harga jalan taman resit cukai rounding
    VN: tong-cong hoa-don thanh-tien cam-on tien-mat don-gia thanh-toan
    RU BY KZ: итого итог спасибо сумма наличными кассир ндс
    UA: сума дякуємо готівка разом касир
    BG: обща-сума благодарим фискален касиер
    RS: укупно рачун пдв
    CN: 合计 总计 金额 谢谢 单价 应收 实收 数量 现金 找零
    TW HK MO: 合計 總計 金額 謝謝 單價 數量 號 找零
    JP: 合計 小計 お釣 お預

# Besides these, every country's English name counts.
places:
  strength: 6.5
  words:
    US: los-angeles san-francisco houston seattle miami atlanta dallas denver orlando
      san-diego san-jose honolulu nevada
    CA: toronto vancouver montreal calgary ottawa edmonton winnipeg mississauga ontario quebec alberta british-columbia
    GB: london edinburgh glasgow leeds liverpool bristol cardiff belfast heathrow
    IE: galway limerick
    AU: melbourne brisbane perth adelaide canberra queensland new-south-wales
    NZ: auckland christchurch dunedin queenstown tauranga
    DE: berlin hamburg munchen muenchen munich koln koeln frankfurt stuttgart dusseldorf leipzig dresden hannover
      nurnberg bremen dortmund bonn mannheim karlsruhe
    AT: wien vienna salzburg graz innsbruck linz klagenfurt
    CH: zurich zuerich geneve geneva basel bern lausanne luzern lugano interlaken zermatt
    FR: lyon marseille toulouse nantes strasbourg lille
    IT: torino firenze venezia
    ES: madrid barcelona sevilla malaga bilbao mallorca
    PT: lisboa lisbon
    NL: amsterdam rotterdam utrecht den-haag eindhoven schiphol
    BE: bruxelles brussel antwerpen gent brugge
    SE: stockholm goteborg malmo uppsala arlanda
    NO: oslo trondheim stavanger tromso
    DK: kobenhavn copenhagen aarhus odense kastrup
    FI: helsinki espoo tampere vantaa
    IS: reykjavik
    PL: warszawa krakow wroclaw gdansk poznan
    CZ: praha prague brno ostrava
    SK: bratislava kosice
    HU: budapest
    RO: bucuresti cluj
    BG: софия
    HR: zagreb dubrovnik zadar rijeka
    SI: ljubljana
    RS: beograd београд
    GR: athina thessaloniki αθηνα
    CY: nicosia limassol larnaca paphos λευκωσια λεμεσοσ
    MT: valletta sliema
    LT: vilnius kaunas
    LV: riga
    EE: tallinn tartu
    RU: москва moscow
    UA: київ kyiv
    TR: istanbul ankara izmir antalya
    IL: tel-aviv jerusalem haifa
    AE: dubai abu-dhabi sharjah
    SA: riyadh jeddah dammam ksa
    QA: doha
    BH: manama
    JO: amman
    EG: cairo
    MA: casablanca marrakech maroc
    TN: tunis tunisie
    ZA: johannesburg cape-town durban pretoria sandton
    KE: nairobi mombasa
    NG: lagos abuja
    ET: addis-ababa
    ZW: harare
    IN: mumbai delhi bangalore bengaluru chennai hyderabad kolkata pune gurgaon gurugram noida ahmedabad maharashtra
      karnataka
    PK: karachi lahore islamabad
    BD: dhaka
    LK: colombo
    NP: kathmandu
    SG: changi
    MY: kuala-lumpur selangor johor penang petaling-jaya melaka sabah sarawak
    ID: jakarta surabaya bandung denpasar
    TH: bangkok phuket chiang-mai pattaya
    VN: ha-noi ho-chi-minh hcm da-nang viet-nam
    KH: phnom-penh siem-reap
    PH: manila makati quezon cebu taguig pasig
    HK: hong-kong kowloon tsim-sha-tsui wan-chai causeway-bay
    MO: macau
    TW: taipei
    CN: beijing shanghai shenzhen guangzhou
    JP: tokyo osaka kyoto
    KR: seoul busan incheon
    MX: cdmx guadalajara monterrey cancun
    BR: sao-paulo rio-de-janeiro
    AR: buenos-aires
    CO: bogota medellin
    UY: montevideo
    # These also name food, people, shops or towns elsewhere.
    "| US": new-york california texas florida boston chicago brooklyn las-vegas
    "| GB": manchester birmingham england scotland
    "| IT": roma milano napoli bologna verona
    "| ES": valencia
    "| PT": porto
    "| CL": santiago
    "| PE": lima
    "| ID": bali
    "| IE": dublin
    "| FR": paris bordeaux
    "| OM": muscat
    "| NZ": wellington
    "| NO": bergen
    "| GR": athens
    "| AU": sydney

# Countries' names that are as often food, or a place or a person elsewhere.
doubtful_names: chile china georgia jordan jersey chad guinea dominica
