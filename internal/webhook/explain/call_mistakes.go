package explain

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/files/singlebyte"
)

// mistakes lead from what a client sent to what it signed.
func (c Call) mistakes() []layer {
	noBody := oneOf(
		onBody(ObjectObject, replacing("[object Object]")),
		onBody(EmptyBody, replacing("")), onBody(EmptyBody, replacing("undefined")), onBody(EmptyBody, replacing("{}")),
		onBody(NewlineLost, trimEnding), onBody(LinesJoined, joinLines),
	)
	if len(c.Body) == 0 {
		noBody = oneOf(onBody(ObjectObject, replacing("[object Object]")))
		for _, text := range []string{"undefined", "null", "None", "{}", "[]", `""`} {
			noBody.moves = append(noBody.moves, onBody(UndefinedBody, replacing(text)))
		}
	}
	return slices.Concat(
		[]layer{oneOf(dropQuery), oneOf(decodeTarget), oneOf(c.addOrigin), noBody},
		reserializations(),
		[]layer{
			oneOf(onBody(CRLF, toCRLF), onBody(LF, toLF), onBody(NewlineAdded, adding("\n"))),
			oneOf(
				onBody(Latin1, singlebyte.Narrow), onBody(Latin1, ifUTF8(false, fromWindows1252)), // signed so, or sent so
				onBody(Mojibake, fromLatin1), toASCII,
			),
			oneOf(c.readClock),
			oneOf(padSecret, cleanSecret, expandSecret),
		},
	)
}

func offerTarget(c candidate, cause Cause, target string, offer func(Cause, candidate)) {
	if target != c.target {
		c.target = target
		offer(cause, c)
	}
}

func dropQuery(c candidate, offer func(Cause, candidate)) {
	path, query, _ := strings.Cut(c.target, "?")
	offerTarget(c, QueryLeftOut, path, offer)
	offerTarget(c, QuestionMarkLost, path+query, offer)
}

// decodeTarget decodes the path, and then the query too, in which a plus may be a space.
func decodeTarget(c candidate, offer func(Cause, candidate)) {
	escaped, _, _ := strings.Cut(c.target, "?")
	query := c.target[len(escaped):]
	path, err := url.PathUnescape(escaped)
	if err != nil {
		return
	}
	offerTarget(c, PathDecoded, path+query, offer)
	for _, unescape := range []func(string) (string, error){url.PathUnescape, url.QueryUnescape} {
		if decoded, err := unescape(query); err == nil {
			offerTarget(c, PathDecoded, path+decoded, offer)
		}
	}
}

func (c Call) addOrigin(from candidate, offer func(Cause, candidate)) {
	if c.Host == "" {
		return
	}
	for _, scheme := range []string{"https://", "http://", ""} {
		offerTarget(from, WholeURL, scheme+c.Host+from.target, offer)
	}
}

// offerTimes offers each count from first to last as the timestamp.
func offerTimes(c candidate, cause Cause, first, last int64, offer func(Cause, candidate)) {
	for count := first; count <= last; count++ {
		c.prefix = strconv.FormatInt(count, 10)
		offer(cause, c)
	}
}

// readClock offers the time a moment before or after the header's, and in the other unit.
func (c Call) readClock(from candidate, offer func(Cause, candidate)) {
	const ticks = 2
	sent, err := strconv.ParseInt(c.Timestamp, 10, 48)
	if err != nil {
		return
	}
	offerTimes(from, ClockReadTwice, sent-ticks, sent+ticks, offer)
	if c.hasMilliseconds() {
		offerTimes(from, Milliseconds, sent/1000, sent/1000, offer)
	} else if !c.Recipe.Milliseconds {
		offerTimes(from, Milliseconds, sent*1000, sent*1000, offer)
	}
}

// readClockFinely offers each millisecond of the header's second. They are too many to combine with other mistakes.
func (c Call) readClockFinely(from candidate, offer func(Cause, candidate)) {
	sent, err := strconv.ParseInt(c.Timestamp, 10, 48)
	switch {
	case err != nil:
	case c.Recipe.Milliseconds || c.hasMilliseconds():
		offerTimes(from, ClockReadTwice, sent-500, sent+500, offer)
	default:
		offerTimes(from, Milliseconds, sent*1000, sent*1000+999, offer)
		offerTimes(from, ClockReadTwice, sent-30, sent+30, offer)
	}
}
