package delivery

import (
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A Warning is something worth knowing about a delivery. None decides its judgement.
type Warning string

// About the headers.
const (
	SignatureMissing   Warning = "signature_missing"
	SignatureMalformed Warning = "signature_malformed"
	OtherScheme        Warning = "other_scheme"
	Milliseconds       Warning = "timestamp_in_milliseconds"
	TokenMissing       Warning = "token_missing"
	EventMismatch      Warning = "event_mismatch"
	EventIDMismatch    Warning = "event_id_mismatch"
)

// About the payload.
const (
	NotJSON        Warning = "not_json"
	UnknownEvent   Warning = "unknown_event"
	UnknownVersion Warning = "unknown_version"
	UnknownStatus  Warning = "unknown_status"
	InvalidKey     Warning = "invalid_key"
)

// Oddities lists what in a payload departs from the vendor's pages.
func Oddities(p payload.Payload) []Warning {
	var j Judgement
	if p.Event != "" && p.Event != Ping {
		_, known := payload.LookupEvent(p.Event)
		j.warnIf(!known, UnknownEvent)
	}
	if p.Chave != "" {
		_, err := chave.Parse(p.Chave)
		j.warnIf(err != nil, InvalidKey)
	}
	j.warnIf(p.Version != "" && p.Version != "1.0", UnknownVersion)
	j.warnIf(p.Kind == payload.KindResult && p.Event == "", UnknownStatus)
	return j.Warnings
}
