# Sets of English nouns. Another language fills them through its `nouns`.

noun_sets:
  ## The language itself, and the source format

  # Open country. Plurals of the words in every terrain set are found too.
  terrain.plain:
    [plain, grass(land), meadow, heath, moor(land), prairie, steppe, savanna, pasture, clear, open,
     countryside]
  # Farmed land.
  terrain.fields: [field, farm(land|stead), orchard, vineyard, paddy, barn, granary]
  # Land under trees.
  terrain.forest:
    [forest(ed), wood(land|ed), grove, glade, thicket, copse, jungle, pine, tree, taiga]
  # Rolling land.
  terrain.hills:
    [hill(y), foothill, downs, knoll, barrow, mound, rise, tor, hollow, vale, valley, dale,
     highland, upland]
  # High and rocky land.
  terrain.mountains:
    [mountain(ous), peak, summit, ridge, pass, crag, cliff, gorge, canyon, volcano, mine, quarry]
  # Wet land.
  terrain.marsh: [marsh(land), swamp, bog, fen, mire, reed, wetland, bayou, morass]
  # Water, and what stands beside it.
  terrain.water:
    [water, lake, mere, pond, loch, tarn, lagoon, sea, ocean, bay, coast, shore, beach, cove, reef,
     island, isle(t), harbo(u)r, jetty, pier, quay, dock, wharf, slip(way), ferry, lighthouse,
     river, ford, weir, sluice, reservoir]
  # Dry land.
  terrain.desert: [desert, dune, sand, badland, waste(land), oasis]
  # Frozen land.
  terrain.snow: [snow(field), ice, glacier, tundra, arctic]
  # Settlements, and their parts.
  terrain.town:
    [town, city, village, hamlet, settlement, urban, square, market, street, lane, alley, plaza,
     district, (work)shop, depot, bakery, smithy, tavern, inn, warehouse, (court)yard, shed, roof]

  # The grammar of ways: "a narrow stair in the north wall leads down to area 4".
  # Things that people get from place to place by.
  ways.noun: [door(s), doorway(s), trapdoor(s), hatch(es), hatchway, gate(s), gateway, portcullis,
    portal(s), arch(es), archway(s), opening(s), entrance(s), entry, exit(s), stair(s), staircase(s),
    stairway(s), stairwell, steps, ladder(s), ramp(s), slope, slide, chute(s), shaft(s), lift,
    elevator, passage(s), passageway(s), corridor(s), hallway(s), tunnel(s), crawlway, crawlspace,
    crawl, hole(s), gap, crack, crevice, fissure, breach, flue, chimney, channel, duct, culvert,
    airlock, way(s), path(s), pathway(s), walkway, catwalk, gangway, ledge, bridge(s), causeway,
    road(s), highway, lane, street, alley, track, trail(s), route(s), ford, ferry, pass, fork, branch]
  # Places that can open into others, but are no ways by themselves.
  ways.space: [room, chamber, hall, cave, cavern, area, gallery, pit, well, river, stream, canal,
    valley, gorge, ravine, sewer]
  # Parts of a place in which a way can be.
  ways.side: [wall, floor, ceiling, roof, corner, side, end, rear, back, middle, centre, center]

  # Labels that say what sort of thing a name is, as in "Boss: The Miller".
  stats.role: [monster, creature, enemy, foe, boss, NPC, villain, adversary, ally, name, combat]
  # The same for what is dangerous and not alive.
  stats.hazard-role: [hazard, trap]
  # Labels of a room or a scene. They are no creature's name, and they end its block.
  stats.scene-label:
    [treasure, loot, reward(s), development(s), exit(s), trap(s), hazard(s), encounter(s), tactics,
     combat, note(s), read aloud, clue(s), example, phase, round, variant, scaling, occupants,
     monster, creature]
  # Things that have an armour class and hit points, and are no creatures.
  stats.object:
    [door(s), gate, portcullis, grate, hatch, trapdoor, chest, lock, wall(s), window, bars, rope,
     chain(s), cage, web(s), bridge, pillar(s), altar, object(s)]
  # Labels that describe a being, in games that have no file.
  stats.quality:
    [might, brawn, grit, nerve, wits, guile, cunning, charm, presence, resolve, willpower, mind,
     soul, reflexes, skill, prowess, finesse, insight, intellect, awareness, fight, threat, menace,
     harm, stress, guard, physique, difficulty]
  # Labels that describe goods, spells, places or sessions.
  stats.not-of-creatures:
    [price, cost, value, weight, bulk, quantity, rarity, range, duration, casting time, population,
     distance, width, length, depth, players, time, date, page, points, votes]
  # Words of a heading under which names with numbers are goods or results.
  stats.tally-heading:
    [price(s), cost(s), shop, store, market, menu, goods, wares, supplies, inventory, treasure,
     loot, reward(s), result(s), score(s), tally, standings, recipe, ingredients, schedule,
     settings]

  ## Who may see a text

  # Things that a mark such as "secret room" can be about.
  mark.thing: [location(s), place(s), room(s), area(s), path(s), route(s), way(s), connection(s),
    door(s), passage(s), clock(s), resource(s), state, entry, entries, tracker(s), status]
  # Ways that players have yet to find, when they are called secret or hidden.
  mark.way: [door(s), trapdoor(s), hatch(es), panel(s), passage(s), passageway(s), tunnel(s), stair(s),
    staircase(s), way(s), path(s), route(s), trail(s), entrance(s), exit(s)]

  # Words of a title that say what sort of paper a handout is.
  handout.telegram: [telegram, wire, cable, telegraph]
  handout.newspaper: [newspaper, clipping, cutting, article, gazette, times, herald, obituary, headline]
  handout.ticket: [ticket, receipt, stub, pass, voucher]
  handout.ledger: [ledger, register, accounts, manifest, log, logbook, inventory]
  handout.map: [map, chart, plan]
  handout.typed: [report, memo, memorandum, file, transcript, dossier, typed]
  handout.letter: [letter, note, diary, journal, postcard, will, invitation]

  # Labels of the other parts of a room, at which its treasure ends.
  suggested.room-label: [exit, connection, door, monster, creature, enemy, encounter, NPC, trap,
    hazard, feature, development, tactic, light(ing), XP]

  ## Headings and labels

  # Nouns that name a place, besides those of terrain and `map.room`. Their plurals count too.
  places.noun: [abbey, alley, antechamber, apartment, building, estate, grounds, lounge, museum,
    mausoleum, station, hangar, cockpit, reactor, centre, center, archive, armory, armoury, attic, balcony, barn, barracks,
    basement, bath, beach, bedroom, belfry, bridge, cabin, camp, castle, catacomb, cave, cavern,
    cell, cellar, cemetery, chamber, chapel, chasm, church, cistern, clearing, cliff, closet,
    corridor, cottage, court, courtyard, crossroads, crypt, deck, den, dock, dormitory, dungeon,
    entrance, entry, farm, field, ford, forest, forge, fort, foyer, gallery, garden, gate, glade,
    grotto, grove, hall, harbor, harbour, hill, hold, house, hut, inn, island, jetty, keep, kitchen,
    lab, laboratory, lair, lake, landing, larder, library, lobby, loft, manor, mansion, market, mill,
    mine, nave, nest, observatory, office, palace, pantry, parlor, parlour, passage, path, pier, pit,
    pond, pool, porch, prison, quarters, river, road, roof, room, ruin, sanctum, sewer, shaft, shed,
    shop, shore, shrine, square, stable, stair, staircase, stairway, storage, store, street, study,
    swamp, tavern, temple, terrace, tomb, tower, trail, treasury, tunnel, vault, vestibule, vestry,
    village, well, wood, workshop, yard]
  # Things in a place. A numbered room may be named after one, but so is a part of a room.
  places.fixture: [alcove, altar, bunk, door, exit, fountain, statue, throne, wall, level, outside,
    exterior, interior]
  # A heading whose noun is one of these gathers things that are no places, whatever their names.
  places.other-things: [rumo(u)rs, hooks, clues, NPCs, characters, factions, monsters, creatures,
    bestiary, items, treasures, rewards, spells, endings, outcomes, questions, steps, rules, tips,
    handouts, contents, objectives, goals, credits, changelog]
  # A heading whose noun is one of these is no place, even among places.
  places.not-a-place: [feature, detail, note, rule, advice, tip, information, description, summary,
    history, lore, map, key, legend, layout, table, encounter, event, monster, creature, enemy,
    inhabitant, denizen, occupant, NPC, faction, rumo(u)r, clue, treasure, loot, reward, item, trap,
    hazard, weather, lighting, atmosphere, ambience, effect, condition, travel, movement, navigation,
    exploration, tactic, development, aftermath, timeline, appendix, general, credit, stat, combat,
    setting, thing]
  # Words of a heading whose numbers are dates.
  places.dated: [history, timeline, chronology, schedule, timetable, calendar]
  # Words that are common where a place is described.
  places.scenery: [door(s), floor, ceiling, wall(s), stairs, north, south, east, west, exit, room,
    chamber, passage, corridor]

  ## Documents and notes

  # With one of these words, a heading gathers the parts of one site, so that a kitchen under it is
  # not the kitchen of another note.
  book.own-places: [rooms, room, areas, key]

  ## Icons and maps

  # Words for a path that is drawn as stairs.
  map.stairs: [stair(s), staircase(s), stairway(s), steps, ladder(s)]
  # Words for a path that is drawn with a door.
  map.door: [door(s), doorway(s), gate(s), hatch, trapdoor(s), portcullis]
  # Rooms that are drawn with such furniture.
  map.with-graves: [crypt, tomb, mausoleum, catacomb(s)]
  map.with-stores: [cellar, storeroom, store, storage, pantry, warehouse, yard]
  map.with-books: [library, study, archive, office]
  map.with-beds: [barracks, dormitory, bedroom, quarters]
  map.with-pillars: [hall, chapel, temple, shrine, sanctum, nave, throne]
  map.with-tables: [kitchen, workshop, tavern, laboratory, forge]
  # Words for a first room that is entered from outside.
  map.entrance: [entrance, entry, gate, gatehouse, porch, foyer, vestibule, lobby, yard, courtyard]
  # Words for a path that is drawn too narrow to walk along.
  map.crawlway: [crawlway, crawlspace, crawl, crack, crevice, fissure, flue, duct, culvert]
  # Words for a path that is an open passage indoors.
  map.passage: [corridor(s), passage(s), passageway(s), tunnel(s), hallway(s), arch, archway(s)]
  # Parts of a train, whose places are drawn as carriages.
  map.train:
    [car(s), carriage(s), coach, van(s), wagon(s), berth(s), compartment(s), sleeper(s), caboose(s),
     locomotive(s), gangway(s)]
  # Places and paths along a railway.
  map.railway:
    [station(s), platform(s), halt(s), junction(s), siding(s), terminus, signal(s), railway(s),
     rail(s), train(s)]
  # Places and paths along a river.
  map.river:
    [river(s), ford(s), weir(s), lock(s), rapids, falls, waterfall(s), ferry, upstream, downstream,
     upriver, downriver, canal(s)]
  # Places and paths along a road.
  map.road: [road(s), highway(s), mile(s), milestone(s), toll(s), tollhouse(s), turnpike(s)]
  # Places that are indoors or under ground.
  map.room:
    [room(s), chamber(s), hall(s), hallway(s), corridor(s), cellar(s), crypt(s), vault(s), cell(s),
     kitchen(s), pantry, larder(s), library, study, attic(s), loft(s), bedroom(s), parlour(s),
     parlor(s), gallery, chapel(s), sanctum(s), tomb(s), cave(s), cavern(s), grotto(s), lair(s),
     tunnel(s), stair(s), stairway(s), antechamber(s), vestibule(s), foyer(s), lobby, armory,
     armoury, barracks, laboratory, lab(s), office(s), refectory, cloister(s), dormitory,
     storeroom(s), guardroom(s), gatehouse(s), floor(s), pit(s), airlock(s), deck(s), cabin(s)]
  # Rooms that are drawn with rough walls and no tiles.
  map.cave:
    [cave(s), cavern(s), grotto(s), lair(s), den(s), burrow(s), nest(s), chasm(s), hollow(s),
     warren(s)]
  # Rooms that are drawn round.
  map.round-room:
    [tower(s), pit(s), well(s), pool(s), dome(s), rotunda(s), cistern(s), turret(s), furnace(s)]
  # Rooms that are drawn with their corners cut off.
  map.grand-room:
    [chapel(s), temple(s), shrine(s), sanctum(s), crypt(s), vault(s), tomb(s), throne(s), reliquary,
     airlock(s)]

  ## The look of a page

  # In a picture's name or caption, words that say that it is a map.
  point-map.picture: [map(s), plan]

  # Nouns in a title that call for a cover by night.
  cover.night: [night, midnight, moon(light), star(light), dark(ness), shadow, ghost, haunted,
    dream]
  # Nouns in a title or pitch that call for each of the landscapes on a cover.
  cover.space: [space(ship), starship, planet, orbit, galaxy, asteroid, airlock, colony, void,
    derelict]
  cover.snow: [snow, winter, ice, frost, frozen, glacier, blizzard, tundra, arctic, sledge]
  cover.sea: [sea, ocean, ship, island, isle, coast, harbo(u)r, tide, lighthouse, pirate, bay,
    reef, ferry, lake, salt, drowned]
  cover.marsh: [marsh, fen, swamp, bog, mire, moor, reed, river]
  cover.desert: [desert, sand, dune, pyramid, oasis, waste]
  cover.cave: [cave(rn), dungeon, crypt, tomb, mine, tunnel, underground, cellar, vault, barrow,
    catacomb, lair, depth]
  cover.town: [town, city, street, village, market, square, alley, inn, tavern, house, manor,
    museum, district, guild, roof]
  cover.forest: [forest, wood(land), tree, grove, jungle, wolf, hunt]
  cover.mountains: [mountain, peak, cliff, summit, volcano, crag, dragon]
  cover.hills: [hill, meadow, valley, field, farm, road, journey, travel]
