package battletech

import (
	"regexp"
	"strings"

	"adjutant/rules"
	"adjutant/rules/hex"
	"adjutant/rules/names"
	"adjutant/rules/turn"
	"adjutant/rules/typed"
)

var (
	intentWords = regexp.MustCompile(`^(?:` +
		`(?P<close>(?:close|closing|advance|advancing|move) (?:in on|in|on|with|towards?)|` +
		`close|closing|approach(?:ing)?|advance|advancing|chase|chasing|pursue|engage|attack)|` +
		`(?P<flank>(?:out)?flank(?:ing)?|(?:get|go|move|circle) behind|circle)|` +
		`(?P<keep>(?:keep|keeping|stay|hold|maintain)(?: at| my| your| its| the)? (?:range|distance|away|back|clear)|` +
		`(?:keep|stay)(?: at)?|stand off|kite|range)|` +
		`(?P<cover>(?:take|taking|find|seek|get|go|move)(?: in| into| to)? cover|cover)|` +
		`(?P<hold>hold(?:ing)?(?: my| your| its| the)? (?:ground|position|here|fast)|stand (?:ground|fast)|defend)|` +
		`(?P<go>(?:go|going|head|heading|travel) ?(?:to|for|towards?)|make for|towards?)|` +
		`(?P<role>(?:fight )?by role)|` +
		`(?P<retire>withdraw(?:ing)?|retreat(?:ing)?|retire|fall back|pull (?:back|out)|flee|run away))(?:$|[ :]+(?P<rest>.*))`)
	untilChanged = regexp.MustCompile(`^(?:always|keep on) |[, ]+(?:until (?:changed|further notice|i say)|(?:every|each) turn|always)$`)
	keepDoing    = regexp.MustCompile(`^keep (\w+ing\b)`)
	keptRange    = regexp.MustCompile(`(?:^|\s)(?:(?:at|of) )?(?:range )?(\d{1,3})(?: hex(?:es)?)?(?: away)?(?:\s|$)`)
	beforeEnemy  = regexp.MustCompile(`^(?:(?:from|to|on|at|of|the) )+`)
)

// aimsByGroup gives the aim that each named group of intentWords stands for.
func aimsByGroup() map[string]Aim {
	return map[string]Aim{
		"close": CloseOn, "flank": Flank, "keep": KeepRange, "cover": TakeCover, "hold": HoldGround, "go": GoTo, "retire": Retire,
		"role": ByJudgement,
	}
}

// cutAim parts a typed intent into its aim and the words that follow. Text that is a path has no aim.
func cutAim(text string) (intent Intent, rest string) {
	text = strings.TrimRight(strings.ToLower(typed.Plain(text)), ".!")
	bare := keepDoing.ReplaceAllString(untilChanged.ReplaceAllString(text, ""), "$1")
	intent.Stands = bare != text
	found := intentWords.FindStringSubmatch(bare)
	if found == nil {
		return intent, bare
	}
	for group, aim := range aimsByGroup() {
		if found[intentWords.SubexpIndex(group)] != "" {
			intent.Aim = aim
		}
	}
	return intent, found[intentWords.SubexpIndex("rest")]
}

// readIntent reads "flank B2", "keep range 9 from B2", "go to 0712" and the like. It gives nil for text that is meant as a path.
func (d driver) readIntent(move TypedMove) (*Intent, error) {
	intent, rest := cutAim(move.Path)
	intent.Stands = intent.Stands || move.Stands
	_, notPath := hex.ParseRoute(move.Path)
	_, notHex := hex.ParseCoord(rest)
	// Steps stay steps: "flank" is also a vehicle's top speed, and "stay" is no move at all.
	if notPath == nil && (intent.Aim != Flank || !d.namesEnemy(rest)) {
		intent.Aim, rest = "", strings.ToLower(typed.Plain(move.Path))
		_, notHex = hex.ParseCoord(rest)
	}
	switch {
	case intent.Aim == "" && !intent.Stands:
		return nil, nil
	case intent.Aim == "" && rest == "hold":
		intent.Aim, rest = HoldGround, ""
	case (intent.Aim == "" || intent.Aim == CloseOn) && notHex == nil:
		intent.Aim = GoTo
	case intent.Aim == "":
		return nil, rules.Refuse("Only an intent can stand until changed: %s.", rules.OneOf(Aims()))
	}
	return &intent, d.readObject(&intent, rest)
}

func (d driver) namesEnemy(text string) bool {
	_, err := d.findEnemy(text)
	return err == nil
}

// readObject fills in the hex, the range or the enemy that follows an aim.
func (d driver) readObject(intent *Intent, rest string) (err error) {
	switch intent.Aim {
	case GoTo:
		return readDestination(intent, rest)
	case HoldGround, Retire, ByJudgement:
		if rest != "" {
			return rules.Refuse("“%s” takes nothing after it. To name a hex, use: go to 0712.", intent.Aim)
		}
		return nil
	case KeepRange:
		if found := keptRange.FindStringSubmatch(rest); found != nil {
			intent.Range = max(1, typed.Digits(found[1]))
			rest = strings.TrimSpace(strings.Replace(rest, found[0], " ", 1))
		}
	}
	intent.Target, err = d.findEnemy(rest)
	return err
}

func readDestination(intent *Intent, text string) error {
	route, err := hex.ParseRoute(text)
	to, isHex := route.Placement(hex.North)
	if err != nil || !isHex {
		return rules.Refuse("Name one hex to go to, and a facing if you wish: go to 0712 NE.")
	}
	intent.At = to.At
	// A facing that was typed stays the same whatever is offered in its place.
	if other, _ := route.Placement(hex.South); other.Facing == to.Facing {
		intent.Facing = &to.Facing
	}
	return nil
}

// findEnemy finds an enemy in view by its tag or name. It gives no tag for the nearest.
func (d driver) findEnemy(text string) (turn.Tag, error) {
	text = beforeEnemy.ReplaceAllString(text, "")
	switch text {
	case "", "enemy", "nearest", "nearest enemy", "closest", "anyone", "any", "them":
		return "", nil
	}
	// A near miss on a tag would be another unit, so a tag must be exact.
	if tag := turn.Tag(strings.ToUpper(text)); tagShape.MatchString(text) {
		_, err := d.f.target(d.p, tag)
		return tag, err
	}
	index := names.NewIndex("enemy in view", d.f.enemies(d.p), func(e *piece) []string { return []string{e.unit.String(), e.Tag} })
	enemy, err := index.Find(text)
	if err != nil {
		return "", err
	}
	return enemy.tag(), nil
}

var tagShape = regexp.MustCompile(`^[a-z]{1,2}\d{1,2}$`)
