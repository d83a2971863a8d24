# Who is fought. Every commander is this project's invention.
#   tables: the first that the campaign has is rolled on, so the last is a built-in one.
#   facts: what the regiments' clauses are told of the enemy. band: what the commander's force is called.
- name: Capellan raiders
  tables: [Capellan Confederation]
  rating: C
  facts: [enemy-capellan]
  band: Column
  commanders: [Sang-wei Lian Dobrev, Sang-wei Pyotr Shen, Sao-shao Mei Orlova, Sang-wei Anatol Kwok, Sao-shao Jun Belyaev, Sang-wei Irina Tsao]
- name: Capellan terrorists
  tables: [Capellan Confederation]
  rating: F
  facts: [enemy-capellan, enemy-terrorist]
  band: Cell
  commanders: [Mother Xue, Brother Ilyin, Doctor Renshu Vok, Widow Bao, Teacher Gorin, Sister Anjing]
- name: Combine raiders
  tables: [Draconis Combine]
  rating: C
  facts: [enemy-combine]
  band: Raiding Party
  commanders: [Tai-i Noboru Halvard, Tai-i Sumiko Brandt, Sho-sa Kenji Aldous, Tai-i Reiko Nyland, Sho-sa Daisuke Rask, Tai-i Hana Morimune]
- name: Combine regulars
  tables: [Draconis Combine]
  rating: B
  facts: [enemy-combine]
  band: Company
  commanders: [Sho-sa Emiko Thorsen, Chu-sa Goro Lindqvist, Sho-sa Takeo Marwan, Chu-sa Yuna Hashiba, Sho-sa Isamu Dreyer, Tai-i Chiyo Ekwall]
- name: Taurian raiders
  tables: [Taurian Concordat, Federated Suns]
  rating: D
  band: Troop
  commanders: [Subaltern Ines Calloway, Brigadier Mateo Strand, Subaltern Odell Pryce, Brigadier Lucia Harrow, Subaltern Tomas Reyle]
- name: pirates
  tables: [Pirates, Periphery, Federated Suns]
  rating: F
  band: Band
  commanders: [Red Marguerite Stroud, Deacon Ambrose Pike, Lucky Tam Corrigan, Baroness Ottilie Crake, Smiling Jory Venn, Old Hesper Quarles]
- name: Katherine's loyalists
  tables: [Lyran Alliance]
  rating: C
  facts: [enemy-katherine]
  band: Detachment
  commanders: [Hauptmann Ilse Rothgar, Kommandant Bruno Achterberg, Hauptmann Dagmar Voll, Kommandant Emil Tauber, Hauptmann Greta Sandvoss]
- name: Victor's allies
  tables: [Federated Suns]
  rating: C
  band: Task Force
  commanders: [Captain Rosalind Thorne, Major Hamish Devereux, Captain Niall Ashgrove, Major Colette Marchand, Captain Owen Sandoz]
