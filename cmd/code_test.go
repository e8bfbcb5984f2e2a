package cmd

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/codes"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/lint"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A cStat is cited after a word that says so, or in a table's column of that name.
func TestEveryCodeInTheDocsIsKnown(t *testing.T) {
	const number = `\d{3,4}\b`
	citation := regexp.MustCompile(`(?i)(?:cstats?|tffiscal code|rejections?|rejeição|reject)\W{1,4}` +
		`(` + number + `(?:(?:, | or | and | e | ou )` + number + `)*)|\b(` + number + `) - Rejei` +
		`|\b((?:GW|CER)\d{3,4}|NFe0\d{3}|100[01]\d{4})\b`)
	pages, _ := filepath.Glob("../docs/*/*.md")
	readmes, _ := filepath.Glob("../README*.md")
	found := 0
	for _, name := range append(pages, readmes...) {
		page := readFile(t, name)
		cited := cStatColumns(page)
		for _, match := range citation.FindAllStringSubmatch(page, -1) {
			cited = append(cited, match[1:]...)
		}
		for _, code := range regexp.MustCompile(`\w*\d{3}\b`).FindAllString(strings.Join(cited, " "), -1) {
			found++
			if len(codes.Lookup(code, "")) == 0 {
				t.Errorf("%s cites %s, which is unknown", name, code)
			}
		}
	}
	if found < 50 {
		t.Errorf("found only %d codes in the docs", found)
	}
}

func cStatColumns(page string) (cells []string) {
	column := -1
	for line := range strings.Lines(page) {
		row := strings.Split(line, "|")
		if column >= len(row) {
			column = -1
		}
		if column >= 0 {
			cells = append(cells, row[column])
		}
		for i, cell := range row {
			if strings.TrimSpace(cell) == "cStat" {
				column = i
			}
		}
	}
	return cells
}

func TestEveryPredictedRejectionIsKnown(t *testing.T) {
	for _, rule := range lint.Rules() {
		if _, known := codes.Find(rule.CStat, payload.NFe, codes.Rejection); !known && rule.CStat != "" {
			t.Errorf("%s predicts %s, which is no known rejection", rule.Code, rule.CStat)
		}
	}
}

func TestTheGlossaryHasEveryTerm(t *testing.T) {
	terms := strings.Fields(glossaryTerms)
	for _, term := range terms {
		if !locale.New(locale.English).Has(msg.GlossaryTerm(term)) {
			t.Errorf("%s has no text", term)
		}
	}
	if texts := strings.Count(readFile(t, "../internal/i18n/locale/words/glossary.toml"), "\nen = "); texts != len(terms) {
		t.Errorf("there are %d texts for %d terms", texts, len(terms))
	}
}
