# The troubles that offers are drawn from. One with dates is on offer from the first month to the last.
# One with no foe is the Civil War's, and is fought against the side that the force is not on. The stories are house writing.
- id: border-raids
  foe: Capellan raiders
  worlds: [Valexa, New Aragon, Bell, Alcyone, Sirdar, Marlette]
  story: A DropShip came in by a pirate point with its transponder dead. Three depots have burned since, and Sian denies it all.
- id: chaos-march
  foe: Capellan raiders
  worlds: [Achernar, Nanking, Tikonov]
  from: 3058-01-01
  story: Advisers have crossed from the Chaos March to help the local dissidents. The advisers have brought BattleMechs.
- id: cells
  foe: Capellan terrorists
  worlds: [Kittery, Nanking, New Aragon, Kathil]
  from: 3057-01-01
  until: 3063-12-01
  story: Someone has been shipping 'Mechs in as farm machinery, a crate at a time. Last week the last crate came.
- id: honor-raids
  foe: Combine raiders
  worlds: [New Ivaarsen, Addicks, Raman, Bryceland, Mayetta, Kentares IV]
  story: Luthien says that these warriors have no master. They have new paint, full bins and very good maps.
- id: taurian-scare
  foe: Taurian raiders
  worlds: [Ridgebrook, Warren]
  story: A border baron is sure that the invasion of the Concordat will start from here, and has come to stop it first.
- id: water-thieves
  foe: pirates
  worlds: [Warren, Ridgebrook, Kilbourne, Bryceland]
  story: They came for the purification plant's spares, found that nobody could make them leave, and have begun collecting taxes.
- id: deserters
  foe: pirates
  worlds: [Achernar, Addicks, Marlette, Mayetta]
  story: A mercenary company went unpaid for a year, and is now taking its arrears from the mining towns.

- id: robinson-raid
  foe: Combine raiders
  worlds: [Robinson]
  from: 3062-10-01
  until: 3062-12-01
  story: Raiders have struck the March capital itself. The Duke wants them found before they reach their ships.
- id: sandovals-war
  foe: Combine regulars
  worlds: [Proserpina]
  from: 3062-12-01
  until: 3064-12-01
  story: Duke Sandoval has gone over the border without anyone's leave, and the second wave is short of machines.
- id: dragons-answer
  foe: Combine regulars
  worlds: [Addicks, Kentares IV, Raman, New Ivaarsen]
  from: 3065-01-01
  until: 3066-03-01
  story: The Dragon is answering Sandoval's invasion. The regiments that should be here are busy fighting each other.

- id: kathil
  worlds: [Kathil]
  from: 3062-11-01
  until: 3065-06-01
  story: Two garrisons in one uniform are fighting for the shipyards, and each calls the other mutineers.
- id: first-fires
  worlds: [Nanking, New Aragon]
  from: 3062-12-01
  until: 3064-06-01
  story: The news from Kathil came at breakfast. By supper the garrison had two commanders and one armory.
- id: sirdar
  worlds: [Sirdar]
  from: 3063-04-01
  until: 3063-12-01
  story: The militia has split down the middle, and whoever holds the command post speaks for the whole PDZ.
- id: capital-rising
  worlds: [New Avalon]
  from: 3063-06-01
  until: 3063-12-01
  story: There is fighting within sight of the palace. The evening news calls it an exercise.
- id: tikonov
  worlds: [Tikonov]
  from: 3063-09-01
  until: 3066-12-01
  story: The factories can arm a regiment a year, so both sides keep sending regiments to be destroyed around them.
- id: new-syrtis
  worlds: [New Syrtis]
  from: 3065-06-01
  until: 3066-09-01
  story: Katherine means to bring Duke Hasek to heel. The snow takes no side, and is winning.
- id: galax
  worlds: [Galax]
  from: 3066-01-01
  until: 3066-11-01
  story: Victor's fleet is gathering one jump from the capital. Every fuel dump here is worth a regiment.
- id: last-battle
  worlds: [New Avalon]
  from: 3066-11-01
  until: 3067-04-01
  story: Everyone who is left has come to New Avalon. The war ends here, and nobody wants to be the last to die in it.
