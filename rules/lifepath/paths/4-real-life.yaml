name: Tour of Duty
stage: 4
source: original
about: >-
  Two years in uniform, wherever the Inner Sphere needs you. Most of it is
  waiting, and the rest you will be telling for life.
time: 2 years
dice: 2D10
repeatable: true
gives: [skill Perception +2, skill Protocol/AFFS +1, skill Leadership +1]
choices:
  - ask: What did the tour sharpen?
    pick: 2
    of: [skill Gunnery/any +4, skill Piloting/any +4, skill Tactics/any +4, skill Technician/any +4, skill Rifles +4]
events:
  - roll: 2
    title: Blue on blue
    text: >-
      The shape in the smoke gave no recognition signal, and you fired first. The
      inquiry cleared you in an afternoon, because the codes had been issued wrong.
      His lancemates have read the finding and do not care.
    gives: [trait Bad Reputation, trait Enemy/A dead man's lancemates, questionable]
  - roll: 3
    title: Eleven weeks a prisoner
    text: >-
      You were taken in a raid that neither government admits to, and held in a
      school gymnasium. You came home in an exchange, thinner and with some of the
      language. The debriefers keep asking why you were on the first list.
    gives: [trait Stigma/Former prisoner, skill Languages/any +2, skill Escape Artist +2]
  - roll: 4
    title: Cook-off
    text: >-
      An ammunition truck went up while you were signing for it. You woke in a
      hedge, holding the pen. One ear has rung ever since, and the depot still wants
      the form.
    gives: [trait Poor Hearing, skill First Aid +2]
  - roll: 5
    title: The promise
    text: >-
      Corporal Adeyemi took most of a night to die, and you agreed to everything she
      asked. Now a boy of nine has arrived on the supply run with one bag and your
      name on a card. There is no regulation that covers him.
    gives: [trait Dependents/Adeyemi's son, skill Scrounge +2]
  - roll: 6
    title: Dead on paper
    text: >-
      A clerk on another world has recorded your death, and your pay has stopped. Your
      family has had the flag. Proving otherwise takes most of the year, during
      which you cannot legally be put on a charge.
    gives: [skill Bureaucracy +4, gear Your own death certificate]
  - roll: 7
    title: The crowd at the gate
    text: >-
      Four thousand people have come to the depot for bread, and a voice on the radio
      tells you to clear the road by any means. It will not give its name. The front
      row is close enough to read yours.
    choices:
      - ask: What do you do at the gate?
        of:
          - label: Fire over their heads
            text: Three die in the crush. Headquarters calls it restraint.
            gives: [skill Intimidation +3, trait Stigma/The depot gate]
          - label: Open the stores
            text: The town remembers, and so does the voice.
            gives: [trait Good Reputation, trait Enemy/A staff officer]
          - label: Walk out and talk
            text: It takes nine hours, and you promise things you cannot deliver.
            gives: [skill Negotiation +3]
  - roll: 8
    title: A captain with a theory
    text: >-
      Your new commander has never been shot at and has written a book. You learn to
      hear each order, work out what would survive contact, and report that as what he
      meant. The company's record is excellent, and he is writing a sequel.
    gives: [skill Fast Talk +2, skill Tactics/any +2]
  - roll: 9
    title: Relay Station Six
    text: >-
      You guard a mast on an ice cap for ten months with five other people and one deck
      of cards. Every night at the same hour the receiver picks up someone counting.
      In your last week the counting stops.
    gives: [skill Gambling +2, skill Comms/Conventional +2]
  - roll: 10
    title: Billeted
    text: >-
      The barracks burned, so you are lodged with a widow who supported the other side.
      She serves your dinner in silence until the day you mend her roof. Now she tells
      you, without explaining, which roads to stay off.
    gives: [trait Contact/Your landlady, skill Perception +1]
  - roll: 11
    title: The midnight requisition
    text: >-
      Your unit has waited a year for parts that the regiment next door is using as
      shelving. You borrow a truck, a clipboard and a major's coat. Everything runs
      now, and their quartermaster has started visiting to admire it.
    gives: [skill Scrounge +3, skill Disguise +1]
  - roll: 12
    title: The same ridge
    text: >-
      All season you trade shots with one raider, who always leaves by a different
      route and once waited while you recovered a casualty. At the rains you find a
      bottle on the ridge with a note. It corrects your aim.
    gives: [skill Gunnery/any +3, gear An enemy's unopened bottle]
  - roll: 13
    title: Replacements
    text: >-
      The new draft is four teenagers who have had six weeks of training. You hear
      yourself saying what your first sergeant said, in her accent. When the shooting
      comes they all do as you told them, and it is nearly enough.
    gives: [skill Training +2, skill Leadership +2]
  - roll: 14
    title: The long way back
    text: >-
      The pickup never came, and the nearest friendly post was three hundred kilometres
      off. You brought your people in on the nineteenth day by a river that is not on
      the map. Your kit had already been auctioned, and everyone is being slow to
      return it.
    gives: [skill Navigation/Ground +2, skill Survival +3]
  - roll: 15
    title: The paymaster's box
    text: >-
      In a wrecked enemy command truck you find a quarter's wages and a cipher book.
      You have time to carry one of them out before the fire reaches the fuel. Nobody
      else has seen either.
    choices:
      - ask: Which do you carry out?
        of:
          - label: The money
            gives: [trait Wealth +2, questionable]
          - label: The cipher book
            text: Someone without a uniform comes a long way to thank you.
            gives: [skill Cryptography +2, opens Covert Service]
  - roll: 16
    title: The general's driver
    text: >-
      You are lent to a general for a week, and she asks what the troops really think.
      You are tired enough to tell her. She keeps you for four months and still sends
      plans marked "What is wrong with this?"
    gives: [trait Contact/A general who listens, skill Strategy +2]
  - roll: 17
    title: The face of the war
    text: >-
      A reporter caught you carrying a dog out of a burning street, and the picture is
      on recruiting posters across the March. Strangers buy your drinks. Only your
      unit knows who set fire to the street.
    gives: [trait Good Reputation, skill Acting +2]
  - roll: 18
    title: Senior survivor
    text: >-
      One salvo takes everyone above you, and the net goes quiet, waiting. You give an
      order mostly to end the silence, and it turns out to be the right one. The
      promotion is confirmed before you have written the letters.
    gives: [trait Rank, skill Leadership +3]
  - roll: 19
    title: Right of salvage
    text: >-
      An enemy officer, cut off and out of coolant, will surrender only to you and only
      in the old form. That makes the machine yours, and the colonel is too fond of
      tradition to overrule it. Its owner's family would like to discuss a price.
    choices:
      - ask: What becomes of the machine?
        of:
          - label: I keep it
            gives: [trait Owns Vehicle, trait Enemy/A dispossessed family]
          - label: I ransom it
            gives: [trait Wealth +2, trait Contact/An honorable enemy]
  - roll: 20
    title: Forty minutes at the ford
    text: >-
      The hospital convoy needed half an hour, and you were what there was. You remember
      very little, except that everything seemed to be moving slowly and in plain
      sight. Six hundred people mark the date every year, and you are expected.
    gives: [trait Combat Sense, trait Good Reputation, gear The Silver Sunburst]
---
name: Covert Service
stage: 4
source: original
about: >-
  Two years for the Ministry of Information, Intelligence and Operations, under
  a job title that explains nothing. One does not apply.
time: 2 years
dice: 2D10
repeatable: true
requires:
  invitation: true
  without: [Combat Paralysis]
minimums: {INT: 5, WIL: 4}
gives: [skill Deception +3, skill Perception +3, skill Stealth +2]
choices:
  - ask: What was your trade?
    pick: 2
    of: [skill Cryptography +4, skill Disguise +4, skill Interrogation +4, skill Security Systems +4, skill Forgery +4]
events:
  - roll: 2-3
    title: Burned
    text: >-
      Your photograph is on the evening news of a hostile world, above your real name.
      You get out in a refrigerated truck, and the eleven people you recruited do not.
      Only three desks at home had that photograph.
    gives: [trait Enemy/The Maskirovka +2, skill Escape Artist +3, bars Covert Service]
  - roll: 4-5
    title: The wrong apartment
    secret: true
    text: >-
      The address came from a reliable source, and you did what you were sent to do.
      The man you wanted lived one floor up. Your section has recorded a gas leak, and
      keeps the true report where it can find it.
    gives: [trait Quirk/Reads every door number twice, questionable]
  - roll: 6-7
    title: Married to the cover
    secret: true
    text: >-
      A single person would have been noticed, so you courted a harbour clerk. The
      operation ended a year ago. Somebody who loves a person you made up thinks that
      you travel in machine tools, and you keep going home.
    gives: [trait Alternate Identity, trait Dependents/A spouse who does not know]
  - roll: 8-9
    title: The window opposite
    text: >-
      You watch a suspected courier for seven months and learn only that he is lonely
      and feeds birds. You recommend closing the file. Packing up, you notice that he
      has never once fed them on the same ledge twice.
    gives: [skill Perception +2, skill Cryptography +2]
  - roll: 10
    title: Our own side
    text: >-
      The new list of targets has no foreigners on it, only officers who have spoken
      warmly of the wrong royal. One of them taught you to shoot. Your report on him
      is due on Monday.
    choices:
      - ask: What goes in the report?
        of:
          - label: Everything
            gives: [trait Rank, trait Enemy/Your old instructor]
          - label: A very dull man
            gives: [skill Forgery +2, trait Contact/Your old instructor]
  - roll: 11
    title: Freight
    text: >-
      The defector will not leave without her mother, and her mother will not leave
      without the piano. You get all three across two borders as a touring recital.
      The reviews were mixed.
    gives: [skill Acting +3, skill Bureaucracy +2]
  - roll: 12-13
    title: An understanding
    secret: true
    text: >-
      Snowed into the same hotel, you and your opposite number discover that you have
      both been paying the same liar. You have since traded a few small truths, to keep
      people from getting killed. Either service would call it treason.
    gives: [trait Contact/An ISF officer +2]
  - roll: 14-15
    title: Boots
    text: >-
      Everyone else was counting 'Mechs, and you read the footwear contracts. Nine
      thousand pairs of snow boots were going to a desert garrison. The raid on the ice
      world found a regiment waiting, and someone else got the medal.
    gives: [skill Strategy +3, skill Administration +2]
  - roll: 16-17
    title: Tea with the prisoner
    text: >-
      Two teams had failed with the saboteur, so you brought a pot and asked about her
      village. On the twelfth day she corrected your guess at where the second bomb
      was. She has asked that you be the one to visit.
    gives: [skill Interrogation +3, skill Languages/any +2]
  - roll: 18-19
    title: The unspent fund
    secret: true
    text: >-
      Your controller died in her sleep, leaving you the only one who knows about a
      numbered account. It was meant for a rising that was called off. So far you
      have only checked the balance.
    gives: [trait Wealth +3]
  - roll: 20
    title: The empty chair
    text: >-
      You moved a duke's seat at the opera because an usher had the wrong shoes. The
      bullet is still in the upholstery. You cannot say how you knew, and you have
      been knowing things in that way ever since.
    gives: [trait Sixth Sense, trait Contact/A grateful duke]
---
name: Free Trader
stage: 4
source: original
about: >-
  A berth and a share on a tramp DropShip, for as long as the mortgage and the
  seals hold.
time: 1D3 years
dice: 2D10
repeatable: true
gives: [skill Zero-G Operations +3, skill Negotiation +3, skill Appraisal +2]
choices:
  - ask: Which watches did you stand?
    pick: 2
    of: [skill Navigation/Space +4, skill Piloting/Spacecraft +4, skill Technician/Fusion +4, skill Administration +4, skill MedTech +4]
events:
  - roll: 2-3
    title: Misjump
    text: >-
      The stars came back wrong, and it took half a year on quarter rations to reach a
      charted system. Everyone aboard remembers the jump as lasting a different length
      of time. You remember someone speaking.
    gives: [time +6 months, trait Transit Disorientation Syndrome, skill Navigation/Space +3]
  - roll: 4-5
    title: Agricultural machinery
    text: >-
      Customs opened the crates that you had signed for and found inferno rockets. The
      shipper's office is now a noodle bar. The captain paid your fine out of your
      share, and has not met your eye since.
    gives: [skill Bureaucracy +2, trait Enemy/A vanished shipper, questionable]
  - roll: 6-7
    title: Pressed into service
    text: >-
      The army took the ship for a week, with a receipt, and landed it in a battle. You
      loaded wounded under fire with a cargo crane. The compensation claim has been
      acknowledged.
    gives: [skill First Aid +3, trait Brave, trait Poverty]
  - roll: 8-9
    title: Four hundred goats
    text: >-
      They were to be sedated for the whole trip, and woke at the jump point in free
      fall. You are the only person known to have herded in three dimensions. Crews
      you have never met ask you to tell it.
    gives: [skill Animal Handling +2, skill Zero-G Operations +2]
  - roll: 10-11
    title: Mass allowance
    text: >-
      The militia is leaving, the raiders are a day out, and sixty people stand at the
      ramp. The ship can lift them or the cargo that clears its mortgage. The crew is
      split, and yours is the last vote.
    choices:
      - ask: How do you vote?
        of:
          - label: The people
            gives: [trait Good Reputation +2, lose Wealth, skill Leadership +1]
          - label: The cargo
            text: You hear later that most of them lived.
            gives: [trait Wealth +2, trait Enemy/One who was left]
  - roll: 12
    title: The mail
    text: >-
      On worlds with no HPG you are the news, and you read letters aloud for those who
      cannot. Once you changed the ending of one. Now you have to keep writing them.
    gives: [skill Forgery +2, skill Arts/Writing +2]
  - roll: 13-14
    title: Outside, under thrust
    text: >-
      A coolant line let go two hours from a landing that could not be put off. You
      went down the hull on a rope with a clamp in your teeth, or so it is told. The
      engineer, who held the rope, has started calling you by your name.
    gives: [skill Technician/Fusion +2, skill Climbing +2, trait G-Tolerance]
  - roll: 15-16
    title: Plague flag
    text: >-
      With pirates closing, you painted the crew with jam and begged them on camera to
      come aboard and bring a doctor. They left at two gravities. Their captain has
      since sent a crate of real medicine, and you feel terrible.
    gives: [skill Acting +2, skill Fast Talk +2, trait Contact/A soft-hearted pirate]
  - roll: 17-18
    title: Adopted at the jump point
    text: >-
      You spent a recharge week sitting up with a JumpShip matriarch whom her own family
      found tiring. She has had you entered in the ship's book as a grandchild. There
      is a docking collar for you anywhere on the route, and a great many weddings.
    gives: [trait Well-Connected/JumpShip families, skill Protocol/Spacers +1]
  - roll: 19-20
    title: Ballast
    text: >-
      You bought forty tons of grey ingots to trim the ship, and scratched one out of
      boredom. It was germanium, with a Star League assay mark. The seller said that
      there was a whole hill of them, and you are trying to remember which world.
    gives: [trait Wealth +3, skill Appraisal +2]
