package input

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// Expand returns the files that a name stands for, sorted. cmd and PowerShell
// leave wildcards to the program, so a name that no file has is tried as a pattern.
// Only * and ? are special: brackets are common in the names of real folders.
func Expand(name string) ([]string, error) {
	// Inline JSON is no pattern, and must not be repeated in an error: it may hold a secret.
	if !hasWildcard(name) || exists(name) || strings.HasPrefix(name, "{") {
		return []string{name}, nil
	}
	matches, err := glob(name)
	if err != nil {
		return nil, Unreadable(name, err)
	}
	if len(matches) == 0 {
		return nil, fault.Unreadable.New(msg.WalkNoMatch(name))
	}
	return matches, nil
}

// ExpandOne is [Expand] where a single file is meant.
func ExpandOne(name string) (string, error) {
	matches, err := Expand(name)
	if err != nil {
		return "", err
	}
	if len(matches) > 1 {
		return "", fault.Usage.New(msg.WalkManyMatches(name, len(matches)))
	}
	return matches[0], nil
}

// Matches reports a name that a file has, or a pattern that some file matches.
func Matches(name string) bool {
	matches, err := Expand(name)
	return err == nil && exists(matches[0])
}

// hasWildcard passes over the volume, since Windows spells long paths \\?\C:\….
func hasWildcard(name string) bool {
	return strings.ContainsAny(name[len(filepath.VolumeName(name)):], "*?")
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// glob differs from filepath.Glob in its brackets, and in that a folder it may not list is an error.
func glob(pattern string) ([]string, error) {
	parent, last := filepath.Split(pattern)
	folders := []string{parent}
	if hasWildcard(parent) && !exists(parent) {
		var err error
		folders, err = globFolders(parent)
		if err != nil {
			return nil, err
		}
	}
	var matches []string
	for _, folder := range folders {
		found, err := matchesIn(folder, last)
		if err != nil {
			return nil, err
		}
		matches = append(matches, found...)
	}
	return matches, nil
}

// globFolders takes a pattern that ends in a separator, and keeps it on each match.
func globFolders(pattern string) ([]string, error) {
	end := len(pattern) - 1
	matches, err := glob(pattern[:end])
	var folders []string
	for _, match := range matches {
		if isFolder(match) {
			folders = append(folders, match+pattern[end:])
		}
	}
	return folders, err
}

func matchesIn(folder, pattern string) ([]string, error) {
	if !hasWildcard(pattern) {
		_, err := os.Lstat(folder + pattern)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, nil
		}
		return []string{folder + pattern}, err
	}
	entries, err := os.ReadDir(filepath.Clean(folder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var matches []string
	for _, entry := range entries {
		if match(pattern, entry.Name(), runtime.GOOS == "windows") {
			matches = append(matches, folder+entry.Name())
		}
	}
	return matches, err
}

// match leaves hidden names out, as a shell does, unless the pattern starts as they do.
func match(pattern, name string, anyCase bool) bool {
	if isHidden(name) && !isHidden(pattern) {
		return false
	}
	if anyCase {
		pattern = strings.ToLower(pattern)
		name = strings.ToLower(name)
	}
	pattern = strings.ReplaceAll(pattern, `\`, `\\`)
	pattern = strings.ReplaceAll(pattern, `[`, `\[`)
	matched, _ := path.Match(pattern, name) // with those escaped, no pattern is malformed
	return matched
}
