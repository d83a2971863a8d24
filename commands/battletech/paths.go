package battletech

import (
	"iter"
	"slices"
	"strings"

	"adjutant/commands/slash"
	"adjutant/commands/turns"
	"adjutant/rules/battle"
	"adjutant/rules/battletech"
	"adjutant/rules/hex"
)

// completePath suggests, for the last unit in an order, its intents and then the places that it can reach.
func completePath(call *slash.Call, typed string) ([]string, error) {
	b, err := turns.BattleHere(call)
	if err != nil || turns.GameOf(b.Battle) == nil || b.Turn == 0 {
		return nil, err
	}
	done := typed[:strings.LastIndex(typed, ";")+1]
	part := typed[len(done):]
	own := b.SidesOf(call.Viewer())
	named := call.Request.Options["unit"].Text
	word, rest := battletech.CutTag(part)
	u, tagged := b.Index(own...).Exact(word)
	if tagged && named == "" {
		done, part = done+" "+string(u.Tag), rest
	} else if u, err = b.Staff().Pick(call.Viewer(), named); err != nil || done != "" {
		return tagsToMove(b, call, done, part), nil
	}
	var found []string
	for move := range typedMoves(b, u) {
		whole := strings.TrimSpace(done + " " + move)
		if len([]rune(whole)) > slash.SearchLength || len(found) == slash.MaxSuggestions {
			break
		}
		if beginsWords(move, part) {
			found = append(found, whole)
		}
	}
	return found, nil
}

// tagsToMove begins the next part of an order, for each unit that the asker may move.
func tagsToMove(b *turns.Battle, call *slash.Call, done, part string) (found []string) {
	for _, tag := range b.Step.Units {
		whole := strings.TrimSpace(done + " " + string(tag) + " close on the nearest enemy")
		mine := b.Staff().Commands(call.Viewer(), b.Unit(tag), b.Handle.Away()) == nil
		if mine && beginsWords(string(tag), part) && len([]rune(whole)) <= slash.SearchLength {
			found = append(found, whole)
		}
	}
	return found[:min(len(found), slash.MaxSuggestions)]
}

// typedMoves yields a unit's moves in words that path: reads.
func typedMoves(b *turns.Battle, u *battle.Unit) iter.Seq[string] {
	return func(yield func(string) bool) {
		for choice := range battle.ChoicesIn(b.Battle, u, battletech.Movement) {
			move, isMove := choice.Instruction.(battletech.Move)
			if _, notPath := hex.ParseRoute(choice.Label); isMove && (move.Intent != nil || notPath == nil) && !yield(choice.Label) {
				return
			}
		}
	}
}

// beginsWords reports whether each typed word is the start of a word in the text.
func beginsWords(text, typed string) bool {
	words := strings.Fields(strings.ToLower(text))
	return !slices.ContainsFunc(strings.Fields(strings.ToLower(typed)), func(start string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, start) })
	})
}
