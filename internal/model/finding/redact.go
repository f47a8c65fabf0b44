package finding

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"k8s.io/utils/lru"
)

const (
	hidden = "<hidden>"
	// secretValue takes what is hidden already first, so that a second pass changes
	// nothing. A doubled comma is how CIFS escapes a comma in a password.
	secretValue = `(?:<hidden>|(?:"[^"]*"|'[^']*'|,,|[^,\s])+)`
	password    = `pass(?:word|wd|phrase)`
	secretKey   = `(?:access|secret|api|account|private|shared|user|admin)[_-]?key`
)

// In each pattern the first group stays, and the rest of the match is hidden.
var (
	assignment = regexp.MustCompile(`(?i)([\w./-]*(?:` + password + `|pass|pwd|secret|token|key|credentials?|signature|\bsig)\d*=)` + secretValue)
	// harmless matches the names of labels, and of what Kubernetes calls keys.
	harmless = regexp.MustCompile(`(?i)^(?:[\w-]+\.[\w.-]+/[\w.-]*key|.*(?:topology|label|taint|tag|annotation|partition|public)[_-]?key|.*bypass)=$`)

	otherSecrets = []*regexp.Regexp{
		regexp.MustCompile(`(?i)(\buser(?:name)?=[^,\s%]*%)` + secretValue),
		regexp.MustCompile(`(?i)((?:` + password + `|client[_-]?secret|` + secretKey + `):[ \t]*)` + secretValue),
		regexp.MustCompile(`(?i)(--[\w-]*(?:` + password + `|token|secret|` + secretKey + `)[ \t]+)` + secretValue),
		// These words are common in prose, as in "no bearer token" and "cannot get token: timeout".
		regexp.MustCompile(`(\bBearer[ \t]+|(?i:authorization: *(?:basic|bearer|token) +))[\w.~+/=-]+`),
		regexp.MustCompile(`(?i)((?:token|secret):[ \t]*)(?:[a-z0-9]{6}\.[a-z0-9]{16}|[\w+=]{20,}[\w.+/=-]*)`),
		regexp.MustCompile(`()\beyJ[\w-]{8,}\.[\w-]+\.[\w-]*`),
	}
	proseBearer  = regexp.MustCompile(`^Bearer[ \t]+(?i:tokens?|auth\w*|realm)\b`)
	secretInURL  = regexp.MustCompile(`(//[^/\s:@]*:)[^/\s]+@`)
	secretInJSON = regexp.MustCompile(`(?i)("[\w.-]*(?:` + password + `|secret|token|` + secretKey + `)\\?"\s*:\s*)(?:"(?:\\.|[^"\\])*"|\\"[^"]*")`)

	// endings has how each name ends whose value a pattern hides.
	endings = []string{"pass", "password", "passwd", "passphrase", "pwd", "secret", "token", "key", "credential", "credentials", "signature", "sig", "user", "username", "authorization"}
	// redacted remembers answers, since a stall repeats its messages in every diagnosis.
	redacted = lru.New(1024)
)

// Redact hides whatever looks like a credential. Mount and provisioning errors
// echo their arguments, credentials included.
func Redact(text string) string {
	if !mayHoldSecret(text) {
		return text
	}
	if known, ok := redacted.Get(text); ok {
		return known.(string)
	}
	clean := hideAll(text)
	redacted.Add(text, clean)
	return clean
}

// mayHoldSecret spares nearly all text the patterns. It looks only at what stands before a value,
// so that the thousands of sentences about pods called "user-db" or "keycloak" pass too.
func mayHoldSecret(text string) bool {
	for i := range len(text) {
		switch c := text[i]; {
		case 'a' <= c && c <= 'z' || c == ' ': // Nearly all.
		case c == '=' || c == ':' || c == '"' || c == '\\':
			if endsInSecretName(strings.TrimRight(text[:i], "0123456789")) {
				return true
			}
		case c == '@' || c >= utf8.RuneSelf: // Some letters beyond ASCII fold to k and s.
			return true
		}
	}
	return strings.Contains(text, "--") || strings.Contains(text, "Bearer") || strings.Contains(text, "eyJ")
}

func endsInSecretName(text string) bool {
	return slices.ContainsFunc(endings, func(ending string) bool {
		return len(text) >= len(ending) && strings.EqualFold(text[len(text)-len(ending):], ending)
	})
}

func hideAll(text string) string {
	clean := secretInJSON.ReplaceAllString(text, `${1}"`+hidden+`"`)
	clean = secretInURL.ReplaceAllString(clean, "${1}"+hidden+"@")
	clean = hide(assignment, clean, func(name, _ string) bool { return harmless.MatchString(name) })
	for _, pattern := range otherSecrets {
		clean = hide(pattern, clean, func(_, whole string) bool { return proseBearer.MatchString(whole) })
	}
	return clean
}

func hide(pattern *regexp.Regexp, text string, spare func(kept, whole string) bool) string {
	return pattern.ReplaceAllStringFunc(text, func(whole string) string {
		kept := pattern.FindStringSubmatch(whole)[1]
		if spare(kept, whole) {
			return whole
		}
		return kept + hidden
	})
}
