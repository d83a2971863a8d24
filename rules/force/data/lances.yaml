# The weight classes of a lance's four units, for each face of 1D6.
composition:
  light: [LLLL, LLLM, LLLM, LLMM, LLMM, LLMH]
  medium: [LMMH, MMMM, MMMM, MMMH, MMMH, MMHH]
  heavy: [MHHH, HHHH, HHHH, MHHA, MHHA, HHHA]
  assault: [MHAA, HHAA, HHAA, HAAA, HAAA, AAAA]

# from: the lowest modified 2D6 that gives a lance this experience.
# experience-roll, skill-roll: what a regiment of this rating adds to the two rolls.
# gunnery, piloting: a pilot's skills for a modified 1D6 of 0 to 8.
experience:
  - level: green
    experience-roll: -2
    skill-roll: -1
    gunnery: [7, 6, 5, 5, 4, 4, 4, 4, 3]
    piloting: [7, 7, 6, 6, 6, 6, 5, 5, 4]
  - level: regular
    from: 6
    gunnery: [5, 4, 4, 4, 4, 3, 3, 2, 2]
    piloting: [6, 6, 6, 5, 5, 4, 4, 3, 3]
  - level: veteran
    from: 10
    experience-roll: 2
    skill-roll: 1
    gunnery: [4, 4, 4, 3, 3, 2, 2, 1, 1]
    piloting: [6, 5, 5, 4, 4, 3, 3, 2, 2]
  - level: elite
    from: 12
    experience-roll: 4
    skill-roll: 2
    gunnery: [4, 3, 3, 2, 2, 1, 1, 0, 0]
    piloting: [5, 4, 4, 3, 3, 2, 2, 1, 1]
