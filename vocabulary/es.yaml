# Spanish words that show whom a text is for, and those that a kit prints. See `en.yaml`.
# A model wrote this file, and no native speaker has checked it.
sets:
  gm.title: [director(a|es) de juego, director(a) del juego, máster del juego, amo del calabozo,
    guardián de los arcanos]
  gm.initials: [DJ, D.J., DdJ]
  gm.title-or-character: [máster, guardián, guardiana, director(a), narrador(a), árbitro]
  gm.note: [nota(s), aviso, consejo(s), información, apunte(s), copia, versión, trasfondo,
    contexto, comentario, recordatorio, atención, uso, mapa, sección]
  gm.only: [solo, solamente, únicamente, exclusivo, exclusiva, reservado, ojos, confidencial,
    privado, privada]
  secret.giveaway: [respuesta(s), solución, soluciones, secreto(s)]
  secret.solution: [solución, soluciones, descifrado, descifrada, en realidad]
  secret.hidden: [secreto(s), secreta(s|mente), oculto(s), oculta(s), escondido, escondida]
  secret.likely-giveaway: [verdad, culpable, traducción, explicación, significado, giro,
    maldición, realmente]
  secret.story-phrase: [alto secreto, agente secreto, ingrediente secreto]
  secret.filler: [para, a, al, de, del, en, es, esto, lo, que, y, por, sobre, deben, correcta,
    verdadera, acertijo]
  secret.article: [el, la, los, las, un(a)]
  secret.unaware: [ella no sabe, él no sabe, lo que no sabe, no sabe que, sin saberlo]
  audience.players: [jugador(es|a|as), PJ(s)]
  audience.table: [voz alta, pantalla]
  audience.negation: ["no", nunca, jamás]
  audience.withholding: [ocultar, desconocido]
  audience.showing: [mostrar, muestres, enseñar, visible]
  audience.telling: [decir, digas, contar, revelar, reveles, saber(lo), saben, leer, leas, dar,
    ver]
  sheet.thing: [carta, objeto, botín, tesoro, conjuro, hechizo, arma, poción, equipo, pista]
  sheet.of: [de, del]
  sheet.title: [nombre, título]
  sheet.text: [descripción, texto, apariencia]
  sheet.task: [tarea]
  sheet.copies: [cantidad, copias]
  sheet.art: [imagen]
  sheet.icon: [icono]
  sheet.answer: [respuesta, solución]
  sheet.property: [valor, precio, coste, costo, peso, tamaño, tipo, categoría, rareza, daño,
    alcance, propiedades, efecto(s), cargas, duración, nivel, escuela, tiempo-de-lanzamiento,
    componentes, concentración]
  sheet.closing: [a-niveles-superiores]
  sheet.health: [PG, PV, puntos-de-golpe, puntos-de-vida]
  sheet.visible: [visible-para-(los-)jugadores, visibilidad, público, conocido, revelado]
  sheet.gm-matter: [PNJ(s), monstruos, criaturas, bestiario, enemigos, encuentros, trampas, rumores]
  sheet.sum: [suma]
  sheet.ticked: [sí, si, verdadero]
  sheet.unticked: [falso]
  sheet.open: [público, jugadores, todos]
  sheet.hedge: [quizá(s), parcialmente, hasta]
  sheet.no-value: [ninguno, ninguna, nada]
  table-talk.sure: [los jugadores, las jugadoras, tus jugadores, los PJ(s), nota personal,
    nota para mí]
  table-talk.likely: [diles, dígales, cuéntales, les digas, se lo digas, si preguntan,
    si lo preguntan, no reveles, tirada exitosa]
  table-talk.first-person: [yo, me, mi(s), conmigo, nosotros, nos, nuestro]
  table-talk.second-person: [tú, te, ti, tus, usted, vuestro]
  table-talk.difficulty: [CD]
labels:
  a_day: día
  after_setback: "Con {}:"
  agenda: Programa
  also_fits: También encaja
  always: siempre
  an_hour: hora
  and: "y"
  answer: Respuesta del DJ
  any_of: "{} de ({})"
  any_place: En cualquier lugar
  at_start: En mano al empezar
  bad_luck: Se pierde por
  bad_luck_endless: "{}, una y otra vez"
  both_sides_long: A doble cara, por el borde largo
  both_sides_short: A doble cara, por el borde corto
  calibration: Hoja de calibración
  calibration_back: Reverso
  calibration_help: Imprime a doble cara al 100 %, por el mismo borde que las cartas. Mira el
    reverso al trasluz. Donde la cruz del anverso cae sobre las dos escalas, lee X e Y, y vuelve a
    generar con --back-offset X,Y.
  card_key: Clave de cartas
  card_key_help: Entrégalas solo cuando se revelen en la partida.
  cards: Cartas
  case_file: Expediente
  certain: Seguro, salga lo que salga
  chance: Probabilidad
  chance_unknown: desconocida
  chance_with_best_play: "{} con el mejor juego"
  changes: Cambios
  characters: Personajes
  choice: Decisión
  choices: Decisiones
  clock_reading: "{} en {} de {}"
  closes: Termina con
  clue: Pista
  clue_sheet: Hoja de pistas
  clue_sheet_help: Marca cada pista cuando la encuentren. Una señal indica a qué conclusiones
    apunta.
  clues_needed: Requiere {} de {}
  conclusions: Conclusiones
  connections: Conexiones
  content_notice: Aviso de contenido
  contents: Contenido
  continued: continuación
  copies: Copias
  copies_count: "{} copias"
  costs: Coste
  creature_index: Índice de criaturas
  creatures: Criaturas
  credits: Créditos
  cut_help: Imprime al 100 %. Esta regla mide 50 mm.
  cut_outs_help: En lugar de las cartas, los roles y las fichas
  day: Día
  discovery: Descubrimiento
  distance: distancia
  endings: Finales
  events: Sucesos
  exactly: exactamente {}
  exits: Salidas
  failure: Fallo
  file: Archivo
  flags: Lo que es cierto
  fold: Pliegue
  for_gm: DJ
  for_players: Jugadores
  found: Dónde está
  free: gratis
  gear: Equipo
  gives: Da
  gm: DJ
  go_to: "Ir a: {}"
  goal: Objetivo
  handout: Ayuda de juego
  has_card: con «{}»
  has_conclusion: sabiendo «{}»
  hazards: Peligros
  hex: Hexágono
  hours_count: "{} horas"
  icon_credit: Iconos de {}, de game-icons.net, bajo CC BY 3.0.
  index: Índice alfabético
  journey_log: Diario de viaje
  key_roll: Tirada decisiva
  last_start: Último momento para empezar
  least_clock: Al empezar, al menos
  left: Sobra
  license: Licencia
  locations: Lugares
  map: Mapa
  map_costs: cuesta {}
  map_from_prose: Dibujado según los caminos que describe el texto. Puede faltar alguno.
  map_gated: con condición
  map_needs: requiere {}
  map_north: "N"
  map_unless: salvo si {}
  minutes_count: "{} minutos"
  missing_picture: Imagen no disponible
  modifiers: Modificadores
  more_in_booklet: "(Más en el librillo.)"
  most_clock: Al empezar, como mucho
  needs: Requiere
  next: Después
  no_longer: "ya no: {}"
  no_return: Puntos sin retorno
  no_return_loses: hace perder
  no_return_showing: aunque aún quedan {}
  none_of: "{}: 0"
  not: "no: {}"
  not_certain: No es seguro
  not_proved: No se halló ninguna ruta antes de detenerse la búsqueda.
  notes: Notas
  nothing_happens: No ocurre nada más.
  offers: Ofrece
  once: Solo una vez
  one_hour: 1 hora
  one_player: 1 jugador
  one_side: A una cara
  one_way: en un solo sentido
  open_ending: El DJ puede usarlo cuando convenga.
  open_ground: Terreno abierto
  opening: Inicio
  or: "o"
  or_fewer: como mucho {} {}
  or_more: al menos {} {}
  otherwise: Si no
  out_of_reach: inalcanzable
  overview: Resumen
  page_ref: pág. {}
  pages: Páginas
  per: "{} por {}"
  picture: Imagen
  played_by: Lo interpreta
  players_count: "{} jugadores"
  pregens: Personajes pregenerados
  print_exact: al 100 %, y luego cortar o plegar
  print_list: Lista de impresión
  print_list_help: Todo lo de la carpeta «players» se puede entregar. Guarda la carpeta «gm» tras la
    pantalla.
  prop_file_copy: Copia de archivo
  prop_handed_in: Depositado a las
  prop_newspaper: Últimas Noticias
  prop_office: Oficina de origen
  prop_received: Recibido a las
  prop_telegram: Telegrama
  reached_by: Se alcanza con
  read_aloud: Leer en voz alta
  reference: Viaje y tiempo
  resources: Recursos
  result: Resultado
  reveals: Revela
  revision: rev. {}
  role: Rol
  roles: Roles
  roll: Tirada
  roll_bonus: probabilidades con {}
  roll_die: en un d{}
  roll_state: probabilidades con {}
  rules: Reglas
  rules_out: Lo descarta
  run_the_game: Dirigir la partida
  safest: Camino más seguro
  screen: Pantalla del DJ
  secret: Secreto
  secret_slips: Notas secretas
  secret_slips_help: Corta por las rayas, dobla hacia atrás por los puntos y entrega cada nota boca
    abajo.
  set_to: "{} a {}"
  sides: Caras
  slack: Margen
  start: Inicio
  starting_information: Información inicial
  starting_state: Estado inicial
  state_sheet: Hoja de estado
  stuck: Si el grupo se atasca
  success: Éxito
  task: Vuestra tarea
  terrain: Terreno
  time: Tiempo
  time_to_cover: Duración ({}) según la distancia ({})
  timeline: Cronología
  to_a: "{} por {}"
  tokens: Fichas
  trifold: Tríptico
  truth: Lo que ocurre en realidad
  unless: Salvo si
  unreachable: Ninguna partida llega a este final.
  variant_named: "Variante: {}"
  version: Versión {}
  voice: Voz
  ways_through: Caminos posibles
  when: Cuándo
  who: Para
  will_not_accept: No acepta
