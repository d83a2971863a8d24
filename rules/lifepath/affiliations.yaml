# Everyone also starts with English and Perception; see creation.go.
- {label: Federated Suns, gives: [skill Languages/French +3, skill Protocol/FedSuns +1]}
- {label: Lyran Alliance, gives: [skill Languages/German +3, skill Protocol/Lyran +1]}
- {label: Capellan Confederation, gives: [skill Languages/Mandarin +3, skill Protocol/Capellan +1]}
- {label: Draconis Combine, gives: [skill Languages/Japanese +3, skill Protocol/Combine +1]}
- {label: Free Worlds League, gives: [skill Languages/any +3, skill Protocol/Free Worlds +1]}
- {label: Periphery, gives: [skill Languages/any +3, skill Survival +1]}
