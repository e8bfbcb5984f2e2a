// Package lists keeps official lists, which change too often to be built in. They
// are a cache in the user's data folder: each can be downloaded or imported again.
package lists

import (
	"iter"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A List is one that can be installed.
type List struct {
	Name       string
	Addresses  []string // where it is published, in the order in which they are tried
	Extensions []string // of its files in a folder or an archive

	// Read turns what is published into what is stored.
	Read func(files iter.Seq2[input.File, error]) (Edition, error)
}

// An Edition is a list as it was on some day.
type Edition struct {
	Date    time.Time `json:"date"` // its own, or else when it was installed
	Entries int       `json:"entries"`
	LeftOut int       `json:"left_out"` // entries that were published, and are not usable
	Data    []byte    `json:"-"`
}

// A Table is a list that is built in.
type Table struct {
	Name    string
	Date    time.Time
	Entries int
}

// All returns the lists that can be installed.
func All() []List { return []List{Authorities(), NCM()} }

// Names returns their names.
func Names() (names []string) {
	for _, l := range All() {
		names = append(names, l.Name)
	}
	return names
}

// Find returns the list with a name.
func Find(name string) (List, error) {
	for _, l := range All() {
		if strings.EqualFold(l.Name, name) {
			return l, nil
		}
	}
	return List{}, fault.Usage.New(msg.ListsUnknown(name, Names()))
}
