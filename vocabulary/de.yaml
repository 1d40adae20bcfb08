# German words that show whom a text is for, and those that a kit prints. See `en.yaml`.
# A model wrote this file, and no native speaker has checked it.
sets:
  gm.title: [Spielleiter(s|in|n), Spielleitung, Spielmeister(s|in),
    Meisterinfo(s|rmation|rmationen), Meisterwissen, Meisterhinweis(e), Meisternotiz(en)]
  gm.initials: [SL(s)]
  gm.title-or-character: [Meister(s|in), Erzähler(s|in), Hüter(s|in), Schiedsrichter(s)]
  gm.note: [Hinweis(e), Notiz(en), Anmerkung(en), Anm, Info(s), Information(en), Tipp(s),
    Hintergrund, Wissen, Kopie, Fassung, Version, Exemplar, Kommentar, Achtung, Teil, Karte]
  gm.only: [nur, ausschließlich, Augen, vertraulich, privat]
  secret.giveaway: [Antwort(en), Lösung(en), Auflösung, Geheimnis(se)]
  secret.solution: [Lösung(en), Auflösung, Lösungswort, Rätsellösung, entschlüsselt, Klartext,
    in Wahrheit, in Wirklichkeit]
  secret.hidden: [geheim(e|er|es|en), Geheimnis(se), Geheiminfo(rmation|rmationen),
    versteckt(e|er|es), verborgen(e|er|es)]
  secret.likely-giveaway: [Wahrheit, Wendung, Täter, Übersetzung, Erklärung, Bedeutung,
    tatsächlich, eigentlich, wirklich, Fluch]
  secret.story-phrase: [streng geheim]
  secret.filler: [für, f, d, an, zum, zur, zu, von, vom, vor, in, im, ist, was, und,
    dies(e|er|es), davon, bestimmt, wahre, richtige, Rätsel(s), sollen, dürfen, auf]
  secret.article: [der, die, das, den, dem, des, ein(e|en|em|er)]
  secret.unaware: [sie nicht weiß, er nicht weiß, weiß nicht dass, ahnt nicht]
  audience.players: [Spieler(n|in|innen), Spielende(n), SC(s), Spielercharakter(e|en)]
  audience.table: [vorlesen, Spielleiterschirm]
  audience.negation: [nicht(s), nie(mals), kein(e|en), keinesfalls]
  audience.withholding: [verbergen, verheimlichen, vorenthalten, unbekannt]
  audience.showing: [zeigen, sichtbar]
  audience.telling: [sagen, verraten, wissen, erfahren, lesen, geben, sehen]
  sheet.thing: [Karte, Gegenstand, Objekt, Beute, Schatz, Zauber, Waffe, Trank, Ausrüstung,
    Artefakt]
  sheet.of: [des, der]
  sheet.title: [Titel, Bezeichnung, Zaubername, Gegenstandsname]
  sheet.text: [Beschreibung, Aussehen, Regeltext]
  sheet.task: [Aufgabe]
  sheet.copies: [Anzahl, Menge]
  sheet.art: [Bild]
  sheet.icon: [Piktogramm]
  sheet.answer: [Antwort, Lösung]
  sheet.property: [Wert, Preis, Kosten, Gewicht, Größe, Typ, Kategorie, Seltenheit, Schaden,
    Reichweite, Eigenschaften, Wirkung, Effekt, Ladungen, Dauer, Wirkungsdauer, Stufe, Grad, Schule,
    Zeitaufwand, Komponenten, Konzentration]
  sheet.closing: [auf-höheren-Graden]
  sheet.health: [TP, Trefferpunkte, LP, LeP, Lebenspunkte]
  sheet.visible: [(für-Spieler-)sichtbar, sichtbar-für-Spieler, Sichtbarkeit, öffentlich, bekannt]
  sheet.gm-matter: [NSC(s), Gegner, Begegnungen, Kreaturen, Fallen, Gerüchte]
  sheet.sum: [Summe, gesamt]
  sheet.ticked: [ja, j, wahr]
  sheet.unticked: [nein, falsch]
  sheet.open: [öffentlich, offen, Spieler, alle]
  sheet.hedge: [vielleicht, teilweise, später, bis]
  sheet.no-value: [kein(e|s), nichts]
  table-talk.sure: [die Spieler, den Spielern, der Spieler, die Spielenden, den Spielenden,
    die SC(s), den SC(s), die Spielercharaktere, Notiz an mich]
  table-talk.likely: [sag(e) ihnen, verrate ihnen, wenn sie fragen, falls sie fragen,
    wenn sie nachfragen, auf Nachfrage, nicht verraten, die Helden, den Helden,
    gelungene(r|n) Probe, erfolgreiche(r|n) Probe]
  table-talk.first-person: [ich, mich, mir, mein(e|en|em|er), wir, uns, unser(e)]
  table-talk.second-person: [du, dich, dir, dein(e|en|em|er), euch, euer]
  table-talk.difficulty: [SG]
labels:
  a_day: Tag
  after_setback: "Bei {}:"
  agenda: Ablauf
  also_fits: Passt auch
  always: immer
  an_hour: Stunde
  and: und
  answer: Antwort für die SL
  any_of: beliebige {} aus ({})
  any_place: An jedem Ort
  at_start: Von Anfang an dabei
  bad_luck: Scheitert an
  bad_luck_endless: "{}, immer wieder"
  both_sides_long: Beidseitig, über die lange Kante
  both_sides_short: Beidseitig, über die kurze Kante
  calibration: Kalibrierbogen
  calibration_back: Rückseite
  calibration_help: Beidseitig in 100 % drucken, über dieselbe Kante wie die Karten. Mit der
    Rückseite zu dir gegen das Licht halten. Wo das Kreuz der Vorderseite auf die beiden Skalen
    fällt, X und Y ablesen und mit --back-offset X,Y neu erstellen.
  card_key: Kartenübersicht
  card_key_help: Erst ausgeben, wenn sie im Spiel entdeckt werden.
  cards: Karten
  case_file: Fallakte
  certain: Sicher, wie die Würfel auch fallen
  chance: Chance
  chance_unknown: unbekannt
  chance_with_best_play: "{} bei bestem Spiel"
  changes: Ändert
  characters: Personen
  choice: Entscheidung
  choices: Entscheidungen
  clock_reading: "{} bei {} von {}"
  closes: Endet mit
  clue: Hinweis
  clue_sheet: Hinweisbogen
  clue_sheet_help: Hake jeden Hinweis ab, sobald er gefunden ist. Eine Marke zeigt, auf welche
    Schlüsse er deutet.
  clues_needed: Braucht {} von {}
  conclusions: Schlüsse
  connections: Verbindungen
  content_notice: Inhaltshinweis
  contents: Inhalt
  continued: Fortsetzung
  copies: Anzahl
  copies_count: "{} Stück"
  costs: Kosten
  creature_index: Verzeichnis der Kreaturen
  creatures: Kreaturen
  credits: Mitwirkende
  cut_help: In 100 % drucken. Dieses Lineal ist 50 mm lang.
  cut_outs_help: Statt der Karten, Rollenkarten und Marker
  day: Tag
  discovery: Entdeckung
  distance: Entfernung
  endings: Enden
  events: Ereignisse
  exactly: genau {}
  exits: Ausgänge
  failure: Fehlschlag
  file: Datei
  flags: Was gilt
  fold: Falz
  for_gm: SL
  for_players: Spielende
  found: Fundort
  free: kostenlos
  gear: Ausrüstung
  gives: Bringt
  gm: SL
  go_to: "Weiter zu: {}"
  goal: Ziel
  handout: Handout
  has_card: im Besitz von „{}“
  has_conclusion: im Wissen um „{}“
  hazards: Gefahren
  hex: Hexfeld
  hours_count: "{} Stunden"
  icon_credit: Symbole von {}, von game-icons.net, unter CC BY 3.0.
  index: Register
  journey_log: Reisetagebuch
  key_roll: Wichtigster Wurf
  last_start: Spätester Beginn
  least_clock: Zu Beginn mindestens
  left: Übrig
  license: Lizenz
  locations: Schauplätze
  map: Karte
  map_costs: kostet {}
  map_from_prose: Nach den Wegen gezeichnet, die der Text beschreibt. Einige können fehlen.
  map_gated: mit Bedingung
  map_needs: braucht {}
  map_north: "N"
  map_unless: außer {}
  minutes_count: "{} Minuten"
  missing_picture: Bild nicht verfügbar
  modifiers: Modifikatoren
  more_in_booklet: "(Mehr im Heft.)"
  most_clock: Zu Beginn höchstens
  needs: Braucht
  next: Danach
  no_longer: "nicht mehr: {}"
  no_return: Kein Zurück
  no_return_loses: verspielt
  no_return_showing: obwohl noch {} übrig sind
  none_of: "{}: 0"
  not: "nicht: {}"
  not_certain: Nicht sicher
  not_proved: Bis zum Abbruch der Suche wurde kein Weg gefunden.
  notes: Notizen
  nothing_happens: Weiter geschieht nichts.
  offers: Bietet
  once: Nur einmal
  one_hour: 1 Stunde
  one_player: 1 Person
  one_side: Einseitig
  one_way: nur in eine Richtung
  open_ending: Die SL kann es wählen, wann immer es passt.
  open_ground: Offenes Gelände
  opening: Einstieg
  or: oder
  or_fewer: höchstens {} {}
  or_more: mindestens {} {}
  otherwise: Sonst
  out_of_reach: unerreichbar
  overview: Überblick
  page_ref: S. {}
  pages: Seiten
  per: "{} pro {}"
  picture: Bild
  played_by: Gespielt von
  players_count: "{} Personen"
  pregens: Vorgefertigte Charaktere
  print_exact: in 100 %, dann schneiden oder falten
  print_list: Druckliste
  print_list_help: Alles im Ordner „players“ darf ausgegeben werden. Der Ordner „gm“ bleibt hinter
    dem Schirm.
  prop_file_copy: Aktenkopie
  prop_handed_in: Aufgegeben um
  prop_newspaper: Neueste Nachrichten
  prop_office: Aufgabeamt
  prop_received: Aufgenommen um
  prop_telegram: Telegramm
  reached_by: Erreicht durch
  read_aloud: Vorlesen
  reference: Reise und Zeit
  resources: Vorräte
  result: Ergebnis
  reveals: Enthüllt
  revision: Fass. {}
  role: Rolle
  roles: Rollen
  roll: Wurf
  roll_bonus: Chancen bei {}
  roll_die: auf einem W{}
  roll_state: Chancen mit {}
  rules: Regeln
  rules_out: Ausgeschlossen durch
  run_the_game: Das Spiel leiten
  safest: Sicherster Weg
  screen: SL-Schirm
  secret: Geheim
  secret_slips: Geheimzettel
  secret_slips_help: An den Strichen schneiden, an den Punkten nach hinten falten und jeden Zettel
    verdeckt übergeben.
  set_to: "{} auf {}"
  sides: Druck
  slack: Spielraum
  start: Start
  starting_information: Anfangswissen
  starting_state: Anfangszustand
  state_sheet: Zustandsbogen
  stuck: Wenn die Gruppe feststeckt
  success: Erfolg
  task: Eure Aufgabe
  terrain: Gelände
  time: Zeit
  time_to_cover: Dauer ({}) je Strecke ({})
  timeline: Zeitleiste
  to_a: "{} pro {}"
  tokens: Marker
  trifold: Faltblatt
  truth: Was wirklich geschieht
  unless: Außer
  unreachable: Kein Spiel erreicht dieses Ende.
  variant_named: "Variante: {}"
  version: Version {}
  voice: Stimme
  ways_through: Wege ans Ziel
  when: Wann
  who: Für
  will_not_accept: Lehnt ab
