name: Great House War School
stage: 3
source: original
generic: true
about: >-
  What the war schools of the other Great Houses have in common: three years in
  which the realm finds out what it has been sent, and makes an officer of it.
time: 3 years
dice: 2D10
requires:
  without: [Combat Paralysis]
  lowest: [Disabled, Lost Limb, Poor Vision, Poor Hearing]
  clean: true
minimums: {INT: 3, WIL: 3}
gives:
  - skill Academic/Military History +2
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
      - label: Infantry
        gives: [minimum BOD 4, skill Rifles +13, skill Support Weapons +7, skill Piloting/Battlesuit +7, skill Tactics/Infantry +7, skill Stealth +7, skill Survival +3]
      - label: Medical
        gives: [minimum INT 4, skill First Aid +12, skill MedTech +13, skill Surgery +7, skill Administration +7, skill Perception +3, skill Scrounge +3]
graduation: [trait Commission, trait Rank]
events:
  - roll: 2
    title: The borrowed machine
    text: >-
      You took a training 'Mech out at night to reach a funeral that you had been
      refused leave for. You were in time, and parked at the back. The commandant
      told you that he would have done the same, and signed the dismissal.
    gives: [expelled, trait Bad Reputation, questionable]
  - roll: 3-4
    title: The wrong colour
    text: >-
      One shell in the practice rack was the wrong colour, and you were the one who
      did not notice. The loader lost an eyebrow and you lost the top of your
      hearing. You now read every label aloud, including at meals.
    gives: [trait Poor Hearing, skill Perception +2]
  - roll: 5
    title: The listener
    secret: true
    text: >-
      The school's security officer knew about your brother's pamphlets, and saw no
      need for anyone else to. All she wanted was a page a month on what was said
      after lights out. You have kept the pages dull, and she has begun to notice.
    gives: [trait Contact/A security officer, trait Quirk/Writes nothing down]
  - roll: 6-7
    title: Ninety years old
    text: >-
      Your training machine has had sixty cadets and pulls to the left. You spent a
      winter learning to walk it straight, and cursed it daily. Put into a sound
      one for the finals, you marched into the reviewing stand.
    gives: [skill Piloting/any +2, skill Technician/Myomer +2]
  - roll: 8-9
    title: The patron's son
    text: >-
      You are drawn in the gunnery final against a boy whose father paid for the
      range. The night before, an instructor stops by to talk about wind, and how
      even a good shot can misjudge it.
    choices:
      - ask: How is the wind?
        of:
          - label: Dead calm
            text: The cup is handed over without a speech.
            gives: [skill Gunnery/any +3, trait Enemy/A patron's son]
          - label: Treacherous
            text: You miss by exactly enough, which the father sees and admires.
            gives: [trait Contact/A school's patron, skill Deception +2]
  - roll: 10
    title: Playing the enemy
    text: >-
      Someone had to command the other side in the autumn exercise, so you were given
      a captured manual and the worst company. You read the manual, which nobody had
      expected. The umpires brought the home team back to life twice.
    gives: [skill Tactics/any +3, skill Languages/any +1]
  - roll: 11
    title: The letter writer
    text: >-
      Word got round that you could spell, and by spring you were conducting eleven
      courtships. Two of them turned out to be with the same person. She has written
      to say that she prefers the style to either of the signatures.
    gives: [skill Seduction +2, skill Negotiation +2]
  - roll: 12-13
    title: Harvest leave
    text: >-
      The rains were coming early, and the governor borrowed the whole school to get
      the crop in. You learned to lift a grain cart in a hand built to tear off
      armor. Nothing in the syllabus taught you as much, and you broke only four.
    gives: [skill Piloting/any +3, skill Survival +1]
  - roll: 14-15
    title: The veterans' ward
    text: >-
      As a punishment you were sent to read to the old soldiers on Sundays. They did
      not want to be read to, and corrected the official history from their beds.
      You kept going after the punishment ran out, and failed a paper by quoting them.
    gives: [skill Academic/Military History +2, skill MedTech +2]
  - roll: 16-17
    title: Not an exercise
    text: >-
      Raiders came down while the garrison was away, and found forty cadets with
      paint in their launchers. You formed a line anyway and lit every targeting
      radar that you had. Their commander counted you twice and went home.
    gives: [trait Brave, skill Sensor Operations +2]
  - roll: 18-19
    title: The blind colonel
    text: >-
      She teaches from a sand table that she has not seen in twenty years, and needed
      a cadet to move the pieces. You found that she always knew when you had put one
      where you thought it ought to go. In your last term she began leaving them there.
    gives: [skill Strategy +3, trait Contact/A blind colonel]
  - roll: 20
    title: Presented
    text: >-
      As first of your year you were taken to the capital, drilled for a week in how
      to stand, and shown to the ruler for eleven seconds. You were asked whether the
      food was still bad. You said that it was, and it has since improved.
    gives: [trait Rank, trait Good Reputation, threshold CHA +1]
---
name: The Nagelring
base: Great House War School
source: original
about: >-
  Tharkad's great school, where the Archon's officers learn heavy machines and
  light conversation, and are examined in both.
requires:
  affiliations: [Lyran Alliance]
gives: [threshold SOC +1, skill Protocol/Lyran +3, skill Gunnery/Ballistic +3]
events:
  - roll: 6
    title: Forty below
    text: >-
      Your reactor shut down on the glacier course, and the recovery crew was at a
      reception. You lasted the night inside the seat padding, reciting the Archons
      in order. You left two toes up there and can still do it backwards.
    gives: [skill Survival +3, threshold WIL +1]
  - roll: 9
    title: The mess bill
    text: >-
      Keeping up with your table costs more each month than your father earns. The
      steward has mentioned it, very softly. A margrave's daughter, who is failing
      ballistics, has mentioned something too.
    choices:
      - ask: How is the bill paid?
        of:
          - label: I sat her examination
            gives: [trait Contact/A margrave's daughter, questionable]
          - label: I waited at my own table
            text: They tip well, which is the worst of it.
            gives: [skill Protocol/Lyran +2, threshold WIL +1]
  - roll: 12
    title: Reconnaissance in force
    text: >-
      Told to scout a wood, you asked for something small and fast, and the staff
      discussed whether you were joking. You went on foot in the end. Yours was the
      only report that described the wood as it had been before it was scouted.
    gives: [skill Stealth +2, skill Perception +2]
  - roll: 15
    title: The social general
    text: >-
      You were made aide to a man who bought his division and knows it. In private he
      asks you what the symbols on the map mean, and in public he gets you anything
      that you need. His division is the best supplied on the front, and he never
      gives it an order.
    gives: [trait Contact/A social general, skill Administration +2]
---
name: Sun Zhang Academy
base: Great House War School
source: original
about: >-
  The Combine's foremost school, on New Samarkand. It teaches the sword, the brush
  and the BattleMech as one subject.
requires:
  affiliations: [Draconis Combine]
minimums: {WIL: 4}
gives: [threshold WIL +1, skill Protocol/Combine +2, skill Blades +3]
events:
  - roll: 6
    title: The gate
    text: >-
      For a flaw in your bow you were told to kneel at the gate until sent for, and
      the instructor was posted away that afternoon. It was three days before anyone
      asked. The school now tells the story to new cadets, with approval.
    gives: [threshold WIL +1, trait Quirk/Waits to be dismissed]
  - roll: 9
    title: Two teachers
    text: >-
      The sword master holds that a warrior fights one enemy, announced by name. The
      tactics master, who came back from the Clan front alone, holds that four should
      shoot him from behind. Each has asked you to tea on the same afternoon.
    choices:
      - ask: Whose tea do you drink?
        of:
          - label: The sword master's
            gives: [skill Blades +3, trait Contact/A sword master of the old school]
          - label: The tactics master's
            text: It is not tea.
            gives: [skill Tactics/any +4]
  - roll: 12
    title: Seventeen syllables
    text: >-
      Every cadet must have a death poem ready, and yours was returned nine times as
      insincere. The tenth was about your mother's kitchen, and you handed it in from
      spite. The master read it, and excused you the rest of the day.
    gives: [skill Arts/Poetry +3, skill Perception +1]
  - roll: 15
    title: The laundryman's tattoos
    text: >-
      You saw what was under the laundryman's sleeve, and went on discussing starch.
      Since then your kit has never failed an inspection, and a part that your
      machine needed has turned up in a pillowcase. Nothing has been asked for yet.
    gives: [trait Contact/The laundryman, skill Streetwise/Combine +2]
---
name: Capella War College
base: Great House War School
source: original
about: >-
  The Confederation has fewer machines than its enemies, and this is where it
  teaches its citizens to make that someone else's problem.
requires:
  affiliations: [Capellan Confederation]
gives: [threshold INT +1, skill Protocol/Capellan +2, skill Stealth +3]
events:
  - roll: 6
    title: Self-criticism
    text: >-
      Each week every cadet confesses a fault to the class, and you ran out in the
      first year. You invented a pride in your handwriting, and overcame it by stages.
      The political officer has had your progress printed as an example.
    gives: [skill Deception +3, skill Acting +1]
  - roll: 9
    title: The old map
    text: >-
      The map in the great hall shows the realm as it was before the Fourth War, and
      your grandmother's world is on it. She still lives there, and has sent you a
      parcel with a Davion stamp. The porter is holding it by one corner.
    choices:
      - ask: What do you do with the parcel?
        of:
          - label: Sign for it
            text: It is a scarf. It goes on your file, and you wear it.
            gives: [trait Contact/Your grandmother across the border, threshold WIL +1]
          - label: Send it back
            gives: [trait Good Reputation, trait Quirk/Hates the Federated Suns]
  - roll: 12
    title: Nine days under a lake
    text: >-
      The exercise was to wait in ambush until the convoy came, and there was no
      convoy. The rest of your lance surfaced one by one to ask. You were passed top,
      and still sleep best with something dripping.
    gives: [skill Stealth +2, skill Sensor Operations +2]
  - roll: 15
    title: One of everything
    text: >-
      Your lance was issued spares for one machine and told to keep four running.
      You drew up a rota by which the same actuator passed inspection four times in
      a morning. The inspector recognised it, and asked for a copy of the rota.
    gives: [skill Scrounge +2, skill Technician/Mechanics +2]
---
name: Allison MechWarrior Institute
base: Great House War School
source: original
about: >-
  The League's school on New Olympia, which takes cadets from a hundred quarrelling
  provinces and tries to send back one army.
requires:
  affiliations: [Free Worlds League]
gives: [threshold CHA +1, skill Protocol/Free Worlds +2, skill Gunnery/Missile +3]
events:
  - roll: 6
    title: Pending the vote
    text: >-
      Parliament failed to pass the school's budget, and for half a year there was no
      ammunition. You walked the ranges calling out your shots, and were marked on
      your honesty. When the shells came you found that you had been right about most.
    gives: [time +6 months, skill Gunnery/any +3]
  - roll: 9
    title: Two oaths
    text: >-
      Your province paid your fees, and its agent has come to remind you whom you will
      serve if it comes to that. Tomorrow the class swears to the Captain-General.
      He has brought a paper, dated today so as to be first.
    choices:
      - ask: Do you sign?
        of:
          - label: Home comes first
            gives: [trait Contact/Your province's agent, trait Wealth]
          - label: One oath is enough
            text: The bill for your fees follows you from posting to posting.
            gives: [trait Good Reputation, trait Enemy/Your province's agent]
  - roll: 12
    title: A lance of four languages
    text: >-
      You were given a Regulan, an Andurien and someone from Oriente, no two of whose
      grandfathers had been on the same side. By spring you had them agreed on one
      thing, which was you. It was not affection, but they turned when you said turn.
    gives: [skill Leadership +2, skill Languages/any +2]
  - roll: 15
    title: The factory's guest
    text: >-
      A manufacturer lent the school a prototype, and you were the cadet who could
      explain why it fell over. Your report was nine pages long and they used all of
      it. The production model is sold to three realms, and you were sent a pen.
    gives: [skill Engineering +3, gear A very good pen]
---
name: Mercenary Apprenticeship
stage: 3
source: original
about: >-
  No school and no commission. A company that is short of hands teaches you to pilot,
  and does not ask where you were born or what you did there.
time: 3 years
dice: 2D6
minimums: {DEX: 3, RFL: 4}
gives:
  - skill Piloting/Mech +13
  - skill Gunnery/Ballistic +7
  - skill Gunnery/Laser +7
  - skill Gunnery/Missile +7
  - skill Technician/Mechanics +3
  - skill Scrounge +3
  - skill Pistols +1
choices:
  - ask: What did the company's spare machine carry?
    of:
      - {label: Lasers, gives: [skill Gunnery/Laser +6]}
      - {label: An autocannon, gives: [skill Gunnery/Ballistic +6]}
      - {label: Missile racks, gives: [skill Gunnery/Missile +6]}
events:
  - roll: 2
    title: Left as security
    text: >-
      The company could not pay its docking fees, and left you with the harbor master
      until it could. That took a year, which you spent in his office learning how
      such fees are made up. The captain was honestly surprised that you had waited.
    gives: [time +1 year, skill Bureaucracy +3, trait Poverty]
  - roll: 3
    title: The other contract
    secret: true
    text: >-
      Sent to fetch the captain's coat, you found a second contract in the pocket,
      with the people whom you were about to attack. The battle was loud and hurt
      nobody. Your share came to double, and you did not ask why.
    gives: [trait Wealth, questionable]
  - roll: 4
    title: No ejection seat
    text: >-
      It had been sold before you joined, and nobody liked to say. You found out on a
      burning hillside, and had to walk the machine down into a river instead.
      You have been harder to impress ever since.
    gives: [skill Piloting/Mech +2, trait Quirk/Tests the ejection seat]
  - roll: 5
    title: Paid in kind
    text: >-
      The employer's currency collapsed on the last day of the contract, and he
      settled in goats. As the junior you were put in charge of the payroll. You got
      most of it through two jumps, and sold it at a profit with interest accrued.
    gives: [skill Animal Handling +2, skill Negotiation +2]
  - roll: 6
    title: Count your rounds
    text: >-
      The paymaster rides behind you on the range and reads out the price of each
      miss. It comes off your wages. By the second year you are being paid.
    gives: [skill Gunnery/any +3, skill Appraisal +1]
  - roll: 7
    title: The contract ends at noon
    text: >-
      The company was hired to hold a town until noon, and the relief has not come.
      The captain is loading the DropShip, as she has every right to. The baker who
      has fed you since spring is putting up his shutters.
    choices:
      - ask: Where are you at one o'clock?
        of:
          - label: On the bridge
            text: The captain comes back for her machine, she says, and brings the company.
            gives: [trait Good Reputation, skill Tactics/Mech +2]
          - label: In orbit
            text: There was room in the hold for a baker's family, if nobody counted.
            gives: [trait Dependents/A baker's family, skill Fast Talk +2]
  - roll: 8
    title: Three of us
    text: >-
      Your machine is made from three others, and the chief technician calls each part
      by its late pilot's name. You are told to go easy on Maria's knee. In time you
      catch yourself thanking them.
    gives: [skill Technician/Myomer +2, skill Piloting/Mech +2]
  - roll: 9
    title: The company surgeon
    text: >-
      He was a veterinarian, and after noon he was not even that. You held the lamp,
      and then the clamp, and one bad night the knife. The patient lived, and shows
      people your stitches.
    gives: [skill First Aid +3, skill MedTech +3]
  - roll: 10
    title: Hiring hall
    text: >-
      Between contracts you were left to mind the company's table on Outreach, with
      orders to sign nothing. You spent five months drinking with everyone else who
      had been left to mind a table. They are all lieutenants now.
    gives: [trait Well-Connected/Mercenaries]
  - roll: 11
    title: Ransomed
    text: >-
      The other side's mercenaries shot you down, gave you dinner, and sent your captain
      the usual bill. While she haggled, their best pilot took you through the fight
      with the salt cellars. You were almost sorry to fetch so little.
    gives: [skill Tactics/Mech +3, trait Contact/A rival company's ace]
  - roll: 12
    title: The old man's share
    text: >-
      The company's founder had outlived two wives and every plan for his retirement.
      He died in his bunk with the will pinned to the blanket. It says that you were
      the only one who ever warmed her up properly, and that the reverse gear sticks.
    gives: [trait Owns Vehicle, skill Piloting/Mech +2]
