package probe

import (
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
)

// A change is an assignment, and the events whose samples it is for.
type change struct {
	assignment string
	events     []string
}

// Set changes a field, as [event.Set] does, in the samples that have it: an NF-e's id is
// not added to a CT-e. A field that none has is added to them all, with a doubt if it looks mistyped.
func (p *Probe) Set(assignment string) (doubt msg.Message, err error) {
	path, _, _ := strings.Cut(assignment, "=")
	all := event.SampleNames(p.Sender.Scheme)
	var having []string
	for _, name := range all {
		sample, _ := event.Sample(name, delivery.NewID(), p.Sender.Now())
		if _, err := event.Set(sample.Body, assignment); err != nil {
			return msg.Message{}, err
		}
		if gjson.GetBytes(sample.Body, strings.TrimSuffix(path, ":")).Exists() {
			having = append(having, name)
		}
		if doubt.IsZero() {
			doubt = event.Doubt(sample.Body, assignment)
		}
	}
	if len(having) == 0 {
		p.changes = append(p.changes, change{assignment, all})
		return doubt, nil
	}
	p.changes = append(p.changes, change{assignment, having})
	return msg.Message{}, nil
}
