package mission

import (
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"adjutant/rules"
	"adjutant/rules/datafile"
	"adjutant/rules/hex"
	"adjutant/rules/names"
	"adjutant/rules/typed"
)

// Kind is the sort of work that a mission is for the players.
type Kind string

// The kinds.
const (
	Battle  Kind = "battle"
	Assault Kind = "assault"
	Defense Kind = "defense"
	Raid    Kind = "raid"
	Recon   Kind = "recon"
	Convoy  Kind = "escort"
	Hunt    Kind = "hunt"
	Retreat Kind = "retreat"
)

// Kinds lists the kinds.
func Kinds() []Kind { return []Kind{Battle, Assault, Defense, Raid, Recon, Convoy, Hunt, Retreat} }

// Deployment is the band of the map in which a side begins.
type Deployment string

// The deployments. The empty one is InLine.
const (
	// InLine is the first few rows from the side's home edge, and OnEdge only the very first.
	InLine Deployment = "line"
	OnEdge Deployment = "edge"
	InHalf Deployment = "half"
	// InMiddle is a band across the middle of the map.
	InMiddle Deployment = "middle"
	// Ahead is just in front of the enemy's line, and so far from home.
	Ahead Deployment = "ahead"
)

// Pick says which of a side's units an objective marks.
type Pick string

// The picks.
const (
	Heaviest Pick = "heaviest"
	Lightest Pick = "lightest"
	Fastest  Pick = "fastest"
	Slowest  Pick = "slowest"
)

// Edge is an edge of the map: a point of the compass, or one of these.
type Edge string

// The edges that depend on the side. Flank is either of the other two.
const (
	HomeEdge  Edge = "home"
	EnemyEdge Edge = "enemy"
	Flank     Edge = "flank"
)

// Compass reports whether the edge is the same for both sides.
func (e Edge) Compass() bool { return slices.Contains(hex.Edges(), hex.Edge(e)) }

// Percent is a share, from 1 to 100, or a strength, which may be more.
type Percent int

// Of gives the share of some units, rounded up.
func (p Percent) Of(units int) int { return (units*int(p) + 99) / 100 }

// Conditions are the light, the weather and the like, as a gamemaster would list them.
type Conditions string

// parseWord reads one of the few words that a field takes. The synonyms give what else people type, and what they mean by it.
func parseWord[T ~string](text, noun string, words []T, synonyms map[string]T) (T, error) {
	folded := strings.TrimPrefix(names.Fold(text), "the ")
	for _, spelling := range []string{folded, strings.TrimSuffix(folded, " "+noun)} {
		if meant, ok := synonyms[spelling]; ok {
			return meant, nil
		}
		if slices.Contains(words, T(spelling)) {
			return T(spelling), nil
		}
	}
	return "", rules.Refuse("“%s” is no %s. Choose %s.", rules.Excerpt(text, 40), noun, rules.OneOf(words))
}

func parseKind(text string) (Kind, error) {
	return parseWord(text, "kind", Kinds(), map[string]Kind{
		"defence": Defense, "attack": Assault, "convoy": Convoy, "scouting": Recon, "withdrawal": Retreat, "fight": Battle,
	})
}

func parseGoal(text string) (Goal, error) {
	return parseWord(text, "goal", Goals(), map[string]Goal{
		"kill": Destroy, "demolish": Destroy, "occupy": Hold, "control": Hold, "escape": Reach, "exit": Reach, "scout": Scan, "recon": Scan,
		"steal": Capture, "recover": Capture, "extract": Capture, "protect": Survive, "stop": Prevent, "deny": Prevent,
	})
}

func deployments() []Deployment { return []Deployment{InLine, OnEdge, InHalf, InMiddle, Ahead} }

func parseDeployment(text string) (Deployment, error) {
	return parseWord(text, "deployment", deployments(), map[string]Deployment{"centre": InMiddle, "center": InMiddle, "own half": InHalf})
}

func picks() []Pick { return []Pick{Heaviest, Lightest, Fastest, Slowest} }

// ParsePick reads which unit is marked.
func ParsePick(text string) (Pick, error) {
	return parseWord(text, "unit", picks(), map[string]Pick{
		"leader": Heaviest, "commander": Heaviest, "biggest": Heaviest, "smallest": Lightest,
	})
}

func edges() []Edge { return []Edge{HomeEdge, EnemyEdge, Flank, "north", "east", "south", "west"} }

// ParseEdge reads an edge.
func ParseEdge(text string) (Edge, error) {
	return parseWord(text, "edge", edges(), map[string]Edge{
		"own": HomeEdge, "enemys": EnemyEdge, "far": EnemyEdge, "side": Flank, "n": "north", "e": "east", "s": "south", "w": "west",
	})
}

// ParsePercent takes 50, 50% or "half".
func ParsePercent(text string) (Percent, error) {
	shares := map[string]Percent{"all": 100, "three quarters": 75, "half": 50, "third": 33, "quarter": 25}
	if share, ok := shares[strings.TrimPrefix(strings.ToLower(typed.Plain(text)), "a ")]; ok {
		return share, nil
	}
	percent, err := typed.Whole(strings.TrimRight(text, "% "))
	if err != nil || percent <= 0 {
		return 0, rules.Refuse("“%s” is not a share. Write one such as 50%% or half.", rules.Excerpt(text, 40))
	}
	return Percent(percent), nil
}

// decode reads one value of a file, and gives any refusal its line.
func decode[T any](node ast.Node, into *T, parse func(string) (T, error)) error {
	return datafile.Parse(node, func(text string) (err error) {
		*into, err = parse(text)
		return err
	})
}

// UnmarshalYAML reads it as it is typed.
func (k *Kind) UnmarshalYAML(n ast.Node) error { return decode(n, k, parseKind) }

// UnmarshalYAML reads it as it is typed.
func (g *Goal) UnmarshalYAML(n ast.Node) error { return decode(n, g, parseGoal) }

// UnmarshalYAML reads it as it is typed.
func (d *Deployment) UnmarshalYAML(n ast.Node) error { return decode(n, d, parseDeployment) }

// UnmarshalYAML reads it as it is typed.
func (p *Pick) UnmarshalYAML(n ast.Node) error { return decode(n, p, ParsePick) }

// UnmarshalYAML reads it as it is typed.
func (e *Edge) UnmarshalYAML(n ast.Node) error { return decode(n, e, ParseEdge) }

// UnmarshalYAML reads it as it is typed.
func (p *Percent) UnmarshalYAML(n ast.Node) error { return decode(n, p, ParsePercent) }

// UnmarshalYAML takes a line with commas, or a list.
func (c *Conditions) UnmarshalYAML(n ast.Node) error {
	if datafile.IsText(n) {
		return datafile.Parse(n, func(text string) error {
			*c = Conditions(strings.TrimSpace(text))
			return nil
		})
	}
	var items []string
	err := datafile.Into(n, &items)
	*c = Conditions(strings.Join(items, ", "))
	return err
}
