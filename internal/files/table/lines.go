package table

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
)

// Lines reads text as a table of one column.
func Lines(r io.Reader, name string) Rows {
	return func(yield func(Row, error) bool) {
		lines := bufio.NewReader(r)
		var line []byte
		for number := 1; ; number++ {
			var err error
			line, err = appendLine(line[:0], lines)
			switch {
			case errors.Is(err, io.EOF):
				return
			case errors.Is(err, bufio.ErrTooLong):
				err = input.LongLine(name, number)
			case err != nil:
				err = input.Unreadable(name, err)
			}
			row := Row{Number: number, Cells: []string{string(bytes.TrimRight(line, "\r\n"))}}
			if !yield(row, err) || err != nil {
				return
			}
		}
	}
}

// appendLine adds the next line to a row, with its ending. At the end of the text it returns io.EOF.
func appendLine(row []byte, lines *bufio.Reader) ([]byte, error) {
	start := len(row)
	for {
		part, err := lines.ReadSlice('\n')
		row = append(row, part...)
		length := len(bytes.TrimSuffix(bytes.TrimSuffix(row, []byte("\n")), []byte("\r")))
		switch {
		case length > int(input.MaxLine):
			return row, bufio.ErrTooLong
		case errors.Is(err, io.EOF) && len(row) > start:
			return row, nil
		case !errors.Is(err, bufio.ErrBufferFull):
			return row, err
		}
	}
}

// LineFeeds reads every line ending as LF: CRLF, and the lone CR of Excel for Mac.
func LineFeeds(r io.Reader) io.Reader { return &lineFeeds{r: r} }

type lineFeeds struct {
	r       io.Reader
	afterCR bool
}

func (l *lineFeeds) Read(p []byte) (int, error) {
	n, err := l.r.Read(p)
	kept := p[:0]
	for _, b := range p[:n] {
		switch {
		case b == '\r':
			kept = append(kept, '\n')
		case b != '\n' || !l.afterCR:
			kept = append(kept, b)
		}
		l.afterCR = b == '\r'
	}
	return len(kept), err
}
