package house

// Group stands for all the figures that set one thing, where they are too many to name one by one.
type Group string

// The groups that a month can rest on.
const (
	Pay        Group = "pay"
	Healing    Group = "healing"
	Upkeep     Group = "upkeep"
	SupplyOdds Group = "the odds of supply"
)
