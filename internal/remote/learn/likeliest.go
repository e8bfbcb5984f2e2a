package learn

import (
	"slices"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// UnprovenByEcho lists what is left open when the API accepts a recipe on an echo, which is one line of JSON.
func UnprovenByEcho() []Note { return []Note{NoQuery, NoLineBreak} }

// Likeliest lists the recipes worth trying on the API itself when there is no request to learn from:
// the default in each encoding, and then its neighbours. They keep the headers and the time unit in force.
func Likeliest(inForce sign.Recipe) []sign.Recipe {
	const most = 40
	var recipes []sign.Recipe
	add := func(algorithm sign.Algorithm, message string, encodings ...sign.Encoding) {
		for _, encoding := range encodings {
			recipe := inForce
			recipe.Algorithm = algorithm
			recipe.Message = message
			recipe.Encoding = encoding
			if !slices.Contains(recipes, recipe) {
				recipes = append(recipes, recipe)
			}
		}
	}
	usual := sign.DefaultRecipe().Message
	add(sign.MD5, usual, encodings()...)
	add(inForce.Algorithm, inForce.Message, inForce.Encoding)
	add(sign.SHA256, usual, encodings()...)
	add(sign.HMACSHA256, "{path}{query}{body}{timestamp}", encodings()...)
	add(sign.HMACSHA256, "{timestamp}.{body}", sign.Hex) // as the vendor signs its webhooks
	for _, message := range []string{
		"{secret}{path}{query}{body}{timestamp}{secret}",
		"{path}{query}{body}{timestamp}{secret}",
		"{token}{path}{query}{body}{timestamp}{secret}",
		"{secret}{body}{timestamp}",
		"{secret}{timestamp}{body}",
		"{secret}{path}{query}{timestamp}{body}",
		"{secret}{timestamp}{path}{query}{body}",
		"{secret}{method}{path}{query}{body}{timestamp}",
	} {
		add(sign.MD5, message, sign.Hex, sign.UpperHex)
	}
	add(sign.HMACSHA256, "{method}\n{path}{query}\n{timestamp}\n{body}", sign.Hex, sign.Base64)
	add(sign.HMACSHA256, "{method}\n{path}{query}\n{body}\n{timestamp}", sign.Hex, sign.Base64)
	add(sign.HMACSHA256, "{timestamp}{method}{path}{query}{body}", sign.Hex, sign.Base64)
	add(sign.HMACSHA256, usual, sign.Hex)
	add(sign.SHA1, usual, sign.Hex, sign.UpperHex)
	add(sign.SHA512, usual, sign.Hex)
	add(sign.HMACMD5, "{path}{query}{body}{timestamp}", sign.Hex)
	add(sign.HMACSHA1, "{path}{query}{body}{timestamp}", sign.Hex)
	add(sign.MD5, "{secret}{timestamp}", sign.Hex)
	return recipes[:min(len(recipes), most)]
}
