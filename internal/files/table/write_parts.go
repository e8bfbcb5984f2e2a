package table

// The cell formats in stylesPart, by position. Both have number format 49,
// "Text", so that a key stays whole even after its cell is edited.
const (
	textStyle   = "1"
	headerStyle = "2"
)

type packagePart struct{ name, text string }

// workbookParts returns the fixed parts of a workbook. The last is the start of its sheet.
func workbookParts() []packagePart {
	const (
		declaration = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>` + "\n"
		schemas     = "http://schemas.openxmlformats.org/"
		namespace   = `xmlns="` + schemas + `spreadsheetml/2006/main"`
		relation    = schemas + "officeDocument/2006/relationships"
		relations   = declaration + `<Relationships xmlns="` + schemas + `package/2006/relationships">`
		contentType = `ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.`
	)
	return []packagePart{
		{"[Content_Types].xml", declaration + `<Types xmlns="` + schemas + `package/2006/content-types">` +
			`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
			`<Default Extension="xml" ContentType="application/xml"/>` +
			`<Override PartName="/xl/workbook.xml" ` + contentType + `sheet.main+xml"/>` +
			`<Override PartName="/xl/styles.xml" ` + contentType + `styles+xml"/>` +
			`<Override PartName="/xl/worksheets/sheet1.xml" ` + contentType + `worksheet+xml"/></Types>`},
		{"_rels/.rels", relations +
			`<Relationship Id="rId1" Type="` + relation + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`},
		{"xl/workbook.xml", declaration + `<workbook ` + namespace + ` xmlns:r="` + relation + `">` +
			`<bookViews><workbookView/></bookViews>` +
			`<sheets><sheet name="tffiscal" sheetId="1" r:id="rId1"/></sheets></workbook>`},
		{"xl/_rels/workbook.xml.rels", relations +
			`<Relationship Id="rId1" Type="` + relation + `/worksheet" Target="worksheets/sheet1.xml"/>` +
			`<Relationship Id="rId2" Type="` + relation + `/styles" Target="styles.xml"/></Relationships>`},
		{"xl/styles.xml", declaration + `<styleSheet ` + namespace + `>` + stylesPart + `</styleSheet>`},
		{"xl/worksheets/sheet1.xml", declaration + `<worksheet ` + namespace + `>` +
			`<sheetViews><sheetView workbookViewId="0">` +
			`<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>`},
	}
}

// Excel demands the two fills and the border, though nothing uses them.
const stylesPart = `<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>` +
	`<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>` +
	`<fills count="2"><fill><patternFill patternType="none"/></fill>` +
	`<fill><patternFill patternType="gray125"/></fill></fills>` +
	`<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>` +
	`<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>` +
	`<cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>` +
	`<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>` +
	`<xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/></cellXfs>` +
	`<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>`
