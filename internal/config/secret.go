package config

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Credential is a secret and where it came from. One that is not set has the zero Secret.
type Credential struct {
	Secret sign.Secret
	Origin Origin
}

// Secret returns a credential from its variable, or else from the profile.
func (s *Settings) Secret(ctx context.Context, setting Setting) (Credential, error) {
	value, set := s.env(setting.Variable())
	if !set {
		return s.profileSecret(ctx, setting)
	}
	// CI systems expand a secret that they do not have to nothing.
	if value == "" {
		return Credential{}, fault.Config.New(msg.ConfigEmptyVariable(setting.Variable()))
	}
	if s.pins(setting) {
		stored, err := s.profileSecret(ctx, setting)
		if err == nil && setting == APIToken && stored.Secret.IsZero() {
			stored, err = s.profileSecret(ctx, AppSecret) // which is then the profile's token too
		}
		if err != nil {
			return Credential{}, err
		}
		if !stored.Secret.IsZero() && !stored.Secret.Matches(value) {
			return Credential{}, s.conflict(setting)
		}
	}
	return Credential{sign.NewSecret(value), Origin{FromVariable, setting.Variable()}}, nil
}

// HasSecret reports whether anything sets a secret, without reading it.
func (s *Settings) HasSecret(setting Setting) bool {
	profile := s.File.Profiles[s.Profile]
	return s.env.Get(setting.Variable())+profile[setting.FileKey()]+profile[setting.CommandKey()] != ""
}

func (s *Settings) profileSecret(ctx context.Context, setting Setting) (Credential, error) {
	profile := s.File.Profiles[s.Profile]
	if key := setting.FileKey(); profile[key] != "" {
		secret, err := readSecret(s.File.resolve(profile[key]))
		return Credential{secret, Origin{FromProfile, string(key)}}, err
	}
	if key := setting.CommandKey(); profile[key] != "" {
		secret, err := runForSecret(ctx, key, profile[key])
		return Credential{secret, Origin{FromProfile, string(key)}}, err
	}
	return Credential{Origin: Origin{Source: Unset}}, nil
}

// resolve reads a path in the config file as relative to that file's folder, or to ~.
func (f *File) resolve(path string) string {
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(f.Path), path)
}

func readSecret(path string) (sign.Secret, error) {
	data, err := input.ReadFile(path, input.MaxLine)
	if err != nil {
		return sign.Secret{}, err
	}
	return ParseSecret(data, path)
}

// ParseSecret returns the named input's bytes, less a final line ending and nothing else.
func ParseSecret(data []byte, name string) (sign.Secret, error) {
	if line, ok := bytes.CutSuffix(data, []byte("\n")); ok {
		data = bytes.TrimSuffix(line, []byte("\r"))
	}
	if len(data) == 0 {
		return sign.Secret{}, fault.Config.New(msg.ConfigEmptySecret(input.Name(name)))
	}
	return sign.NewSecret(string(data)), nil
}

// runForSecret runs the user's own command line in the shell. Neither it nor
// its standard error is shown on failure, as either may hold the secret.
func runForSecret(ctx context.Context, key Key, line string) (sign.Secret, error) {
	command := exec.CommandContext(ctx, "sh", "-c", line)
	if runtime.GOOS == "windows" {
		command = exec.CommandContext(ctx, "cmd", "/C", line)
	}
	command.WaitDelay = time.Second // an agent that it starts may hold the pipe open
	var printed limitedBuffer
	command.Stdout = &printed
	if err := command.Run(); err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		return sign.Secret{}, fault.Config.New(msg.ConfigCommandFailed(string(key), errors.Join(err, ctx.Err())))
	}
	return ParseSecret(printed, string(key))
}

type limitedBuffer []byte

func (b *limitedBuffer) Write(p []byte) (int, error) {
	if *b = append(*b, p...); len(*b) > int(input.MaxLine) {
		return 0, input.MaxLine.Exceeded("")
	}
	return len(p), nil
}
