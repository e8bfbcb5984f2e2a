package fiscalxml

import (
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
)

// A fix undoes one thing that tools do. It is only a guess until the signature verifies.
type fix struct {
	cause Cause
	text  func(in xmldoc.Element, text string) string
	attr  func(on xmldoc.Element, a xmldoc.Attr) (string, bool)
}

// repair returns the fewest causes whose undoing makes the signature verify, and the
// document without them. That text has been read afresh and checked like any other.
func (cs *credentials) repair(d *Document) ([]Cause, string) {
	if causes, text := cs.undo(d, d.decoding.flaws); causes != nil {
		return causes, text
	}
	if plain := findCopy(d.envelope.Unprefixed(), d); plain != nil {
		return cs.undo(plain, append(slices.Clone(d.decoding.flaws), PrefixesAdded))
	}
	return nil, ""
}

// undo tries every set of fixes, the smallest first, on a document that is already rid of some causes.
func (cs *credentials) undo(d *Document, undone []Cause) ([]Cause, string) {
	attempts := [][]fix{nil}
	for _, fixes := range [][]fix{encodingFixes(d.decoding), spaceFixes(d), namespaceFixes(d)} {
		attempts = combine(attempts, effective(d, fixes))
	}
	slices.SortStableFunc(attempts, func(a, b []fix) int { return len(a) - len(b) })
	for _, fixes := range attempts {
		causes := slices.Clone(undone)
		for _, f := range fixes {
			causes = append(causes, f.cause)
		}
		if len(causes) == 0 {
			continue
		}
		if text := apply(d, fixes...); cs.verifies(findCopy(text, d)) {
			slices.Sort(causes)
			return slices.Compact(causes), text
		}
	}
	return nil, ""
}

// effective drops the fixes that change nothing, or do just what an earlier one does.
func effective(d *Document, fixes []fix) []fix {
	seen := []string{apply(d)}
	return slices.DeleteFunc(fixes, func(f fix) bool {
		text := apply(d, f)
		if slices.Contains(seen, text) {
			return true
		}
		seen = append(seen, text)
		return false
	})
}

// combine returns each attempt as it is, and with each of the fixes added.
func combine(attempts [][]fix, fixes []fix) [][]fix {
	all := slices.Clone(attempts)
	for _, f := range fixes {
		for _, attempt := range attempts {
			all = append(all, append(slices.Clone(attempt), f))
		}
	}
	return all
}

func apply(d *Document, fixes ...fix) string {
	return d.envelope.Excerpt(xmldoc.Edit{
		Text: func(in xmldoc.Element, text string) string {
			for _, f := range fixes {
				if f.text != nil {
					text = f.text(in, text)
				}
			}
			return text
		},
		Attr: func(on xmldoc.Element, a xmldoc.Attr) (value string, keep bool) {
			keep = true
			for _, f := range fixes {
				if f.attr != nil && keep {
					a.Value, keep = f.attr(on, a)
				}
			}
			return a.Value, keep
		},
	})
}

// findCopy returns the document in a copy of its envelope, or nil.
func findCopy(text string, original *Document) *Document {
	root, err := xmldoc.Parse(text)
	if err != nil {
		return nil
	}
	for _, d := range survey(source{decoding: original.decoding}, root, maxDocuments).documents {
		if d.kind == original.kind && d.id == original.id {
			return d
		}
	}
	return nil
}

func (cs *credentials) verifies(d *Document) bool {
	if d == nil {
		return false
	}
	verifies, _ := cs.check(d, cs.sealIn(d.holder, d.national))
	return verifies
}

// spaceFixes undo a formatter. The signed element and the signature are tried apart
// as well, since a document may have been indented before it was signed.
func spaceFixes(d *Document) []fix {
	isBlank := func(text string) bool { return strings.Trim(text, xmldoc.Spaces) == "" }
	betweenTags := func(where func(xmldoc.Element) bool) fix {
		return fix{cause: Indentation, text: func(in xmldoc.Element, text string) string {
			if !in.IsLeaf() && isBlank(text) && where(in) {
				return ""
			}
			return text
		}}
	}
	// Some formatters also put each value, or the end tag of an empty one, on a line of its own.
	aroundValues := fix{cause: Indentation, text: func(in xmldoc.Element, text string) string {
		if !in.IsLeaf() || strings.Contains(text, "\n") {
			return strings.Trim(text, xmldoc.Spaces)
		}
		return text
	}}
	return []fix{
		betweenTags(func(xmldoc.Element) bool { return true }),
		aroundValues,
		betweenTags(func(in xmldoc.Element) bool { return !d.signed.Contains(in) }),
		betweenTags(d.signed.Contains),
	}
}

// namespaceFixes drop declarations from the outside in: a wrapper's, the envelope's, the holder's, and all.
// They keep those that an element's name needs, which no wrapper can have added.
func namespaceFixes(d *Document) []fix {
	used := map[string]bool{}
	for e := range d.envelope.All() {
		used[e.Prefix()] = true
	}
	drop := func(where func(on xmldoc.Element) bool) fix {
		return fix{cause: NamespaceAdded, attr: func(on xmldoc.Element, a xmldoc.Attr) (string, bool) {
			prefix, declares := a.Declares()
			switch {
			case !where(on):
				return a.Value, true
			case !declares: // xml:lang, or xsi:schemaLocation, which would be left without its namespace
				return a.Value, !strings.Contains(a.Name, ":")
			case prefix == "":
				return a.Value, d.holder.Contains(on) || strings.Contains(a.Value, "portalfiscal.inf.br") || a.Value == nationalNamespace
			}
			return a.Value, used[prefix]
		}}
	}
	above := func(inner xmldoc.Element) fix {
		return drop(func(on xmldoc.Element) bool { return on != inner && on.Contains(inner) })
	}
	return []fix{above(d.envelope), above(d.holder), above(d.signed), drop(func(xmldoc.Element) bool { return true })}
}
