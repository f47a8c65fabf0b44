//go:build e2e

package oracle

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/yaml"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

const controllers = "persistentvolume-binder-controller,persistentvolume-attach-detach-controller,ephemeral-volume-controller,disruption-controller," +
	"statefulset-controller,replicaset-controller,deployment-controller,daemonset-controller,job-controller," +
	"resourcequota-controller,serviceaccount-controller,garbage-collector-controller,taint-eviction-controller"

// quiet is longer than the scheduler's longest back-off.
const quiet = 12 * time.Second

var everything = metav1.ListOptions{}

// stage is a real control plane. The test plays only the kubelets and the CSI driver.
type stage struct {
	*harness.Cluster
	t *testing.T
}

func newStage(t *testing.T) stage {
	s := stage{harness.Start(t, harness.Options{Scheduler: true, ControllerManager: true, Controllers: controllers, ServiceAccounts: true}), t}
	s.Apply(t, `
apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata: {name: %s}
spec: {attachRequired: true}
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: urgent}
value: 1000`, driver)
	var playing sync.WaitGroup
	playing.Go(func() { wait.UntilWithContext(t.Context(), s.playNodesAndDriver, 500*time.Millisecond) })
	t.Cleanup(playing.Wait)
	return s
}

// apply applies manifests in order, and returns the objects that admission refuses.
func (s stage) apply(docs []string) (refused []object) {
	ctx := s.t.Context()
	for _, doc := range docs {
		o := &unstructured.Unstructured{}
		harness.Check(s.t, yaml.Unmarshal([]byte(doc), &o.Object))
		resource, _ := meta.UnsafeGuessKindToResource(o.GroupVersionKind())
		client, status := s.Dynamic.Resource(resource).Namespace(o.GetNamespace()), o.Object["status"]
		delete(o.Object, "status")
		harness.Eventually(s.t, "admission to be ready", func() error {
			_, err := client.Apply(ctx, o.GetName(), o, metav1.ApplyOptions{FieldManager: "test", Force: true})
			switch message := fmt.Sprint(err); {
			case strings.Contains(message, "status unknown for quota"), strings.Contains(message, `"default" not found`), apierrors.IsConflict(err):
				return err
			case apierrors.IsForbidden(err), apierrors.IsInvalid(err) && o.GetKind() == "Pod":
				refused = append(refused, object{o.GetKind(), o.GetNamespace(), o.GetName()})
			case err != nil:
				s.t.Fatalf("%v\n%s", err, doc)
			}
			return nil
		})
		if status != nil {
			patch, err := json.Marshal(map[string]any{"status": status})
			harness.Check(s.t, err)
			_, err = client.Patch(ctx, o.GetName(), types.MergePatchType, patch, metav1.PatchOptions{}, "status")
			harness.Check(s.t, err)
		}
		if o.GetKind() == "ResourceQuota" {
			s.awaitQuota(o.GetNamespace(), o.GetName())
		}
	}
	return refused
}

// awaitQuota waits because admission goes by a quota's status, and so would let the next objects through.
func (s stage) awaitQuota(namespace, name string) {
	harness.Eventually(s.t, "the quota controller", func() error {
		quota, err := s.Client.CoreV1().ResourceQuotas(namespace).Get(s.t.Context(), name, metav1.GetOptions{})
		if err == nil && (!equality.Semantic.DeepEqual(quota.Spec.Hard, quota.Status.Hard) || len(quota.Status.Used) != len(quota.Spec.Hard)) {
			return fmt.Errorf("its status is %v", quota.Status)
		}
		return err
	})
}

// settle waits until no pod or claim has moved for a while, although every controller has been made to try again.
func (s stage) settle() {
	s.t.Helper()
	last, since, nudged := "", time.Now(), false
	for deadline := time.Now().Add(4 * harness.Patience); ; time.Sleep(time.Second) {
		if state := s.state(); state != last {
			last, since, nudged = state, time.Now(), false
		}
		switch idle := time.Since(since); {
		case time.Now().After(deadline):
			s.t.Fatal("the cluster does not come to rest")
		case idle > 4*time.Second && !nudged:
			s.nudge()
			nudged, since = true, time.Now()
		case idle > quiet:
			return
		}
	}
}

func (s stage) state() string {
	pods, err := s.Client.CoreV1().Pods("").List(s.t.Context(), everything)
	harness.Check(s.t, err)
	claims, err := s.Client.CoreV1().PersistentVolumeClaims("").List(s.t.Context(), everything)
	harness.Check(s.t, err)
	var state strings.Builder
	for _, pod := range pods.Items {
		fmt.Fprintln(&state, pod.UID, pod.Spec.NodeName, pod.Status.Phase, pod.DeletionTimestamp != nil, len(pod.Status.Conditions))
	}
	for _, claim := range claims.Items {
		fmt.Fprintln(&state, claim.UID, claim.Status.Phase)
	}
	return state.String()
}

// nudge ends the back-off of controllers whose pods were refused, which grows to minutes.
func (s stage) nudge() {
	patch := fmt.Appendf(nil, `{"metadata": {"annotations": {"example.com/nudged": %q}}}`, time.Now().Format(time.RFC3339Nano))
	for _, w := range s.workloads("replicasets", "statefulsets", "daemonsets") {
		if !w.done {
			_, err := s.Dynamic.Resource(w.resource).Namespace(w.Namespace).Patch(s.t.Context(), w.Name, types.MergePatchType, patch, metav1.PatchOptions{})
			harness.Check(s.t, err)
		}
	}
}
