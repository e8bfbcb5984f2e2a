package config

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

const defaultProfile = "default"

// Env looks up a variable, as os.LookupEnv does.
type Env func(name string) (value string, set bool)

// Get returns a variable's value, or "" if it is not set.
func (e Env) Get(name string) string {
	value, _ := e(name)
	return value
}

// Path returns the config file's path, or "" if the user has no config folder.
func Path(env Env) string {
	if path := env.Get("TFFISCAL_CONFIG"); path != "" {
		return path
	}
	// A relative folder would let the working folder supply commands to run.
	folder, err := os.UserConfigDir()
	if err != nil || !filepath.IsAbs(folder) {
		return ""
	}
	return filepath.Join(folder, "tffiscal", "config.toml")
}

// InboxPath returns the inbox for when no profile names one, or "" if the user has no data folder.
func InboxPath(env Env) string {
	if path := env.Get(Inbox.Variable()); path != "" {
		return path
	}
	return DataPath(env, "inbox.db")
}

// DataPath returns a name's place in the user's data folder, or "" if the user has none.
func DataPath(env Env, name string) string {
	folder := env.Get("XDG_DATA_HOME")
	home, _ := os.UserHomeDir()
	switch {
	case filepath.IsAbs(folder):
	case runtime.GOOS == "windows":
		folder = env.Get("LocalAppData")
	case runtime.GOOS == "darwin":
		folder = filepath.Join(home, "Library", "Application Support")
	default:
		folder = filepath.Join(home, ".local", "share")
	}
	if !filepath.IsAbs(folder) {
		return ""
	}
	return filepath.Join(folder, "tffiscal", name)
}

// A Source is the kind of place that a value came from.
type Source string

// The sources, from the strongest.
const (
	FromFlag     Source = "flag"
	FromVariable Source = "variable"
	FromProfile  Source = "profile"
	FromDefault  Source = "default"
	Unset        Source = "unset"
)

// An Origin is where a value came from.
type Origin struct {
	Source Source
	Name   string // the variable, the profile's key, or a secret's file
}

// Settings are the values in force.
type Settings struct {
	File    *File
	Profile string // the profile in force, which may not be in the file

	env      Env
	named    bool   // something chose the profile, so it has to exist
	chosenBy string // the flag or the variable that did, if either
}

const profileFlagName, profileVariable = "--profile", "TFFISCAL_PROFILE"

// Open loads the config file and picks the profile: the flag's, the variable's,
// the file's default, or "default".
func Open(env Env, profileFlag string) (*Settings, error) {
	file, err := Load(Path(env))
	if err != nil {
		return nil, err
	}
	name := cmp.Or(profileFlag, env.Get(profileVariable), file.DefaultProfile)
	s := &Settings{File: file, Profile: cmp.Or(name, defaultProfile), env: env, named: name != ""}
	switch {
	case profileFlag != "":
		s.chosenBy = profileFlagName
	case env.Get(profileVariable) != "":
		s.chosenBy = profileVariable
	}
	return s, nil
}

// Chosen returns the profile that the flag or the variable asked for, or "" if neither did.
func (s *Settings) Chosen() string {
	if s.chosenBy == "" {
		return ""
	}
	return s.Profile
}

// NeedsVariable reports a profile that the flag could not choose in this shell, since a variable
// leads its company or its inbox elsewhere.
func (s *Settings) NeedsVariable() bool {
	flagged := *s
	flagged.chosenBy = profileFlagName
	_, _, empresaErr := flagged.Value(Empresa, "")
	_, _, inboxErr := flagged.Value(Inbox, "")
	return s.chosenBy == profileVariable && (empresaErr != nil || inboxErr != nil)
}

// pins reports whether no variable may lead a setting away from the profile. A profile that is itself
// in a variable guards only the account, since the shell that set it may go from one company to another.
func (s *Settings) pins(setting Setting) bool {
	switch setting {
	case Lang:
		return false
	case Empresa, Inbox:
		return s.chosenBy == profileFlagName
	}
	return s.chosenBy != ""
}

// RequireProfile fails if a profile was asked for and the file has none by that name.
func (s *Settings) RequireProfile() error {
	if _, ok := s.File.Profiles[s.Profile]; ok || !s.named || s.Profile == defaultProfile {
		return nil
	}
	err := fault.Config.New(msg.ConfigUnknownProfile(s.Profile, s.File.Path))
	if names := s.File.ProfileNames(); len(names) > 0 {
		return err.WithHint(msg.ConfigProfilesAre(names))
	}
	return err
}

// Value returns a setting that is not a secret, given its flag's value if it has one.
func (s *Settings) Value(setting Setting, flag string) (string, Origin, error) {
	variable := s.env.Get(setting.Variable())
	stored := s.File.Profiles[s.Profile][Key(setting)]
	if setting == Inbox && stored != "" {
		stored = s.File.resolve(stored)
	}
	switch {
	case flag != "":
		return flag, Origin{Source: FromFlag}, nil
	case variable != "":
		if s.pins(setting) && stored != "" && strings.TrimRight(stored, "/") != strings.TrimRight(variable, "/") {
			return "", Origin{}, s.conflict(setting)
		}
		return variable, Origin{FromVariable, setting.Variable()}, nil
	case stored != "":
		return stored, Origin{FromProfile, string(setting)}, nil
	case setting == BaseURL:
		return api.DefaultBaseURL, Origin{Source: FromDefault}, nil
	case setting == Inbox && InboxPath(s.env) != "":
		return InboxPath(s.env), Origin{Source: FromDefault}, nil
	}
	return "", Origin{Source: Unset}, nil
}

func (s *Settings) conflict(setting Setting) error {
	return fault.Config.New(msg.ConfigConflict(setting.Variable(), s.Profile, s.chosenBy))
}
