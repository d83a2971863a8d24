# The people whom a social check can face. All of this is a house rule.
# Those of a circle also belong to the one that it lies within, and hold against a character each Stigma that it scorns.
- {name: Pro-Victor, also: [Victor, Victor's partisans], scorns: [Katherine Supporter]}
- {name: Katherine Supporter, also: [Katherine, Katrina, Katherine's partisans], scorns: [Pro-Victor, Hesperus Secessionist]}
- {name: Federated Suns, also: [FedSuns, Fed Suns, Davion, AFFS], scorns: [Traitor's kin]}
- {name: New Avalon, within: Federated Suns}
- {name: Kathil, within: Federated Suns}
- {name: Draconis March, within: Federated Suns, scorns: [Soft on the Combine]}
- {name: Lyran Alliance, also: [Lyran, Lyrans, LAAF], scorns: [Hesperus Secessionist]}
- {name: Free Skye Movement, also: [Free Skye]}
- {name: Draconis Combine, also: [Combine, Kurita, DCMS]}
- {name: Capellan Confederation, also: [Capellan, Capellans, Liao]}
- {name: Free Worlds League, also: [Free Worlds, Marik]}
- {name: Soldiers, also: [Soldier, Officer, Officers, Military, AFFS], scorns: [Deserter's child, Former prisoner, Informer]}
- {name: Nobles, also: [Noble, Nobility], scorns: [Refused a challenge, Traitor's kin]}
- {name: Workers, also: [Worker, Dockers, Technicians], scorns: [Strikebreaker, The depot gate]}
- {name: Civilians, also: [Civilian, Townspeople], scorns: [The depot gate]}
- {name: Pirates, also: [Pirate]}
