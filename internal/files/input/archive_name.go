package input

import (
	"path"
	"strings"
)

// IsArchiveName reports the name of a file that a walk would unpack in search of files with an extension.
func IsArchiveName(name, extension string) bool {
	w := walker{Walk: &Walk{Extensions: []string{extension}, Archives: true}}
	return !strings.EqualFold(path.Ext(name), extension) && w.wants(name)
}
