# What Contacts ask and offer. See enemies.yaml.
- title: A trunk, to be called for
  tie: Contact
  text: >-
    {name} asks you to keep a trunk for a few weeks, since military baggage is not searched.
    It holds the parish registers of a town that the new duke says was always empty. Eleven
    hundred people need them to prove that they own their houses.
  options:
    - label: Get it to the High Court
      check: Deception
      text: It travels to New Avalon as regimental silver. The case will take years, and meanwhile nobody can be evicted.
      gives: {xp: 4, tie: deeper}
      failure:
        text: It gets there, but the label with your name on it goes to the duke.
        gives: {trait: Enemy/A duke's land agent, favours: 1}
    - label: Sell it to the duke
      text: His agent checks that it is all there, and asks if you have a stove.
      gives: {c-bills: 4000, becomes: Enemy}
    - label: Keep it under the bed
      silence: true
      text: It is called for in the spring by a nun with a van. You had got as far as the marriages.
      gives: {xp: 1}
- title: A word for the nephew
  tie: Contact
  text: >-
    {name} has never asked you for anything, and now wants a letter to get a nephew into
    Albion. You take the boy out on the range. He is brave, willing and well liked, and he
    will get a lance killed.
  options:
    - label: Write the letter
      text: He passes out two hundredth of two hundred and six. You have started reading the postings, to see who gets him.
      gives: {favours: 2}
    - label: Find him something else
      check: CHA
      text: You let him discover the field kitchens by accident. He is feeding a battalion now, and believes that it was his idea.
      gives: {favours: 1, xp: 4, skill: Training}
      failure:
        text: He sees what you are doing, and joins the infantry that afternoon. {short} does not write for a long time.
        gives: {tie: looser}
    - label: Miss the closing date
      silence: true
      text: You blame the HPG. {short} agrees that it has been very bad lately.
      gives: {favours: -1}
- title: Known associates
  recurs: true
  tie: Contact
  text: >-
    {name} has been arrested for a toast, or for the pause before it. Two character witnesses
    would be enough, and forty people who used to come to dinner are out of town. The
    tribunal keeps a list of those who are not.
  options:
    - label: Testify in uniform
      text: The other witness is the cook. It is enough, and your next leave is refused without a reason.
      gives: {tie: deeper, favours: 1, trait: Stigma/Politically unreliable}
    - label: Have someone ring the judge
      favours: 1
      text: The pause is found to have been a hiccup.
      gives: {tie: deeper}
    - label: Send a parcel
      silence: true
      text: It is sixty days. {short} thanks you for the socks, and does not ask where you were.
      gives: {favours: -1}
- title: Seed potatoes
  recurs: true
  tie: Contact
  text: >-
    {name} knows, a week before the market will, that the JumpShip on the Broken Wheel run is
    being requisitioned. Anything that is already in a warehouse out there will triple. What
    is mostly in the warehouses is next year's seed.
  options:
    - label: Buy, and sell at the top
      costs: 1000
      text: It does better than triple. A schoolteacher out there has found out who the sellers were, and is teaching it.
      gives: {c-bills: 4000, trait: Enemy/An Outback schoolteacher}
    - label: Buy, and sell at cost
      costs: 300
      text: You are out the storage. A variety is named after you, a floury one that keeps well.
      gives: {trait: Contact/A growers' secretary}
    - label: Stay out of it
      silence: true
      text: Somebody else does it. {short} thinks that you did not understand, and explains again.
      gives: {xp: 1, skill: Appraisal}
- title: The spare room
  recurs: true
  tie: Contact
  text: >-
    {name} is at the gate with two suitcases, having backed the wrong side on a world where
    that now matters. It is only until some funds come through. You have seen the decree, and
    there are no funds.
  options:
    - label: Stay as long as you like
      text: Your shirts have never been so well ironed. You both go on mentioning the funds.
      gives: {becomes: Dependents, xp: 10}
    - label: Pretend the funds have come
      costs: 1500
      text: A clerk in the pay office makes up the envelope. {short} starts again on Argyle, and tells people that banks are sound.
      gives: {tie: deeper}
    - label: Find a bed in town
      silence: true
      text: It is over a laundry. Within the month {short} knows everyone who sends sheets there, and is some use again.
- title: Both ends of the table
  recurs: true
  tie: Contact
  text: >-
    {name} has one godchild with Victor's people and one with Katherine's, and both have
    leave for the same wedding. You are asked to sit between them. Each has been told that
    you can be relied on, and each has brought a sidearm in case you cannot.
  options:
    - label: Keep them talking
      check: CHA
      text: They find that they have been issued the same bad boots. It is the last picture of the two together, and you are in it.
      gives: {favours: 2, xp: 2}
      failure:
        text: It lasts until the loyal toast. The bullet was meant for the ceiling.
        gives: {wound: minor, favours: 1}
    - label: Report what they let slip
      text: One of them mentions a date of embarkation. It is worth a bounty, and only three people heard it.
      gives: {c-bills: 1500, tie: looser}
    - label: Plead duty
      silence: true
      text: They put a bishop there instead. You are sent a piece of the cake, with plaster in it.
- title: The simulator at night
  tie: Contact
  text: >-
    {name} can get you ten nights in a simulator that officially has no Clan programs on it.
    They were made from the recorders of people who lost. On the third night you recognise a
    voice, and her family was told that it was instant.
  options:
    - label: Fly all ten nights
      text: By the end you can last forty seconds longer than she did. You hear her whenever you turn left.
      gives: {xp: 15, trait: Quirk/Will not run recordings}
    - label: Wipe that one
      check: INT
      text: It goes down as a bad sector. The other nine nights are only strangers.
      gives: {xp: 6}
      failure:
        text: You wipe the whole Jade Falcon touman, and it is traced to the pass that {short} lent you.
        gives: {tie: looser, xp: 3}
    - label: Give back the pass
      silence: true
      text: You say that it was very instructive. When her mother writes at Christmas, you tell her again that it was instant.
      gives: {xp: 2}
- title: Priority rate
  recurs: true
  tie: Contact
  text: >-
    An HPG message from {name} arrives collect, with the first six words free. They are
    "Whatever you have heard, do not". The acolyte has read the rest, is forbidden to say,
    and keeps looking at you.
  options:
    - label: Pay for the rest
      costs: 500
      text: It goes on "take the staff car on the ninth". You have it looked at, and the provosts are very grateful.
      gives: {xp: 3, favours: 1}
    - label: Read the acolyte
      check: Perception
      text: You name things until she flinches, and walk to the review. She has been wanting to talk to someone for years.
      gives: {trait: Contact/A ComStar acolyte}
      failure:
        text: You conclude that it is about shellfish. The car's brakes go on the hill above the parade ground.
        gives: {wound: serious}
    - label: Refuse the charge
      silence: true
      text: You do as little as possible for a month. A staff car that you would have been in goes through a hedge, and hits you.
      gives: {wound: grazing}
- title: What it was for
  tie: Contact
  text: >-
    A clerk's mistake sends you a page of someone's expenses. {name} has been drawing thirty
    C-bills a month, for years, for reporting on you. The reports are attached. They are
    affectionate, and leave out everything that would have done you harm.
  options:
    - label: Have it out
      text: '{short} resigns the same day, and repays you every C-bill. You wonder who has the job now.'
      gives: {c-bills: 1800, tie: ended}
    - label: Offer to help write them
      check: Deception
      text: You meet on the last Friday of the month. On paper you are becoming a person of real promise.
      gives: {tie: deeper, xp: 3, skill: Deception}
      failure:
        text: The change of style is noticed, and a reader is assigned who does not know you at all.
        gives: {trait: Enemy/A reader at the Ministry}
    - label: Send it back to the clerk
      silence: true
      text: You go on as before, and try to do something each month that is worth thirty C-bills.
      gives: {xp: 1}
- title: Forty kilos
  recurs: true
  tie: Contact
  text: >-
    A town under blockade has nine days of insulin, and {name} has forty kilos of it on your
    side of the line. The blockade is your own army's. The picket on the river road is
    commanded by somebody who would wave you through, and be shot for it if it came out.
  options:
    - label: Carry it over the hills
      check: BOD
      text: It takes two nights, and involves nobody else. The chemist counts it, signs, and asks when you can bring more.
      gives: {xp: 6, skill: Survival, favours: 2}
      failure:
        text: You come down the last slope faster than you meant to. Most of the glass survives.
        gives: {wound: serious, favours: 2}
    - label: Get it a permit
      favours: 1
      text: It goes in by daylight as veterinary supplies, which nobody had thought to forbid.
      gives: {tie: deeper}
    - label: Refer it to headquarters
      silence: true
      text: Headquarters approves it on the twelfth day.
      gives: {favours: -1}
- title: To be burned unread
  tie: Contact
  text: >-
    {name} is to have an operation, and gives you a box of letters to burn if it goes badly.
    It goes well. When you bring the box back you are asked, lightly, whether you were tempted,
    and the truth is that the lid came off in the rain and you dried every page.
  options:
    - label: Say that you read them
      check: CHA
      text: '{short} has had nobody to talk to about it since 3039. You are there until four.'
      gives: {tie: deeper}
      failure:
        text: You are thanked for your frankness, and helped into your coat.
        gives: {tie: looser}
    - label: Mention what they would fetch
      text: You only meant it as a warning, you tell yourself. The money comes by messenger.
      gives: {c-bills: 3500, becomes: Enemy}
    - label: Say that you were not
      silence: true
      text: They are in a different order. {short} sees that, and says that you were always to be trusted.
      gives: {xp: 1, skill: Deception}
- title: A desk on Kestrel
  recurs: true
  tie: Contact
  text: >-
    Without asking, {name} has spent a great deal of credit to get you a month's course at a
    staff college, a long way from any shooting. It is meant to lead to something permanent.
    Your place on the duty roster would go to a corporal with a new baby.
  options:
    - label: Take the month
      text: You learn a good deal, and decline the desk. The corporal loses a foot on a road that you know well, and his wife can count.
      gives: {xp: 12, skill: Strategy, trait: Enemy/A corporal's wife}
    - label: Send the corporal
      check: Bureaucracy
      text: The orders only say "bearer". He comes top, and is kept on to run the postings office.
      gives: {trait: Contact/A corporal in Postings}
      failure:
        text: He is sent back under escort, and {short} has to explain it to someone.
        gives: {favours: -2}
    - label: Let the offer lapse
      silence: true
      text: '{short} says that it was only a thought, and asks you at least to wear the vest.'
