# Roughly what a US dollar bought in the years 2015 to 2025. A rate only rules out lines that are far off, until a
# statement's own matches show the real one. Each list stands under how far its rates may be off, as a logarithm.
0.01: USD=1 AED=3.67 SAR=3.75 QAR=3.64 HKD=7.8 OMR=0.385 BHD=0.376 JOD=0.709 KWD=0.305 MOP=8.05
0.1: >-
  EUR=0.89 GBP=0.77 CHF=0.93 CAD=1.32 AUD=1.42 NZD=1.53 SGD=1.35 CNY=6.85 TWD=31 DKK=6.65 BGN=1.74 HRK=6.7 CZK=22.8
  PLN=3.9 RON=4.3 RSD=106 THB=33.5 MYR=4.25 ILS=3.55 MAD=9.7 VND=23500 PEN=3.55 BAM=1.74
0.15: >-
  JPY=125 SEK=9.4 NOK=9.3 ISK=128 HUF=315 KRW=1220 INR=75 IDR=14500 PHP=52 MXN=19.3 ZAR=15.7 CLP=780 COP=3600 KES=115
  CRC=570 DOP=54 UYU=37 BDT=92 TND=2.8 GEL=2.8 NPR=120 MUR=40 KZT=410
0.3: BRL=4.5 RUB=72 UAH=31 PKR=180 LKR=220
0.9: TRY=11 EGP=22 NGN=550
1.8: ARS=110
