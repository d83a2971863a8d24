# How many patches of each feature the generator puts on one map sheet.
- {name: plains, hills: 2, woods: 4, rough: 2, lakes: 1}
- {name: forest, hills: 1, woods: 13, rough: 1, lakes: 1}
- {name: hills, hills: 7, woods: 4, rough: 4}
- {name: lakes, hills: 2, woods: 5, lakes: 4}
- {name: town, hills: 1, woods: 3, blocks: 6}
