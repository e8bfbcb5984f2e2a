// Package typo finds the known name that a mistyped one was probably meant to be.
package typo

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// Nearest returns the known name that differs from name only by a slip: letter
// case, a separator, or one or two letters. A name that is known has none.
func Nearest(name string, known []string) (nearest string, found bool) {
	if slices.Contains(known, name) {
		return "", false
	}
	typed := fold(name)
	best := allowance(len(typed)) + 1
	for _, candidate := range known {
		wanted := fold(candidate)
		if max(len(typed)-len(wanted), len(wanted)-len(typed)) >= best {
			continue
		}
		if d := distance(typed, wanted); d < best {
			best = d
			nearest = candidate
			found = true
		}
	}
	return nearest, found
}

// allowance is how many slips still leave a name of this length recognizable.
func allowance(length int) int {
	const short, long = 3, 100
	switch {
	case length < short || length > long:
		return 0
	case length < 2*short:
		return 1
	}
	return 2
}

func fold(name string) []rune {
	letters := []rune(strings.ToLower(name))
	return slices.DeleteFunc(letters, func(r rune) bool { return r == '_' || r == '-' })
}

// distance counts the letters added, dropped or changed, and the neighbours swapped.
func distance(a, b []rune) int {
	older := make([]int, len(b)+1)
	above := make([]int, len(b)+1)
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		older, above, row = above, row, older
		row[0] = i
		for j := 1; j <= len(b); j++ {
			changed := above[j-1]
			if a[i-1] != b[j-1] {
				changed++
			}
			row[j] = min(changed, above[j]+1, row[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(b)]
}

// Path mends a dotted path that a JSON document lacks. The optional paths are
// those that such a document may have, and this one may leave out.
func Path(path, document string, optional []string) (mended string, found bool) {
	if strings.ContainsAny(path, `*?#@|\[{!`) {
		return "", false // a query, and no plain path
	}
	value := gjson.Parse(document)
	steps := strings.Split(path, ".")
	prefix := ""
	for i, step := range steps {
		if !value.Get(step).Exists() {
			if near, ok := Nearest(step, keysAt(value, prefix, optional)); ok {
				steps[i] = near
				found = true
			}
		}
		value = value.Get(steps[i])
		prefix += steps[i] + "."
	}
	return strings.Join(steps, "."), found
}

func keysAt(value gjson.Result, prefix string, optional []string) []string {
	var keys []string
	for _, path := range optional {
		if rest, within := strings.CutPrefix(path, prefix); within {
			key, _, _ := strings.Cut(rest, ".")
			keys = append(keys, key)
		}
	}
	if value.IsObject() {
		for key := range value.ForEach {
			keys = append(keys, key.Str)
		}
	}
	return keys
}
