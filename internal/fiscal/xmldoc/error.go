package xmldoc

import "fmt"

// The limits. With them, time and memory grow only as the text does.
const (
	MaxDepth      = 100
	MaxElements   = 12_000_000
	MaxAttributes = 100     // of one element
	MaxAbove      = 8 << 10 // bytes of attributes and namespaces on all the elements above one
)

// A Flaw is why a text was refused.
type Flaw int

// The flaws.
const (
	Malformed Flaw = iota
	Truncated
	Doctype
	TooDeep
	TooManyElements
	TooManyAttributes // on one element, or above it
)

// An Error is a flaw, and the line that has it.
type Error struct {
	Flaw Flaw
	Line int
}

// IsLimit reports whether the text is past a limit, rather than wrong.
func (e *Error) IsLimit() bool { return e.Flaw >= TooDeep }

func (e *Error) Error() string { return fmt.Sprintf("xml: flaw %d on line %d", e.Flaw, e.Line) }
