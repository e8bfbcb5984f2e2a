// Package msg names everything that the tool can say. It holds no words: those
// are in the catalogue, internal/i18n/locale.
//
// Each text that the code names has a constructor here, written by tools/genmsg, so a
// wrong key or a wrong type does not compile. The arguments are the placeholders, in
// the order of the English sentence: if you reorder that, reorder its callers too.
package msg

//go:generate go run ../../../tools/genmsg -root ../../..

import "slices"

// A Message is something to say, not yet in any language. The zero Message says nothing.
type Message struct {
	key  string
	args []Arg
}

// An Arg fills a placeholder. Its value has one of the types that a placeholder can name.
type Arg struct {
	Name  string
	Value any
}

// VerbatimKey is the key of [Verbatim], which has no entry in the catalogue.
const VerbatimKey = "verbatim"

// Verbatim is text from outside, for a place that takes a message. It is the same in every language.
func Verbatim(text string) Message { return Message{VerbatimKey, []Arg{{"text", text}}} }

// Help is a text of a command's page, found by the command's path.
func Help(path, document string) Message {
	return Message{"help." + path, []Arg{{"document", document}, {"unconfirmed", ManualUnconfirmed()}}}
}

// IsZero reports whether there is nothing to say.
func (m Message) IsZero() bool { return m.key == "" }

// Key is the message's place in the catalogue.
func (m Message) Key() string { return m.key }

// Args are the values of its placeholders.
func (m Message) Args() []Arg { return m.args }

// Hint is the message's own next step, which the catalogue may not have.
func (m Message) Hint() Message { return Message{m.key + "_hint", m.args} }

// Singular is the message's form for a count of one, which a language may not have.
func (m Message) Singular() Message { return Message{m.key + "_one", m.args} }

// WordErrors returns the message with each error among its arguments worded, and the last of those errors.
func (m Message) WordErrors(word func(error) Message) (worded Message, cause error) {
	worded = Message{m.key, slices.Clone(m.args)}
	for i, arg := range m.args {
		if err, ok := arg.Value.(error); ok {
			worded.args[i].Value = word(err)
			cause = err
		}
	}
	return worded, cause
}
