# A vehicle's critical hit on a 2D6 roll of 6 to 12, by the location hit. Both sides use the left's column.
vehicle:
  front: [driver hit, weapon jammed, stabilizer hit, sensors hit, commander hit, weapon destroyed, crew killed]
  left side: [cargo hit, weapon jammed, crew stunned, stabilizer hit, weapon destroyed, engine hit, fuel tank hit]
  rear: [weapon jammed, cargo hit, stabilizer hit, weapon destroyed, engine hit, ammunition hit, fuel tank hit]
  turret: [stabilizer hit, turret jammed, weapon jammed, turret locked, weapon destroyed, ammunition hit, turret blown off]
vtol:
  front: [co-pilot hit, weapon jammed, stabilizer hit, sensors hit, pilot hit, weapon destroyed, crew killed]
  left side: [weapon jammed, cargo hit, stabilizer hit, weapon destroyed, engine hit, ammunition hit, fuel tank hit]
  rear: [cargo hit, weapon jammed, stabilizer hit, weapon destroyed, sensors hit, engine hit, fuel tank hit]
  rotor: [rotor damaged, rotor damaged, rotor damaged, flight stabilizer hit, flight stabilizer hit, rotor destroyed, rotor destroyed]
  turret: [stabilizer hit, turret jammed, weapon jammed, turret locked, weapon destroyed, ammunition hit, turret blown off]
