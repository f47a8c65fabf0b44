package drivers

import (
	"regexp"
	"slices"
	"time"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

const (
	// maxErrors bounds what is matched against the known errors. Request IDs can make each retry an event of its own.
	maxErrors = 5
	// An error that went on for longer than this, and then gave way to another, was mended.
	briefly = 5 * time.Minute
)

// What ends an error that no entry knows, cheapest first. Most such errors come from state that has gone stale in a driver or on a node.
const (
	AttachAfresh = "If all that holds, delete the pod for a fresh attempt, then restart the driver's controller, and upgrade it if the error returns."
	MountAfresh  = "If all that holds, try afresh: delete the pod, then the node plugin's pod, then drain and reboot the node. Upgrade the driver if the error returns."
)

// Quote adds errors, given newest first, to a finding. The first to have happened
// is told too: a retry often only trips over what the first attempt left behind.
func Quote(f *finding.Finding, errors []*kube.Event) {
	last, earlier := errors[0], slices.Clone(errors[1:])
	slices.SortStableFunc(earlier, func(a, b *kube.Event) int { return a.First.Compare(b.First) })
	seen, intro := []string{Gist(last.Message)}, "The error"
	// Beyond the first few, they are retries.
	for _, e := range earlier[:min(len(earlier), 2*maxErrors)] {
		gist := Gist(e.Message)
		if wasMended(e, last) || slices.Contains(seen, gist) || len(seen) == maxErrors {
			continue
		}
		quoted := f.Hear(sourceOf(e), e.Message)
		if seen = append(seen, gist); len(seen) == 2 {
			if intro = "The last error"; e.First.After(last.First) {
				f.Sayf("Another error: %s", quoted)
			} else {
				f.Sayf("The first error: %s", quoted)
			}
		}
	}
	f.Sayf("%s: %s", intro, f.Hear(sourceOf(last), last.Message))
}

var (
	refusedMount = regexp.MustCompile(`mount failed: exit status`)
	// These are all that an earlier attempt can leave for mount to trip over: a mount, or a disk with half a filesystem.
	leftMounted, leftUnformatted = regexp.MustCompile(`(?i)already mounted|busy`), regexp.MustCompile(`(?i)mkfs|mke2fs|format|fsck`)
)

// MountRefused reports whether mount has run and has refused, which a driver that is still starting does not explain.
func MountRefused(message string) bool { return refusedMount.MatchString(message) }

// wasMended reports whether an error gave way to the last one, and did not bring it about.
func wasMended(earlier, last *kube.Event) bool {
	switch {
	case !earlier.Last.Before(last.First):
		return false
	case earlier.Last.Sub(earlier.First) > briefly:
		return true
	}
	// Each attempt mounts afresh, so a refusal shows that all before it has passed.
	return MountRefused(last.Message) && !leftMounted.MatchString(last.Message) && !leftUnformatted.MatchString(earlier.Message)
}

// QuoteAside quotes an event that only follows from what the objects show.
func QuoteAside(f *finding.Finding, e *kube.Event) string { return f.HearAside(sourceOf(e), e.Message) }

func sourceOf(e *kube.Event) string {
	if e.About.Kind == "" {
		return "the attachment's error"
	}
	return "the " + e.Reason + " event"
}

var unanswered = regexp.MustCompile(`(?i)deadline ?exceeded|timed out|time-?out|dial unix|csi[\w-]*\.sock|connection refused|to be available|not yet available|reading from server: EOF|transport is closing`)

// Unanswered reports whether an error only says that something did not answer, and so nothing about why.
func Unanswered(message string) bool { return unanswered.MatchString(message) }

var unregisteredDriver = regexp.MustCompile(`does not contain driver`)

// Unregistered reports whether an attacher's error is that it does not find the driver on the node.
func Unregistered(message string) bool { return unregisteredDriver.MatchString(message) }

// TakenElsewhere has drivers' many words for a disk that another node has.
var TakenElsewhere = regexp.MustCompile(`(?i)(still|already) being used|already (attached|in use)|is in use|attached to (another|a different|different|the wrong)|volume is attached`)

// Request IDs and volume names make one error read differently each time.
var identifiers = regexp.MustCompile(`[0-9a-fA-F-]{8,}`)

// Gist returns what is the same in every telling of an error.
func Gist(message string) string { return identifiers.ReplaceAllString(message, "") }

// Describe tells the known errors what a finding is about. Any of it may be unknown.
func Describe(f *finding.Finding, driver, node string, class *kube.Class, volume *kube.Volume) {
	f.Note(finding.Driver, driver)
	f.Note(finding.OnNode, node)
	if class != nil {
		f.Note(finding.Parameter, class.Parameters...)
	}
	if volume != nil {
		f.Note(finding.OfVolume, volume.Name)
		f.Note(finding.OfClass, volume.Class)
		f.Note(finding.OfClaim, volume.Claim.Name)
		f.Note(finding.InNamespace, volume.Claim.Namespace)
	}
}
