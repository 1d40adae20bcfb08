# Polish words that show whom a text is for, and those that a kit prints. See `en.yaml`.
# A model wrote this file, and no native speaker has checked it.
sets:
  gm.title: [mistrz(a|owi|em|u|yni|ów) gry, mistrz(a|owi|em) podziemi,
    strażnik(a|owi|iem) tajemnic]
  gm.initials: [MG, M.G.]
  gm.title-or-character: [mistrz(a|owi|yni), strażnik(a|owi), narrator(a|owi), prowadzący,
    prowadzącego, prowadzącemu, prowadząca, prowadzącej, sędzia, sędziego]
  gm.note: [uwaga, uwagi, notatka, notatki, nota, informacja, informacje, wskazówka, wskazówki,
    porada, kopia, wersja, tło, komentarz, wiedza, wiadomości, mapa, sekcja]
  gm.only: [tylko, wyłącznie, jedynie, oczu, poufne, prywatne]
  secret.giveaway: [odpowiedź, odpowiedzi, rozwiązanie, rozwiązania, sekret(y), tajemnica,
    tajemnice]
  secret.solution: [rozwiązanie, rozwiązania, odszyfrowane, w rzeczywistości, tak naprawdę]
  secret.hidden: [sekret(y|ne|ny|na), tajemnica, tajne, tajny, tajna, ukryte, ukryty, ukryta]
  secret.likely-giveaway: [prawda, sprawca, tłumaczenie, wyjaśnienie, znaczenie, naprawdę, klątwa,
    kulisy]
  secret.story-phrase: [ściśle tajne, tajny agent]
  secret.filler: [dla, do, od, o, w, na, przed, jest, to, tego, tym, co, czego, i, powinni,
    poprawna, prawdziwe, zagadki]
  secret.article: [ten, ta]
  secret.unaware: [czego nie wie, nie wie że]
  audience.players: [gracz(e|y|om|ami|a), BG]
  audience.table: [na głos, ekranem]
  audience.negation: [nie, nigdy]
  audience.withholding: [ukryj, ukryć, nieznane]
  audience.showing: [pokazuj, pokazywać, widoczne]
  audience.telling: [mów(ić), zdradzaj, ujawniaj, wiedzą, wiedzieć, czytaj, czytać, dawaj]
  sheet.thing: [karta, przedmiot(u), łup, skarb, czar(u), zaklęcie, zaklęcia, broń, mikstura,
    ekwipunek]
  sheet.of: [dla]
  sheet.title: [nazwa(-przedmiotu|-czaru|-zaklęcia), tytuł, imię]
  sheet.text: [opis, tekst, wygląd]
  sheet.task: [zadanie]
  sheet.copies: [ilość, kopie]
  sheet.art: [obraz(ek), ilustracja]
  sheet.icon: [ikona]
  sheet.answer: [odpowiedź, rozwiązanie]
  sheet.property: [wartość, cena, koszt, waga, rozmiar, typ, rodzaj, kategoria, rzadkość, obrażenia,
    zasięg, właściwości, efekt, działanie, ładunki, czas-trwania, poziom, krąg, szkoła,
    czas-rzucania, komponenty, koncentracja, rytuał]
  sheet.closing: [na-wyższych-kręgach, na-wyższych-poziomach]
  sheet.health: [PW, PŻ, punkty-wytrzymałości, punkty-życia, żywotność]
  sheet.visible: [widoczne(-dla-graczy), widoczny, widoczność, jawne]
  sheet.gm-matter: [BN(i), potwory, bestiariusz, przeciwnicy, spotkania, pułapki, plotki]
  sheet.sum: [suma, razem]
  sheet.ticked: [tak, prawda]
  sheet.unticked: [nie, fałsz]
  sheet.open: [jawne, gracze, wszyscy]
  sheet.hedge: [może, częściowo, później, dopóki]
  sheet.no-value: [brak, nic]
  table-talk.sure: [gracze, graczom, graczy, graczami, notatka dla siebie]
  table-talk.likely: [powiedz im, mów im, jeśli zapytają, jeżeli zapytają, jeśli spytają,
    nie zdradzaj, nie ujawniaj, udany test]
  table-talk.first-person: [ja, mnie, mi, mój, moja, moje, nas, nam, nasz]
  table-talk.second-person: [ty, ciebie, cię, ci, twój, twoja, twoje, was, wam]
  table-talk.difficulty: [ST]
labels:
  a_day: dzień
  after_setback: "Przy wyniku {}:"
  agenda: Plan sesji
  also_fits: Pasuje też
  always: zawsze
  an_hour: godzina
  and: i
  answer: Odpowiedź MG
  any_of: "{} spośród ({})"
  any_place: W dowolnym miejscu
  at_start: Od początku w grze
  bad_luck: Przyczyna porażki
  bad_luck_endless: "{}, raz za razem"
  both_sides_long: Dwustronnie, wzdłuż długiej krawędzi
  both_sides_short: Dwustronnie, wzdłuż krótkiej krawędzi
  calibration: Arkusz kalibracyjny
  calibration_back: Tył
  calibration_help: Wydrukuj dwustronnie w skali 100%, wzdłuż tej samej krawędzi co karty. Spójrz na
    tył pod światło. Tam, gdzie krzyżyk z przodu pada na obie skale, odczytaj X i Y, i wygeneruj
    ponownie z --back-offset X,Y.
  card_key: Spis kart
  card_key_help: Wręczaj dopiero po odkryciu w grze.
  cards: Karty
  case_file: Akta sprawy
  certain: Pewne bez względu na kości
  chance: Szansa
  chance_unknown: nieznana
  chance_with_best_play: "{} przy najlepszej grze"
  changes: Zmiany
  characters: Postacie
  choice: Wybór
  choices: Wybory
  clock_reading: "{}: {} z {}"
  closes: Zakończenie
  clue: Wskazówka
  clue_sheet: Arkusz wskazówek
  clue_sheet_help: Odhacz każdą znalezioną wskazówkę. Znak pokazuje, do jakich wniosków prowadzi.
  clues_needed: Potrzeba {} z {}
  conclusions: Wnioski
  connections: Połączenia
  content_notice: Ostrzeżenie o treści
  contents: Spis treści
  continued: ciąg dalszy
  copies: Kopie
  copies_count: "{} egz."
  costs: Koszt
  creature_index: Indeks stworzeń
  creatures: Stworzenia
  credits: Twórcy
  cut_help: Drukuj w skali 100%. Ta linijka ma 50 mm.
  cut_outs_help: Zamiast kart, kart ról i żetonów
  day: Dzień
  discovery: Odkrycie
  distance: odległość
  endings: Zakończenia
  events: Wydarzenia
  exactly: dokładnie {}
  exits: Wyjścia
  failure: Porażka
  file: Plik
  flags: Co jest prawdą
  fold: Zgięcie
  for_gm: MG
  for_players: Gracze
  found: Gdzie jest
  free: za darmo
  gear: Ekwipunek
  gives: Daje
  gm: MG
  go_to: "Dalej: {}"
  goal: Cel
  handout: Pomoc
  has_card: z kartą „{}”
  has_conclusion: z wnioskiem „{}”
  hazards: Zagrożenia
  hex: Heks
  hours_count: "{} godz."
  icon_credit: "Ikony: {}, z game-icons.net, na licencji CC BY 3.0."
  index: Indeks
  journey_log: Dziennik podróży
  key_roll: Najważniejszy rzut
  last_start: Ostatni moment na start
  least_clock: Na starcie co najmniej
  left: Zostaje
  license: Licencja
  locations: Miejsca
  map: Mapa
  map_costs: "koszt: {}"
  map_from_prose: Narysowana według przejść opisanych w tekście. Niektórych może brakować.
  map_gated: pod warunkiem
  map_needs: "wymaga: {}"
  map_north: "N"
  map_unless: chyba że {}
  minutes_count: "{} min"
  missing_picture: Brak obrazu
  modifiers: Modyfikatory
  more_in_booklet: "(Więcej w broszurze.)"
  most_clock: Na starcie najwyżej
  needs: Wymaga
  next: Dalej
  no_longer: "już nie: {}"
  no_return: Punkty bez odwrotu
  no_return_loses: przekreśla
  no_return_showing: choć zostaje jeszcze {}
  none_of: "{}: 0"
  not: "nie: {}"
  not_certain: Niepewne
  not_proved: Przed przerwaniem szukania nie znaleziono drogi.
  notes: Notatki
  nothing_happens: Nic więcej się nie dzieje.
  offers: Oferuje
  once: Tylko raz
  one_hour: 1 godzina
  one_player: 1 gracz
  one_side: Jednostronnie
  one_way: w jedną stronę
  open_ending: MG może je ogłosić w dogodnej chwili.
  open_ground: Otwarty teren
  opening: Otwarcie
  or: lub
  or_fewer: najwyżej {} × {}
  or_more: co najmniej {} × {}
  otherwise: W przeciwnym razie
  out_of_reach: poza zasięgiem
  overview: Zarys
  page_ref: s. {}
  pages: Strony
  per: "{} / {}"
  picture: Obraz
  played_by: Gracz
  players_count: "{} graczy"
  pregens: Gotowe postacie
  print_exact: w skali 100%, potem wytnij lub złóż
  print_list: Lista wydruków
  print_list_help: Wszystko z folderu „players” można wręczyć. Folder „gm” trzymaj za ekranem.
  prop_file_copy: Kopia do akt
  prop_handed_in: Nadano o
  prop_newspaper: Ostatnie Wiadomości
  prop_office: Urząd nadania
  prop_received: Odebrano o
  prop_telegram: Telegram
  reached_by: Prowadzi tu
  read_aloud: Przeczytaj na głos
  reference: Podróż i czas
  resources: Zasoby
  result: Wynik
  reveals: Odkrywa
  revision: wer. {}
  role: Rola
  roles: Role
  roll: Rzut
  roll_bonus: szanse przy {}
  roll_die: na k{}
  roll_state: "szanse przy: {}"
  rules: Zasady
  rules_out: Wyklucza je
  run_the_game: Prowadzenie gry
  safest: Najpewniejsza droga
  screen: Ekran MG
  secret: Sekret
  secret_slips: Tajne liściki
  secret_slips_help: Wytnij wzdłuż kresek, zegnij do tyłu wzdłuż kropek i wręcz każdy liścik
    zakryty.
  set_to: "{} na {}"
  sides: Druk
  slack: Zapas
  start: Start
  starting_information: Wiedza początkowa
  starting_state: Stan początkowy
  state_sheet: Arkusz stanu
  stuck: Gdy drużyna utknie
  success: Sukces
  task: Wasze zadanie
  terrain: Teren
  time: Czas
  time_to_cover: Czas ({}) według odległości ({})
  timeline: Oś czasu
  to_a: "{} / {}"
  tokens: Żetony
  trifold: Składanka
  truth: Co się naprawdę dzieje
  unless: Chyba że
  unreachable: Żadna gra nie dochodzi do tego zakończenia.
  variant_named: "Wariant: {}"
  version: Wersja {}
  voice: Głos
  ways_through: Możliwe drogi
  when: Kiedy
  who: Dla
  will_not_accept: Nie zgodzi się na
