package delivery

import (
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Scheme is one vendor's webhook contract, and how that vendor is reached.
// Its formula is in pkg/sign. A header or a setting that it lacks is empty.
type Scheme struct {
	Name sign.Scheme

	EventHeader      string
	EventIDHeader    string
	DeliveryIDHeader string
	TimestampHeader  string // without one, the timestamp is part of the signature's header
	SignatureHeader  string

	Secret config.Setting // signs its deliveries
	Token  config.Setting // sent back with each, in [TokenHeaders]

	Ping         string // an event that it sends from outside its catalogue
	BreakerLimit int    // how many failures in a row disable a webhook

	BaseURL       config.Setting
	Authorization config.Setting // sent with each call, in place of a signature
	IssuesSecret  bool           // registering returns a new secret, once only
}

// Schemes lists the schemes, the default first.
func Schemes() []Scheme {
	return []Scheme{
		{
			Name:        sign.TFFiscal,
			EventHeader: EventHeader, EventIDHeader: EventIDHeader, DeliveryIDHeader: DeliveryIDHeader,
			TimestampHeader: TimestampHeader, SignatureHeader: SignatureHeader,
			Secret: config.AppSecret, Token: config.WebhookToken,
			Ping: Ping, BreakerLimit: BreakerLimit,
			BaseURL: config.BaseURL,
		},
		{
			Name:          sign.Emissao,
			EventIDHeader: EmissaoEventIDHeader, SignatureHeader: EmissaoSignatureHeader,
			Secret:  config.EmissaoSecret,
			BaseURL: config.EmissaoBaseURL, Authorization: config.EmissaoAuthorization,
			IssuesSecret: true,
		},
	}
}

// SchemeOf returns a scheme's row. No name means the default, as in pkg/sign.
func SchemeOf(name sign.Scheme) Scheme {
	for _, scheme := range Schemes() {
		if scheme.Name == name || name == "" {
			return scheme
		}
	}
	return Scheme{Name: name}
}

// SchemeNames lists the schemes by name.
func SchemeNames() []sign.Scheme {
	var names []sign.Scheme
	for _, scheme := range Schemes() {
		names = append(names, scheme.Name)
	}
	return names
}

// Headers lists the headers that mark a request as a delivery in the scheme.
func (s Scheme) Headers() []string {
	all := []string{s.EventHeader, s.EventIDHeader, s.DeliveryIDHeader, s.TimestampHeader, s.SignatureHeader}
	return slices.DeleteFunc(all, func(name string) bool { return name == "" })
}

// HasToken reports whether the scheme's deliveries carry a token.
func (s Scheme) HasToken() bool { return s.Token != "" }
