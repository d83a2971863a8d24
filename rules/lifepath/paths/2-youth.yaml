name: Preparatory School
stage: 2
source: original
about: >-
  Cold dormitories and good teachers, all aimed at the academy entrance papers.
time: 6 years
dice: 2D6
minimums: {INT: 4}
gives:
  - threshold INT +1
  - threshold STR -1
  - skill Academic/FedSuns History +3
  - skill Computers +2
  - skill Protocol/FedSuns +1
choices:
  - ask: What did you win colours for?
    pick: 2
    of: [skill Blades +2, skill Swimming +2, skill Negotiation +2, skill Leadership +2]
events:
  - roll: 2
    title: The examination safe
    text: >-
      You sold the mathematics paper to thirty boys and girls, and one of them was
      stupid enough to score full marks. The school let you leave quietly. The
      headmaster's letter follows you to every admissions office.
    gives: [skill Security Systems +2, trait Wealth, questionable]
  - roll: 3
    title: The boathouse
    text: >-
      For two years the prefects took you there on Sundays, and the masters found
      other windows to look out of. You never gave them the satisfaction. Their
      ringleader already has a commission.
    gives: [threshold WIL +1, trait Introvert, trait Enemy/A former prefect]
  - roll: 4-5
    title: Fees in arrears
    text: >-
      The money from home stopped without a letter to say why. You kept your place
      by waiting on your own classmates and doing the bursar's filing. In the
      files you found out who had been paying until then.
    gives: [lose Wealth, skill Administration +3, skill Bureaucracy +1]
  - roll: 6
    title: The Tharkad exchange
    text: >-
      Your roommate was a homesick Lyran who hated the food and corrected your
      history book in pencil. You were inseparable. You still write, though there
      are more subjects to avoid every year.
    gives: [skill Languages/German +2, trait Contact/A Lyran schoolfriend]
  - roll: 7
    title: For the motion
    text: >-
      You drew the Capellan side in the debate on the Fourth Succession War, and
      prepared so well that you won. A governor walked out. You have not been quite
      sure of the official version since.
    gives: [skill Fast Talk +2, skill Academic/Military History +2]
  - roll: 8
    title: Who lit the fire?
    text: >-
      The chapel roof burned, and the whole year was confined until someone spoke.
      You had seen a viscount's son on the ladder. The school preferred to suspect
      the gardener.
    choices:
      - ask: Did you speak?
        of:
          - label: I named him
            gives: [trait Good Reputation, trait Enemy/A viscount's son]
          - label: I let him know that I knew
            gives: [trait Contact/A viscount's son, skill Intimidation +1]
  - roll: 9-10
    title: Lost on the moor
    text: >-
      On the cadet corps hike the master broke his leg and the radio together. You
      were not the senior pupil, but you were the one who stood up. Nineteen went
      out and nineteen came back.
    gives: [skill Leadership +2, skill Navigation/Ground +2]
  - roll: 11
    title: Head of school
    text: >-
      You were given the badge as a safe choice, and used it to end the beating of
      juniors. The old boys wrote to the newspapers. The juniors are now turning up
      in useful places.
    gives: [threshold CHA +1, trait Good Reputation, next event +1]
  - roll: 12
    title: An error in the textbook
    text: >-
      You wrote to the author to say that his heat-sink equation could not be
      right. Five months later came a priority message from New Avalon, two words
      long. It said "Show me."
    gives: [skill Engineering +3, opens NAIS College of Military Sciences]
---
name: Spaceport Streets
stage: 2
source: original
about: >-
  The blocks between the landing field and the city, where cargo goes missing
  and nobody asks a child's age.
time: 6 years
dice: 2D6
gives:
  - threshold RFL +1
  - threshold SOC -1
  - skill Streetwise/FedSuns +3
  - skill Brawling +2
  - skill Scrounge +2
choices:
  - ask: How did you eat?
    pick: 2
    of: [skill Pickpocket +2, skill Gambling +2, skill Fast Talk +2, skill Appraisal +2]
events:
  - roll: 2
    title: The night watchman
    text: >-
      The warehouse was supposed to be empty, and you only pushed him. You served
      two years in a reformatory under your real name. His daughter came to every
      day of the hearing.
    gives: [time +2 years, trait Enemy/The watchman's daughter, skill Escape Artist +3, questionable]
  - roll: 3
    title: Spacer's tea
    text: >-
      The loaders chewed it to work three shifts, and gave it to you in place of
      wages. It made the cold go away. You can find a seller in any port within
      the hour, and you always know how long it has been.
    gives: [trait Addiction/Stimulants, skill Streetwise/FedSuns +2]
  - roll: 4-5
    title: Someone smaller
    text: >-
      A refugee ship unloaded a girl of five with a label on her coat that the rain
      had washed blank. You meant to look after her for one night. She tells people
      that you are family, and expects letters.
    gives: [trait Dependents/A foundling, threshold WIL +1]
  - roll: 6
    title: Under the blast wall
    text: >-
      The dare was to stay on the field after the launch siren, and you held the
      record. You learned to tell a Union from a Mule by the note of its pumps. The
      one who tried to beat your time has a plaque.
    gives: [trait Brave, skill Running +2]
  - roll: 7
    title: Guide, sir?
    text: >-
      You met crews at the gate and steered them to whichever bar paid you most.
      To do it well you needed two hundred words of everything. Most of them cannot
      be used in an officers' mess.
    gives: [skill Languages/any +2, skill Negotiation +2]
  - roll: 8
    title: The wrong wallet
    text: >-
      It held no money, only four identity cards with the same face. That evening
      the face was sitting on your doorstep, more amused than angry.
    choices:
      - ask: How many cards did you give back?
        of:
          - label: All four
            text: She has had small errands for you ever since.
            gives: [trait Contact/A woman with four names, skill Perception +1]
          - label: Three
            gives: [trait Alternate Identity, skill Forgery +1, questionable]
  - roll: 9-10
    title: The mission gym
    text: >-
      A one-eyed priest offered soup to anyone who could last a round with him. By
      fifteen you were port champion at your weight. You were told to lose the
      final, and people still argue about whether you tried.
    gives: [skill Martial Arts/Boxing +3, threshold BOD +1]
  - roll: 11
    title: Stowaway
    text: >-
      You hid in a crate of pump parts and were found two jumps out. The captain
      put you to work, and took a year to happen to pass your world again. She says
      that the bunk is still yours.
    gives: [skill Zero-G Operations +2, trait Contact/A tramp captain]
  - roll: 12
    title: The arcade score
    text: >-
      You had found a way to play the 'Mech simulator without coins, and did so for
      three years. A colonel waiting on a delayed ship lost to you six times
      running. He missed the ship to fill in your forms.
    gives: [skill Gunnery/Laser +2, skill Piloting/Mech +2, opens Sakhara Academy]
---
name: Repair Bay Apprentice
stage: 2
source: original
about: >-
  Six years bound to a master technician, in the parts of a 'Mech where only
  someone your size will fit.
time: 6 years
dice: 2D6
minimums: {DEX: 4}
gives:
  - threshold DEX +1
  - threshold CHA -1
  - skill Technician/Mechanics +3
  - skill Scrounge +2
choices:
  - ask: What were you trusted with?
    pick: 2
    of: [skill Technician/Electronics +2, skill Technician/Weapons +2, skill Computers +2, skill Piloting/Mech +1]
events:
  - roll: 2
    title: Signed as inspected
    text: >-
      It was past midnight, and you initialled an ejection seat that you had not
      opened. Three weeks later its pilot needed it. The page is still in the log,
      for anyone who thinks to look.
    gives: [trait Quirk/Trusts nobody's work, skill Technician/Mechanics +2, questionable]
  - roll: 3
    title: Arc flash
    text: >-
      Someone closed a breaker while you were inside a PPC housing. The bandages
      came off after a month, and the edges of things never came back. You can
      diagnose most faults by ear now.
    gives: [trait Poor Vision, trait Good Hearing, skill Perception +2]
  - roll: 4-5
    title: The master's hands
    text: >-
      They began to shake in your second year, and you did the fine work while he
      stood between you and the door. He took the credit and taught you everything
      in exchange. He has nobody else now.
    gives: [skill Technician/any +4, trait Dependents/Your old master]
  - roll: 6
    title: Hosing out
    text: >-
      After the raid, the salvaged cockpits went to the youngest. You made a rule
      of finding one thing in each to send home. One locket had no address, and you
      are still asking.
    gives: [threshold WIL +1, gear A stranger's locket]
  - roll: 7
    title: Grandmother
    text: >-
      The militia's Rifleman was three centuries old, and every tech who had kept it
      going had scratched notes inside the armor. You read your way from ankle to
      shoulder. Last of all you added a line of your own.
    gives: [skill Technician/Myomer +2, skill Academic/Military History +1]
  - roll: 8
    title: Tools down
    text: >-
      The bay struck for back pay on the eve of an inspection. Apprentices had no
      vote, and the owner offered a journeyman's ticket to any who would come in by
      the side door.
    choices:
      - ask: Which side of the gate were you on?
        of:
          - label: On the picket
            gives: [trait Contact/The technicians' guild, skill Leadership +1]
          - label: In the bay
            gives: [trait Well-Equipped, trait Stigma/Strikebreaker]
  - roll: 9-10
    title: Four wrecks, one runner
    text: >-
      You were told that you could keep anything you built from the scrap heap. It
      took two years, and it turns left better than right. It has beaten the garrison
      commander's car over a measured kilometre.
    gives: [skill Piloting/Hover +3, gear A home-built skimmer]
  - roll: 11
    title: Just walking it to the gantry
    text: >-
      You were moving a disarmed Enforcer when raiders came over the wire. Having
      no idea what else to do, you walked it straight at them. They withdrew, and
      the report credits an unidentified officer.
    gives: [skill Piloting/Mech +3, trait Brave]
  - roll: 12
    title: The apprentice's bracket
    text: >-
      Tired of skinning your knuckles, you redesigned an ammunition feed mount. The
      factory now fits it as standard and pays you a sliver on each. Its chief
      engineer would like to know what else annoys you.
    gives: [trait Wealth, skill Engineering +2, opens NAIS College of Military Sciences]
