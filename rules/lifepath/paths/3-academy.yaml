name: Major Federated Suns Academy
stage: 3
source: original
generic: true
about: >-
  What the great academies have in common: drill, simulators, one branch learned
  thoroughly, and a commission at the end.
time: 3 years
dice: 2D10
requires:
  affiliations: [Federated Suns, Lyran Alliance before 3057]
  without: [Combat Paralysis]
  lowest: [Disabled, Lost Limb, Poor Vision, Poor Hearing]
  clean: true
minimums: {INT: 3, WIL: 3}
gives:
  - skill Academic/Military History +2
  - skill Protocol/AFFS +2
  - skill Leadership +2
  - skill Pistols +2
  - skill First Aid +1
choices:
  - ask: Which branch did you train in?
    of:
      - label: MechWarrior
        gives: [minimum DEX 3, minimum RFL 4, skill Piloting/Mech +13, skill Gunnery/Laser +13, skill Gunnery/Ballistic +7, skill Gunnery/Missile +7, skill Tactics/Mech +3, skill Sensor Operations +3]
      - label: Armor
        gives: [minimum DEX 3, skill Piloting/Tracked +13, skill Gunnery/Ballistic +13, skill Gunnery/Missile +7, skill Artillery +3, skill Tactics/Armor +7, skill Sensor Operations +3]
      - label: Aerospace
        gives: [minimum DEX 4, minimum RFL 4, skill Piloting/Aero +13, skill Gunnery/Laser +13, skill Navigation/Space +7, skill Bombing +3, skill Tactics/Aero +7, skill Zero-G Operations +3]
      - label: Infantry
        gives: [minimum BOD 4, skill Rifles +13, skill Support Weapons +7, skill Piloting/Battlesuit +7, skill Tactics/Infantry +7, skill Stealth +7, skill Survival +3]
      - label: Technical
        gives: [skill Technician/Mechanics +13, skill Technician/Electronics +7, skill Technician/Weapons +7, skill Engineering +7, skill Computers +7, skill Scrounge +3]
graduation: [trait Commission, trait Rank]
events:
  - roll: 2
    title: Drummed out
    text: >-
      You overrode a range safety to win an exercise, and a classmate will not walk
      again. The whole corps was paraded to turn its back while you crossed the
      square. One cadet did not turn, and you never learned why.
    gives: [expelled, trait Bad Reputation, questionable]
  - roll: 3
    title: Feedback
    text: >-
      A badly tuned neurohelmet put you on the simulator floor with someone else's
      sense of balance. You spent six months learning stairs again. The contractor's
      report blames the cadet, and you have kept the part that says otherwise.
    gives: [time +6 months, trait Transit Disorientation Syndrome, gear A scorched helmet regulator]
  - roll: 4
    title: A friend who pays
    secret: true
    text: >-
      A pleasant man settled your card debts and wanted only the academy telephone
      list. It was hardly a secret, and you signed a receipt. He has said that he
      will be in touch when you have a posting.
    gives: [trait Enemy/A foreign handler, questionable]
  - roll: 5
    title: Put back a term
    text: >-
      You failed logistics by two marks and watched your friends move up without
      you. The retired supply sergeant who coached you made you feed an imaginary
      regiment every day for half a year. You still wake up worrying about its boots.
    gives: [time +6 months, skill Administration +4]
  - roll: 6
    title: The instructor's example
    text: >-
      Major Thackeray needed someone to be wrong in every lecture, and chose you.
      In the last week you were right, at length, in front of a visiting general.
      Thackeray now sits on a promotions board.
    gives: [trait Enemy/Major Thackeray, skill Strategy +2]
  - roll: 7
    title: The honor code
    text: >-
      Your roommate, the first of her family to leave the mines, had the navigation
      tables written inside her cuff. The code expels those who cheat and those who
      know. The proctor has asked whether you saw anything.
    choices:
      - ask: What do you tell the proctor?
        of:
          - label: The truth
            text: You are commended, and eat alone.
            gives: [threshold WIL +1, trait Stigma/Informer]
          - label: I saw nothing
            text: She graduates, and knows what she owes.
            gives: [trait Contact/Your academy roommate, skill Deception +2]
  - roll: 8
    title: Two toasts
    text: >-
      At a mess dinner someone raised a glass to the Archon, and someone else to the
      Prince. The room has divided down the table, and you are the last one still
      sitting.
    choices:
      - ask: To whom do you drink?
        of:
          - label: Victor
            gives: [trait Contact/Victor's partisans, trait Stigma/Pro-Victor]
          - label: Katherine
            gives: [trait Contact/Katherine's partisans, trait Stigma/Katherine Supporter]
          - label: Absent friends
            text: Both sides have to drink to that, and neither forgives it.
            gives: [skill Protocol/AFFS +2, skill Fast Talk +1]
  - roll: 9
    title: Two hundred hours
    text: >-
      The commandant's staff car was found on the library roof, and you alone were
      caught. You marched off the punishment without giving a name. Five officers
      owe you their careers, and at least one remembers.
    gives: [skill Running +2, trait Contact/A fellow culprit]
  - roll: 10
    title: Escape and evasion
    text: >-
      Dropped in the hills with a knife and a day's start, you were meant to be
      caught by Thursday. Nobody could find you to say that the exercise was over.
      The shepherd who hid you still thinks that there was an invasion.
    gives: [skill Survival +2, skill Stealth +2]
  - roll: 11
    title: The name above yours
    text: >-
      Every list posted this year has Cadet Iwu one place ahead of you, or one
      behind. You have each learned to notice when the other's lamp goes out. Neither
      has ever said an impolite word, and both have asked for the same regiment.
    gives: [skill any +3, trait Quirk/Must outdo Iwu]
  - roll: 12
    title: The worst squad
    text: >-
      You were handed the eight first-years whom the staff expected to lose by
      midwinter. You found that one could not read and another was sending her
      rations home. Seven of them passed, and you think about the eighth.
    gives: [skill Training +3, skill Leadership +2]
  - roll: 13
    title: Flood duty
    text: >-
      The levee went at night, and the cadets were the nearest thing to an army. For
      five days you ran a school full of evacuees on no authority at all. A child born
      there has your name, poor thing.
    gives: [skill Administration +1, skill Swimming +1, skill First Aid +2]
  - roll: 14
    title: The man who sweeps the hangar
    text: >-
      He watched your gun-camera film over your shoulder and told you what you had
      been about to do wrong. You came back every evening for more. Later you found
      his face in a textbook, above the words "killed at Tikonov".
    gives: [skill Gunnery/any +3, skill Perception +1]
  - roll: 15
    title: An essay not returned
    secret: true
    text: >-
      You noticed that the same three lockers were always searched last, and said
      so in an essay. The essay was never returned. A civilian in the commandant's
      chair asked if you would go on noticing things, for the realm.
    gives: [trait Contact/An MIIO recruiter, opens Covert Service]
  - roll: 16
    title: Summer attachment
    text: >-
      You were sent to a line regiment to carry a captain's maps, and the border
      chose that month to wake up. When the command post was hit you kept the net
      running for six hours. Nobody on it knew that they were obeying a cadet.
    gives: [skill Comms/Conventional +2, skill Tactics/any +3]
  - roll: 17
    title: The unwinnable problem
    text: >-
      Every class defends the same simulated bridge, and every class dies on it. You
      blew it up in the first minute and sent the enemy a bill for the ferry. The
      faculty split over your mark, and the exercise has been rewritten.
    gives: [skill Strategy +3, skill Demolitions +1]
  - roll: 18
    title: Fire in the magazine
    text: >-
      You went back in twice, and the second time you brought out a duke's only
      daughter. He has come in person to ask what you would like. He is not a man
      who asks twice.
    choices:
      - ask: What do you ask of the duke?
        of:
          - label: His good word
            gives: [trait Well-Connected/Federated Suns]
          - label: A machine of my own
            gives: [trait Owns Vehicle, trait Lemon]
          - label: Pensions for the dead
            gives: [trait Good Reputation +2]
  - roll: 19
    title: The old blood
    text: >-
      A dying alumna with no heirs sat through a week of trials, looking for someone
      who moved as she once had. She left you her notebooks and her machine. Her
      nephew's lawyers call it undue influence.
    gives: [trait Owns Vehicle, skill Tactics/any +2, trait Enemy/A disinherited nephew]
  - roll: 20
    title: The sword of honor
    text: >-
      You stand first in your year by a margin that the registrar checked twice. The
      sword comes with a step in rank and your pick of postings. Of the last ten
      who held it, three are generals and six are dead.
    gives: [trait Rank, trait Good Reputation, threshold CHA +1, gear The sword of honor]
