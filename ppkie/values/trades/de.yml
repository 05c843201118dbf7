meals:
  sellers: Gaststätte, Gasthaus, Gasthof, Wirtshaus, Brauhaus, Biergarten, Imbiss, Bäckerei, Backhaus, Konditorei,
    Kaffeehaus, Eiscafé, Ratskeller, Kantine, Mensa, Gastronomie, Kneipe, Weinstube, Stube, Döner, Systemgastronomie
  goods: Schnitzel, Currywurst, Bratwurst, Pommes, Braten, Gulasch, Spätzle, Knödel, Suppe, Salat, Flammkuchen,
    Mittagstisch, Tagesgericht, Menü, Vorspeise, Beilage, Portion, Speisen, Getränke, Kaffee, Milchkaffee, Kuchen,
    Torte, Brezel, Pils, Weizen, Radler, Schorle, Helles, vom Fass, Hähnchen, Ente, Rührei, belegtes Brötchen
  notes: Tisch, Bedienung, es bediente Sie, Kellner, Bewirtung, bewirtete Personen, Trinkgeld, im Haus, außer Haus
groceries:
  sellers: Supermarkt, Lebensmittel, Getränkemarkt, Biomarkt, Metzgerei, Fleischerei, Hofladen, Feinkost, Frischemarkt,
    Rösterei
  goods: Milch, Vollmilch, Eier, Käse, Gouda, Joghurt, Quark, Sahne, Brot, Äpfel, Bananen, Tomaten, Gurke, Kartoffeln,
    Zwiebeln, Paprika, Möhren, Trauben, Hackfleisch, Schinken, Salami, Nudeln, Mehl, Zucker, Müsli, Schokolade, Kekse,
    Saft, Mineralwasser, Pfand, Leergut, Waschmittel, Toilettenpapier, Gemüse, Obst, Brötchen, Toast, Schmand,
    Frischkäse, Aufschnitt, Wiener, Lachs, Erdbeeren, Birnen, Orangen, Zitronen, Champignons, Reis, Marmelade,
    Haferflocken, Fruchtgummi, Nüsse, Tragetasche, Rotwein, Kiste, Kaffeebohnen
  notes: Ihren Einkauf, Payback, Treuepunkte
lodging:
  sellers: Pension, Gästehaus, Ferienwohnung, Jugendherberge, Landhotel, Parkhotel, Hotelbetrieb, Campingplatz
  goods: Übernachtung, Logis, Beherbergung, Einzelzimmer, Doppelzimmer, Zimmerpreis, Kurtaxe, Ortstaxe, Nächtigung,
    Kulturförderabgabe, Bettensteuer, Halbpension, Nächte, Unterkunft
  notes: Anreise, Abreise, Zimmer, Zimmernummer, Gastname, Aufenthalt, Rezeption
transport:
  sellers: Taxiunternehmen, Taxibetrieb, Verkehrsbetriebe, Verkehrsverbund, Bahn, Autovermietung, Fluggesellschaft,
    Fähre
  goods: Fahrkarte, Fahrschein, Fahrpreis, Einzelfahrt, Einzelticket, Tageskarte, Monatskarte, Deutschlandticket,
    Sparpreis, Flexpreis, Hinfahrt, Rückfahrt, Stadtfahrt, Taxifahrt, Kurzstrecke, Sitzplatzreservierung, Flug,
    Mietwagen, Maut, Gepäck, BahnCard, Einzelkarte, Mehrfahrtenkarte, Wochenkarte
  notes: Gleis, Abfahrt, Ankunft, Fahrgast, Reisender, Zugbindung, Preisstufe, Beförderungsbedingungen, entwerten,
    Ordnungsnummer, Fahrstrecke
fuel:
  sellers: Tankstelle, Autohof, Tankcenter, Mineralöl
  goods: Benzin, Super E10, Super E5, Super Plus, Super 95, bleifrei, Kraftstoff, Ladevorgang, Ladestrom
  notes: Säule, Zapfsäule, Säulennummer, EUR/Liter, gute Fahrt
parking:
  sellers: Parkhaus, Tiefgarage, Parkplatz, Parkgarage, Parkraum, Contipark
  goods: Parkgebühr, Parkschein, Parkticket, Parkentgelt, Kurzparker, Stellplatz
  notes: Einfahrt, Ausfahrt, Parkdauer, Parkzeit, Kassenautomat, Windschutzscheibe
telecom:
  sellers: Telekom, Telekommunikation, Telefónica, congstar, Swisscom, sipgate
  goods: Mobilfunk, Festnetz, Internetanschluss, Glasfaser, Flatrate, Datenvolumen, Verbindungen, Guthaben, Telefonie
  notes: Rufnummer, Einzelverbindungsnachweis, Mindestvertragslaufzeit
utilities:
  sellers: Stadtwerke, Energie, Energieversorgung, Wasserwerke, Wasserverband, Entsorgung, Gasversorgung
  goods: Strom, Ökostrom, Erdgas, Fernwärme, Trinkwasser, Abwasser, Heizöl, Arbeitspreis, Netzentgelt, Stromsteuer,
    Abfall, Müllabfuhr, Messstellenbetrieb, Heizkosten
  notes: Zähler, Zählerstand, Zählernummer, Verbrauch, Verbrauchsstelle, Lieferstelle, Abschlag, Jahresabrechnung
software:
  sellers: Softwarehaus, DATEV, Lexware
  goods: Lizenz, Softwarelizenz, Nutzungslizenz, Softwarepflege, Abonnement, Webhosting, Webspace, Speicherplatz, Domain
office:
  sellers: Bürobedarf, Schreibwaren, Papeterie, Druckerei, Büromarkt
  goods: Kopierpapier, Druckerpapier, Papier, Tinte, Druckerpatrone, Kugelschreiber, Bleistift, Ordner, Hefter,
    Briefumschläge, Notizblock, Etiketten, Büromaterial, Kopien, Visitenkarten, Schreibtisch, Bürostuhl, Trennblätter
equipment:
  sellers: Baumarkt, Elektronik, Elektro, Werkzeuge, Möbel, Baustoffe, Maschinenbau, Eisenwaren, Fahrrad, Zweirad
  goods: Kabel, Netzteil, Ladegerät, Akku, Batterien, Tastatur, Maus, Drucker, Festplatte, Kopfhörer, Bildschirm,
    Rechner, Schrauben, Dübel, Bohrer, Werkzeug, Ventil, Rohr, Leuchte, Steckdose, Regal, Schrank, Ersatzteil, Maschine,
    Stahl, Holz, Gerät, Fahrrad, Schlauch
  notes: Seriennummer, Herstellergarantie
clothing:
  sellers: Modehaus, Bekleidung, Schuhhaus, Herrenmode, Textil
  goods: Hemd, Bluse, Hose, Jacke, Mantel, Pullover, Kleid, Anzug, Socken, Schuhe, Stiefel, Mütze, Gürtel, Unterwäsche,
    Damen, Herren
health:
  sellers: Apotheke, Arztpraxis, Zahnarzt, Krankenhaus, Drogerie, Optiker, Sanitätshaus, Physiotherapie
  goods: Tabletten, Kapseln, Salbe, Tropfen, Nasenspray, Rezept, Zuzahlung, Arzneimittel, Pflaster, Behandlung,
    Untersuchung, Impfung, Brille, Zahnpasta, Duschgel
  notes: PZN, gute Besserung, Krankenkasse, Diagnose, GOÄ
leisure:
  sellers: Kino, Tierpark, Freizeitpark, Schwimmbad, Therme, Fitnessstudio, Buchhandlung, Spielwaren, Bergbahn, Schloss
  goods: Eintritt, Eintrittskarte, Erwachsene, ermäßigt, Führung, Ausstellung, Konzert, Kinokarte, Skipass, Rundfahrt,
    Taschenbuch, Spielzeug, Zeitschrift
  notes: Saal, Reihe, Einlass, Vorstellung, Parkett
services:
  sellers: Beratung, Steuerberater, Rechtsanwalt, Kanzlei, Agentur, Ingenieurbüro, Werkstatt, Autohaus, Friseur,
    Gebäudereinigung, Malerbetrieb, Dienstleistungen, Meisterbetrieb
  goods: Beratung, Dienstleistung, Arbeitszeit, Arbeitslohn, Stunden, Stundensatz, Honorar, Montage, Reparatur, Wartung,
    Reinigung, Entwicklung, Programmierung, Gestaltung, Schulung, Seminar, Übersetzung, Buchführung, Anfahrt,
    Inspektion, Ölwechsel, Autowäsche, Haarschnitt, Projektleitung, Werbung, Bauleistung, Pauschale, Tagessatz,
    Personentage, Support, Konzeption, Webdesign, Lektorat, Gutachten, Planung, Handwerkerleistung, Monteur,
    Facharbeiter, Hausmeister, Gartenpflege, Lohnabrechnung, Jahresabschluss, Anzeige
postage:
  sellers: Deutsche Post, Postfiliale, Spedition, Kurierdienst, Paketshop, Logistik
  goods: Porto, Briefmarken, Postwertzeichen, Einschreiben, Päckchen, Paket, Großbrief, Maxibrief, Fracht, Internetmarke
  notes: Sendungsnummer, Einlieferungsbeleg, Sendungsverfolgung
fees:
  sellers: Versicherung, Finanzamt, Stadtkasse, Landratsamt, Bürgeramt, Amtsgericht, Handelskammer, Notar
  goods: Gebührenbescheid, Verwaltungsgebühr, Kontoführung, Mitgliedsbeitrag, Jahresbeitrag, Rundfunkbeitrag, Bußgeld,
    Versicherungsbeitrag, Haftpflicht, Teilnahmegebühr, Grundsteuer, Versicherungsteuer
  notes: Kassenzeichen, Versicherungsschein, Rechtsbehelfsbelehrung
other:
  sellers: Blumen, Gärtnerei, Tabakwaren, Geschenke, Juwelier, Tierarzt
  goods: Blumenstrauß, Zigaretten, Tabak, Geschenkkarte, Kerze, Tierfutter, Spende, Schmuck, Postkarte
