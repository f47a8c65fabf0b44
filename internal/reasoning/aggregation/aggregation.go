// Package aggregation says what mends an APIService that the API server cannot reach.
package aggregation

import (
	"fmt"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

// KeepIfWanted is the warning that goes with a Remedy.
const KeepIfWanted = "Deleting an APIService that is still wanted hides its API until it is made again."

// Remedy goes by the reason of the Available condition.
func Remedy(ref finding.Ref, api *kube.APIService) string {
	switch api.Available.Reason {
	case "ServiceNotFound":
		return fmt.Sprintf("Delete %s if its add-on was uninstalled: its %s is gone. Otherwise install the add-on again.", ref, api.Service)
	case "FailedDiscoveryCheck":
		return fmt.Sprintf("Let the API server reach the pods behind %s: check their log and certificate, and any firewall or NetworkPolicy between the control plane and their port.", api.Service)
	}
	return fmt.Sprintf("Get the pods behind %s running, or delete %s if its add-on is no longer wanted.", api.Service, ref)
}
