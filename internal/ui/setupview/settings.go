package setupview

import (
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/doctor"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
)

// A ConfigLine is one key of the config file.
type ConfigLine struct {
	Profile string     `json:"profile,omitempty"`
	Key     config.Key `json:"key"`
	Value   string     `json:"value"`
}

// SettingRows are the columns of a report of the config file.
func SettingRows() ui.Columns { return ui.ColumnsOf(ConfigLine{}) }

// ConfigValue prints one key's value alone.
func (p Printer) ConfigValue(line ConfigLine) {
	if !p.Record(line) {
		p.Print(p.Stdout, locale.Printable(line.Value)+"\n")
	}
}

// ConfigLines lists what the config file sets.
func (p Printer) ConfigLines(lines []ConfigLine) {
	var rows [][]string
	for _, line := range lines {
		p.Record(line)
		rows = append(rows, []string{string(line.Key), line.Profile, line.Value})
	}
	if !p.ForScripts() && len(rows) > 0 {
		p.Table(p.Labels(msg.ConfigColumnKey(), msg.ConfigColumnProfile(), msg.ConfigColumnValue()), rows)
	}
}

// Saved confirms a change to a profile, made in a file.
func (p Printer) Saved(m msg.Message, profile, file string) {
	if !p.Record(struct {
		OK      bool   `json:"ok"`
		Profile string `json:"profile"`
		File    string `json:"file"`
	}{true, profile, file}) {
		p.Line(ui.Good, p.T(m))
	}
}

// Checkup prints where each setting came from, and how the API answered.
func (p Printer) Checkup(c doctor.Checkup, ok bool) {
	if p.ForScripts() {
		p.Record(p.checkupRecord(c, ok))
		return
	}
	settings := ui.Card{Title: p.T(msg.DoctorSettings())}
	settings.Add(p.T(msg.DoctorConfigFile()), c.ConfigPath)
	settings.Add(p.T(msg.ConfigColumnProfile()), c.Profile)
	for _, s := range c.Settings {
		if s.Err != nil {
			settings.AddToned(string(s.Name), ui.Bad, p.T(s.Err.Message))
			continue
		}
		value := msg.Verbatim(s.Value)
		if s.Value == "" {
			value = msg.DoctorHidden()
		}
		settings.Add(string(s.Name), p.T(msg.DoctorSource(s.Origin.Source, value, s.Origin.Name)))
	}

	echo := ui.Card{Tone: ui.Good, Title: p.T(msg.DoctorEchoOK(c.Elapsed))}
	if c.Echo != nil {
		failure := p.ErrorRecord(c.Echo)
		echo = ui.Card{Tone: ui.Bad, Title: p.T(msg.DoctorEchoFailed(c.Echo.Message))}
		echo.Note(ui.Neutral, failure.Hint)
	}
	if c.Skew != nil {
		echo.AddToned(p.T(msg.DoctorClock()), ui.Failing(c.ClockIsOff(), ui.Bad), p.skew(*c.Skew))
	}
	if c.ClockIsOff() {
		echo.Note(ui.Neutral, p.T(msg.DoctorFixClock()))
	}
	p.Show(settings)
	if c.Answered || c.Echo != nil {
		p.Show(echo)
	}
}

func (p Printer) skew(skew time.Duration) string {
	switch {
	case skew > time.Second:
		return p.T(msg.DoctorSkewAhead(skew))
	case skew < -time.Second:
		return p.T(msg.DoctorSkewBehind(skew))
	}
	return p.T(msg.DoctorSkewNone())
}

type checkupRecord struct {
	OK       bool            `json:"ok"`
	Config   string          `json:"config"`
	Profile  string          `json:"profile"`
	Settings []settingRecord `json:"settings"`
	Skew     *int64          `json:"clock_skew_seconds,omitempty"`
	Error    *ui.ErrorRecord `json:"error,omitempty"`
}

type settingRecord struct {
	Name   config.Setting  `json:"name"`
	Value  string          `json:"value,omitempty"`
	Source config.Source   `json:"source,omitempty"`
	From   string          `json:"from,omitempty"`
	Error  *ui.ErrorRecord `json:"error,omitempty"`
}

func (p Printer) checkupRecord(c doctor.Checkup, ok bool) checkupRecord {
	r := checkupRecord{OK: ok, Config: c.ConfigPath, Profile: c.Profile, Error: p.OptionalError(c.Echo)}
	for _, s := range c.Settings {
		r.Settings = append(r.Settings, settingRecord{s.Name, s.Value, s.Origin.Source, s.Origin.Name, p.OptionalError(s.Err)})
	}
	if c.Skew != nil {
		r.Skew = new(int64(*c.Skew / time.Second))
	}
	return r
}

// Version prints the release and how it was built.
func (p Printer) Version(version, commit, goVersion, platform string) {
	if p.Record(struct {
		Version  string `json:"version"`
		Commit   string `json:"commit,omitempty"`
		Go       string `json:"go"`
		Platform string `json:"platform"`
	}{version, commit, goVersion, platform}) {
		return
	}
	p.Print(p.Stdout, ui.Spaced("tffiscal "+version, commit, goVersion, platform)+"\n")
}
