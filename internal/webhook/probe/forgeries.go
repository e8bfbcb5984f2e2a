package probe

import (
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// forgeries are deliveries that no vendor sent, or not now.
func (s suite) forgeries() []Case {
	const wellOutside = 2 * sign.Tolerance
	cases := []Case{
		s.tamper("altered_body", func(d *delivery.Delivery, _ *sign.Stamp) { d.Body = adding(`"alterado":true`)(d.Body) }),
		s.tamper("altered_timestamp", func(_ *delivery.Delivery, stamp *sign.Stamp) {
			stamp.Timestamp = delivery.Timestamp(s.Now().Add(-time.Minute))
		}),
		s.tamper("wrong_secret", func(d *delivery.Delivery, stamp *sign.Stamp) {
			stamp.Signatures[0] = sign.Webhook(sign.NewSecret("not-"+delivery.NewID()), stamp.Timestamp, d.Body)
		}),
		s.mangle("missing_signature", func(stamp *sign.Stamp) { stamp.Signatures = nil }),
		s.mangle("empty_signature", func(stamp *sign.Stamp) { stamp.Signatures[0] = "" }),
		s.mangle("truncated_signature", func(stamp *sign.Stamp) { stamp.Signatures[0] = stamp.Signatures[0][:32] }),
		s.mangle("malformed_signature", func(stamp *sign.Stamp) { stamp.Signatures[0] = strings.Repeat("z", 63) }),
		s.mangle("malformed_timestamp", func(stamp *sign.Stamp) { stamp.Timestamp = "yesterday" }),
		{Name: "stale_timestamp", Expect: ShouldRefuse, build: func() []delivery.Delivery {
			return []delivery.Delivery{s.signed(s.usual(), -wellOutside)}
		}},
		{Name: "future_timestamp", Expect: ShouldRefuse, build: func() []delivery.Delivery {
			return []delivery.Delivery{s.signed(s.usual(), wellOutside)}
		}},
	}
	if !delivery.SchemeOf(s.Scheme).HasToken() {
		return cases
	}
	token := Case{Name: "wrong_token", Expect: ShouldRefuse}
	if !s.Token.IsZero() { // with none configured, there is no wrong one
		token.build = func() []delivery.Delivery {
			impostor := s
			impostor.Token = sign.NewSecret("not-" + delivery.NewID())
			return []delivery.Delivery{impostor.signed(s.usual(), 0)}
		}
	}
	return append(cases, token)
}

// tamper changes a delivery after it was signed.
func (s suite) tamper(name string, change func(*delivery.Delivery, *sign.Stamp)) Case {
	return Case{Name: name, Expect: MustRefuse, build: func() []delivery.Delivery {
		d := s.signed(s.usual(), 0)
		stamp := s.Scheme.Stamp(d.Header)
		change(&d, &stamp)
		s.Scheme.SetStamp(d.Header, stamp)
		if stamp.Signatures == nil {
			d.Header.Del(delivery.SchemeOf(s.Scheme).SignatureHeader)
		}
		return []delivery.Delivery{d}
	}}
}

func (s suite) mangle(name string, change func(*sign.Stamp)) Case {
	c := s.tamper(name, func(_ *delivery.Delivery, stamp *sign.Stamp) { change(stamp) })
	c.malformed = true
	return c
}
