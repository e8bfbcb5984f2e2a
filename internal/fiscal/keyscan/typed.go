package keyscan

import (
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// JoinGroups returns a command's arguments, with each key that was pasted without quotes put together from its groups.
func JoinGroups(args []string) (keys []string) {
	const longestGroup = len("NFCom3526")
	var groups []string
	flush := func() {
		if len(groups) > 0 {
			keys = append(keys, strings.TrimSpace(strings.Join(groups, " ")))
		}
		groups = nil
	}
	for _, arg := range args {
		if len(arg) > longestGroup || arg == "" || hasExtension(arg) {
			flush()
			keys = append(keys, arg)
			continue
		}
		groups = append(groups, arg)
		if isComplete(strings.Join(groups, " ")) {
			flush()
		}
	}
	flush()
	return keys
}

// isComplete waits for the last six characters of an NFS-e's key.
func isComplete(typed string) bool {
	report := chave.Check([]byte(typed), 0)
	if report.Length == chave.Size {
		return report.Valid() || !startsAsNFSe([]byte(report.Key.String()))
	}
	return report.Length == chave.NFSeSize
}

// MistakenFile returns the first argument that is no key, and is a file's name or a pattern that some file matches.
func MistakenFile(keys []string) (name string, found bool) {
	i := slices.IndexFunc(keys, func(key string) bool { return !verdictOn([]byte(key), 0).HasKey() && input.Matches(key) })
	if i < 0 {
		return "", false
	}
	return keys[i], true
}

// IsTyped reports an argument that is an attempt at a key, and not a file's name.
func IsTyped(arg string) bool {
	return isWholeKey(arg) || mostlyDigits(arg) && !hasExtension(arg)
}
