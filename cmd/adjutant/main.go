// Adjutant referees and keeps the books of play-by-post BattleTech and MechWarrior campaigns.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"runtime/debug"

	"github.com/alecthomas/kong"

	"adjutant/bot/console"
)

type cli struct {
	Version kong.VersionFlag `help:"Print the version."`

	Serve   serveCommand   `cmd:"" help:"Run the bot on Discord."`
	Console consoleCommand `cmd:"" help:"Use the same commands in a terminal, with no account."`
	Library libraryCommand `cmd:"" help:"Manage the library of unit designs."`
	Backup  backupCommand  `cmd:"" help:"Copy the database to a new file. The bot can keep running."`
	Verify  verifyCommand  `cmd:"" help:"Recompute the revealed dice of a campaign's export."`
}

// process is what a subcommand takes from outside, so that a test can supply its own.
type process struct {
	ctx      context.Context
	in       io.Reader
	out, err io.Writer
}

func (p *process) log() *slog.Logger { return slog.New(slog.NewTextHandler(p.err, nil)) }

func main() {
	os.Exit(run(&process{context.Background(), os.Stdin, os.Stdout, os.Stderr}, os.Args[1:]))
}

// version is what Go recorded of the checkout that the binary was built from.
func version() string {
	if build, ok := debug.ReadBuildInfo(); ok {
		return "adjutant " + build.Main.Version + " " + build.GoVersion
	}
	return "adjutant"
}

// run returns the exit status.
func run(p *process, args []string) int {
	if len(args) == 0 {
		args = []string{"--help"}
	}
	parser := kong.Must(&cli{}, kong.Name("adjutant"), kong.Writers(p.out, p.err), kong.Vars{"version": version()},
		kong.Description("A Discord bot for play-by-post BattleTech and MechWarrior campaigns. An unofficial fan tool."))
	command, err := parser.Parse(args)
	if err == nil {
		err = command.Run(p)
	}
	if err == nil {
		return 0
	}
	if !errors.Is(err, console.ErrRefused) {
		fmt.Fprintln(p.err, "adjutant:", err)
	}
	return 1
}
