# Italian words that show whom a text is for, and those that a kit prints. See `en.yaml`.
# A model wrote this file, and no native speaker has checked it.
sets:
  gm.title: [maestro di gioco, maestro del gioco, direttore di gioco, custode degli arcani,
    arbitro di gioco]
  gm.initials: [DdG, MdG]
  gm.title-or-character: [master, narratore, narratrice, custode, arbitro, guardiano]
  gm.note: [nota, note, avviso, consiglio, consigli, informazione, informazioni, appunto, appunti,
    copia, versione, contesto, retroscena, commento, promemoria, attenzione, uso, mappa, sezione]
  gm.only: [solo, soltanto, solamente, riservato, riservata, riservate, occhi, privato, privata]
  secret.giveaway: [risposta, risposte, soluzione, soluzioni, segreto, segreti]
  secret.solution: [soluzione, soluzioni, decifrato, decifrata, in realtà, in verità]
  secret.hidden: [segreto, segreti, segreta(mente), segrete, nascosto, nascosta, nascosti]
  secret.likely-giveaway: [verità, colpevole, traduzione, spiegazione, significato,
    colpo di scena, retroscena, maledizione, davvero]
  secret.story-phrase: [agente segreto, ingrediente segreto]
  secret.filler: [per, a, al, ai, di, del(l|la), da(l|i), in, è, questo, che, ciò, cosa, e, su,
    devono, corretta, vera, enigma, indovinello]
  secret.article: [il, lo, la, l, i, gli, le, un(a|o)]
  secret.unaware: [lei non sa, lui non sa, che non sa, non sa che, a sua insaputa]
  audience.players: [giocatore, giocatori, giocatrici, PG]
  audience.table: [alta voce, schermo]
  audience.negation: [non, mai]
  audience.withholding: [nascondere, sconosciuto]
  audience.showing: [mostrare, visibile]
  audience.telling: [dire, dirlo, rivelare, sapere, sanno, leggere, dare, vedere]
  sheet.thing: [carta, oggetto, bottino, tesoro, incantesimo, arma, pozione, equipaggiamento,
    indizio]
  sheet.of: [di, del, dell]
  sheet.title: [nome, titolo]
  sheet.text: [descrizione, testo, aspetto]
  sheet.task: [compito]
  sheet.copies: [quantità, copie]
  sheet.art: [immagine]
  sheet.icon: [icona]
  sheet.answer: [risposta, soluzione]
  sheet.property: [valore, prezzo, costo, peso, taglia, tipo, categoria, rarità, danno, danni,
    gittata, proprietà, effetto, effetti, cariche, durata, livello, scuola, tempo-di-lancio,
    componenti, concentrazione, rituale]
  sheet.closing: [ai-livelli-superiori]
  sheet.health: [PF, punti-ferita]
  sheet.visible: [visibile(-ai-giocatori), visibilità, pubblico, rivelato]
  sheet.gm-matter: [mostri, bestiario, nemici, incontri, trappole, dicerie]
  sheet.sum: [totale, somma]
  sheet.ticked: [sì, si, vero]
  sheet.unticked: [falso]
  sheet.open: [pubblico, giocatori, tutti]
  sheet.hedge: [forse, parzialmente, finché, fino]
  sheet.no-value: [nessuno, nessuna, niente]
  table-talk.sure: [i giocatori, ai giocatori, dei giocatori, dai giocatori, i PG, ai PG, dei PG,
    nota personale, nota per me]
  table-talk.likely: [di' loro, dite loro, dire loro, dirglielo, se chiedono, se lo chiedono,
    non rivelare, prova riuscita]
  table-talk.first-person: [io, me, mi, mio, mia, miei, noi, nostro, nostra]
  table-talk.second-person: [tu, te, ti, tuo, tua, voi, vostro]
  table-talk.difficulty: [CD]
labels:
  a_day: giorno
  after_setback: "Con {}:"
  agenda: Scaletta
  also_fits: Va bene anche
  always: sempre
  an_hour: ora
  and: e
  answer: Risposta del Master
  any_of: "{} tra ({})"
  any_place: In qualsiasi luogo
  at_start: In mano all’inizio
  bad_luck: Si perde per
  bad_luck_endless: "{}, più e più volte"
  both_sides_long: Fronte-retro, sul lato lungo
  both_sides_short: Fronte-retro, sul lato corto
  calibration: Foglio di calibrazione
  calibration_back: Retro
  calibration_help: Stampa fronte-retro al 100%, sullo stesso lato delle carte. Guarda il retro in
    controluce. Dove la croce del fronte cade sulle due scale, leggi X e Y, e genera di nuovo con
    --back-offset X,Y.
  card_key: Elenco delle carte
  card_key_help: Da consegnare solo quando vengono rivelate in gioco.
  cards: Carte
  case_file: Fascicolo
  certain: Certo, comunque cadano i dadi
  chance: Probabilità
  chance_unknown: ignota
  chance_with_best_play: "{} giocando al meglio"
  changes: Effetti
  characters: Personaggi
  choice: Scelta
  choices: Scelte
  clock_reading: "{} a {} su {}"
  closes: Finisce con
  clue: Indizio
  clue_sheet: Scheda degli indizi
  clue_sheet_help: Spunta ogni indizio quando viene trovato. Un segno mostra a quali conclusioni
    porta.
  clues_needed: Richiede {} su {}
  conclusions: Conclusioni
  connections: Collegamenti
  content_notice: Avvertenze
  contents: Sommario
  continued: segue
  copies: Copie
  copies_count: "{} copie"
  costs: Costo
  creature_index: Indice delle creature
  creatures: Creature
  credits: Riconoscimenti
  cut_help: Stampa al 100%. Questo righello misura 50 mm.
  cut_outs_help: Al posto di carte, ruoli e segnalini
  day: Giorno
  discovery: Scoperta
  distance: distanza
  endings: Finali
  events: Eventi
  exactly: esattamente {}
  exits: Uscite
  failure: Fallimento
  file: File
  flags: Che cosa è vero
  fold: Piega
  for_gm: Master
  for_players: Giocatori
  found: Dove si trova
  free: gratis
  gear: Equipaggiamento
  gives: Dà
  gm: Master
  go_to: "Vai a: {}"
  goal: Obiettivo
  handout: Materiale di gioco
  has_card: con «{}»
  has_conclusion: sapendo «{}»
  hazards: Pericoli
  hex: Esagono
  hours_count: "{} ore"
  icon_credit: Icone di {}, da game-icons.net, con licenza CC BY 3.0.
  index: Indice analitico
  journey_log: Diario di viaggio
  key_roll: Tiro decisivo
  last_start: Ultimo momento per iniziare
  least_clock: All’inizio, almeno
  left: Avanza
  license: Licenza
  locations: Luoghi
  map: Mappa
  map_costs: costa {}
  map_from_prose: Disegnata in base ai passaggi descritti nel testo. Qualcuno può mancare.
  map_gated: con condizione
  map_needs: richiede {}
  map_north: "N"
  map_unless: salvo se {}
  minutes_count: "{} minuti"
  missing_picture: Immagine non disponibile
  modifiers: Modificatori
  more_in_booklet: "(Il resto nel libretto.)"
  most_clock: All’inizio, al massimo
  needs: Richiede
  next: Poi
  no_longer: "non più: {}"
  no_return: Punti di non ritorno
  no_return_loses: fa perdere
  no_return_showing: anche se restano {}
  none_of: "{}: 0"
  not: "non: {}"
  not_certain: Non è certo
  not_proved: Nessun percorso trovato prima che la ricerca si fermasse.
  notes: Note
  nothing_happens: Non succede altro.
  offers: Offre
  once: Una sola volta
  one_hour: 1 ora
  one_player: 1 giocatore
  one_side: Solo fronte
  one_way: senso unico
  open_ending: Il Master può usarlo quando è il caso.
  open_ground: Terreno aperto
  opening: Apertura
  or: "o"
  or_fewer: al massimo {} {}
  or_more: almeno {} {}
  otherwise: Altrimenti
  out_of_reach: irraggiungibile
  overview: Panoramica
  page_ref: p. {}
  pages: Pagine
  per: "{} per {}"
  picture: Immagine
  played_by: Giocato da
  players_count: "{} giocatori"
  pregens: Personaggi pregenerati
  print_exact: al 100%, poi tagliare o piegare
  print_list: Lista di stampa
  print_list_help: Tutto ciò che è nella cartella «players» si può consegnare. Tieni la cartella
    «gm» dietro lo schermo.
  prop_file_copy: Copia d’archivio
  prop_handed_in: Presentato alle
  prop_newspaper: Ultime Notizie
  prop_office: Ufficio di origine
  prop_received: Ricevuto alle
  prop_telegram: Telegramma
  reached_by: Si raggiunge con
  read_aloud: Da leggere
  reference: Viaggio e tempo
  resources: Risorse
  result: Risultato
  reveals: Rivela
  revision: rev. {}
  role: Ruolo
  roles: Ruoli
  roll: Tiro
  roll_bonus: probabilità con {}
  roll_die: su un d{}
  roll_state: probabilità con {}
  rules: Regole
  rules_out: Escluso da
  run_the_game: Condurre la partita
  safest: Via più sicura
  screen: Schermo del Master
  secret: Segreto
  secret_slips: Biglietti segreti
  secret_slips_help: Taglia lungo i trattini, piega all’indietro lungo i puntini e consegna ogni
    biglietto coperto.
  set_to: "{} a {}"
  sides: Lati
  slack: Margine
  start: Inizio
  starting_information: Informazioni iniziali
  starting_state: Stato iniziale
  state_sheet: Scheda di stato
  stuck: Se il gruppo si blocca
  success: Successo
  task: Il vostro compito
  terrain: Terreno
  time: Tempo
  time_to_cover: Durata ({}) secondo la distanza ({})
  timeline: Cronologia
  to_a: "{} per {}"
  tokens: Segnalini
  trifold: Pieghevole
  truth: Che cosa succede davvero
  unless: Salvo se
  unreachable: Nessuna partita arriva a questo finale.
  variant_named: "Variante: {}"
  version: Versione {}
  voice: Voce
  ways_through: Percorsi possibili
  when: Quando
  who: Per
  will_not_accept: Non accetta
