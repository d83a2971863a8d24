# What a month off duty brings. The figures that need an economy are with its own.
- {name: training-xp, meaning: "XP toward a skill for a month of training", default: 3, min: 0, max: 1000}
- {name: rest-edge, meaning: "more points of spent Edge that come back in a month of rest", default: 1, min: 0, max: 10}
- {name: favour-xp, meaning: "XP for a favour that is called in for a teacher", default: 5, min: 0, max: 1000}
- {name: people-events, meaning: "months between events from a character's people, on average, or 0 for none", default: 6, min: 0, max: 100}
