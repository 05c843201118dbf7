meals:
  sellers: restaurante, cafetería, cervecería, taberna, mesón, asador, marisquería, heladería, panadería, tapas, cocina
  goods: menú del día, ración, tapa, bocadillo, paella, croquetas, tortilla, ensalada, postre, caña, cerveza, copa,
    refresco, café con leche, cortado, desayuno, comida, bebida, pollo, bravas
  notes: mesa, camarero, mesero, comensales, propina, terraza, para llevar
groceries:
  sellers: supermercado, hipermercado, carnicería, frutería, alimentación, abarrotes
  goods: leche, huevos, queso, yogur, jamón, manzana, plátano, cebolla, arroz, aceite, azúcar, galletas, zumo, bolsa
lodging:
  sellers: hostal, parador, albergue, posada, apartamentos
  goods: alojamiento, habitación doble, hospedaje, noches, tasa turística, estancia
  notes: habitación, llegada, huésped
transport:
  sellers: autopistas, autobuses, transportes, aerolíneas
  goods: billete sencillo, ida y vuelta, peaje, viajes, vuelo, carrera, trayecto, alquiler de coche
  notes: pasajero, viajero, andén
fuel:
  sellers: gasolinera, estación de servicio
  goods: gasolina, gasóleo, sin plomo, combustible
  notes: surtidor, litros
parking:
  sellers: aparcamiento, estacionamiento
  goods: aparcamiento, estacionamiento, zona azul
telecom:
  sellers: Movistar, Telcel, telecomunicaciones
  goods: línea móvil, llamadas, recarga, datos móviles, fibra óptica
utilities:
  sellers: Iberdrola, Endesa, Naturgy, aguas de
  goods: electricidad, potencia contratada, energía consumida, alcantarillado, suministro de agua, basura
  notes: contador, lectura anterior
software:
  goods: licencia de software, suscripción, alojamiento web
office:
  sellers: papelería, imprenta
  goods: folios, bolígrafo, cuaderno, carpeta, fotocopias, material de oficina
equipment:
  sellers: ferretería, electrodomésticos, muebles
  goods: ordenador, portátil, teclado, impresora, cargador, tornillos, herramienta, taladro, bombilla
clothing:
  sellers: zapatería, modas
  goods: camisa, camiseta, chaqueta, vestido, falda, zapatos, calcetines, ropa
health:
  sellers: clínica, óptica
  goods: medicamento, comprimidos, jarabe, receta, consulta médica
leisure:
  sellers: cines, gimnasio, juguetería
  goods: entrada general, entrada reducida, exposición, concierto, visita guiada
services:
  sellers: asesoría, abogados, taller, peluquería, consultoría, lavandería
  goods: honorarios, mano de obra, reparación, mantenimiento, limpieza, diseño, desarrollo, servicios profesionales
postage:
  sellers: Correos, mensajería, paquetería
  goods: sellos, carta certificada, franqueo
fees:
  sellers: ayuntamiento, seguros, notaría
  goods: comisión bancaria, cuota de socio, multa, póliza
other:
  sellers: estanco, floristería, joyería, regalos
  goods: tabaco, flores, lotería
