# What a birthday does. The ages are those at which the rulebook's age categories begin, and the traits are its own.
# Its figures for the attributes could not be read, so these are a house rule.
- {age: 31, attributes: {WIL: 1, STR: -1}}
- {age: 51, attributes: {INT: 1, BOD: -1, RFL: -1}}
- {age: 71, attributes: {STR: -1, BOD: -1, DEX: -1, RFL: -1}, trait: Slow Learner}
- {age: 91, attributes: {STR: -1, BOD: -1, DEX: -1, RFL: -1, INT: -1}, trait: Glass Jaw}
