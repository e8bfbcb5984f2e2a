package table

import (
	"path/filepath"
	"strings"
)

// PartialPath is where the rows of an unfinished run go, so that nothing takes them for the whole.
func PartialPath(path string) string {
	return strings.TrimSuffix(path, filepath.Ext(path)) + ".partial.xlsx"
}

// Divert makes [Draft.Commit] write another path, and leave the first as it is.
func (d *Draft) Divert(path string) error {
	d.path = path
	return checkTarget(path)
}
