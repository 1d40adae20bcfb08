# French words that show whom a text is for, and those that a kit prints. See `en.yaml`.
# A model wrote this file, and no native speaker has checked it.
sets:
  gm.title: [meneur(s) de jeu, meneuse(s) de jeu, maître(s) de jeu, maître(s) du jeu,
    maîtresse de jeu, maîtresse du jeu, maître du donjon, maître de donjon, gardien des arcanes]
  gm.initials: [MJ, M.J., MD, MdJ]
  gm.title-or-character: [meneur, meneuse, gardien(ne), conteur, conteuse, narrateur, arbitre,
    maître]
  gm.note: [note(s), remarque(s), conseil(s), info(s), information(s), indication(s),
    précision(s), copie, version, exemplaire, contexte, aparté, rappel, attention, usage,
    intention, carte, partie]
  gm.only: [seulement, uniquement, seul(e), réservé(e|s|es), yeux, confidentiel, privé(e)]
  secret.giveaway: [réponse(s), solution(s), secret(s), divulgâcheur]
  secret.solution: [solution(s), déchiffré(e), décodé(e), en réalité, en vérité]
  secret.hidden: [secret(s), secrète(s|ment), caché(e|s|es), dissimulé(e)]
  secret.likely-giveaway: [vérité, coupable, traduction, explication, signification, révélation,
    malédiction, en fait, coulisses]
  secret.story-phrase: [agent secret, ingrédient secret]
  secret.filler: [pour, à, au(x), de, du, d, est, ce, ceci, cela, que, qu, et, sur, en, doivent,
    vraie, bonne, énigme, destiné(e)]
  secret.article: [le, la, les, l, un(e), des]
  secret.unaware: [elle ignore, il ignore, elle ne sait pas, il ne sait pas, à son insu]
  audience.players: [joueur(s), joueuse(s), PJ(s)]
  audience.table: [voix haute, haute voix, écran, paravent]
  audience.negation: [ne, n, pas, jamais, non, interdit]
  audience.withholding: [cacher, inconnu(e), ignorent]
  audience.showing: [montrer, montrez, visible]
  audience.telling: [dire, dites, révéler, révélez, savoir, savent, lire, lisez, donner, voir]
  sheet.thing: [carte, objet, butin, trésor, sort, arme, équipement, indice]
  sheet.of: [de, du, l, la]
  sheet.title: [nom, titre]
  sheet.text: [texte, descriptif, apparence]
  sheet.task: [tâche]
  sheet.copies: [quantité, qté, exemplaires]
  sheet.art: [dessin]
  sheet.icon: [icône]
  sheet.answer: [réponse]
  sheet.property: [valeur, prix, coût, poids, taille, catégorie, rareté, dégâts, portée, propriétés,
    effet(s), durée, niveau, école, temps-d-incantation, composantes, rituel]
  sheet.closing: [aux-niveaux-supérieurs]
  sheet.health: [PV, PdV, points-de-vie]
  sheet.visible: [visible-par-les-joueurs, visibilité, connu, révélé]
  sheet.gm-matter: [PNJ(s), monstres, créatures, bestiaire, rencontres, pièges, rumeurs]
  sheet.sum: [somme]
  sheet.ticked: [oui, vrai]
  sheet.unticked: [non, faux]
  sheet.open: [joueurs, tous]
  sheet.hedge: [peut, parfois, partiellement, jusqu]
  sheet.no-value: [aucun(e), rien]
  table-talk.sure: [les joueurs, aux joueurs, des joueurs, vos joueurs, les joueuses,
    aux joueuses, les PJ(s), aux PJ(s), des PJ(s), note perso(nnelle), note à moi-même]
  table-talk.likely: [dites-leur, dis-leur, leur dites, leur dis, s'ils demandent,
    s'ils le demandent, s'ils posent, ne révélez, jet réussi, test réussi]
  table-talk.first-person: [je, j, moi, mon, ma, mes, nous, notre, nos]
  table-talk.second-person: [tu, toi, ton, ta, tes, vous, votre, vos]
  table-talk.difficulty: [DD]
labels:
  a_day: jour
  after_setback: "Sur {} :"
  agenda: Déroulement
  also_fits: Convient aussi
  always: toujours
  an_hour: heure
  and: et
  answer: Réponse du MJ
  any_of: "{} parmi ({})"
  any_place: En tout lieu
  at_start: En main au départ
  bad_luck: Perdu par
  bad_luck_endless: "{}, encore et encore"
  both_sides_long: Recto verso, bord long
  both_sides_short: Recto verso, bord court
  calibration: Feuille de calage
  calibration_back: Verso
  calibration_help: Imprimez en recto verso à 100 %, sur le même bord que les cartes. Regardez le
    verso à contre-jour. Là où la croix du recto tombe sur les deux règles, lisez X et Y, puis
    recommencez avec --back-offset X,Y.
  card_key: Liste des cartes
  card_key_help: À ne donner qu’une fois révélées en jeu.
  cards: Cartes
  case_file: Dossier
  certain: Certain, quels que soient les dés
  chance: Probabilité
  chance_unknown: inconnue
  chance_with_best_play: "{} en jouant au mieux"
  changes: Effets
  characters: Personnages
  choice: Choix
  choices: Choix
  clock_reading: "{} à {} sur {}"
  closes: Se termine par
  clue: Indice
  clue_sheet: Fiche d’indices
  clue_sheet_help: Cochez chaque indice trouvé. Une marque montre à quelles conclusions il mène.
  clues_needed: Il en faut {} sur {}
  conclusions: Conclusions
  connections: Liaisons
  content_notice: Avertissement
  contents: Sommaire
  continued: suite
  copies: Exemplaires
  copies_count: "{} exemplaires"
  costs: Coût
  creature_index: Index des créatures
  creatures: Créatures
  credits: Crédits
  cut_help: Imprimez à 100 %. Cette règle mesure 50 mm.
  cut_outs_help: À la place des cartes, des rôles et des jetons
  day: Jour
  discovery: Découverte
  distance: distance
  endings: Fins
  events: Événements
  exactly: exactement {}
  exits: Sorties
  failure: Échec
  file: Fichier
  flags: Ce qui est vrai
  fold: Pli
  for_gm: MJ
  for_players: Joueurs
  found: Où la trouver
  free: gratuit
  gear: Équipement
  gives: Donne
  gm: MJ
  go_to: "Aller à : {}"
  goal: But
  handout: Aide de jeu
  has_card: avec « {} »
  has_conclusion: en sachant « {} »
  hazards: Dangers
  hex: Hexagone
  hours_count: "{} heures"
  icon_credit: Icônes de {}, de game-icons.net, sous CC BY 3.0.
  index: Index
  journey_log: Journal de voyage
  key_roll: Jet décisif
  last_start: Dernier moment pour commencer
  least_clock: Au départ, au moins
  left: Reste
  license: Licence
  locations: Lieux
  map: Plan
  map_costs: coûte {}
  map_from_prose: Dessiné d’après les passages que décrit le texte. Il peut en manquer.
  map_gated: sous condition
  map_needs: requiert {}
  map_north: "N"
  map_unless: sauf si {}
  minutes_count: "{} minutes"
  missing_picture: Image indisponible
  modifiers: Modificateurs
  more_in_booklet: "(La suite dans le livret.)"
  most_clock: Au départ, au plus
  needs: Requiert
  next: Ensuite
  no_longer: "n’est plus vrai : {}"
  no_return: Points de non-retour
  no_return_loses: fait perdre
  no_return_showing: alors qu’il reste {}
  none_of: "{} : 0"
  not: "faux : {}"
  not_certain: Incertain
  not_proved: Aucun chemin n’a été trouvé avant l’arrêt de la recherche.
  notes: Notes
  nothing_happens: Il ne se passe rien de plus.
  offers: Propose
  once: Une seule fois
  one_hour: 1 heure
  one_player: 1 joueur
  one_side: Recto
  one_way: sens unique
  open_ending: Le MJ peut y recourir quand cela convient.
  open_ground: Terrain dégagé
  opening: Ouverture
  or: ou
  or_fewer: au plus {} {}
  or_more: au moins {} {}
  otherwise: Sinon
  out_of_reach: hors d’atteinte
  overview: Aperçu
  page_ref: p. {}
  pages: Pages
  per: "{} par {}"
  picture: Image
  played_by: Joué par
  players_count: "{} joueurs"
  pregens: Prétirés
  print_exact: à 100 %, puis couper ou plier
  print_list: Liste d’impression
  print_list_help: Tout le dossier « players » peut être distribué. Gardez le dossier « gm »
    derrière l’écran.
  prop_file_copy: Copie d’archive
  prop_handed_in: Déposé à
  prop_newspaper: Dernières Nouvelles
  prop_office: Bureau d’origine
  prop_received: Reçu à
  prop_telegram: Télégramme
  reached_by: Atteinte par
  read_aloud: À lire
  reference: Voyage et temps
  resources: Ressources
  result: Résultat
  reveals: Révèle
  revision: rév. {}
  role: Rôle
  roles: Rôles
  roll: Jet
  roll_bonus: probabilités à {}
  roll_die: sur un d{}
  roll_state: probabilités avec {}
  rules: Règles
  rules_out: Exclue par
  run_the_game: Mener la partie
  safest: Voie la plus sûre
  screen: Écran du MJ
  secret: Secret
  secret_slips: Billets secrets
  secret_slips_help: Coupez sur les tirets, pliez vers l’arrière sur les points, et remettez chaque
    billet face cachée.
  set_to: "{} à {}"
  sides: Faces
  slack: Marge
  start: Départ
  starting_information: Informations de départ
  starting_state: État de départ
  state_sheet: Fiche de suivi
  stuck: Si le groupe est bloqué
  success: Réussite
  task: Votre tâche
  terrain: Terrain
  time: Temps
  time_to_cover: Durée ({}) selon la distance ({})
  timeline: Chronologie
  to_a: "{} par {}"
  tokens: Jetons
  trifold: Dépliant
  truth: Ce qui se passe vraiment
  unless: Sauf si
  unreachable: Aucune partie n’atteint cette fin.
  variant_named: "Variante : {}"
  version: Version {}
  voice: Voix
  ways_through: Chemins possibles
  when: Quand
  who: Pour
  will_not_accept: Refuse
