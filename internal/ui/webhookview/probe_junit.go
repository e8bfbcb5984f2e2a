package webhookview

import (
	"encoding/xml"
	"fmt"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/probe"
)

// JUnit returns a receiver's test as a report that CI systems read.
func (p Printer) JUnit(results []probe.Result) []byte {
	type detail struct {
		Message string `xml:"message,attr"`
		Text    string `xml:",chardata"`
	}
	type testCase struct {
		Name    string  `xml:"name,attr"`
		Class   string  `xml:"classname,attr"`
		Time    string  `xml:"time,attr"`
		Failure *detail `xml:"failure"`
		Skipped *detail `xml:"skipped"`
		Output  string  `xml:"system-out,omitempty"`
	}
	n := countOutcomes(results)
	suite := struct {
		XMLName  xml.Name   `xml:"testsuite"`
		Name     string     `xml:"name,attr"`
		Tests    int        `xml:"tests,attr"`
		Failures int        `xml:"failures,attr"`
		Skipped  int        `xml:"skipped,attr"`
		Cases    []testCase `xml:"testcase"`
		Output   string     `xml:"system-out"`
	}{Name: "tffiscal webhook test", Tests: len(results), Failures: n[probe.Fail], Skipped: n[probe.Skip], Output: p.T(caveatOf(results))}

	for _, r := range results {
		c := testCase{Name: r.ID(), Class: "webhook." + string(r.Expect), Time: fmt.Sprintf("%.3f", r.Elapsed.Seconds())}
		switch r.Outcome {
		case probe.Fail:
			c.Failure = &detail{p.mistake(r), p.Mask(p.payloads().ReceiverAnswer(r.Answer))}
		case probe.Skip:
			c.Skipped = &detail{Message: p.mistake(r)}
		default:
			c.Output = p.mistake(r)
		}
		suite.Cases = append(suite.Cases, c)
	}
	report, _ := xml.MarshalIndent(suite, "", "  ") // these types always encode
	return append(append([]byte(xml.Header), report...), '\n')
}
