package payloadview

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
)

// ReceiverAnswer words a receiver's status and time, or why there was none.
func (p Printer) ReceiverAnswer(a delivery.Answer) string {
	if a.Err != nil {
		return p.T(fault.Cause(a.Err))
	}
	return p.T(msg.SendAnswer(strings.TrimSpace(fmt.Sprint(a.Status, " ", http.StatusText(a.Status))), a.Elapsed))
}
