package platform

import (
	"slices"
	"strconv"
	"strings"
)

// complaint finds a failure that is told in none of the API's error shapes, as a gateway's would be.
func (r reply) complaint() error {
	for _, sign := range []struct {
		fields []string
		failed func(value string) bool
	}{
		{[]string{"error", "errors", "erro", "erros"}, isSomething},
		{[]string{"success", "sucesso", "ok"}, isFalse},
		{[]string{"status", "statusCode", "code"}, isFailure},
	} {
		for _, field := range sign.fields {
			values := r.values(field)
			if i := slices.IndexFunc(values, sign.failed); i >= 0 {
				return wrongReply{field: field, got: values[i]}
			}
		}
	}
	return nil
}

// isSomething is false for the ways of writing that there is no error: false, 0, [] and {}.
func isSomething(value string) bool { return !slices.Contains([]string{"", "0", "FALSE"}, bare(value)) }

func isFalse(value string) bool { return strings.EqualFold(value, "false") }

// isFailure knows the usual words, and the numbers of HTTP's errors and of the platform's.
func isFailure(value string) bool {
	if number, err := strconv.Atoi(value); err == nil {
		isHTTPError := number >= 400 && number < 600
		isPlatformError := number >= 10_000_000 && number < 10_100_000
		return isHTTPError || isPlatformError
	}
	return slices.Contains([]string{"error", "erro", "fail", "failed", "failure"}, strings.ToLower(value))
}
