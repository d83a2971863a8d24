# What the catalogues hold no figures for: the weapon type codes and the Field Manual's special rules.
codes:
  - {code: AI, name: Anti-Infantry, lines: ["Against conventional infantry it does its own special damage instead of the usual."]}
  - code: C
    name: Cluster
    lines:
      - A hit rolls 2D6 on the cluster hits table, in the column of the weapon's size, for how many projectiles strike.
      - Their damage is split into groups, and each group is one hit with its own location.
      - C5/10 means groups of 5 and the column for 10.
  - {code: DB, name: Direct-Fire Ballistic, lines: ["A targeting computer helps it, unless it is a machine gun."]}
  - {code: DE, name: Direct-Fire Energy, lines: ["A targeting computer helps it, unless it is a flamer."]}
  - {code: E, name: Electronics, lines: ["Enemy ECM can jam it."]}
  - {code: F, name: Flak, lines: ["-2 to hit an airborne aerospace unit, VTOL or WiGE, or a dropping 'Mech, on top of any other modifier."]}
  - {code: H, name: Heat-Causing, lines: ["It can add heat to its target, do damage, or both."]}
  - code: M
    name: Missile
    lines:
      - Damage is the missiles that hit times the damage of one, dealt in groups.
      - An anti-missile system can cut the number that hit.
  - {code: P, name: Pulse, lines: ["-2 to hit.", "A targeting computer helps it, but not with an aimed shot."]}
  - {code: PD, name: Point-Blank, lines: ["It reaches only its own hex and those next to it."]}
  - code: R
    name: Rapid-Fire
    lines:
      - R2 fires up to 2 shots a turn and R6 up to 6, each with its heat and ammunition.
      - Several shots hit as a cluster, with a location for each.
      - 2 or 3 shots jam on a to-hit roll of 2, 4 or 5 shots on 3 or less, and 6 on 4 or less. The burst is still fired.
      - The campaign's rapid-fire setting decides aimed bursts and whether a rotary jam can be cleared.
  - {code: S, name: Switchable Ammo, lines: ["It can load more than one kind of ammunition."]}
  - {code: X, name: Explosive, lines: ["It explodes when it is damaged."]}

munitions:
  armor-piercing:
    - +1 to hit.
    - "A hit on armor still rolls for a critical hit: -1 for an AC/20, -2 for an AC/10, -3 for an AC/5, -4 for an AC/2."
  flechette:
    - Double damage to unarmored infantry, and four times in clear terrain.
    - Normal damage to battle armor, and half, rounded down, to anything else.
  incendiary:
    - 2 more damage to unarmored infantry.
    - Starts fires on 5+, and cuts the night modifier to +1.
    - A critical hit on the gun in a turn when it fired this explodes for the gun's damage.
  precision:
    - The target's movement modifier is 2 less, but not below 0.

notes:
  Infiltrator Mk. II:
    - "In place of the range modifier, attacks on it are at +1 short, +3 medium and +6 long."
    - Active probes do not find it when hidden, and it has ECM in its own hex.
    - A combat drop lands on 3+. On a 2, each trooper takes 1D6.
