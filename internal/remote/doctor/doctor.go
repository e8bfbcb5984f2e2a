// Package doctor finds out whether the tool is ready to call the API: where each
// setting comes from, whether the credentials are taken, and how far off the clock is.
package doctor

import (
	"context"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Checkup is what was found.
type Checkup struct {
	ConfigPath string
	Profile    string
	Settings   []Setting

	platform.Ping
	Echo *fault.Error // why the call was not made, or failed
}

// A Setting is one setting's value and where it came from. A secret has no Value.
type Setting struct {
	Name   config.Setting
	Value  string
	Origin config.Origin
	Err    *fault.Error
}

// SecretReader returns a credential, from a file if one is named.
type SecretReader func(ctx context.Context, setting config.Setting, file string) (config.Credential, error)

// Examine reads every setting, given the flags that stand for some of them.
func Examine(ctx context.Context, settings *config.Settings, flags map[config.Setting]string, secret SecretReader) Checkup {
	c := Checkup{ConfigPath: settings.File.Path, Profile: settings.Profile}
	for _, name := range config.Plain() {
		value, origin, err := settings.Value(name, flags[name])
		c.Settings = append(c.Settings, Setting{Name: name, Value: config.WithoutPassword(value), Origin: origin, Err: described(err)})
	}
	for _, name := range config.Secrets() {
		credential, err := secret(ctx, name, flags[name])
		c.Settings = append(c.Settings, Setting{Name: name, Origin: credential.Origin, Err: described(err)})
	}
	return c
}

// Call sends the echo, which changes nothing.
func (c *Checkup) Call(ctx context.Context, client *platform.Client) {
	ping, err := client.Ping(ctx)
	c.Ping, c.Echo = ping, described(err)
}

// ClockIsOff reports a clock by which the API would refuse every call.
func (c Checkup) ClockIsOff() bool { return c.Skew != nil && c.Skew.Abs() > sign.Tolerance }

// Failures lists all that went wrong, but for the clock.
func (c Checkup) Failures() []*fault.Error {
	var failures []*fault.Error
	for _, setting := range c.Settings {
		if setting.Err != nil {
			failures = append(failures, setting.Err)
		}
	}
	if c.Echo != nil {
		failures = append(failures, c.Echo)
	}
	return failures
}

func described(err error) *fault.Error {
	if err == nil {
		return nil
	}
	return fault.From(err)
}
