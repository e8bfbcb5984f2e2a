package table

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A Draft is a workbook's file while it is being written. What is at its path stays as it is until [Draft.Commit].
type Draft struct {
	path  string
	spool *os.File // not beside the path, where a command that reads the folder would meet it
}

// NewDraft finds out now, before any work is done, whether the path can be written.
func NewDraft(path string) (*Draft, error) {
	if err := checkTarget(path); err != nil {
		return nil, err
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	probe, err := os.CreateTemp(filepath.Dir(path), ".tffiscal-")
	if err != nil {
		return nil, err
	}
	if err := errors.Join(probe.Close(), os.Remove(probe.Name())); err != nil {
		return nil, err
	}
	spool, err := os.CreateTemp("", "tffiscal-")
	if err != nil {
		return nil, err
	}
	_ = os.Remove(spool.Name()) // so that a killed run leaves nothing; Windows refuses, until Discard
	return &Draft{path: path, spool: spool}, nil
}

func checkTarget(path string) error {
	info, err := os.Stat(path)
	switch {
	case path == "-" || err == nil && !info.Mode().IsRegular():
		return fault.Usage.New(msg.ReportNotAFile(path))
	case errors.Is(err, os.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !strings.EqualFold(filepath.Ext(path), ".xlsx"): // as a shell makes of --xlsx *.json
		return fault.Usage.New(msg.ReportOtherFile(path))
	}
	// This fails if the file is read-only, or open in Excel.
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

func (d *Draft) Write(data []byte) (int, error) { return d.spool.Write(data) }

// Commit puts what was written at the path, all at once.
func (d *Draft) Commit() error {
	if _, err := d.spool.Seek(0, io.SeekStart); err != nil {
		return err
	}
	return atomic.WriteFile(d.path, d.spool)
}

// Discard frees the draft, committed or not.
func (d *Draft) Discard() {
	_ = d.spool.Close()
	_ = os.Remove(d.spool.Name())
}
