// Package config finds each setting's value: in a flag, then a variable, then
// the profile in the config file. It also reads and edits that file, which
// says where secrets are and never holds one.
package config

import (
	"net/url"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A Setting is something that a variable or a profile can set.
type Setting string

// The settings.
const (
	BaseURL        Setting = "base_url"
	Empresa        Setting = "empresa_id"
	Lang           Setting = "lang"
	EmissaoBaseURL Setting = "emissao_base_url"
	Inbox          Setting = "inbox"

	AppSecret            Setting = "app_secret"
	APIToken             Setting = "api_token"
	WebhookToken         Setting = "webhook_token"
	EmissaoSecret        Setting = "emissao_secret"
	EmissaoAuthorization Setting = "emissao_authorization"
)

// Plain lists the settings whose values may be shown.
func Plain() []Setting { return []Setting{BaseURL, Empresa, Lang, EmissaoBaseURL, Inbox} }

// Secrets lists the settings that are credentials.
func Secrets() []Setting {
	return []Setting{AppSecret, APIToken, WebhookToken, EmissaoSecret, EmissaoAuthorization}
}

// Variable is the environment variable that sets s.
func (s Setting) Variable() string { return "TFFISCAL_" + strings.ToUpper(string(s)) }

// Missing is the error for a setting that a command needs and nothing sets.
func (s Setting) Missing() error { return fault.Config.New(msg.ConfigMissing(s, s.Variable())) }

// FileKey is the profile key that names the file holding a secret.
func (s Setting) FileKey() Key { return Key(s + "_file") }

// CommandKey is the profile key that names a command printing a secret.
func (s Setting) CommandKey() Key { return Key(s + "_command") }

// A Key names a line of the config file, as the config command spells it:
// base_url, default_profile, signing.algorithm or routes.nfe.status.
type Key string

// DefaultProfileKey names the profile to use when nothing else does.
const DefaultProfileKey Key = "default_profile"

// ProfileKeys lists the keys that a profile may have.
func ProfileKeys() []Key {
	var keys []Key
	for _, setting := range Plain() {
		keys = append(keys, Key(setting))
	}
	for _, setting := range Secrets() {
		keys = append(keys, setting.FileKey(), setting.CommandKey())
	}
	return keys
}

// RouteKey is the key that overrides a route.
func RouteKey(name string) Key { return Key("routes." + name) }

func (k Key) inProfile() bool { return slices.Contains(ProfileKeys(), k) }

// place is where a key stands in the file: its table's name, then its own.
func (k Key) place(profile string) []string {
	if k.inProfile() {
		return []string{"profiles", profile, string(k)}
	}
	return strings.SplitN(string(k), ".", 2)
}

// WithoutPassword masks the password of a setting that is a URL with one.
func WithoutPassword(value string) string {
	if address, err := url.Parse(value); err == nil && address.User != nil {
		return address.Redacted()
	}
	return value
}
