package cmd

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
)

// topics lists the pages of help that are no command.
func topics() []entry {
	return []entry{
		{"topics", "environment", topic("environment", "variables")},
		{"topics", "exit-codes", topic("exit-codes")},
		{"topics", "glossary", topic("glossary")},
	}
}

// A manual finds one command's words.
type manual struct {
	*cobra.Command
	words *locale.Catalog
}

// text looks under the command's own path, and then under its parents': "help.webhook.send.flag.event",
// "help.webhook.flag.event", "help.flag.event".
func (m manual) text(name string) string {
	path := strings.Fields(m.CommandPath())[1:]
	document := ""
	for c := m.Command; c != nil; c = c.Parent() {
		if c.Annotations[documentNote] != "" {
			path[0] = "document"
			document = c.Annotations[documentNote]
		}
	}
	inherited := strings.Contains(name, ".")
	for {
		text := msg.Help(strings.Join(append(path, name), "."), document)
		if len(path) == 0 || !inherited || m.words.Has(text) {
			return m.words.Text(text)
		}
		path = path[:len(path)-1]
	}
}

func (m manual) values(text string) string { return translateValues(m.words, text) }

// translateValues words the names in capitals that stand for what the user types, as in "send URL [FILE]".
func translateValues(words *locale.Catalog, text string) string {
	return regexp.MustCompile(`[A-Z_]+`).ReplaceAllStringFunc(text, func(name string) string {
		if !words.Has(msg.Value(name)) {
			return name
		}
		return words.Text(msg.Value(name))
	})
}

func (m manual) page() ui.Help {
	h := ui.Help{Summary: m.text("short"), About: m.text("long")}
	add := func(name, lines string, terms ...ui.Term) {
		h.Sections = append(h.Sections, ui.Section{Heading: m.words.Text(msg.ManualHeading(name)), Lines: lines, Terms: terms})
	}
	switch m.Name() {
	case "environment":
		add("variables", "", m.variables()...)
		return h
	case "exit-codes":
		add("exits", "", m.exits(bySeverity())...)
		return h
	case "glossary":
		add("terms", "", m.glossary()...)
		return h
	}

	add("usage", m.values(usageLine(m.Command))+" "+m.words.Text(msg.ManualHeadingAnyFlags()))
	for _, g := range m.Groups() {
		add(g.ID, "", m.commands(g.ID)...)
	}
	add("commands", "", m.commands("")...)
	add("flags", "", m.flags(m.LocalFlags())...)
	add("global_flags", "", m.flags(m.InheritedFlags())...)
	add("examples", m.Example)
	codes := exitsOf(m.Command)
	if isGroup(m.Command) {
		m.Command = m.Root() // its commands' own meanings differ
	}
	add("exits", "", m.exits(codes)...)
	return h
}

// exitsOf lists a command's exit codes, or those of all the commands in a group.
func exitsOf(c *cobra.Command) []exitCode {
	codes := []exitCode{exitYes, exitNotAsked}
	for number := range strings.FieldsSeq(c.Annotations[exitsNote]) {
		code, _ := strconv.Atoi(number)
		codes = append(codes, exitCode(code))
	}
	for _, sub := range c.Commands() {
		codes = append(codes, exitsOf(sub)...)
	}
	return codes
}

func (m manual) commands(groupID string) (terms []ui.Term) {
	for _, sub := range subcommands(m.Command) {
		if sub.GroupID == groupID {
			terms = append(terms, ui.Term{Name: sub.Name(), Meaning: manual{sub, m.words}.text("short")})
		}
	}
	return terms
}

func (m manual) flags(set *pflag.FlagSet) (terms []ui.Term) {
	set.VisitAll(func(f *pflag.Flag) {
		term := ui.Term{Name: "--" + f.Name, Meaning: m.text("flag." + f.Name)}
		if f.Shorthand != "" {
			term.Name = "-" + f.Shorthand + ", " + term.Name
		}
		if f.NoOptDefVal == "" {
			term.Name += " " + m.values(f.Value.Type())
		}
		if !slices.Contains([]string{"", "false", "[]", "0", "0s", time.Time{}.String()}, f.DefValue) {
			term.Meaning = m.words.Text(msg.ManualWithDefault(term.Meaning, strings.Replace(f.DefValue, "m0s", "m", 1)))
		}
		terms = append(terms, term)
	})
	return terms
}

func (m manual) exits(codes []exitCode) (terms []ui.Term) {
	for _, code := range slices.Compact(slices.Sorted(slices.Values(codes))) {
		number := strconv.Itoa(int(code))
		terms = append(terms, ui.Term{Name: number, Meaning: m.text("exit." + number)})
	}
	return terms
}

func (m manual) variables() (terms []ui.Term) {
	var variables []string
	for _, setting := range slices.Concat(config.Secrets(), config.Plain()) {
		variables = append(variables, setting.Variable())
	}
	for _, name := range append(variables, signatureVariable, timestampVariable, "TFFISCAL_PROFILE", "TFFISCAL_CONFIG", "NO_COLOR", "HTTPS_PROXY") {
		terms = append(terms, ui.Term{Name: name, Meaning: m.text("variable." + name)})
	}
	return terms
}
