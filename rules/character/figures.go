package character

import "adjutant/rules/house"

// The house figures of characters, described in rules/house/figures.
const (
	StartingAttribute house.Figure = "starting-attribute"
	skillTarget       house.Figure = "skill-target"
	attributeTarget   house.Figure = "attribute-target"
	learnCost         house.Figure = "skill-learn-xp"
	raiseCost         house.Figure = "skill-raise-xp"
	difficultSkill    house.Figure = "difficult-skill"
	pointXP           house.Figure = "skill-point-xp"
	monthlyEdge       house.Figure = "monthly-edge"
	gunneryBase       house.Figure = "gunnery-base"
	pilotingBase      house.Figure = "piloting-base"
	untrainedRating   house.Figure = "untrained-rating"
	rangeBandStep     house.Figure = "range-band-step"
	woundStep         house.Figure = "wound-step"
	powerPack         house.Figure = "power-pack"
)
