name: Outback Homestead
stage: 1
source: original
about: >-
  A farm on a world that sees one JumpShip a season. There is more work than
  schooling, and whatever breaks stays broken until you mend it.
time: 10 years
dice: 2D6
gives:
  - threshold BOD +1
  - threshold SOC -1
  - skill Survival +3
  - skill Animal Handling +2
choices:
  - ask: Which chores were yours?
    pick: 2
    of: [skill Rifles +2, skill Riding +2, skill Scrounge +2, skill Tracking +2]
next: [Spaceport Streets, Repair Bay Apprentice]
events:
  - roll: 2
    title: The thresher
    text: >-
      You reached in to clear a jam, as you had seen your father do a hundred
      times. The doctor was four days away and saved most of the hand. Nobody at
      home has ever said whose job it was to cut the power.
    gives: [threshold DEX -1, trait Pain Resistance, trait Quirk/Checks every switch twice]
  - roll: 3
    title: Water thieves
    text: >-
      Pirates came for the purifier and burned the barn to light their work. You
      lay in the irrigation ditch until dawn, close enough to learn the leader's
      voice. You would still know it anywhere.
    gives: [skill Stealth +2, trait Quirk/Hates pirates]
  - roll: 4-5
    title: Three dry years
    text: >-
      The rains failed, and the baron's factor bought your family's debt for a
      tenth of its face. You stayed on as tenants in the house that your
      grandmother built. She taught you to read from the contract.
    gives: [trait Poverty, skill Negotiation +2, skill Bureaucracy +1]
  - roll: 6
    title: The school ship
    text: >-
      A Vagabond School hung in orbit for one winter, and you had nine weeks of
      teachers. When it jumped out you still had one of its books under your
      mattress. It is some years overdue.
    gives: [skill Academic/any +2, gear An overdue library book]
  - roll: 7
    title: Calving in the storm
    text: >-
      The adults were cut off across the river on the night the herd began to
      drop. You and a younger cousin saved eleven calves of fourteen by lantern.
      After that you were asked for your opinion at table.
    gives: [skill Animal Handling +2, skill First Aid +2]
  - roll: 8
    title: The hired man
    text: >-
      He worked for his board, shaved his temples out of habit and never gave a
      surname. The week that two strangers came asking for him, he was teaching
      you to shoot.
    choices:
      - ask: What did you tell the strangers?
        of:
          - label: Nothing
            text: A card with no message still finds you every new year.
            gives: [trait Contact/The hired man, skill Rifles +1]
          - label: Where he slept
            text: The reward put a roof on the house.
            gives: [trait Wealth, trait Enemy/The hired man]
  - roll: 9-10
    title: On a cushion in the cockpit
    text: >-
      The co-operative owned one AgroMech, and at harvest it ran day and night.
      With blocks wired to the pedals you could take the dawn shift. The fence
      that you flattened is still called by your name.
    gives: [skill Piloting/Mech +2, skill Technician/Mechanics +1]
  - roll: 11
    title: The survey marker
    text: >-
      Following a stray, you found a door in a hillside with a Cameron star on it.
      The room behind was bare but for a case of maps. One of them shows a second
      door.
    gives: [skill Navigation/Ground +2, gear A Star League survey map]
  - roll: 12
    title: The inspector's question
    text: >-
      A school inspector, stranded by a broken axle, set you a problem to keep you
      quiet. You asked which of the two answers she wanted. She wrote letters for
      a year until someone found you a place.
    gives: [threshold INT +1, opens Preparatory School]
---
name: Garrison Child
stage: 1
source: original
about: >-
  Married quarters on five worlds, all painted the same green. You learn to
  make friends in a week and to pack in an hour.
time: 10 years
dice: 2D6
gives:
  - threshold WIL +1
  - threshold CHA -1
  - skill Protocol/AFFS +2
  - skill Running +2
  - skill Academic/Military History +1
choices:
  - ask: Where did you hang about after school?
    pick: 2
    of: [skill First Aid +2, skill Brawling +2, skill Comms/Conventional +2, skill Swimming +2]
events:
  - roll: 2
    title: Struck from the roll
    text: >-
      Your mother's lance left its position, and a battalion was flanked. The
      court sat for one morning, and by evening your furniture was on the road.
      She has always said that there was an order.
    gives: [trait Stigma/Deserter's child, threshold WIL +1, bars Albion Military Academy]
  - roll: 3
    title: Live round
    text: >-
      The range fence had a gap, and scrap brass bought sweets. Your best friend
      picked up the one that had not gone off. You remember seeing everyone shout.
    gives: [trait Poor Hearing, skill Demolitions +1, skill First Aid +2]
  - roll: 4-5
    title: Two officers at the door
    text: >-
      They came in dress uniform, so you knew before they knocked. The regiment
      paid for the funeral and forgot nobody's birthday. Your father's wingman
      visits every year, and has never once finished the story.
    gives: [trait Contact/Your father's wingman, trait Introvert]
  - roll: 6
    title: Dependants last
    text: >-
      The regiment lifted in a night and the families were to follow. It took
      fourteen months, in a town that had not liked having soldiers. You did the
      shopping, because you could pass for local.
    gives: [skill Languages/any +2, skill Streetwise/FedSuns +1]
  - roll: 7
    title: The war of Block C
    text: >-
      Officers' children held the water tower, and sergeants' children wanted it.
      You planned the assault, with a feint by the laundry. The colonel, handing
      out punishments, asked to keep your map.
    gives: [skill Tactics/Infantry +2, skill Leadership +1]
  - roll: 8
    title: The quartermaster's runner
    text: >-
      Nobody searches a child, so you carried parcels between the stores and the
      back gate. You were nine when you looked inside one and found the infirmary's
      morphine.
    choices:
      - ask: Where did you take that parcel?
        of:
          - label: To the back gate
            gives: [skill Scrounge +3, skill Deception +1]
          - label: To the provost
            text: The quartermaster got twelve years, and has served them.
            gives: [trait Brave, trait Good Reputation, trait Enemy/A cashiered quartermaster]
  - roll: 9-10
    title: Born between stars
    text: >-
      A failed drive seal turned one posting into eight months at a jump point.
      The crew gave up chasing you out of the ducts and gave you a cable to pull.
      Planets have felt slightly too heavy ever since.
    gives: [skill Zero-G Operations +3, trait G-Tolerance]
  - roll: 11
    title: The jump seat
    text: >-
      When the base was shelled, a MechWarrior scooped you off the parade ground
      and strapped you in behind her. She fought for forty minutes and explained
      everything she did, to keep you from screaming. You can recite it.
    gives: [skill Tactics/Mech +2, skill Sensor Operations +1, trait Brave]
  - roll: 12
    title: Flowers for the Marshal
    text: >-
      You were chosen to hand over the bouquet, and used the moment to report that
      the barracks had no heat. It had heat by Friday. The Marshal took your name,
      and has a long memory.
    gives: [trait Contact/A retired marshal +2, opens Albion Military Academy]
---
name: Noble Household
stage: 1
source: original
about: >-
  Tutors, portraits and a name that enters the room before you do. Somewhere
  under the house is the 'Mech that earned it all.
time: 10 years
dice: 2D6
minimums: {SOC: 5}
gives:
  - threshold SOC +1
  - threshold BOD -1
  - trait Wealth
  - skill Protocol/FedSuns +3
choices:
  - ask: Which tutors lasted?
    pick: 2
    of: [skill Blades +2, skill Riding +2, skill Arts/any +2, skill Languages/French +2]
next: [Preparatory School, Repair Bay Apprentice]
events:
  - roll: 2
    title: Attainder
    text: >-
      Your uncle's letters to Sian were read aloud in court, and the whole family
      paid for them. Bailiffs put a lot number on your bed. You walked out of the
      gates with the signet ring in your cheek.
    gives: [lose Wealth, trait Stigma/Traitor's kin, gear The family signet, opens Spaceport Streets]
  - roll: 3
    title: The wrong cup
    text: >-
      It was meant for your elder brother, and you were thirsty. You spent a year
      in bed while the kitchen staff were questioned and replaced. The person whom
      you saw by the tray still comes to dinner.
    gives: [threshold BOD -1, trait Poison Resistance, skill Perception +2]
  - roll: 4-5
    title: Dispossessed
    text: >-
      The family 'Mech came home from the Clan front in eleven crates. Your parents
      kept the hangar lit and guarded so that the neighbours would not guess. You
      learned to say that it was being refitted.
    gives: [skill Deception +3, trait Quirk/Must restore the family 'Mech]
  - roll: 6
    title: A guest of the enemy
    text: >-
      To settle a boundary feud you were sent to live with the other side. They
      were kinder than your own people, which nobody had planned for. Each house
      now assumes that you are its spy.
    gives: [skill Negotiation +2, trait Contact/Your foster family]
  - roll: 7
    title: Rent day
    text: >-
      Your grandmother sat you beside her while the tenants paid, and afterwards
      asked which of them had lied. Then she asked which of the liars should be
      allowed to. You got the second question right at the third attempt.
    gives: [skill Administration +2, skill Perception +2]
  - roll: 8
    title: Promised
    text: >-
      At eight you were betrothed to a germanium mine and the sullen child who came
      with it. At ten you were asked, as a formality and before two hundred guests,
      whether you were content.
    choices:
      - ask: What did you answer?
        of:
          - label: I am content
            text: No date has been set, but their lawyers write.
            gives: [trait Wealth, trait Dependents/Your betrothed]
          - label: I am not
            gives: [threshold WIL +1, trait Enemy/A jilted house]
  - roll: 9-10
    title: Below stairs
    text: >-
      Your parents were at court for three years and the servants raised you
      between jobs. You know what is said once the door has closed. You have
      never been able to look through a waiter.
    gives: [trait Gregarious, skill Scrounge +1, skill Fast Talk +1]
  - roll: 11
    title: Page at New Avalon
    text: >-
      For one season you held doors in the palace and were taken for furniture.
      You once fetched a duchess's coat with a pistol in it and said nothing. She
      noticed that you said nothing.
    gives: [trait Well-Connected/New Avalon, opens Sakhara Academy]
  - roll: 12
    title: Fourth in line
    text: >-
      A shuttle came down in fog with three cousins aboard. The next morning your
      nurse curtsied to you. The inquiry found no fault, and one aunt has never
      accepted it.
    gives: [trait Title, trait Enemy/A grieving aunt]
