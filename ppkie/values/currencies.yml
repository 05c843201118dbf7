# How currencies are printed. Where a sign can stand for several, the likeliest comes first.

# These mean money wherever they stand.
symbols: >-
  $=USD/CAD/AUD/NZD/SGD/HKD/TWD/MXN/ARS/CLP/COP/UYU/DOP/BND/FJD/JMD/TTD/BSD/BBD/BZD/XCD/NAD/KYD/BMD/MOP
  ¥=JPY/CNY ₨=INR/PKR/LKR/NPR/MUR €=EUR £=GBP/EGP ₹=INR ₩=KRW ฿=THB บาท=THB ₫=VND ₱=PHP ₪=ILS ₺=TRY ₽=RUB ₴=UAH ₦=NGN
  ₸=KZT ₾=GEL ₡=CRC ₲=PYG ៛=KHR ৳=BDT US$=USD U$S=USD U$=USD A$=AUD AU$=AUD C$=CAD CA$=CAD NZ$=NZD S$=SGD SG$=SGD
  HK$=HKD NT$=TWD MX$=MXN R$=BRL RD$=DOP EC$=XCD N$=NAD RMB=CNY 人民币=CNY CN¥=CNY JP¥=JPY E£=EGP 新台幣=TWD 港幣=HKD

# These do so beside an amount or as a heading.
abbreviations: >-
  元=CNY/TWD/HKD 원=KRW 円=JPY RM=MYR Rp=IDR Rs=INR/PKR/LKR/NPR/MUR kr=SEK/NOK/DKK/ISK zł=PLN Kč=CZK lei=RON/MDL
  руб=RUB/BYN грн=UAH лв=BGN лева=BGN евро=EUR дин=RSD đ=VND VNĐ=VND Euro=EUR Euros=EUR ευρω=EUR ευρώ=EUR Baht=THB Dhs=AED/MAD KSh=KES
  SFr=CHF NIS=ILS NTD=TWD Yen=JPY Dkr=DKK Nkr=NOK Skr=SEK Birr=ETB ש"ח=ILS ر.س=SAR د.إ=AED د.ك=KWD

# These are as often something else, as is every ISO code that is not a common one.
doubtful: >-
  R=ZAR Ft=HUF TL=TRY Fr=CHF zl=PLN Kc=CZK KD=KWD BD=BHD S/=PEN kn=HRK Lt=LTL QR=QAR SR=SAR JD=JOD RO=OMR DT=TND
  DH=MAD/AED LE=EGP KM=BAM Tk=BDT

# A full stop after one of these is part of it. In lower case.
with_stop: rp rs kr fr dhs ksh s/

# Codes that are seldom anything else. BHD is not one: it ends Malaysian company names.
common_codes: >-
  USD EUR GBP JPY CNY CHF CAD AUD NZD SGD HKD TWD KRW INR IDR MYR THB VND PHP PKR LKR AED SAR QAR KWD OMR JOD
  ILS EGP ZAR NGN SEK NOK DKK ISK PLN CZK HUF BGN UAH BRL MXN ARS CLP HRK RSD

without_cents: IDR VND KRW JPY CLP HUF ISK COP PYG
with_thousandths: KWD BHD OMR JOD TND LYD IQD

# Where CLDR lists several at once, the one that prices are given in.
usual: {ZW: USD, HT: HTG, NA: NAD, LS: LSL, BT: BTN, PS: ILS}

# Names in words, each as a sign and a pattern.
names:
  USD: (?:U\.?S\.?|United States|American)[- ]?Dollars?|d[oó]lares (?:americanos|estadounidenses)
  CAD: Canadian Dollars?|dollars? canadiens?|CDN ?\$|CDN funds
  AUD: Australian Dollars?
  NZD: (?:New Zealand|NZ) Dollars?
  SGD: Singapore Dollars?
  HKD: (?:Hong Kong|HK) Dollars?
  EUR: (?:in|en|em) Euros?|Euros only
  GBP: Pounds? Sterling|British Pounds?|Britische Pfund
  CHF: Swiss Francs?|Schweizer Franken|francs suisses
  JPY: Japanese Yen
  CNY: Renminbi|Chinese Yuan
  KRW: Korean Won
  INR: Indian Rupees?
  IDR: Rupiah
  MYR: Ringgit
  THB: Thai Baht
  AED: (?:UAE|Emirati) Dirhams?
  SAR: Saudi Riyals?
  QAR: Qatari Riyals?
  KWD: Kuwaiti Dinars?
  ZAR: South African Rand
  NGN: Naira
  MXN: Mexican Pesos?|pesos mexicanos|/100 M\.? ?N
  PHP: Philippine Pesos?
  SEK: Swedish Kron(?:a|or)|kronor
  NOK: Norwegian Kroner?|norske kroner
  DKK: Danish Kroner?|danske kroner
  PLN: z[lł]otych|Polish Zloty
  HUF: forint
  $: dollars
  ₨: rupees

# On a line with these words, or just after it, a currency is a second one that the sum was converted to.
conversion: >-
  exch(?:ange|\.)? ?rate|fx ?rate|conver[st]|equiv|approx|mark.?up|transaction ?(?:curr|amount)|cardholder|home ?curr
  |card ?curr|kurs\b|курс\b|kurz\b|entspricht|gegenwert|umrechn|umgerechn|informat[ií]v|te[cč]aj|taux de change|contre.?valeur
  |tipo de cambio|controvalore|koers|\b1(?:[.,]0+)? ?[A-Z]{3} ?=
  |\b(?:vat|gst|tax) (?:amount |total )?in (?-i:[A-Z]{3})|(?:vat|gst|tax) purposes|≈|\bdcc\b
