package game

import (
	"errors"
	"fmt"
	"sync"

	"adjutant/rules/force"
	"adjutant/rules/megamek"
	"adjutant/rules/unit"
	"adjutant/store"
)

// LibraryFetch is how the bot's own fetching of the library stands.
type LibraryFetch struct {
	// Trying is false if the bot fetches nothing by itself.
	Trying bool
	// Failure is why the last try failed, while the next is awaited. It is shown to players.
	Failure string
}

// libraryCache keeps the index of the library and the built-in designs, and the installed
// tables. Each is read when first needed, and again after an install. The zero value is ready.
type libraryCache struct {
	mu      sync.Mutex
	edition store.Edition
	designs *megamek.Index

	tablesMu      sync.Mutex
	tablesEdition store.Edition
	tables        force.Installed
}

func (c *libraryCache) open(tx *store.Tx) (*megamek.Index, store.Edition, error) {
	edition, err := tx.LibraryEdition()
	if err != nil {
		return nil, 0, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.designs == nil || c.edition != edition {
		index, err := tx.LibraryIndex(edition)
		if err != nil {
			return nil, 0, err
		}
		c.edition = edition
		c.designs = megamek.NewIndex(append(index.Listings, megamek.ListingsOf(unit.Training())...), index.Renames)
	}
	return c.designs, edition, nil
}

func (c *libraryCache) installedTables(tx *store.Tx) (force.Installed, error) {
	edition, err := tx.TablesEdition()
	if err != nil {
		return nil, err
	}
	c.tablesMu.Lock()
	defer c.tablesMu.Unlock()
	if c.tablesEdition != edition {
		tables, err := tx.InstalledTables()
		if err != nil {
			return nil, err
		}
		c.tablesEdition = edition
		c.tables = tables
	}
	return c.tables, nil
}

// WhyNoLibrary says why the library is not here, and what will bring it.
func (session *Session) WhyNoLibrary() string {
	var fetch LibraryFetch
	if status := session.host.Library; status != nil {
		fetch = status()
	}
	switch {
	case fetch.Failure != "":
		return fmt.Sprintf("The unit library could not be fetched: %s. The bot keeps trying, and its log tells the host more.",
			fetch.Failure)
	case fetch.Trying:
		return "The unit library is on its way: the bot is fetching it now."
	default:
		return "No unit library is installed. Whoever hosts the bot adds one with “adjutant library install”."
	}
}

// WhyNoDesign says why a design is not at hand, and what will bring it.
func (session *Session) WhyNoDesign() string {
	edition, err := session.tx.LibraryEdition()
	session.fault = errors.Join(session.fault, err)
	if edition != 0 {
		return "A gamemaster can add a design that the library lacks with /unit import."
	}
	return session.WhyNoLibrary() + " A gamemaster can also add a design with /unit import."
}

// IndexLibrary builds the index of the library, unless it is up to date.
func (h *Host) IndexLibrary(tx *store.Tx) error {
	_, _, err := h.library.open(tx)
	return err
}
