- name: centurion-shield
  meaning: to-hit that each point of shield takes from a paint, and from a laser, MDC, IWF or missile at an unpainted target
  default: 1
  min: 0
  max: 3
- name: centurion-turret
  meaning: highest D10 on which an ordinary hit strikes the turret in place of the declared facing
  default: 3
  min: 0
  max: 10
- name: centurion-bottom
  meaning: highest D10 on which a hit from under a vehicle at tree-top height strikes its bottom
  default: 7
  min: 0
  max: 10
- name: centurion-pilot
  meaning: pilot number against a gravitic warhead, for a vehicle whose sheet gives none
  default: 5
  min: 1
  max: 10
- name: centurion-paint-range
  meaning: inches that a vehicle's or an aircraft's targeting laser reaches
  default: 40
  min: 1
  max: 400
