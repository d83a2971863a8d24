# Names for rolled pilots. A table that no people claims draws on the first.
peoples:
  - tables: [Federated Suns]
    given: [Adele, Alistair, Amara, Anjali, Bastien, Beatrix, Callum, Camille, Cedric, Colette, Dara, Desmond, Edmund, Elise, Emeka, Fiona,
      Gareth, Giselle, Hamish, Helena, Imogen, Isaac, Jocelyn, Julian, Kamala, Kieran, Leonie, Lucien, Maeve, Marcel, Nadia, Niall,
      Odile, Owen, Priya, Quentin, Rafael, Rosalind, Sanjay, Simone, Tamsin, Thierry, Una, Vivian, Wallace, Yasmin, Yves, Zara]
    family: [Abernathy, Adeyemi, Ashcroft, Beaumont, Blackwood, Carmichael, Castellan, Chaudhry, Dacosta, Delacroix, Drummond, Ellery, Fairbairn,
      Fontaine, Galloway, Garnier, Halloran, Hargreave, Iyer, Jardine, Kavanagh, Kendrick, Lachance, Lockhart, Marchetti, Mbeki, Montrose,
      Navarro, Okafor, Ormsby, Pellerin, Prescott, Quill, Rahman, Ravenel, Rochefort, Sinclair, Soames, Talbot, Thackeray, Underhill, Valois,
      Varga, Wexford, Whitlock, Wyndham, Yardley, Zamora]
  - tables: [Lyran Alliance]
    given: [Anneliese, Ansgar, Birgit, Bruno, Dagmar, Dieter, Elke, Emil, Frieda, Gregor, Greta, Henrik, Ilse, Ingrid, Jonas, Jutta, Klaus,
      Liesel, Lorenzo, Magnus, Marta, Moira, Niklas, Otto, Petra, Rainer, Renata, Sigrid, Stefan, Torsten, Ulrike, Wim]
    family: [Achterberg, Bergmann, Brandt, Conti, Dressler, Eberhardt, Falkenrath, Gruber, Hartwig, Holm, Jaeger, Kessler, Kranz, Lindqvist,
      MacAulay, Mertens, Nordmann, Oberholt, Pfeiffer, Reinholt, Richter, Sauer, Schaller, Stroud, Thalberg, Ulbricht, Vandermeer, Vogel,
      Wachter, Weiss, Winterfeld, Ziegler]
  - tables: [Capellan Confederation]
    given: [Anatoly, Bao, Chun, Daiyu, Dmitri, Fang, Galina, Hao, Huan, Irina, Jian, Jun, Katya, Lan, Lei, Mei, Mikhail, Ming, Nikolai,
      Oksana, Ping, Qiang, Rui, Shan, Sonya, Tao, Vadim, Wen, Xiu, Yelena, Yun, Zhen]
    family: [Antonov, Bai, Belova, Cao, Deng, Dragomir, Feng, Gao, Gromov, Han, Hsu, Ivashko, Jiang, Kuznets, Lau, Luo, Markov, Nguyen,
      Orlov, Pan, Qin, Rostov, Shen, Sokol, Tang, Tran, Volkov, Wei, Xie, Yao, Zheng, Zhukov]
  - tables: [Draconis Combine]
    given: [Aiko, Akira, Chiyo, Daisuke, Emi, Farid, Fumiko, Goro, Hana, Haruto, Isamu, Jiro, Kaede, Kenji, Leif, Mariko, Masao, Midori,
      Noboru, Noor, Osamu, Reiko, Ren, Sachiko, Shiro, Solveig, Takeo, Tariq, Tomoe, Yori, Yuki, Yusuf]
    family: [Abe, Arakawa, Chiba, Endo, Fujimoto, Haddad, Hasegawa, Hayashi, Ikeda, Ishikawa, Kaneko, Kimura, Kondo, Lindgren, Maeda,
      Mansour, Matsuda, Mori, Nakano, Nishida, Ogawa, Okada, Saito, Shimizu, Sundstrom, Takeda, Tanabe, Ueno, Wada, Yamane, Yoshida, Zaman]
  # A Clan warrior has one name until a Bloodname is won.
  - tables: [Clan Smoke Jaguar, Clan Wolf, Clan Jade Falcon]
    given: [Abran, Alessa, Bex, Borin, Cael, Corva, Dace, Drusa, Edrik, Evanthe, Fenn, Freya, Garrick, Gwyn, Hadra, Holt, Idris, Ione, Jarek,
      Jessa, Kael, Kyra, Lorcan, Lyssa, Marek, Mirren, Nerys, Nolan, Orin, Orla, Pell, Phaedra, Quade, Rhea, Rurik, Sable, Soren, Tamar,
      Teague, Ulla, Ursin, Vesna, Voss, Wren, Xander, Yara, Yorick, Zev]

callsigns: [Abacus, Anvil, Archer, Aspirin, Badger, Bandit, Banjo, Barracuda, Beacon, Bellhop, Biscuit, Bishop, Blister, Bolt, Boots, Bramble,
  Brick, Bugle, Burner, Buzzard, Cactus, Candle, Canary, Chalk, Chaplain, Cinder, Clover, Cobalt, Comet, Compass, Copper, Corkscrew, Cricket,
  Crowbar, Curfew, Cutlass, Dagger, Daisy, Deacon, Deadeye, Dice, Diesel, Dingo, Doc, Domino, Drifter, Duchess, Dusty, Echo, Ember, Encore,
  Falconet, Ferret, Fiddler, Flint, Foxglove, Frost, Fuse, Gambit, Gasket, Ghost, Glitch, Goblet, Granite, Gravel, Gremlin, Grit, Gusto, Halo,
  Hammer, Harpoon, Havoc, Hazard, Heron, Hiccup, Hobnail, Hornet, Hush, Icebox, Inkwell, Ivory, Jackdaw, Jester, Jigsaw, Jinx, Juniper, Kettle,
  Keystone, Kingpin, Kite, Knuckles, Lantern, Lark, Latch, Ledger, Lefty, Limpet, Lucky, Lullaby, Magpie, Mallet, Marble, Marmot, Matchstick,
  Maypole, Midnight, Minnow, Mongoose, Monsoon, Moth, Mustard, Needle, Nettle, Nickel, Nomad, Nutmeg, Oak, Onyx, Oracle, Otter, Outlaw, Padlock,
  Parson, Patch, Pebble, Pepper, Picket, Pilgrim, Piper, Piston, Plover, Poet, Porter, Prowler, Pylon, Quarry, Quasar, Quiver, Radar, Rampart,
  Ratchet, Razor, Relay, Ricochet, Rivet, Rook, Rooster, Rumble, Rust, Saber, Saint, Sandbag, Sapper, Scarecrow, Scrap, Sexton, Shamrock, Shiver,
  Shrike, Sickle, Siren, Skillet, Slate, Sledge, Smoke, Snare, Sparks, Sparrow, Spindle, Sprocket, Squall, Static, Stitch, Sundown, Tack, Tailor,
  Tango, Teapot, Tempest, Thimble, Thistle, Thumper, Tinder, Tinker, Toast, Torch, Trinket, Tripwire, Tumbler, Tundra, Turnip, Twitch, Umpire,
  Uproar, Valve, Vesper, Vicar, Viper, Volley, Waltz, Warden, Wasp, Weasel, Whisper, Wicket, Widget, Willow, Winch, Wishbone, Yonder, Zenith, Zephyr]
