# What documents call themselves, by language. Case, accents, spaces and punctuation do not count.
# A wording that ends in ? is as often something else, and so needs more size or a better place.
#
#   purchase    An invoice, a receipt or a ticket
#   credit_note, quote, pro_forma, order, delivery_note, reminder, statement    Those kinds
#   credit_or_not    Mostly a credit note, but a self-billed or a corrected invoice is called so too
#   unclear     A correction or a self-billed invoice, which may be a cost or a credit
#   void, declined, approved    What is stamped or printed on it
#   refunded    Stands beside an amount that is paid back
#   denial      Says, anywhere on the page, that it is no invoice
#   usage       Shows, anywhere on the page, that a "statement" is a bill for new charges
#   receipt     Of the purchases, those that only confirm a payment
#   negation    Undoes a title after it, as in "no refund"
#   condition   Undoes a stamp in its sentence, as in "void if removed"
#   filler      May stand in a title without changing it
#   page, of, continued    "Page 1 of 2", and what ends a page that is not the last

en:
  purchase: invoice, tax invoice, receipt, sales receipt, payment receipt, bill?, your bill, bill no, bill nr, bill date, ticket, e-ticket, folio, guest check,
    inv, fee note, billing statement, guest statement, sales draft, payment confirmation
  receipt: receipt, payment confirmation
  negation: not, no, non, never, without
  condition: if, unless, when, where, after, until, without
  credit_note: credit note, credit memo, credit memorandum, credit invoice, credit advice, credit voucher, credit receipt,
    adjustment note, refund, refunded, refund note, refund confirmation, refund voucher, refund notice, refund issued,
    return receipt, sales return, return slip, returned goods, merchandise return, return transaction, return?
  credit_or_not: credit?, credit no, credit nr
  unclear: self-billing, self-billed, self bill, recipient created tax invoice, corrected invoice, corrective invoice,
    revised invoice, amended invoice, cancellation invoice, invoice cancellation, cancellation of invoice, debit note
  quote: quote, quotation, estimate, price quote, cost estimate, proposal, price offer, offer?, tender offer, bid?
  pro_forma: pro forma, request for payment in advance, advance payment request
  order: purchase order, sales order, order confirmation, order acknowledgement, order acknowledgment, order form,
    confirmation of order, confirmation of your order, order confirmed, order received, thank you for your order?, thanks for your order?,
    purchase requisition, work order?, order?, order summary?, order details?
  delivery_note: delivery note, delivery docket, delivery slip, delivery order, packing slip, packing list, packing note,
    advice note, dispatch note, despatch note, despatch advice, shipping notice, goods received note, pick list, bill of lading
  reminder: payment reminder, reminder, reminder notice, overdue notice, past due notice, late payment notice,
    final notice, final demand, dunning notice, dunning letter, demand for payment, overdue account, overdue invoice, overdue invoices, unpaid invoices, second notice,
    second request for payment
  statement: statement of account, account statement, customer statement, supplier statement, activity statement,
    bank statement, card statement, monthly statement, open items, remittance advice, payment advice, remittance?,
    statement?
  void: void, voided, post void, cancelled, canceled, aborted, draft, training mode, training receipt, training transaction,
    test mode, test transaction, test receipt, test print, demo mode, not a valid receipt, not valid for payment,
    do not pay?, suspended?, reversal, reversed, training?, cancel?, preview?
  declined: declined, not approved, not authorised, not authorized, denied, rejected, refused, payment failed,
    transaction failed, not completed, insufficient funds, do not honour, do not honor, unsuccessful
  approved: approved, authorised, authorized, accepted, paid, cash, change due
  refunded: refund, refunded, credit due, amount credited, return total, total returned
  denial: not an invoice, not a tax invoice, not a vat invoice, not a bill, not a request for payment
  usage: current charges, new charges, kwh, service address, billing period, service period, meter reading, room charge,
    monthly charges, data usage
  filler: a, the, this, your, our, is, was, has, been, and, for, against, to, of, bacs, on, by, only, nr, num, number, id, ref,
    reference, date, dated, copy, original, duplicate, customer, merchant, tax, vat, gst, sale, sales, purchase, final,
    first, second, third, st, nd, rd, th, friendly, status, result, response, transaction, trans, payment, card, debit,
    visa, mastercard, amex, eftpos, document, type, subject, re,
    bill to, invoice to, invoice address, against invoice, for invoice, official, commercial, credit card, credit sale
  page: page, pg
  of: of
  continued: continued on next page, continued on the next page, continued overleaf, continues on next page,
    continued on page, continued on following page
de:
  purchase: rechnung, rechnungsnummer, rechnungsnr, quittung, kassenbon, kassenbeleg, kaufbeleg, zahlungsbeleg,
    handelsrechnung, schlussrechnung, teilrechnung, abschlagsrechnung, honorarrechnung, honorarnote, barverkauf, fahrkarte,
    zahlungsbestätigung
  receipt: quittung, zahlungsbeleg, zahlungsbestätigung
  negation: kein, keine, nicht, ohne
  condition: wenn, falls, bei, nach, ohne
  credit_note: stornorechnung, stornobeleg, stornogutschrift, gutschriftsanzeige, kaufmännische gutschrift, retoure,
    retourenbeleg, retourengutschrift, rückgabe?, rückgabebeleg, warenrücknahme, warenrückgabe, rückerstattung,
    erstattung?, erstattungsbeleg, rücknahme?
  credit_or_not: gutschrift, gutschriftsnummer, gutschriftsnr, rechnungskorrektur, stornierung, rechnungsstorno
  unclear: korrekturrechnung, korrigierte rechnung, gutschriftverfahren, gutschriftsverfahren, abrechnungsgutschrift,
    provisionsgutschrift, honorargutschrift, selbstfakturierung, belastungsanzeige
  quote: angebot?, angebotsnummer, angebotsnr, preisangebot, kostenvoranschlag, kostenanschlag, kostenschätzung, offerte?
  pro_forma: proformarechnung, vorabrechnung, vorausrechnung, zahlungsanforderung
  order: auftragsbestätigung, bestellbestätigung, bestellschein, bestellformular, bestelleingangsbestätigung, bestellung?,
    auftrag?, bestellübersicht?
  delivery_note: lieferschein, packzettel, packliste, versandbestätigung, warenbegleitschein
  reminder: mahnung, zahlungserinnerung, mahnschreiben, mahnbescheid, zahlungsaufforderung, erinnerung?
  statement: kontoauszug, saldenbestätigung, offene posten, offene-posten-liste, zahlungsavis, kontoübersicht
  void: storniert, storno, entwurf, rechnungsentwurf, ungültig, annulliert, abgebrochen, abbruch, bonabbruch, belegabbruch,
    trainingsmodus, trainingsbon, trainingsbeleg, trainingsbuchung, schulungsmodus, übungsmodus, testbeleg, testrechnung,
    vorschau?
  declined: abgelehnt, nicht genehmigt, nicht erfolgt, fehlgeschlagen, nicht möglich
  approved: genehmigt, zahlung erfolgt, bezahlt, rückgeld
  refunded: erstattung, erstattungsbetrag, rückerstattung, rückzahlung, gutschriftsbetrag, gutschriftbetrag
  denial: keine rechnung
  usage: abrechnungszeitraum, zählerstand
  filler: ihre, ihr, unser, unsere, diese, dieser, die, der, ist, wurde, und, zu, zur, zum, für, vom, nummer, datum, kopie,
    letzte, erste, zweite, dritte, freundliche, zahlung, vorgang, beleg, bon, karte, kartenzahlung, betreff, betr
  page: seite, blatt
  of: von
  continued: fortsetzung auf seite, fortsetzung nächste seite, fortsetzung auf der nächsten seite, fortsetzung folgt
fr:
  purchase: facture, reçu, ticket de caisse, note d'honoraires, quittance, billet, confirmation de paiement
  receipt: reçu, quittance, confirmation de paiement
  negation: pas, aucun, ni, sans
  condition: si, en cas
  credit_note: avoir, facture d'avoir, note de crédit, note d'avoir, ticket de retour, remboursement, retour?
  unclear: facture rectificative, autofacturation, note de débit
  quote: devis, offre de prix, proposition commerciale, soumission, estimation, offre?
  order: bon de commande, confirmation de commande, accusé de réception de commande, commande?
  delivery_note: bon de livraison, bordereau de livraison, bulletin de livraison, bon d'expédition
  reminder: relance, lettre de relance, rappel de paiement, mise en demeure, rappel?
  statement: relevé de compte, relevé de factures, extrait de compte, état de compte, avis de paiement, relevé?
  void: annulé, annulée, annulation?, brouillon, abandon, mode formation, mode école, provisoire, projet?
  declined: refusé, refusée, non autorisé
  approved: accepté, acceptée, approuvé, approuvée, payé
  refunded: remboursement, remboursé, total de l'avoir, total avoir, net à déduire
  denial: pas une facture, ne vaut pas facture
  filler: votre, notre, de, du, d, la, le, sur, et, n, numéro, paiement, carte, première, deuxième, dernière, dernier,
    er, ère, e, ème, objet
  of: sur, de
  continued: suite page suivante, suite au verso
es:
  purchase: factura, factura simplificada, recibo, boleta, tique, comprobante
  receipt: recibo, comprobante
  negation: sin
  credit_note: nota de crédito, nota de abono, factura de abono, devolución, reembolso, abono?
  unclear: factura rectificativa, autofactura, nota de débito
  quote: presupuesto, cotización, oferta?, propuesta
  pro_forma: prefactura
  order: orden de compra, confirmación de pedido, nota de pedido, hoja de pedido, pedido?
  delivery_note: albarán, nota de entrega, remito, guía de despacho, guía de remisión, nota de remisión
  reminder: recordatorio de pago, aviso de impago, reclamación de pago, requerimiento de pago, recordatorio?
  statement: estado de cuenta, extracto de cuenta, aviso de pago
  void: anulado, anulada, anulación, cancelada?, cancelado?, borrador, modo formación, modo entrenamiento
  declined: denegada, denegado, rechazada, rechazado, declinada
  approved: aprobada, aprobado, autorizada, aceptada, pagado
  refunded: devolución, a devolver, reembolso, total abono
  denial: no es una factura, no válido como factura
  filler: su, del, y, núm, fecha, operación, transacción, pago, tarjeta, venta, asunto, assunto
  page: página, pág, hoja
  continued: continúa en la página, continúa en la siguiente página
it:
  purchase: fattura, fattura accompagnatoria, ricevuta, ricevuta fiscale, scontrino, documento commerciale, parcella,
    biglietto
  receipt: ricevuta, quietanza
  negation: nessun, senza
  credit_note: nota di credito, nota credito, nota di accredito, emesso per reso, emesso per reso merce,
    documento di reso, reso merce, rimborso,
    reso?
  unclear: nota di variazione, autofattura, nota di debito
  quote: preventivo, offerta?, quotazione
  pro_forma: avviso di parcella, preavviso di parcella, progetto di notula
  order: conferma d'ordine, conferma ordine, ordine di acquisto, ordine d'acquisto, ordine?
  delivery_note: documento di trasporto, ddt, bolla di consegna, bolla di accompagnamento
  reminder: sollecito, sollecito di pagamento, promemoria di pagamento
  statement: estratto conto
  void: annullato, annullata, annullo, annullamento, emesso per annullo, emesso per annullamento, bozza, stornato,
    addestramento
  declined: negata, rifiutata, rifiutato, non eseguita
  approved: eseguita, approvata, pagato
  refunded: rimborso, totale reso
  denial: non costituisce fattura, non è una fattura
  filler: di, per, numero, data, transazione, pagamento, documento, vostro, oggetto
  page: pagina
  of: di
  continued: segue a pagina, continua alla pagina
pt:
  purchase: fatura, fatura-recibo, fatura simplificada, nota fiscal, cupom fiscal
  negation: não, sem
  credit_note: nota de devolução, devolução, estorno
  unclear: autofaturação
  quote: orçamento, cotação, proposta
  order: nota de encomenda, confirmação de encomenda, pedido de compra, ordem de compra, confirmação de pedido, encomenda?
  delivery_note: guia de remessa, guia de transporte
  reminder: lembrete de pagamento, aviso de cobrança, carta de cobrança
  statement: extrato de conta, extrato de conta corrente, extracto de conta
  void: rascunho, modo de treino, modo de formação
  declined: recusada, recusado, não autorizada
  approved: aprovada, aprovado
  denial: não serve de fatura, não é uma fatura
nl:
  purchase: factuur, factuurnummer, kassabon, kwitantie, betaalbewijs, betalingsbevestiging
  receipt: kwitantie, betaalbewijs, betalingsbevestiging
  negation: geen, niet
  credit_note: creditnota, creditfactuur, kredietnota, retourbon, terugbetaling
  quote: prijsopgave, prijsofferte, offertenummer, kostenraming
  pro_forma: proformafactuur
  order: orderbevestiging, opdrachtbevestiging, bestelbon, inkooporder, bestelbevestiging, bestelling?
  delivery_note: pakbon, leveringsbon, afleverbon, leverbon, vrachtbrief
  reminder: herinnering, betalingsherinnering, aanmaning
  statement: rekeningoverzicht, rekeningafschrift, openstaande posten, betalingsspecificatie
  void: geannuleerd, afgebroken, ongeldig, conceptfactuur, concept?
  declined: geweigerd, afgewezen, mislukt, niet akkoord
  approved: akkoord, betaald
  refunded: terugbetaling, te ontvangen, terugbetaald
  denial: geen factuur
  filler: uw, en, voor, transactie, betaling, eerste, tweede, laatste, betreft, onderwerp
  page: blad
  of: van
  continued: vervolg op volgende pagina, vervolg op pagina
da:
  purchase: faktura, fakturanr, fakturanummer, kvittering
  receipt: kvittering
  negation: ingen, ikke
  credit_note: kreditnota, returbon, returkvittering, refusion, retur?
  quote: tilbud?, prisoverslag, overslag
  pro_forma: proformafaktura
  order: ordrebekræftelse, indkøbsordre, ordre?
  delivery_note: følgeseddel, pakkeseddel
  reminder: rykker, rykkerbrev, betalingspåmindelse, påmindelse
  statement: kontoudtog
  void: annulleret, kladde, udkast, afbrudt
  declined: afvist
  approved: godkendt
  refunded: refusion, til gode
  denial: ikke en faktura
  page: side
  of: af
nb:
  credit_note: kreditnotanr, refusjon
  quote: pristilbud
  order: ordrebekreftelse, innkjøpsordre, bestilling?
  delivery_note: pakkseddel
  reminder: purring, betalingspåminnelse, inkassovarsel
  statement: kontoutskrift, kontoutdrag
  void: annullert, kansellert, avbrutt, utkast, treningskvittering, treningsmodus
  declined: avvist, avslått
  approved: godkjent
  of: av
sv:
  purchase: kvitto, kassakvitto
  receipt: kvitto
  negation: inget, ej
  credit_note: kreditfaktura, returkvitto, återköp, återbetalning
  unclear: självfaktura, självfakturering
  quote: offert?, prisförslag, kostnadsförslag
  order: orderbekräftelse, inköpsorder, beställning?
  delivery_note: följesedel, packsedel
  reminder: påminnelse, betalningspåminnelse, påminnelsefaktura, inkassokrav
  void: makulerad, makulerat, annullerad, avbruten, avbrutet, övningskvitto, övningsläge
  declined: nekad, nekat, medges ej
  approved: godkänd, godkänt
  refunded: återköp, att återfå, tillgodo
  denial: inte en faktura
  filler: köp
  page: sida
fi:
  purchase: lasku, kuitti, laskun numero
  receipt: kuitti
  negation: ei
  credit_note: hyvityslasku, palautuskuitti, hyvitys?, palautus?
  quote: tarjous?, kustannusarvio
  pro_forma: proformalasku
  order: tilausvahvistus, ostotilaus, tilaus?
  delivery_note: lähete, lähetysluettelo, lähetyslista
  reminder: maksumuistutus, maksukehotus, muistutus
  statement: tiliote
  void: mitätöity, peruutettu, keskeytetty, luonnos, harjoitustila
  declined: hylätty
  approved: hyväksytty
  denial: ei ole lasku
  page: sivu
et:
  purchase: arve, kviitung, tšekk
  credit_note: kreeditarve, tagastus?
  quote: hinnapakkumine, pakkumine?, pakkumus
  pro_forma: ettemaksuarve
  order: tellimuse kinnitus, ostutellimus, tellimus?
  delivery_note: saateleht
  reminder: meeldetuletus, maksemeeldetuletus
  statement: kontoväljavõte, konto väljavõte, saldoteatis
  void: tühistatud, katkestatud, mustand
  declined: tagasi lükatud, keeldutud
  page: lehekülg, lk
lv:
  purchase: rēķins, čeks, kvīts, pavadzīme-rēķins, rēķins-pavadzīme
  credit_note: kredītrēķins, atgriešana, atgriešanas čeks, atmaksa
  quote: cenu piedāvājums, piedāvājums?, tāme
  pro_forma: avansa rēķins, priekšapmaksas rēķins
  order: pasūtījuma apstiprinājums, pasūtījums?
  delivery_note: pavadzīme
  reminder: atgādinājums
  statement: konta izraksts, salīdzināšanas akts
  void: anulēts, atcelts, melnraksts
  declined: noraidīts, atteikts
  page: lapa
  of: "no"
lt:
  purchase: sąskaita faktūra, pvm sąskaita faktūra, sąskaita, kvitas, čekis
  credit_note: kreditinė sąskaita, kreditinė pvm sąskaita faktūra, grąžinimas, grąžinimo kvitas
  quote: komercinis pasiūlymas, pasiūlymas?, sąmata
  pro_forma: išankstinė sąskaita, išankstinio apmokėjimo sąskaita
  order: užsakymo patvirtinimas, užsakymas?
  delivery_note: važtaraštis
  reminder: priminimas, mokėjimo priminimas
  statement: sąskaitos išrašas, suderinimo aktas
  void: anuliuota, anuliuotas, atšaukta, juodraštis
  declined: atmesta
  filler: serija
  page: puslapis, lapas
  of: iš
pl:
  purchase: paragon, paragon fiskalny, rachunek, bilet, potwierdzenie płatności
  receipt: potwierdzenie płatności
  negation: nie, bez, brak
  credit_note: nota kredytowa, nota uznaniowa, zwrot, zwrot towaru
  unclear: faktura korygująca, faktura korekta, korekta faktury, samofakturowanie
  quote: oferta cenowa, oferta handlowa, wycena, kosztorys
  order: potwierdzenie zamówienia, zamówienie?
  delivery_note: wydanie zewnętrzne, dowód dostawy, list przewozowy
  reminder: wezwanie do zapłaty, przypomnienie o płatności, ponaglenie, monit, upomnienie
  statement: wyciąg z konta, wyciąg z rachunku, potwierdzenie salda
  void: anulowano, anulowany, anulowana, wersja robocza, szkic, tryb szkoleniowy
  declined: odmowa, odrzucona
  refunded: do zwrotu
  denial: nie jest fakturą
  filler: oryginał, kopia, transakcja, z, dnia, dotyczy
  page: strona
  of: z
cs:
  purchase: daňový doklad, účtenka, paragon, pokladní doklad, potvrzení o platbě
  receipt: potvrzení o platbě
  credit_note: dobropis, vratka, vrácení zboží
  credit_or_not: opravný daňový doklad
  quote: cenová nabídka, nabídka?
  pro_forma: zálohová faktura, zálohový list, výzva k platbě
  order: objednávka?, potvrzení objednávky
  delivery_note: dodací list
  reminder: upomínka
  statement: výpis z účtu
  void: stornováno, zrušeno, koncept?
  declined: zamítnuto, zamítnuta
  approved: přijato, schváleno
  refunded: k vrácení
  denial: není daňový doklad, není daňovým dokladem, nejedná se o daňový doklad
  filler: č, číslo, věc
  page: strana, stránka
sk:
  purchase: pokladničný doklad
  credit_note: vrátenie tovaru
  unclear: opravná faktúra, ťarchopis
  quote: cenová ponuka, ponuka?
  pro_forma: preddavková faktúra, predfaktúra
  order: potvrdenie objednávky
  reminder: upomienka
  void: stornované, zrušené, neplatný doklad
  declined: zamietnutá, zamietnuté
  denial: nie je daňový doklad, nie je daňovým dokladom
sl:
  purchase: račun
  credit_note: vračilo
  quote: ponudba?
  pro_forma: predračun
  order: naročilnica, potrditev naročila, naročilo?
  delivery_note: dobavnica
  reminder: opomin
  statement: izpis odprtih postavk
  void: stornirano, preklicano, osnutek
  declined: zavrnjeno
  filler: št
  page: stran
  of: od
hr:
  credit_note: odobrenje, knjižno odobrenje, storno račun, povrat?
  quote: ponuda?, troškovnik
  order: narudžbenica, potvrda narudžbe, narudžba?
  delivery_note: otpremnica, dostavnica
  reminder: opomena
  statement: izvod otvorenih stavki, izvod otvorenih stavaka
  void: poništeno, otkazano, nacrt
  declined: odbijeno, odbijena
  approved: odobreno
  denial: nije račun, nije fiskalizirani račun
  filler: br, broj
  page: stranica
hu:
  purchase: számla, nyugta, egyszerűsített számla
  credit_note: jóváíró számla, sztornó számla, stornó számla, érvénytelenítő számla, visszáru, visszatérítés
  unclear: helyesbítő számla, módosító számla, önszámlázás
  quote: árajánlat, ajánlat?
  pro_forma: díjbekérő, előlegbekérő
  order: megrendelő, megrendelés?, rendelés visszaigazolás, megrendelés visszaigazolása
  delivery_note: szállítólevél
  reminder: fizetési felszólítás, fizetési emlékeztető
  statement: számlakivonat, egyenlegközlő, folyószámla kivonat
  void: sztornó, sztornózva, érvénytelen, megszakítva, piszkozat
  declined: elutasítva
  denial: nem minősül számlának
  page: oldal
ro:
  purchase: factură fiscală, bon fiscal, chitanță
  credit_note: factură storno, notă de credit, rambursare
  quote: ofertă de preț, deviz
  order: confirmare comandă, confirmare de comandă, comandă?
  delivery_note: aviz de însoțire, aviz de însoțire a mărfii, aviz de expediție
  reminder: somație, somație de plată, notificare de plată
  statement: extras de cont, confirmare de sold
  void: anulat, anulată, ciornă
  declined: respinsă, refuzată
  filler: seria, tranzacție
  of: din
tr:
  purchase: e-fatura, e-arşiv fatura, fiş, makbuz
  credit_note: iade faturası, iade, gider pusulası, alacak dekontu
  quote: fiyat teklifi, teklif, teklif formu
  order: sipariş formu, sipariş onayı, satın alma siparişi, sipariş?
  delivery_note: irsaliye, sevk irsaliyesi
  reminder: ödeme hatırlatma, ödeme hatırlatması, ihtarname
  statement: hesap ekstresi, cari hesap ekstresi, hesap özeti
  void: iptal, iptal edildi, taslak, eğitim modu
  declined: reddedildi, onaylanmadı
  approved: onaylandı
  denial: fatura değildir, fatura yerine geçmez
  filler: işlem
  page: sayfa
el:
  purchase: τιμολόγιο, απόδειξη, απόδειξη λιανικής
  credit_note: πιστωτικό, πιστωτικό τιμολόγιο, πιστωτικό σημείωμα, απόδειξη επιστροφής, επιστροφή?
  quote: προσφορά?, οικονομική προσφορά
  pro_forma: προτιμολόγιο
  order: επιβεβαίωση παραγγελίας, δελτίο παραγγελίας, παραγγελία?
  delivery_note: δελτίο αποστολής
  reminder: υπενθύμιση πληρωμής, υπενθύμιση
  statement: καρτέλα πελάτη, κίνηση λογαριασμού
  void: άκυρο, άκυρη, ακυρώθηκε, ακύρωση, πρόχειρο
  declined: απορρίφθηκε
  filler: αρ, αριθμός
  page: σελίδα
  of: από
id:
  purchase: faktur, faktur pajak, kuitansi, kwitansi, struk, invois, resit
  credit_note: nota kredit, nota retur, pengembalian dana
  quote: penawaran, penawaran harga, surat penawaran, sebut harga
  order: pesanan pembelian, surat pesanan, konfirmasi pesanan, pesanan?
  delivery_note: surat jalan, nota pengiriman
  reminder: pengingat pembayaran, surat peringatan
  statement: rekening koran, penyata akaun
  void: dibatalkan, batal, draf
  declined: ditolak, gagal
  approved: disetujui, berhasil
  filler: nomor, transaksi
  page: halaman, hal
  of: dari
bg:
  purchase: фактура, фискален бон, касова бележка
  credit_note: кредитно известие, сторно
  quote: оферта?
  pro_forma: проформа
  order: поръчка?
  delivery_note: стокова разписка
  void: анулирана, анулиран, чернова
  of: от
ru:
  purchase: счёт-фактура, кассовый чек, чек, квитанция
  credit_note: возврат, возврат прихода, кредит-нота
  quote: коммерческое предложение, смета
  pro_forma: счёт на оплату
  order: заказ?
  reminder: напоминание об оплате
  statement: акт сверки, выписка
  void: отменено, аннулирован, черновик
  declined: отказано, отклонено
  page: страница, стр
  of: из
uk:
  purchase: фіскальний чек, рахунок-фактура
  credit_note: повернення, видатковий чек
  quote: комерційна пропозиція
  pro_forma: рахунок на оплату
  order: замовлення?
  statement: акт звірки
  void: скасовано, чернетка
  declined: відхилено
  page: сторінка
  of: з
zh:
  purchase: 发票, 电子发票, 普通发票, 专用发票, 增值税普通发票, 增值税专用发票, 收据, 小票, 结账单, 账单
  receipt: 收据
  negation: 不
  credit_note: 红字发票, 红字, 销项负数, 退货单, 退款单, 退款凭证, 退货, 退款, 贷项通知单, 贷记单
  quote: 报价单, 报价书, 报价函, 报价表
  pro_forma: 形式发票
  order: 采购订单, 采购单, 订购单, 订货单, 销售订单, 订单确认, 订单确认书, 订单确认函, 订单?
  delivery_note: 送货单, 发货单, 装箱单, 出库单
  reminder: 催款单, 催款函, 催款通知, 催款通知书, 催缴通知
  statement: 对账单, 对账函
  void: 作废, 已作废, 已取消, 撤销, 草稿, 培训模式, 练习模式
  declined: 交易失败, 支付失败
  approved: 交易成功, 支付成功
  refunded: 退款, 应退
  filler: 号, 号码, 编号, 日期, 消费, 交易
  page: 第
  of: 页共
zh_hant:
  purchase: 發票, 統一發票, 電子發票證明聯, 收據
  credit_note: 折讓單, 折讓證明單, 退貨單, 退貨, 貸項通知單
  quote: 報價單, 估價單
  pro_forma: 形式發票
  order: 採購單, 訂購單, 訂單確認, 訂單?
  delivery_note: 送貨單, 出貨單, 裝箱單
  reminder: 催繳通知
  statement: 對帳單, 對賬單, 月結單
  void: 作廢, 已作廢
  declined: 交易失敗
  filler: 號, 號碼, 編號
  of: 頁共
ja:
  purchase: 請求書, 領収書, 領収証, レシート, 適格請求書
  receipt: 領収書, 領収証
  credit_note: 返還請求書, 適格返還請求書, 返金明細書, 返金伝票, 返品伝票, 返品, 返金, 赤伝, クレジットノート
  quote: 見積書, 見積もり, 見積
  pro_forma: 仮請求書, プロフォーマインボイス
  order: 注文書, 発注書, 注文請書, 注文確認書, 受注確認書
  delivery_note: 納品書
  reminder: 督促状, 催促状
  statement: 残高確認書, 支払通知書, 取引明細書
  void: 取消, 無効, 取引中止, 下書き, トレーニング, トレーニングモード, 練習モード
  declined: 取引不成立
  refunded: 返金
  filler: 御, お, ご, 兼, 番号, 控
  page: ページ
ko:
  purchase: 영수증, 세금계산서, 청구서, 현금영수증
  credit_note: 반품 영수증, 환불 영수증, 취소 영수증, 반품, 환불
  unclear: 수정세금계산서
  quote: 견적서
  pro_forma: 견적송장
  order: 발주서, 주문서, 주문확인서
  delivery_note: 납품서
  reminder: 독촉장
  statement: 거래원장, 거래내역서
  void: 취소, 승인취소, 무효, 초안
  declined: 승인거절
  refunded: 환불
  filler: 번호
  page: 페이지
th:
  purchase: ใบเสร็จรับเงิน, ใบกำกับภาษี, ใบกำกับภาษีอย่างย่อ, ใบแจ้งหนี้
  credit_note: ใบลดหนี้, คืนสินค้า
  unclear: ใบเพิ่มหนี้
  quote: ใบเสนอราคา
  order: ใบสั่งซื้อ
  delivery_note: ใบส่งของ, ใบส่งสินค้า
  reminder: หนังสือทวงถาม
  statement: ใบวางบิล, ใบแจ้งยอด
  void: ยกเลิก, ฉบับร่าง
  filler: เลขที่, ต้นฉบับ, สำเนา
  page: หน้า
  of: จาก
