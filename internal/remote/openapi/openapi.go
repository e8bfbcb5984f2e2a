// Package openapi describes the API in OpenAPI 3.1, from the routes and the recipe in force.
// It says what is known and how, in English whatever the user's language, and calls no host.
package openapi

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/json"
	"net/url"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

//go:embed schemas.json
var fixedSchemas []byte

const about = `Unofficial: this description is made by the tffiscal tool, not by the vendor, and nothing in it has been confirmed against the live API.

Each operation has its grade in x-grade: documented (in the vendor's pages), inferred (from public clients of related APIs), assumed (a guess) or configured (your own correction). Each schema says what it rests on. Any object may have more fields than are listed.

Take HTTP 400 or above as a failure, and so an envelope whose success is false. An error has one of three shapes: EnvelopeError, ErrorList or ErrorObject. SEFAZ's rejection of a document is no HTTP error: it is the status Negada.`

// Settings are what is in force.
type Settings struct {
	BaseURL string
	Routes  api.Routes
	Recipe  sign.Recipe
}

// Describe returns the description as indented JSON.
func Describe(s Settings) ([]byte, error) {
	baseURL := strings.TrimRight(cmp.Or(s.BaseURL, api.DefaultBaseURL), "/")
	if base, err := url.Parse(baseURL); err != nil || base.Host == "" || base.User != nil || strings.ContainsAny(baseURL, "?#") {
		return nil, api.ErrBaseURL // which may hold a password
	}
	d := document{
		OpenAPI:   "3.1.0",
		Info:      info{Title: "TF Fiscal (unofficial)", Version: "unconfirmed", Description: about},
		Servers:   []server{{URL: baseURL}},
		Signature: signatureOf(s.Recipe),
		Paths:     paths(s.Routes),
		Webhooks:  webhooks(),
	}
	d.Components.SecuritySchemes, d.Security = security(d.Signature)
	if err := json.Unmarshal(fixedSchemas, &d.Components.Schemas); err != nil {
		return nil, err
	}
	for name, made := range madeSchemas() {
		var err error
		if d.Components.Schemas[name], err = json.Marshal(made); err != nil {
			return nil, err
		}
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(d)
	return out.Bytes(), err
}

// A signature is the recipe, under the names that the config file gives its parts.
type signature struct {
	Grade           api.Grade      `json:"grade"`
	Algorithm       sign.Algorithm `json:"algorithm"`
	Message         string         `json:"message"`
	Encoding        string         `json:"encoding"`
	TimestampUnit   string         `json:"timestamp_unit"`
	TokenHeader     string         `json:"token_header"`
	TimestampHeader string         `json:"timestamp_header"`
	SignatureHeader string         `json:"signature_header"`
	NonceHeader     string         `json:"nonce_header,omitempty"`
}

func signatureOf(r sign.Recipe) signature {
	return signature{
		Grade: config.RecipeGrade(r), Algorithm: r.Algorithm, Message: r.Message,
		Encoding: r.Encoding.String(), TimestampUnit: config.TimestampUnit(r),
		TokenHeader: r.TokenHeader, TimestampHeader: r.TimestampHeader, SignatureHeader: r.SignatureHeader, NonceHeader: r.NonceHeader,
	}
}

const emissaoScheme = "emissao"

// security has a scheme for each header. OpenAPI has no way to say that one is computed from the others.
func security(s signature) (map[string]securityScheme, []requirement) {
	schemes, signed := map[string]securityScheme{}, requirement{}
	add := func(scheme, header, description string) {
		if header != "" {
			schemes[scheme] = securityScheme{Type: "apiKey", In: "header", Name: header, Description: description}
			signed[scheme] = [0]string{}
		}
	}
	add("token", s.TokenHeader, "The API token. That it is the app secret, if you have no other, is assumed.")
	add("timestamp", s.TimestampHeader, "Unix time in "+s.TimestampUnit+", within 300 seconds of the server's.")
	add("nonce", s.NonceHeader, "A new random value for each attempt.")
	add("signature", s.SignatureHeader, "The "+string(s.Algorithm)+" digest, in "+s.Encoding+", of `"+strings.ReplaceAll(s.Message, "\n", `\n`)+
		"` (grade: "+string(s.Grade)+"). Each part is exactly as it is sent, {query} has its question mark, and a GET or a form signs an empty {body}. "+
		"An HMAC is keyed by the app secret. A generated client does not compute this: add it to each attempt.")
	schemes[emissaoScheme] = securityScheme{
		Type: "apiKey", In: "header", Name: "Authorization",
		Description: "Assumed: the Emissao service's page does not give its authentication. Never send it TF Fiscal's credentials.",
	}
	return schemes, []requirement{signed}
}
