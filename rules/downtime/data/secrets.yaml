# What comes of a secret trait's person. See enemies.yaml. Anyone can see XP, money, wounds and favours, so these change only traits.
- title: Introductions
  recurs: true
  tie: Enemy
  secret: true
  text: >-
    You and {name} are introduced at a reception by someone who thinks that you would get on.
    Neither of you can afford to have met. You are left together by the ice sculpture, with
    about ten minutes.
  options:
    - label: Offer a trade
      text: You give up a name that you had been keeping for an emergency. Its owner is only ruined, and knows by whom.
      gives: {tie: looser, trait: Enemy/Someone you gave up}
    - label: Cultivate the host
      text: She knows everybody, and notices nothing. {short} watches you do it, and understands that you mean to go on.
      gives: {tie: deeper, trait: Contact/A hostess who notices nothing}
    - label: Discuss the sculpture
      silence: true
      text: It is a fox, you agree, or was.
- title: Someone else's habit
  recurs: true
  tie: Enemy
  secret: true
  text: >-
    {name} has picked out the wrong person as you, a quiet leftenant in Signals who takes the
    same tram. He has had his rooms searched and his dog poisoned, and cannot think why. So
    long as it lasts, you are perfectly safe.
  options:
    - label: Correct the mistake
      text: You send something that only you could have. The leftenant, who is not stupid, leaves a bottle outside your door.
      gives: {tie: deeper, trait: Contact/A leftenant in Signals}
    - label: Add to the evidence
      text: He is invalided out with his nerves, and the matter is thought closed. You have changed trams.
      gives: {tie: ended, trait: Quirk/Cannot look at dogs}
    - label: Get him posted away
      silence: true
      text: He is sent somewhere with beaches. {short} goes too, and it is some months before the search resumes.
- title: Lodged with a solicitor
  tie: Enemy
  secret: true
  text: >-
    {name} has written down what the two of you know, to be opened in the event of an
    accident. Now a doctor has found something, and {short} writes in real distress that the
    instructions do not distinguish natural causes. The solicitor will not take changes by post.
  options:
    - label: Take {short} there yourself
      text: It is five weeks by tramp freighter, and you do the nursing. The envelope is burned, and you cannot now simply leave.
      gives: {becomes: Dependents}
    - label: Have the office burgled
      text: The burglar is quick, tidy and a great reader.
      gives: {tie: ended, trait: Enemy/A burglar who read it}
    - label: Hope for a recovery
      silence: true
      text: It turns out to be benign. You had sent grapes.
- title: The chalk mark
  tie: Contact
  secret: true
  text: >-
    {name} has left the mark that means "get me out", for the first time in all these years.
    You can do it once, with the papers that you were keeping for yourself. It is also just
    the sort of mark that a child might make.
  options:
    - label: Use the papers
      text: It was not a child. {short} now keeps bees under your other name, at a loss. The forger is touched to hear that they worked.
      gives: {becomes: Dependents, trait: Contact/The forger of your papers}
    - label: Rub it out, and keep the papers
      text: There are no more marks of any kind. Nobody comes for you, so {short} cannot have said anything.
      gives: {tie: ended, trait: Alternate Identity}
    - label: Wait for a second mark
      silence: true
      text: The next is the one for "all is well". It is drawn rather hard.
- title: One small thing
  recurs: true
  tie: Contact
  secret: true
  text: >-
    {name} needs something to show the people upstairs, who have begun to ask what you are
    for. The dates of the regimental sports would do. They are on a poster in the town, but
    it would be the first thing that you had given in writing.
  options:
    - label: Write them down
      text: You are thanked out of all proportion. Somebody upstairs now has a sample of your hand, and a plan for it.
      gives: {tie: deeper, trait: Enemy/Somebody upstairs}
    - label: End it here
      text: '{short} says that it is what a friend would have advised. The waiter, who has always known, brings the coffee free.'
      gives: {tie: ended, trait: Contact/A waiter who has always known}
    - label: Walk past the poster together
      silence: true
      text: You stop there to do up a bootlace. It is written up as the fruit of four months' work.
- title: No flowers
  tie: Contact
  secret: true
  text: >-
    {name} has lost a daughter, in an action that your side is calling a success. You are the
    only friend who cannot be seen at the funeral. Both services will be photographing the
    mourners.
  options:
    - label: Go, and stand at the back
      text: '{short} does not look round, and afterwards has the caterers send you a sandwich. One of the photographers is good.'
      gives: {tie: deeper, trait: Enemy/A photographer of funerals}
    - label: Find out who fired
      text: '{short} asked, and you answered. You have not asked what was done with it, and now you are not told things either.'
      gives: {tie: looser, trait: Contact/A clerk of gun-camera film}
    - label: Keep the usual appointment
      silence: true
      text: You both sit on the bench for the usual twenty minutes. Nothing is passed.
- title: The parade on the news
  recurs: true
  tie: Dependents
  secret: true
  text: >-
    {name} has seen someone on the news, third from the left in a victory parade, who could be
    your twin. The clipping has been saved to show you. It is on the table when you come in,
    beside your plate, and the dinner is one that takes all day.
  options:
    - label: Tell the truth
      text: '{short} has known for a year, and wanted to see how long you would take. There are conditions, and you agree to them.'
      gives: {tie: deeper, trait: Contact/A neighbour who takes messages}
    - label: Leave before morning
      text: You put the housekeeping under the clock. {short} takes the clipping to an inquiry agent.
      gives: {becomes: Enemy}
    - label: Admire the likeness
      silence: true
      text: You agree that it is remarkable. The clipping goes up over the stove, where you will see it often.
- title: A standing order
  tie: Dependents
  secret: true
  text: >-
    A pay clerk has noticed that part of your money goes each month to {name}, who appears
    nowhere in your file. She has not reported it. She has a brother in the stockade, she says,
    and has noticed too that you sometimes have the keys.
  options:
    - label: Leave a door unlocked
      text: She makes you a whole second file to pay from, with dental records. You had not asked what he was in for, and then you hear.
      gives: {trait: Alternate Identity, tie: deeper}
    - label: Speak at his hearing
      text: You get him a year off, honestly. She had not thought of that, and moves your payments under Band Instruments.
      gives: {trait: Contact/A pay clerk}
    - label: Send it in cash from now on
      silence: true
      text: She has nothing to show anyone. About one envelope in five goes astray, and {short} never mentions which.
- title: Unclaimed
  recurs: true
  tie: Dependents
  secret: true
  text: >-
    The town where {name} lives has been shelled, and the list of survivors is given only to
    relatives. To ask, you would have to put in writing what you are to each other. The clerk
    has the list under his elbow.
  options:
    - label: Fill in the form
      text: Alive, and as a soldier's relative given a flat and a job. The clerk reads your form twice, and does not put it with the others.
      gives: {becomes: Contact, trait: Enemy/A clerk who kept the form}
    - label: Join the digging
      text: You lift floors for six days beside a fire warden who asks nothing. On the seventh {short} brings round the tea, homeless.
      gives: {tie: deeper, trait: Contact/A fire warden}
    - label: Wait for a letter
      silence: true
      text: It takes seven weeks, and is mostly about the windows. You were on duty throughout, and nobody noticed anything.
