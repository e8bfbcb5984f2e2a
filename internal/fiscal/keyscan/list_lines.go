package keyscan

import (
	"bytes"

	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

func (l *list) check(b *batch) {
	b.totals = Totals{}
	b.kept = b.kept[:0]
	b.lines = 0
	onlyCounted := !l.scanner.wants(true)
	for at := 0; at < len(b.text); {
		if onlyCounted {
			keys, length := flawless(b.text[at:], l.scanner.Year)
			b.totals.Keys += keys
			b.lines += keys
			at += length
		}
		if at < len(b.text) {
			at += l.checkLine(b, at)
		}
	}
}

// flawless counts the lines at the start of text that are a bare key with nothing to tell
// of it, as nearly all are. Such a key holds no line break, so none is looked for.
func flawless(text []byte, year int) (keys, length int) {
	rest := text
	for len(rest) > chave.Size+1 {
		end := chave.Size
		if rest[end] == '\r' {
			end++
		}
		if rest[end] != '\n' || !chave.Flawless(rest[:chave.Size], year) {
			break
		}
		rest = rest[end+1:]
		keys++
	}
	return keys, len(text) - len(rest)
}

// checkLine returns the length of the line that starts at an offset in the batch.
func (l *list) checkLine(b *batch, at int) (length int) {
	line, length := firstLine(b.text[at:])
	kept := keptLine{line: int32(b.lines), start: int32(at), end: int32(at + len(line))}
	kept.verdict = judge(line, l.scanner.Year)
	b.lines++
	if kept.verdict.Problems == chave.Empty {
		return length // a line of a list has no other cells, so an empty one is only an empty row
	}
	kept.noData = !kept.verdict.HasKey() && isNoData(table.Row{Cells: []string{string(line)}}, l.heading, 0)
	if !kept.noData {
		b.totals.count(&kept.verdict.Report)
	}
	if kept.noData || l.scanner.wants(kept.verdict.Valid()) {
		b.kept = append(b.kept, kept)
	}
	return length
}

// firstLine returns a line without its ending, and where the next one starts.
func firstLine(text []byte) (line []byte, next int) {
	line, after, _ := bytes.Cut(text, []byte("\n"))
	return bytes.TrimSuffix(line, []byte("\r")), len(text) - len(after)
}
