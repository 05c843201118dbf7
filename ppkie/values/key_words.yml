# Plain words of printed keys, by language, parted by white space. Letter case and accents do not count.

# These add nothing to a key of their type: "Room No." is the key "Room".
text:
  en: name
  de: name bezeichnung
  fr: nom
  es: nombre
  it: nome
  nl: naam
  zh: 名称 姓名 名
identifier:
  en: id code ref reference
  de: kennung
  fr: reference
  es: codigo
  it: codice
  zh: 代码
amount:
  en: amount amt total sum grand due payable
  de: betrag summe gesamt
  fr: montant
  es: importe
  it: importo totale
  nl: bedrag totaal
  zh: 金额 合计 总额
number:
  en: total count qty
  de: anzahl
  zh: 数量 数
date:
  en: date dates on
  de: datum am sdatum
  fr: le
  es: fecha
  it: data
  zh: 日期 时间
time:
  en: time at
  de: zeit uhrzeit um
  fr: heure
  es: hora
  it: ora
  zh: 时间
phone:
  en: phone tel
  de: telefon
  zh: 电话

# The same for a text, an identifier or a phone number
number_sign:
  any: "# n°"
  en: "no num number"
  de: nr nummer snummer
  fr: numero
  zh: 号码 编号 号 號

# These join the words of one key, as in "Date of birth"
joining:
  en: of to by in per for
  de: der des von
  fr: de du d
  es: del
  it: di
  nl: van

# Other words that keys are made of, and names seldom are
common:
  en: >
    account acct address adults age agency agent alt approved arrival attention attn authorization balance batch bill
    billed billing birth booking branch buyer cabin card carrier cashier category cell center centre charge charges
    check children city claim class clerk client color colour comments company confirmation contact contract cost country
    created currency customer day days delivery department departure deposit dept desc description destination details
    discount driver due duration email employee end entered estimate expiry external fax fee first flight folio from
    gate gender grand gross guest guests invoice issue issued item items job last length license licence line
    location mail make manager market member meter method mobile model month net nights note notes office operator order
    ordered origin original out page paid passenger patient payment period person persons phone plate po policy price
    printed product project purchase purpose quantity rate reason receipt received region remarks rep reservation
    rev revision room sales salesperson seat seller serial server service sex ship shipping signature size source start
    state station status subject subtotal supplier table tax terminal terms ticket title tracking type unit valid value
    vat vehicle vendor version weight year zip
  de: >
    abreise abteilung adresse anreise ansprechpartner anschrift art artikel auftrag auftrags auftragsnummer bearbeiter
    beleg bemerkung beschreibung bestellnummer bestellung betreff brutto buchung buchungsnummer fahrer fallig gast gaste
    gewicht kasse kennzeichen konto kostenstelle kunde kunden kundennummer leistung lieferant lieferdatum lieferung menge
    mwst nachte netto ort personen platz preis projekt rechnung rechnungs rechnungsdatum rechnungsnummer referenz seite
    steuer tisch unterschrift ust vertrag vorname zahlung zahlungsart zeitraum zimmer zimmernummer
  fr: adresse arrivee chambre client commande compte contrat depart echeance facture nuits objet paiement prenom prix quantite tva
  es: cantidad cliente contrato cuenta direccion factura habitacion iva llegada mesa noches pago pedido precio salida
  it: arrivo camera cliente contratto fattura indirizzo notti ordine pagamento partenza prezzo quantita tavolo
  nl: aankomst aantal adres btw factuur factuurdatum factuurnummer kamer klant klantnummer prijs vertrek
  zh: >
    性别 年龄 民族 出生 籍贯 地址 住址 联系 联系人 方式 手机 邮箱 邮编 单位 部门 职务 学历 专业 身份证 证件 类型 备注 房间 房号 房型 房价
    客人 宾客 客户 入住 离店 抵店 天数 人数 订单 单号 合同 项目 发票 开票 单价 税额 税率 账号 开户行 收款人 付款 收银员 桌号 车牌 座位
    起点 终点 签名 经办人 负责人 申请人 供应商 规格 型号
