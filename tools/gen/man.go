package main

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/tffiscal-cli/tffiscal/internal/ui"
)

func pageName(path string) string { return strings.ReplaceAll(path, " ", "-") }

// manPage writes the page that --help shows, in roff. It has no date, so that it changes only when the help does.
func manPage(path string, help ui.Help, related []string) []byte {
	var page bytes.Buffer
	fmt.Fprintf(&page, ".TH %s 1 \"\" tffiscal \"tffiscal manual\"\n.nh\n.ad l\n", strings.ToUpper(pageName(path)))
	fmt.Fprintf(&page, ".SH NAME\n%s \\- %s\n", escape(pageName(path)), escape(help.Summary))
	if usage := help.Sections[0]; usage.Lines != "" {
		fmt.Fprintf(&page, ".SH SYNOPSIS\n%s\n", escape(usage.Lines))
		help.Sections = help.Sections[1:]
	}
	page.WriteString(".SH DESCRIPTION\n")
	for line := range strings.SplitSeq(help.About, "\n") {
		page.WriteString(cmp.Or(escape(line), ".PP") + "\n")
	}
	for _, section := range help.Sections {
		writeSection(&page, section)
	}
	page.WriteString(".SH SEE ALSO\n")
	for i, other := range related {
		fmt.Fprintf(&page, ".BR %s (1)%s\n", escape(pageName(other)), strings.Repeat(",", min(1, len(related)-1-i)))
	}
	return page.Bytes()
}

func writeSection(page *bytes.Buffer, section ui.Section) {
	if section.Lines == "" && len(section.Terms) == 0 {
		return
	}
	fmt.Fprintf(page, ".SH %s\n", strings.ToUpper(section.Heading))
	for line := range strings.Lines(section.Lines) {
		fmt.Fprintf(page, ".PP\n%s\n", escape(strings.TrimSpace(line)))
	}
	for _, term := range section.Terms {
		fmt.Fprintf(page, ".TP\n\\fB%s\\fR\n%s\n", escape(term.Name), escape(term.Meaning))
	}
}

// escape keeps dashes and quotes as the ASCII that a shell needs, and a leading dot from being a request.
func escape(text string) string {
	var out strings.Builder
	for i, r := range text {
		switch named := map[rune]string{'\\': `\e`, '-': `\-`, '\'': `\(aq`, '~': `\(ti`, '`': `\(ga`}[r]; {
		case named != "":
			out.WriteString(named)
		case r == '.' && i == 0:
			out.WriteString(`\&.`)
		case r > unicode.MaxASCII:
			fmt.Fprintf(&out, `\[u%04X]`, r)
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}
