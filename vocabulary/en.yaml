# The English words that gmpress looks for. `docs/vocabulary.md` describes this file.

sets:
  ## The language itself, and the source format

  # Words that hold a sentence together and say little by themselves.
  english.function-word:
    [a, an, the, and, or, but, nor, of, to, in, "on", at, by, for, from, with, without, into, onto,
     over, under, up, "off", out, is, are, was, were, be, been, has, have, had, do, does, can,
     cannot, may, must, will, not, "no", it, its, this, that, these, those, they, their, them, you,
     your, we, our, he, she, his, her, as, if, when, while, until, unless, after, before, than,
     then, so, each, every, any, all, both, some, only, who, what, which, where, how]
  # The word before the last item of a list in which every item counts.
  english.and: [and]
  # The word before the last item of a list of alternatives.
  english.or: [or]
  # The article, which a name may be mentioned with or without.
  english.the: [the]
  # The word that ends the head of a noun phrase, as in "flasks of oil".
  english.of: [of]
  # The numbers from 0 to 19, in order.
  english.small-number:
    [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
     fourteen, fifteen, sixteen, seventeen, eighteen, nineteen]
  # The tens from 20 to 90, in order.
  english.tens: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
  # Endings of nouns whose plural is irregular.
  english.irregular-singular: [man, f, mouse]
  # What each of those endings becomes, in the same order.
  english.irregular-plural: [men, ves, mice]

  # The value of a key or a flag that is true.
  value.true: ["true", "yes", "on"]
  # The value of a key or a flag that is false.
  value.false: ["false", "no", "off"]

  # The Markdown label of a card's `label`. In these four sets, `extract` writes the first word.
  card-keys.label: [Handout label]
  # The Markdown label of a card's `style`.
  card-keys.style: [Handout style]
  # The Markdown label of a card's `copies`.
  card-keys.copies: [Copies]
  # The Markdown label of a card's `full_page`.
  card-keys.full-page: [Full page]

  # What a flag that is set is compared with.
  condition.true: ["true", "yes"]
  # What a flag that is not set is compared with.
  condition.false: ["false", "no"]
  # Those of the two sets above that only a rule would use. The others are common in prose.
  condition.formal-truth: ["true", "false"]
  # The verb between a label and its value: "Lamps is 2".
  condition.is: [is, are, must be]
  # Operators that ask for the value or more.
  condition.at-least: [at least, no less than, no fewer than]
  # Operators that ask for the value or less.
  condition.at-most: [at most, no more than]
  # Operators that ask for more than the value.
  condition.more-than: [more than, greater than, above, over]
  # Operators that ask for less than the value.
  condition.less-than: [less than, fewer than, below, under]
  # Operators that ask for the value itself.
  condition.equal: [exactly, equals]
  # Operators that ask for anything but the value.
  condition.not-equal: [is not, not]
  # Words that make an operator common in prose, so that it counts only beside a declared label.
  condition.everyday-operator: [above, over, below, under, exactly, equals, greater, "no"]
  # What follows a value to ask for it or more.
  condition.or-more: [or more, or higher, or greater, or above, or over]
  # What follows a value to ask for it or less.
  condition.or-less: [or less, or fewer, or lower, or below, or under]
  # What joins two tests that must both pass. Case counts, since "And" begins a sentence of prose.
  condition.and: [and, AND, and also, plus, but, as well as]
  # What joins two tests of which one must pass. Case counts here too.
  condition.or: [or, OR]
  # What may begin a further test after a semicolon, a line end or a full stop.
  condition.also: [and, and also, also, plus]
  # What negates the test after it.
  condition.not: [not]
  # What may begin a pair of tests, and adds nothing: "either A or B".
  condition.pair: [either, both]
  # What asks for a card or a conclusion.
  condition.has: [has, have]
  # A condition that always holds.
  condition.always: [always( available), available, nothing, none]
  # What opens a list of which one test must pass.
  condition.one-of: [one, at least one, any( one), either]
  # What opens a list of which no test may pass.
  condition.none-of: [none]
  # What opens a list of which every test must pass.
  condition.all-of: [all, both, each]
  # What stands for a count of one: "any of (A, B)".
  condition.any: [any]
  # What may stand before a count: "any 2 of (A, B, C)".
  condition.before-count: [any, at least]
  # What follows the count, or the word that opens a list.
  condition.of: [of( these| the following)]

  # The letter of dice: "2d6".
  dice.letter: [d]
  # What may follow dice.
  dice.noun: [die, dice]
  # What follows the sides of a die that is spelt out: "two six-sided dice".
  dice.sided: [sided]
  dice.percentile: [percentile(s)]
  dice.a: [a(n)]
  # Words of a roll that have no bearing on its odds.
  dice.filler: [roll(s|ed|ing), throw(s), make(s), attempt(s), a(n), the, and, then, must, they, you,
    (skill |ability )check, test, save, saving throw, (must )succeed on a(n), have them, made,
    on a(n), on the, on this, ask for,
    call for, there is, there's, add them( together| up), sum them, total them, added together,
    on the table( below), on this table, consult the table( below), see the table( below), see below]
  # What stands before the number that a check's d20 has to reach.
  dice.difficulty: [DC, difficulty class]
  # The same for dice that have to be named.
  dice.target-number: [TN, target( number)]
  dice.versus: [vs, versus, against, at]
  dice.per-cent: [percent, per cent]
  # What stands between the two numbers of a chance: "2 in 6".
  dice.in: [in]
  dice.chance-noun: [chance]
  # What leads into the totals that succeed.
  dice.needs: [need(s|ing), succeed(s|ing) on, success on, pass(es|ing) on, hit(s|ting) on]
  # What may follow a target.
  dice.after-target: [to succeed, to pass, to hit, succeeds, passes, is a success, of success,
    of succeeding]
  # What stands before the highest total that succeeds.
  dice.under: [under, roll-under, at most, no more than, equal( to) or under, at or under, at or below,
    equal( to) or less than, equal( to) or lower than, equal( to) or below, "<=", ≤]
  # What stands before the lowest total that succeeds.
  dice.at-least: [at least, meet or beat, meet or exceed, equal or beat, equal or exceed,
    equal( to) or over, equal( to) or higher than, equal( to) or greater than, at or above, ">=", ≥]
  dice.less-than: [less than, lower than, "<"]
  dice.more-than: [more than, higher than, greater than, ">"]
  # Verbs for the dice that count, and for those that do not.
  dice.keep: [keep(s|ing), take(s), taking, use(s), using, pick(s|ing), count(s|ing), read(s), sum]
  dice.drop: [drop(s|ping), discard(s|ing), ignore(s), ignoring, remove(s), removing]
  dice.highest: [highest, higher, best, better]
  dice.lowest: [lowest, lower, worst, worse]
  # Those of the two sets above whose meaning depends on whether high totals are good.
  dice.by-merit: [best, better, worst, worse]
  # What may stand before either, and after it.
  dice.before-kept: [the, only( the), the single, your, their]
  dice.after-kept: [die, dice, result(s), roll(s), count(s), only, of( them| the two)]
  dice.advantage: [advantage, adv]
  dice.disadvantage: [disadvantage, disadv]
  # What may lead into advantage or a modifier.
  dice.with: [with, at, has, have]
  dice.twice: [twice]
  # What says that a check takes no bonus.
  dice.flat: [flat, straight, unmodified]
  # Verbs before a modifier.
  dice.add: [add(s|ing)]
  dice.subtract: [subtract(s|ing), deduct(s|ing)]
  # Words for the signs of a sum.
  dice.plus: [plus]
  dice.minus: [minus, less]
  # What a modifier may be called, when it is added and when it is subtracted.
  dice.bonus: [bonus, modifier, mod]
  dice.penalty: [penalty, modifier, mod]
  # What may stand before a modifier's name.
  dice.owner: [your( current), their( current), the( current), current, the number of, the party's]
  # What may follow a modifier.
  dice.to-the-roll: [to the roll, to the result, to the total, to it, from the roll, from the result,
    from the total, from it]
  # What begins the purpose of a roll: "2d6 to keep calm".
  dice.purpose: [to, to see if, to see whether, to see who]
  # The same, where it could also begin a condition: "with advantage for elves".
  dice.for: [for]
  # What begins the threat that a check averts: "DC 13 Dexterity or fall".
  dice.threat: [or, against, vs, versus]
  # The first word of a clause that may follow a purpose with no comma.
  dice.joint: [with, at, vs, versus, against, DC, keeping, taking, dropping, adding, needing]
  # What dice measure that have no bearing on the roll: "2d6 damage".
  dice.harm: [damage, hit points, HP]
  # Words in a skill's name that change its percentage.
  dice.grade: [hard, extreme, easy, difficult, challenging, formidable, critical, special]

  # Words that give a roll other odds, wherever in its choice they stand.
  dice.other-odds: [(dis)advantage, roll(s) twice, explode on, explodes on, exploding dice,
    exploding die, bonus die, bonus dice, penalty die, penalty dice, wild die, extra die, extra dice,
    any die, double six(es), doubles, sixes, snake eyes, successes, natural 1, natural 20, nat 1, nat 20,
    automatic success, automatic failure, automatically succeed(s), automatically fail(s),
    succeed(s) automatically, fail(s) automatically, no roll, without rolling, without a roll]
  # Words that do so even in an outcome.
  dice.again: [re(-)roll(s|ed|ing), roll(s) again]
  # Phrases in which those words belong to the story.
  dice.idiom: [advantage of, doubles back, doubles as, doubles over]
  # Words that are about dice when they stand near a roll.
  dice.term: [die, dice, roll(s|ed|ing), check(s), DC, TN, difficulty, modifier(s), bonus(es),
    penalty, penalties, add(s|ed|ing), subtract(s|ed|ing), plus, minus, highest, lowest, twice, thrice,
    ones, twos, threes, fours, fives, tens, tie(s), count(s|ed|ing), explode(s), exploding, natural,
    crit(s|ical), fumble(s), success, succeed(s), fail(s|ed|ure), tries, attempts, opposed, contested,
    passive, inspiration, pushed, wild, halve(d), doubled, multiply, multiplied]
  # Words that make a roll several, or change it, when they stand in the same sentence.
  dice.qualifier: [each, every(one|body), per, all, both, half, double, triple, times, extra, additional,
    another, second, instead, again, more, less, fewer, higher, lower, harder, easier, best, worst,
    group, majority, repeat(ed|edly), until, automatic(ally), only]
  # Words that make the part of a roll before them conditional.
  dice.condition: [if, unless, when(ever), while, except, but, otherwise, anyone, who(ever), those]
  # What makes a noun the choice's own roll: "the check".
  dice.this: [the, this, that, their, your, each, every, all, any, one]
  dice.roll-noun: [roll(s), dice, check(s), save(s), difficulty]
  dice.result: [result(s), total(s), throw(s), luck]
  # Who is said to roll.
  dice.roller: [player(s), character(s), PC(s), everyone, everybody, each, both, all, they, you]
  # What asks for several successes.
  dice.running: [in a row]
  dice.must-succeed: [must succeed, must pass, has to succeed, have to succeed]
  # What stands before the margin of a success or a failure.
  dice.by: [by]
  # What stands between the two ends of a range.
  dice.range-to: [to]
  # What follows the lowest total of an open range.
  dice.or-more: [or more, or higher, or above, or better, or over, or greater, and up, and above]
  # What follows the highest total of an open range.
  dice.or-less: [or less, or lower, or below, or under, or fewer, and below, and under]
  # Names of the outcome of a check that is passed.
  dice.success: [success(ful), succeed(s), pass(ed|es), hit]
  # Names of the outcome of a check that is failed.
  dice.failure: [fail(s|ed|ure), miss]
  # Names of the outcome that has whatever the others leave.
  dice.otherwise: [otherwise, if not, else, anything else, any other( result| roll)]
  # What may stand before a success or a failure.
  dice.before-verdict: ["on( a| an)", if( they| you| it| the check| the roll| the save)]
  # What may stand after either.
  dice.after-verdict: [check, save, roll, the check, the save, the roll]

  # The units of time that need no declaring, from the minute to the week, in order.
  duration.unit: [minute, hour, day, week]

  # Words that head the parts of a story, and so make a text a booklet and not a reference sheet.
  booklet.story-heading:
    [hook(s), background, backstory, synopsis, rumo(u)rs, clues, suspects, villain, scene(s),
     climax, finale, aftermath, epilogue, twist, handouts]

  # Words that head the lists of an adventure. A rules text may have one or two of them.
  booklet.list-heading: [treasure(s), loot, reward(s), creatures, monsters, foes, enemies, threats,
    traps, obstacles, encounters, complications, secrets, NPCs, people, factions, locations, places,
    rooms]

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

  # Addresses that lead to the start of a text.
  anchors.top: [top, index, contents, toc]
  # A further address of a link back to the start, which leads nowhere if it is kept.
  anchors.contents: [table-of-contents]
  # The headings of a game's fixed chapters, in the order of `CHAPTER_IDS` in model/anchors.rs.
  anchors.chapter:
    [gm overview, what is really happening, opening, time and preparation, locations, characters,
     events, endings]
  # What a link may put before a location's key and name.
  anchors.location: [area, room]
  # What a link may put before a choice's title.
  anchors.choice: [choice]
  # What a link may put before a card's title.
  anchors.card: [card]
  # What a link may put before a conclusion's title.
  anchors.conclusion: [conclusion, revelation]
  # What a link may put before an event's title.
  anchors.event: [event]
  # What a link may put before an ending's title.
  anchors.ending: [ending]
  # What a link may put before the title of any of those five.
  house-style.link-prefix: [discovery card]

  # The grammar of ways: "a narrow stair in the north wall leads down to area 4".
  # Things that people get from place to place by.
  ways.noun: [door(s), doorway(s), trapdoor(s), hatch(es), hatchway, gate(s), gateway, portcullis,
    portal(s), arch(es), archway(s), opening(s), entrance(s), entry, exit(s), stair(s), staircase(s),
    stairway(s), stairwell, steps, ladder(s), ramp(s), slope, slide, chute(s), shaft(s), lift,
    elevator, passage(s), passageway(s), corridor(s), hallway(s), tunnel(s), crawlway, crawlspace,
    crawl, hole(s), gap, crack, crevice, fissure, breach, flue, chimney, channel, duct, culvert,
    airlock, way(s), path(s), pathway(s), walkway, catwalk, gangway, ledge, bridge(s), causeway,
    road(s), highway, lane, street, alley, track, trail(s), route(s), ford, ferry, pass, fork, branch]
  # Those of them that are also what a person does.
  ways.noun-or-verb: [steps, exit(s), tunnels, trail(s), bridges, crawl, pass, slide, lift, ferry,
    track, crack(s), hatches]
  # Places that can open into others, but are no ways by themselves.
  ways.space: [room, chamber, hall, cave, cavern, area, gallery, pit, well, river, stream, canal,
    valley, gorge, ravine, sewer]
  # What a way does.
  ways.verb: [lead(s), go, goes, run(s), open(s), connect(s), continue(s), descend(s), ascend(s),
    climb(s), rise(s), drop(s), wind(s), slope(s), spiral(s), head(s), return(s), turn(s), bend(s),
    curve(s), branch(es), stretch(es), extend(s), link(s), join(s), exit(s), empties, plunge(s),
    loop(s), hang(s)]
  # Those that may name what the way passes over.
  ways.crossing-verb: [cross(es), span(s)]
  # Those that need an object: a traveller, or `ways.access`.
  ways.giving-verb: [take(s), give(s), provide(s), grant(s)]
  ways.access: [access]
  ways.verb-in-ing: [leading, going, running, opening, connecting, continuing, descending, ascending,
    climbing, rising, dropping, winding, sloping, heading]
  # Those that are said of the place itself when a sentence has no subject: "Leads to 4".
  ways.verb-alone: [leads, connects, opens]
  # Those that "with" may follow.
  ways.joining-verb: [connect(s), link(s), join(s)]
  ways.with: [with]
  ways.auxiliary: [do, does, can, will]
  ways.be: [is, are, lies, lie, stands, stand, there's]
  # What may stand before a way that has no verb of its own, and shows that it is in this place.
  ways.governor: [hide(s), conceal(s), cover(s), reveal(s), revealing, guard(s), guarding, block(s),
    blocking, watch(es), flank(s), has, have, with, holds, contains, find(s), notice(s), spot(s),
    see(s), take(s), follow(s), climb(s), descend(s), beside, behind, by, near]
  # The same, in a clause about a traveller: "you can climb down the shaft to 4".
  ways.along: [up, down, through, along, across]
  # The same, after another way.
  ways.ends-at: [end(s) at, end(s) in]
  # Ways that may be only a means: "they find a way".
  ways.abstract: [way, route, path]
  # What makes a number a limit, though it looks like a direction.
  ways.at-most: [up to]
  # What stands before the place at the end of a way.
  ways.towards: [to, into, onto, toward(s)]
  # What stands before the place at its start.
  ways.from: [from]
  ways.inside: [in]
  # What opens a sentence that has its place last: "Beyond the door lies 4".
  ways.beyond: [beyond, through, behind, past, down, up]
  ways.here: [here, there]
  ways.there: [there]
  ways.direction: [north(ward|wards|ern), south(ward|wards|ern), east(ward|wards|ern),
    west(ward|wards|ern), north(-)east, north(-)west, south(-)east, south(-)west, up(ward|wards),
    down(ward|wards), upstairs, downstairs, left, right, ahead, upstream, downstream, uphill, downhill]
  # Short directions. Case counts.
  ways.compass-point: ["N", S, E, W, NE, NW, SE, SW, U, D]
  # What each of those stands for, in the same order.
  ways.compass-word: [north, south, east, west, northeast, northwest, southeast, southwest, up, down]
  # Words that say how a way runs.
  ways.adverb: [back, "on", onward(s), out, "off", away, straight, directly, steeply, gently, sharply,
    slowly, further, farther, deeper, inside, outside, over, across, around, round, eventually,
    finally, also, then, still, now, only, just, both, all, longer, some, about, roughly]
  # Parts of a place in which a way can be.
  ways.side: [wall, floor, ceiling, roof, corner, side, end, rear, back, middle, centre, center]
  # Whom a way takes somewhere.
  ways.traveller: [you, them, party, characters, PCs, players, travel(l)ers]
  # Words that stand for a way that was just mentioned.
  ways.pronoun: [it, they, this, these, one, other, another, both, each, first, second, third, last]
  # Those that can stand only for several.
  ways.they: [they, these]
  # Amounts of ways: "a flight of steps".
  ways.measure: [pair, set, flight, series, couple, one, two, three]
  ways.determiner: [a, an, the, this, that, these, those, its, their, another, each, both, some, any]
  ways.indefinite: [a, an, per, each, every]
  ways.preposition: [of, in, "on", at, by, for, from, with, without, over, under, beneath, below,
    above, behind, beyond, beside, between, near, opposite, across, along, around, through, past,
    inside, within, via, up, down, "off", out, underneath]
  # Words between two clauses.
  ways.conjunction: [and, but, or, while, whilst, which, that, who, where, when, if, unless, until,
    so, because, though, although, as, before, after]
  ways.relative: [which, that]
  # Words after a place that begin to speak of something else.
  ways.aside: [where, whose, who, when, while, if, unless, until, once]
  ways.negation: ["no", not, never, neither, nor, none, nothing, nobody, cannot, can't, doesn't,
    don't, isn't, aren't, won't, impossible]
  ways.participle-ending: [ed]
  ways.participle: [hidden, set, cut, built, sunk, dug, hewn, made, broken, overgrown]
  # What a way may be said not to be, and still be there.
  ways.hindrance: [locked, barred, trapped, guarded, hidden, stuck, secret, lit, watched]
  # What says that a way is gone, was never there, or cannot be taken.
  ways.closed: [collapsed, caved, caved-in, bricked, bricked-up, walled up, walled off, walled-up,
    blocked, impassable, buried, destroyed, gone, filled in, washed out, washed away, nowhere,
    dead end, dead-end, false, fake, illusory, illusion, painted on, former, planned, unfinished,
    forever, for good, permanently, too small, too narrow, murder hole(s), spy hole(s), peep hole(s)]
  # What says that a way is only talked of, or shown in a picture.
  ways.hearsay: [believe(s|d), think(s), claim(s|ed), insist(s), pretend(s), imagine(s), dream(s),
    hope(s), wish(es), rumo(u)r(s|ed), legend(s), supposedly, falsely, wrongly, show(s), depict(s),
    want(s), plan(s), seek(s), as if, as though]
  # Nouns that make the number after them a location's key. A few are of other languages.
  ways.key-word: [area(s), room(s), hex(es), location(s), zone(s), Raum, salle, sala, zona,
    pomieszczenie]
  # What may stand before a key in a bracket.
  ways.see: [see]
  # Words after a number or a name that show it to be a place: "to 4 via the stairs".
  ways.after-place: [back, directly, here, too, again, instead, next]
  # Words that make the number before them an amount.
  ways.unit: [feet, foot, ft, inches, yard(s), yds, pace(s), metre(s), meter(s), m, mile(s), km,
    square(s), hexes, minute(s), hour(s), day(s), rounds, degrees, percent, gp, sp, o'clock, am, pm]
  ways.between-numbers: [in, or, to, by, and, x]
  # Labels of a list of exits.
  ways.label: [exit(s), connection(s), connects to, connected to, leads to, way(s) out, paths,
    routes, adjacent( rooms| areas)]
  # Nouns for a level of a dungeon.
  ways.level: [level, floor, deck, storey]
  # What joins a key to its level.
  ways.on-level: ["on", of, in]
  # Words that tell one level from another, before its noun and after it.
  ways.before-level: [next, previous, other, another, lower, upper, lowest, top, bottom, ground]
  ways.after-level: [below, above, beneath]
  # From the first to the tenth, in order.
  ways.ordinal: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]

  # Words in a character's name that are no name by themselves.
  wording.not-a-name: [the, old]
  # Words that end the unit in a counter's label: "Work turns before the fair".
  wording.after-unit: [before, until, till, left, remaining, to]

  # The labels of stats are in the files of the games, and `games/generic.yaml` has those of none.
  # What may stand before a stat's label, as in a monster's "Average Hit Points".
  stats.prefix: [average, avg, max(imum), total, current]
  # Stats that make the number before them an amount, and no location's key. Case counts.
  stats.unit: [HP, XP]
  # What may follow the number of a speed or a range.
  stats.distance: [ft, feet, m, yards, squares]
  # Abbreviations whose full stop does not end a stat's value.
  stats.abbreviation: [ft]
  # What heads the columns of a table of stats.
  stats.caption: [stat(s), value, score(s), mod(ifier), ability, attribute, save]
  # Headings and labels over the stats themselves, which are therefore no creature's name.
  stats.heading:
    [(combat |game )stats, (combat |game )statistics, stat( |-)block, stat( )line, attributes,
     ability scores, profile]
  # Subheadings of a stat block that could also head a chapter.
  stats.subheading:
    [attacks, skills, spells, spellcasting, combat, (special )powers, (special )abilities, features,
     offense, defense, equipment]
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
  # Words of a heading under which names with numbers are creatures.
  stats.bestiary-heading:
    [monsters, creatures, bestiary, foes, enemies, adversaries, opponents, antagonists, NPCs,
     stat( )blocks, denizens, Gegner, Kreaturen, créatures, monstres, criaturas, mostri, potwory]
  # What stands before the kind of creature in "three goblins" and "a giant rat", besides a number.
  stats.determiner: [a, an, the, each, some, several, these, those, more]
  # What stands before the followers in "Ada and her hounds".
  stats.company: [his, her, its, their, other]
  # The small words that a name may have.
  stats.in-name: [the, of, a, an, and, in, "on", at, from, with, to]
  # Properties that are about a note, and not about its creature.
  stats.note-property:
    [tag(s), alias(es), cssclass(es), obsidianUIMode, noteType, publish, permalink, created,
     modified, updated, banner, socialImage, draft, id, uid]
  # Properties and columns that show some stats to be those of a player's character.
  stats.players-property: [player, played by, played_by]
  # How a verb ends, where a name would end in a noun.
  stats.verb-ending: [s, ed]

  ## Who may see a text

  # Titles that only the person who runs the game has. A long one also counts at the start of a
  # compound word.
  gm.title: [game(s) master(s), gamemaster(s), gamesmaster, dungeon master(s), dungeonmaster,
    referee(s), keeper of arcane lore, game runner, whoever runs this, game moderator, G.M., D.M.,
    GM(note|notes|only|info|text|secret|secrets|s), DM(note|notes|only|info|text|secret|secrets|s)]
  # Short titles. In a text in another language they count only in capitals, and only as a guess.
  gm.initials: [GM, DM]
  # What some games call the GM, and some stories call a character.
  gm.title-or-character: [keeper(s), warden(s), judge(s), narrator, storyteller, MC, ref, handler,
    director, lore master, loremaster, facilitator, moderator, marshal, arbiter, chronicler,
    labyrinth lord, game mother]
  # What a label calls the text that it gives to the GM.
  gm.note: [note(s), NB, tip(s), info, information, aside, advice, guidance, guide, text, section,
    sidebar, reminder, remember, attention, hint(s), background, context, key, alert, warning, copy,
    version, edition, reference, comment(s|ary), remark(s), instruction(s), summary, overview,
    material(s), resource(s), briefing, prep, preparation, corner, detail(s), knowledge, use, map(s),
    appendix, stuff]
  # What keeps a text for one reader.
  gm.only: [only, eyes, private, alone, confidential]

  # Words that give something away when a label begins with them and adds nothing.
  secret.giveaway: [answer(s), solution(s), spoiler(s), secret(s)]
  # Words that give something away wherever they stand in a label.
  secret.solution: [solution(s), spoiler(s), answer(s) to, answer(s) for, answer key, decoded,
    deciphered, decrypted, plaintext, really says, really means, really happened, true nature,
    true identity, real identity, true purpose, if identified, once identified, when identified]
  # Words that say that something is not in the open.
  secret.hidden: [secret(s|ly), hidden, concealed, unlisted, unmapped]
  # Words that may give something away when a label adds nothing to them.
  secret.likely-giveaway: [truth, twist, culprit, solved, translation, translated, explanation,
    meaning, means, really, actually, reality, backstage, OOC, out of character]
  # Labels that belong to an adventure's book, and not to its story.
  secret.apparatus: [design(er) note(s), designer's note(s), author's note(s), development(s),
    running this, running it, how to run, plot hook(s), adventure hook(s), troubleshooting, meta,
    real story, true story, remind me, my eyes only, for myself]
  # What a thing's finder is not told. As a heading, such a word only names a part of the story.
  secret.drawback: [curse(d), catch, reveal, trap, side effect(s)]
  # Phrases in which the words above belong to the story, or speak to the player.
  secret.story-phrase: [top secret, secret ingredient, secret agent, secret service, secret police,
    spot hidden, private eye, private detective, private investigator, your GM, your DM,
    your referee, your keeper, your warden, your game master, ask the GM, tell the GM, ask the DM,
    tell the DM, GM's choice, DM's choice, GM's discretion, DM's discretion, other player(s),
    keep(s) track]
  # Words that add nothing to a label.
  secret.filler: [s, t, for, to, of, in, on, is, it, this, these, that, what, and, about, from, with,
    do, does, be, are, must, should, ahead, real, true, correct, puzzle, riddle, cipher, clue(s),
    motive(s), agenda, identity, happened, happening, going, story, plot, big, dark, here, below,
    everything, following, all, leave, please, important]
  secret.article: [a, an, the]
  # Labels of what a pregen's own player may know, and the others may not.
  secret.own: [only you, your eyes only, you alone, others don't know, others do not know,
    party doesn't know, party does not know, nobody knows, nobody else knows, no one knows,
    no one else knows, unknown to the others, unknown to the party, unknown to the rest,
    don't tell the others, do not tell the others]
  # Phrases that say that a character does not know something.
  secret.unaware: [she doesn't know, she does not know, he doesn't know, he does not know,
    they don't know, they do not know, you don't know that, you do not know that,
    what you don't know, what you do not know, doesn't know that, does not know that,
    doesn't know it, doesn't realise, doesn't realize, does not realise, does not realize,
    unknown to, unbeknown(st), unaware, has no idea that]

  # The people at the table.
  audience.players: [player(s), PC(s)]
  # Other things that a label keeps text from, as in "do not read aloud" and "behind the screen".
  audience.table: [the table, aloud, screen, scenes, print(ed), hand out]
  audience.negation: [not, don't, doesn't, won't, mustn't, shouldn't, can't, cannot, never, "no", "off"]
  # Verbs that withhold with no negation, as in "keep this from the players".
  audience.withholding: [keep, kept, hide, withhold, withheld, behind, unknown, unbeknownst]
  # Words for letting the players see a place, a path or a tracker.
  audience.showing: [show(n), visible, visibility, public, map]
  # Words for letting the players know something.
  audience.telling: [tell, told, share(d), reveal(ed), read, give(n), know(s|n), learn, see(n),
    peek(ing), find out, aware]
  # What says that something has yet to be found out.
  audience.ignorance: [unaware, oblivious, undiscovered, unrevealed, unexplored, no idea, have no idea,
    has no idea, not found, haven't found, hasn't found, have not found, has not found, haven't heard,
    hasn't heard, not discovered, haven't discovered, hasn't discovered, yet to find, yet to discover]
  # What makes a thing itself the secret, and not something in it.
  audience.existence: [exist(s), existence, this one]

  # Things that a mark such as "secret room" can be about.
  mark.thing: [location(s), place(s), room(s), area(s), path(s), route(s), way(s), connection(s),
    door(s), passage(s), clock(s), resource(s), state, entry, entries, tracker(s), status]
  # It marks a thing as secret, and in a label on a pregen it gives the text to that player alone.
  mark.private: [private]
  # A line with this word heads a list of secrets, and does not say that its place is one.
  mark.introduction: [secrets]
  mark.yes: ["yes", "true"]
  mark.no: ["no", "false"]
  # What a table's cell holds when its row is not secret.
  mark.unticked: ["no", "n", "false", "off", "0", public, open, visible, "-", –, —, ✗, ✘, ❌, ☐, n/a, "[ ]"]
  # What follows "secret" when a place is hidden only for a while.
  mark.until: [until, till, unless]
  # Ways that players have yet to find, when they are called secret or hidden.
  mark.way: [door(s), trapdoor(s), hatch(es), panel(s), passage(s), passageway(s), tunnel(s), stair(s),
    staircase(s), way(s), path(s), route(s), trail(s), entrance(s), exit(s)]

  # Phrases that speak about the table wherever they stand.
  table-talk.sure: [the players, your players, my players, any player, the player's character,
    the player should, the player must, the player doesn't, the player does not, tell the player,
    if a player, when a player, players should, players must, players may, players might,
    players will, players can, players can't, players don't, players do not, players won't,
    players who, if players, when players, tell players, from players, the PC(s), any PC, a PC,
    PCs who, PCs can, player character(s), note to self, note to myself, reminder to self, red herring, TODO]
  # Phrases that speak about the table unless a character of the story says them.
  table-talk.likely: [tell them, show them, if they examine, if they inspect, if they search,
    if they investigate, if they look, if they succeed, if they fail, if they roll, don't reveal,
    do not reveal, reveal this, only reveal, reveal only, don't mention, do not mention,
    hand this out, give this out, read this out, if the party, when the party, if the characters,
    the characters can, if the investigators, the investigators can, with a successful,
    on a(n)( hard| extreme| critical| regular) success, let the table]
  # The players' characters together. A story may have a party or investigators of its own.
  table-talk.party: [party, the group, character(s), investigators, adventurers, heroes]
  # Words that may stand for them.
  table-talk.them: [they, them, anyone, whoever]
  # Words that make a sentence one about what could happen, and not about what did.
  table-talk.modal: [can, can't, cannot, may, might, should(n't), must(n't), don't, doesn't, do not,
    does not, won't, if, unless, until, who, unbeknown(st), unknown to]
  # Verbs for coming to know something.
  table-talk.finding-out: [know(s), unbeknown(st), unknown to, tell, told, ask(s), suspect(s), guess,
    work(s) out, figure(s) out, find(s) out, search(es), examine(s), inspect(s), compare(s)]
  # Words for rolling dice against a skill.
  table-talk.roll: [a check, check(s) to, skill check, roll(s), succeed(s), successful(ly)]
  # Skills that find things out. Before a number or a word for a roll, one sets a check.
  table-talk.skill: [perception, investigation, insight, arcana, history, religion, nature, medicine,
    survival, intelligence, wisdom, idea, library use, psychology, listen, search, notice]
  # Words that speak of a text as a prop in a game. They count in an aside.
  table-talk.prop: [clue, handout, forgery, forged, fake, a lie, lying, planted, foreshadow(s|ing),
    plot, give this, hand this, read this, show this, this part]
  # What a sentence begins with when it says what to do in some case.
  table-talk.condition: [if, unless, when, should, only if]
  # The case that a GM is most often told of.
  table-talk.asking: [ask(s|ed), pressed, questioned]
  # What an instruction to the GM begins with.
  table-talk.directing: [make sure, hint, remind, let, don't let, do not let, have, allow, encourage,
    prompt, nudge, give, tell, show, describe]
  table-talk.first-person: [I, me, my, mine, we, us, our]
  table-talk.second-person: [you, your, yours]
  # What stands before the number to beat.
  table-talk.difficulty: [DC, TN]
  # What a roll finds out. A difficulty beside one of these is the GM's.
  table-talk.discovery: [notice(s|d), reveal(s|ed), spot(s), learn(s), discover(s|ed), realise(s),
    realize(s), recall(s), identify, identifies, recognise(s), recognize(s), deduce(s), decipher(s)]
  # What shows that a difficulty belongs to a rule which the card's holder uses.
  table-talk.holders-rule: [save(s), saving, spell(s), escape, attack(s), creature(s), target(s), you, your]
  # Headings of the first column of a table of checks.
  table-talk.check-column: [DC, TN, difficulty, check(s), roll(s), skill(s), test, success, successes]

  # The word for a handout, at the start of its heading.
  handout.word: [handout, hand-out, player handout, player's handout, players' handout,
    player’s handout, players’ handout, players handout]
  # What may stand before a handout's number.
  handout.number-sign: ["#", "No", "No.", Nr., n°]
  handout.number-word: [one, two, three, four, five, six, seven, eight, nine, ten]
  handout.appendix: [appendix]
  # Words that make a title, or the line before a handout, that of the GM's version of it.
  handout.qualifier: [annotated, annotation(s), unredacted, uncensored, translated, translation,
    decode(d|s), decipher(ed|s), decrypt(ed|s), solve(d|s), explained, explanation, answer key,
    keyed, full version, full text, complete version, real version, real text, true version,
    true text, true meaning, my copy, my version, master copy, really]
  # What a bracket in a handout's title may begin with and still be plain.
  handout.plain-remark: [player(s), optional, front, back, found, from, in, at, room,
    area, page, part, see, continued, cont, excerpt, extract, torn, give, prop]
  # What the headings of advice about handouts begin with.
  handout.advice: [using, running, how, when, what to, where, printing, print, list, index, overview,
    summary, checklist, prep, preparation, preparing, notes, about, tips, to print, to do]
  # Those of them that name a paper of the story when more words follow.
  handout.advice-or-paper: [notes, list, index, summary, print]
  # Headings of the columns of a table that lists the handouts themselves.
  handout.list-column: [handout(s), prop(s), copies, print(ed), found, where found, give, when to give,
    reveals, purpose, leads to, points to]
  # Verbs of a line that introduces the handout itself.
  handout.handing-verb: [hand(s|ed), handout, give(s|n), show(s|n), pass, print, reads, says, runs,
    written, writes, wrote, inscribed, inscription, text, follows, following, find(s), found]
  # What makes a line such as "Do not give this out" only a matter of timing.
  handout.timing: [until, till, before, unless, yet]
  # What says that the text after a line is spoken, and not handed over.
  handout.spoken: [aloud, read this, read out, read the following, paraphrase, describe, narrate]
  # The kinds of box that hold a players' text. Any other kind may hold a remark of the author's.
  handout.box: [handout, quote, cite, letter, prop, paper, parchment, scroll, document, newspaper,
    telegram, player(s), panel]
  # What stands between the entries of a diary, besides a date in digits.
  handout.date-word: [next, days, week(s), month(s), year(s), Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, January,
    February, March, April, May, June, July, August, September, October, November, December, later,
    morning, noon, evening, night, midnight, dawn, dusk, day, undated, overleaf, entry, spring, summer,
    autumn, winter]
  # Words of a title that say what sort of paper a handout is.
  handout.telegram: [telegram, wire, cable, telegraph]
  handout.newspaper: [newspaper, clipping, cutting, article, gazette, times, herald, obituary, headline]
  handout.ticket: [ticket, receipt, stub, pass, voucher]
  handout.ledger: [ledger, register, accounts, manifest, log, logbook, inventory]
  handout.map: [map, chart, plan]
  handout.typed: [report, memo, memorandum, file, transcript, dossier, typed]
  handout.letter: [letter, note, diary, journal, postcard, will, invitation]
  handout.greeting: [Dear]
  handout.telegram-stop: [STOP]

  # What only a GM's map shows.
  players-map.gm-detail: [key(ed), trap(s|ped), secret(s), hidden, numbered, number(s), annotated,
    labelled, labeled, marked, monster(s), encounter(s), spoiler(s), solution]
  # The same, of any picture.
  players-map.gm-picture: [keyed, traps, secret door(s), spoiler(s), solution, annotated]
  # What shows that a caption speaks of some other map.
  players-map.other-map: [see, unlike, than, missing, omits, leaves, overleaf, opposite, next, page,
    yours, not, don't, never, instead, elsewhere, below, above, compare, what, from, after, later]

  # The heading that gathers ready-made characters is one of these, or a `pregen.ready` word and a
  # `pregen.people` word.
  pregen.heading: [pregen(s), pre-gen(s)]
  pregen.ready: [pregen, pre-gen, pre gen, pregenerated, pre-generated, pre generated, premade,
    pre-made, pre made, prerolled, pre-rolled, pre rolled, ready-made, ready made, ready-to-play,
    ready to-play, sample]
  pregen.people: [characters, player characters, investigators, adventurers, heroes, PCs, agents,
    mice, party, crew]
  # Words of a subheading that is about the characters, and is not one of them.
  pregen.advice: [using, how, note(s), advice, hooks, relationships, secrets, choosing, assigning,
    scaling, running, adjusting, overview, introduction, characters, pregens, investigators]
  # Words for someone whom the GM plays.
  pregen.not-a-player: [NPC(s), villain(s), antagonist(s), enemy, enemies, foe(s), monster(s), boss,
    traitor, impostor, imposter, murderer, killer, culprit, adversary, opponent(s), nemesis,
    doppelganger, true form]
  # What a bracket after a pregen's name may say and still be plain.
  pregen.plain-remark: [she, her, he, him, they, them, level, lvl, age(d), human, elf, half, dwarf,
    halfling, gnome, orc, tiefling, dragonborn, fighter, thief, rogue, cleric, priest, wizard, mage,
    magic, user, bard, druid, ranger, paladin, monk, barbarian, sorcerer, warlock, warrior, marine,
    android, scientist, teamster, male, female]
  # Labels of a character sheet, at which a pregen's secret ends.
  pregen.sheet-label: [gear, equipment, inventory, items, possessions, weapons, armour, armor, skills,
    spells, abilities, talents, feats, traits, languages, attacks, appearance, description, look,
    personality, quote, class]
  # The heading of a table's column of names.
  pregen.name-column: [name, character, PC, hero, investigator, pregen]

  # Headings and labels that gather things to find.
  suggested.clues: [clue(s), evidence, secrets and clues, secrets & clues, clues and secrets,
    clues & secrets]
  suggested.treasure: [treasure(s), loot, magic item(s), magical item(s), special item(s),
    unique item(s), artifact(s), artefact(s), relic(s)]
  suggested.division: [appendix, part, chapter]
  suggested.adjective: [the, new, key, notable]
  suggested.money: [cp, sp, ep, gp, pp, pips, gold, silver, copper, platinum, electrum, coin(s),
    piece(s), credits]
  # Words that may stand beside an amount of money.
  suggested.amount: [total, about, loose, assorted, mixed, worth]
  # What a text begins with when there is nothing to find.
  suggested.nothing: [none, nothing, no treasure, no loot, no clue(s), n/a, empty, any, TBD, see]
  # Verbs that stand between a hiding place and the thing in it.
  suggested.holds: [hold(s), contain(s), hide(s), conceal(s), wear(s), carries, carry, wield(s),
    find(s), reveal(s), yield(s), there is, there are, inside is, inside are]
  # Words that end a thing's name in a sentence about it.
  suggested.after-name: [worth, lies, lie, sits, rests, hangs, hidden, inside, behind, beneath]
  # Labels of the other parts of a room, at which its treasure ends.
  suggested.room-label: [exit, connection, door, monster, creature, enemy, encounter, NPC, trap,
    hazard, feature, development, tactic, light(ing), XP]
  # Headings that gather creatures.
  notes.creature-heading: [monsters, creatures, bestiary]

  ## Headings and labels

  # The labels of an item's fields. Messages use the first spelling. A hyphen reads as a space.
  # What only the GM may know of a card.
  label.answer: [GM answer, GM note(s), GM only, answer, solution, GM]
  # The question that a choice puts.
  label.ask: [ask]
  # The ending with which a choice closes the game.
  label.closure: [closure]
  # What points to a conclusion.
  label.clues: [clues, clue]
  # Those of `label.clues` that stand over several clues.
  label.clue-list: [clues]
  # Subjects to warn the players of.
  label.content-notice: [content notice, content warning(s), content note]
  # How a rule changes the state.
  label.effects: [effects, effect, changes, set(s), add]
  # Those of `label.effects` that promise to add to a number.
  label.effects-add: [add]
  # Those of `label.effects` that promise a new value.
  label.effects-set: [set(s)]
  # Notes for the GM.
  label.gm: [GM notes, GM note, GM]
  # What a character wants.
  label.goal: [goal]
  # A location's hex on the map.
  label.hex: [hex]
  # An item's icon.
  label.icon: [icon]
  # How long a session takes.
  label.length: [length, minutes, duration]
  # The question that an ending leaves the table with.
  label.next: [next]
  # What a character can give.
  label.offers: [offers]
  # Whether a choice can be taken only once.
  label.once: [once]
  # The hook for the players.
  label.pitch: [pitch]
  # How many players a scenario is for.
  label.players: [players]
  # What the GM reads out.
  label.read-aloud: [read aloud, readaloud, boxed text]
  # The condition under which an item is open.
  label.requires: [requires, require, needs, condition]
  # What happens after a choice.
  label.result: [result]
  # The cards that an item hands out.
  label.reveal: [reveals, reveal]
  # Who a character is.
  label.role: [role]
  # The parts that the players take.
  label.roles: [roles]
  # A secret on a card.
  label.secret: [secret]
  # What a choice costs.
  label.spend: [spend, cost(s)]
  # What the players know at the start.
  label.starting-information: [starting information]
  # The values of the state at the start.
  label.starting-state: [starting state]
  # What a card asks the players to do.
  label.task: [player task, task]
  # The country around a location.
  label.terrain: [terrain]
  # An item's main text.
  label.text: [text]
  # The condition that fires an event.
  label.trigger: [trigger]
  # How to play a character.
  label.voice: [voice]
  # What a character refuses.
  label.will-not-accept: [will not accept]
  # Labels that are also ordinary words, so they count only in bold or at the start of a line.
  label.ordinary-word: [answer, task, solution, condition, needs, require]
  # After one of these, a label's word is an ordinary noun: "the result: chaos".
  label.determiner: [the, a, an, your, their]
  # A field that ends in one of these goes on in the list under it: "Requires: one of".
  label.before-list: [of, these, following, either, both, all, any]

  # The words before the colon or dash in an item's heading.
  # A choice at the location above it.
  prefix.choice: [choice]
  # A choice that is open everywhere.
  prefix.anywhere: [(at )any place, anywhere]
  # A card.
  prefix.card: [(discovery )card]
  # Those of `prefix.card` that may only be a title's first word: "Card - Counting".
  prefix.doubtful-card: [card]
  # An event.
  prefix.event: [event]
  # An ending.
  prefix.ending: [ending]
  # Another way to start the game.
  prefix.variant: [variant]
  # A location.
  prefix.location: [location]
  # A character.
  prefix.character: [character, NPC]
  # Something for the players to work out.
  prefix.conclusion: [conclusion, revelation]
  # One clue.
  prefix.clue: [clue]
  # One handout.
  prefix.handout: [handout]
  # What may come before the word for a clue or a handout.
  prefix.for-players: [player]

  # Whole headings. Case and punctuation do not count.
  # The summary for the GM.
  heading.overview: [(GM )overview]
  # What lies behind the story.
  heading.truth: [what is really happening, what's really happening, truth]
  # How the session starts.
  heading.opening: [opening]
  # How the session's time is spent.
  heading.session: [time and preparation, agenda, timeline]
  # Help for a group that is stuck.
  heading.stuck: [if the group gets stuck, if the group is stuck]
  # The paths between locations.
  heading.connections: [connections( and changing routes), routes]
  # The state sheet.
  heading.state: [state( sheet)]
  # A list of clues.
  heading.clues: [clues, secrets (and )clues, clues (and )secrets, evidence, revelations]
  # A list of handouts.
  heading.handouts: [(player )handouts, maps (and )handouts, handouts and maps, props]
  # Its subheadings are locations.
  heading.locations: [locations, places, areas, rooms, hexes, hex key, sites, key, room key,
    map key, dungeon key, location key, points of interest, Orte, lieux, lugares]
  # Its subheadings are characters.
  heading.characters: [characters, NPC(s), non(-)player characters, cast( of characters),
    dramatis personae, people, NSCs]
  # Its subheadings are cards.
  heading.cards: [discovery cards]
  # Its subheadings are choices.
  heading.choices: [choices]
  # Its subheadings are choices that are open everywhere.
  heading.anywhere: [at any place, anywhere, any-place actions]
  # Its subheadings are events.
  heading.events: [events]
  # Its subheadings are endings.
  heading.endings: [endings]
  # Its subheadings are variants.
  heading.variants: [variants]
  # Its subheadings are conclusions. Punctuation counts in this one.
  heading.conclusions: [(the )conclusions, (the )revelations]
  # A first word that does not change what a heading means: "Notable NPCs".
  heading.qualifier: [the, notable, key, keyed, important, major, main, potential, adventure]
  # With one of these words, a heading among characters names a group and not one person.
  heading.several-people: [NPCs, characters]
  # With one of these words, a heading names a moment of the story and not a place.
  heading.story-beat: [scene, act, part, chapter, introduction, intro, prologue, epilogue, start,
    opening, hook, conclusion, ending, background, overview]
  # The first word of a heading over examples.
  heading.examples: [example(s)]
  # A row that has this among its first words shows a rule and states none.
  heading.example-row: [example]
  # A title that starts with one of these names a thing.
  heading.article: [a, an, the]
  # A line that starts with one of these introduces people and names none: "These are its folk:".
  heading.introducer: [here, these, the]
  # Words in a title after which a capital starts no new phrase.
  heading.joining-word: [of, the, a, an, to, from, with, and, or, at, in, for]

  # The word before a location's key: "Area 1".
  places.key-word: [area, room, location, hex, cave, cell, zone, chamber, site, Raum, salle, sala,
    zona, pomieszczenie]
  # Dice, which look like keys: "D6: Rumours".
  places.die: [d4, d6, d8, d10, d12, d20, d66, d100]
  # A number before one of these is no key: "3 Days Later".
  places.time-units: [minutes, hours, days, nights, weeks, months, years, centuries]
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
  # The ends of compound nouns that name a place: "boathouse".
  places.compound-end: [room, house, yard, tower, way, wood]
  # Things in a place. A numbered room may be named after one, but so is a part of a room.
  places.fixture: [alcove, altar, bunk, door, exit, fountain, statue, throne, wall, level, outside,
    exterior, interior]
  # Nouns for all the places of a text. A heading whose noun is one of these gathers places.
  places.several: [locations, places, areas, rooms, hexes, sites, locales, landmarks]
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
  # Words of headings that number steps, people or rules, and not places.
  places.other-numbered: [choose, roll, create, creating, creation, make, making, pick, fill, add,
    determine, write, decide, select, record, step(s), how, running, procedure(s), rules,
    faction(s), example(s), character(s), introduction, overview, background, summary, chapter,
    part, appendix, conclusion, phase(s), setup, combat]
  # The endings that make a noun plural.
  places.plural-ending: [s]

  # The columns of a table of connections. A hyphen reads as a space.
  # The location at one end.
  connections.from-column: [from]
  # The location at the other.
  connections.to-column: [to]
  # What the path is.
  connections.label-column: [label, name, path, route, way, via, connection, description, how, type]
  # Whether it leads one way only.
  connections.one-way-column: [one( )way]
  # Which ways it leads.
  connections.direction-column: [direction]
  # Whether the players' map shows it.
  connections.public-column: [public, visible, visibility, shown, known, on map]
  # Remarks, which are never taken for the label.
  connections.notes-column: [note(s), comment(s), remarks]
  # A cell that says that there is no condition or cost.
  connections.no-rule: ["no", none, free, nothing, always, n/a, "0"]
  # A cell that says that the players' map shows the path.
  connections.is-public: ["yes", "y", "true", x, ✓, ✔, ✅, public, visible, shown, open, known]
  # A cell under "Direction" that means one way.
  connections.one-direction: [one( )way, one]
  # A sentence that makes a connection lead one way.
  connections.one-way: [one way( only| yes)]
  # The word that opens a connection's condition.
  connections.requires: [requires]
  # The words that open its cost.
  connections.spend: [spend, cost(s)]

  # The column or detail that gives a state entry's kind.
  state.kind-key: [kind, type]
  # The one that gives its starting value.
  state.start-key: [start, value]
  # The one that gives its lowest value.
  state.min-key: [min(imum)]
  # The one that gives its highest value.
  state.max-key: [max(imum)]
  # The one that says which way a clock runs.
  state.counts-key: [counts, counting, runs, direction]
  # Words in a clock's label that show that it runs down, where no rule does.
  state.remaining: [left, remaining]
  # The word that shows state or connections to the players.
  state.public: [public]
  # The words that hide them.
  state.secret: [secret, hidden]
  # Other columns that say whether the players see an entry.
  state.shown-column: [visible, shown]
  # The kinds of entry, as the source format spells them.
  state.kind: [clock, resource, flag, knowledge]
  # Words that show that a "Requires:" holds a test of the state, and not prose.
  state.test-word: ["true", "false", at least, at most, always]
  # Words that show that a connection depends on the state.
  state.path-test: [is true, is false, at least, at most]

  # What follows "Once:" to say that a choice can be taken only once.
  once.yes: ["yes", "true", "y", only, once, per game, ✓, ✔]
  # What says that it can be taken again.
  once.no: ["no", "false", "n"]
  # Words that make the answer more than a plain yes or no.
  once.qualifier: [per, each, every, unless, if]

  # The label of a roll.
  rolls.label: [roll, (skill |ability )check, test, save, saving throw, chance, odds]
  # The verb before the dice in a sentence.
  rolls.verb: [roll(s)]
  # What stands before a check's target number. Case counts.
  rolls.difficulty: [DC]
  # What leads into an outcome's name or range: "On a miss".
  rolls.on: [on( a roll of| a| an)]
  # What leads into an outcome's verb: "If they fail". Case counts in running text.
  rolls.if: [If they, If you]
  # The verb for a success.
  rolls.succeed: [succeed]
  # The verb for a failure.
  rolls.fail: [fail]
  # The usual names of outcomes.
  rolls.verdict: [success, successful check, successful save, successful roll, failure,
    fail(ed check|ed save|ed roll), pass, hit, miss, fumble, critical]
  # A word that may come before one of those: "weak hit".
  rolls.degree: [critical, partial, full, mixed, hard, extreme, regular, weak, strong, complete]
  # The name of the outcome that is left when the others fail.
  rolls.otherwise: [otherwise]
  # A word that makes a label or a clause the name of an outcome, though it is no usual one.
  rolls.verdict-word: [success(es|ful), succeed(s), fail(s|ed|ure|ures), fumble(s), crit(ical),
    natural 1, natural 20, nat 1, nat 20, doubles]
  # The same, at the start of a label only.
  rolls.verdict-opening: [hit(s), miss, pass, beat, tie, natural, nat]
  # What begins a clause about the totals that give an outcome: "If they roll a 6".
  rolls.if-rolled: [if they roll, if you roll, if the roll, if the total, if the dice, if the die,
    if they beat, if you beat, if they hit, if you hit, if they miss, if you miss, if they pass]
  # What a check is called in a sentence.
  rolls.check-noun: [check, save, saving throw, throw, test, roll]
  # What says that the rest of a sentence is what a check's success brings.
  rolls.successful: [(on |with |after )a successful]
  # "Flip a coin" and "half the time" leave something to luck too.
  rolls.flip: [flip(s) a, toss(es) a]
  rolls.coin: [coin]
  rolls.share-of: [half( of) the, "% of the"]
  rolls.time: [time]
  # The verb before a check in a sentence.
  rolls.making-verb: [make(s), roll(s), attempt(s), (must )succeed on, call for, ask for]
  # What a rule is filed under that follows a check with no outcomes.
  rolls.then: [Then]
  # What begins a paragraph after the last outcome that is about all of them.
  rolls.regardless: [either way, in any case, in either case, in all cases, whatever, regardless,
    afterwards, always, win or lose]
  # The labels that prove that a rule hangs on an outcome. Case counts.
  rolls.rule-label: [Effects, Reveal, Closure]
  # The column of a table that names its outcomes.
  rolls.name-column: [name, outcome]

  # What may come before the number of clues that a conclusion needs.
  conclusions.before-count: [need(s), (need |needs )any, (need |needs )at least]

  # The unit of a session's length.
  session.minutes: [minutes]
  # Every way to write that unit in an agenda.
  session.minute-unit: [minute(s), min(s)]
  # With one of these words or the GM's initials, a sentence is about the table and not the story.
  session.table-talk: [agree(ment), player(s), roll, dice, safety, session, veils, consent]

  # Starts of surnames, after which a capital is no sign of two cells that have run together.
  plain.surname-prefix: [Mc, Mac]
  # Words that are short and yet can open a rule straight after a number.
  plain.short-opener: [a, "no"]

  # Words of rules and of the plan line. They become numbers and flags, and so are not lost.
  ledger.understood: [minute(s), min(s), plan, session, game, player(s), share, roles, "true",
    "false", "yes", always, available, nothing, none, gain(s), lose(s), plus, way, secret, hidden,
    read, aloud, readaloud, boxed, text, spoiler, hide, rule, value, one]

  # The instruction at the top of a card. The booklet's key to the cards says it once for all.
  house-style.card-instruction: [give only when revealed in play]
  # The heading over a table's agreement and the opening read-aloud, which may share a paragraph.
  house-style.opening-and-read-aloud: [opening agreement and read-aloud]
  # The label of the one condition that each choice and ending has.
  house-style.requires: [requires]
  # The label of an event's condition.
  house-style.trigger: [trigger]

  ## Rules

  # Joins the items of a list of costs or cards.
  rules.plus: [and, plus, "+"]

  # Opens a list of costs: "Spend 2 Lamps".
  rules.spend: [spend, pay, cost(s)]
  # Opens a list of effects, before a colon.
  rules.effects: [effects]
  # Stands before an amount that is added.
  rules.gain: [gain(s)]
  # Stands before an amount that is taken away.
  rules.lose: [lose(s)]
  # Opens a list of cards that players get.
  rules.reveal: [reveal(s)]
  # Says that a choice cannot be repeated.
  rules.once: [once]
  # May stand before or after "once".
  rules.only: [only]
  # May confirm "once", as in "Once: yes".
  rules.yes: ["yes", "true"]
  # Ends a list of cards, because a new statement starts with it.
  rules.statement-start: [reveal, spend, once]
  # Shows that a condition goes on past the part that was understood.
  rules.connective: [and, or, but, unless, if, not]

  # Stands directly before a condition.
  lead-in.if: [if, when, while]
  # May stand before "if", as in "Only available if".
  lead-in.available: [only, available, open(s), possible, passable, unlocked, unlocks, triggers,
    triggered, fires, happens]
  # Turns a following "if" into a condition that must not hold.
  lead-in.unavailable: [not, never, unavailable, closed, blocked]
  # Opens a condition that must not hold.
  lead-in.unless: [unless]
  # Opens a condition with no "if".
  lead-in.requires: [only once, only after, only with, (pre|pre-)requisite(s), (pre|pre-)req(s),
    (pre|pre-)condition(s), require(s|d), requirement(s), need(s|ed), provided( that), as long as,
    trigger]
  # Opens a cost.
  lead-in.cost: [spend(s), cost(s), pay, price, toll, fee]
  # Opens a list of effects.
  lead-in.effects: [effect(s), change(s), consequence(s)]
  # Opens the title of the ending that a choice leads to.
  lead-in.closure: [closure, ending, ends( with| in)]
  # Opens a limit of one use.
  lead-in.once: [once, one time]
  # Opens text that applies only sometimes: "If they fail:".
  lead-in.branch: [if, when, unless, should, otherwise, else, or, either, option, on a(n),
    on success, on failure, success, failure, roll]

  # A sentence that opens with one of these is meant as a condition.
  rule-like.opening: [requires, only if, only when, only available, available only, prerequisite]
  # May stand between "reveal" and a card's title.
  rule-like.card: [(the )card]
  # Stands before an amount that the party gets.
  rule-like.gain: [gain(s), regain(s), recover(s), receive(s), earn(s), get(s), find(s)]
  # Stands between a label and its new value.
  rule-like.becomes: [(is )now, (is )set to, (is )become(s), (is )to, by]
  # Stands before an amount of a state entry.
  rule-like.amount-verb: [spend(s), pay(s), cost(s), lose(s), need(s), require(s), take(s), use(s),
    add(s), subtract(s), remove(s), deduct(s), mark(s), tick(s), has, have, least, most, than, toll,
    price, fee]
  # May stand between an amount and its label.
  rule-like.after-amount: [(or )more, fewer, to, from]
  # Makes a test of a label that follows it: "locked until Gate open".
  rule-like.until: [until, unless, need(s), require(s), only if, only with, only after]

  # After a comma, opens a clause and not the next clue.
  clue-list.clause-start: [which, who, whose, where, but, because, so, though, although]

  # Nouns that games use for their units of time.
  game-time.unit: [turn, round, watch, segment, shift, phase, stretch, period, leg, bell, tick,
    quarter, tide, span, interval]
  # Only a sentence with one of these can define a unit.
  game-time.keyword: [minute(s), hour(s), day, turns, watches]
  # The real units in which a game's units are measured.
  game-time.minute: [minute]
  game-time.hour: [hour]
  game-time.day: [day]
  # Counts as the number one.
  game-time.a: [a(n)]
  # Stands before the unit that a sentence defines.
  game-time.each: [a(n), one, each, every, "1"]
  # Defines a term, which may then be any capitalised word.
  game-time.is: [is]
  # Stands between a unit and its length.
  game-time.lasts: [lasts, takes, equals, represents, covers, "="]
  # May stand before a length.
  game-time.about: [about, roughly, around]
  # Stands between a number of units and the whole that they make.
  game-time.per: [to, in, per, make(s)( up), add up to, come to, go into, fit in(to), fill, form,
    equal(s), are]
  # May stand before the whole.
  game-time.article: [a(n), one, the, each]
  # Stands between a whole and its units, which may then be any word.
  game-time.divided-into: [is divided( up) into, is split( up) into, is broken( up) into]
  # Stands between a whole and its units.
  game-time.consists-of: [is made( up) of, consists of, has, holds, contains, is]
  # Opens the names of the parts of a day.
  game-time.called: [called, named]

  # A title that is made from a sentence ends before one of these.
  lost-names.clause-start: [and, but, while, before, until]
  # Endings that are cut off so that two forms of a word match, in the order tried.
  lost-names.suffix: [ing, ed, e]

  # May stand beside the die in the header of any column of rolls.
  dice-table.header-word: [roll(s), die, dice, result, a, "on"]

  # Parts that make a hyphenated word an ordinary compound.
  internal-names.compound-part: [self, well, half, non, re, co, ex, all, anti, pre, post, mid, semi,
    cross, like, free, long, short, high, low, full, old, new, near, far, back, down, away, through,
    first, second, third, last, "off"]
  # Endings that show a long word to be inflected, which no part of an internal name is.
  internal-names.inflection: [ing, ed, er]
  # The ending of a verb's past tense.
  internal-names.past-ending: [ed]
  # The ending that only a verb can take.
  internal-names.participle-ending: [ing]
  # Verbs that show the word before them to be a subject.
  internal-names.auxiliary: [is, are, was, were, has, have, had, can, cannot, may, must, will,
    would, should]
  # Words that start a new clause.
  internal-names.conjunction: [and, or, but, so, then, if, when, after, before]
  # Verbs whose object is something to do: "use open-gate".
  internal-names.choosing-verb: [use, using, choose, take, trigger, run, offer]
  # Prepositions that take a name with no article.
  internal-names.by: [by, via]
  # Ends the object of a verb of choosing: "use open-gate to leave".
  internal-names.to: [to]

  ## Documents and notes

  # The names of a note that is the front page of its folder, with hyphens for spaces.
  book.index-name: [index, readme, home, contents, table-of-contents, toc, moc, start-here]
  # What follows a folder's name in the name of its front page.
  book.index-suffix: [index, moc, overview]
  # The names of a note that sums up the others in its folder, with hyphens for spaces.
  book.overview-name: [(campaign-|adventure-|scenario-)overview, (adventure-)synopsis]
  # With one of these words, a heading gathers the parts of one site, so that a kitchen under it is
  # not the kitchen of another note.
  book.own-places: [rooms, room, areas, key]
  # The heading or label of a list of contents. One of a single word counts only near the top.
  contents.label: [(table of )contents, table of content, TOC, on this page, in this document]

  # The types of callout that hold text to read aloud, with hyphens for spaces.
  callouts.read-aloud: [read(-)aloud, read, aloud, descriptive, boxed(-text), boxtext, quote, cite]
  # The classes of an element that draw a box around its text.
  callouts.box-class: [descriptive, read(-)aloud, boxed-text, note, monster, statblock, sidebar,
    aside, tip, info, warning, danger, caution, important, example, summary, quote, secret, gm,
    spoiler, card, callout, box, frame, side-by-side]
  # The types of callout that hold a creature's stats.
  callouts.creature: [monster, statblock]
  # Made-up HTML tags that keep their text from players. The GM's titles do so too.
  callouts.secret-tag: [spoiler, secret(-block), hidden]

  # The endings of ordinal numbers, which authors raise as in 1^st^.
  markup.ordinal-ending: [st, nd, rd, th]

  # Words for the thing on a card. Alone they head its name; in "Item weight" they add nothing.
  sheet.thing: [card, item, object, thing, loot, treasure, clue, spell, weapon, potion, gear,
    equipment, artifact, artefact, relic]
  # What joins a heading to such a word, as in "Name of item".
  sheet.of: [of, the]
  # Words that add nothing before a heading that goes to the players anyway.
  sheet.for-players: [player(s), public]
  # Words that add nothing after a heading, as in "Value (gp)" or "Weight in lb".
  sheet.unit: [in, gp, sp, cp, pp, gold, silver, coins, pips, credits, cr, lb(s), pounds, kg, g, oz,
    ft, feet, m, meters, metres, slots, rounds, minutes, hours, each]
  # Headings of the column of titles. Here and below, a hyphen stands for a space.
  sheet.title: [name, title]
  # Headings of a column of text for the card's face.
  sheet.text: [description, desc, text, body, content(s), flavo(u)r(-text), rules(-text),
    appearance, read-aloud, front]
  # Headings of the column of tasks.
  sheet.task: [(player-)task]
  # Headings of the column that says how many cards to print.
  sheet.copies: [copies, copy, qty, quantity, count, number-of-copies]
  # Headings of the column of pictures.
  sheet.art: [art(work), image(-file|-path|-url), picture, img, illustration, photo]
  # Headings of the column of icons.
  sheet.icon: [icon, symbol]
  # Headings of the column of answers, which are the GM's.
  sheet.answer: [answer, solution]
  # Headings of a column that only numbers the rows, or says where to look them up. It is the GM's.
  sheet.serial: [id, "no", nr, index, page(s)]
  # Headings of a column that prints on the card's face as a labelled row.
  sheet.property: [value, cost, price, worth, gp, sp, gold, weight, wt, bulk, slot(s), encumbrance,
    size, type, kind, category, class(es), subtype, rarity, damage(-type), dmg, heal(ing), range, reach,
    ac, armo(u)r(-class), defence, defense, attack, bonus, properties, property, traits, tags, keywords,
    effect(s), uses, charges, duration, level, school, cast(ing)-time, component(s),
    material-component(s), concentration, ritual, (requires-)attunement, ammo, hands, material,
    capacity, durability, speed, area(-of-effect), save, saving-throw]
  # Headings of a column that prints as a labelled paragraph after the card's text.
  sheet.closing: [(at-)higher-level(s), upcast(ing), heightened]
  # Names for hit points that make creatures of the rows wherever they stand in a heading. Each
  # game's own names count as a whole heading.
  sheet.health: [hp, hit(-)points, hit-protection]
  # Headings under which a yes lets players have the row, and a no keeps it from them.
  sheet.visible: [visible, visibility, audience, revealed, known(-to-players), share(d), player-facing]
  # Titles of a sheet that is a GM's part of an adventure.
  sheet.gm-matter: [NPC(s), villains, suspects, monsters, creatures, bestiary, enemies, encounters,
    traps, rumo(u)rs, locations, rooms]
  # Words of a heading that print in capitals.
  sheet.abbreviation: [ac, hp, dc, xp]
  # Titles of a row that adds up the others.
  sheet.sum: [total(s), sum]
  # What a cell says when its box is ticked, and when it is not.
  sheet.ticked: ['yes', 'y', 'true', '1', 'on', '[x]', ✓, ✔, ☑, ☒, ✅]
  sheet.unticked: ['no', 'n', 'false', '0', 'off', '[ ]', ☐]
  # What a cell says of a row that is for the players.
  sheet.open: [public, open, visible, player(s), all, everyone]
  # How a cell begins that neither ticks its box nor tells a secret.
  sheet.hedge: [maybe, perhaps, possibly, partly, partial(ly), mostly, semi, sometimes, later, until,
    till, unless, TBD, TBC]
  # What a cell says when it has no value, and so is left off a card.
  sheet.blank: ['-', –, —, n/a]
  # The same, in a column of secrets.
  sheet.no-value: ['-', –, —, n/a, none, nothing]
  # What a failed formula shows, where that does not end in an exclamation or question mark.
  sheet.error: ['#N/A', '#NV', '#N/D', '#N/B', '#GETTING_DATA']

  # Words in the name of a word processor's style for quoted text.
  styles.quote: [quote(s), quotation(s), blockquote, block text, zitat, citation, cita]
  # Words in the name of a style for text to read aloud.
  styles.read-aloud: [(read)aloud, boxed, narration, vorlesetext, vorlesen]
  # Words in the name of a style for sidebars.
  styles.sidebar: [sidebar, note(s), tip, advice, callout]
  # Words in a style's name that say only what form its text has, as in "Secret Box". Word adds the
  # last ones to the name of a paragraph's style, for its characters.
  styles.form: [box, text, paragraph, style, block, body, inline, list, bullet, table, heading,
    sidebar, callout, absatz, kasten, texte, encadré, texto, testo, tekst, char, zchn, car,
    carattere, caráter, znak]
  # What else may stand straight above a list of contents or an index that Word has made.
  styles.list-title: [index, inhalt(sverzeichnis), sommaire, table des matières, índice, indice,
    (tabla de )contenido(s), sumário, conteúdo, sommario, spis treści]
  # The words around the number of a page, as in "Page 3 of 12".
  styles.page-number: [page, p, of, seite, von, sur, página, pagina, de, di, strona, z]
  # What heading styles are called before their number. Some programs drop accented letters.
  styles.heading: [heading, (ü)berschrift, titre, t(í)(i)tulo, encabezado, titolo, kop, rubrik,
    overskrift, otsikko, nagłówek, nadpis, címsor, başlık, заголовок, 見出し, 标题, 標題, 제목]

  # Words of a class or an id that belong to a site, and not to its article.
  web.site-class: [cookie(s), consent, sharedaddy, newsletter, editsection, headerlink,
    advert(isement)]
  # Words that belong to a site only where they hold links, since a tavern has a menu too.
  web.links-class: [nav(bar|igation), menu, breadcrumb(s), sidebar, toc, share, social, related,
    pagination, pager, footer, header, skip, tags, widget, anchor]
  # Whole words of a class that marks text to read aloud.
  web.read-aloud-class: [descriptive, narrative]
  # What marks text to read aloud anywhere in a class.
  web.read-aloud-part: [read(-|_)aloud, boxed(-|_)text]

  ## Folders

  # The last word in the name of a folder or note that holds blank forms, as in "NPC template".
  templates.last-word: [template(s|r)]
  # The first word in such a name, as in "Templates for NPCs".
  templates.first-word: [template(s)]

  ## Icons and maps

  # Words that end the part of a name in which its noun stands: "letter from the lighthouse".
  icons.after-noun:
    [of, to, in, on, at, by, for, from, with, without, into, onto, over, under, beneath, below,
     above, behind, beyond, beside, near, across, along, through, about, against, until, till,
     before, after, and, or, that, which, who, is, are, was, were, has, have, left, remaining,
     spent, used, held, found]
  # Amounts and containers, in the singular: a "coil of rope" is rope, and so is a "rope coil".
  icons.measure:
    [piece, scrap, fragment, pair, set, coil, length, bundle, handful, pile, stack, bunch, swarm,
     pack, flock, herd, unit, dose, portion, half, number, pot, box]
  # Ranks and groups of creatures: a "goblin boss" is a goblin.
  icons.rank:
    [boss, chief, chieftain, leader, captain, king, queen, lord, matriarch, warrior, guard, scout,
     archer, shaman, minion, swarm, pack, horde, alpha]
  # Roles that take the icon of what they look after: a "lantern bearer" has a lantern.
  icons.keeper: [keeper, bearer, counter, tracker, watcher, reader]
  # Words that show that a noun follows.
  icons.article: [the, a, an]
  # Endings that mark an owner.
  icons.possessive: ["'s"]
  # Endings of irregular plurals. The first that fits is used.
  icons.plural-ending: [knives, ves, men, mice, teeth]
  # What each of those endings becomes in the singular, in the same order.
  icons.singular-ending: [knife, f, man, mouse, tooth]
  # Words for a path that is drawn as stairs.
  map.stairs: [stair(s), staircase(s), stairway(s), steps, ladder(s)]
  # Words for a path that is drawn with a door.
  map.door: [door(s), doorway(s), gate(s), hatch, trapdoor(s), portcullis]
  # Words for a path that is an open passage indoors.
  map.passage: [corridor(s), passage(s), passageway(s), tunnel(s), hallway(s), arch, archway(s)]
  # Directions that lead to the north.
  map.north: [north, northward(s), northwest, northeast]
  # Directions that lead to the south.
  map.south: [south, southward(s), southwest, southeast]
  # Directions that lead to the east.
  map.east: [east, eastward(s), northeast, southeast]
  # Directions that lead to the west.
  map.west: [west, westward(s), northwest, southwest]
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

  # Opens the title of a table, as in "Table 3: Rumours".
  tables.title-label: [Table]

  # In a sentence about a passage, words that say that it needs a key or force.
  point-map.barred: [locked, barred, sealed, bolted]
  # In a sentence about a passage, words that say that players do not know of it.
  point-map.hidden: [secret, hidden, hides, concealed, conceals]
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

phrases:
  ## Who may see a text

  # A caption that says, as a whole or in its first clause, that its picture is the players' map.
  players-map.caption: '(?i)^(?:(?:the|a) )?(?:(?:[\w''’]+ ){0,3}?{players-map.players} (?:\w+ ){0,2}map(?: of .*)?|(?:.* )?map(?: of .*)? for (?:the )?players|(?:.* )?map(?: of .*)?(?: \(|, |: | [-–—] ){players-map.players}(?: (?:version|copy|map|handout))?\)?|[^,;.]*(?: \(|: | [-–—] )(?:the )?{players-map.players} map\)?)$'
  players-map.players: 'player(?:[''’]?s[''’]?)?(?:[- ]facing)?'

  ## Headings and labels

  # A place's number, which may have a letter or a second number: "3a", "3-1", "03.04".
  places.number: '[0-9]{1,4}[A-Za-z]?(?:[-–.][0-9]{1,3}){0,2}'
  # That number, after the letters of its level or building if it has any.
  places.key: '(?:[A-Z]{1,2}-?)?{places.number}'
  # The mark between a key and a name.
  places.after-key: '[.:)]| ?[–—-]'
  # What shows that a heading gathers places, though its noun is no word for them.
  places.gathering: '\b(?:{places.key-word}s? (?:descriptions|details|key|guide)|room[- ]by[- ]room|(?:map|dungeon|encounter) key|key to the)\b'
  # The usual names of outcomes. Any other needs a range, or a list of its own under the roll.
  rolls.outcome-name: '(?i-u:(?:{rolls.degree} )?{rolls.verdict}|{rolls.otherwise})'
  # The totals that give an outcome: "7–9", "10+" or "6 or less".
  rolls.range: '[0-9]{1,5}(?:(?:,? {english.or} |, ?)[0-9]{1,5})+|[<≤>≥]?=? ?[0-9]{1,5}(?:(?: ?[-–—−] ?| to )[0-9]{1,5}|[-–—−+]| {dice.or-more}| {dice.or-less})?'
  # A range that may have a name after it: "7–9 (weak hit)".
  rolls.range-first: '{rolls.range}(?: \(?{rolls.outcome-name}\)?)?'
  # An outcome's range, its name, or both.
  rolls.key: '{rolls.range-first}|{rolls.outcome-name}(?: \({rolls.range}\))?'
  # Dice with their modifiers: "2d6+Cool".
  rolls.dice: '[0-9]*[dD][0-9%][0-9A-Za-z]*(?: ?[-+−] ?[0-9A-Za-z]+)*'
  # Where a roll starts in a sentence: "roll a d20", "roll under 12", a check or a chance.
  rolls.mention: '(?i-u:\b{rolls.verb} (?:{dice.a} |\()?)(?<dice>{rolls.dice}|(?i-u:{dice.count}[ -](?:{dice.count}-{dice.sided}|{dice.letter}[0-9])|{dice.percentile}|{dice.under} [0-9]))|(?-u:\b)(?:{rolls.difficulty} ?[0-9]+|{rolls.chance}|{rolls.named-check})'
  # A check with no number: "make an Athletics check", "a successful Spot Hidden roll".
  rolls.named-check: '(?i-u:{rolls.making-verb} {dice.a}|{rolls.successful}) (?<skill>(?:\(?[A-Z][a-z]+\)? ){1,4}{rolls.check-noun})(?-u:\b)'
  rolls.chance: '(?i-u:{dice.count}(?: ?%| {dice.per-cent}|[- ]{dice.in}[- ]{dice.count}) {dice.chance-noun}|[0-9]*{rolls.share-of} {rolls.time}\b|{rolls.flip} {rolls.coin}\b)'
  # A label that is no usual name, and yet an outcome's: "Success by 5 or more", "30%".
  rolls.unusual-key: '(?i-u:\b{rolls.verdict-word}\b|^{rolls.verdict-opening}\b|^[0-9]+(?:[+%-]| %| (?:{english.or}|{english.and}|{rolls.on}|{dice.with}|{rolls.verdict-opening})\b)|{rolls.unusual-clause})'
  # A clause that names an outcome even before a comma: "On doubles", "If they fail badly".
  rolls.unusual-clause: '(?i-u)^(?:{dice.otherwise}$|{rolls.if-rolled}\b|{rolls.on} (?:{dice.count}|{rolls.verdict-opening})\b|{dice.before-verdict} (?:[a-z]+ )?{rolls.verdict-word}\b)'
  # What may come after the number of clues that a conclusion needs.
  conclusions.after-count: '(?: of [0-9a-z]+)?(?: {label.clues})?(?: needed)?'
  # That number with its words: "any two of them".
  conclusions.count:
    '(?i-u)^(?:{conclusions.before-count} )?(?<count>[0-9a-z]+){conclusions.after-count}\.?$'
  # The start of a cost.
  house-style.spend: 'Spend [0-9]'
  # A line that is a rule, though it is as short as a heading.
  house-style.short-rule:
    '[:=] *(?:{condition.formal-truth}|[-+−]?[0-9]+(?: minutes)?)$|^(?:{house-style.spend}|Reveal )'
  # The length of a session: "90-minute plan".
  house-style.length: '(?i-u:(?<minutes>[0-9]+)[- ]minutes?(?: plan| session| game)?)'
  # The size of the group: "3–5 players".
  house-style.players: '(?i-u:(?<players>[0-9]+(?: ?(?:(?u:[–-])|to) ?[0-9]+)?) players?)'
  # The line under the title, which has both. A tagline may follow its last mark.
  house-style.plan:
    '^{house-style.length} *[·•|–—,-] *{house-style.players}(?: *(?<mark>[·•|–—,-]))? *'
  # Advice for a number of players, which may go on to list their roles.
  house-style.roles: '(?i-u:\bwith (?<players>[0-9a-z]+) players: *(?<list>share the roles of )?)'

  ## Dice

  # A number in digits or in words.
  dice.count: '[0-9]+|{english.small-number}'
  # "2d6", "4d6kh3", "4dF", "d%", "two six-sided dice" or "percentile dice".
  dice.pool: '(?:(?<count>{dice.count}) ?)??(?:{dice.short-pool}|(?<sided>{dice.count})-{dice.sided}\b|{dice.percentile}\b)(?: {dice.noun}\b)?'
  dice.short-pool: '{dice.letter}(?:%|(?<fudge>f)\b|(?<sides>[0-9]+)(?:s| ?(?<short>k[hl]?|d[hl])(?<kept>[0-9]{1,3})?)?\b)'
  # "Keep the highest two", "drop the lowest" or "best two of".
  dice.selection: '(?:(?:(?<drop>{dice.drop})|{dice.keep}) )?(?:{dice.before-kept} )?(?:(?<before>{dice.count}) )?(?<end>{dice.highest}|{dice.lowest})\b(?: (?<after>{dice.count})\b)?(?: {dice.after-kept}\b)*'
  dice.manner: '(?:(?:{dice.with} )?(?:(?<advantage>{dice.advantage})|{dice.disadvantage})|(?<twice>{dice.twice})|(?<flat>{dice.flat}))\b'
  # "vs DC 15" or "against a target number of 8".
  dice.target: '(?:{dice.versus}\.? )?(?:{dice.a} )?(?:(?<difficulty>{dice.difficulty})|{dice.target-number})(?::| {english.of})? ?(?<least>[0-9]+)\b(?:\+$| {dice.or-more}\b)?'
  # "40%" or "2-in-6 chance".
  dice.chance: '(?:{dice.versus}\.? |{dice.under} ?)?(?<faces>{dice.count})(?: ?%| {dice.per-cent}\b|[- ]{dice.in}[- ](?<outof>{dice.count})\b)(?<noun> {dice.chance-noun}\b)?'
  # "under 12" or "at least 8".
  dice.comparison: '(?:(?<most>{dice.under})|(?<least>{dice.at-least})|(?<less>{dice.less-than})|{dice.more-than}) ?(?:{dice.a} )?(?<limit>[0-9]+)\b'
  # "8+", "12 or less", "5-6" or "5 or 6".
  dice.totals: '[0-9]{1,5}(?:\+\B| {dice.or-more}\b| {dice.or-less}\b|(?:-| {dice.range-to} | {english.or} )[0-9]{1,5}\b)'
  # What stands before a modifier: "+", "and add" or "with a penalty of -".
  dice.operator: '(?<with>{dice.with} (?:{dice.a} )?(?:(?:{dice.bonus}|{dice.penalty}) {english.of} )?|(?:{dice.bonus}|{dice.penalty}): )?(?:\+|(?<minus>-))|(?:(?<add>{dice.add}|(?<plus>{dice.plus}))|(?<subtract>{dice.subtract}|(?<less>{dice.minus}))) '
  dice.opens-purpose: '{dice.purpose}|(?<for>{dice.for})|(?<threat>{dice.threat})'
  # An amount of harm: "2d6+1 fire damage", or "roll 1d6 for damage".
  dice.damage: '(?:{rolls.verb} )?[0-9]*{dice.letter}?[0-9]+(?: ?[-+] ?[0-9]+)?(?: \([0-9d+ ]+\))? (?:[a-z]+ ){0,2}?{dice.harm}\b'
  # A word that no skill's name and no purpose may have.
  dice.loaded-word: '{dice.other-odds}|{dice.again}|{dice.term}|{dice.qualifier}|{dice.condition}'
  # What shows that a sentence near a roll is about it. A number that counts no noun does.
  dice.talk: '\b(?:{dice.other-odds}|{dice.again}|{dice.term}|[0-9]*{dice.letter}[0-9]+|[0-9]+s)\b|(?:^|[ (])[-+][0-9]|\b[0-9]+ *(?:$|[-+%.,;:)]|{english.function-word}\b)'
  # Where only a roll's own rules would stand, a condition or a comparison shows it too.
  dice.hedge: '\b(?:{dice.qualifier}|{dice.condition}|{dice.success}|{dice.failure}|{dice.result})\b|\b{dice.count} *(?:$|[.,;)])|^{dice.with} '
  # What shows the same of a sentence anywhere in the choice.
  dice.sure-remark: '\b(?:{dice.other-odds}|{dice.again}|(?:{dice.count}|{dice.twice}) {dice.running})\b|\b(?:{dice.keep}|{dice.drop}) (?:{dice.before-kept} )?(?:{dice.count} )?(?:{dice.highest}|{dice.lowest})(?: *(?:$|[.,;)])| (?:{dice.count}|{dice.after-kept}|{dice.condition})\b)|^(?:{dice.add}|{dice.subtract}) {dice.owner} '
  # A number that is added to nothing in particular: "+1 with a rope".
  dice.loose-modifier: '(?:(?:^|[ (])[-+] ?|\b(?:{dice.add}|{dice.subtract}) \+?(?:{dice.a} )?)(?:[0-9]*{dice.letter}[0-9]+|{dice.count})(?: *(?:$|[.,;)])| (?:(?<to>{dice.purpose})|{english.function-word}|{dice.qualifier}|{dice.bonus}|{dice.penalty}|{dice.noun})\b)'
  # A sentence changes a roll if it both names the roll and has a change in it.
  dice.this-roll: '\b(?:(?:{dice.this}|{dice.count}) {dice.roll-noun}|{dice.must-succeed}|{dice.roller} (?:must )?{rolls.verb}|{dice.difficulty})\b|\b{rolls.verb} (?:{dice.a} )?(?:[0-9]*{dice.letter}[0-9]+)(?:(?u:[^.])*\b{dice.condition}\b| {dice.with}\b|(?u:[^.])*\b{dice.qualifier}\b)'
  dice.change: '\b(?:{dice.count}|{dice.qualifier}|{dice.add}|{dice.subtract}|{dice.twice}|{dice.bonus}|{dice.penalty})\b|\b[0-9]*{dice.letter}[0-9]+\b(?u:[^.])*\b(?:{dice.condition}|{dice.with})\b|\b{dice.difficulty}[0-9]'
  # A further check or chance, in an outcome.
  dice.second-check: '\b(?:{dice.difficulty}:? ?[0-9]|{rolls.chance}|{rolls.verb} (?:{dice.a} )?[0-9]*{dice.letter}[0-9]+[:.,] {rolls.on} )'
  # The name of an outcome that has more conditions than its range.
  dice.qualifies-range: '^(?:{english.or}|{english.and}|{dice.with}|{dice.condition}) |\b{dice.other-odds}\b'
  # The name of a check's outcome, without punctuation: "if they fail by 5 or more".
  dice.verdict: '{dice.otherwise}|(?:{dice.before-verdict} )?(?:(?<success>{dice.success})|(?<failure>{dice.failure}))(?: {dice.after-verdict})?(?: {dice.by} {dice.margin})?'
  dice.margin: '(?:(?<less>{dice.less-than}) |(?<more>{dice.more-than}) |{dice.at-least} )?(?<margin>{dice.count})(?: {dice.or-more}| (?<most>{dice.or-less}))?'

  ## Rules

  # The words before a condition.
  lead-in.condition: '(?:{lead-in.available} )*{lead-in.if}|{lead-in.requires}'
  # The words before a condition that must not hold.
  lead-in.negated-condition: '{lead-in.unless}|{lead-in.unavailable} {lead-in.if}'

  # Opens a sentence that limits a choice to one use.
  rule-like.once:
    'repeatable: *no|limit: *(?:once|1)|once(?: only|:| per)|one time only|only once\.?$'
  # Stands between a label and the amount by which it changes: "goes up by", "drops to".
  rule-like.changes-by: '(?:is |goes |go )?(?:up|down|[a-z]+(?:s|ed)) (?:by|to)'
  # The text after a label, where it gives the label a new value.
  rule-like.change: '[:=] *|{rule-like.becomes} |{rule-like.changes-by} |(?u:[-+−])'
  # The text before an amount, where it has the amount paid, gained or tested.
  rule-like.payment: '^|[,;] +|(?u:[-+−(])|\b(?:{rule-like.amount-verb}|{rule-like.gain})\b(?:[ :]+[a-z]+){0,2}?[ :]+'

  # A number in digits or in words.
  game-time.number: '[a-z0-9-]+'
  # "A watch is four hours", which may go on ", six to a day".
  game-time.definition: '(?i-u)\b{game-time.subject} {game-time.length}{game-time.and-ratio}?'
  game-time.subject: '{game-time.each} (?<adjective>[a-z]+ )??(?<unit>[a-z]+) {game-time.verb}'
  game-time.verb: '(?<is>{game-time.is})|{game-time.lasts}'
  game-time.length: '(?:{game-time.about} )?{game-time.length-count} (?<of>[a-z]+)(?: long)?'
  game-time.length-count: 'half an|(?<length>{game-time.number})'
  game-time.and-ratio: '[,;] (?:so |and |with )?(?:there are )?{game-time.ratio}'
  game-time.ratio: '(?<count>{game-time.number}) (?:[a-z]+ )??{game-time.per-whole}'
  game-time.per-whole: '{game-time.per} (?:{game-time.article} )?(?<whole>[a-z]+)'
  # "A day is divided into four watches".
  game-time.division: '(?i-u)\b(?<whole>[a-z]+) {game-time.division-verb} {game-time.units}'
  game-time.division-verb: '(?<divided>{game-time.divided-into})|{game-time.consists-of}'
  # "Six turns to an hour".
  game-time.units-per-whole: '(?i-u)\b{game-time.units}(?: {game-time.per-whole})?'
  # "Four six-hour watches", or "four watches of six hours".
  game-time.units: '(?<count>{game-time.number}) {game-time.sized-units}'
  game-time.sized-units: '{game-time.length-before}?(?<units>[a-z]+s)\b{game-time.length-after}?'
  game-time.length-before: '(?<length>{game-time.number})[- ](?<of>{game-time.real-unit}) '
  game-time.length-after:
    ' of (?<length_after>{game-time.number}) (?<of_after>{game-time.real-unit})s?'
  game-time.real-unit: '{game-time.hour}|{game-time.minute}'
  # Stands between a number of units and their names: "four watches of six hours each, called".
  game-time.before-names:
    '(?: (?:of [a-z0-9]+ [a-z]+ )?each)?(?::|,? {game-time.called}| \(| (?u:[–—-]))'

  # A cost in the middle of a line.
  house-style.cost: 'Spend '
  # Advice for one size of group: "With two players:".
  house-style.group-size: ' players:'

  ## Documents and notes

  # A choice with its cost, which shows a scenario in the house style that has lost its markup.
  house-style.unmarked-choice: '(?i-u:requires:).* (?i-u:spend) [0-9]'
# The words that a kit prints. Each `{}` stands for the next number or name.
labels:
  a_day: day
  after_setback: "On {}:"
  agenda: Agenda
  also_fits: Also fits
  always: always
  an_hour: hour
  and: and
  answer: GM answer
  any_of: any {} of ({})
  any_place: At any place
  at_start: Held at the start
  bad_luck: Lost by
  bad_luck_endless: "{}, again and again"
  both_sides_long: Both sides, flip on the long edge
  both_sides_short: Both sides, flip on the short edge
  calibration: Calibration sheet
  calibration_back: Back
  calibration_help: Print this on both sides at 100%, with the same flip edge as the cards. Hold it
    to the light with the back towards you. Where the front’s cross falls on the two scales, read X
    and Y, and build again with --back-offset X,Y.
  card_key: Card key
  card_key_help: Give only when revealed in play.
  cards: Cards
  case_file: Case file
  certain: Certain, whatever the dice do
  chance: Chance
  chance_unknown: unknown
  chance_with_best_play: "{} with the best play"
  changes: Changes
  characters: Characters
  choice: Choice
  choices: Choices
  clock_reading: "{} at {} of {}"
  closes: Ends with
  clue: Clue
  clue_sheet: Clue sheet
  clue_sheet_help: Tick each clue as the players find it. A mark shows which conclusions it points
    to.
  clues_needed: Needs {} of {}
  conclusions: Conclusions
  connections: Connections
  content_notice: Content notice
  contents: Contents
  continued: continued
  copies: Copies
  copies_count: "{} copies"
  costs: Costs
  creature_index: Index of creatures
  creatures: Creatures
  credits: Credits
  cut_help: Print at 100%. This ruler is 50 mm long.
  cut_outs_help: In place of the cards, role cards and tokens
  day: Day
  discovery: Discovery
  distance: distance
  endings: Endings
  events: Events
  exactly: exactly {}
  exits: Exits
  failure: Failure
  file: File
  flags: What is true
  fold: Fold
  for_gm: GM
  for_players: Players
  found: Found
  free: free
  gear: Gear
  gives: Gives
  gm: GM
  go_to: Go to {}
  goal: Goal
  handout: Handout
  has_card: holding “{}”
  has_conclusion: knowing “{}”
  hazards: Hazards
  hex: Hex
  hours_count: "{} hours"
  icon_credit: Icons made by {}, from game-icons.net, under CC BY 3.0.
  index: Index
  journey_log: Journey log
  key_roll: Roll that matters most
  last_start: Last moment to start
  least_clock: Start with at least
  left: Left over
  license: Licence
  locations: Locations
  map: Map
  map_costs: costs {}
  map_from_prose: Drawn from the ways that the text describes. Some may be missing.
  map_gated: needs something
  map_needs: needs {}
  map_north: "N"
  map_unless: unless {}
  minutes_count: "{} minutes"
  missing_picture: Picture not available
  modifiers: Modifiers
  more_in_booklet: "(More in the booklet.)"
  most_clock: Start with at most
  needs: Needs
  next: Next
  no_longer: no longer {}
  no_return: Points of no return
  no_return_loses: forfeits
  no_return_showing: with {} still showing
  none_of: no {}
  not: not {}
  not_certain: Not certain
  not_proved: No route was found before the search stopped.
  notes: Notes
  nothing_happens: Nothing more happens.
  offers: Offers
  once: Once only
  one_hour: 1 hour
  one_player: 1 player
  one_side: One side
  one_way: one way
  open_ending: The GM may call it whenever it fits.
  open_ground: Open ground
  opening: Opening
  or: or
  or_fewer: "{} or fewer {}"
  or_more: "{} or more {}"
  otherwise: Otherwise
  out_of_reach: out of reach
  overview: Overview
  page_ref: p. {}
  pages: Pages
  per: "{} per {}"
  picture: Picture
  played_by: Played by
  players_count: "{} players"
  pregens: Ready-made characters
  print_exact: at 100%, then cut or fold
  print_list: Print list
  print_list_help: Anything in the players folder is safe to hand over. Keep the gm folder behind
    the screen.
  prop_file_copy: File copy
  prop_handed_in: Handed in at
  prop_newspaper: Latest News
  prop_office: Office of origin
  prop_received: Received at
  prop_telegram: Telegram
  reached_by: Reached by
  read_aloud: Read aloud
  reference: Travel and time
  resources: Resources
  result: Result
  reveals: Reveals
  revision: rev {}
  role: Role
  roles: Roles
  roll: Roll
  roll_bonus: odds at {}
  roll_die: on a d{}
  roll_state: odds with {}
  rules: Rules
  rules_out: Ruled out by
  run_the_game: Run the game
  safest: Safest way
  screen: GM screen
  secret: Secret
  secret_slips: Secret slips
  secret_slips_help: Cut along the dashes, and hand each slip to its player face down, folded back
    along the dots.
  set_to: "{} to {}"
  sides: Sides
  slack: Slack
  start: Start
  starting_information: Starting information
  starting_state: Starting state
  state_sheet: State sheet
  stuck: If the group gets stuck
  success: Success
  task: Your task
  terrain: Terrain
  time: Time
  time_to_cover: Time by the {}, to cover so many {}
  timeline: Timeline
  to_a: "{} per {}"
  tokens: Tokens
  trifold: Trifold
  truth: What is really happening
  unless: Unless
  unreachable: No game reaches this ending.
  variant_named: "Variant: {}"
  version: Version {}
  voice: Voice
  ways_through: Ways through
  when: When
  who: For
  will_not_accept: Will not accept
