# Names are worked out each time, so the articles, bodies and stocks are a stored format: any change to them, even an addition,
# renames people in running campaigns. A test holds them as they are. Only the sorts may change.

# A subject that begins with one of these, or has one of the bodies in it, describes somebody and does not name them.
articles: [a, an, the, your, my, our, his, her, their, one, some, someone, somebody, old]
bodies: [house, clan, comstar, blake, combine, confederation, alliance, league, suns, isf, miio, maskirovka, loki, rom, yakuza, pirates,
  guards, lancers, dragoons, company, guild, family, mother, father, brother, sister, wife, husband, son, daughter, children, parents]

# The words that make a person of a sort, for the events that suit no other.
sorts:
  child: [son, daughter, foundling, child, children, boy, girl, orphan, ward, nephew, niece]
  elder: [old, master, grandmother, grandfather, mother, father, parents]
  partner: [betrothed, spouse, wife, husband, fiance, fiancee, partner]

# A person takes each part of a name from the first stock that has such a part, and one of the words of their subject.
stocks:
  - words: [isf, combine, kurita, yakuza]
    given: [Akira, Haruka, Hikaru, Jun, Kaoru, Makoto, Masumi, Michiru, Shinobu, Tomomi]
    family: [Arakawa, Fujimori, Hasegawa, Imai, Kuroda, Nagano, Okabe, Sakurai, Tachibana, Uemura]
  - words: [maskirovka, capellan, liao]
    given: [An, Hui, Jia, Lian, Min, Ning, Sasha, Wen, Xiu, Zhenya]
    family: [Bai, Cheng, Duan, Gao, Kuang, Lebed, Luo, Shen, Tkachenko, Zou]
  - words: [lyran, steiner, loki]
    family: [Aldinger, Brauer, Eckhardt, Gessner, Hollweg, Kirchner, Lauterbach, Reuter, Stroh, Vogt]
  - words: [adeyemi]
    family: [Adeyemi]
  - words: [landlady, aunt, daughter, grandmother, mother, sister, wife, widow, woman, girl, niece, hostess, duchess, foundling, listens,
      astech, acolyte, mayor, doctor, neighbour]
    given: [Agnes, Aurelie, Bronwen, Cecily, Delphine, Edith, Farida, Honor, Ines, Josette, Lalita, Mabel, Margit, Nkechi, Oriel,
      Perpetua, Philippa, Ruth, Sabine, Thea, Ursula, Winifred]
  - words: [son, grandson, nephew, brother, father, grandfather, uncle, husband, man, boy, duke, master, laundryman, wingman, instructor,
      corporal, butcher, captain, leftenant, clerk]
    given: [Ambrose, Anselm, Barnaby, Clement, Dunstan, Emile, Fergus, Gaspard, Hector, Idris, Jerome, Laurent, Matthias, Nikhil, Osric,
      Piers, Rupert, Silas, Tobias, Tunde, Wilfred, Xavier]
  - given: [Alex, Aubrey, Blair, Camille, Carey, Claude, Dominique, Ellis, Evelyn, Francis, Hilary, Jocelyn, Kiran, Leslie, Lindsay,
      Meredith, Morgan, Noel, Robin, Rowan, Sidney, Vivian]
    family: [Achebe, Amory, Bellamy, Boucher, Cardew, Chalmers, Corrigan, Dunmore, Duval, Esterly, Faraday, Gascoigne, Greaves, Haddad,
      Hallam, Inchcape, Joubert, Kinsella, Lacey, Lemaire, Maitland, Menon, Nairn, Odell, Okonjo, Pargeter, Pascoe, Rennick, Roussel,
      Sayle, Sethi, Strachan, Tennant, Tolliver, Urquhart, Vasseur, Verity, Wardlaw, Winslade, Yeo]
