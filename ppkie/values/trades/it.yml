meals:
  sellers: ristorante, trattoria, osteria, pizzeria, caffè, caffetteria, gelateria, pasticceria, birreria, paninoteca,
    rosticceria, piadineria, tavola calda, ristorazione, agriturismo, locanda, taverna, enoteca, ristoro, Autogrill,
    bar, tavola fredda
  goods: coperto, coperti, antipasto, primo, primi, secondi, contorno, dolce, pranzo, cena, pasto, pasto completo,
    menu fisso, menu completo, cucina, bevande, bibita, acqua, vino, calice, birra, birra media, spritz, amaro, caffè,
    cornetto, brioche, panino, piadina, tramezzino, focaccia, tagliata, tagliatelle, insalata, patatine, fritto,
    grigliata, gelato, consumazione, aperitivo
  notes: tavolo, cameriere, preconto, asporto, sala
groceries:
  sellers: supermercato, supermercati, ipermercato, alimentari, macelleria, salumeria, panificio, ortofrutta, pescheria
  goods: latte intero, uova, burro, formaggio, pane, prosciutto, mele, banane, pomodori, patate, zucchine, farina,
    zucchero, biscotti, olio, passata, tonno, frutta, verdura, surgelati, detersivo, sacchetto, shopper, gastronomia
  notes: punti fedeltà, saldo punti, carta fedeltà
lodging:
  sellers: albergo, residence, affittacamere, ostello, campeggio
  goods: pernottamento, soggiorno, camera doppia, camera singola, matrimoniale, imposta di soggiorno, notti,
    mezza pensione
  notes: arrivo, partenza, ospite
transport:
  sellers: autostrade, ferrovie, trasporti, autolinee, radiotaxi, autonoleggio, Trenord, Telepass
  goods: pedaggio, corsa, corsa semplice, biglietto ordinario, treno, regionale, Frecciarossa, andata, ritorno, volo,
    noleggio auto, traghetto
  notes: carrozza, binario, passeggero, convalidare, attestato di transito, casello, esattore
fuel:
  sellers: stazione di servizio, carburanti, petroli, distributore, area di servizio
  goods: gasolio, benzina, senza piombo, carburante, metano, gpl, rifornimento
  notes: pompa, erogatore, litri, erogato, self service, prezzo al litro
parking:
  sellers: parcheggio, parcheggi, autorimessa, autosilo
  goods: sosta, parcheggio, tariffa oraria
  notes: fine sosta, parcometro, cruscotto, targa
telecom:
  sellers: telecomunicazioni, Fastweb, WindTre, Iliad
  goods: ricarica, telefonia, fibra, traffico dati, chiamate, linea fissa
utilities:
  sellers: energia, acquedotto, Enel, Hera, Iren, Acea
  goods: energia elettrica, gas naturale, servizio idrico, fognatura, depurazione, oneri di sistema, rifiuti, accise
  notes: bolletta, contatore, lettura, consumi, fornitura
software:
  goods: licenza, licenza d'uso, dominio, abbonamento software, canone cloud
office:
  sellers: cartoleria, cartolibreria, copisteria, tipografia
  goods: cancelleria, risma, penne, quaderno, cartuccia, fotocopie, buste, raccoglitore
equipment:
  sellers: ferramenta, elettronica, informatica, bricolage, arredamenti, ricambi, elettrodomestici
  goods: cavo, stampante, tastiera, caricatore, batteria, lampadina, viti, trapano, vernice, utensili, attrezzatura,
    multifunzione, televisore, cuffie
clothing:
  sellers: abbigliamento, calzature, pelletteria, moda
  goods: camicia, maglia, maglietta, pantaloni, giacca, gonna, abito, scarpe, calze, felpa, intimo, cintura
health:
  sellers: farmacia, parafarmacia, studio dentistico, poliambulatorio, ottica, ospedale, erboristeria
  goods: farmaco, parafarmaco, medicinale, compresse, sciroppo, integratore, dispositivo medico, visita medica, ricetta
leisure:
  sellers: museo, musei, teatro, libreria, palestra, piscina, terme, giocattoli, parco
  goods: ingresso, biglietto intero, ridotto, mostra, spettacolo, visita guidata, libri, ombrellone
  notes: SIAE, platea
services:
  sellers: studio legale, commercialista, officina, carrozzeria, parrucchiere, lavanderia, autolavaggio, consulenze
  goods: consulenza, manodopera, prestazione, onorario, riparazione, manutenzione, assistenza, pulizie, lavaggio,
    taglio, sviluppo, installazione
postage:
  sellers: Poste Italiane, ufficio postale, corriere, spedizioni
  goods: francobolli, raccomandata, pacco, affrancatura, posta prioritaria
fees:
  sellers: comune di, assicurazioni, agenzia delle entrate, notaio
  goods: marca da bollo, diritti di segreteria, quota associativa, polizza, sanzione, commissioni bancarie
other:
  sellers: tabaccheria, tabacchi, fiorista, gioielleria, profumeria, edicola
  goods: sigarette, fiori, regalo, gratta e vinci, bigiotteria
