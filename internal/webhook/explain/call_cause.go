package explain

// Mistakes that only a client makes, in a call to the API.
const (
	WholeURL         Cause = "whole_url"
	QueryLeftOut     Cause = "query_left_out"
	QuestionMarkLost Cause = "question_mark_lost"
	PathDecoded      Cause = "path_decoded"
	UndefinedBody    Cause = "undefined_body"
	ClockReadTwice   Cause = "clock_read_twice"
	HexCase          Cause = "hex_case"
)

// CallRemedy names the advice to a client whose call has the cause.
func (c Cause) CallRemedy() string {
	switch c {
	case WholeURL, QueryLeftOut, QuestionMarkLost, PathDecoded:
		return "target"
	case UndefinedBody:
		return "no_body"
	case ClockReadTwice:
		return "clock"
	case Milliseconds:
		return "seconds"
	case Latin1, Mojibake, ASCII:
		return "utf8"
	case HexCase, SignatureBase64:
		return "spelling"
	case HexZerosLost, SecretWhitespace, SecretQuotes, SecretEncoding, SecretExpanded:
		return c.Remedy()
	}
	return "same_bytes"
}
