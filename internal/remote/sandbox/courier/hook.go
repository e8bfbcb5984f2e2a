package courier

import (
	"net/url"
	"time"
	"unicode/utf8"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Hook is a registered address. The zero Hook has none yet.
type Hook struct {
	Registration
	target   *url.URL
	failures int // in a row
}

// A Registration is what a vendor knows of a webhook.
type Registration struct {
	ID, Address   string
	Scheme        sign.Scheme
	Secret, Token sign.Secret
}

// Register points a hook at an address and resets its breaker, or reports that
// the address is not allowed. Retries that are waiting go to the new one.
func (c *Courier) Register(hook *Hook, r Registration) bool {
	target, err := delivery.ParseTarget(r.Address, c.config.AllowRemote)
	if err != nil || utf8.RuneCountInString(r.Address) > delivery.MaxCallback {
		return false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	*hook = Hook{Registration: r, target: target}
	return true
}

func (h *Hook) tripped() bool {
	limit := delivery.SchemeOf(h.Scheme).BreakerLimit
	return limit > 0 && h.failures >= limit
}

// waits are those between attempts. TF Fiscal gives its own. The Emissao page
// says only that they grow, and last about three days.
func waits(scheme sign.Scheme) []time.Duration {
	first := []time.Duration{time.Minute, 5 * time.Minute, 30 * time.Minute, 2 * time.Hour, 6 * time.Hour}
	if scheme == sign.Emissao {
		return append(first, 12*time.Hour, 20*time.Hour, 31*time.Hour)
	}
	return first
}
