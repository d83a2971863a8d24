# Everyone also starts with English and Perception; see creation.go. A free trait is chosen when creation ends.
# The Suns' two aptitudes and the Capellans' luck are the rulebook's. The other traits are a house choice.
- label: Federated Suns
  gives: [skill Languages/French +3, skill Protocol/FedSuns +1]
  free-trait:
    - {label: Natural Aptitude/Strategy, gives: [minimum SOC 4, trait Natural Aptitude/Strategy]}
    - {label: Natural Aptitude/Bureaucracy, gives: [minimum SOC 4, trait Natural Aptitude/Bureaucracy]}
    - trait Brave
- label: Lyran Alliance
  gives: [skill Languages/German +3, skill Protocol/Lyran +1]
  free-trait: [trait Wealth, trait Natural Aptitude/Negotiation, trait Natural Aptitude/Appraisal]
- label: Capellan Confederation
  gives: [skill Languages/Mandarin +3, skill Protocol/Capellan +1]
  free-trait: [trait Exceptional Attribute/EDG, trait Natural Aptitude/Martial Arts, trait Natural Aptitude/Stealth]
- label: Draconis Combine
  gives: [skill Languages/Japanese +3, skill Protocol/Combine +1]
  free-trait: [trait Natural Aptitude/Blades, trait Natural Aptitude/Protocol, trait Brave]
- label: Free Worlds League
  gives: [skill Languages/any +3, skill Protocol/Free Worlds +1]
  free-trait: [trait Natural Aptitude/Languages, trait Natural Aptitude/Technician, trait Gregarious]
- label: Periphery
  gives: [skill Languages/any +3, skill Survival +1]
  free-trait: [trait Natural Aptitude/Scrounge, trait Natural Aptitude/Survival, trait Poison Resistance]
# Any other realm that a gamemaster has written on the sheet.
- gives: [skill Languages/any +3]
  free-trait: [trait Brave, trait Gregarious, trait Good Vision]
