name: Albion Military Academy
base: Major Federated Suns Academy
source: original
about: >-
  The oldest school on New Avalon, which means to produce the High Command and
  does not care how many cadets it uses up.
requires:
  without: [Bad Reputation]
minimums: {WIL: 5, SOC: 4}
gives: [threshold WIL +1, skill Leadership +3, skill Strategy +2]
cadres:
  - {regiment: Albion Training Cadres, detachment: First Cadre}
  - {regiment: Albion Training Cadres, detachment: Second Cadre}
events:
  - roll: 5
    title: The silence
    text: >-
      You questioned a tradition, and by another tradition nobody spoke to you for
      a hundred days. You took your meals opposite people who looked at the wall.
      On the last morning they cheered you, and you found that you did not want it.
    gives: [trait Introvert, threshold WIL +1]
  - roll: 9
    title: Not the Institute
    text: >-
      The annual match against NAIS was lost until you led a charge that is in
      neither school's manual. It cost a collarbone and the umpire's jeep. Their
      captain has demanded a return bout, anywhere, with anything.
    gives: [skill Tactics/any +3, trait Enemy/An NAIS team captain]
  - roll: 12
    title: Guard of honor
    text: >-
      Posted motionless outside a palace door, you heard two marshals agree on which
      regiments could be trusted. One of them came out and looked at your name tag.
      He has asked, lightly, how thick you think that door is.
    choices:
      - ask: How thick is the door?
        of:
          - label: Very thick, sir
            gives: [trait Contact/A careful marshal, skill Protocol/AFFS +1]
          - label: Not thick enough, sir
            gives: [trait Brave, skill Strategy +2]
  - roll: 14
    title: The desk
    text: >-
      Everyone who has had your desk has carved a name in the lid, and custom says
      that you write to the oldest still living. She answered with a tactical problem.
      You are on the nineteenth, and have begun to suspect that they are not
      hypothetical.
    gives: [skill Strategy +3, trait Contact/A general at Mount Davion]
---
name: NAIS College of Military Sciences
base: Major Federated Suns Academy
source: original
about: >-
  The New Avalon Institute of Science trains soldiers next door to the
  laboratories. It takes a year longer, and expects you to show your working.
time: 4 years
requires:
  without: [Slow Learner]
minimums: {INT: 6}
gives: [threshold INT +1, skill Computers +3, skill Engineering +2, skill Academic/any +3]
cadres:
  - {regiment: NAIS Cadet Cadres, detachment: First Cadre}
  - {regiment: NAIS Cadet Cadres, detachment: Second Cadre}
  - {regiment: NAIS Cadet Cadres, detachment: Third Cadre}
events:
  - roll: 6
    title: Second author
    text: >-
      Your thesis on myomer fatigue has been published, under your supervisor's name.
      He has copied the mistake in table four as well. The army is about to order
      actuators on the strength of it.
    choices:
      - ask: What do you do about table four?
        of:
          - label: Correct it in public
            gives: [trait Good Reputation, trait Enemy/Professor Lindqvist]
          - label: Tell him quietly
            gives: [trait Contact/Professor Lindqvist, skill Technician/Myomer +2]
  - roll: 9
    title: Volunteers will be paid
    text: >-
      The notice said that it was a sleep study. You remember a chair, a tone, and
      its being Thursday. You have seen well in the dark ever since, and the
      department named on the notice does not exist.
    gives: [trait Night Vision, trait Quirk/Dreads a certain tone]
  - roll: 11
    title: Crate 114
    text: >-
      You were set to catalogue Clan salvage, a job thought too dull for staff. In a
      targeting module you found its owner's practice logs, nine years of them. You
      have been training against her ever since, and she is still better.
    gives: [skill Gunnery/Laser +2, skill Technician/Electronics +2]
  - roll: 16
    title: Test pilot
    text: >-
      The engineers wanted someone average to try the rotary autocannon, and were
      tactless enough to say so. It jammed, and you cleared it by a method that made
      them scream. The method is now step three in the manual.
    gives: [skill Gunnery/Ballistic +3, skill Technician/Weapons +2]
---
name: Sakhara Academy
base: Major Federated Suns Academy
source: original
about: >-
  Small, private and ruinously dear. It admits those who can pay or whom someone
  has vouched for, and teaches that war has manners.
requires:
  with: [Wealth, Title, Land Grant]
minimums: {SOC: 5}
gives: [threshold SOC +1, skill Blades +3, skill Protocol/FedSuns +3]
graduation: [trait Good Reputation]
cadres:
  - {regiment: Sakhara Academy Training Battalion}
events:
  - roll: 5
    title: The south meadow
    text: >-
      Your family sold its south meadow to keep you here, and the buyer's son has been
      amusing about it at dinner. Duels are forbidden, and are held behind the
      stables at six. Your second is waiting for an answer.
    choices:
      - ask: Do you go to the stables?
        of:
          - label: At six
            text: You both keep a scar, and the surgeon keeps a record.
            gives: [skill Blades +4, questionable]
          - label: Let him wait
            gives: [threshold WIL +1, trait Stigma/Refused a challenge]
  - roll: 8
    title: Open city
    text: >-
      In the spring exercise your opponent fell back into the mock town, and you
      could have won by following. You halted at the first house and took the loss.
      The commandant had you to tea, and showed you a photograph of where he was born.
    gives: [trait Quirk/Will not fight among civilians, trait Good Reputation, skill Negotiation +2]
  - roll: 12
    title: Groom to a machine
    text: >-
      No Sakhara cadet rides before spending a season as servant to a technician.
      Yours called you by the wrong name and made you redo one knee eleven times.
      When you left she gave you her own torque wrench, without looking up.
    gives: [skill Technician/Mechanics +3, gear A master's torque wrench]
  - roll: 15
    title: The ring
    text: >-
      Stranded on leave without money or papers, you were noticed by a stranger who
      wore the academy ring. Within an hour you had a cabin and a dinner jacket. He
      explained that one day you will be the stranger, and may not ask questions either.
    gives: [trait Well-Connected/Sakhara graduates]
---
name: Robinson Battle Academy
base: Major Federated Suns Academy
source: original
about: >-
  The Draconis March's own school. Every map on its walls has the same enemy at
  the top.
requires:
  without: [Timid]
minimums: {BOD: 4, WIL: 4}
gives: [threshold BOD +1, skill Martial Arts/Military +3, skill Languages/Japanese +1, skill Academic/Combine History +2]
cadres:
  - {regiment: Robinson Battle Academy Training Battalion}
events:
  - roll: 6
    title: The reading of names
    text: >-
      Each dawn a cadet reads out one page of the March's dead, and the book takes
      eleven years to finish. Your page had your own surname on it fourteen times.
      Nobody at home had ever mentioned the town.
    gives: [trait Quirk/Hates the Draconis Combine, threshold WIL +1]
  - roll: 9
    title: Cadet Morita
    text: >-
      His family has been loyal for six generations, and his bunk has been slashed
      three times this term. Tonight the barracks means to do worse. They have asked
      you only to watch the corridor.
    choices:
      - ask: Where do you stand tonight?
        of:
          - label: In front of his bunk
            gives: [skill Brawling +2, trait Contact/Leftenant Morita, trait Stigma/Soft on the Combine]
          - label: In the corridor
            gives: [trait Contact/Your Robinson classmates, trait Enemy/Leftenant Morita]
  - roll: 11
    title: Playing the Dragon
    text: >-
      You commanded the red force for a year, and were ordered to think like a
      Kuritan. You read their manuals, then their poets, and stopped losing. The
      security officer would like the poets back.
    gives: [skill Tactics/any +3, skill Protocol/Combine +2]
  - roll: 17
    title: A navigation error
    text: >-
      Your training cruise came down on the wrong side of the border, under an
      instructor who did not seem surprised. You were shot at for two days and brought
      everyone home. A Sandoval shook your hand and told you that it had not happened.
    gives: [skill Gunnery/any +3, trait Well-Connected/Draconis March]
---
name: Goshen War College
base: Major Federated Suns Academy
source: original
about: >-
  A college of old military families, where cadets bring their own machines and
  argue about battles until the lamps go out.
minimums: {INT: 5, SOC: 3}
gives: [skill Strategy +4, skill Academic/Military History +3, skill Appraisal +1]
cadres:
  - {regiment: Goshen War College Training Battalion}
events:
  - roll: 5
    title: Borrowed armor
    text: >-
      Having no machine fit for the trials, you borrowed a classmate's heirloom and
      put it through a ravine. Two hundred years of battle honors were painted on the
      part that came off. Her family has been very gracious, in monthly instalments.
    gives: [trait Poverty, skill Technician/Mechanics +3]
  - roll: 10
    title: The staff ride
    text: >-
      Walking an old battlefield with the official history in hand, you found that
      the famous ridge cannot be seen from where the hero gave his order. A farmer
      showed you where he really was. The hero's grandson is marking your paper.
    choices:
      - ask: Which account do you hand in?
        of:
          - label: The farmer's
            gives: [skill Academic/Military History +4, trait Enemy/A hero's grandson]
          - label: The official one
            gives: [skill Bureaucracy +2, next event +2]
  - roll: 13
    title: No two alike
    text: >-
      Your training lance had a scout, a siege gun and two antiques, with no speed or
      shell in common. You gave up on formations and wrote a part for each, like a
      quartet. It is ugly to watch and has not yet been beaten.
    gives: [skill Tactics/Mech +3, skill Leadership +2]
  - roll: 16
    title: The long game
    text: >-
      The college has played one war game without a break since 2990, and you
      inherited the Free Worlds League. You took Tharkad by spring. Some people from
      New Avalon have photographed the board and asked you not to discuss it.
    gives: [skill Strategy +4, trait Contact/The planning staff]
---
name: Kilbourne Academy
base: Major Federated Suns Academy
source: original
about: >-
  A plain school far out in the Draconis March, better known for the people who
  repair machines than for those who break them.
minimums: {DEX: 4, INT: 4}
gives: [threshold DEX +1, skill Scrounge +2]
choices:
  - ask: Which workshops did you pass?
    pick: 2
    of: [skill Technician/Myomer +3, skill Technician/Fusion +3, skill Technician/Weapons +3, skill Gunsmith +3]
cadres:
  - {regiment: Kilbourne Academy Training Battalion}
events:
  - roll: 6
    title: Say bang
    text: >-
      The year's ammunition went to a regiment that needed it, so you qualified by
      calling your shots over the radio. An inspector from New Avalon laughed until
      he had to sit down. You have been collecting ammunition ever since, from
      anywhere.
    gives: [trait Quirk/Hoards supplies, skill Scrounge +4]
  - roll: 10
    title: The practical
    text: >-
      The examiners break a 'Mech in five ways and give you one night. You found six.
      The sixth was not theirs, and the provost has asked you to think hard about who
      else had a key.
    gives: [skill Technician/any +3, skill Security Systems +2]
  - roll: 12
    title: The pumps at Dry Fork
    text: >-
      On a field exercise you came upon a town whose water plant had died, and the
      only matching part was in your machine. The exercise has a day to run and
      counts toward your class rank.
    choices:
      - ask: Who gets the part?
        of:
          - label: The town
            text: You walk back, and there is a street named after you.
            gives: [trait Good Reputation, skill Engineering +2, next event -1]
          - label: The army
            text: You win, then spend a month getting a requisition through.
            gives: [skill Tactics/any +2, skill Bureaucracy +2]
  - roll: 17
    title: The walking scrapheap
    text: >-
      Each class may keep what it can raise from the academy's boneyard, and in forty
      years none has raised anything. Yours stood up on the last day of term and took
      nine steps. The class drew lots for it, and you are not sure that you won.
    gives: [trait Owns Vehicle, trait Lemon, skill Technician/Fusion +2]
---
name: Point Barrow Military Academy
base: Major Federated Suns Academy
source: original
about: >-
  A cold, practical school that takes commoners gladly and turns out the
  engineers and supply officers on whom regiments depend.
minimums: {BOD: 4, INT: 4}
gives: [skill Engineering +3, skill Administration +2, skill Survival +2]
cadres:
  - {regiment: Point Barrow Academy Training Battalion}
events:
  - roll: 4
    title: Whiteout
    text: >-
      Your crawler died thirty kilometres out, and the rule is to stay with it. Your
      partner would not, so you went after him. You both lived, and he sends a pair
      of gloves each winter with the two spare fingers sewn shut.
    gives: [trait Lost Limb/Two fingers, trait Toughness, skill Survival +2]
  - roll: 9
    title: The long night
    text: >-
      In the seventh week without sun, cadets stop talking and start counting each
      other's habits. You put on a musical about the supply regulations, and bullied
      sixty people into it. The surgeon says that it was the first winter with no
      empty bunks.
    gives: [skill Arts/Theatre +2, skill Leadership +1, trait Gregarious]
  - roll: 11
    title: Ice bridge
    text: >-
      Your task was to say whether the river would bear an assault 'Mech. By custom,
      the cadet who signs the calculation stands beside it in midstream. You have
      never since been frightened by anything that came with figures.
    gives: [skill Engineering +3, trait Brave]
  - roll: 15
    title: A gift from the manufacturer
    text: >-
      The academy gets new machines to try in the cold, and your report found that
      this one's hatch freezes shut. The company's agent has brought a shorter draft
      for you to sign. He mentions that they are hiring consultants.
    choices:
      - ask: Which report goes in?
        of:
          - label: Mine
            gives: [trait Good Reputation, skill Technician/Mechanics +2]
          - label: His
            gives: [trait Wealth +2, questionable]
---
name: Filtvelt Military Academy
base: Major Federated Suns Academy
source: original
about: >-
  The Outback's academy, short of everything but pirates. The course is brief
  because the cadets are needed.
time: 2 years
replaces: [minimums]
minimums: {BOD: 4, WIL: 3}
gives: [threshold SOC -1, threshold EDG +1, skill Tracking +2, skill Streetwise/Periphery +2]
cadres:
  - {regiment: Filtvelt Academy Training Battalion}
events:
  - roll: 6
    title: Nine days late
    text: >-
      The distress call came by the ordinary mail, and the cadets were all there was
      to send. You spent your field term digging graves and taking statements. Every
      survivor described the same yellow Marauder.
    gives: [skill Interrogation +2, skill Tracking +1, trait Quirk/Hunts a yellow Marauder]
  - roll: 10
    title: Night school
    text: >-
      Half your intake could strip an engine but not read its manual. You started
      with the warning labels and had them writing home by spring. The replies come
      addressed to you, with eggs.
    gives: [skill Training +4, trait Contact/Outback families]
  - roll: 13
    title: The prisoner's face
    text: >-
      The pirate you pulled from a wreck turned out to be from the next valley to a
      classmate's, and all of seventeen. He will hang if he reaches Filtvelt. You have
      the midnight watch, and he says that he knows where the band winters.
    choices:
      - ask: What happens on your watch?
        of:
          - label: He talks, then runs
            gives: [trait Contact/A pirate who owes you, skill Streetwise/Periphery +2, questionable]
          - label: He stands trial
            text: You speak for him, and get it down to twenty years.
            gives: [skill Negotiation +3, skill Bureaucracy +1]
  - roll: 16
    title: Final examination
    text: >-
      Raiders landed during the gunnery test, taking the academy for a warehouse. You
      held the range road with practice rounds and a loudspeaker, giving orders to a
      battalion that did not exist. The examiner passed everyone.
    gives: [skill Tactics/any +3, skill Deception +2, trait Good Reputation]
