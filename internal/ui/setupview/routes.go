package setupview

import (
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

type routeRecord struct {
	Name       string    `json:"name"`
	Method     string    `json:"method"`
	Path       string    `json:"path"`
	Grade      api.Grade `json:"grade"`
	Idempotent bool      `json:"idempotent"`
}

// RouteRows are the columns of a report of the route table.
func RouteRows() ui.Columns { return ui.ColumnsOf(routeRecord{}) }

// Routes lists the route table and the signing recipe in force.
func (p Printer) Routes(routes api.Routes, signing []string, signingGrade api.Grade) {
	var rows [][]string
	for _, r := range routes {
		p.Record(routeRecord(r))
		rows = append(rows, []string{r.Name, p.T(msg.RoutesGrade(r.Grade)), r.Method, r.Path})
	}
	if p.ForScripts() {
		return
	}
	header := p.Labels(msg.RoutesColumnName(), msg.RoutesColumnGrade(), msg.RoutesColumnMethod(), msg.RoutesColumnPath())
	p.Table(header, rows)
	heading := p.T(msg.RoutesSigning(msg.RoutesGrade(signingGrade)))
	p.Print(p.Stdout, "\n"+p.Stdout.Paint(ui.Strong, heading)+"\n"+ui.PrintableLines("  ", strings.Join(signing, "\n")))
	p.Note(msg.RoutesLegend())
}

type soundingRecord struct {
	Name       string            `json:"name"`
	Method     string            `json:"method"`
	Path       string            `json:"path"`
	State      platform.Presence `json:"state"`
	Reason     platform.Excuse   `json:"reason,omitempty"`
	HTTPStatus int               `json:"http_status,omitempty"`
	Error      *ui.ErrorRecord   `json:"error,omitempty"`
}

// SurveyRows are the columns of a report of which routes exist.
func SurveyRows() ui.Columns { return ui.ColumnsOf(soundingRecord{}) }

// Survey lists which routes exist. learnCommand gives the run that would correct one.
func (p Printer) Survey(soundings []platform.Sounding, learnCommand func(route string) string) {
	var rows [][]string
	var remarks ui.Card
	for _, s := range soundings {
		route := s.Route
		p.Record(soundingRecord{
			Name: route.Name, Method: route.Method, Path: route.Path,
			State: s.Presence, Reason: s.Excuse, HTTPStatus: s.HTTPStatus, Error: p.OptionalError(s.Err),
		})
		state := msg.DoctorState(s.Presence)
		if s.Excuse != "" {
			state = msg.DoctorRoutesUntested(state, msg.DoctorReason(s.Excuse))
		}
		rows = append(rows, []string{route.Name, p.T(state), route.Method, route.Path})
		if s.Presence == platform.NotFound {
			remarks.Note(ui.Bad, p.T(msg.DoctorRoutesNext(route.Name, learnCommand(route.Name))))
		}
		if s.Err != nil {
			remarks.Note(ui.Caution, p.T(msg.DoctorRoutesFailed(route.Name, s.Err.Message)))
		}
	}
	if p.ForScripts() {
		return
	}
	p.Table(p.Labels(msg.RoutesColumnName(), msg.DoctorRoutesResult(), msg.RoutesColumnMethod(), msg.RoutesColumnPath()), rows)
	p.tell(remarks)
}
