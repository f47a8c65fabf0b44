// Package subjects lists what is diagnosed. Each subject has a folder here with
// its diagnosis, causes and dumps, and imports no other.
package subjects

import (
	"slices"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/diagnosis"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/attachments"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/authority"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/claims"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/csrs"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/deletions"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/drains"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/exports"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/karpenter"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/machinesets"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/mounts"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/namespaces"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/objects"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/operators"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/pods"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/pools"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/resizes"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/risks"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/snapshots"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/upgrades"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/volumes"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/workloads"
)

// Cluster lists what serve and explain diagnose. The flags, the chart's
// permissions, the alerts' defaults and the docs all follow from this list.
func Cluster(passingTaints ...string) []diagnosis.Subject {
	return []diagnosis.Subject{
		claims.Subject(passingTaints...),
		deletions.Subject(),
		authority.Subject(),
		mounts.ClassSubject(),
		drains.Subject(),
		machinesets.Subject(),
		karpenter.Subject(),
		csrs.Subject(),
		attachments.Subject(),
		pools.Subject(),
		operators.RevisionSubject(),
		operators.EncryptionSubject(),
		operators.QuorumGuardSubject(),
		upgrades.Subject(),
		workloads.Subject(passingTaints...),
		namespaces.Subject(),
		pods.Subject(),
		volumes.Subject(),
		resizes.Subject(),
		snapshots.Subject(),
		objects.Subject(),
		risks.Subject(passingTaints...),
	}
}

// All lists the subjects of the node agent too, for what they declare. Those cannot be run.
func All() []diagnosis.Subject {
	return append(Cluster(), mounts.NodeSubject("", nil), exports.Subject("", nil))
}

// Catalogue lists every signal with its causes.
func Catalogue() catalogue.Catalogue {
	var sections catalogue.Catalogue
	for _, subject := range All() {
		sections = append(sections, subject.Sections...)
	}
	return slices.Concat(sections, catalogue.Derived)
}
