name: Ilse Rahn
xp: 9
service: [{regiment: Kathil CMM}]
