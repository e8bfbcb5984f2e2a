package paper

import "fmt"

// PDF is one A4 page, which says that it has no fiscal value and then has a title in ASCII.
func PDF(title string) []byte {
	text := fmt.Sprintf("BT /F1 14 Tf 50 780 Td (%s) Tj 0 -24 Td (%s) Tj ET", noFiscalValue, title)
	objects := []string{
		"<< /Type /Catalog /Pages 2 0 R >>",
		"<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
		"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>",
		fmt.Sprintf("<< /Length %d >>\nstream\n%s\nendstream", len(text), text),
		"<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
	}
	pdf := []byte("%PDF-1.4\n")
	index := fmt.Appendf(nil, "xref\n0 %d\n0000000000 65535 f \n", len(objects)+1)
	for i, object := range objects {
		index = fmt.Appendf(index, "%010d 00000 n \n", len(pdf))
		pdf = fmt.Appendf(pdf, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	const ending = "%strailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n"
	return fmt.Appendf(pdf, ending, index, len(objects)+1, len(pdf))
}
