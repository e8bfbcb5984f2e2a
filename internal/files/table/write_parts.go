package table

import (
	"fmt"
	"strconv"
	"strings"
)

// The cell formats in stylesPart, by position. The first two have number format 49, "Text", so that a key
// stays whole even after its cell is edited. The others are built in too, and so follow the reader's own settings.
const (
	textStyle   = "1"
	headerStyle = "2"
	moneyStyle  = "3"
	dateStyle   = "4"
)

const (
	declaration   = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>` + "\n"
	schemas       = "http://schemas.openxmlformats.org/"
	mainNamespace = `xmlns="` + schemas + `spreadsheetml/2006/main"`
	relationType  = schemas + "officeDocument/2006/relationships"
	relationsTag  = `<Relationships xmlns="` + schemas + `package/2006/relationships">`
	contentType   = `ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.`

	sheetStart = `<worksheet ` + mainNamespace + `><sheetViews><sheetView workbookViewId="0">` +
		`<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>`
)

type packagePart struct{ name, text string }

func sheetPart(number int) string { return "worksheets/sheet" + strconv.Itoa(number) + ".xml" }

// leadingParts are the same in every workbook.
func leadingParts() []packagePart {
	return []packagePart{
		{"_rels/.rels", relationsTag +
			`<Relationship Id="rId1" Type="` + relationType + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`},
		{"xl/styles.xml", `<styleSheet ` + mainNamespace + `>` + stylesPart + `</styleSheet>`},
	}
}

// closingParts list the sheets. Some versions of Excel and LibreOffice find a sheet's filter only by its hidden name.
func closingParts(sheets []sheetExtent) []packagePart {
	var types, list, filters, relations strings.Builder
	for i, sheet := range sheets {
		name := string(appendText(nil, sheet.name))
		fmt.Fprintf(&types, `<Override PartName="/xl/%s" `+contentType+`worksheet+xml"/>`, sheetPart(i+1))
		fmt.Fprintf(&list, `<sheet name="%s" sheetId="%d" r:id="rId%[2]d"/>`, name, i+1)
		fmt.Fprintf(&filters, `<definedName name="_xlnm._FilterDatabase" localSheetId="%d" hidden="1">'%s'!$A$1:$%s$%d</definedName>`,
			i, name, sheet.lastColumn, sheet.lastRow)
		fmt.Fprintf(&relations, `<Relationship Id="rId%d" Type="`+relationType+`/worksheet" Target="%s"/>`, i+1, sheetPart(i+1))
	}
	return []packagePart{
		{"xl/workbook.xml", `<workbook ` + mainNamespace + ` xmlns:r="` + relationType + `"><bookViews><workbookView/></bookViews>` +
			`<sheets>` + list.String() + `</sheets><definedNames>` + filters.String() + `</definedNames></workbook>`},
		{"xl/_rels/workbook.xml.rels", relationsTag + relations.String() +
			`<Relationship Id="rId0" Type="` + relationType + `/styles" Target="styles.xml"/></Relationships>`},
		{"[Content_Types].xml", `<Types xmlns="` + schemas + `package/2006/content-types">` +
			`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
			`<Default Extension="xml" ContentType="application/xml"/>` +
			`<Override PartName="/xl/workbook.xml" ` + contentType + `sheet.main+xml"/>` +
			`<Override PartName="/xl/styles.xml" ` + contentType + `styles+xml"/>` + types.String() + `</Types>`},
	}
}

// Excel demands the two fills and the border, though nothing uses them.
const stylesPart = `<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>` +
	`<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>` +
	`<fills count="2"><fill><patternFill patternType="none"/></fill>` +
	`<fill><patternFill patternType="gray125"/></fill></fills>` +
	`<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>` +
	`<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>` +
	`<cellXfs count="5"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>` +
	`<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>` +
	`<xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>` +
	`<xf numFmtId="4" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>` +
	`<xf numFmtId="14" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/></cellXfs>` +
	`<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>`
