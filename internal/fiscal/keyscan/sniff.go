package keyscan

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// read tells a file's kind by its content, which also serves standard input.
func (s *Scanner) read(ctx context.Context, file input.File) error {
	if file.Package != nil {
		return s.readWorkbook(ctx, file.Package)
	}
	text := input.NewStream(file.Reader)
	head, err := peek(text.Reader)
	name := input.Name(file.Name)
	switch {
	case err != nil:
		return err
	case table.IsOldWorkbook(head):
		return refuse(file, msg.TableOldExcel(name))
	case isLedger(head) && s.Column == "" && !s.FreeText: // before the next: a signed one ends in binary
		return s.readLedger(ctx, file.Name, text)
	case hasPrefix(head, "%PDF") || bytes.Contains(head[:min(len(head), 512)], []byte{0}):
		return refuse(file, msg.KeysBinary(name))
	case s.FreeText:
		return s.readFreeText(ctx, file.Name, text)
	case table.IsHTML(head):
		return s.readTable(ctx, Place{File: file.Name}, table.HTML(text, file.Name, s.strays.look))
	case isXML(file.Name, head):
		return s.readXML(ctx, file, text)
	case isJSON(head):
		return s.readJSON(ctx, file.Name, text, file.Named || hasKeyInside(head))
	}
	return s.readText(ctx, file, text, head)
}

// refuse refuses a file that cannot be read for keys. In a folder that is no news,
// unless its extension promised that it could.
func refuse(file input.File, why msg.Message) error {
	err := fault.BadInput.New(why)
	extension := strings.ToLower(path.Ext(file.Name))
	if slices.Contains([]string{".txt", ".csv", ".tsv", ".xlsx", ".xlsm", ".xml", ".zip"}, extension) {
		return err
	}
	return otherKind{err}
}

// isXML allows text before a document only in a file that is named as XML, since a table may have XML in a cell.
func isXML(name string, head []byte) bool {
	return hasPrefix(bytes.TrimSpace(head), "<") || strings.EqualFold(path.Ext(name), ".xml") && fiscalxml.IsXML(head)
}

func hasPrefix(text []byte, prefix string) bool { return bytes.HasPrefix(text, []byte(prefix)) }

// peek returns the head of a file. A first line that is a key alone settles
// that it is a list, so that keys which trickle in are answered as they come.
func peek(r *bufio.Reader) (head []byte, err error) {
	for err == nil && !bytes.Contains(head, []byte("\n")) {
		head, err = r.Peek(max(len(head)+1, r.Buffered()))
	}
	if line := firstLines(head, 1); err == nil && isKeyAlone(line) {
		return head[:len(line)], nil
	}
	if err == nil {
		head, err = r.Peek(input.HeadSize)
	}
	if errors.Is(err, io.EOF) || errors.Is(err, bufio.ErrBufferFull) {
		err = nil
	}
	return head, err
}
