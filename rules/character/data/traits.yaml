# A trait is worth base + each × level points, up to its top level. See TraitKind and Effects for the keys.
# A list of figures gives level 1, level 2 and so on, and its last holds for every level beyond.
- name: Alternate Identity
  each: 2
  top: 1
  meaning: A second name with the papers to support it.
  house: true
  checks: [{when: identity, target: [-2]}]
- name: Ambidextrous
  each: 2
  top: 1
  meaning: Works equally well with either hand.
  checks: [{when: off-hand, target: [-3]}]
- name: Attractive
  each: 1
  top: 1
  meaning: Looks that make a good first impression.
  opposite: Unattractive
  checks: [{group: social, target: [-1]}]
- name: Brave
  each: 1
  top: 1
  meaning: Hard to frighten.
  opposite: Timid
  checks: [{when: fear, target: [-2]}]
- name: Combat Sense
  each: 4
  top: 1
  meaning: Keeps a clear head under fire.
  opposite: Combat Paralysis
  adds: {initiative-die: [1], delay: [-1]}
- name: Commission
  each: 3
  top: 1
  meaning: Holds an officer's commission.
  officer: true
- name: Contact
  also: [Contacts]
  each: 1
  top: 3
  meaning: Someone who will do a favour. Name them after a slash.
  house: true
  checks: [{group: social, facing: subject, target: [-1, -2, -3]}]
- name: Custom Vehicle
  each: 1
  top: 6
  meaning: Has a say in which machine is issued.
  story-only: true
- name: Exceptional Attribute
  each: 2
  top: 1
  meaning: A gift in one attribute, named after a slash.
  house: true
  adds: {attribute-price: [-5]}
- name: Fast Learner
  each: 3
  top: 1
  meaning: Picks things up quickly.
  opposite: Slow Learner
  adds: {learning: [2]}
- name: G-Tolerance
  each: 1
  top: 1
  meaning: Copes with high and low gravity.
  checks: [{when: gravity, target: [-2]}]
- name: Good Hearing
  each: 1
  top: 1
  meaning: Hears what others miss.
  opposite: Poor Hearing
  house: true
  checks: [{skills: [Perception], when: hearing, target: [-1]}]
- name: Good Reputation
  each: 1
  top: 5
  meaning: Known, and thought well of.
  opposite: Bad Reputation
  house: true
  checks:
    - {when: identity, target: [3]}
    - {skills: [Disguise], target: [3]}
    - {skills: [Negotiation, Protocol, Seduction], target: [-1, -1, -2]}
- name: Good Vision
  each: 1
  top: 1
  meaning: Sees what others miss.
  opposite: Poor Vision
  house: true
  checks: [{group: sight, skills: [Perception], target: [-1]}]
- name: Gregarious
  each: 1
  top: 1
  meaning: At ease in any company.
  opposite: Introvert
  house: true
  checks: [{group: social, target: [-1]}]
- name: Land Grant
  each: 1
  base: 4
  top: 6
  meaning: Holds an estate from a liege.
  house: true
  adds: {income: [250, 500, 1000, 2000, 4000, 8000]}
- name: Natural Aptitude
  each: 1
  top: 2
  meaning: A gift for the skill named after a slash.
  adds: {aptitude: [4]}
- name: Night Vision
  each: 1
  top: 1
  meaning: Sees well in poor light.
  opposite: Night Blindness
  adds: {darkness: [-50]}
- name: Owns Vehicle
  each: 4
  top: 1
  meaning: The machine is the character's property, and the unit pays for its hire.
  house: true
  adds: {income: [400]}
- name: Pain Resistance
  each: 3
  top: 1
  meaning: Carries on when hurt.
  adds: {wound-modifier: [-1], stun-steps: [1]}
- name: Phenotype
  each: 0
  top: 1
  meaning: Bred by the Clans as a MechWarrior, a pilot or an Elemental.
  story-only: true
- name: Poison Resistance
  each: 1
  top: 1
  meaning: Shrugs off toxins.
  checks: [{when: poison, target: [-2]}]
- name: Promotion
  each: 1
  top: 10
  estimated: true
  meaning: A step up in rank.
  rank: 1
- name: Rank
  each: 1
  top: 13
  estimated: true
  meaning: A place on the Rank Table.
  rank: 1
- name: Sixth Sense
  each: 4
  top: 1
  meaning: Feels danger coming.
  house: true
  checks: [{skills: [Perception], when: surprise, target: [-3]}]
- name: Title
  each: 1
  base: 4
  top: 6
  meaning: A patent of nobility.
  house: true
  checks: [{skills: [Bureaucracy, Protocol], target: [-1, -1, -2, -2, -3]}]
- name: Toughness
  each: 3
  top: 1
  meaning: Hard to wound.
  opposite: Glass Jaw
  adds: {wound-value: [-1]}
- name: Vehicle
  each: 1
  top: 10
  meaning: Has a machine to pilot; more levels mean a heavier one.
  story-only: true
- name: Wealth
  each: 1
  top: 10
  meaning: Money to hand.
  opposite: Poverty
  house: true
  adds: {income: [50, 100, 200, 500, 1000, 2000, 5000, 10000, 20000, 40000]}
- name: Well-Connected
  each: 2
  top: 3
  meaning: Knows people throughout the circle named after a slash.
  house: true
  checks: [{group: social, facing: subject, target: [-1, -2, -3]}]
- name: Well-Equipped
  each: 2
  top: 4
  meaning: Can get better personal gear.
  house: true
  checks: [{skills: [Scrounge], target: [-1, -2, -3, -4]}]

- name: Addiction
  each: -1
  top: 2
  meaning: Depends on a substance.
  house: true
  checks: [{when: withdrawal, target: [1]}]
  adds: {income: [-50, -200]}
- name: Allergy
  each: -1
  top: 1
  meaning: Made ill by something harmless to others.
  house: true
  checks: [{when: allergen, target: [2]}]
- name: Amnesia
  each: -3
  top: 1
  meaning: Has lost part of the past.
  house: true
  checks: [{skills: [Academic, Careers, Interests, Protocol, Streetwise], target: [3]}]
- name: Bad Reputation
  each: -1
  top: 5
  meaning: Known, and thought ill of.
  opposite: Good Reputation
  house: true
  checks:
    - {when: identity, target: [3]}
    - {skills: [Disguise], target: [3]}
    - {skills: [Negotiation, Protocol, Seduction], target: [1, 1, 2]}
- name: Combat Paralysis
  each: -4
  top: 1
  meaning: May freeze under fire.
  opposite: Combat Sense
  adds: {initiative-die: [-1], delay: [1]}
- name: Demotion
  each: -1
  top: 10
  estimated: true
  meaning: A step down in rank.
  rank: -1
- name: Dependents
  also: [Dependent]
  each: -1
  top: 2
  meaning: Others rely on the character.
  house: true
  adds: {income: [-100, -200]}
- name: Disabled
  also: [Disability]
  each: -1
  top: 5
  estimated: true
  meaning: A lasting impairment.
  house: true
  checks: [{linked: [STR, BOD], target: [1, 2, 3]}]
- name: Enemy
  each: -1
  top: 3
  meaning: Someone means the character harm.
  house: true
  checks: [{group: social, facing: subject, target: [2, 3, 4]}]
- name: Glass Jaw
  each: -3
  top: 1
  meaning: Easily knocked out.
  opposite: Toughness
  adds: {wound-value: [1]}
- name: In For Life
  each: -3
  top: 1
  meaning: Belongs to a group that nobody leaves.
  story-only: true
- name: Introvert
  each: -1
  top: 1
  meaning: Ill at ease with people.
  opposite: Gregarious
  house: true
  checks: [{group: social, target: [1]}]
- name: Lemon
  each: -2
  top: 1
  meaning: The character's machine keeps going wrong.
  house: true
  checks: [{skills: [Piloting, Technician], target: [1]}]
- name: Lost Limb
  each: -2
  base: 1
  top: 3
  meaning: Missing part or all of a limb.
  house: true
  checks: [{linked: [DEX], target: [1, 2, 4]}]
- name: Madness
  each: -1
  top: 5
  estimated: true
  meaning: A serious disorder of the mind.
  house: true
  checks:
    - {when: fear, target: [1, 2, 3, 4, 5]}
    - {group: social, target: [1, 1, 2]}
- name: Night Blindness
  each: -1
  top: 1
  meaning: Sees badly in poor light.
  opposite: Night Vision
  adds: {darkness: [100]}
- name: Poor Hearing
  each: -1
  top: 5
  meaning: Hard of hearing.
  opposite: Good Hearing
  house: true
  checks: [{when: hearing, target: [1, 2, 3, 4, 5]}]
- name: Poor Vision
  each: -2
  top: 3
  meaning: Sees badly.
  opposite: Good Vision
  checks: [{group: sight, target: [1, 3, 5]}]
- name: Poverty
  each: -1
  top: 1
  meaning: Has next to nothing, and debts.
  opposite: Wealth
  house: true
  adds: {income: [-100]}
- name: Quirk
  each: -1
  top: 2
  meaning: A habit or fixation, named after a slash.
  house: true
  checks:
    - {group: social, facing: hated, target: [1, 2]}
    - {when: quirk, target: [1, 2]}
- name: Slow Learner
  each: -3
  top: 1
  meaning: Needs longer to pick things up.
  opposite: Fast Learner
  adds: {learning: [-2]}
- name: Stigma
  each: -1
  top: 3
  meaning: Marked out in the eyes of some, for what is named after a slash.
  house: true
  checks: [{group: social, facing: prejudiced, target: [1, 2, 3]}]
- name: Timid
  each: -1
  top: 1
  meaning: Easily cowed.
  opposite: Brave
  checks: [{when: fear, target: [2]}]
- name: Transit Disorientation Syndrome
  also: [TDS]
  each: -1
  top: 1
  meaning: Sick after every hyperspace jump.
  house: true
  checks: [{when: jump, target: [2]}]
- name: Unattractive
  each: -1
  top: 1
  meaning: Looks that make a poor first impression.
  opposite: Attractive
  house: true
  checks: [{group: social, target: [1]}]
- name: Unlucky
  each: -1
  top: 5
  estimated: true
  meaning: Things go wrong at the worst time.
  house: true
  adds: {edge-recovery: [-1, -2, -3, -4, -5]}
