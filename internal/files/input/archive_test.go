package input_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
)

func gzipped(content string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = io.WriteString(w, content)
	_ = w.Close()
	return out.String()
}

func tarHeader(header tar.Header) string {
	var out bytes.Buffer
	_ = tar.NewWriter(&out).WriteHeader(&header)
	return out.String()
}

func tarred(members ...string) string {
	var out bytes.Buffer
	archive := tar.NewWriter(&out)
	for pair := range slices.Chunk(members, 2) {
		_ = archive.WriteHeader(&tar.Header{Name: pair[0], Size: int64(len(pair[1]))})
		_, _ = io.WriteString(archive, pair[1])
	}
	_ = archive.Close()
	return out.String()
}

// mailed writes a message of several parts, each with its own headers.
func mailed(boundary string, parts ...string) string {
	text := "From: a@example.com\nSubject: =?iso-8859-1?Q?n=BA_1?=\nMIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=" + boundary + "\n\n"
	for _, part := range parts {
		text += "--" + boundary + "\n" + part + "\n"
	}
	return text + "--" + boundary + "--\n"
}

func attached(parameters, content string) string {
	return "Content-Type: application/octet-stream\nContent-Disposition: attachment; " + parameters +
		"\nContent-Transfer-Encoding: BASE64\n\n" + base64.StdEncoding.EncodeToString([]byte(content)) + " "
}

const mailText = "Content-Type: text/plain\n\nSegue."

func xmlWalk() input.Walk { return input.Walk{Extensions: []string{".xml"}, Archives: true} }

func onPipe(w input.Walk, content string) input.Walk {
	w.Open = func(context.Context, string) (io.Reader, func(), error) {
		return strings.NewReader(content), func() {}, nil
	}
	return w
}

type archiveCase struct{ name, content, want string }

func archiveCases() []archiveCase {
	folder := tarHeader(tar.Header{Name: "./", Typeflag: tar.TypeDir}) + tarHeader(tar.Header{Name: "l.xml", Typeflag: tar.TypeSymlink}) +
		tarred("./a.xml", "1", "._a.xml", "", "b.pdf", "", "c.xml.gz", gzipped("2"))
	const inFolder = "@/l.xml-not_a_file @/a.xml=1 @/._a.xml-hidden @/b.pdf-other_kind @/c.xml.gz=2"
	whole := gzipped(tarred("a.xml", "1"))
	invoice := mailed("a", mailText, attached("filename=a.xml", "1"))
	forwarded, deep := invoice, invoice
	for i := range 3 {
		forwarded = mailed(fmt.Sprint("f", i), mailText, "Content-Type: message/rfc822\n\n"+forwarded)
	}
	for i := range 20 {
		deep = mailed(fmt.Sprint(i, "d"), deep)
	}
	return []archiveCase{
		{"a.xml.gz", gzipped("1"), "+@=1"},
		{"members.gz", gzipped("1") + gzipped("2") + "\r\n", "+@=12"},
		{"cut.gz", gzipped("12345")[:14], "@!bad_input"},
		{"zip.gz", gzipped(zipped("a.xml", "1")), "@/a.xml=1"},
		{"four.gz", gzipped(gzipped(gzipped(gzipped("1")))), "@!too_large"},
		{"a.tar", folder, inFolder},
		{"a.tgz", gzipped(folder) + "\x00\x00", inFolder},
		{"joined.tgz", whole + gzipped(tarred("b.xml", "2")), "@/a.xml=1 @/b.xml=2"},
		{"cut.tar", tarred("a.xml", "1", "b.xml", "2")[:1100], "@/a.xml=1 @!bad_input"},
		{"checksum.tar.gz", whole[:len(whole)-8] + "12345678", "@/a.xml=1 @!bad_input"},
		{"huge.tgz", gzipped(tarHeader(tar.Header{Name: "a.xml", Size: 1 << 40})), "@/a.xml!too_large"},
		{"a.eml", invoice, "@/a.xml=1"},
		{"crlf.eml", strings.ReplaceAll(invoice, "\n", "\r\n"), "@/a.xml=1"},
		{"cut.eml", strings.TrimSuffix(invoice, "--a--\n") + "--a\n" + mailText, "@/a.xml=1 @!bad_input"},
		{"forwarded.eml", forwarded, "@/part-1.eml/part-2.eml/part-3.eml/a.xml=1"},
		{"attached.eml", mailed("b", attached("filename=Fwd.EML", invoice)), "@/Fwd.EML/a.xml=1"},
		{"zips.eml", mailed("a", attached("filename=a.zip", zipped("a.xml", "1")), attached("filename=a.pdf", "")), "@/a.zip/a.xml=1 @/a.pdf-other_kind"},
		{"alone.eml", "MIME-Version: 1.0\nContent-Type: text/xml\nContent-Transfer-Encoding: quoted-printable\n\n<a=\n=3D>", "@/part-1.xml=<a=>"},
		{"names.eml", mailed("a",
			attached(`filename="=?iso-8859-1?Q?n=BA.xml?="`, "1"), attached("filename=nota fiscal.xml", "2"),
			attached(`filename*0="long."; filename*1=xml`, "3"), "Content-Type: text/plain; name=b.xml\n\n4",
		), "@/nº.xml=1 @/nota fiscal.xml=2 @/long.xml=3 @/b.xml=4"},
		{"deep.eml", deep, "@!too_large"},
		{"a.rar", "Rar!\x1a\x07\x01\x00", "@!bad_input"},
		{"a.7z", "7z\xbc\xaf\x27\x1c", "@!bad_input"},
		{"no mail", "Nota: 1\n\n2", "+@=Nota: 1\n\n2"},
	}
}

func TestArchivesOnDiskAndOnAPipe(t *testing.T) {
	for _, c := range archiveCases() {
		inTree(t, c.name, c.content)
		for name, w := range map[string]input.Walk{c.name: xmlWalk(), input.Stdin: onPipe(xmlWalk(), c.content)} {
			if got, want := walked(t, w, name), strings.ReplaceAll(c.want, "@", name); got != want {
				t.Errorf("%s:\ngot  %s\nwant %s", c.name, got, want)
			}
		}
	}
}

func TestArchivesInAFolder(t *testing.T) {
	inTree(t, "d/a.XML.GZ", gzipped("1"), "d/b.gz", gzipped("2"), "d/c.sql.gz", "", "d/d.tar.gz", gzipped(tarred("a.xml", "3")),
		"d/empty.tgz", gzipped(tarred()), "d/e.eml", mailed("a", mailText), "d/f.rar", "Rar!\x1a\x07\x00", "d/g.tar.xz", "\xfd7zXZ\x00")
	want := "d/a.XML.GZ=1 d/b.gz=2 d/c.sql.gz-other_kind d/d.tar.gz/a.xml=3 d/e.eml-other_kind d/f.rar!bad_input d/g.tar.xz!bad_input"
	if got := walked(t, xmlWalk(), "d"); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	for _, err := range new(xmlWalk()).Files(t.Context(), "d/f.rar") {
		if want := "d/f.rar is a rar archive, which is not read: unpack it, or use zip"; err.Error() != want {
			t.Errorf("got %v", err)
		}
	}
}

func TestAMailsTextIsAFileWhereEveryFileIs(t *testing.T) {
	w := onPipe(input.Walk{Archives: true}, mailed("a", mailText))
	if got, want := walked(t, w, input.Stdin), "-/subject=nº 1 -/part-1=Segue."; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAMailsLineEndsMayBeMixed(t *testing.T) {
	long := strings.Repeat("x", 4095) // so that a CRLF falls across two reads
	const mail = "From: a@example.com\nMIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=b\n\n" +
		"--b%sContent-Type: text/xml; name=a.xml\n\n<a>\r\n\n</a>%s--b%sContent-Type: text/xml; name=b.xml\r\n\r\n%s%s--b--%s"
	for choice := range 1 << 5 {
		end := func(i int) string { return []string{"\n", "\r\n"}[choice>>i&1] }
		w := onPipe(xmlWalk(), fmt.Sprintf(mail, end(0), end(1), end(2), long, end(3), end(4)))
		if got, want := walked(t, w, input.Stdin), "-/a.xml=<a>\r\n\n</a> -/b.xml="+long; got != want {
			t.Errorf("ends %05b: got %q", choice, got)
		}
	}
}

func TestAGzipBombIsRefusedWithoutBeingHeld(t *testing.T) {
	w := onPipe(xmlWalk(), strings.Repeat(gzipped(strings.Repeat("<", 1<<20)), 300))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	got := walked(t, w, input.Stdin)
	runtime.ReadMemStats(&after)
	if held := after.TotalAlloc - before.TotalAlloc; got != "-!too_large" || held > 16<<20 {
		t.Errorf("got %s, with %d bytes", got, held)
	}
}

func TestWhatIsPassedOverCountsTowardTheLimit(t *testing.T) {
	huge := gzipped(tarHeader(tar.Header{Name: "a.bin", Size: 1 << 40})) + strings.Repeat(gzipped(strings.Repeat("0", 1<<20)), 1000)
	w := onPipe(xmlWalk(), tarred("a.zip", zipped("a.tgz", huge), "never.xml", ""))
	if got, want := walked(t, w, input.Stdin), "-/a.zip/a.tgz/a.bin-other_kind -/a.zip/a.tgz!too_large"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// FuzzArchives wants every failure described, and every file inside the one that was named.
func FuzzArchives(f *testing.F) {
	for _, c := range archiveCases() {
		f.Add(c.content, strings.HasSuffix(c.name, ".eml"), false)
	}
	f.Add(tarred("a.xml", "1"), false, true)
	f.Fuzz(func(t *testing.T, content string, isMail, compress bool) {
		name := "a"
		if isMail {
			name = "a.eml"
		}
		if compress { // since a mutation of gzip's own bytes seldom gets past its checks
			content = gzipped(content)
		}
		for file, err := range new(onPipe(xmlWalk(), content)).Files(t.Context(), name) {
			if err == nil {
				_, err = file.ReadAll(input.MaxLine)
			}
			if !strings.HasPrefix(file.Name, name) || err != nil && fault.From(err).Code == fault.Internal {
				t.Errorf("%s: %v", file.Name, err)
			}
		}
	})
}
