package battletech

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"adjutant/commands/pages"
	"adjutant/commands/picture"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/hex"
	"adjutant/rules/words"
)

const appraisalFooter = "Numbers are for where the enemy stands now, if all of it fires at this unit."

// movement is the home page of a unit that has yet to move.
func (c cockpit) movement(choices []battle.UnitChoice) pages.Page {
	const nearEnemies, mostRams = 2, 2
	shortlist, reach := c.adviser.Shortlist()
	view := reachShading(reach)
	list := c.lettered("Move…", shortlist, &view)
	near := c.adviser.Enemies()
	near = near[:min(len(near), nearEnemies)]
	var intents, rams []pages.Offer
	for _, choice := range choices {
		switch move, isMove := choice.Instruction.(battletech.Move); {
		case !isMove:
		case move.Intent != nil:
			if move.Intent.Target == "" && move.Intent.Aim != battletech.Retire || slices.Contains(near, move.Intent.Target) {
				intents = append(intents, c.intent(choice))
			}
		case move.Ramming != nil:
			rams = append(rams, c.Offer(choice))
		default:
			choice.Label = "stand still"
			list.Add(c.prospect(c.adviser.Appraise(choice)))
		}
	}
	list.Add(pages.Offer{Label: "Another hex…", Note: "Any that it can reach, in any facing", To: c.To(hexesPage)})
	for _, move := range battletech.Sealed[battletech.Move](c.adviser) {
		list.Add(c.amendMove(move)...)
	}
	list.Add(slices.Concat(rams[:min(len(rams), mostRams)], intents)...)
	list.Add(pages.Offer{Label: "Other intents…", Note: "Other enemies, a far hex, withdrawing", To: c.To(intentsPage)})
	return pages.Page{Lists: []pages.List{list}, Picture: c.closeUp(view), Footer: appraisalFooter}
}

// lettered lists some places under the letters that it gives them in a scene.
func (c cockpit) lettered(name string, places []battletech.Prospect, s *scene) pages.List {
	list := pages.List{Name: name}
	for i, place := range places {
		letter := string(rune('A' + i))
		s.Letters = append(s.Letters, picture.Letter{At: place.End.At, Letter: letter})
		offer := c.prospect(place)
		offer.Label = letter + ": " + place.Label
		list.Add(offer)
	}
	return list
}

// prospect says of a place what matters, in the hundred characters that a menu has.
func (c cockpit) prospect(p battletech.Prospect) pages.Offer {
	var risk, ground, dealt, taken string
	if len(p.Rolls) > 0 {
		odds := 1.0
		for _, roll := range p.Rolls {
			odds *= roll.Odds
		}
		risk = fmt.Sprintf("%d rolls, %.0f%% safe", len(p.Rolls), 100*odds)
		if len(p.Rolls) == 1 {
			risk = "roll " + pages.Number(p.Rolls[0])
		}
	}
	switch t := c.board.At(p.End.At); {
	case p.Cover > 0:
		ground = fmt.Sprintf("cover +%d", p.Cover)
	case t.String() == hex.Terrain{}.String():
		ground = "no cover"
	default:
		ground = t.String()
	}
	if len(c.adviser.Enemies()) > 0 {
		dealt, taken = "no shot", "no enemy has a shot"
	}
	if p.Dealt.Damage > 0 {
		dealt = fmt.Sprintf("hits %s on %d, %.0f damage", p.Dealt.Target, p.Dealt.Needs, max(1, p.Dealt.Damage))
	}
	if p.Taken.Damage > 0 {
		taken = fmt.Sprintf("is hit on %d, %.0f damage", p.Taken.Needs, max(1, p.Taken.Damage))
	}
	return pages.Offer{Label: pages.Capital(p.Label), Note: pages.Joined(risk, dealt, taken, ground), Seals: p.Instruction}
}

// amendMove offers the small changes to a sealed move.
func (c cockpit) amendMove(move battletech.Move) []pages.Offer {
	if move.Intent == nil {
		return []pages.Offer{{Label: "Face another way…", Note: "In " + move.To.At.String(), To: c.To(hexPage, move.To.At.String())}}
	}
	var list pages.List
	changed := *move.Intent
	changed.Stands = !changed.Stands
	label := map[bool]string{true: "Keep this intent until changed", false: "Follow this intent for one turn only"}[changed.Stands]
	if move.Ramming == nil {
		c.offerIf(&list, label, pages.Capital(changed.String()), battletech.Move{Intent: &changed})
	}
	if changed.Aim == battletech.KeepRange {
		list.Add(pages.Offer{Label: "Choose the range…", To: c.To(rangePage, string(changed.Target))})
	}
	return list.Offers
}

// hexes lists every hex that the unit can reach.
func (c cockpit) hexes() pages.Page {
	reach := c.adviser.Reach()
	list := c.hexList("Hex", reach.Hexes(battletech.Modes()...), func(at hex.Coord) pages.Offer {
		return pages.Offer{Note: string(reach[at]), To: c.To(hexPage, at.String())}
	})
	form := pages.Ask("The move of "+string(c.Unit), "Steps or a hex: F3 R1 F2, or jump 0712 NE", "")
	typed := func(typed []string) ([]words.Text, error) {
		return c.Give(battletech.TypedMove{Path: typed[0]})
	}
	return pages.Page{
		Lines: words.Lines("Pick a hex by its number, and then a facing."),
		Lists: []pages.List{list},
		Buttons: []pages.Offer{
			{Label: "Step by step", To: c.To(stepsPage)},
			{Label: "Type a path", Form: form, Do: typed},
		},
		Picture: c.whole(reachShading(reach)),
	}
}

// oneHex lists every way to end the move in one hex, with a menu for each mode.
func (c cockpit) oneHex() pages.Page {
	// A hex has a few dozen at most, unless a VTOL or a tall building gives it many heights.
	const mostAppraised = 60
	at := c.hexArg(0)
	ways := map[hex.Mode][]battle.UnitChoice{}
	for choice := range c.adviser.Choices(battletech.Focus{Hex: at}) {
		if move, isMove := choice.Instruction.(battletech.Move); isMove && move.Intent == nil && move.To.At == at {
			mode := cmp.Or(move.Mode, hex.Walk)
			ways[mode] = append(ways[mode], choice)
		}
	}
	page := pages.Page{Lines: words.Lines(fmt.Sprintf("%s is %s.", at, c.board.At(at))), Back: c.To(hexesPage), Footer: appraisalFooter}
	for _, mode := range battletech.Modes() {
		slices.SortStableFunc(ways[mode], byStance)
		list := pages.List{Name: pages.Capital(string(mode)) + " to " + at.String() + "…"}
		for i, choice := range ways[mode] {
			move, _ := choice.Instruction.(battletech.Move)
			if i < mostAppraised && move.Ramming == nil && !slices.Contains(move.Steps, hex.Exit) {
				list.Add(c.prospect(c.adviser.Appraise(choice)))
			} else {
				list.Add(c.Offer(choice))
			}
		}
		page.Lists = append(page.Lists, list)
	}
	page.Picture = c.closeUp(shading("picked", []hex.Coord{at}))
	return page
}

// byStance puts the usual ways to end a move first, each in the order of its facings.
func byStance(a, b battle.UnitChoice) int {
	rank := func(choice battle.UnitChoice) int {
		move, _ := choice.Instruction.(battletech.Move)
		rank := int(move.To.Facing) + 6*(move.To.Elevation+move.To.Floor)
		if move.To.Prone || slices.Contains(move.Steps, hex.Exit) {
			rank += 1000
		}
		return rank
	}
	return rank(a) - rank(b)
}

func stepLabels() map[hex.Action]string {
	return map[hex.Action]string{
		hex.Forward: "Forward", hex.Backward: "Reverse", hex.TurnLeft: "Turn left", hex.TurnRight: "Turn right",
		hex.ShiftLeft: "Sidestep left", hex.ShiftRight: "Sidestep right",
		hex.ForwardUp: "Forward, on top", hex.ForwardDown: "Forward, below",
		hex.Climb: "Up", hex.Descend: "Down", hex.StandUp: "Stand up", hex.GoProne: "Go prone", hex.Exit: "Leave the map",
	}
}

// steps builds a path a step at a time, for one who wants a particular way there. The page's arguments are the steps so far.
func (c cockpit) steps() pages.Page {
	var steps []hex.Action
	for _, arg := range c.Args {
		steps = append(steps, hex.Action(arg))
	}
	path, possible := c.adviser.Trace(steps)
	if !possible {
		return pages.Page{}
	}
	page := pages.Page{Lines: words.Lines("Tap each step, and then seal the move."), Back: c.To(hexesPage), Picture: c.closeUp(scene{})}
	for _, step := range battletech.Steps() {
		if _, possible := c.adviser.Trace(append(slices.Clip(steps), step)); possible {
			longer := c.To(stepsPage, append(slices.Clip(c.Args), string(step))...)
			page.Buttons = append(page.Buttons, pages.Offer{Label: stepLabels()[step], To: longer})
		}
	}
	if len(steps) == 0 {
		return page
	}
	list := pages.List{Name: "Seal this move…"}
	for _, way := range c.adviser.Ways(steps) {
		list.Add(c.prospect(c.adviser.Appraise(way)))
	}
	end := path.End()
	page.Lines = words.Lines(fmt.Sprintf("Not sealed yet: %s. That is %d MP, to %s.", strings.Join(c.Args, " "), end.MP, end.Position))
	page.Lists, page.Picture = []pages.List{list}, c.closeUp(scene{draft: &path})
	page.Buttons = append(page.Buttons, pages.Offer{Label: "Undo step", To: c.To(stepsPage, c.Args[:len(steps)-1]...)})
	return page
}
