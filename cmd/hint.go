package cmd

import (
	"regexp"
	"strings"
	"sync"

	"github.com/spf13/cobra"
)

// keepingProfile returns what puts a profile into each command that a text suggests:
// as a flag after the command's name, or as a variable before it.
func keepingProfile(profile string, asVariable bool) func(text string) string {
	root := sync.OnceValue(func() *cobra.Command { return newRoot(&app{}) })
	var finding sync.Mutex // cobra changes a command as it looks for one
	return func(text string) string {
		if !strings.Contains(text, "tffiscal ") || strings.Contains(text, "--profile") {
			return text
		}
		finding.Lock()
		defer finding.Unlock()
		return regexp.MustCompile(`tffiscal(?: [a-z]+){1,2}\b`).ReplaceAllStringFunc(text, func(words string) string {
			found, _, _ := root().Find(strings.Fields(words)[1:])
			if isGroup(found) || !found.Runnable() {
				return words // as in "tffiscal knows no such code"
			}
			if asVariable {
				return "TFFISCAL_PROFILE=" + shellWord(profile) + " " + words
			}
			return found.CommandPath() + " --profile " + shellWord(profile) + strings.TrimPrefix(words, found.CommandPath())
		})
	}
}
