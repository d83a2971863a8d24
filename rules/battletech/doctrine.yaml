# How standing orders play each role.
# range: the distance that it likes to fight at, if its weapons reach that far.
# caution: what a point of damage taken weighs against a point dealt, in percent.
# waits: it keeps to its cover until the enemy is close. flanks: it values a shot at the rear.
- {role: Ambusher, range: 2, caution: 50, waits: true}
- {role: Brawler, range: 4, caution: 35}
- {role: Juggernaut, range: 1, caution: 10}
- {role: Missile Boat, range: 11, caution: 60}
- {role: Scout, range: 9, caution: 100}
- {role: Skirmisher, range: 4, caution: 45, flanks: true}
- {role: Sniper, range: 10, caution: 50}
- {role: Striker, range: 2, caution: 60, flanks: true}
