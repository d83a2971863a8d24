# The facts that battle clauses ask about, and the words that people type for them.
#   kind: field and side facts are stated by the gamemaster; ground facts are also read from the map; weather facts follow from
#     the weather; play facts come about in the battle; force facts never change.
#   when, unless: how a clause's description puts it.
#   words: what states the fact. The first is the one shown.
facts:
  - {fact: urban, kind: ground, when: in urban terrain, unless: outside urban terrain, words: [urban, city, town]}
  - {fact: wooded, kind: ground, when: in wooded country, unless: outside wooded country, words: [wooded, woods, forest, jungle]}
  - {fact: night, kind: field, when: at night, unless: except at night, words: [night, dark, darkness, nighttime], ends: [dusk]}
  - {fact: dusk, kind: field, when: at dusk or dawn, unless: except at dusk or dawn, words: [dusk, dawn, twilight], ends: [night]}
  - {fact: ice, kind: ground, when: on ice, unless: except on ice, words: [ice, icy]}
  - {fact: heavy-snow, kind: weather, when: in heavy snowfall, unless: except in heavy snowfall, words: [heavy snow]}
  - {fact: low-gravity, kind: weather, when: in low gravity, unless: except in low gravity, words: [low gravity]}
  - {fact: random-maps, kind: field, when: when maps are random, unless: when maps are fixed, words: [random maps, random map, maps random, rolled maps]}
  - fact: enemy-capellan
    kind: side
    when: against Capellan regiments
    unless: except against Capellan regiments
    words: [enemy capellan, enemy capellans, enemy capellan confederation, enemy liao]
  - fact: enemy-combine
    kind: side
    when: against the Draconis Combine
    unless: except against the Draconis Combine
    words: [enemy combine, enemy draconis combine, enemy draconis, enemy kurita, enemy dcms]
  - fact: enemy-terrorist
    kind: side
    when: against Capellan terrorists
    unless: except against Capellan terrorists
    words: [enemy terrorists, enemy terrorist, enemy capellan terrorists, enemy capellan terrorist, enemy thuggee, enemy zhanzeng de guang]
  - fact: enemy-katherine
    kind: side
    when: against Katherine's loyalists
    unless: except against Katherine's loyalists
    words: [enemy katherine, enemy katherine steiner-davion, enemy katrina, enemy loyalist, enemy loyalists, enemy lyran,
      enemy lyran alliance, enemy steiner]
  - fact: ally-capellan
    kind: side
    when: with Capellan troops present as anything but the enemy
    unless: unless Capellan troops are present and are not the enemy
    words: [ally capellan, allies capellan, capellan ally, capellan allies, ally liao]
  - fact: ally-affc
    kind: side
    when: alongside another AFFC regiment
    unless: when no other AFFC regiment is alongside
    words: [ally AFFC, allies affc, affc ally, affc allies, ally davion]
  - fact: air-cover
    kind: side
    words: [air cover, air support, fighters, air strikes]
    ends: [air-grounded, no-air-cover]
  - fact: air-grounded
    kind: side
    when: when its fighters are grounded
    unless: unless its fighters are grounded
    words: [air grounded, fighters grounded, aerospace grounded, grounded]
  - fact: no-air-cover
    kind: side
    when: when otherwise deprived of air cover
    unless: unless deprived of air cover
    words: [no air cover, no air support, no air, no fighters, no aerospace, air cover no, air cover none, air no, air none]
    ends: [air-cover]
  - fact: no-artillery
    kind: side
    when: when deprived of artillery
    unless: unless deprived of artillery
    words: [no artillery, no artillery support, no artillery cover, artillery no, artillery none, artillery cover no, artillery cover none]

  - {fact: no-hidden, kind: side, bars: hidden, words: [no hidden units, no hidden, no hiding]}
  - {fact: no-off-map, kind: side, bars: off-map, words: [no off-map movement, no off-map, no offmap]}
  - {fact: no-minefields, kind: side, bars: minefields, words: [no minefields, no mines]}
  - {fact: no-pre-plots, kind: side, bars: pre-plots, words: [no pre-plots, no preplots]}
  - {fact: no-field-works, kind: side, bars: field-works, words: [no field works, no fieldworks]}

  - {fact: maps-ceded, kind: play, when: if it gives up the choice of maps and home edge, unless: unless it gives up the choice of maps and home edge}
  - {fact: preplanned, kind: play, when: in a turn of preplanned movement, unless: except in a turn of preplanned movement}
  - {fact: in-fours, kind: play, when: in a turn when all its units move in groups of four, unless: unless all its units move in groups of four}
  - {fact: held-fire, kind: play, when: in a turn when it fires no weapon, unless: in a turn when it fires a weapon}
  - {fact: held-fire-last-turn, kind: play, when: after a turn when it fired no weapon, unless: after a turn when it fired a weapon}
  - {fact: command-lost, kind: play, when: once its command unit is lost, unless: while its command unit is in play}
  - {fact: reserve-entered, kind: play, when: once its reserve enters, unless: until any of its reserve enters}
  - {fact: half-entered, kind: play, when: once half of its force has entered from reserve, unless: until half of its force has entered from reserve}
  - {fact: outnumbered, kind: play, when: while outnumbered, unless: unless outnumbered}
  - {fact: outnumbering, kind: play, when: while outnumbering the enemy, unless: unless it outnumbers the enemy}
  - {fact: two-to-one, kind: play, when: at odds of two to one or better, unless: at odds below two to one}
  - {fact: half-in-reserve, kind: play, when: with half of its force in reserve, unless: with less than half of its force in reserve}
  - {fact: most-in-reserve, kind: play, when: with more than half of its force in reserve, unless: with no more than half of its force in reserve}
  - {fact: hover-or-jump, kind: force, when: if it fields a hovercraft or a jumping 'Mech, unless: if it fields no hovercraft and no jumping 'Mech}

# Words that state only that some facts are not so.
contraries:
  - {ends: [urban], words: [rural, non-urban]}
  - {ends: [night, dusk], words: [day, daylight, daytime]}
  - {ends: [random-maps], words: [fixed maps, fixed map, maps fixed]}
  - {ends: [enemy-katherine], words: [enemy victor]}
  - {ends: [ally-capellan, ally-affc], words: [no allies, allies none]}
  - {ends: [no-artillery], words: [artillery, artillery support, artillery cover]}
  - {ends: [no-hidden], words: [hidden units]}
  - {ends: [no-off-map], words: [off-map, off-map movement]}
  - {ends: [no-minefields], words: [minefields]}
  - {ends: [no-pre-plots], words: [pre-plots]}
  - {ends: [no-field-works], words: [field works]}
  # No clause asks about these, so they end nothing.
  - words: [open, desert, hills, mountains, plains, swamp, badlands, tundra, grassland, river, lake, coast, rough]
  - words: [enemy davion, enemy affc, enemy clan, enemy marik, enemy pirates, enemy mercenary, enemy other, enemy federated suns,
      enemy free worlds league]

# Words that add nothing, as in "terrain: urban" or "enemy is loyal to Katherine".
fillers: [a, allowed, and, are, at, faction, has, house, in, is, light, loyal, loyalty, "on", terrain, the, to, weather, with, "yes"]

# The worlds of a region. One that gives its name to a PDZ brings that PDZ with it.
regions:
  Capellan March: [Alcyone, Bell, Kathil, Kittery, New Aragon, New Syrtis, Ridgebrook, Sirdar, Valexa, Warren]
  Crucis March: [Anjin Muerto, Islamabad, Kestrel, Malagrotta, Marlette, New Avalon, Remagen, Tsamma]
  Draconis March: [Addicks, Bremond, Bryceland, Clovis, Dahar, Kilbourne, Mayetta, Milligan, Raman, Robinson]
  Sarna March: [Achernar, Nanking]
  Valexa PDZ: [Bell, New Aragon]
