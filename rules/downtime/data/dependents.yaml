# What Dependents need. See enemies.yaml. An event with "who" comes only from a person of that sort, in names.yaml.
- title: Married quarters
  recurs: true
  tie: Dependents
  text: >-
    The army has reviewed its housing, and {name} is not related to you in any of the nine
    approved ways. The rooms are wanted by the first of the month. The housing officer
    mentions, looking out of the window, that a groom would qualify, if you had a horse.
  options:
    - label: Rent in town
      costs: 900
      text: It is two rooms over a tram depot. The landlord's brother runs the freight yard, and likes a tenant who pays.
      gives: {favours: 2}
    - label: Invent a horse
      check: Bureaucracy
      text: It draws a forage allowance, and has since been mentioned in an inspection report as a credit to the regiment.
      gives: {c-bills: 1200}
      failure:
        text: It is selected for the Prince's Birthday parade.
        gives: {trait: Stigma/The horse}
    - label: Give up your own bunk
      silence: true
      text: You sleep in the bay until the review is reviewed. The night shift shows you things.
      gives: {xp: 2, skill: Technician/Mechanics}
- title: The telegram
  tie: Dependents
  text: >-
    Someone with your surname has been killed on Kathil, and the chaplain called on {name} by
    mistake. It was nine days before anyone corrected it. {short} is being very cheerful, and
    has not given back the gratuity, or unpacked your things.
  options:
    - label: Go home and be seen
      costs: 700
      text: For the first two days you are followed from room to room. On the third you are shouted at, and it is all right.
      gives: {xp: 6}
    - label: Take the gratuity to the widow
      text: She had been getting your letters, and had guessed. There are three children, and the army considers the matter paid.
      gives: {trait: Dependents/A namesake's widow, xp: 10, favours: 2}
    - label: Keep it, and write
      silence: true
      text: The army never asks for it. {short} answers by return, and now dates every letter with the hour.
      gives: {c-bills: 300}
- title: The list at the clinic
  tie: Dependents
  text: >-
    {name} needs a valve that is made on New Avalon, and is sixty-first on the list. The
    doctor thinks that sixty-first will probably do. She also tells you, because she is
    obliged to tell soldiers, that the list can be altered, and that somebody then moves down.
  options:
    - label: Have the list altered
      favours: 1
      text: It is done on Tuesday, and goes well. The man who was first has a brother, who has found out why he is now second.
      gives: {xp: 10, trait: Enemy/The brother of the man who was first}
    - label: Buy one from the Canopians
      costs: 2000
      text: It comes in a scented box, and is better than the real thing. The doctor would like to know your supplier, for the other sixty.
      gives: {xp: 4, trait: Contact/A garrison doctor}
    - label: Wait your turn
      silence: true
      text: Sixty-first does, with about a week in hand. You learn to take a pulse without seeming to.
      gives: {xp: 2, skill: First Aid}
- title: Careless talk
  tie: Dependents
  text: >-
    A pleasant man has been helping {name} with the shopping, and takes an interest in where
    your letters come from. He is the first friend that {short} has made since the move. You
    have looked him up, and he died in 3052.
  options:
    - label: Hand him to the MIIO
      text: They take him outside the greengrocer's. {short} still sets off at the same time on Fridays, and carries the bags alone.
      gives: {c-bills: 1000, xp: 2}
    - label: Write letters for him to read
      check: Deception
      text: A raid falls on an empty valley. He is promoted for it anyway, and goes on carrying the shopping.
      gives: {xp: 6, skill: Deception, favours: 1}
      failure:
        text: He checks one. He leaves a note to say that the friendship was real, and that you will be hearing from his employers.
        gives: {trait: Enemy/A man who died in 3052}
    - label: Write only about the food
      silence: true
      text: He is reassigned by summer. {short} thinks that it was something said about his hat.
- title: One bag each
  recurs: true
  tie: Dependents
  text: >-
    Families are being moved back from the border, with one bag each. {name} will not board
    without the neighbour, who is eighty, Capellan by birth and on nobody's list. The
    loadmaster has started the engines, and is looking at you.
  options:
    - label: She is my aunt
      text: It is entered on your record, where it cannot be taken off. She has begun to find fault with you, like a real one.
      gives: {trait: Dependents/An old Capellan neighbour, xp: 12}
    - label: Talk to the loadmaster
      check: CHA
      text: She weighs less than the allowance, and travels as the bag. Her son meets the ship, and turns out to own it.
      gives: {favours: 2}
      failure:
        text: You end by carrying {short} up the ramp, and are bitten. The neighbour waves.
        gives: {wound: minor}
    - label: Let them both stay
      silence: true
      text: The raid goes elsewhere. For three weeks you know the range from every enemy position to one kitchen.
      gives: {xp: 2, skill: Navigation/Ground}
- title: The tin
  recurs: true
  tie: Dependents
  text: >-
    Looking for string, you find all the money that you have sent {name} this year, in a tin.
    {short} has been living on cabbage and taking in mending. The lid is labelled with your
    name and the words "in case of legs".
  options:
    - label: Accept it
      text: It is handed over with great ceremony, and a new tin is begun.
      gives: {c-bills: 1100}
    - label: Open an account at the butcher's
      costs: 600
      text: You tell {short} that it is an army scheme. The butcher, who was at Tikonov, has some leaflets printed.
      gives: {trait: Contact/A butcher who was at Tikonov}
    - label: Put it back
      silence: true
      text: You do without the string. You have become noticeably more careful of your legs.
      gives: {xp: 2, skill: Piloting/Mech}
- title: A better offer
  recurs: true
  tie: Dependents
  text: >-
    Some cousins of {name} have turned up, with an orchard on a world that nobody has ever
    invaded. They are kind, and there is a room ready. {short} says that it is entirely up to
    you, and has been careful not to look at the photographs while you are there.
  options:
    - label: Pay the passage
      costs: 1200
      text: A box of pears comes every autumn, four months old. You had not known how much of the day was arranged around someone.
      gives: {tie: ended}
    - label: Ask {short} to stay
      text: It is the first time that you have said so. The cousins go home offended, and the photographs stay in a drawer.
      gives: {xp: 8}
    - label: Say that there is no hurry
      silence: true
      text: The room is kept aired. It comes up whenever you are late.
- title: In assembly
  recurs: true
  tie: Dependents
  who: child
  text: >-
    {name} has been sent home from school for breaking a nose. The other child said that
    people like you burn towns, and is from one. The headmistress wants an apology in
    assembly, and {short} wants to be told that it is not true.
  options:
    - label: Tell {short} what you have done
      check: WIL
      text: It takes an evening, and you leave nothing out. The apology is made, and the other child has started coming to tea.
      gives: {xp: 8}
      failure:
        text: You hear yourself explaining about legitimate targets. You have not slept well since.
        gives: {xp: 8, trait: Quirk/Explains too much}
    - label: Call on the other family
      costs: 400
      text: They are living in a bus. You mend what can be mended, and the mother, who was the mayor, gives you her card from habit.
      gives: {trait: Contact/The mayor of a burned town}
    - label: Say that it is not true
      silence: true
      text: '{short} believes you completely, and refuses to apologise. It is a fortnight''s suspension.'
- title: Tall for it
  recurs: true
  tie: Dependents
  who: child
  text: >-
    {name} has added some years to a birth certificate and joined the planetary militia, which
    is no longer checking. The letter says that you did the same. The draft leaves on Friday,
    and has been issued one rifle between two.
  options:
    - label: Fetch {short} off the train
      check: CHA
      text: You point out eleven others while you are there. The sergeant had been hoping that somebody would.
      gives: {xp: 4, favours: 2}
      failure:
        text: You do it in front of the whole carriage, and a corporal takes you for a civilian. {short} comes home and does not speak.
        gives: {wound: minor}
    - label: Find a cadet school instead
      costs: 2000
      text: It has walls, and four years of mathematics before anyone is given a rifle. You are told that you have ruined everything.
      gives: {tie: looser}
    - label: Send the real certificate
      silence: true
      text: It catches up at the second depot. {short} comes back with lice and a way of standing.
      gives: {xp: 1}
- title: Arrivals
  tie: Dependents
  who: elder
  text: >-
    {name} has left the gas on twice, and last week was found at the spaceport, waiting for a
    ship that was lost in the Fourth War. The veterans' home has a bed. On good days {short}
    knows all this, and has asked you to promise.
  options:
    - label: Promise, and hire a nurse
      costs: 1000
      text: The good days come about one in four. You write down what you are told on them, and some of it is not in any manual.
      gives: {tie: deeper, xp: 15}
    - label: Take the bed
      text: It is clean, and they are kind. {short} introduces you to the others as the person from the shipping line.
      gives: {tie: ended, trait: Quirk/Makes no promises}
    - label: Have the gas taken out
      silence: true
      text: The spaceport staff now keep a chair by the arrivals board, and ring you at dusk.
      gives: {xp: 1}
- title: A date
  recurs: true
  tie: Dependents
  who: partner
  text: >-
    {name} has been offered a post at the NAIS, for five years, and has until the ship leaves
    to answer. You are not being asked to resign. You are being asked to name the year in
    which you will, and any year will do so long as you mean it.
  options:
    - label: Name a year
      text: It goes up on the kitchen wall, and the post goes to someone else. You have begun to fight like a person with an appointment.
      gives: {xp: 10, tie: deeper}
    - label: Say that you cannot
      text: You carry the trunk to the ship. The letters are friendlier than the last year was, and full of useful people.
      gives: {becomes: Contact}
    - label: After the war
      silence: true
      text: '{short} asks which one, and lets the ship go. The letter of appointment is being used as a bookmark.'
- title: Next of kin
  recurs: true
  tie: Dependents
  text: >-
    A man from the Federated Provident has sold {name} a policy on your life, with a
    premium that doubles in wartime and a clause that excludes war. He has sold the same one
    to every household on the post. He is at the hotel until Thursday.
  options:
    - label: Call at the hotel
      check: Intimidation
      text: You park outside his window. Ninety households are repaid in cash, and he adds something for your fuel.
      gives: {c-bills: 500, favours: 2}
      failure:
        text: He has been threatened by experts, and travels with one.
        gives: {wound: minor}
    - label: Take a share to keep quiet
      text: '{short} gets a real policy, free. The other eighty-nine find out in the usual way, one at a time.'
      gives: {c-bills: 2500, trait: Enemy/A sergeant's widow}
    - label: Leave it be
      silence: true
      text: '{short} has been sleeping through the night since it was signed. You decide that it is cheap at the price.'
      gives: {xp: 1}
