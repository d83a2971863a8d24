# Each ladder starts at one trait point. An empty entry is a step that the army
# lacks, and one in brackets was recognised but never officially awarded.
# The steps from 7 points up are inferred from MekHQ's rank ladders.
AFFS:
  enlisted: [Recruit, Private, "Private, First Class", Corporal, "", Sergeant, "", Sergeant Major, "", Command Sergeant Major]
  officer: [Subaltern, Leftenant, Captain, Major, "", Leftenant Colonel, Colonel, Leftenant General, Major General, General, Marshal, Field Marshal, Marshal of the Armies]
AFFC:
  enlisted: [Recruit, Private, "[Private, First Class]", Corporal, "", Sergeant, "", Sergeant Major, "", Command Sergeant Major]
  officer: ["", Leftenant, Hauptmann, Kommandant, "", "[Leftenant Colonel]", Colonel, Leftenant General, "", Hauptmann General, Marshal, Field Marshal, Marshal of the Armies]
LAAF:
  enlisted: [Recruit, Private, "Private, First Class", Corporal, Senior Corporal, Sergeant, Staff Sergeant, Sergeant Major, Staff Sergeant Major, Senior Sergeant Major]
  officer: [Leutnant, First Leutnant, Hauptmann, Kommandant, Hauptmann-Kommandant, Leutnant-Colonel, Colonel, "", Leutnant General, Hauptmann General, General, General of the Armies]
