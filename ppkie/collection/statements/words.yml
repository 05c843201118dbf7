# The words of statements, by meaning and language. Letter case, accents and punctuation do not matter.
# In a heading or a text, a word of five letters or more is also found inside a longer one.

# Headings
date:
  en: date, dated, day, time, timestamp, posted, created, started, completed, finished
  de: datum, buchungstag, buchung, wertstellung, valuta, belegtag, umsatztag, getätigt
  fr: date
  es: fecha, f valor, f operación
  it: data
  nordic: dato, dag, bokföringsdag, transaktionsdag, bogført, bokført, päivä, pvm
  other: tarih, dátum, дата, 日期, 时间, 時間, 交易日, 记账日, 日付, 年月日, 利用日, 取引日, 取扱日, 일자, 일시
purchase_date:
  en: transaction, trans, purchase, started, created, authorized, authorised
  de: beleg, kaufdatum, transaktion, umsatztag, getätigt
  other: opération, operación, operazione, operação, compra, transactie, köpdatum, kjøpsdato, transakcji,
    operacji, provedení, 交易, 利用
other_date:
  en: value, interest, due, statement
  other: wert, wertstellung, valuta, valeur, valor, rente, waluty, arvopäivä, 修改
amount:
  en: amount, amt, value, gross, sum, total
  de: betrag, umsatz, brutto
  fr: montant, somme
  es: importe, monto, cantidad, valor
  it: importo, ammontare
  pt: montante, quantia
  nl: bedrag
  nordic: belopp, beløb, beløp, määrä, summa
  pl: kwota
  cs: částka, objem, suma
  other: tutar, összeg, сумма, сума, 金额, 金額, 发生额, 금액
out:
  en: debit, debits, dr, out, withdrawal, spent, outflow, outgoing, expense, charge, charges
  de: soll, belastung, ausgang, ausgabe, abgang
  fr: débit, sortie, dépense
  es: cargo, debe, gasto, retiro
  it: addebit, uscit, dare
  pt: saída
  nl: af, debet, uitgaven
  nordic: uttag, ut, hævet, uttak
  pl: obciążeni, wydatki
  cs: výdaj, odchozí
  other: borç, расход, 支出, 借方, 出金, 支払, 引出, 출금
in:
  en: credit, credits, cr, paid in, money in, cash in, deposit, received, inflow, incoming, income
  de: haben, gutschrift, eingang, einnahme, zugang
  fr: crédit, entrée, recette
  es: abono, haber, ingreso
  it: accredit, entrat, avere
  pt: entrada
  nl: bij, inkomsten
  nordic: insättning, inn, innskudd, indsat, kredit
  pl: uznani, wpływy
  cs: příjem, příchozí
  other: alacak, приход, 收入, 存入, 贷方, 入金, 預り, 預入, 입금
balance:
  en: balance, bal
  other: saldo, kontostand, solde, disponible, disponibile, behållning, zůstatek, bakiye, egyenleg, остаток, 余额,
    餘額, 残高, 잔액
foreign:
  en: foreign, original, orig, local, fx, target, exchange to, exchange out, exchange in, merchant currency
  de: fremdwährung, ursprünglich, ursprungs
  other: origine, origen, étrang, extranjer, estera, estrangeir, vreemde, oorspr, utländsk, utl, oryginaln,
    původní, 外币, 原币, 現地, 外貨
billed:
  en: billed, billing, settled, settlement, account currency, home
  other: abrechnung, buchungsbetrag, kontowährung, rachunku, účtu, 入账, 人民币, 請求
# A number under one of these is no amount, and a text tells nothing of who was paid.
aside:
  en: fee, fees, rate, commission, tax, vat, id, no, nr, number, code, category, account, iban, bic, member,
    holder, source name, check, cheque, points, cashback, zone, mcc
  de: gebühr, kurs, wechselkurs, entgelt, nummer, kategorie, auftragskonto, blz, auslagenersatz
  other: frais, taux, catégorie, numéro, comisión, cambio, koers, rekening, symbol, 手续费, 服务费, 退款, 汇率, 单号, 账号, 分类,
    手数料, レート, 回数, 利用者
text:
  en: description, details, payee, merchant, name, narrative, narration, particulars, memo, reference,
    counterparty, counter party, beneficiary, recipient, remarks, text, vendor, purpose
  de: verwendungszweck, empfänger, begünstigter, auftraggeber, beschreibung, buchungstext, händler, partner,
    umsatztext
  fr: libellé, détail, bénéficiaire, commerçant, intitulé
  es: concepto, descripción, comercio, beneficiario, establecimiento
  it: descrizione, causale, esercente, dettagli
  pt: descrição, descritivo, histórico, estabelecimento, lançamento
  nl: omschrijving, naam, mededeling, tegenpartij
  nordic: tekst, beskriv, rubrik, mottagare, modtager, mottaker, forklaring, specifikation, saaja, viesti, selitys
  pl: opis, tytuł, odbiorca, kontrahent, nazwa
  cs: popis, název, zpráva, poznámka, obchodní
  other: açıklama, közlemény, описание, 对方, 商品, 商户, 摘要, 说明, 描述, 店名, 内容, 利用先, 가맹점, 내용
status:
  en: status, state
  other: info, statut, état, estado, stato, stav, 状态, 状況
card:
  en: card
  other: karte, carte, tarjeta, carta, cartão, kaart, kort, karta, karty, 卡号, カード

# Whole cells, or what follows an amount, that give a line's direction
paid:
  en: d, dr, db, dbit, debit, out, outgoing, withdrawal, expense, paid, purchase, sale, charge, fee
  other: s, soll, belastung, ausgang, af, debet, débito, cargo, debe, dare, addebito, uscita, ut, uttag,
    obciążenie, 支出, 支, 借, 出金
received:
  en: c, cr, crdt, credit, in, incoming, deposit, income, refund, return
  other: h, k, haben, gutschrift, eingang, bij, kredit, crédito, abono, haber, avere, accredito, entrata, inn,
    insättning, uznanie, 收入, 收, 贷, 入金, 不计收支, 其他, neutral

# In a column of statuses
declined:
  en: declined, denied, failed, reverted, reversed, rejected, cancelled, canceled, void, voided, expired
  other: abgelehnt, storniert, fehlgeschlagen, refusé, annulé, rechazad, cancelad, rifiutat, annullat, recusad,
    geweigerd, nekad, avvist, odrzucon, zamítnut, 关闭, 失败, 撤销, 取消
pending:
  en: pending, authorised, authorized, processing
  other: vorgemerkt, ausstehend, offen, en attente, pendiente, in attesa, pendente, in behandeling, reserverat,
    reservert, oczekując, blokace, 等待, 未確定

# The whole text of a line that is no payment, but for its date and the `small` words
balances:
  en: balance, opening balance, closing balance, beginning balance, ending balance, starting balance,
    previous balance, new balance, statement balance, available balance, current balance, balance brought forward,
    balance carried forward, balance forward, brought forward, carried forward, balance b f, balance c f,
    daily balance, credit limit, available credit, minimum payment due
  de: saldo, anfangssaldo, endsaldo, schlusssaldo, tagessaldo, kontostand, alter kontostand, neuer kontostand,
    alter saldo, neuer saldo, saldovortrag, anfangsbestand, endbestand
  fr: solde, ancien solde, nouveau solde, solde initial, solde final, solde précédent
  es: saldo inicial, saldo final, saldo anterior, saldo actual
  it: saldo iniziale, saldo finale, saldo contabile, saldo contabile iniziale, saldo contabile finale
  pt: saldo do dia, saldo atual
  nl: beginsaldo, eindsaldo
  nordic: ingående saldo, utgående saldo, inngående saldo, startsaldo, slutsaldo
  other: saldo początkowe, saldo końcowe, počáteční zůstatek, konečný zůstatek, 期初余额, 期末余额, 上期余额, 繰越, 繰越残高
# In the text of a line that may add up others. With only words `of_sums` beside them, it is no payment.
sums:
  en: total, totals, subtotal, sum, net movement, net change
  other: summe, zwischensumme, gesamtsumme, gesamt, totale, totaal, summa, suma, razem, celkem, i alt, 合计, 总计, 小计,
    合計, 小計
of_sums:
  en: for, this, to, date, day, month, monthly, period, year, page, grand, sub, net, amount, debits, credits, in, out,
    paid, money, payments, purchases, withdrawals, deposits, spending, spent, income, fees, transactions, movement, change
  other: monat, soll, haben, umsätze, ausgaben, einnahmen, des, mois, débits, crédits, opérations, mes, mese
# Balances and sums that a seller may be named like
also_names:
  all: balance, new balance, saldo, solde, total, totale, sum, summa, suma
# In a title, beside the code of a currency
accounts:
  en: account, currency, statement, amounts, wallet, card
  other: konto, währung, umsätze, compte, devise, cuenta, moneda, divisa, conto, valuta, conta, moeda, rekening,
    waluta, účet, měna, 账户, 币种, 口座, 通貨
before_currency:
  all: in, en, em, i, w, v

# In a line's text. They tell which sign spending has.
income:
  en: salary, payroll, wages, thank you, payment received, autopay, deposit, cashback, top up, topup, transfer from,
    interest paid, dividend
  other: gehalt, lohn, zahlungseingang, ausgleich, salaire, nómina, stipendio, accredito, salário, salaris, lön, løn,
    lønn, wynagrodzenie, mzda, 工资, 还款, 給与
refunds:
  en: refund, return
  other: gutschrift, erstattung, remboursement, devolución, rimborso, 退款, 返金
reversals:
  en: reversal, reversed, chargeback
  other: storno, rückbuchung, rücklastschrift, annulation, anulación, estorno, 冲正
invoices:
  all: inv, invoice, rechnung, rg, facture, factura, fattura, fatura, factuur, faktura
# The whole text, or the type, of a line that pays a card off
repayments:
  en: payment, card payment received, online payment
spending:
  en: purchase, pos, sale, card payment, direct debit, standing order, atm, withdrawal, fee
  other: kartenzahlung, dauerauftrag, bargeld, gebühr, miete, achat, prélèvement, retrait, compra, prelievo,
    betaalautomaat, kortköp, varekjøp, zakup, 消费

# In names. `small` words are left out, and one of `trades` or `common` alone names nobody.
small:
  en: the, and, of, at, as, on, inc, llc, ltd, limited, plc, co, corp, corporation, company, pty, pvt, lp, www, com
  de: gmbh, ag, kg, ohg, ug, se, ek, mbh, der, die, das, und, am, vom, zum, per
  other: sa, sas, sarl, srl, snc, spa, sl, bv, nv, ab, aps, oy, sdn, bhd, le, la, les, el, il, de, di, du, da,
    del, au, al, et
trades:
  en: restaurant, cafe, coffee, bar, grill, kitchen, pizza, pizzeria, burger, sushi, bistro, pub, bakery, food,
    foods, hotel, hotels, inn, resort, market, supermarket, store, stores, shop, station, parking, taxi, airport,
    pharmacy
  de: markt, apotheke, bäckerei, tankstelle, gasthaus
  other: ristorante, trattoria, caffè, stazione, farmacia, restaurante, supermercado
common:
  en: house, center, centre, service, services, city, international, group, express, online, bank, new, street,
    systems, solutions, card, payment, purchase, debit, credit, direct, pos, visa, mastercard, contactless, transfer,
    ref, invoice, receipt
  de: filiale, deutschland, deutsche, kartenzahlung, lastschrift, überweisung, rechnung, sagt, danke, sepa
  other: servizio, carte, paiement, achat, compra, pagamento, kortköp, 有限公司, 株式会社
  payment_services: sq, tst, sp, pp, paypal, sumup, zettle, iz, izettle, stripe, klarna, adyen, mollie, ccv, clover
