package webhooks

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// The API server's own words.
var (
	callFailed = regexp.MustCompile(`failed calling webhook "([a-z0-9.-]+)"`)
	denied     = regexp.MustCompile(`admission webhook "([a-z0-9.-]+)" denied the request`)
	conversion = regexp.MustCompile(`conversion webhook for ([a-z0-9.-]+)/\w+, Kind=(\w+) failed`)
	address    = regexp.MustCompile(`https://([a-z0-9-]+)\.([a-z0-9-]+)\.svc\b`)
	noService  = regexp.MustCompile(`service "[a-z0-9-]+" not found`)
)

// Failure is a webhook that stands in the way of a write.
type Failure struct {
	// Webhook has only a name, and perhaps a Service, where its configuration cannot be read.
	Webhook
	Backend Backend
	// Denied is set where the webhook answers, and says no.
	Denied bool
	// Converts is the kind, as Kind.group, whose conversion webhook this is. It is empty for an admission webhook.
	Converts string

	badCertificate bool
}

// FailureIn returns the webhook that an API server's error blames, or nil.
func FailureIn(v *view.View, message string) *Failure {
	failure := &Failure{badCertificate: strings.Contains(message, "x509:")}
	var at []int
	if at = callFailed.FindStringSubmatchIndex(message); at != nil {
		failure.Name = message[at[2]:at[3]]
	} else if at = conversion.FindStringSubmatchIndex(message); at != nil {
		failure.Converts = message[at[4]:at[5]] + "." + message[at[2]:at[3]]
	} else if at = denied.FindStringSubmatchIndex(message); at != nil {
		failure.Name, failure.Denied = message[at[2]:at[3]], true
	} else {
		return nil
	}
	rest := message[at[1]:]
	if match := address.FindStringSubmatch(rest); match != nil && !failure.Denied {
		failure.Service = kube.ServiceRef(match[2], match[1])
	}
	hooks := All(v)
	if i := slices.IndexFunc(hooks, func(w Webhook) bool {
		return w.Name == failure.Name && cmp.Or(failure.Service, w.Service) == w.Service
	}); i >= 0 {
		failure.Webhook = hooks[i]
	}
	if failure.Denied {
		return failure
	}
	switch failure.Backend = BackendOf(v, failure.Service); {
	case failure.Backend != Untold:
	case noService.MatchString(rest):
		failure.Backend = Gone
	case strings.Contains(rest, "no endpoints available for service"):
		failure.Backend = NoPods
	}
	return failure
}

// Blocking returns a webhook that is sure to fail a request, or nil.
func Blocking(v *view.View, request Request) *Failure {
	for _, hook := range Intercepting(v, request) {
		if !hook.FailsClosed {
			continue
		}
		if backend := BackendOf(v, hook.Service); backend.IsDown() {
			return &Failure{Webhook: hook, Backend: backend}
		}
	}
	return nil
}

// String names the webhook for a sentence.
func (w *Failure) String() string {
	switch {
	case w.Converts != "":
		return "the conversion webhook of " + w.Converts
	case w.Configuration.Name == "":
		return "webhook " + w.Name
	}
	return fmt.Sprintf("webhook %s of %s", w.Name, w.Configuration)
}

// Advise adds what is known of the webhook to a finding, with the remedy. Findings of one webhook become one story.
func (w *Failure) Advise(f *finding.Finding) {
	f.Shared = w.String()
	if sentence := w.Backend.Describe(w.Service); sentence != "" {
		f.Sayf("%s", sentence)
	}
	configuration := "its configuration"
	if w.Configuration.Name != "" {
		configuration = w.Configuration.String()
		f.Commands = append(f.Commands, w.Configuration.Kubectl("get", "-o", "yaml"))
	}
	if w.Service.Name != "" && w.Backend != Gone {
		f.Commands = append(f.Commands, w.Service.Kubectl("describe"), finding.Command{"kubectl", "-n", w.Service.Namespace, "get", "pods"})
	}
	retire := "set its failurePolicy to Ignore in " + configuration + " until it answers"
	f.Careful = "While a webhook is skipped, whatever it would refuse or change gets through as it is."
	if w.Converts != "" {
		retire = "set spec.conversion to strategy None in the kind's CustomResourceDefinition"
		f.Careful = "With strategy None, objects are served in any version unconverted, and a write can lose their fields. Do it only for a kind that is to go."
	}
	switch {
	case w.Denied:
		f.Next, f.Careful = "Meet the webhook's condition, or have its owner make an exception in its policy or in "+configuration+".", ""
	case w.Backend == Gone && w.Converts != "":
		f.Next = fmt.Sprintf("Install again what served %s. If it was removed for good, %s.", w.Service, retire)
	case w.Backend == Gone:
		f.Next = fmt.Sprintf("If what served %s was uninstalled, delete %s, which it left behind. Otherwise install it again.", w.Service, configuration)
	case w.Backend == NoPods:
		f.Next = fmt.Sprintf("Get the pods behind %s running. If they cannot be, %s.", w.Service, retire)
	case w.badCertificate:
		f.Next = "Renew the webhook's serving certificate and restart its pods, or correct the caBundle that the API server trusts for it. Meanwhile you can " + retire + "."
	default:
		f.Next = "Let the API server reach the webhook's pods: check their log, and any firewall or NetworkPolicy between the control plane and their port. Meanwhile you can " + retire + "."
	}
}
