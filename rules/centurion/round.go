package centurion

// Round is a kind of ammunition or warhead.
type Round string

// Those that strike one target.
const (
	apds       Round = "APDS"
	hammerhead Round = "Hammerhead"
	heap       Round = "HEAP"
	hesh       Round = "HESH"
	heif       Round = "HEIF"
	heaf       Round = "HEAF"
)

// Those that act on an area.
const (
	hafe         Round = "HAFE"
	hafeI        Round = "HAFE-I"
	apgm         Round = "APGM"
	adm          Round = "ADM"
	admBox       Round = "ADM box"
	ama          Round = "AMA"
	amaPath      Round = "AMA path"
	ada          Round = "ADA"
	hell         Round = "HELL"
	graviticBomb Round = "gravitic bomb"
	gravitic     Round = "gravitic"
	nuclear      Round = "nuclear"
	smoke        Round = "smoke"
	smokeLine    Round = "smoke line"
	cratering    Round = "crater"
	glad         Round = "GLAD"
	lightGLAD    Round = "L-GLAD"
	xBurst       Round = "X-Burst"
)

// GunRounds lists what guns and mortars can be loaded with.
func GunRounds() []Round { return []Round{apds, hammerhead, heaf, heap, hesh, heif, hafe, ada, smoke} }

// AreaRounds lists all that act on an area.
func AreaRounds() []Round {
	return []Round{
		hafeI, adm, ama, hell, smoke, cratering, glad, lightGLAD, apgm, xBurst, nuclear, gravitic,
		hafe, ada, smokeLine, admBox, amaPath, graviticBomb,
	}
}

// ActsOnArea reports whether the round bursts, and so can be fired at a place.
func (r Round) ActsOnArea() bool { return among(r, AreaRounds()...) }
