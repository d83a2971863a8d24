package main

import (
	"fmt"
	"os"
	"slices"

	"adjutant/commands/campaign"

	"adjutant/rules"
	"adjutant/rules/dice"
)

type verifyCommand struct {
	Export string   `arg:"" help:"The file from /campaign export."`
	Key    []string `placeholder:"HEX" help:"A key that was revealed after the export was made. May be repeated."`
}

func (c verifyCommand) Run(p *process) error {
	keys := make([]dice.Key, len(c.Key))
	for i, text := range c.Key {
		var err error
		keys[i], err = dice.ParseKey(text)
		if err != nil {
			return fmt.Errorf("--key: %w", err)
		}
	}
	export, err := os.ReadFile(c.Export)
	if err != nil {
		return err
	}
	verdict, err := campaign.Verify(export, keys)
	if err != nil {
		return err
	}
	for _, line := range slices.Concat(verdict.Remarks, verdict.Faults) {
		fmt.Fprintln(p.out, line)
	}
	if len(verdict.Faults) > 0 {
		return fmt.Errorf("the dice do not check out: %s", rules.Count(len(verdict.Faults), "fault"))
	}
	_, err = fmt.Fprintf(p.out, "%s recomputed. Each is as its key decides, and the hash chain is whole.\n",
		rules.Count(verdict.Recomputed, "roll"))
	return err
}
