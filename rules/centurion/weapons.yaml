# Ranges are in inches. A missile's mass and cost are for each one carried. With no adr, a weapon cannot engage aircraft.
- {name: "Laser 1.5/1", alias: "1.5/1", class: laser, points: 2, range: 40, adr: 9, power: 2, mass: 2, cost: 24000}
- {name: "Laser 1.5/3", alias: "1.5/3", class: laser, points: 4, range: 40, adr: 8, power: 5, mass: 5, cost: 60000}
- {name: "Laser 1.5/4", alias: "1.5/4", class: laser, points: 5, range: 40, adr: 8, power: 7, mass: 7, cost: 84000}
- {name: "Laser 1.5/5", alias: "1.5/5", class: laser, points: 6, range: 40, adr: 7, power: 8, mass: 8, cost: 96000}
- {name: "Laser 1.5/6", alias: "1.5/6", class: laser, points: 7, range: 40, adr: 7, power: 10, mass: 10, cost: 120000}
- {name: "Laser 3/6", alias: "3/6", class: laser, points: 8, range: 40, adr: 6, power: 15, mass: 15, cost: 180000}
- {name: "Laser 5/6", alias: "5/6", class: laser, points: 9, range: 40, adr: 6, power: 19, mass: 19, cost: 228000}
- {name: "Laser 7.5/6", alias: "7.5/6", class: laser, points: 10, range: 40, adr: 6, power: 23, mass: 23, cost: 276000}
- {name: "MDC 6", class: mass-driver, template: "MDC 6", range: 40, adr: 6, power: 4, mass: 12, cost: 126000}
- {name: "MDC 8", class: mass-driver, template: "MDC 8", range: 40, adr: 5, power: 6, mass: 24, cost: 168000}
- {name: "MDC 10", class: mass-driver, template: "MDC 10", range: 40, adr: 5, power: 11, mass: 42, cost: 250000}
- {name: "MDC 12", class: mass-driver, template: "MDC 12", range: 40, adr: 5, power: 12, mass: 46, cost: 300000}
- {name: "GMDC-5", class: gatling, template: "MDC 1", burst: 5, range: 40, power: 2, mass: 6, cost: 75000}
- {name: "GMDC-8", class: gatling, template: "MDC 3", burst: 4, range: 40, power: 4, mass: 12, cost: 125000}
- {name: "GMDC-15", class: gatling, template: "MDC 4", burst: 3, range: 40, power: 7, mass: 24, cost: 165000}
- {name: "GMDC-18", class: gatling, template: "MDC 9", burst: 2, range: 40, power: 12, mass: 35, cost: 235000}
- {name: "200mm Gauss", alias: "200mm", class: gauss, template: "200mm APDS", range: 30, power: 11, mass: 106, cost: 528000}
- {name: "150mm Gauss", alias: "150mm", class: gauss, template: "150mm APDS", range: 30, power: 7, mass: 73, cost: 374000}
- {name: "100mm Gauss", alias: "100mm", class: gauss, template: "100mm APDS", range: 20, power: 5, mass: 46, cost: 292000}
- {name: "50mm Gauss", alias: "50mm", class: gauss, template: "50mm APDS", heaf: true, range: 12, power: 3, mass: 23, cost: 216000}
- {name: "25mm Gauss", alias: "25mm", class: gauss, template: "25mm APDS", heaf: true, range: 12, power: 2, mass: 14, cost: 67000}
- {name: "SMLM", class: missile, template: "SMLM", range: 20, adr: 6, mass: 3, air-tons: 1, off-line: 7, cost: 10000}
- {name: "TVLG", class: missile, template: "TVLG", range: 12, adr: 4, mass: 1.5, air-tons: 0.5, off-line: 5, cost: 5000}
- {name: "APM", class: missile, iwf: 7, range: 10, adr: 2, mass: 1.5, cost: 5000}
- {name: "TVLG-LR", class: missile, template: "TVLG", range: 28, adr: 4, mass: 3, cost: 11250}
- {name: "SAM", class: sam, template: "50mm APDS", burst: 3, adr: 1, power: 5, mass: 4, cost: 20000}
- {name: "SSS", alias: "HARM", class: missile, template: "200mm HEAP", range: 60, mass: 5, air-tons: 4, off-line: 60, cost: 60000}
- {name: "Air-to-air missile", alias: "AAM", class: sam, adr: 1, air-tons: 1}
- {name: "Vulcan-1", class: vulcan, vulcan: 1, power: 5, mass: 5, cost: 20000}
- {name: "Vulcan-2", class: vulcan, vulcan: 2, power: 8, mass: 8, cost: 30000}
- {name: "Vulcan-3", class: vulcan, vulcan: 3, power: 12, mass: 12, cost: 46000}
- {name: "Vulcan-4", class: vulcan, vulcan: 4, power: 15, mass: 15, cost: 60000}
- {name: "AP Laser", class: laser, template: "AP Laser", range: 6, adr: 4, power: 5, mass: 5, cost: 60000}
- {name: "IWF-9", class: small-arms, template: "IWF 9", iwf: 9, range: 6, adr: 7}
- {name: "IWF-7", class: small-arms, template: "IWF 7", iwf: 7, range: 6, adr: 7}
- {name: "IWF-5", class: small-arms, template: "IWF 5", iwf: 5, range: 6}
- {name: "IWF-3", class: small-arms, template: "IWF 3", iwf: 3, range: 6, adr: 8}
- {name: "IWF-1", class: small-arms, template: "IWF 1", iwf: 1, range: 6, adr: 9}
- {name: "AGAMS-1", class: gun, points: 2, iwf: 3, vulcan: 1, range: 8, adr: 8, power: 3, mass: 6, cost: 27000}
- {name: "AGAMS-2", class: gun, points: 4, iwf: 5, vulcan: 2, range: 8, adr: 7, power: 4, mass: 10, cost: 67500}
- {name: "AGAMS-3", class: gun, points: 6, iwf: 7, vulcan: 3, range: 10, adr: 6, power: 6, mass: 14, cost: 216000}
- {name: "AGAMS-4", class: gun, points: 8, iwf: 9, vulcan: 4, range: 10, adr: 5, power: 8, mass: 18, cost: 245000}
- {name: "20mm chain gun", alias: "20mm gatling", class: gun, points: 1, iwf: 3, range: 8, adr: 8, mass: 2, cost: 8000}
- {name: "25mm chain gun", alias: "25mm gatling", class: gun, points: 2, iwf: 3, range: 8, adr: 7, mass: 3, cost: 16000}
- {name: "30mm chain gun", alias: "30mm gatling", class: gun, points: 3, iwf: 5, range: 10, adr: 7, mass: 5, cost: 24000}
- {name: "35mm chain gun", alias: "35mm gatling", class: gun, points: 4, iwf: 5, range: 12, adr: 6, mass: 6, cost: 32000}
- {name: "40mm chain gun", alias: "40mm gatling", class: gun, points: 5, iwf: 7, range: 14, adr: 6, mass: 7, cost: 41000}
- {name: "45mm chain gun", alias: "45mm gatling", class: gun, points: 6, iwf: 7, range: 16, adr: 6, mass: 8, cost: 49000}
- {name: "50mm chain gun", alias: "50mm gatling", class: gun, points: 8, iwf: 9, range: 20, adr: 7, mass: 10, cost: 60000}
- {name: "PBC-4", class: beam, template: "PBC-4", range: 24, adr: 7, power: 12, mass: 4, cost: 70000}
- {name: "PBC-6", class: beam, template: "PBC-6", range: 26, adr: 6, power: 18, mass: 7, cost: 104000}
- {name: "PBC-8", class: beam, template: "PBC-8", range: 28, adr: 5, power: 25, mass: 10, cost: 138000}
- {name: "PBC-10", class: beam, template: "PBC-10", range: 30, adr: 5, power: 34, mass: 12, cost: 172000}
- {name: "PBC-12", class: beam, template: "PBC-12", range: 32, adr: 6, power: 40, mass: 15, cost: 206000}
- {name: "PBC-14", class: beam, template: "PBC-14", range: 34, adr: 7, power: 50, mass: 18, cost: 240000}
- {name: "25mm recoilless rifle", class: recoilless, points: 3, hesh: 3, iwf: 7, range: 24, power: 1, mass: 7, cost: 37125}
- {name: "50mm recoilless rifle", class: recoilless, points: 5, hesh: 4, iwf: 7, range: 27, power: 1, mass: 12, cost: 118800}
- {name: "75mm recoilless rifle", class: recoilless, points: 7, hesh: 5, iwf: 9, range: 30, power: 1, mass: 16, cost: 140000}
- {name: "100mm recoilless rifle", class: recoilless, points: 8, hesh: 6, iwf: 9, range: 32, power: 1, mass: 23, cost: 162000}
- {name: "125mm recoilless rifle", class: recoilless, points: 10, hesh: 7, iwf: 9, range: 35, power: 1, mass: 29, cost: 200000}
- {name: "150mm recoilless rifle", class: recoilless, points: 11, hesh: 8, iwf: 9, range: 40, power: 1, mass: 35, cost: 240000}
- {name: "HM-1", alias: "Homing missile 1", class: homing, load: 1, points: 1200, duration: 4, thrust: 4, power: 1, mass: 8, cost: 128000}
- {name: "HM-2", alias: "Homing missile 2", class: homing, load: 2, points: 900, duration: 5, thrust: 4, power: 1, mass: 10, cost: 164000}
- {name: "HM-3", alias: "Homing missile 3", class: homing, load: 3, points: 700, duration: 6, thrust: 5, power: 2, mass: 12, cost: 205000}
- {name: "HM-4", alias: "Homing missile 4", class: homing, load: 4, points: 500, duration: 7, thrust: 6, power: 2, mass: 14, cost: 250000}
- name: 25mm rockets
  class: rocket
  template: 25mm HEAP
  range: 10
  off-line: 5
  pods:
    - {size: 1, infantry: 3, ripple: 0, mass: 1, cost: 2000}
    - {size: 5, infantry: 8, ripple: -1, mass: 2, cost: 6000}
    - {size: 10, infantry: 9, ripple: -2, mass: 3, cost: 8000}
    - {size: 20, infantry: 10, ripple: -3, mass: 5, cost: 12000}
    - {size: 30, infantry: 12, ripple: -4, mass: 6, cost: 16000}
    - {size: 40, infantry: 15, ripple: -5, mass: 8, cost: 22000}
    - {size: 50, infantry: 20, ripple: -6, mass: 10, cost: 30000}
- name: 50mm rockets
  class: rocket
  template: 50mm HEAP
  range: 12
  off-line: 5
  pods:
    - {size: 1, infantry: 3, ripple: 0, mass: 1, cost: 5000}
    - {size: 5, infantry: 9, ripple: -1, mass: 2, cost: 10000}
    - {size: 10, infantry: 10, ripple: -2, mass: 4, cost: 14000}
    - {size: 15, infantry: 12, ripple: -3, mass: 5, cost: 21000}
    - {size: 20, infantry: 15, ripple: -4, mass: 6, cost: 30000}
- name: 100mm rockets
  class: rocket
  template: 100mm HEAP
  range: 15
  off-line: 5
  pods:
    - {size: 1, infantry: 10, ripple: 0, mass: 1, cost: 10000}
    - {size: 2, infantry: 10, ripple: -1, mass: 2, cost: 16000}
    - {size: 5, infantry: 12, ripple: -2, mass: 3, cost: 24000}
    - {size: 10, infantry: 15, ripple: -3, mass: 5, cost: 35000}
- name: 150mm rockets
  class: rocket
  template: 150mm HEAP
  range: 18
  off-line: 5
  pods:
    - {size: 1, infantry: 15, ripple: 0, mass: 2, cost: 18000}
    - {size: 2, infantry: 15, ripple: -1, mass: 3, cost: 27000}
    - {size: 5, infantry: 20, ripple: -2, mass: 5, cost: 40000}
- name: 200mm rockets
  class: rocket
  template: 200mm HEAP
  range: 20
  off-line: 5
  pods:
    - {size: 1, infantry: 20, ripple: 0, mass: 3, cost: 25000}
    - {size: 2, infantry: 20, ripple: -1, mass: 5, cost: 36000}
- {name: "Mortar", alias: "Mortars", class: mortar, template: "IWF 7", range: 40}
- {name: "Medium mortar", class: mortar, template: "100mm HEAP", range: 50}
- {name: "HAFE rocket", class: bomb, bursts: "HAFE", air-tons: 3, off-line: 4}
- {name: "ADM bomb", class: bomb, bursts: "ADM box", air-tons: 6, off-line: 2}
- {name: "AMA bomb", class: bomb, bursts: "AMA path", air-tons: 2, off-line: 2}
- {name: "Gravitic bomb", class: bomb, bursts: "gravitic bomb", air-tons: 8}
- {name: "GLAD bomb", class: bomb, bursts: "GLAD", air-tons: 3, off-line: 4}
