package capture

import (
	"bytes"
	"errors"
	"slices"
	"unicode/utf8"

	"mvdan.cc/sh/v3/syntax"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// readShell reads the curl commands in text for a POSIX shell.
func (r *reader) readShell(text []byte, linesBefore int) (err error) {
	source := script(text)
	guarded := &guard{Reader: bytes.NewReader(source.masked())}
	// Not a range loop, which would panic: the parser reports its error even after it is told to stop.
	syntax.NewParser().StmtsSeq(guarded)(func(statement *syntax.Stmt, parseErr error) bool {
		switch {
		case err != nil:
		case errors.Is(parseErr, errTooManyWords):
			err = fault.TooLarge.New(msg.CaptureCommandTooLong(input.Name(r.name)))
		case errors.Is(parseErr, errTooDeep):
			err = fault.TooLarge.New(msg.CaptureCommandTooDeep(input.Name(r.name), deepest))
		case parseErr != nil:
			at, _ := errors.AsType[syntax.ParseError](parseErr)
			err = r.incomplete(msg.CaptureMissingShell(linesBefore + int(max(at.Pos.Line(), 1))))
		default:
			guarded.words = 0
			err = r.readStatement(source, statement)
		}
		return err == nil
	})
	return err
}

// readStatement reads each simple command in a pipeline or an && list.
func (r *reader) readStatement(source script, statement *syntax.Stmt) error {
	if err := r.count(); err != nil {
		return err
	}
	switch command := statement.Cmd.(type) {
	case *syntax.BinaryCmd:
		if err := r.readStatement(source, command.X); err != nil {
			return err
		}
		return r.readStatement(source, command.Y)
	case *syntax.CallExpr:
		curl := slices.IndexFunc(command.Args, func(w *syntax.Word) bool { return isCurl(w.Lit()) })
		if curl >= 0 {
			args := command.Args[curl+1:]
			return r.foundCurl(source.words(args, asShell), source.words(args, asFirefox), source.words(args, asWritten))
		}
	}
	return nil
}

// A script is shell text. The parser only finds its words: it refuses bytes
// that are not UTF-8 and turns CRLF into LF, so their values are read from here.
type script []byte

// masked is the script as the parser can take it, with every byte in its place.
func (s script) masked() []byte {
	text := bytes.Clone(s)
	for i, b := range text {
		switch {
		case b >= utf8.RuneSelf:
			text[i] = '~'
		case (b == '`' || b == '^') && endsLineAlone(text, i): // Postman offers PowerShell's and cmd.exe's marks
			text[i] = '\\'
		}
	}
	maskUnescapedBodies(text)
	return text
}

func endsLineAlone(text []byte, i int) bool {
	after := bytes.TrimPrefix(text[i+1:], []byte("\r"))
	return i > 0 && text[i-1] == ' ' && bytes.HasPrefix(after, []byte("\n"))
}

// maskUnescapedBodies hides the apostrophes in JSON that webhook.site has put in $'…' as it was.
func maskUnescapedBodies(text []byte) {
	const opening = ` $'{`
	for {
		start := bytes.Index(text, []byte(opening))
		if start < 0 {
			return
		}
		text = text[start+len(opening)-1:]
		length, whole := firstValue(text)
		if whole && bytes.HasPrefix(text[length:], []byte("'")) {
			copy(text, bytes.ReplaceAll(text[:length], []byte("'"), []byte("~")))
		}
		text = text[length:]
	}
}
