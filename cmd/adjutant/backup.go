package main

import (
	"fmt"

	"adjutant/store"
)

type backupCommand struct {
	database
	File string `arg:"" help:"The copy to make. It must not exist yet."`
}

func (c backupCommand) Run(p *process) error {
	if err := store.Backup(p.ctx, c.DB, c.File); err != nil {
		return err
	}
	_, err := fmt.Fprintf(p.out, "Copied %s to %s.\n", c.DB, c.File)
	return err
}
