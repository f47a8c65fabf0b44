//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

// storageStall is a pod, claim or volume that is stuck, with what must be said of it and the advised step.
type storageStall struct {
	object              harness.Ref
	signal, cause, says string
	fix                 func()
}

// storageScene stages one stall in a namespace of its own.
type storageScene struct {
	*testing.T
	cluster *harness.Cluster
	name    string
}

// TestStuckPodsAndVolumes has the real controllers keep pods, claims and volumes.
// Each stall must be explained, and must end when the advice is taken.
func TestStuckPodsAndVolumes(t *testing.T) {
	t.Parallel()
	cluster := harness.Start(t, harness.Options{ControllerManager: true, Controllers: "pod-garbage-collector-controller,job-controller," +
		"persistentvolume-binder-controller,persistentvolumeclaim-protection-controller,persistentvolume-protection-controller"})
	cluster.Node(t, "node-1")
	exporter := cluster.Serve(t)
	stalls := map[string]storageStall{}
	// A deletion is left alone for a minute, so all are staged before any is looked at.
	for name, stage := range map[string]func(storageScene) storageStall{
		"dead-node": storageScene.deadNode, "webhook": storageScene.jobPodBehindWebhook, "finished": storageScene.finishedPod,
		"bound": storageScene.boundVolume, "local": storageScene.volumeOfLostNode,
	} {
		cluster.Namespace(t, name)
		stalls[name] = stage(storageScene{t, cluster, name})
	}
	series := func(s storageStall) string {
		return fmt.Sprintf("kubestall_stall_seconds{signal=%q,name=%q", s.signal, s.object.Name)
	}
	for name, s := range stalls {
		exporter.Wait(t, harness.Healthy, harness.Has(fmt.Sprintf("%s,cause=%q}", series(s), s.cause)))
		if told := explain(t, cluster, "-n", name, s.object.Kind+"/"+s.object.Name).Stdout; !strings.Contains(told, s.cause) || !strings.Contains(told, s.says) {
			t.Errorf("explain does not say %s and %q:\n%s", s.cause, s.says, told)
		}
		cluster.CheckDump(t, "-n", name, s.object.Kind+"/"+s.object.Name)
		s.fix()
	}
	for name, s := range stalls {
		cluster.Kubectl(t, "wait", "--for=delete", "--timeout="+harness.Patience.String(), "-n", name, s.object.Kind+"/"+s.object.Name)
		exporter.Wait(t, harness.Healthy, harness.Lacks(series(s)+"}"))
	}
}

func (s storageScene) pod(node, metadata, spec, phase string) harness.Ref {
	return s.cluster.Apply(s, `
apiVersion: v1
kind: Pod
metadata: {namespace: %[1]s, name: %[1]s, %[2]s}
spec: {nodeName: %[3]s, containers: [{name: app, image: app}], %[4]s}
status: {phase: %[5]s}`, s.name, metadata, node, spec, phase)[0]
}

// storage binds a claim to a volume. The harness has no admission plugin to add their finalizers, so it does that too.
func (s storageScene) storage(policy, node string) (claim, volume harness.Ref) {
	refs := s.cluster.Apply(s, `
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {namespace: %[1]s, name: %[1]s, finalizers: [kubernetes.io/pvc-protection]}
spec: {accessModes: [ReadWriteOnce], storageClassName: "", volumeName: pv-%[1]s, resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: pv-%[1]s, finalizers: [kubernetes.io/pv-protection], annotations: {pv.kubernetes.io/provisioned-by: disk.example.com}}
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 1Gi}
  persistentVolumeReclaimPolicy: %[2]s
  csi: {driver: disk.example.com, volumeHandle: %[1]s}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [%[3]s]}]}]}}`, s.name, policy, node)
	s.cluster.Kubectl(s, "wait", "--for=jsonpath={.status.phase}=Bound", "--timeout="+harness.Patience.String(), "-n", s.name, "pvc/"+s.name)
	return refs[0], refs[1]
}

func (s storageScene) deadNode() storageStall {
	node := s.cluster.Node(s, "node-2")
	pod := s.pod(node.Name, "", "", "Running")
	s.cluster.Patch(s, node, `status: {conditions: [{type: Ready, status: Unknown}]}`, "status")
	s.cluster.Kubectl(s, "delete", "--wait=false", "--grace-period=1", "-n", s.name, "pod/"+pod.Name)
	const taint = "node.kubernetes.io/out-of-service=nodeshutdown:NoExecute"
	return storageStall{pod, "pod_deletion", "node_down", taint, func() { s.cluster.Kubectl(s, "taint", "node", node.Name, taint) }}
}

func (s storageScene) jobPodBehindWebhook() storageStall {
	hook := s.cluster.Apply(s, `
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: leftover}
webhooks:
- name: leftover.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  clientConfig: {service: {namespace: default, name: gone}}
  namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: %s}}
  rules: [{operations: [UPDATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]`, s.name)[0]
	time.Sleep(2 * time.Second) // The API server takes a configuration up a moment later.
	pod := s.pod("node-1", "finalizers: [batch.kubernetes.io/job-tracking]", "", "Succeeded")
	s.cluster.Delete(s, pod)
	return storageStall{pod, "pod_deletion", "webhook_down", "delete ValidatingWebhookConfiguration leftover", func() { s.cluster.Delete(s, hook) }}
}

func (s storageScene) finishedPod() storageStall {
	claim, _ := s.storage("Retain", "node-1")
	pod := s.pod("node-1", "", "volumes: [{name: data, persistentVolumeClaim: {claimName: "+claim.Name+"}}]", "Succeeded")
	s.cluster.Delete(s, claim)
	return storageStall{claim, "volume_deletion", "finished_pods", "delete pod/" + pod.Name, func() { s.cluster.Delete(s, pod) }}
}

func (s storageScene) boundVolume() storageStall {
	claim, volume := s.storage("Retain", "node-1")
	s.cluster.Delete(s, volume)
	return storageStall{volume, "volume_deletion", "volume_bound", "delete the claim", func() { s.cluster.Delete(s, claim) }}
}

func (s storageScene) volumeOfLostNode() storageStall {
	claim, volume := s.storage("Delete", "node-3")
	s.cluster.Delete(s, claim)
	return storageStall{volume, "volume_deletion", "node_gone", "delete the PersistentVolume", func() { s.cluster.Delete(s, volume) }}
}
