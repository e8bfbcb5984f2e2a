package cmd

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// Flags whose values are checked as they are read. A refusal states the rule,
// and becomes the hint.

// A checked is a flag's value with its own parser.
type checked[T any] struct {
	target *T
	kind   string
	parse  func(string) (T, error)
}

func (v checked[T]) Type() string { return v.kind }

func (v checked[T]) String() string { return fmt.Sprint(*v.target) }

func (v checked[T]) Set(text string) (err error) {
	*v.target, err = v.parse(text)
	return err
}

func choiceFlag[T ~string](c *cobra.Command, target *T, name string, choices ...T) {
	c.Flags().Var(checked[T]{target, "NAME", func(text string) (T, error) {
		for _, choice := range choices {
			// People write a document both as NF-e and as nfe.
			if strings.EqualFold(text, string(choice)) || strings.EqualFold(text, strings.ReplaceAll(string(choice), "-", "")) {
				return choice, nil
			}
		}
		return "", fault.Usage.New(msg.UsageRuleChoice(names(choices)))
	}}, name, "")
	complete(c, name, func() []string { return names(choices) })
}

func names[T ~string](values []T) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = string(value)
	}
	return texts
}

func countFlag(c *cobra.Command, target *int, name string, usual int) {
	*target = usual
	c.Flags().Var(checked[int]{target, "N", func(text string) (int, error) {
		n, err := strconv.ParseUint(text, 10, 31)
		if err != nil {
			return 0, fault.Usage.New(msg.UsageRuleCount())
		}
		return int(n), nil
	}}, name, "")
}

func rateFlag(c *cobra.Command, target *float64, name string, usual float64) {
	*target = usual
	c.Flags().Var(checked[float64]{target, "N", func(text string) (float64, error) {
		n, err := strconv.ParseFloat(text, 64)
		if err != nil || n != 0 && !(n >= 1e-3 && n <= 1e9) {
			return 0, fault.Usage.New(msg.UsageRuleRate())
		}
		return n, nil
	}}, name, "")
}

func durationFlag(c *cobra.Command, target *time.Duration, name string, usual time.Duration) {
	*target = usual
	c.Flags().Var(checked[time.Duration]{target, "DURATION", parseDuration}, name, "")
}

// parseDuration adds days to Go's units, and takes a bare number for seconds.
func parseDuration(text string) (time.Duration, error) {
	if days, err := strconv.ParseUint(strings.TrimSuffix(text, "d"), 10, 16); err == nil && strings.HasSuffix(text, "d") {
		return time.Duration(days) * 24 * time.Hour, nil
	}
	for _, unit := range []string{"", "s"} {
		if d, err := time.ParseDuration(text + unit); err == nil && d >= 0 {
			return d, nil
		}
	}
	return 0, fault.Usage.New(msg.UsageRuleDuration())
}

func (a *app) timeFlag(c *cobra.Command, target *time.Time, name string) {
	c.Flags().Var(checked[time.Time]{target, "TIME", func(text string) (time.Time, error) { return parseTime(text, a.now()) }}, name, "")
}

// parseTime reads Unix time, a date (in UTC unless it has a zone), or how long ago.
func parseTime(text string, now time.Time) (time.Time, error) {
	if n, err := strconv.ParseUint(text, 10, 63); err == nil {
		switch len(text) {
		case len("999999999"), len("1700000000"):
			return time.Unix(int64(n), 0).UTC(), nil
		case len("1700000000000"):
			return time.UnixMilli(int64(n)).UTC(), nil
		}
	} else if ago, err := parseDuration(text); err == nil {
		return now.Add(-ago), nil
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", "2006-01-02T15:04", time.DateOnly} {
		if at, err := time.Parse(layout, strings.Replace(text, " ", "T", 1)); err == nil {
			return at, nil
		}
	}
	if text == "now" {
		return now, nil
	}
	return time.Time{}, fault.Usage.New(msg.UsageRuleTime())
}

// timestampFlag takes Unix seconds, kept as they were written since that is what gets signed.
func timestampFlag(c *cobra.Command, target *string) {
	c.Flags().Var(checked[string]{target, "SECONDS", func(text string) (string, error) {
		if _, err := (sign.Stamp{Timestamp: text}).Time(); err != nil {
			return "", fault.Usage.New(msg.UsageRuleTimestamp())
		}
		return text, nil
	}}, "timestamp", "")
}

// textFlag takes any text. The kind names it in the help.
func textFlag(c *cobra.Command, target *string, name, kind string) {
	c.Flags().Var(text(target, kind), name, "")
}

func text(target *string, kind string) pflag.Value { return checked[string]{target, kind, notEmpty} }

// notEmpty refuses what an unset shell variable leaves, which would pass for no flag at all.
func notEmpty(text string) (string, error) {
	if text == "" {
		return "", fault.Usage.New(msg.UsageRuleNotEmpty())
	}
	return text, nil
}

// list is text that may be repeated.
func list(target *[]string, kind string) pflag.Value {
	return checked[[]string]{target, kind, func(text string) ([]string, error) {
		item, err := notEmpty(text)
		return append(*target, item), err
	}}
}

// fileFlag names a file, which the shell completes: any, or those with one of these extensions.
func fileFlag(c *cobra.Command, target *string, name string, extensions ...string) {
	textFlag(c, target, name, "FILE")
	_ = c.MarkFlagFilename(name, extensions...)
}

func filesFlag(c *cobra.Command, target *[]string, name string, extensions ...string) {
	c.Flags().Var(list(target, "FILE"), name, "")
	_ = c.MarkFlagFilename(name, extensions...)
}
