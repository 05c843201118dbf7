meals:
  sellers: brasserie, crêperie, boulangerie, pâtisserie, bistrot, traiteur, salon de thé, auberge, rôtisserie, resto
  goods: plat du jour, formule, repas, entrecôte, frites, salade, tartare, galette, crêpe, croque, moules, magret,
    boisson, pichet, carafe, verre de vin, bière, pression, café crème, déjeuner, dîner, viennoiserie
  notes: couverts, serveur, serveuse, sur place, à emporter, pourboire, service compris, addition
groceries:
  sellers: supermarché, hypermarché, épicerie, boucherie, fromagerie, alimentation, marché, dépanneur
  goods: lait, oeufs, beurre, fromage, yaourt, jambon, pommes, tomates, carottes, farine, sucre, pâtes, légumes, fruits,
    surgelés, lessive, eau minérale, crèmerie, confiture, huile d'olive, nougat
lodging:
  sellers: chambres d'hôtes, gîte, hôtellerie
  goods: nuitée, nuits, hébergement, chambre double, chambre simple, taxe de séjour
  notes: arrivée, chambre, séjour
transport:
  sellers: autoroutes, RATP, location de voitures, chemins de fer
  goods: péage, aller simple, aller retour, billet de train, TGV, trajet, prix de la course, prise en charge, Navigo
  notes: voyageur, voiture, passager, embarquement, composter, gare
fuel:
  sellers: station service, carburants
  goods: gazole, gasoil, sans plomb, SP95, SP98, essence, carburant
  notes: pompe, prix au litre
parking:
  sellers: stationnement, parc de stationnement, Effia
  goods: stationnement, forfait parking
  notes: horodateur, pare-brise
telecom:
  sellers: Bouygues Telecom, Free Mobile, Vidéotron, Proximus
  goods: forfait mobile, Freebox, Livebox, abonnement internet, téléphonie, appels, hors forfait, adsl
utilities:
  sellers: Engie, Veolia, Hydro-Québec, service des eaux
  goods: électricité, gaz naturel, eau potable, assainissement, heures creuses, heures pleines, ordures, fioul
  notes: compteur, relevé, consommation, point de livraison
software:
  goods: logiciel, licence logicielle, nom de domaine, hébergement web, serveur dédié, abonnement annuel
office:
  sellers: papeterie, imprimerie, Bureau Vallée
  goods: fournitures de bureau, ramette, stylo, cahier, classeur, cartouche, enveloppes, photocopies, chaise de bureau,
    bureau, tiroir, fauteuil
equipment:
  sellers: quincaillerie, bricolage, informatique, électroménager, meubles, outillage, matériaux
  goods: ordinateur, écran, clavier, souris, imprimante, chargeur, disque dur, perceuse, ampoule, peinture, matériel,
    armoire, étagère, canapé, lampe, pièces détachées, table basse, chaise, tapis, câble
clothing:
  sellers: vêtements, chaussures, prêt-à-porter
  goods: chemise, pantalon, veste, manteau, robe, jupe, chaussettes, chaussures, ceinture, écharpe
health:
  sellers: pharmacie, cabinet médical, dentiste, opticien, hôpital, clinique
  goods: médicament, comprimés, gélules, ordonnance, Doliprane, sirop, pansements, lunettes, soins
leisure:
  sellers: musée, cinéma, château, librairie, piscine, jouets
  goods: plein tarif, tarif réduit, billet d'entrée, exposition, spectacle, visite, séance, livre
services:
  sellers: conseil, avocat, expert-comptable, agence, coiffure, pressing, plomberie
  goods: prestation, honoraires, main d'oeuvre, réparation, entretien, nettoyage, formation, développement, conception,
    dépannage, heures, vidange
postage:
  sellers: La Poste, Chronopost, Mondial Relay, Postes Canada, messagerie
  goods: timbres, affranchissement, Colissimo, colis, lettre recommandée
fees:
  sellers: assurances, mairie, préfecture, trésor public, greffe, notaire
  goods: cotisation, adhésion, frais bancaires, frais de dossier, timbre fiscal, amende, frais d'inscription
other:
  sellers: fleuriste, tabac, bijouterie, cadeaux, animalerie
  goods: fleurs, carte cadeau, bougie, bijoux, croquettes
