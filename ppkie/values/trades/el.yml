meals:
  sellers: εστιατόριο, ταβέρνα, καφετέρια, ψητοπωλείο, ουζερί
  goods: σουβλάκι, γύρος, σαλάτα, καφές, μπύρα, τζατζίκι, κουβέρ
  notes: τραπέζι
groceries:
  sellers: σούπερ μάρκετ, παντοπωλείο
  goods: γάλα, ψωμί, τυρί, αυγά, γιαούρτι
lodging:
  sellers: ξενοδοχείο
  goods: διαμονή, δωμάτιο, διανυκτέρευση
transport:
  sellers: ταξί, συγκοινωνίες, ΚΤΕΛ
  goods: διόδια, κόμιστρο, διαδρομή
fuel:
  sellers: πρατήριο
  goods: αμόλυβδη, πετρέλαιο, καύσιμα
parking:
  goods: στάθμευση
telecom:
  sellers: Cosmote
  goods: τηλεφωνία
utilities:
  sellers: ΔΕΗ
  goods: ρεύμα, ύδρευση
software:
  goods: λογισμικό
office:
  goods: γραφική ύλη
equipment:
  goods: εργαλεία
clothing:
  goods: ενδύματα
health:
  sellers: φαρμακείο
  goods: φάρμακα
leisure:
  sellers: μουσείο
  goods: είσοδος
services:
  goods: υπηρεσίες
postage:
  sellers: ΕΛΤΑ
  goods: γραμματόσημα
fees:
  goods: παράβολο
other:
  goods: τσιγάρα
