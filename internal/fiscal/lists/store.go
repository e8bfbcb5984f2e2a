package lists

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/natefinch/atomic"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A Store is the folder of installed lists. Each is one file: a line of JSON, and then its data.
type Store struct{ Folder string }

// A State is what is installed of a list.
type State struct {
	Name string
	File string // empty if it is not installed
	Edition
}

func (s Store) path(name string) string { return filepath.Join(s.Folder, name+".list") }

// Load returns a list, if it is installed.
func (s Store) Load(name string) (_ Edition, installed bool, _ error) {
	if s.Folder == "" {
		return Edition{}, false, nil
	}
	data, err := input.ReadFile(s.path(name), input.MaxFile)
	if errors.Is(err, fs.ErrNotExist) {
		return Edition{}, false, nil
	}
	if err != nil {
		return Edition{}, false, err
	}
	var e Edition
	head, body, _ := bytes.Cut(data, []byte("\n"))
	if json.Unmarshal(head, &e) != nil || e.Date.IsZero() || len(body) == 0 {
		return Edition{}, false, s.damaged(name)
	}
	e.Data = body
	return e, true, nil
}

func (s Store) damaged(name string) error {
	return fault.BadInput.New(msg.ListsDamaged(s.path(name), name))
}

// State describes a list, installed or not.
func (s Store) State(name string) (State, error) {
	e, installed, err := s.Load(name)
	if !installed {
		return State{Name: name}, err
	}
	return State{Name: name, File: s.path(name), Edition: e}, nil
}

// Install reads a list from what the walk finds at a source, and puts it in the place of
// the old one. On any error, and if there is nothing usable, the old one stays.
func (s Store) Install(ctx context.Context, l List, walk *input.Walk, source string, now time.Time) (State, error) {
	walk.Extensions, walk.Archives = l.Extensions, true
	return s.install(l, walk.Files(ctx, source), source, now)
}

func (s Store) install(l List, files iter.Seq2[input.File, error], source string, now time.Time) (State, error) {
	if s.Folder == "" {
		return State{}, fault.Config.New(msg.ListsNoFolder())
	}
	e, err := l.Read(files)
	if err != nil {
		return State{}, err
	}
	if e.Entries == 0 {
		return State{}, fault.BadInput.New(msg.ListsNothingUsable(input.Name(source), l.Name, e.LeftOut, l.Addresses[0]))
	}
	if e.Date.IsZero() {
		e.Date = now
	}
	head, err := json.Marshal(e)
	if err == nil {
		err = os.MkdirAll(s.Folder, 0o700)
	}
	if err == nil {
		err = atomic.WriteFile(s.path(l.Name), bytes.NewReader(slices.Concat(head, []byte("\n"), e.Data)))
	}
	if err != nil {
		return State{}, fault.Unwritable.New(msg.ErrorUnwritable(s.path(l.Name), err))
	}
	return State{Name: l.Name, File: s.path(l.Name), Edition: e}, nil
}
