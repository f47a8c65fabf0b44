package claims

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/kubestall/kube-stall-exporter/internal/reasoning/drivers"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

// retryWindow is well above the gap between two events of a failure that goes
// on: the kubelet retries every 2 minutes, and reports at worst every 5.
const retryWindow = 15 * time.Minute

var (
	// An error about a claim names its PersistentVolume. Any other has the pod's name for the volume.
	namedVolume = regexp.MustCompile(`for volume "([^"]+)"`)
	// The kubelet's timeout lists every volume that it still waits for, by the pod's names.
	unmountedVolumes = regexp.MustCompile(`unmounted volumes=\[([^\]]*)\]`)
	// The same list may end with why the kubelet does not even try a volume, which it names in one of these ways.
	refusedVolume = regexp.MustCompile(`error processing PVC [^/]+/([^:]+):|from volumeSpec for volume "([^"]+)"`)
	// A later kubelet lists the volumes that it does not try, and ends with why.
	unprocessed = regexp.MustCompile(`failed to process volumes=\[([^\]]+)\]: (.*)`)
	// The attach-detach controller says this once. Any other error repeats for as long as it lasts.
	attachedElsewhere = regexp.MustCompile(`^(Multi-Attach error|Waiting for detach)`)
	// The kubelet and the attacher say this of a driver that they cannot reach on the node.
	pluginUnreachable = regexp.MustCompile(`not found in the list of registered CSI drivers|does not contain driver|dial unix|csi[\w-]*\.sock`)
	// The kubelet checks a volume's node affinity against its own labels.
	wrongNode = regexp.MustCompile(`NodeAffinity check failed`)
)

// failure is what events say of one volume of a placed pod.
type failure struct {
	// errors is newest first, and all of one step: attaching or mounting.
	errors []*kube.Event
	// timeout is the kubelet's word that it still waits, which only follows from something else.
	timeout *kube.Event
}

func (f failure) any() bool { return len(f.errors) > 0 || f.timeout != nil }

func (f failure) attaching() bool {
	return len(f.errors) > 0 && f.errors[0].Reason == kube.AttachFailed
}

// says reports whether the newest error has a wording.
func (f failure) says(wording *regexp.Regexp) bool {
	return len(f.errors) > 0 && wording.MatchString(f.errors[0].Message)
}

func isAboutVolumes(e *kube.Event) bool {
	return e.Reason == kube.AttachFailed || e.Reason == kube.AttachSucceeded || e.Reason == kube.MountFailed || e.Reason == kube.MapFailed
}

func isUnprocessed(message, volume string) bool {
	list := unprocessed.FindStringSubmatch(message)
	return list != nil && slices.Contains(strings.Fields(list[1]), volume) && !drivers.Unanswered(list[2]) && list[2] != "context canceled"
}

// currentFailure picks, from a pod's events about volumes newest first, those that say what holds one now.
// named is the name that errors use for the volume.
func currentFailure(events []*kube.Event, volume kube.PodVolume, named string) (f failure) {
	for _, e := range events {
		if list := unmountedVolumes.FindStringSubmatch(e.Message); list != nil {
			if !slices.Contains(strings.Fields(list[1]), volume.Name) {
				break // It was mounted by then.
			}
			switch refused := refusedVolume.FindStringSubmatch(e.Message); {
			case f.any():
			case refused == nil && isUnprocessed(e.Message, volume.Name):
				f.errors = append(f.errors, e)
			case refused == nil:
				f.timeout = e
			case refused[2] != "" && refused[2] == named, refused[1] != "" && refused[1] == volume.Source && volume.Type == kube.ClaimVolume:
				f.errors = append(f.errors, e)
			}
			continue
		}
		if name := namedVolume.FindStringSubmatch(e.Message); name == nil || name[1] != named {
			continue
		}
		if e.Reason == kube.AttachSucceeded || len(f.errors) > 0 && f.attaching() != (e.Reason == kube.AttachFailed) {
			break // Whatever failed before was a step that is over.
		}
		lapsed := events[0].Last.Sub(e.Last) > retryWindow && !attachedElsewhere.MatchString(e.Message)
		// A wait for another node is over once the driver is being asked.
		overtaken := len(f.errors) > 0 && attachedElsewhere.MatchString(e.Message)
		if (!lapsed || f.any()) && !overtaken {
			f.errors = append(f.errors, e)
		}
	}
	return f
}
