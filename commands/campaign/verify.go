package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"adjutant/commands/game"
	"adjutant/commands/slash"
	"adjutant/rules"
	"adjutant/rules/dice"
	"adjutant/store"
)

// Verdict is what Verify found.
type Verdict struct {
	// Faults name what was altered or removed.
	Faults []string
	// Remarks name the dice that were entered by hand, and what could not be checked.
	Remarks []string
	// Recomputed counts the rolls that came out as their key decides.
	Recomputed int
}

// Verify recomputes an export's revealed rolls and its hash chains. The keys
// are any that were revealed after it was made.
func Verify(export []byte, keys []dice.Key) (Verdict, error) {
	file, err := readExport(parts{export})
	if err != nil {
		return Verdict{}, err
	}
	x := file.Head
	v := &verifier{export: x, keys: map[string]dice.Key{}, inUse: map[bool]store.ExportedKey{}}
	for _, key := range keys {
		v.keys[key.Fingerprint()] = key
	}
	v.readKeys()
	for e, err := range file.Journal {
		if err != nil {
			return Verdict{}, err
		}
		v.checkEntry(e)
	}
	v.judgeReveals(x.Whole)
	if v.chains.Public != x.PublicChain || x.Whole && v.chains.Secret != x.SecretChain {
		v.fault("Rolls were removed from the end of the log.")
	}
	return v.Verdict, nil
}

type verifier struct {
	Verdict
	export store.Export
	// keys are the revealed ones, by fingerprint. inUse has the open and the secret one as of the present entry.
	keys   map[string]dice.Key
	inUse  map[bool]store.ExportedKey
	chains dice.Chains
	// linked is the last entry whose links have been checked.
	linked string
	// unmatched are the reveals whose chain is neither of the export's.
	unmatched []string
}

func (v *verifier) fault(format string, args ...any) {
	v.Faults = append(v.Faults, fmt.Sprintf(format, args...))
}

func (v *verifier) remark(format string, args ...any) {
	v.Remarks = append(v.Remarks, fmt.Sprintf(format, args...))
}

func (v *verifier) readKeys() {
	for _, k := range v.export.Keys {
		if key, err := dice.ParseKey(k.Key); err == nil && key.Fingerprint() == k.Fingerprint {
			v.keys[k.Fingerprint] = key
		} else if k.Key != "" {
			v.fault("The key to the %s was altered: it does not have the fingerprint %s.", rollsOf(k), k.Fingerprint)
		}
		if _, revealed := v.keys[k.Fingerprint]; revealed {
			v.remark("The key to the %s has the fingerprint %s.", rollsOf(k), k.Fingerprint)
		} else {
			v.remark("The %s are not checked, since their key has not been revealed.", rollsOf(k))
		}
	}
}

func (v *verifier) checkEntry(e store.ExportedEntry) {
	for _, k := range v.export.Keys {
		if k.First == e.Ref {
			v.inUse[k.Secret] = k
		}
	}
	faults := len(v.Faults)
	for _, roll := range e.Rolls {
		v.checkRoll(e.Ref, roll)
	}
	want := v.chains.Extend(e.Audience, e.Rolls)
	v.chains = dice.Chains{Public: cmp.Or(e.PublicLink, v.chains.Public), Secret: cmp.Or(e.SecretLink, v.chains.Secret)}
	if broken := want.Public != v.chains.Public || v.export.Whole && want.Secret != v.chains.Secret; broken && len(v.Faults) == faults {
		v.fault("Entry %s: the hash chain breaks. A roll was removed or altered here, or since %s.", e.Ref, cmp.Or(v.linked, "the start"))
	}
	if len(e.Rolls) > 0 {
		v.linked = "entry " + e.Ref
	}
	if e.Headline != nil {
		if imported, _ := rules.FactOf[game.Imported](*e.Headline); imported.Partial {
			v.judgeReveals(false)
		}
	}
	for _, detail := range e.Details {
		if link, published := store.PublishedChain(detail); published {
			v.checkPublished(e.Ref, link)
		}
	}
}

// checkPublished ties the chain to a reveal's post in the channel, which whoever altered the file cannot change.
func (v *verifier) checkPublished(ref string, link dice.Link) {
	if link == v.chains.Public || link == v.chains.Secret {
		v.remark("Entry %s: the reveal posted in the channel should say that the chain ends in %s.", ref, link)
	} else {
		v.unmatched = append(v.unmatched, ref)
	}
}

// judgeReveals waits until it is known whether the log up to them is whole, or came from a copy that lacked some secret rolls.
func (v *verifier) judgeReveals(whole bool) {
	for _, ref := range v.unmatched {
		if whole {
			v.fault("Entry %s: the chain does not end as this reveal says, so an earlier roll was removed or altered.", ref)
		} else {
			v.remark("Entry %s: this copy cannot vouch for the chain in this reveal, unless it is the secret rolls'.", ref)
		}
	}
	v.unmatched = nil
}

func (v *verifier) checkRoll(ref string, roll dice.Roll) {
	listed, known := v.inUse[roll.Audience.Secret()]
	key, revealed := v.keys[listed.Fingerprint]
	roll.Purpose = rules.Excerpt(game.Tidy(roll.Purpose), slash.ReasonLength)
	switch {
	case !known || !roll.Possible():
		v.fault("Entry %s: altered: %s, which no key of this campaign could have rolled.", ref, roll.Describe())
	case revealed && !slices.Equal(roll.Recompute(key), roll.Faces):
		v.fault("Entry %s: altered: %s, where the key gives %v.", ref, roll.Describe(), roll.Recompute(key))
	case roll.Entered > 0:
		v.remark("Entry %s: entered by hand: %s.", ref, roll.Describe())
	case revealed:
		v.Recomputed++
	}
}
