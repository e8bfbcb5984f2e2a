package doctype

import "github.com/tffiscal-cli/tffiscal/pkg/payload"

// An EventKind is something that can be registered for a document once it is authorized, besides its cancellation.
type EventKind struct {
	Name string // as the user gives it
	Code string // SEFAZ's
	Undo string // the code of the event that takes it back, if there is one
}

// EventKinds lists those that are sent with a body of the user's.
func (t Type) EventKinds() []EventKind {
	if t.Document != payload.CTe {
		return nil
	}
	return []EventKind{
		{Name: "correction", Code: "110110"},
		{Name: "delivered", Code: "110180", Undo: "110181"},
		{Name: "undelivered", Code: "110190", Undo: "110191"},
		{Name: "dispute", Code: "610110", Undo: "610111"},
	}
}

// Undone returns the event that takes this one back.
func (k EventKind) Undone() EventKind { return EventKind{Name: k.Name + "_undo", Code: k.Undo} }
