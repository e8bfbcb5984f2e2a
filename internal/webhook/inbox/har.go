package inbox

import (
	"encoding/base64"
	"encoding/json"
	"io"
	"iter"
	"maps"
	"slices"
	"time"
	"unicode/utf8"
)

type harPair struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

type harContent struct {
	MimeType string `json:"mimeType"`
	Text     string `json:"text"`
	Encoding string `json:"encoding,omitempty"`
	Size     *int   `json:"size,omitempty"`
}

// harMessage has what HAR 1.2 requires of both a request and a response.
type harMessage struct {
	HTTPVersion string    `json:"httpVersion"`
	Cookies     []harPair `json:"cookies"`
	Headers     []harPair `json:"headers"`
	HeadersSize int       `json:"headersSize"`
	BodySize    int       `json:"bodySize"`
}

type harEntry struct {
	Started time.Time `json:"startedDateTime"`
	Time    int       `json:"time"`
	Request struct {
		Method string `json:"method"`
		URL    string `json:"url"`
		harMessage
		Query    []harPair  `json:"queryString"`
		PostData harContent `json:"postData"`
	} `json:"request"`
	Response struct {
		Status     int    `json:"status"`
		StatusText string `json:"statusText"`
		harMessage
		Content     harContent `json:"content"`
		RedirectURL string     `json:"redirectURL"`
	} `json:"response"`
	Cache   struct{} `json:"cache"`
	Timings struct {
		Send    int `json:"send"`
		Wait    int `json:"wait"`
		Receive int `json:"receive"`
	} `json:"timings"`
}

// WriteHAR streams records as an HTTP Archive, with their arrival times and without tokens.
func WriteHAR(w io.Writer, version string, records iter.Seq2[Record, error]) (count int, err error) {
	creator, _ := json.Marshal(version)
	next := `{"log":{"version":"1.2","creator":{"name":"tffiscal","version":` + string(creator) + `},"entries":[`
	for r, err := range records {
		if err != nil {
			return count, err
		}
		entry, err := json.Marshal(harEntryOf(r))
		if err == nil {
			_, err = io.WriteString(w, next+"\n"+string(entry))
		}
		if err != nil {
			return count, err
		}
		next, count = ",", count+1
	}
	if count > 0 {
		next = ""
	}
	_, err = io.WriteString(w, next+"\n]}}\n")
	return count, err
}

func harEntryOf(r Record) harEntry {
	none := []harPair{}
	e := harEntry{Started: r.Arrived}
	// The path is not stored, since people put secrets in it.
	e.Request.Method, e.Request.URL, e.Request.Query = "POST", "http://localhost/", none
	e.Request.harMessage = harMessage{"HTTP/1.1", none, none, -1, len(r.Body)}
	header := r.PublicHeader()
	for _, name := range slices.Sorted(maps.Keys(header)) {
		for _, value := range header[name] {
			e.Request.Headers = append(e.Request.Headers, harPair{name, value})
		}
	}
	e.Request.PostData = harContent{MimeType: header.Get("Content-Type"), Text: string(r.Body)}
	if !utf8.Valid(r.Body) {
		e.Request.PostData.Text, e.Request.PostData.Encoding = base64.StdEncoding.EncodeToString(r.Body), "base64"
	}
	e.Response.harMessage, e.Response.Content.Size = harMessage{"HTTP/1.1", none, none, -1, 0}, new(0)
	if e.Response.Status, e.Response.StatusText = 200, "OK"; r.State == Refused {
		e.Response.Status, e.Response.StatusText = 401, "Unauthorized"
	}
	return e
}
