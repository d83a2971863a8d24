- name: creation-stage-4-paths
  meaning: most stage 4 Life Paths that a character can take while being created
  default: 4
  min: 0
  max: 20
