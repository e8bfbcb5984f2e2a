package capture

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"net/http"
	"net/url"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

const prompts = "$>% \t"

func isCurlLine(line []byte) bool {
	name, _, _ := bytes.Cut(bytes.TrimLeft(line, prompts), []byte(" "))
	return len(name) <= len("curl.exe") && isCurl(string(name))
}

func isCurl(name string) bool { return name == "curl" || name == "curl.exe" }

// readCurl reads each curl command from offset on. Nothing is run or expanded.
func (r *reader) readCurl(offset int) error {
	text := bytes.TrimLeft(r.text[offset:], prompts)
	linesBefore := bytes.Count(r.text[:offset], []byte("\n"))
	if isForCmd(text) {
		return r.readCmd(text, linesBefore)
	}
	return r.readShell(text, linesBefore)
}

// foundCurl takes one command's arguments in each way that its quoting can be read, the likeliest first.
func (r *reader) foundCurl(readings ...[]word) error {
	request := curlRequest(readings[0])
	for _, args := range readings[1:] {
		request.addReading(curlRequest(args).Body)
	}
	return r.found(request)
}

// A curlCall is what the options of one command add up to.
type curlCall struct {
	Request
	address  word
	implied  http.Header // by options, unless -H says otherwise
	data     []byte
	query    []string
	hasData  bool
	get      bool
	head     bool
	verbatim bool // brackets in the address are not patterns
}

func curlRequest(args []word) Request {
	c := curlCall{Request: Request{Format: Curl}, implied: http.Header{}}
	c.Header = http.Header{}
	for option, value := range curlOptions(args) {
		c.apply(option, value)
	}
	for name, values := range c.implied {
		if c.Header[name] == nil {
			c.Header[name] = values
		}
	}
	if c.get && c.hasData {
		c.query = []string{string(c.data)}
	} else {
		c.Body = c.data
	}
	c.Method = cmp.Or(c.Method, c.impliedMethod())
	c.Host = hostOf(c.address.text)
	c.Target = cmp.Or(c.Target, c.target())
	return c.Request
}

func (c *curlCall) apply(option string, value word) {
	switch option {
	case "--url":
		// The value of an option that is unknown here looks like an address too, but has no scheme.
		if !strings.Contains(c.address.text, "://") {
			c.address = value
		}
	case "--request":
		c.Method = value.text
	case "--request-target":
		c.Target = value.text
	case "--get":
		c.get = true
	case "--head":
		c.head = true
	case "--globoff":
		c.verbatim = true
	case "--header":
		c.addHeader(value)
	case "--data", "--data-ascii", "--data-binary", "--data-raw", "--data-urlencode", "--json":
		c.addData(option, value)
	case "--url-query":
		c.address.substituted = c.address.substituted || value.substituted
		c.query = append(c.query, urlEncoded(value.text))
	case "--form", "--form-string":
		c.flaw.why = msg.CaptureFlawForm()
		c.implied.Set("Content-Type", "multipart/form-data")
		c.hasData = true
	case "--upload-file":
		c.hide(msg.CaptureFlawAtFile(value.text))
	default:
		c.imply(option, value)
	}
}

// imply sets the header that an option is short for.
func (c *curlCall) imply(option string, value word) {
	switch {
	case value.substituted:
	case option == "--user-agent":
		c.implied.Set("User-Agent", value.text)
	case option == "--referer":
		c.implied.Set("Referer", value.text)
	case option == "--cookie" && strings.Contains(value.text, "="):
		c.implied.Set("Cookie", value.text)
	case option == "--user":
		c.implied.Set("Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(value.text)))
	case option == "--oauth2-bearer":
		c.implied.Set("Authorization", "Bearer "+value.text)
	}
}

func (c *curlCall) hide(why msg.Message) { c.flaw = flaw{why: why, opaque: true} }

func (c *curlCall) addHeader(line word) {
	name, value, hasValue := strings.Cut(line.text, ":")
	switch {
	case line.substituted && !vendorHeaders().has(name):
		// Such as a token kept in a variable: as good as redacted.
	case line.substituted:
		c.hide(msg.CaptureFlawSubstitution())
	case strings.HasPrefix(name, "@"):
		c.hide(msg.CaptureFlawAtFile(line.text))
	case hasValue:
		c.Header.Add(strings.TrimSpace(name), strings.TrimSpace(value))
	case strings.HasSuffix(name, ";"): // curl's spelling of an empty one
		c.Header.Add(strings.TrimSuffix(name, ";"), "")
	}
}

func (c *curlCall) addData(option string, value word) {
	text := value.text
	switch {
	case value.substituted:
		c.hide(msg.CaptureFlawSubstitution())
	case option != "--data-raw" && strings.HasPrefix(text, "@"):
		c.hide(msg.CaptureFlawAtFile(text))
	case option == "--data-urlencode" && strings.Contains(text, "@") && !strings.Contains(text, "="):
		c.hide(msg.CaptureFlawAtFile(text))
	case option == "--data-urlencode":
		text = urlEncoded(text)
	case option == "--json":
		c.implied.Set("Content-Type", "application/json")
		c.implied.Set("Accept", "application/json")
	}
	if c.hasData && option != "--json" {
		c.data = append(c.data, '&')
	}
	c.data = append(c.data, text...)
	c.hasData = true
}

// urlEncoded encodes what follows a name and its equals sign, or everything if there is none.
func urlEncoded(text string) string {
	name, value, named := strings.Cut(text, "=")
	switch {
	case !named:
		return url.QueryEscape(text)
	case name == "":
		return url.QueryEscape(value)
	}
	return name + "=" + url.QueryEscape(value)
}

func (c *curlCall) impliedMethod() string {
	switch {
	case c.head:
		return http.MethodHead
	case c.hasData && !c.get:
		return http.MethodPost
	}
	return http.MethodGet
}

func (c *curlCall) target() string {
	target := targetOf(c.address.text)
	if c.address.substituted || target == "" {
		return ""
	}
	if !c.verbatim {
		target = strings.NewReplacer(`\[`, "[", `\]`, "]", `\{`, "{", `\}`, "}").Replace(target)
	}
	if len(c.query) == 0 {
		return target
	}
	path, query, _ := strings.Cut(target, "?")
	if query != "" {
		query += "&"
	}
	return path + "?" + query + strings.Join(c.query, "&")
}
