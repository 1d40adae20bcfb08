# Portuguese words that show whom a text is for, and those that a kit prints. See `en.yaml`.
# A model wrote this file, and no native speaker has checked it.
sets:
  gm.title: [mestre(s) de jogo, mestre(s) do jogo, mestra do jogo, mestre da masmorra,
    mestre de jogos]
  gm.initials: [MJ, MdJ]
  gm.title-or-character: [mestre, mestra, narrador(a), guardião, guardiã, árbitro]
  gm.note: [nota(s), aviso, dica(s), informação, informações, observação, obs, anotação,
    anotações, cópia, versão, contexto, comentário, lembrete, atenção, uso, mapa, seção]
  gm.only: [só, somente, apenas, exclusivo, reservado, olhos, confidencial, privado]
  secret.giveaway: [resposta(s), solução, soluções, segredo(s)]
  secret.solution: [solução, soluções, gabarito, decifrado, decifrada, na verdade]
  secret.hidden: [segredo(s), secreto(s), secreta(s|mente), oculto(s), oculta(s), escondido,
    escondida]
  secret.likely-giveaway: [verdade, culpado, tradução, explicação, significado, reviravolta,
    maldição, realmente]
  secret.story-phrase: [agente secreto, ingrediente secreto]
  secret.filler: [para, pra, pro, ao(s), de, do(s), da, em, é, isto, isso, que, e, por, sobre,
    devem, correta, verdadeira, enigma]
  secret.article: [o(s), a(s), um(a)]
  secret.unaware: [ela não sabe, ele não sabe, não sabe que, sem saber]
  audience.players: [jogador(es|a|as), PJ(s)]
  audience.table: [voz alta, escudo]
  audience.negation: [não, nunca, jamais]
  audience.withholding: [ocultar, esconder, esconda, desconhecido]
  audience.showing: [mostrar, mostre, visível]
  audience.telling: [dizer, diga, contar, conte, revelar, revele, saber, sabem, ler, leia, dar,
    ver]
  sheet.thing: [carta, objeto, tesouro, magia, feitiço, arma, poção, equipamento, pista]
  sheet.of: [de, do, da]
  sheet.title: [nome, título]
  sheet.text: [descrição, texto, aparência]
  sheet.task: [tarefa]
  sheet.copies: [quantidade, qtd, cópias]
  sheet.art: [imagem]
  sheet.icon: [ícone]
  sheet.answer: [resposta, solução]
  sheet.property: [valor, preço, custo, peso, tamanho, tipo, categoria, raridade, dano, alcance,
    propriedades, efeito(s), cargas, duração, nível, escola, tempo-de-conjuração, componentes,
    concentração]
  sheet.closing: [em-níveis-superiores]
  sheet.health: [PV, pontos-de-vida]
  sheet.visible: [visível(-para-jogadores|-aos-jogadores), visibilidade, público, conhecido,
    revelado]
  sheet.gm-matter: [PdM(s), monstros, criaturas, bestiário, inimigos, encontros, armadilhas, boatos]
  sheet.sum: [soma]
  sheet.ticked: [sim, verdadeiro]
  sheet.unticked: [não, nao, falso]
  sheet.open: [público, jogadores, todos]
  sheet.hedge: [talvez, parcialmente, até]
  sheet.no-value: [nenhum(a), nada]
  table-talk.sure: [os jogadores, aos jogadores, dos jogadores, seus jogadores, os PJ(s),
    aos PJ(s), nota pessoal, nota para mim]
  table-talk.likely: [diga-lhes, diga a eles, conte a eles, conte-lhes, se perguntarem,
    se eles perguntarem, não revele, teste bem-sucedido]
  table-talk.first-person: [eu, me, mim, meu(s), minha(s), nosso, nossa]
  table-talk.second-person: [você(s), tu, te, teu, tua]
  table-talk.difficulty: [CD]
labels:
  a_day: dia
  after_setback: "Com {}:"
  agenda: Roteiro
  also_fits: Também serve
  always: sempre
  an_hour: hora
  and: e
  answer: Resposta do Mestre
  any_of: "{} de ({})"
  any_place: Em qualquer lugar
  at_start: Em mãos no início
  bad_luck: Perde-se por
  bad_luck_endless: "{}, repetidas vezes"
  both_sides_long: Frente e verso, pela borda longa
  both_sides_short: Frente e verso, pela borda curta
  calibration: Folha de calibração
  calibration_back: Verso
  calibration_help: Imprima frente e verso a 100%, pela mesma borda das cartas. Olhe o verso contra
    a luz. Onde a cruz da frente cai nas duas escalas, leia X e Y, e gere de novo com --back-offset
    X,Y.
  card_key: Guia das cartas
  card_key_help: Entregue só quando forem reveladas no jogo.
  cards: Cartas
  case_file: Dossiê
  certain: Certo, sejam quais forem os dados
  chance: Probabilidade
  chance_unknown: desconhecida
  chance_with_best_play: "{} com o melhor jogo"
  changes: Mudanças
  characters: Personagens
  choice: Escolha
  choices: Escolhas
  clock_reading: "{} em {} de {}"
  closes: Termina com
  clue: Pista
  clue_sheet: Ficha de pistas
  clue_sheet_help: Marque cada pista quando for encontrada. Um sinal mostra para quais conclusões
    ela aponta.
  clues_needed: Requer {} de {}
  conclusions: Conclusões
  connections: Ligações
  content_notice: Aviso de conteúdo
  contents: Sumário
  continued: continuação
  copies: Cópias
  copies_count: "{} cópias"
  costs: Custo
  creature_index: Índice de criaturas
  creatures: Criaturas
  credits: Créditos
  cut_help: Imprima a 100%. Esta régua mede 50 mm.
  cut_outs_help: No lugar das cartas, dos papéis e dos marcadores
  day: Dia
  discovery: Descoberta
  distance: distância
  endings: Finais
  events: Eventos
  exactly: exatamente {}
  exits: Saídas
  failure: Falha
  file: Arquivo
  flags: O que é verdade
  fold: Dobra
  for_gm: Mestre
  for_players: Jogadores
  found: Onde está
  free: grátis
  gear: Equipamento
  gives: Dá
  gm: Mestre
  go_to: "Ir para: {}"
  goal: Objetivo
  handout: Material de apoio
  has_card: com “{}”
  has_conclusion: sabendo “{}”
  hazards: Perigos
  hex: Hexágono
  hours_count: "{} horas"
  icon_credit: Ícones de {}, de game-icons.net, sob CC BY 3.0.
  index: Índice remissivo
  journey_log: Diário de viagem
  key_roll: Rolagem decisiva
  last_start: Último momento para começar
  least_clock: No início, pelo menos
  left: Sobra
  license: Licença
  locations: Locais
  map: Mapa
  map_costs: custa {}
  map_from_prose: Desenhado a partir dos caminhos que o texto descreve. Podem faltar alguns.
  map_gated: com condição
  map_needs: requer {}
  map_north: "N"
  map_unless: exceto se {}
  minutes_count: "{} minutos"
  missing_picture: Imagem indisponível
  modifiers: Modificadores
  more_in_booklet: "(Mais no livreto.)"
  most_clock: No início, no máximo
  needs: Requer
  next: Depois
  no_longer: "não mais: {}"
  no_return: Pontos sem volta
  no_return_loses: faz perder
  no_return_showing: embora ainda restem {}
  none_of: "{}: 0"
  not: "não: {}"
  not_certain: Não é certo
  not_proved: Nenhuma rota foi encontrada antes de a busca parar.
  notes: Notas
  nothing_happens: Nada mais acontece.
  offers: Oferece
  once: Só uma vez
  one_hour: 1 hora
  one_player: 1 jogador
  one_side: Só frente
  one_way: sentido único
  open_ending: O Mestre pode usá-lo quando convier.
  open_ground: Terreno aberto
  opening: Abertura
  or: ou
  or_fewer: no máximo {} {}
  or_more: pelo menos {} {}
  otherwise: Caso contrário
  out_of_reach: fora de alcance
  overview: Visão geral
  page_ref: p. {}
  pages: Páginas
  per: "{} por {}"
  picture: Imagem
  played_by: Jogado por
  players_count: "{} jogadores"
  pregens: Personagens prontos
  print_exact: a 100%, depois cortar ou dobrar
  print_list: Lista de impressão
  print_list_help: Tudo na pasta “players” pode ser entregue. Guarde a pasta “gm” atrás do escudo.
  prop_file_copy: Cópia de arquivo
  prop_handed_in: Apresentado às
  prop_newspaper: Últimas Notícias
  prop_office: Estação de origem
  prop_received: Recebido às
  prop_telegram: Telegrama
  reached_by: Alcançado por
  read_aloud: Leia em voz alta
  reference: Viagem e tempo
  resources: Recursos
  result: Resultado
  reveals: Revela
  revision: rev. {}
  role: Papel
  roles: Papéis
  roll: Rolagem
  roll_bonus: probabilidades com {}
  roll_die: em um d{}
  roll_state: probabilidades com {}
  rules: Regras
  rules_out: Descartado por
  run_the_game: Conduzir o jogo
  safest: Caminho mais seguro
  screen: Escudo do Mestre
  secret: Segredo
  secret_slips: Bilhetes secretos
  secret_slips_help: Corte nos traços, dobre para trás nos pontos e entregue cada bilhete virado
    para baixo.
  set_to: "{} para {}"
  sides: Lados
  slack: Folga
  start: Início
  starting_information: Informações iniciais
  starting_state: Estado inicial
  state_sheet: Ficha de estado
  stuck: Se o grupo empacar
  success: Sucesso
  task: Sua tarefa
  terrain: Terreno
  time: Tempo
  time_to_cover: Duração ({}) conforme a distância ({})
  timeline: Cronologia
  to_a: "{} por {}"
  tokens: Marcadores
  trifold: Folheto
  truth: O que realmente acontece
  unless: Exceto se
  unreachable: Nenhum jogo chega a este final.
  variant_named: "Variante: {}"
  version: Versão {}
  voice: Voz
  ways_through: Caminhos possíveis
  when: Quando
  who: Para
  will_not_accept: Não aceita
