package rule

import (
	"math"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// Parse reads a rule, or an array of them. It refuses all if any has a key or a
// value that is not known, or could never act.
func Parse(text []byte, routes api.Routes) ([]*Rule, error) {
	if payload.Check(text) != nil {
		return nil, refuse(msg.SandboxAPINotJSON())
	}
	root := gjson.ParseBytes(text)
	objects := []gjson.Result{root}
	if root.IsArray() {
		if root.Get("#").Int() > MaxRules {
			return nil, fault.TooLarge.New(msg.SandboxRuleTooMany(MaxRules))
		}
		objects = root.Array()
	}
	known := vocabulary{routes: []string{Download}}
	for _, route := range routes {
		known.routes = append(known.routes, route.Name)
	}
	for _, event := range payload.Events() {
		known.events = append(known.events, event.Name)
	}
	var rules []*Rule
	for i, object := range objects {
		r, err := known.read(object)
		if err != nil {
			return nil, refuse(msg.SandboxRuleNumbered(i+1, fault.From(err).Message))
		}
		rules = append(rules, r)
	}
	return rules, nil
}

// A vocabulary is the names that a rule may use.
type vocabulary struct{ routes, events []string }

func (known vocabulary) read(object gjson.Result) (*Rule, error) {
	f := fieldsOf(object,
		"route", "event", "id", "empresa_id", "contains", "times",
		"status", "code", "body", "delay", "lose", "reject", "fail", "stall", "deliver")
	ways := []string{string(Twice), string(Hold), string(Never)}
	r := &Rule{
		Route: f.choice("route", known.routes, msg.SandboxRuleWantListed("tffiscal routes")),
		Event: f.choice("event", known.events, msg.SandboxRuleWantListed("tffiscal webhook events")),
		ID:    f.text("id"), Empresa: f.text("empresa_id"), Contains: f.text("contains"), Times: f.number("times", 1, math.MaxInt32),
		Status: f.number("status", 200, 599), Code: f.text("code"), Body: f.body("body"), Delay: f.duration("delay"), Lose: f.flag("lose"),
		Reject: f.cStat("reject"), Fail: f.flag("fail"), Stall: f.flag("stall"),
		Deliver: Delivery(f.choice("deliver", ways, msg.SandboxRuleWantChoice(ways))),
	}
	if f.err != nil {
		return nil, f.err
	}
	return r, r.check(f.given)
}

// check refuses keys that make no sense together, since a test would pass without its fault.
func (r *Rule) check(given func(key string) bool) error {
	for _, key := range []string{"code", "body"} {
		if given(key) && !given("status") {
			return refuse(msg.SandboxRuleNeeds(key, "status"))
		}
	}
	for _, clash := range []struct{ key, others string }{
		{"event", "status delay lose reject fail stall"}, {"deliver", "route contains"},
		{"status", "lose reject fail stall"}, {"body", "code"}, {"reject", "fail stall"}, {"fail", "stall"},
	} {
		for other := range strings.FieldsSeq(clash.others) {
			if given(clash.key) && given(other) {
				return refuse(msg.SandboxRuleClash(clash.key, other))
			}
		}
	}
	switch {
	case !slices.ContainsFunc([]Aspect{Answer, Delay, Outcome, Sending}, r.decides):
		return refuse(msg.SandboxRuleNoEffect())
	case r.decides(Outcome) && !r.canEnd():
		return refuse(msg.SandboxRuleNoOutcome(r.Route))
	}
	return nil
}

// canEnd reports whether the rule's route has the outcome that the rule gives it.
func (r *Rule) canEnd() bool {
	for _, t := range doctype.All() {
		for _, kind := range t.EventKinds() {
			if r.Route == t.Name+"."+kind.Name || r.Route == t.Name+"."+kind.Undone().Name {
				return r.Reject != "" // an event is registered at once
			}
		}
	}
	return r.Route == "" || startsTask(r.Route) || strings.HasSuffix(r.Route, ".cancel")
}
