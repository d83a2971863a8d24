# What Enemies do. The keys are those of Event. {name} is the person's whole name, and {short} what they are called after that.
# A person can be of any sex and station, so no text gives them a pronoun. Journals keep titles and labels, so do not change those.
- title: The complete set
  tie: Enemy
  text: >-
    {name} has bought your mess bills, your tailor's account and a note that you signed
    at nineteen, all at face value. They are to be presented together, to your colonel,
    on Foundation Day. Your tailor has written to thank you for the introduction.
  options:
    - label: Pay them all
      costs: 900
      text: The receipts come back in a presentation binder. {short} had been looking forward to it for a year, and has nothing else ready.
      gives: {tie: looser}
    - label: Get to the colonel first
      check: CHA
      text: The colonel owes the same tailor more, and would like to hear of it if anyone starts collecting again.
      gives: {favours: 1}
      failure:
        text: The colonel had not known about any of it, and asks you to go more slowly through the part about the horse.
        gives: {trait: Stigma/Debtor}
    - label: Let them be presented
      silence: true
      text: They are read out between the soup and the fish. You are put in charge of the mess accounts, as a cure.
      gives: {xp: 2, skill: Administration}
- title: The wrong portrait
  recurs: true
  tie: Enemy
  text: >-
    Someone has told Military Intelligence that you keep a picture of the wrong royal, and
    the letter is in the handwriting of {name}. It does not say which. The captain who has
    come to look in your locker gives no sign of which he would consider wrong.
  options:
    - label: Guess his politics
      check: Perception
      text: His cuffs have been retailored from the Lyran pattern, by hand. You say the right thing, and he leaves a number to ring.
      gives: {trait: Contact/A captain in Military Intelligence}
      failure:
        text: He agrees with you warmly for twenty minutes, and then asks you to initial each page.
        gives: {trait: Stigma/Politically unreliable}
    - label: Name {short} in return
      text: He is glad to have two files for one journey. {short} is held for nine days, and comes out with a cough.
      gives: {xp: 5, tie: deeper}
    - label: Open the locker
      silence: true
      text: He takes away a photograph of your mother, for identification.
      gives: {xp: 1}
- title: Page ninety
  recurs: true
  tie: Enemy
  text: >-
    A casualty list from the Capellan March has {name} on page ninety, alive, in a field
    hospital that is short of everything. The next of kin is given as none. The blood
    group is yours, which is not a common one, and there is a shuttle on Thursday.
  options:
    - label: Go, and give your name
      costs: 600
      text: >-
        {short} watches the tube the whole time, and says that this changes nothing. It is said again at the door,
        with less conviction.
      gives: {tie: looser, wound: grazing}
    - label: Go, and leave no name
      text: They take more than they should. The ward sister knows who you both are, and says that she will not forget it.
      gives: {favours: 1, wound: minor}
    - label: Turn the page
      silence: true
      text: A donor is found in the second week. You know because you kept reading the lists.
- title: Seconds
  recurs: true
  tie: Enemy
  text: >-
    {name} has found someone to take offence at you: a baronet's youngest, eighteen, with a
    new sabre. He has been told that you insulted his sister. He delivers the challenge
    himself, and has cut his chin shaving for it.
  options:
    - label: Disarm him
      check: RFL
      text: It takes four seconds. Over breakfast he works out who has been using him, and he has a great many cousins.
      gives: {xp: 5, skill: Blades, favours: 1}
      failure:
        text: Nobody had mentioned that he was the planetary junior champion. He is sick afterwards, and holds the dressing on.
        gives: {wound: serious}
    - label: Stand still and be cut
      text: Honour is satisfied along your forearm. His mother, who has buried the other two, finds out what you did.
      gives: {wound: minor, trait: Contact/A baronet's widow}
    - label: Apologise to the sister
      silence: true
      text: She has never heard of you, and accepts. For some months the mess stands up when you drop a fork.
- title: Memoirs
  tie: Enemy
  text: >-
    A publisher on New Avalon sends you chapter eleven of a book by {name}, as a legal
    precaution. You are in it throughout. Most of it is false, but one paragraph is exact,
    and you had not known that anyone saw.
  options:
    - label: Sue over the rest
      costs: 400
      check: Bureaucracy
      text: They settle. The chapter is cut to the one paragraph, which now has nothing round it.
      gives: {c-bills: 2500}
      failure:
        text: The case is reported on forty worlds, and the book goes into a third printing.
        gives: {trait: Bad Reputation}
    - label: Write and admit the paragraph
      text: It takes six drafts. {short} drops the chapter, and has your letter framed where visitors will see it.
      gives: {tie: looser, trait: Stigma/Confessed in writing}
    - label: Return it unmarked
      silence: true
      text: It sells three hundred copies. You are indexed under the wrong initial.
      gives: {xp: 1}
- title: Half in advance
  recurs: true
  tie: Enemy
  text: >-
    The man who has been following you since Monday sits down at your table. {name} paid him
    half in advance to break your hands, but his daughter has just been posted to your
    regiment and he would like to know if it is a good one. He still needs the other half.
  options:
    - label: Make up the difference
      costs: 700
      text: He gives you a receipt, and some advice about the lock on your window.
      gives: {trait: Contact/A collector of debts}
    - label: Fake it, and split the fee
      check: Deception
      text: You wear plaster for three weeks and are fed by friends. The photographs give great satisfaction.
      gives: {c-bills: 700}
      failure:
        text: You are seen shuffling cards. The next man has no children.
        gives: {wound: serious}
    - label: Tell him about the regiment
      silence: true
      text: You are honest, and he is quiet for a while. He does one finger, not badly, so as to have something to report.
      gives: {wound: grazing, xp: 2}
- title: The new astech
  tie: Enemy
  text: >-
    The best apprentice that the bay has had in years turns out to have been raised by {name},
    and enlisted under another surname. She has had your cockpit to herself for five months.
    You have it stripped to the frame, and everything in it is perfect.
  options:
    - label: Keep her on
      text: She had meant to, she says, but by then it was her cockpit. She is no longer welcome at home, and you are why.
      gives: {trait: Contact/An astech who changed her mind, tie: deeper}
    - label: Send her home with a reference
      text: It is the best that you have ever written. {short} reads it several times, looking for the trick.
      gives: {xp: 4, skill: Leadership}
    - label: Say nothing
      silence: true
      text: She transfers in the spring. You have taken to checking the ejection bolts yourself, and are getting good at it.
      gives: {xp: 2, skill: Technician/Mechanics}
- title: Exit visa
  recurs: true
  tie: Enemy
  text: >-
    The world where {name} lives has changed sides, and the new governor is working through a
    list. A place on the last DropShip needs a serving soldier to vouch for it. The form has
    come to you with no covering letter, and you can see from the creases that you were not the first.
  options:
    - label: Sign it
      text: The ship lifts. You are now the known associate of someone on a list, who sends a card each year with nothing written in it.
      gives: {becomes: Contact, trait: Stigma/Vouched for a suspect}
    - label: Name a price
      text: It is paid within the hour, partly in spoons.
      gives: {c-bills: 3000, tie: deeper}
    - label: Leave it in the tray
      silence: true
      text: '{short} gets out over the mountains, in winter. The form is still in the tray, under things.'
- title: Countersigned
  recurs: true
  tie: Enemy
  text: >-
    Through a friend in the Quartermaster's office, {name} has had you audited. They find
    nothing of yours. They do find that your supply sergeant has been writing off forty
    blankets a month to the refugee camp, over what appears to be your signature.
  options:
    - label: It is my signature
      costs: 1200
      text: You buy the Crown four hundred blankets. The sergeant never mentions it, and nothing that you ask for is out of stock again.
      gives: {favours: 3}
    - label: Prove that moths did it
      check: Bureaucracy
      text: There is a form for it, last used in 2994. The camp's allowance of moths is made permanent.
      gives: {xp: 6, skill: Bureaucracy}
      failure:
        text: There are no moths on this planet. The sergeant gets two years, and the auditor gets interested in you.
        gives: {trait: Enemy/An auditor}
    - label: Let the audit run
      silence: true
      text: The sergeant owns up before anyone asks you, and loses a stripe. It is a mild winter, on the whole.
      gives: {favours: -1}
- title: Right, for once
  recurs: true
  tie: Enemy
  text: >-
    {name} writes that a major whom everybody likes is selling your patrol times, and encloses
    proof. The letter says that nobody else is to have the pleasure of finishing you. To use
    it you would have to say, under oath, that {short} is a person to be believed.
  options:
    - label: Swear to it
      text: The major is arrested at a christening. Everything that {short} has ever said about you is now from a reliable source.
      gives: {xp: 8, favours: 1, tie: deeper}
    - label: Catch him yourself
      check: Stealth
      text: Six nights in a culvert get you the same proof, with your own name on it.
      gives: {xp: 6, skill: Stealth}
      failure:
        text: He was expecting somebody, and is off the planet before you are out of surgery.
        gives: {wound: serious}
    - label: Vary the patrols
      silence: true
      text: His information goes stale, and his customers deal with him. You contribute to the wreath.
      gives: {xp: 2, skill: Tactics/Mech}
- title: The plot next door
  tie: Enemy
  text: >-
    {name} has bought the hillside where your people are buried, and has a permit to quarry
    it. The graves can be moved at your expense. A second letter offers to leave them be, if
    you will come and ask, on a market day, in uniform.
  options:
    - label: Move them
      costs: 1500
      text: There is one more than the stones account for, very small. An old neighbour tells you whose, and a good deal else.
      gives: {xp: 4, trait: Contact/An old neighbour}
    - label: Go and ask
      check: WIL
      text: You ask, bareheaded, in front of the fish stall. The town looks at {short} instead of you, and it is not what was planned.
      gives: {tie: looser}
      failure:
        text: You get as far as the word please. The constable who pulls you off was at school with you.
        gives: {tie: deeper, wound: grazing}
    - label: Lodge an objection
      silence: true
      text: The Ministry will hear it in order of receipt, and no stone may be cut until then. They have reached 3041.
      gives: {xp: 1, skill: Bureaucracy}
- title: Visiting hours
  tie: Enemy
  text: >-
    {name} has had a stroke, and remembers your face but not the reason. The nurses say that
    it is the only one that gets a response, and have assumed that you are family. The
    doctors expect the rest to come back, slowly, with encouragement.
  options:
    - label: Visit, and explain
      check: CHA
      text: You tell it fairly, a little each Sunday. Hearing it as a story about two strangers, {short} takes your side.
      gives: {becomes: Contact}
      failure:
        text: It all comes back in one afternoon, with the power of speech. The doctors are delighted.
        gives: {tie: deeper, xp: 3}
    - label: Let them think you are family
      text: You are handed a bag of washing and a schedule of fees. {short} is always so pleased to see you.
      gives: {becomes: Dependents}
    - label: Stay away
      silence: true
      text: The recovery takes until autumn. You can tell, because the letters start again.
