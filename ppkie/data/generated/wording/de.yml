tel_key: "Tel.*5|Tel*2|Telefon*5|Fon|T|Mobil"
address_key: "Adresse|Anschrift"
tax_id_key: "USt-IdNr.*6|UID|UID-Nr.|USt-ID*3|St.-Nr.|Steuernummer*2|USt.-Id.-Nr.*2|Steuer-Nr.|Umsatzsteuer-ID|UStID
  |USt.-Ident-Nr."

slip:
  restaurant_name: "Gasthaus {proper}|Restaurant {proper}*2|Café {proper}|{proper}bräu|Bäckerei {proper}
    |Hotel {proper}hof|Pizzeria {proper}|Zum Alten {proper}|{proper} Imbiss"
  grocery_name: "{proper}*2|{proper} Markt|{proper}kauf|Getränke {proper}|Biomarkt {proper}"
  retail_name: "{proper}*2|Modehaus {proper}|{proper} Baumarkt|{proper} GmbH|Buchhandlung {proper}"
  pharmacy_name: "{proper}-Apotheke|Apotheke am {proper}platz|Drogerie {proper}"
  fuel_name: "{proper} Tankstelle|Autohof {proper}"
  branch: "Filiale {#4}|Mo-Sa 8:00 - 20:00 Uhr"
  slogan: "Frisch aus der Region|Seit 19{#2}|Gut und günstig einkaufen"
  welcome: "Herzlich willkommen|Willkommen bei"
  title: "Rechnung*3|Quittung*2|Kassenbon|Beleg|Kassenbeleg|Barverkauf"
  place: "{coined}burg|{coined}heim|{coined}dorf|Bad {coined}|{coined}hausen|Berlin|München|Köln"
  street: "{coined}straße*2|{coined}str.*2|Hauptstraße|Bahnhofstr.|Am Markt|{coined}weg|{coined}er Allee|{coined}platz"
  date_key: "Datum"
  time_key: "Uhrzeit|Zeit"
  name_key: "Händler|Filiale"
  name_header: "Artikel|Bezeichnung|Produkt"
  count_header: "Menge|Anz.|Anzahl|Stk"
  price_header: "Preis|E-Preis|Einzel"
  amount_header: "Summe|Gesamt|Betrag"
  piece: "Stk|St."
  dish: "Wiener Schnitzel|Pils 0,5l|Weißbier|Apfelschorle|Mineralwasser|Tasse Kaffee|Bratwurst|Gulaschsuppe|Salatteller
    |Käsespätzle|Pommes|Schweinebraten|Radler 0,3l|Apfelstrudel|Riesling 0,2l|Currywurst|Tagesgericht|Rinderroulade
    |Brezel|Flammkuchen"
  dish_style: "groß|klein|mit Pommes|mit Beilagensalat|nach Art des Hauses"
  food: "Vollmilch|Butter|Eier|Brötchen|Gouda|Joghurt|Hackfleisch|Nudeln|Kaffee|Schokolade|Mineralwasser|Pfand|Salami
    |Quark|Toastbrot|Orangensaft|Mehl|Tragetasche|Spülmittel|Schlagsahne|Kochschinken"
  food_style: "Bio|natur|3,5%|leicht|frisch"
  produce: "Bananen|Äpfel|Tomaten|Kartoffeln|Zwiebeln|Paprika rot|Trauben"
  department: "Obst & Gemüse|Molkerei|Getränke|Backwaren"
  ware: "Hemd|Hose|Socken|Jacke|Schrauben|Batterien|Handtuch|Kerze|Taschenbuch|Ladekabel|Blumenerde|Kissen|Pinsel"
  colour: "schwarz|weiß|blau|rot|grau"
  remedy: "Ibuprofen|Nasenspray|Hustensaft|Pflaster|Zahnpasta|Duschgel|Heilsalbe|Zuzahlung|Halstabletten"
  pump: "Säule {~9}|Zapfsäule Nr. {#2}"
  volume_key: "Liter|Menge"
  volume_price_key: "Preis/Liter"
  discount: "Rabatt*3|Nachlass|Aktion|Coupon|Preisvorteil"
  savings: "Sie sparen|Ihre Ersparnis"
  subtotal: "Zwischensumme*4|Zw.-Summe|Subtotal"
  net: "Netto*2|Nettobetrag|Nettoumsatz"
  included_tax: "{name} {rate}%*2|inkl. {rate}% {name}|enth. {name} {rate}%|{rate}% {name}|davon {name}"
  tax_total: "MwSt gesamt|Summe MwSt"
  tax_table: "Satz;Netto;{name};Brutto*2|{name}%;Netto;Steuer;Brutto|{name};Netto;Betrag;Brutto
    |Steuer %;Netto;Steuer;Umsatz|{name}-Satz;Nettowert;{name};Total|%;exkl.;{name};inkl."
  tip: "Trinkgeld*3|Tip"
  tip_guide: "Trinkgeld nicht enthalten"
  service: "Service|Bedienung {rate}%"
  rounding: "Rundung"
  total: "Summe*6|Gesamt*2|Total*2|Zu zahlen*2|Gesamtbetrag|Gesamtsumme|Endbetrag|Rechnungsbetrag|Saldo"
  due: "Zu zahlen|Zahlbetrag"
  slip_total: "Betrag"
  cash: "Bar*3|Gegeben|Geg. Bar|Barzahlung"
  change: "Rückgeld*3|Zurück|Wechselgeld"
  card: "EC-Karte|Kartenzahlung|girocard|{card_brand}"
  item_count: "Anzahl Artikel|Posten"
  card_slip: "{terminal_line}*3|Terminal-ID;{#8}|TA-Nr. {#6}|Kartennr.;{card_number}|gültig bis {~12}/2{#1}|Kontaktlos
    |Genehmigungs-Nr.;{#6}|VU-Nummer;{#9}|Trace-Nr. {#6}"
  approved: "Zahlung erfolgt|Bitte Beleg aufbewahren"
  thanks: "Vielen Dank für Ihren Besuch|Vielen Dank für Ihren Einkauf|Danke!|Auf Wiedersehen"
  footer: "Umtausch nur mit Kassenbon innerhalb von 14 Tagen|Gutschein gültig bis {later}|Es bediente Sie {coined}
    |Öffnungszeiten Mo-Fr 9:00-19:00|Punktestand;{#4}|TSE-Signaturzähler;{#6}|Wir freuen uns auf Ihren nächsten Besuch"
  table_sum: "Summe|Gesamt"
  restaurant_word: "Restaurant*2|Gaststätte|Biergarten|Café|Ristorante"
  grocery_word: "Supermarkt|Frischemarkt"
  retail_word: "Fachmarkt|Kaufhaus"
  pharmacy_word: "Apotheke"
  fuel_word: "Tankstelle"
  workshop_word: "Reinigung|Textilpflege|Autoservice|Schlüsseldienst|Friseur"
  transit_word: "Verkehrsbetriebe|Bahn|Verkehrsverbund"
  parking_word: "Parkhaus|Tiefgarage|Parkplatz"
  admission_word: "Museum|Tierpark|Therme|Kino"
  mall: "{coined}-Center|{coined} Arkaden|Im Hauptbahnhof|Flughafen Terminal {~2}"
  copy: "Kundenbeleg|Kopie|Duplikat"
  refund_title: "Gutschrift|Retoure*2|Rückgabe|Storno|Retourenbeleg|Warenrücknahme"
  refund_total: "Auszahlung|Erstattung|Rückzahlung"
  welcome_to: "Willkommen bei {seller}|Herzlich willkommen bei¶{seller}"
  no_key: "Bon-Nr.*2|Beleg-Nr.*2|Rechnung Nr.*2|Bon|Beleg|Rech.Nr.|Belegnummer|Rechnungsnummer"
  order_key: "Bestellnr.|Auftrag|Bestellung"
  customer_key: "Kunde|Name"
  till_word: "Kasse*3|Filiale|Markt|Bed.|Terminal|Pos"
  cashier: "Kassierer|Es bediente Sie|Verkäufer"
  waiter: "Kellner|Bedienung"
  table_word: "Tisch"
  guests: "Gäste"
  tax_sentence: "[inkl.] {rate}% [{name}] {tax}*2|{rate}% [{name}] aus {with_tax} = {tax}*2
    |[{name}] {rate}% von {base};{tax}|Netto {base} [{name}] {rate}% {tax}
    |Umsatz {rate}%;{with_tax}¶[enth. {name}];{tax}¶Netto;{base}|[Incl.] {rate}% [{name}] {with_tax}: {tax}
    |{code} {rate}% [{name}] auf {base};{tax}|Nettoumsatz {rate}%;{base}¶[{name}] {rate}%;{tax}
    |[Im Betrag sind] {tax} [{name}] ({rate}%) [enthalten]"
  tax_mention: "[inkl.] {rate}% [{name}]*2|[inkl. gesetzl. {name}]|[enthält] {rate}% [{name}]"
  voucher: "Gutschein|Geschenkkarte"
  still_due: "Restbetrag|Offen|Noch zu zahlen"
  deposit: "Pfand|Einwegpfand"
  deposit_back: "Leergut|Pfandrückgabe"
  tare: "Tara"
  exchange_word: "Kurs"
  usual_price: "statt|Normalpreis|UVP"
  points: "Punktestand;{#4}|Punkte für diesen Einkauf: {~90}|Kundenkarte;{card_number}|Punktefähiger Umsatz;{money}
    |Guthaben;{small_money}"
  valid: "Gültig bis|gültig am|Gültig ab"
  other_date: "Umtausch bis {later}|Gültig bis {later}|Abholung am {later}|Garantie bis {later}"
  terms: "Umtausch innerhalb von 14 Tagen gegen Vorlage des Kassenbons.
    |Reduzierte Ware ist vom Umtausch ausgeschlossen.
    |Ich ermächtige das Unternehmen, den umseitigen Betrag per Lastschrift einzuziehen.
    |Datenschutzrechtliche Informationen|Es gelten unsere Allgemeinen Geschäftsbedingungen.
    |Bei Nichteinlösung darf meine Bank Namen und Anschrift mitteilen.|Ihre gesetzlichen Rechte bleiben unberührt.
    |Rechnungsdatum ist Lieferdatum."
  card_title: "Kundenbeleg*2|-K-U-N-D-E-N-B-E-L-E-G-|Händlerbeleg"
  card_sale: "Kartenzahlung|Bezahlung|Buchung"
  issued: "[Ausgestellt] {on} {at}|[Kaufdatum] {on}|[Bezahlt] {on} {at}|{on} {at} Uhr"
  price_key: "Preis*2|Fahrpreis|Betrag|Gebühr"
  transit_title: "Fahrkarte|Einzelfahrschein|Tageskarte|Einzelticket|Kurzstrecke"
  fare_class: "Erwachsene|2. Klasse|Preisstufe {~4}|Ermäßigt|Zone {#3}"
  entry_word: "Einfahrt|Von"
  parking_title: "Parkschein|Quittung|Parkquittung"
  admission_title: "Eintrittskarte|Eintritt"
  ticket_terms: "Nicht übertragbar|Es gelten die Beförderungsbedingungen|Vor Fahrtantritt entwerten
    |Gut sichtbar auslegen"
  workshop_item: "Hemd|Anzug 2-tlg.|Hose kürzen|Arbeitslohn|Reparatur|Haarschnitt|Ersatzteile"
  taxi_item: "Fahrpreis|Stadtfahrt|Zuschlag"
  order_type: "Zum Mitnehmen|Außer Haus*2|Im Haus*2|Hier essen|Lieferung|Abholung"
  course: "Speisen|Getränke|Küche|Theke"
  no_sign: "Nr.*3|#"
  thanks_from: "Vielen Dank für Ihren Einkauf bei {seller}|Ihr {seller} Team|{seller} sagt Danke|{thanks}¶{seller}"
  invitation: "Bewerten Sie Ihren Einkauf auf¶{site}|Jetzt die {seller} App laden|Besuchen Sie uns unter {site}"

paper:
  fluent: true
  date_format: "{dd}.{mm}.{y}*14|{dd}.{mm}.{yy}*3|{d}. {month} {y}*3|{d}.{m}.{y}|{y}-{mm}-{dd}*2|{dd}. {mon} {y}"
  span: "{start} - {end}*2|{start} bis {end}*2"
  vat: "MwSt.*5|USt.*3|MwSt*2|USt|Umsatzsteuer*2|Mehrwertsteuer"
  sector: "Technik|Handel|Bau|Consulting|Logistik|Systeme|Software|Medien|Service|Gruppe|Maschinenbau|Vertriebs
    |Immobilien|Solutions|Elektro|Verlag|& Partner|& Söhne|Deutschland|Informationssysteme"
  practice: "Steuerberatung|Rechtsanwälte|Haustechnik|Webdesign|Elektrotechnik|Malerbetrieb|Gebäudereinigung
    |IT-Beratung|Fotografie|Ingenieurbüro|Kfz-Service|Gartenbau"
  supply: "Großhandel|Bürobedarf|Werkzeuge|Baustoffe|Lebensmittel|Verpackungen|Industriebedarf|Getränke
    |Handelsgesellschaft"
  utility_name: "Stadtwerke {city}*2|{coined} Energie|{city} Netz"
  hotel_name: "Hotel {stem}*3|Hotel {surname}hof|{coined} Hotel {city}*2|{coined} {city} {quarter}*3|Gasthof {surname}
    |Parkhotel {city}|Hotel am {surname}platz|Hotel zur Post|Landhotel {surname}|{coined} Hotelbetriebs"
  quarter: "City|Mitte|Hauptbahnhof|Messe|Airport|Süd|Altstadt|City-West"
  car_name: "{coined} Autovermietung|{surname} Mietwagen|{coined}"
  rail_name: "{coined} Bahn|{@2} Fernverkehr|{coined}Bus|Verkehrsverbund {city}"
  bank: "Sparkasse {city}*3|Volksbank {city}*2|{coined} Bank|Raiffeisenbank {city}|{coined}bank AG"
  invoice_title: "Rechnung*14|Ihre Rechnung*2|Handelsrechnung*2|Schlussrechnung|Teilrechnung|Honorarrechnung
    |Rechnung / Lieferschein|Warenrechnung|Abrechnung|Handelsrechnung (380)"
  receipt_title: "Quittung*2|Zahlungsbeleg|Beleg|Kaufbeleg"
  credit_note_title: "Gutschrift*4|Rechnungskorrektur*2|Stornorechnung|Korrekturrechnung|Gutschrift (381)"
  hotel_title: "Rechnung*6|Informationsrechnung|Rechnungskopie|Rechnung / Invoice|Gastrechnung"
  flight_title: "Passagierbeleg|Buchungsbestätigung|Elektronisches Ticket|Reiseplan und Beleg"
  rail_title: "Online-Ticket*3|Fahrkarte*2|Fahrschein|Ihr Ticket"
  event_title: "Eintrittskarte|Ticket|Online-Ticket"
  numbered_title: "{title} <Invoice_no Nr.> {number}*5|{title} {number}*4|{title} <Invoice_no Nr.:> {number}
    |{title}: {number}|{title} <Invoice_no #>{number}"
  of_date: "<Date vom> {date}"
  dateline: "{city}, {date}*2|{city}, den {date}|{date}|<Date Datum:> {date}*2"
  number_key: "Rechnungsnummer*7|Rechnungs-Nr.*4|Rechnungsnr.*3|Rechnung Nr.*3|Belegnummer*2|Beleg-Nr.|Nummer|Re.-Nr.
    |Rechnung|Nr.|Rechn.-Nr."
  receipt_number_key: "Belegnummer*2|Quittung Nr.|Beleg-Nr.|Rechnungsnummer"
  credit_number_key: "Gutschriftsnummer|Gutschrift Nr.|Belegnummer|Nummer|Gutschrift-Nr."
  ticket_number_key: "Ticketnummer*2|Ticket-Nr.|Belegnummer"
  date_key: "Rechnungsdatum*8|Datum*7|Belegdatum*2|Ausstellungsdatum|Re.-Datum|Rechnungs-/Lieferdatum"
  receipt_date_key: "Datum*3|Belegdatum|Zahlungsdatum|Bezahlt am"
  credit_date_key: "Datum*3|Belegdatum|Gutschriftsdatum"
  ticket_date_key: "Ausstellungsdatum|Buchungsdatum|Gebucht am|Kaufdatum|Datum"
  due_key: "Fällig am*3|Fälligkeitsdatum*3|Zahlbar bis*3|Fälligkeit*2|Zahlungsziel|Fällig bis"
  order_key: "Bestellnummer*4|Auftragsnummer*2|Bestell-Nr.*2|Auftrags-Nr.|Ihre Bestellung|Bestellung|Auftrag"
  customer_no_key: "Kundennummer*5|Kunden-Nr.*3|Kundennr.*2|Kd.-Nr.|Ihre Kundennummer|Debitor|Kundenkonto"
  original_key: "Zu Rechnung|Ursprüngliche Rechnung|Bezug|Referenzbeleg"
  seller_key: "Verkäufer*4|Lieferant*3|Rechnungssteller|Verkauft von|Von|Leistungserbringer|Auftragnehmer|Aussteller
    |Absender"
  buyer_key: "Rechnungsadresse*3|Rechnungsempfänger*2|Käufer*2|Kunde*3|Rechnung an|Rechnungsanschrift
    |Käufer/Leistungsempfänger|Empfänger|Auftraggeber|An|Besteller|Leistungsempfänger"
  passenger_key: "Reisender|Name*2|Fahrgast|Passagier"
  ship_key: "Lieferadresse*3|Lieferanschrift*2|Warenempfänger*2|Versand an"
  attention: "{name}*2|z. Hd. {name}|Herrn {name}|Frau {name}|Buchhaltung|z.H. Frau {name}|Einkauf"
  firm_form: "Firma"
  person_form: "Herr*2|Frau*3|Herrn*2"
  fax_key: "Fax*3|Telefax|F"
  buyer_tax_id_key: "Ihre USt-IdNr.*2|USt-ID Kunde|USt-IdNr. des Empfängers"
  register: "Geschäftsführer: {person}|Amtsgericht {city} HRB {#5}|Sitz der Gesellschaft: {city}
    |Geschäftsführung:;{person}|HRB {#6}|Inhaber: {person}|GLN 40{#11}|Registergericht {city}
    |Vorstand: {person}, {person}"
  bank_key: "Bank*2|Bankverbindung*2|Kreditinstitut"
  holder_key: "Kontoinhaber*2|Empfänger"
  account_key: "Konto|Kto.-Nr.|Kontonummer"
  branch_key: "BLZ*2|Bankleitzahl"
  iban_key: "IBAN"
  bic_key: "BIC*5|SWIFT-BIC"
  bank_heading: "Bankverbindung*2|Zahlungsinformationen|Unsere Bankverbindung|Zahlungsart: Überweisung"
  reference_key: "Verwendungszweck*3|Zahlungsreferenz"
  payee_key: "Zahlbar an|Zahlungsempfänger|Konto / Zahlbar an"
  slip_heading: "Zahlteil|SEPA-Überweisung|Zahlschein"
  arrival_key: "Anreise*4|Ankunft|Anreise / Arrival"
  departure_key: "Abreise*5|Abreise / Departure"
  detail: "Lieferdatum={past}|Leistungsdatum={past}|Leistungszeitraum={period}|Liefer- und Leistungsdatum={past}
    |Bestelldatum={past}|Ansprechpartner={person}|Bearbeiter={person}|Ihr Zeichen={@2}|Unser Zeichen={@2}/{@2}
    |Lieferschein-Nr.={#7}|Währung={code}|Zahlungsart={pay_method}|Projekt={coined}|Referenz={@2}{#5}
    |Vertragsnummer={#8}|Leitweg-ID={#3}-{#5}-{#2}|Lieferantennummer={#6}|Versandart={carrier}|Kostenstelle={#4}
    |Zahlungsbedingungen={days} Tage netto|Auftragsdatum={past}|Angebot=AN-{#4}|Durchwahl=-{#3}|Ihre Nachricht="
  saas_detail: "Abrechnungszeitraum={period}|Zahlungsmethode={card}|Vertrag={#8}|Nächste Abrechnung={soon}"
  cloud_detail: "Abrechnungszeitraum={period}|Vertragsnummer={#8}|Mandatsreferenz={@1}{#9}|Gläubiger-ID=DE{#2}ZZZ{#11}"
  shop_detail: "Bestelldatum={past}|Zahlungsart={pay_method}|Versandart={carrier}|Lieferdatum={past}
    |Sendungsnummer={#14}"
  telecom_detail: "Abrechnungszeitraum={period}|Rufnummer=01{#2} {#7}|Buchungskonto={#10}|Mindestlaufzeit bis={soon}
    |Kündigung bis={soon}|Tarif={tier}"
  utility_detail: "Abrechnungszeitraum={period}|Zählernummer={#9}|Vertragskonto={#11}|Neuer Abschlag={price}
    |Tarif={tier}"
  hotel_detail: "Zimmer={#3}|Zimmer-Nr.={#3}|Reservierungs-Nr.={#8}|Kassierer={~90}|Personen={~3}|Gastname={traveller}
    |Gast={traveller}|Buchungsnummer={#9}|Mitglieds-Nr.={#9}|Kasse={surname}|Nächte={~5}|Firma=|Referenz="
  car_detail: "Mietvertrag={#9}|Übergabe={past} {clock}|Rückgabe={past} {clock}|Kennzeichen={@1}-{@2} {#3}
    |Gefahrene km={#3}|Fahrer={traveller}"
  flight_detail: "Buchungscode={@6}|Vielfliegernummer={#9}|Zahlungsart={card}|Freigepäck={~2}PC|Reisedatum={soon}"
  rail_detail: "Gültigkeit={soon}|Gültig ab={soon}|Gültig bis={soon}|Klasse={~2}|Erw.={~2}|Hinfahrt={city} - {city}
    |Buchungscode={@6}|Fahrtantritt am={soon}"
  event_detail: "Veranstaltung am={soon} {clock}|Einlass={clock} Uhr|Platz=Reihe {~30} Sitz {~40}|Gültig bis={soon}"
  card_detail: "Karte={card_brand}|Kartennummer={masked}|Gültig bis=XX/XX|Genehmigungs-Nr.={#6}|Terminal-ID={#8}
    |VU-Nummer={#9}|TSE-Transaktion={#6}|Signaturzähler={#6}|Beleg-Nr.={#4}|Trace-Nr.={#6}|Autorisierung="
  pay_method: "Überweisung|Lastschrift|PayPal|Kreditkarte|Vorkasse|Rechnung|Bar"
  carrier: "DHL|DPD|Spedition|Paketdienst|Abholung"
  card: "{card_brand}*4|{card_brand} {masked}*2|EC-Karte|Bar|Kreditkarte|Zahlung {card_brand}"
  position_column: "Pos.*5|Pos*3|Nr.|Position|#"
  code_column: "Art.-Nr.*3|Artikelnummer*2|Artikel-Nr.|Art-Nr|Artikelnr.|Nummer"
  day_column: "Datum"
  item_column: "Bezeichnung*6|Beschreibung*6|Artikel*2|Leistung*2|Artikelbezeichnung|Produkt|Text|Artikelbeschreibung"
  note_column: "Referenz|Bemerkung|Zimmer"
  period_column: "Zeitraum*2|Leistungszeitraum"
  quantity_column: "Menge*8|Anzahl*3|Anz.*2|Stück|Std."
  unit_column: "Einheit*3|ME|Einh."
  price_column: "Einzelpreis*7|Preis*3|E-Preis*2|Stückpreis|Preis/Einheit|Nettopreis|EP|Einzel"
  discount_column: "Rabatt*3|Nachlass"
  rate_column: "{=vat}*2|{=vat} %*2|Steuersatz*2|Satz|{=vat}-Satz"
  tax_column: "{=vat}*3|Steuerbetrag*2|Steuer|{=vat}-Betrag"
  net_column: "Netto*3|Nettobetrag"
  gross_column: "Brutto*4|Bruttobetrag|Gesamt"
  amount_column: "Gesamtpreis*4|Betrag*5|Gesamt*4|Summe*2|G-Preis|Gesamtbetrag|Positionsbetrag|Wert"
  debit_column: "Belastung*2|Soll|Betrag|Leistungen"
  credit_column: "Zahlung*2|Haben|Gutschrift|Guthaben"
  tax_name_column: "Steuerart|{=vat}|Steuer|Kategorie"
  tax_net_column: "Netto*4|Nettobetrag*2|Basisbetrag*2|Bemessungsgrundlage|Warenwert|Steuerbasis"
  tax_heading: "Umsatzsteuer|Steuerübersicht|MwSt.-Aufstellung|Im Betrag enthaltene MwSt.|Umsatzsteueraufschlüsselung"
  unit: "Stk.*3|Stück*2|Stk|St|kg|m|Pack|Karton|l|C62|H87"
  time_unit: "Std.*2|h|Stunden|Tag(e)|pauschal|Monat|Stk.|PT"
  carried: "Übertrag*4|Zwischensumme Seite"
  section: "Monatliche Beträge|Einmalige Kosten|Material|Arbeitsleistung|Verbrauch|Sonstige Leistungen"
  summary_heading: "Rechnungsübersicht|Ihre Rechnung im Überblick|Zusammenfassung|Belegsummen"
  detail_heading: "Ihre Leistungen im Detail|Einzelaufstellung|Positionen"
  subtotal_key: "Zwischensumme*7|Positionssumme*2|Warenwert|Summe Positionen|Summe"
  net_key: "Nettobetrag*4|Summe netto*3|Gesamt netto*2|Netto*2|Nettosumme*2|Rechnungssumme ohne USt.*2
    |Gesamtbetrag netto|Zwischensumme (netto)|Nettowarenwert|Rechnungsbetrag netto"
  tax_sum_key: "{=vat}*3|Steuerbetrag*2|Summe {=vat}|{=vat} gesamt|Steuerbetrag in {code}|Gesamtsteuer"
  tax_line: "zzgl. {rate} {vat}*4|{vat} {rate}*5|{rate} {vat}*3|{vat} ({rate})*2|zzgl. {vat} {rate}|+ {rate} {vat}
    |{rate} {vat} auf {net}*2|{vat} {rate} von {net}|zuzüglich {vat} {rate}|{rate} {vat} aus {net}"
  included_tax_line: "inkl. {rate} {vat}*3|enthaltene {vat} {rate}*2|davon {vat} {rate}|darin enthalten {rate} {vat}
    |enth. {vat} ({rate})|{vat} {rate} aus netto {net}"
  total_key: "Gesamtbetrag*7|Rechnungsbetrag*6|Gesamtsumme*3|Summe brutto*2|Bruttobetrag*2|Endbetrag*2|Gesamt*2
    |Bruttosumme*2|Summe|Total|Rechnungssumme|Gesamtbetrag brutto|Gesamt {code}|Gesamtbetrag inkl. {=vat}|Gesamtpreis"
  credit_total_key: "Gutschriftsbetrag*2|Erstattungsbetrag|Summe Gutschrift"
  paid_total_key: "Bezahlter Betrag|Gezahlt gesamt|Zahlbetrag"
  sum_key: "Summe*3|Gesamt*2|Total*2"
  balance_key: "Zahlbetrag*4|Zu zahlender Betrag*2|Offener Betrag*2|Fälliger Betrag*2|Zu zahlen*2|Saldo|Restbetrag"
  paid_key: "Bereits bezahlt*2|Anzahlung*2|Bezahlt|Erhaltene Anzahlungen|Zahlung vom {past}|abzgl. Zahlungen
    |Gezahlter Betrag"
  arrears_key: "Offener Saldo Vormonat|Rückstand|Vortrag"
  discount: "Rabatt*2|Rabatt {rate}*2|abzgl. {rate} Rabatt|Gutschein|Nachlass|Gesamtbetrag der Abschläge
    |Sondernachlass {rate}"
  shipping: "Versandkosten*4|Versand|Porto und Verpackung|Fracht|Transportkosten|Lieferpauschale"
  nil_row: "Gesamtbetrag der Zuschläge|Gesamtbetrag der Abschläge|Versandkosten|Zuschläge|Abschläge"
  exchange_key: "Umrechnungskurs|Wechselkurs"
  page: "Seite {n} von {of}*5|Seite {n}/{of}*2|Seite {n}|Seite: {n}|{n} / {of}|Blatt {n}|- {n} -"
  due_headline: "{owed} <Due_date fällig am> {due}*2|Bitte zahlen Sie {owed} <Due_date bis zum> {due}"
  paid_headline: "{paid} bezahlt am {date}|Bezahlt|Betrag dankend erhalten"
  greeting: "Sehr geehrte Damen und Herren,*4|Sehr geehrter Herr {surname},|Sehr geehrte Frau {surname},
    |Guten Tag {guest},|Hallo {guest},"
  intro: "vielen Dank für Ihren Auftrag. Wir berechnen Ihnen wie folgt:
    |hiermit stellen wir Ihnen folgende Leistungen in Rechnung:
    |für den Zeitraum {period} erlauben wir uns zu berechnen:|gemäß Ihrer Bestellung vom {past} lieferten wir:
    |anbei erhalten Sie Ihre Rechnung für {month}.|wir danken für Ihr Vertrauen und berechnen:"
  credit_intro: "wir schreiben Ihnen folgende Positionen gut:
    |zu unserer Rechnung {invoice_no} vom {past} erhalten Sie diese Korrektur:"
  subject: "Projekt: {coined}|Bauvorhaben {city}|Lieferschein {#6} vom {past}|Betreff: Leistungen {month}"
  pay_sentence: "<Due_date Zahlbar bis> {due} ohne Abzug.*2
    |Bitte überweisen Sie den Betrag von {owed} <Due_date bis zum> {due} auf unser Konto.*2
    |Zahlbar innerhalb von {days} Tagen ohne Abzug.*2
    |Zahlbar innerhalb {days} Tagen netto <Due_date bis> {due}, {~3}% Skonto innerhalb {~9} Tagen bis {soon}*2
    |Der Betrag wird <Due_date am> {due} von Ihrem Konto DE{#2} XXXX XXXX {#4} abgebucht.|Zahlbar sofort rein netto.
    |Bitte geben Sie bei Zahlung die <Invoice_no Rechnungsnummer> {number} an.
    |Der Rechnungsbetrag ist <Due_date fällig am> {due}.|Bei Zahlung bis {soon} gewähren wir 2% Skonto ({price}).
    |Bitte überweisen Sie auf <Iban IBAN> {iban}."
  paid_sentence: "Betrag dankend erhalten.|Die Rechnung wurde per {pay_method} bezahlt.
    |Ihre Karte wurde mit {paid} belastet.|Bitte nicht überweisen, der Betrag ist bereits beglichen."
  refund_sentence: "Der Betrag wird Ihrem Konto gutgeschrieben.|Wir verrechnen das Guthaben mit der nächsten Rechnung."
  terms_heading: "Zahlungsbedingungen*3|Hinweise|Bemerkungen"
  reverse_charge: "Steuerschuldnerschaft des Leistungsempfängers (Reverse Charge).
    |Steuerfreie innergemeinschaftliche Lieferung.|Steuerfreie Ausfuhrlieferung nach § 4 Nr. 1a UStG."
  exempt: "Gemäß § 19 UStG wird keine Umsatzsteuer berechnet.*2|Umsatzsteuerfrei nach § 4 UStG."
  note: "Die Ware bleibt bis zur vollständigen Bezahlung unser Eigentum.
    |Es gelten unsere Allgemeinen Geschäftsbedingungen.|Das Leistungsdatum entspricht dem Rechnungsdatum.
    |Bei Fragen erreichen Sie uns unter {tel}.|Es bestehen Rabatt- oder Bonusvereinbarungen.
    |Rückgabe bis {soon} möglich.|Im Betrag sind Lohnkosten von {price} enthalten.
    |Diese Rechnung wurde maschinell erstellt.|Bitte bewahren Sie diese Rechnung zwei Jahre auf.
    |Ab {price} liefern wir versandkostenfrei.|Alle Beträge in {code}.|Je Mahnung berechnen wir {price}."
  hotel_terms: "Wir danken für Ihren Besuch und wünschen eine gute Heimreise.|Unterschrift des Gastes ______________
    |Betrieben durch {firm} GmbH|TSE-Start: {past} {clock}|Wir freuen uns auf Ihren nächsten Aufenthalt."
  flight_terms: "Meldeschluss ist {~60} Minuten vor Abflug.|Umbuchung gegen {price} möglich.
    |Es gelten die Beförderungsbedingungen."
  rail_terms: "Nur gültig mit amtlichem Lichtbildausweis.|Stornierung bis {soon} gegen {price}.
    |Gilt nur in den gebuchten Zügen.|Bitte auf A4 ausdrucken und Barcode nicht knicken."
  event_terms: "Rückgabe und Umtausch ausgeschlossen.|Der Barcode berechtigt zum einmaligen Eintritt."
  thanks: "Vielen Dank für Ihren Auftrag!*2|Vielen Dank für Ihren Einkauf.|Wir danken für Ihr Vertrauen.|Vielen Dank!"
  signature: "Mit freundlichen Grüßen;{person}*2|Mit freundlichen Grüßen;{seller}|Freundliche Grüße;Ihr {brand} Team"
  footnote: "Vielen Dank für Ihren Auftrag|{web}|Erstellt mit {coined}|{seller} · {register}"
  slogan: "Qualität seit 19{#2}|Ihr Partner für {sector}|Meisterbetrieb|Beratung · Planung · Service|Einfach gut."
  terms_title: "Allgemeine Geschäftsbedingungen*3|Wichtige Hinweise|Widerrufsbelehrung|Liefer- und Zahlungsbedingungen"
  clause_title: "Geltungsbereich|Preise|Zahlung|Lieferung|Eigentumsvorbehalt|Gewährleistung|Haftung|Widerruf
    |Datenschutz|Gerichtsstand"
  clause: "Diese Bedingungen gelten für alle Verträge mit {brand}.
    |Rechnungen sind binnen {~30} Tagen ab Rechnungsdatum zu zahlen.
    |Alle Preise verstehen sich zuzüglich der gesetzlichen Umsatzsteuer.
    |Die Haftung ist auf {price} je Schadensfall begrenzt.
    |Mängel sind innerhalb von {~14} Tagen schriftlich anzuzeigen.|Gerichtsstand ist {city}.
    |Ist eine Bestimmung unwirksam, bleiben die übrigen bestehen.|Die Gefahr geht mit der Übergabe auf den Käufer über.
    |Stand: {past}."
  topic: "Quartalsbericht {year}|Änderung unserer Anschrift|Ihr Schreiben vom {past}
    |Einladung zur Mitgliederversammlung|Terminbestätigung|Versicherungsschein Nr. {#8}"
  prose: "Vielen Dank für Ihre Nachricht vom {past}.|Die Sitzung findet am {soon} um {clock} Uhr in {city} statt.
    |Der Umsatz stieg um {~20} % auf {price}.|Bitte senden Sie das Formular bis {soon} zurück.
    |Für Rückfragen steht Ihnen {person} zur Verfügung.|Die Ergebnisse zeigt die folgende Tabelle.|{clause}"
  form_title: "Anmeldung|Urlaubsantrag|Meldeschein|Lieferschein|Stundenzettel|Prüfprotokoll|Vollmacht"
  form_section: "Persönliche Angaben|Abschnitt {~6}|Interne Vermerke|Kontakt"
  form_field: "Name={surname}|Vorname={?first_name}|Datum={past}|Geburtsdatum={past}|Firma={firm}
    |Straße={?street_address}|Ort={city}|Telefon={phone}|Abteilung={sector}|Personalnummer={#5}|Unterschrift=
    |Beginn={soon}|Gesamt={~40} Tage"
  memo_title: "Aktennotiz|Telefax|Protokoll|Kurzmitteilung"
  memo_field: "An={person}|Von={person}|Datum={past}|Betreff={topic}|Fax={phone}|Seiten={~9}|Firma={firm}"
  report_grid: "Region={city} ~ Plan={figure} ~ Ist={figure} ~ Gesamt={figure}
    |Name={person} ~ Datum={past} ~ Stunden={figure}|Art.-Nr.={sku} ~ Bezeichnung={goods_item} ~ Menge={~40}"
  price_list_title: "Preisliste|Preisliste {year}|Unsere Angebote"
  advert: "Bis zu {~7}0 % sparen|Jetzt nur {price}|Gültig bis {soon}|Neueröffnung in {city}|{shop_item}|{slogan}
    |Alle Preise inkl. MwSt."
  flight_grid: "Flug={flight_no} ~ Datum={soon} ~ Von={city} ~ Nach={city} ~ Abflug={clock} ~ Ankunft={clock}"
  rail_grid: "Halt={city} Hbf ~ Datum={soon} ~ Zeit=ab {clock} ~ Gleis={~20} ~ Produkte={train_no} ~ Reservierung=Wg. {~14}, Pl. {~99}
    |Von={city} ~ Nach={city} ~ Abfahrt={soon} {clock} ~ Klasse={~2}"
  event_grid: "Datum={soon} ~ Beginn={clock} ~ Block={@1} ~ Reihe={~30} ~ Platz={~60}"
  telecom_grid: "Datum={past} ~ Uhrzeit={clock} ~ Zielrufnummer=0{#9} ~ Dauer={~59}:{#2} ~ Betrag={figure}"
  utility_grid: "Zähler={#8} ~ Ablesung={past} ~ Stand alt={#5} ~ Stand neu={#5} ~ Verbrauch={#4} kWh"
  car_grid: "Station={city} ~ Datum={past} ~ Zeit={clock} ~ km-Stand={#5}"
  cycle: "monatlich|jährlich|12 Monate"
  saas_item: "{brand} {tier}*2|{tier}-Paket ({cycle})|Lizenz {coined} {tier}|Nutzungsgebühr {month}
    |Zusätzliche Benutzer|Softwarepflege|Jahresabonnement {tier}"
  cloud_item: "Webhosting {tier}|Domain {coined}.de|Virtueller Server {@2}{#2}|Speicherplatz {#3} GB|SSL-Zertifikat
    |Postfach {tier}|Datensicherung|Zusatz-Traffic|Grundgebühr|Einrichtung"
  work: "Beratung|Softwareentwicklung|Projektleitung|Buchführung|Wartung|Montage|Schulung|Übersetzung|Reparatur
    |Arbeitszeit Monteur|Reinigung|Konzeption|Gestaltung|Malerarbeiten|Inspektion|Support|Planung|Lektorat|Entsorgung"
  services_item: "{work}*5|{work} {month}*2|{work} und {work}|{work} Projekt {coined}|Anfahrtspauschale|Reisekosten
    |Kleinmaterial|{work} lt. Angebot {#4}|Honorar {work}|Fahrtkosten {#2} km"
  thing: "Bürostuhl|Kopierpapier A4|Toner|Kugelschreiber|Sechskantschraube M{~12}|Kabelbinder|Arbeitshandschuhe
    |Faltkarton|Klebeband|LED-Leuchte|Ordner|Kupferrohr|Kugellager|Olivenöl|Kaffeebohnen|Mineralwasser|Wandfarbe
    |Luftfilter|Europalette|Briefumschläge|Etiketten|Weizenmehl|Bremsbeläge|Fliesen|Apfelsaft|Dichtung|Schreibtisch
    |Pfand Kasten|Vollmilch"
  gadget: "USB-C Kabel|Funkmaus|Tastatur|Monitor 27 Zoll|Notebook|Kopfhörer|SSD 1TB|Speicherkarte|Schutzhülle|Rucksack
    |T-Shirt|Laufschuhe|Kaffeemaschine|Router|Ladegerät|Drucker|Taschenbuch|Staubsauger"
  colour: "schwarz|weiß|blau|grau|rot|silber"
  goods_item: "{thing}*4|{thing} {size}*3|{thing}, {colour}|{coined} {thing}*2|{thing} {@2}-{#3}|{thing} ({~9}0 Stück)
    |{gadget}"
  shop_item: "{coined} {gadget}*3|{gadget}*2|{coined} {@1}{#3} {gadget}, {colour}*2
    |{coined} {gadget} mit {gadget}, {colour}, {size}|{goods_item}"
  telecom_item: "Grundpreis {tier}|DSL {~9}00|Verbindungen ins Ausland|Datenpaket {~20} GB|Roaming|SMS|Miete Router
    |Monatsgebühr {month}|Bereitstellung"
  utility_item: "Arbeitspreis {#4} kWh|Grundpreis|Netzentgelt|Messstellenbetrieb|Stromsteuer|Trinkwasser|Abwasser
    |Konzessionsabgabe"
  car_item: "Miettage|Vollkasko|Standortzuschlag|Zusatzfahrer|Kraftstoff|Navigationsgerät|Zulassungsgebühr
    |Mehrkilometer"
  flight_item: "Flugpreis*2|Tarif|Flug {airport}-{airport}"
  flight_fee: "Steuern und Gebühren|Gepäck|Sitzplatz|Serviceentgelt"
  rail_item: "Fahrkarte*2|Sparpreis|Flexpreis|Einzelfahrt|{city} - {city}"
  rail_fee: "Reservierung*2|Fahrradkarte|Zahlungsmittelentgelt"
  event_item: "Erwachsener|Tageskarte|Normalpreis|Eintritt"
  event_fee: "Vorverkaufsgebühr|Systemgebühr|Audioguide"
  room_item: "Übernachtung*5|Logis*3|Einzelzimmer|Doppelzimmer|Übernachtung exkl. Frühstück|Arrangement"
  breakfast_item: "Frühstück*5|Business Package|Frühstücksbuffet|Servicepauschale"
  city_tax_item: "Kurtaxe|Citytax|Kulturförderabgabe|Ortstaxe|Übernachtungssteuer"
  hotel_item: "Minibar|Restaurant Speisen|Restaurant Getränke|Tiefgarage|Parkplatz|Hotelbar|Wäscherei|WLAN"
  credit_item: "Rabatt|Gutschrift|Leergut|Pfandrückgabe|Kulanz|Retoure"
  period_note: "{period}*3|Zeitraum: {period}|Abrechnungszeitraum {period}|Vertrag {#7}"
  work_note: "Ausgeführt am {past}|{period}|Nach Absprache mit {person}|inkl. Vorbereitung und Dokumentation
    |Analyse der Anforderungen und Umsetzung|{?sentence}"
  goods_note: "Art.-Nr.: {sku}|Seriennummer: {%10}|GTIN: 40{#11}|Farbe: {colour}|Lieferung vom {past}
    |Ursprungsland: {@2}|Charge {#6}|Zolltarifnummer {#8}|{?sentence}|Art.-Nr. Kunde: {sku}
    |Bruttopreis {price}, Abschlag {price}"
  name_key: "Name*3|Firma"
  party_detail: "Nummer={#6}|Globale Nummer=40{#11} (GLN)|Kontakt={person}|E-Mail={mailbox}@{coined}.de|Kennung={sku}"
  stamp: "Original|Kopie|Duplikat|Zweitschrift|{#14}|*{#9}*|Muster|Gedruckt am {soon} {clock}"
  help: "Haben Sie Fragen?|Kundenservice: {tel}|Mo-Fr 8 bis 18 Uhr|Ihr Ansprechpartner: {person}
    |Hilfe unter {domain}/hilfe"
  part_of_item: "Grundpreis|Nutzung|Gutschrift|{figure} GB zu {price}"
  early_key: "Betrag mit Skonto|Bei Zahlung bis {soon}|abzgl. 2% Skonto"
  converted: "{key} in {other}"
  number_and_date_key: "Rechnungsnr./-datum|Nummer / Datum|Beleg / Datum"
  number_and_date_detail: "Lieferschein / Datum={#8} / {past}|Referenz / Datum={#6} / {past}
    |Angebot / Datum={#6} / {past}"
  charged_key: "Betrag|Transaktionsbetrag|Kartenzahlung"
  stay_line: "Gast: {traveller}, Zimmer {#3}, {stay}|Aufenthalt: {stay}|Für Ihren Aufenthalt {stay} berechnen wir:"
  payment_grid: "Datum={past} ~ Zahlungsart={card_brand} ~ Kartennummer={masked} ~ Betrag={paid}
    |Zahlung={card} ~ Datum={past} ~ Betrag={paid}"
  number_sign: "<Invoice_no Nr.>*5|<Invoice_no Nr.:>|<Invoice_no #>|<Invoice_no No.>"
  slip_detail: "Referenz={#12}|Währung={code}"
  banner: "Ihre Daten|Wichtige Informationen|Kundenservice|Vielen Dank|Buchhaltung|So erreichen Sie uns"
  sign_off: "Mit freundlichen Grüßen;{seller}*2|Vielen Dank für Ihren Auftrag bei {seller}.
    |<Store_name Zahlungsempfänger:> {seller}|Es bedankt sich {seller}"
  craft: "Bäckerei|Metzgerei|Schreinerei|Autohaus|Druckerei|Gärtnerei|Elektro|Sanitär|Dachdeckerei|Spedition|Weingut
    |Buchhandlung|Getränke|Metallbau|Fahrschule|Praxis|Kanzlei"
  small_name: "{craft} {surname}*4|{surname} {craft}*2|{craft} {?first_name} {surname}|{craft} am {surname}platz
    |Gebr. {surname}|{craft} {city}"
  kind_number_key: "{title} Nr.*3|Nummer|Belegnummer|Beleg-Nr."
  kind_date_key: "Datum*3|Belegdatum"
  kind_total_key: "Gesamtbetrag*3|Gesamtsumme|Summe|Endbetrag|Gesamt"
  quote_detail: "Gültig bis={soon}|Lieferzeit={~6} Wochen|Ihre Anfrage={past}"
  quote_intro: "vielen Dank für Ihre Anfrage. Gerne bieten wir Ihnen an:|wir unterbreiten Ihnen folgendes Angebot:"
  quote_note: "Dieses Angebot gilt bis {soon}.|Wir freuen uns auf Ihren Auftrag.|Das Angebot ist freibleibend."
  pro_forma_detail: "Gültig bis={soon}|Zahlungsart=Vorkasse"
  pro_forma_intro: "wir liefern nach Eingang Ihrer Zahlung:"
  pro_forma_note: "Dies ist keine Rechnung im Sinne des UStG.|Nur für Zollzwecke."
  order_detail: "Liefertermin={soon}|Besteller={person}"
  order_intro: "wir bestätigen Ihren Auftrag wie folgt:|hiermit bestellen wir:"
  order_note: "Die Rechnung erhalten Sie mit der Lieferung.|Voraussichtliche Lieferung: {soon}"
  delivery_note_detail: "Packstücke={~9}|Gewicht={figure} kg|Versandart={carrier}"
  delivery_note_intro: "wir liefern Ihnen folgende Artikel:"
  delivery_note_note: "Ware vollständig erhalten: ____________|Bitte prüfen Sie die Lieferung sofort."
  reminder_detail: "Mahnstufe={~3}|Zahlungen bis={past}"
  reminder_intro: "leider konnten wir zu folgenden Posten noch keinen Zahlungseingang feststellen.
    |bitte überweisen Sie die offenen {owed} <Due_date bis zum> {due}."
  reminder_note: "Falls Sie inzwischen gezahlt haben, ist dieses Schreiben gegenstandslos.
    |Wir erwarten Ihre Zahlung <Due_date bis> {due}."
  statement_detail: "Zeitraum={period}|Letzte Zahlung={past}"
  statement_intro: "Ihr Konto weist folgende Posten auf:"
  statement_note: "Bitte melden Sie Abweichungen binnen {~30} Tagen."
  power_word: "Strom"
  gas_word: "Gas|Erdgas"
  water_word: "Wasser|Trinkwasser"
  phone_word: "Mobilfunk|Telefon|Festnetz"
  internet_word: "Internet|DSL|Glasfaser"
  power_name: "{utility_name}*2|Elektrizitätswerk {city}|Energieversorgung {city}"
  gas_name: "{utility_name}*2|Gasversorgung {city}"
  water_name: "Stadtwerke {city}|Wasserverband {city}|Wasserwerke {city}"
  bill_title: "Ihre {service}-Rechnung*2|Rechnung*2|Jahresabrechnung {service}|Ihre Rechnung für {month}
    |Verbrauchsabrechnung"
  bill_number_key: "{number_key}"
  bill_date_key: "{date_key}"
  bill_account_key: "Kundennummer*3|Vertragskonto*2|Buchungskonto|Vertragsnummer"
  bill_detail: "Abrechnungszeitraum={period}|Lieferzeitraum={period}|Lieferstelle={?street_address}|Tarif={tier}
    |Vertragsende={soon}|Kündigung bis={soon}|Mandatsreferenz={#10}"
  account_heading: "Ihre Rechnung im Überblick|Kontostand|Auf einen Blick|Übersicht|"
  previous_key: "Letzte Rechnung|Alter Saldo|Betrag der Vorrechnung"
  received_key: "Ihre Zahlung|Zahlungseingang {past}|Zahlungen"
  forward_key: "Saldovortrag|Restforderung|Übertrag"
  charges_key: "{net_key}"
  current_key: "Rechnungsbetrag*4|Aktuelle Rechnung|Gesamtkosten brutto|Summe dieser Rechnung"
  due_by_key: "{key} <Due_date bis> {due}|{key}, <Due_date fällig am> {due}"
  late_detail: "Ihr neuer Abschlag={price}|Abschlag ab {soon}={price}"
  charges_heading: "{detail_heading}|So setzt sich Ihr Betrag zusammen|Ihre Kosten"
  usage_heading: "Ihr Verbrauch|Verbrauchsermittlung|Verbrauch im Vergleich"
  chart_months: "Jan Feb Mär Apr Mai Jun Jul Aug Sep Okt Nov Dez"
  meter_grid: "Zähler={#8} ~ Ablesung={past} ~ Stand alt={#5} ~ Stand neu={#5} ~ Verbrauch={#4}
    |Zeitraum={period} ~ Tage={#3} ~ Ableseart=Kunde ~ Verbrauch={#4}"
  power_charge: "Arbeitspreis {#4} kWh|Grundpreis|Netzentgelt|Messstellenbetrieb|Stromsteuer|Konzessionsabgabe
    |KWKG-Umlage|Arbeitspreis NT"
  gas_charge: "Arbeitspreis {#4} kWh|Grundpreis|Netznutzung|Energiesteuer|CO2-Preis|Messung|Gasspeicherumlage
    |Konzessionsabgabe"
  water_charge: "Trinkwasser {~90} m³|Grundgebühr|Schmutzwasser|Niederschlagswasser|Zählermiete|Abfallgebühr
    |Bereitstellung|Entnahmeentgelt"
  phone_charge: "Grundpreis {tier}|Verbindungen ins Ausland|Datenpaket {~20} GB|Roaming|SMS|Gerätemiete
    |Sonderrufnummern|Zweitkarte"
  internet_charge: "DSL {~9}00|Miete Router|TV-Paket {tier}|Bereitstellung|Telefon-Flat|Sicherheitspaket
    |Feste IP-Adresse|Papierrechnung"
  notice_heading: "Wichtige Hinweise|Gut zu wissen|Sie ziehen um?|Ihre Rechte|Begriffe einfach erklärt|Störungsdienst"
  notice: "Ihren Zählerstand melden Sie unter {domain}.|Ab {soon} gelten neue Preise.|Bei Störungen wählen Sie {phone}.
    |Einwände erheben Sie bitte binnen acht Wochen.|Bei Streit können Sie die Schlichtungsstelle anrufen.
    |Eine Rücklastschrift kostet {price}.|Zahlungen nach dem {past} sind nicht berücksichtigt.|{filler}"
