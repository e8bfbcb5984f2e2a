package config

import (
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// formatVersion is the layout of the file. One without a version is taken to have the first.
const formatVersion = 1

// A File is a config file that has been checked.
type File struct {
	Path           string
	DefaultProfile string
	Profiles       map[string]Profile
	Recipe         sign.Recipe
	Routes         api.Routes

	document document
}

// A Profile is one named set of settings.
type Profile map[Key]string

// Load reads the file at path. One that does not exist is empty.
func Load(path string) (*File, error) {
	data, err := input.ReadFile(path, input.MaxLine)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	document, err := readDocument(path, input.Decode(data))
	if err != nil {
		return nil, err
	}
	f, line, refusal := interpret(path, document)
	if refusal != nil {
		refusal.Message = msg.ConfigAtLine(path, line, refusal.Message)
		return nil, refusal
	}
	return f, nil
}

// interpret returns the file that a document describes, or the line that is
// wrong and why. Each refusal carries its own hint, since Load rewords it.
func interpret(path string, d document) (f *File, line int, refusal *fault.Error) {
	f = &File{Path: path, Profiles: map[string]Profile{}, Recipe: sign.DefaultRecipe(), Routes: api.DefaultRoutes(), document: d}
	// The version goes first: a newer file's keys are not mistakes.
	if version, ok := d.find([]string{"version"}); ok && version.value != strconv.Itoa(formatVersion) {
		return nil, version.line, fault.Config.New(msg.ConfigVersion(version.value)).WithHint(msg.ConfigVersionHint())
	}
	for _, table := range d.tables {
		if len(table.name) == 2 && table.name[0] == "profiles" {
			f.Profiles[table.name[1]] = Profile{}
		}
	}
	for _, entry := range d.entries {
		if refusal := f.apply(entry); refusal != nil {
			return nil, entry.line, refusal
		}
	}
	if bad, ok := errors.AsType[*sign.RecipeError](f.Recipe.Validate()); ok {
		entry, set := d.find([]string{"signing", bad.Field})
		if !set { // then the message is what asks for it
			entry, _ = d.find([]string{"signing", "message"})
		}
		return nil, entry.line, badSigning(bad.Field)
	}
	return f, 0, nil
}

func (f *File) apply(e entry) *fault.Error {
	key := Key(strings.Join(e.name, "."))
	switch {
	case !e.isText:
		return fault.Config.New(msg.ConfigNotText(string(key))).WithHint(msg.ConfigNotTextHint())
	case key == "version":
	case key == DefaultProfileKey:
		f.DefaultProfile = e.value
	case slices.Contains(SigningKeys(), key):
		return f.applySigning(key, e.value)
	case e.name[0] == "routes":
		return f.applyRoute(strings.Join(e.name[1:], "."), e.value)
	case len(e.name) == 3 && e.name[0] == "profiles" && Key(e.name[2]).inProfile():
		return f.applyToProfile(e.name[1], Key(e.name[2]), e.value)
	default:
		return unknownKey(key, Key(e.name[len(e.name)-1]))
	}
	return nil
}

func (f *File) applyRoute(name, spec string) *fault.Error {
	route, err := f.Routes.Lookup(name)
	if err != nil {
		return fault.Config.New(msg.ConfigUnknownRoute(name)).WithHint(msg.ConfigUnknownRouteHint())
	}
	if f.Routes.Override(name, spec) != nil {
		return fault.Config.New(msg.ConfigBadRoute(name)).WithHint(msg.ConfigRouteShape(RouteLine(route)))
	}
	return nil
}

func (f *File) applyToProfile(name string, key Key, value string) *fault.Error {
	if _, known := locale.Match(value); key == Key(Lang) && !known {
		return UnknownLanguage(fault.Config, value)
	}
	if f.Profiles[name] == nil {
		f.Profiles[name] = Profile{}
	}
	profile := f.Profiles[name]
	profile[key] = value
	for _, secret := range Secrets() {
		if profile[secret.FileKey()] != "" && profile[secret.CommandKey()] != "" {
			return fault.Config.New(msg.ConfigFileAndCommand(string(secret.FileKey()), string(secret.CommandKey())))
		}
	}
	return nil
}

func unknownKey(full, last Key) *fault.Error {
	err := fault.Config.New(msg.ConfigUnknownKey(string(full)))
	switch {
	case slices.Contains(Secrets(), Setting(last)) || last == "secret" || last == "token":
		return err.WithHint(msg.ConfigNoSecretsHere())
	case last.inProfile():
		return err.WithHint(msg.ConfigBelongsInProfile())
	}
	return err.WithHint(msg.ConfigKnownKeys())
}

// UnknownLanguage refuses a language that the tool does not speak.
func UnknownLanguage(code fault.Code, name string) *fault.Error {
	return code.New(msg.ConfigLanguage(name)).WithHint(msg.ConfigLanguageHint())
}

// ProfileNames lists the profiles in order.
func (f *File) ProfileNames() []string { return slices.Sorted(maps.Keys(f.Profiles)) }

// Keys lists every key that the file may have.
func (f *File) Keys() []Key {
	keys := slices.Concat(ProfileKeys(), []Key{DefaultProfileKey}, SigningKeys())
	for _, route := range f.Routes {
		keys = append(keys, RouteKey(route.Name))
	}
	return keys
}

// Get returns a key's value, and whether the file sets it. A part of the
// recipe or a route that it does not set has its default.
func (f *File) Get(profile string, key Key) (value string, set bool, err error) {
	if !slices.Contains(f.Keys(), key) {
		return "", false, unknownKey(key, key)
	}
	if entry, ok := f.document.find(key.place(profile)); ok {
		return entry.value, true, nil
	}
	if slices.Contains(SigningKeys(), key) {
		return signingValue(f.Recipe, key), false, nil
	}
	if route, err := f.Routes.Lookup(strings.TrimPrefix(string(key), "routes.")); err == nil {
		return route.Method + " " + route.Path, false, nil
	}
	return "", false, nil
}

// RouteLine is the line under [routes] that gives a route as it stands.
func RouteLine(route api.Route) string {
	return quote(route.Name) + " = " + quote(route.Method+" "+route.Path)
}
