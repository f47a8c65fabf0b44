package authority

import (
	"cmp"
	"strings"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// pair is a Machine API object with what is known of its twin.
type pair struct {
	// capi is nil when the twin is missing, and also when it is merely out of view.
	mapi, capi  *kube.Managed
	twinMissing bool
	clusters    view.Table[kube.Cluster]
}

// fault returns what is wrong with the pair, or nothing.
func (p pair) fault() catalogue.Cause {
	inCharge, synchronized := p.mapi.InCharge, p.mapi.Synchronized
	// The twin of a deleting object goes first as often as not.
	staying := !p.mapi.Deleting()
	switch {
	case inCharge == kube.Migrating:
		return Migrating
	case staying && (inCharge == "" || inCharge == kube.ClusterAPI && p.twinMissing):
		return AuthorityMissing
	case inCharge == kube.MachineAPI && p.capi != nil && !p.capi.Paused(p.clusters):
		return BothActive
	case inCharge == kube.ClusterAPI && p.capi != nil && p.capi.Paused(p.clusters):
		return BothPaused
	// Control plane machines cannot be converted, and always say so.
	case synchronized.IsFalse() && p.mapi.Set.Kind != "ControlPlaneMachineSet":
		return SyncFailed
	case inCharge != "" && inCharge != p.requested():
		return RequestIgnored
	case staying && inCharge == kube.MachineAPI && synchronized.IsTrue() && p.twinMissing:
		return TwinMissing
	}
	return ""
}

func (p pair) requested() kube.Authority { return cmp.Or(p.mapi.Requested, kube.MachineAPI) }

func (p pair) report(cause catalogue.Cause) *finding.Finding {
	self, twin := p.mapi.Ref(), kube.TwinRef(p.mapi.Kind, p.mapi.Name)
	f := &finding.Finding{
		Signal: catalogue.Authority, Cause: cause, Object: self,
		State:    cmp.Or(string(p.mapi.InCharge), "Unmanaged"),
		Commands: []finding.Command{self.Kubectl("describe")},
	}
	if p.capi != nil {
		f.Commands, f.Involves = append(f.Commands, twin.Kubectl("describe")), []finding.Ref{twin}
	}
	p.explain(f, twin)
	if sync := p.mapi.Synchronized; sync.IsFalse() || sync.Type != "" && cause != BothActive && cause != BothPaused {
		f.Sayf("It has %s.", sync.Describe())
	}
	if remedy := p.syncRemedy(); remedy != "" && cause == SyncFailed {
		f.Next = remedy
	} else if remedy != "" && cause == BothActive {
		f.Next = "Mend the sync, which puts the paused annotation back; an admission policy refuses it from anyone else. " + remedy
	}
	if holdsTwin := cause != BothActive && cause != RequestIgnored && cause != TwinMissing; holdsTwin && self.Namespace == kube.MAPINamespace {
		f.Holds = []finding.Ref{twin}
	}
	return f
}

// syncRemedy goes by the step at which the sync fails. It is empty if none does.
func (p pair) syncRemedy() string {
	switch sync := p.mapi.Synchronized; {
	case !sync.IsFalse():
		return ""
	case strings.HasPrefix(sync.Reason, "FailedToConvert"):
		return "Remove or change the field that the other API cannot express, on the copy in charge."
	case strings.HasPrefix(sync.Reason, "FailedToGet"):
		return "Restore the infrastructure cluster, machine or template in " + kube.CAPINamespace + " that the sync cannot get. The cluster-api ClusterOperator makes the first."
	case strings.HasPrefix(sync.Reason, "FailedToCreate"), strings.HasPrefix(sync.Reason, "FailedToUpdate"):
		return "The API server refuses the other copy. Mend the webhook that fails, or change the refused value on the copy in charge."
	}
	return "Bring the sync's machine-api-migration container in " + kube.CAPINamespace + " back to health; it retries by itself."
}

func (p pair) explain(f *finding.Finding, twin finding.Ref) {
	switch f.Cause {
	case Migrating:
		f.Sayf("Its status.authoritativeAPI is Migrating and its spec asks for %s. Neither controller acts on it meanwhile, and the sync is stopped.", p.requested())
		if p.capi != nil && p.requested() == kube.MachineAPI && !p.capi.SaysPaused {
			f.Sayf("Its Cluster API copy, %s, has not reported Paused.", twin.Path())
		}
	case AuthorityMissing:
		if p.mapi.InCharge == "" {
			f.Sayf("Its spec asks for %s, but status.authoritativeAPI is empty, so no controller acts on it.", p.requested())
		} else {
			f.Sayf("It defers to Cluster API, which has no %s.", twin)
		}
	case BothActive:
		f.Sayf("The Machine API is in charge, but the Cluster API copy, %s, has no %s annotation.", twin.Path(), kube.PausedAnnotation)
	case BothPaused:
		if p.capi.PausedItself {
			f.Sayf("Cluster API is in charge, but its copy, %s, has the %s annotation.", twin.Path(), kube.PausedAnnotation)
		} else {
			f.Sayf("Cluster API is in charge, but its copy, %s, belongs to the paused Cluster %s.", twin.Path(), p.capi.Cluster)
		}
	case SyncFailed:
		f.Sayf("Changes do not reach the other API's copy.")
	case RequestIgnored:
		f.Sayf("Its spec asks for %s, but %s is still in charge and no migration has begun.", p.requested(), p.mapi.InCharge)
	case TwinMissing:
		f.Sayf("Cluster API has no %s, which the sync controller should keep.", twin)
	}
}
