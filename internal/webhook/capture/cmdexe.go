package capture

import (
	"bytes"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A command for Windows is unquoted twice: cmd.exe takes its carets, and then curl's C runtime its quotes.

// isForCmd goes by the first line. cmd.exe has no single quotes.
func isForCmd(text []byte) bool {
	firstQuote := bytes.IndexAny(text, `'"`)
	if firstQuote >= 0 && text[firstQuote] == '\'' {
		return false
	}
	line, _ := lineAt(text, 0)
	return isFromBrowser(line) || bytes.HasSuffix(bytes.TrimRight(line, " "), []byte(" ^"))
}

// isFromBrowser looks for the carets that Chrome and Firefox put before quotes.
func isFromBrowser(text []byte) bool {
	return bytes.Contains(text, []byte(` ^"`)) || bytes.Contains(text, []byte(`^\^"`))
}

func (r *reader) readCmd(text []byte, linesBefore int) error {
	fromBrowser := isFromBrowser(text)
	for offset := 0; offset < len(text); {
		if err := r.count(); err != nil {
			return err
		}
		command, length := cmdCommand(text[offset:], fromBrowser)
		args, ending := runtimeWords(command, fromBrowser)
		curl := slices.IndexFunc(args, func(w word) bool { return isCurl(w.text) })
		var err error
		switch {
		case curl < 0:
		case ending == tooLong:
			err = r.found(Request{Format: Curl, flaw: tooManyHeaders()})
		case ending == inQuotes:
			line := linesBefore + input.Place{}.After(text[:offset]).Line()
			err = r.incomplete(msg.CaptureMissingShell(line))
		default:
			otherwise, _ := runtimeWords(command, !fromBrowser)
			err = r.foundCurl(args[curl+1:], otherwise[min(curl+1, len(otherwise)):])
		}
		if err != nil {
			return err
		}
		offset += length
	}
	return nil
}

// cmdCommand returns the first command in text without its carets, and how much of text it took.
// A caret within quotes is text to cmd.exe, but some browsers' versions meant it as an escape there too.
func cmdCommand(text []byte, caretsEverywhere bool) (command []byte, length int) {
	quoted := false
	for i := 0; i < len(text); i++ {
		c := text[i]
		switch {
		case c == '\n', !quoted && (c == '&' || c == '|'):
			return bytes.TrimSuffix(command, []byte("\r")), i + 1
		case bytes.HasPrefix(text[i:], []byte(`\"`)), bytes.HasPrefix(text[i:], []byte(`\\`)):
			command = append(command, c) // cmd.exe would end its quotes here, which no writer means
			i++
			c = text[i]
		case c == '"':
			quoted = !quoted
		case c == '^' && (!quoted || caretsEverywhere):
			i = escapedBy(text, i)
			if i == len(text) {
				return command, i
			}
			c = text[i]
		}
		command = append(command, c)
	}
	return command, len(text)
}

// escapedBy returns the offset of the byte that a caret escapes: at the end of a line, the first of the next line.
func escapedBy(text []byte, caret int) int {
	rest := text[caret+1:]
	afterSpaces := bytes.TrimLeft(rest, " \r")
	if nextLine, ends := bytes.CutPrefix(afterSpaces, []byte("\n")); ends {
		rest = bytes.TrimPrefix(nextLine, []byte("\r"))
	}
	return len(text) - len(rest)
}

// An ending is how a command's words came to an end.
type ending int

const (
	complete ending = iota
	inQuotes
	tooLong
)

// runtimeWords splits a command as the C runtime does. That halves only the
// backslashes before a quote, but browsers double every one.
func runtimeWords(command []byte, halveAll bool) ([]word, ending) {
	var words []word
	rest := shared(command)
	for len(words) <= mostWords {
		rest = strings.TrimLeft(rest, " \t\r\n")
		if rest == "" {
			return words, complete
		}
		text, length, closed := runtimeWord(rest, halveAll)
		if !closed {
			return words, inQuotes
		}
		words = append(words, word{text: text})
		rest = rest[length:]
	}
	return words, tooLong
}

func runtimeWord(text string, halveAll bool) (unquoted string, length int, closed bool) {
	var out strings.Builder
	quoted := false
	rest := text
	for rest != "" && (quoted || !strings.ContainsAny(rest[:1], " \t\r\n")) {
		after := strings.TrimLeft(rest, `\`)
		backslashes := len(rest) - len(after)
		beforeQuote := strings.HasPrefix(after, `"`)
		switch {
		case backslashes > 0 && beforeQuote:
			out.WriteString(rest[:backslashes/2] + after[:backslashes%2]) // an odd one escapes the quote
			rest = after[backslashes%2:]
		case backslashes > 1 && halveAll:
			out.WriteString(rest[:(backslashes+1)/2])
			rest = after
		case backslashes > 0:
			out.WriteString(rest[:backslashes])
			rest = after
		case quoted && strings.HasPrefix(rest, `""`):
			out.WriteByte('"')
			rest = rest[2:]
		case beforeQuote:
			quoted = !quoted
			rest = rest[1:]
		default:
			out.WriteByte(rest[0])
			rest = rest[1:]
		}
	}
	return out.String(), len(text) - len(rest), !quoted
}
