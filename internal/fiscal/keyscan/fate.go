package keyscan

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
)

// A fate is what an input says became of a key's number. Of two for one key, the greater holds.
type fate uint8

const (
	unstated fate = iota // so it is taken to be used
	pending
	rejected
	used   // authorized, whatever happened next, or denied
	voided // never stored with a key, since it closes the number for any
)

// An environment is the one that an input gives for a key. With none, it is taken to be production.
type environment uint8

const (
	production environment = 1 << iota
	homologation
)

// A statement is what a row of a table, a JSON object or an XML document says beside its key.
type statement struct {
	fate        fate
	environment environment

	document, series, number string // by which a rejected document with no key is known
}

// A field is a column, or a member of JSON, that bears on a statement.
type field int

const (
	otherField field = iota
	statusField
	cStatField
	environmentField
	eventField
	okField
	documentField
	seriesField
	numberField
	fieldCount
)

// fieldNamed knows the names in our own reports, in the vendor's payloads and in the exports of most systems.
func fieldNamed(name string) field {
	name = table.Fold(name)
	for _, prefix := range []string{"nfe", "cte", "dce"} {
		name = strings.TrimPrefix(name, prefix)
	}
	switch name {
	case "status", "state", "situacao", "situacion", "estado", "状态":
		return statusField
	case "cstat":
		return cStatField
	case "environment", "ambiente", "ambienteemissao", "tpamb", "entorno", "环境":
		return environmentField
	case "eventtype", "tpevento":
		return eventField
	case "ok":
		return okField
	case "document":
		return documentField
	case "series", "serie":
		return seriesField
	case "number", "numero":
		return numberField
	}
	return otherField
}

// fieldValues are the fields of one row or object.
type fieldValues [fieldCount]string

// set prefers a status that means something here, since "Estado" may as well head a column of SP and RJ.
func (v *fieldValues) set(f field, value string) {
	if f != otherField && (v[f] == "" || f == statusField && fateOfStatus(value) != unstated) {
		v[f] = value
	}
}

func (v *fieldValues) statement(key string) statement {
	s := statement{
		fate: v.fate(key), environment: environmentNamed(v[environmentField]),
		document: v[documentField], series: v[seriesField], number: v[numberField],
	}
	if slices.Contains([]string{"test", "Test", "Homologação", "Prueba", "测试"}, v[statusField]) { // a state of xml report
		s.environment = homologation
	}
	return s
}

func (v *fieldValues) fate(key string) fate {
	const firstRejection = 200
	cStat, said := v[cStatField], fateOfStatus(v[statusField])
	code, _ := strconv.Atoi(cStat)
	switch {
	case v[eventField] != "":
		return unstated // the answer is the event's
	case doctype.Denies(cStat) && doctype.LayoutOfKey(key).Deniable:
		return used
	case said != unstated:
		return said
	case doctype.Authorizes(cStat) || doctype.SaysCancelled(cStat):
		return used
	case code >= firstRejection:
		return rejected
	case v[okField] != "" && v[statusField] != "":
		return pending // in our own report, any other status is
	}
	return unstated
}

func fateOfStatus(status string) fate {
	status = table.Fold(status)
	startsWith := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(status, word) })
	}
	switch {
	case startsWith("autorizad", "authorized", "cancel"), status == "denegada", status == "denegado":
		return used
	case startsWith("negad", "rejeit", "rejeic", "reject", "rechaz", "falha", "naoautorizad", "naoencontrad"):
		return rejected
	case startsWith("inutilizad"):
		return voided
	}
	return unstated
}

func environmentNamed(name string) environment {
	switch name = table.Fold(name); {
	case name == "1" || strings.HasPrefix(name, "produ") || strings.HasPrefix(name, "生产"):
		return production
	case name == "2" || strings.HasPrefix(name, "homolog") || strings.HasPrefix(name, "test") || strings.HasPrefix(name, "测试"):
		return homologation
	}
	return 0
}

// fieldsOf tells what each column of a table bears on.
func fieldsOf(header table.Row) []field {
	fields := make([]field, len(header.Cells))
	for column := range fields {
		fields[column] = fieldNamed(header.Cell(column))
	}
	return fields
}

func statementOf(row table.Row, fields []field, key string) statement {
	var values fieldValues
	for column, f := range fields {
		values.set(f, row.Cell(column))
	}
	return values.statement(key)
}
