package input

import (
	"cmp"
	"context"
	"encoding/base64"
	"io"
	"math"
	"mime"
	"mime/quotedprintable"
	"net/mail"
	"net/textproto"
	"path"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// maxMailDepth counts parts inside parts. Each forwarding adds about two.
const maxMailDepth = 20

// A mailWalk goes through one saved mail, and those that it forwards.
type mailWalk struct {
	walker
	inside   nesting
	unnamed  int  // the parts so far that had to be given a name
	attached bool // some part was a file
}

// A mailPart is a message, or one of its parts.
type mailPart struct {
	mail   string // the name of the message that it is in
	depth  int
	header textproto.MIMEHeader
	body   io.Reader
}

// mail yields the attachments. Its subject and its text count as files only where every file is wanted.
func (w walker) mail(ctx context.Context, file File, inside nesting) bool {
	m := mailWalk{walker: w, inside: inside}
	more := m.message(ctx, file.Name, file.Reader, 0)
	if !m.attached && !file.Named {
		w.skip(file.Name, SkipKind)
	}
	return more
}

func (m *mailWalk) message(ctx context.Context, name string, r io.Reader, depth int) bool {
	if depth > maxMailDepth {
		return m.refuse(ctx, name, nestedMail(name))
	}
	window := &io.LimitedReader{R: r, N: int64(MaxLine)}
	message, err := mail.ReadMessage(window)
	if err != nil || window.N == 0 {
		return m.refuse(ctx, name, err)
	}
	window.N = math.MaxInt64
	if subject := decodeWords(message.Header.Get("Subject")); len(m.Extensions) == 0 && subject != "" {
		if !m.yield(File{Name: name + "/subject", Reader: strings.NewReader(subject)}, nil) {
			return false
		}
	}
	return m.part(ctx, mailPart{mail: name, depth: depth, header: textproto.MIMEHeader(message.Header), body: message.Body})
}

func (m *mailWalk) refuse(ctx context.Context, name string, err error) bool {
	m.attached = true
	return m.fail(ctx, name, orElse(err, fault.BadInput.New(msg.WalkBadMail(Name(name)))))
}

func (m *mailWalk) part(ctx context.Context, p mailPart) bool {
	media, _, _ := strings.Cut(strings.ToLower(p.header.Get("Content-Type")), ";")
	media = cmp.Or(strings.TrimSpace(media), "text/plain")
	if strings.HasPrefix(media, "multipart/") {
		return m.parts(ctx, p)
	}
	name := cmp.Or(parameter(p.header.Get("Content-Disposition"), "filename"), parameter(p.header.Get("Content-Type"), "name"))
	if name == "" && (media == "text/plain" || media == "text/html") && len(m.Extensions) > 0 {
		return true
	}
	if name == "" {
		m.unnamed++
		name = "part-" + strconv.Itoa(m.unnamed)
	}
	if extension := extensionOf(media); !m.wants(name) && m.wants(extension) {
		name += extension
	}
	if media == "message/rfc822" || strings.EqualFold(path.Ext(name), ".eml") {
		return m.message(ctx, memberName(p.mail, name), p.decoded(), p.depth+1)
	}
	m.attached = true
	return !m.takes(p.mail, name) || m.content(ctx, File{Name: memberName(p.mail, name), Reader: p.decoded()}, m.inside)
}

func (m *mailWalk) parts(ctx context.Context, p mailPart) bool {
	if p.depth >= maxMailDepth {
		return m.refuse(ctx, p.mail, nestedMail(p.mail))
	}
	parts := newParts(p.body, parameter(p.header.Get("Content-Type"), "boundary"))
	for !m.inside.isSpent() {
		next, err := parts.NextRawPart()
		switch {
		case err == io.EOF: // not errors.Is: a mail that is cut short gives an error that wraps it
			return true
		case err != nil || ctx.Err() != nil:
			return m.refuse(ctx, p.mail, err)
		case !m.part(ctx, mailPart{mail: p.mail, depth: p.depth + 1, header: next.Header, body: next}):
			return false
		}
	}
	return true
}

func nestedMail(name string) error {
	return fault.TooLarge.New(msg.WalkNestedMail(Name(name), maxMailDepth))
}

func (p mailPart) decoded() io.Reader {
	switch strings.ToLower(strings.TrimSpace(p.header.Get("Content-Transfer-Encoding"))) {
	case "base64":
		return base64.NewDecoder(base64.StdEncoding, transform.NewReader(p.body, runes.Remove(runes.Predicate(unicode.IsSpace))))
	case "quoted-printable":
		return quotedprintable.NewReader(p.body)
	}
	return p.body
}

// extensionOf serves an attachment whose name does not say what it is.
func extensionOf(media string) string {
	switch media {
	case "application/xml", "text/xml":
		return ".xml"
	case "application/zip", "application/x-zip-compressed":
		return ".zip"
	case "application/gzip", "application/x-gzip":
		return ".gz"
	case "message/rfc822":
		return ".eml"
	}
	return ""
}

// parameter returns a header's parameter. Billing systems often break the rules, as with a
// name that has spaces and no quotes, and then it is taken as it stands.
func parameter(header, name string) string {
	_, parameters, _ := mime.ParseMediaType(header)
	if value := parameters[name]; value != "" {
		return decodeWords(value)
	}
	var value strings.Builder
	for pair := range strings.SplitSeq(header, ";") {
		key, piece, _ := strings.Cut(pair, "=")
		if key, _, _ = strings.Cut(strings.TrimSpace(key), "*"); strings.EqualFold(key, name) {
			value.WriteString(strings.Trim(piece, ` "`))
		}
	}
	return decodeWords(value.String())
}

// decodeWords reads what a header spells as =?utf-8?Q?…?=.
func decodeWords(text string) string {
	decoder := mime.WordDecoder{CharsetReader: charset.NewReaderLabel}
	decoded, _ := decoder.DecodeHeader(text)
	return cmp.Or(decoded, text)
}
