package cmd

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"
)

// A command prints rows if it takes many inputs, or if it is one of these.
func TestEveryCommandOfRowsMakesReports(t *testing.T) {
	listings := []string{
		"chave make", "code", "config list", "doctor", "inbox list", "inbox recheck", "routes",
		"webhook events", "webhook test",
	}
	var visit func(c *cobra.Command)
	visit = func(c *cobra.Command) {
		path := strings.TrimPrefix(c.CommandPath(), "tffiscal ")
		listed := slices.Contains(listings, path)
		listings = slices.DeleteFunc(listings, func(other string) bool { return other == path })

		// These take many words, and give one answer.
		takesMany := strings.Contains(c.Use, "...") && !slices.Contains([]string{"help", "api learn", "sandbox run"}, path)
		reports := c.Flag("csv") != nil && c.Flag("xlsx") != nil
		if printsRows := listed || takesMany; reports != printsRows {
			t.Errorf("%s: prints rows is %v, and takes --csv and --xlsx is %v", path, printsRows, reports)
		}
		for _, sub := range c.Commands() {
			visit(sub)
		}
	}
	visit(newRoot(&app{system: system{now: time.Now}}))
	if len(listings) > 0 {
		t.Errorf("there is no such command as %q", listings)
	}
}
