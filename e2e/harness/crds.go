//go:build e2e || bench

package harness

import (
	"fmt"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// CRD is a namespaced custom resource that accepts any fields. With no schema to
// stop them, tests can also store fields of the wrong type.
type CRD struct {
	Group, Kind, Version string
}

// The kinds that the staged incidents use, at the versions that they use.
var (
	CAPICluster    = CRD{"cluster.x-k8s.io", "Cluster", "v1beta2"}
	CAPIMachine    = CRD{"cluster.x-k8s.io", "Machine", "v1beta2"}
	CAPIMachineSet = CRD{"cluster.x-k8s.io", "MachineSet", "v1beta2"}
	DCSMachine     = CRD{"infrastructure.cluster.x-k8s.io", "DCSMachine", "v1beta1"}
	MAPIMachine    = CRD{"machine.openshift.io", "Machine", "v1beta1"}
	MAPIMachineSet = CRD{"machine.openshift.io", "MachineSet", "v1beta1"}

	MachineCRDs = []CRD{CAPICluster, CAPIMachine, CAPIMachineSet, DCSMachine, MAPIMachine, MAPIMachineSet}
)

func (d CRD) plural() string { return strings.ToLower(d.Kind) + "s" }

// Resource is the name that kubectl and kubestall_resource_state use.
func (d CRD) Resource() string { return d.plural() + "." + d.Group }

// Definition names the CustomResourceDefinition itself.
func (d CRD) Definition() Ref {
	return Ref{APIVersion: "apiextensions.k8s.io/v1", Kind: "CustomResourceDefinition", Name: d.Resource()}
}

// Install installs the definitions and waits until they are served. One that is
// already installed at another version stops serving that version.
func (c *Cluster) Install(t testing.TB, definitions ...CRD) {
	t.Helper()
	for _, d := range definitions {
		var versions strings.Builder
		for _, version := range []string{"v1beta1", "v1beta2"} {
			fmt.Fprintf(&versions, `
  - name: %s
    served: %[2]t
    storage: %[2]t
    subresources: {status: {}}
    schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}`, version, version == d.Version)
		}
		c.Apply(t, `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: %s}
spec:
  group: %s
  scope: Namespaced
  names: {kind: %s, plural: %s}
  versions:%s
`, d.Resource(), d.Group, d.Kind, d.plural(), &versions)
	}
	for _, d := range definitions {
		Eventually(t, d.Resource(), func() error {
			_, err := c.resource(Ref{APIVersion: d.Group + "/" + d.Version, Kind: d.Kind}).List(t.Context(), metav1.ListOptions{Limit: 1})
			return err
		})
	}
}
