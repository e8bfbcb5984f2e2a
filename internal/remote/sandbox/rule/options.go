package rule

import (
	"bytes"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// The bodies of the other calls that control a sandbox. An empty one has no options.

func options(body []byte, keys ...string) *fields {
	switch {
	case len(bytes.TrimSpace(body)) == 0:
		return &fields{}
	case payload.Check(body) != nil:
		return &fields{err: refuse(msg.SandboxAPINotJSON())}
	}
	return fieldsOf(gjson.ParseBytes(body), keys...)
}

// ParseNothing refuses any option.
func ParseNothing(body []byte) error { return options(body).err }

// ParseRelease reads whether the held deliveries go the last first.
func ParseRelease(body []byte) (reverse bool, err error) {
	f := options(body, "reverse")
	reverse = f.flag("reverse")
	return reverse, f.err
}

// ParseAdvance reads how far the clock is moved.
func ParseAdvance(body []byte) (time.Duration, error) {
	f := options(body, "by")
	by := f.duration("by")
	if f.err == nil && !f.given("by") {
		return 0, refuse(msg.SandboxAPIRequired("by"))
	}
	return by, f.err
}
