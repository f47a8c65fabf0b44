package snapshot

import (
	"fmt"
	"maps"
	"testing"

	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

func bare(namespace, name string) string {
	return fmt.Sprintf(`{"metadata": {"namespace": %q, "name": %q}}`, namespace, name)
}

func typedList(kind, items string) string {
	return fmt.Sprintf(`{"kind": "%sList", "apiVersion": "v1", "metadata": {}, "items": [%s]}`, kind, items)
}

// supportBundle has two namespaces, with some of its files replaced.
func supportBundle(changes map[string]string) map[string]string {
	parts := map[string]string{
		"resources.json":       `[{"kind": "APIResourceList", "groupVersion": "v1", "resources": [{"name": "pods", "kind": "Pod"}, {"name": "nodes", "kind": "Node"}]}]`,
		"namespaces.json":      typedList("Namespace", bare("", "one")+","+bare("", "two")),
		"nodes.json":           "[" + bare("", "n1") + "]",
		"storage-classes.json": `{"metadata": {}, "items": []}`,
		"pods/one.json":        typedList("Pod", bare("one", "p")),
		"pods/two.json":        typedList("Pod", ""),
		"pvcs/one.json":        `{"metadata": {}, "items": [` + bare("one", "c") + "]}",
		"pvcs/two.json":        "[]",

		"custom-resources/machines.cluster.x-k8s.io/one.yaml": "- apiVersion: cluster.x-k8s.io/v1beta1\n  kind: Machine\n  metadata: {name: m, namespace: one}\n" +
			"  status:\n    addresses:\n    - address: ***HIDDEN***\n    seen:\n      ***HIDDEN***: 1\n      ***HIDDEN***: 2\n",
		"custom-resources/nodes.disks.example.com/one.yaml": "- kind: Node\n  broken: a: b\n",
	}
	maps.Copy(parts, changes)
	files := map[string]string{"version.yaml": "apiVersion: troubleshoot.sh/v1beta2\nkind: SupportBundle\nspec: {versionNumber: '1'}\n"}
	for name, text := range parts {
		files["cluster-resources/"+name] = text
	}
	return files
}

func TestASupportBundleProvesWhatItListed(t *testing.T) {
	checkEveryPacking(t, supportBundle(nil), map[string]sight{
		"pods": {1, view.Synced, "all", false}, "claims": {1, view.Synced, "all", false}, "nodes": {1, view.Synced, "all", false},
		"classes": {0, view.Synced, "all", false}, "machines": {1, view.Synced, "all", false},
	})
}

func TestASupportBundleOfSomeNamespacesProvesNothingOfOthers(t *testing.T) {
	checkEveryPacking(t, supportBundle(map[string]string{
		"namespaces.json": "[" + bare("", "one") + "," + bare("", "two") + "]", "pods/two.json": typedList("Pod", bare("two", "p")),
	}), map[string]sight{
		"pods": {2, view.Synced, "one two", false}, "claims": {1, view.Synced, "one two", false}, "nodes": {1, view.Synced, "all", false},
		"classes": {0, view.Synced, "all", false}, "machines": {1, view.Synced, "one two", false},
	})
}

func TestASupportBundleSaysWhatWasForbidden(t *testing.T) {
	files := supportBundle(map[string]string{
		"nodes.json": "", "nodes-errors.json": `["nodes is forbidden: User \"ada\" cannot list resource \"nodes\""]`,
		"storage-classes.json": "", "storage-classes-errors.json": `["context deadline exceeded"]`,
		"pvcs-errors.json": `{"two": "persistentvolumeclaims is forbidden: no"}`,
		"pods/two.json":    typedList("Pod", bare("two", "p"))[:70],

		"custom-resources/custom-resources-errors.json": `{"machines.cluster.x-k8s.io": "machines.cluster.x-k8s.io is forbidden: no"}`,
	})
	delete(files, "cluster-resources/pvcs/two.json")
	delete(files, "cluster-resources/custom-resources/machines.cluster.x-k8s.io/one.yaml")
	checkEveryPacking(t, files, map[string]sight{
		"pods": {1, view.Synced, "one", true}, "claims": {1, view.Synced, "one", true}, "nodes": {0, view.Forbidden, "", true},
		"classes": {0, view.Absent, "", true}, "machines": {0, view.Forbidden, "", true},
	})
	v := mustLoadPath(t, folderOf(t, files))
	for namespace, want := range map[string]sight{"one": {1, view.Synced, "one", false}, "two": {0, view.Forbidden, "", true}} {
		if got := sightOf(kube.Claims.InNamespace(namespace), v); got != want {
			t.Errorf("%s: got %v, want %v", namespace, got, want)
		}
	}
}

func TestAnInsightsArchiveProvesNoAbsence(t *testing.T) {
	checkEveryPacking(t, map[string]string{
		"config/node/n1.json": bare("", "n1"), "config/storage/storageclasses/fast.json": bare("", "fast"),
		"config/pod/one/p.json": bare("one", "p"), "conditional/namespaces/two/pods/p/p.json": bare("two", "p"),
		"config/machines/one/m.json": `{"apiVersion": "cluster.x-k8s.io/v1beta1", "kind": "Machine", "metadata": {"namespace": "one", "name": "m"}}`,
		"config/proxy.json":          `{"metadata": {"name": "cluster", "ownerReferences": [{"kind": "PersistentVolumeClaim"}]}}`,
		"events/one.json":            `{"items": [{"namespace": "one", "reason": "FailedUpdate"}]}`,
	}, map[string]sight{
		"pods": {2, view.Synced, "", true}, "nodes": {1, view.Synced, "", true}, "classes": {1, view.Synced, "", true},
		"machines": {1, view.Synced, "", true}, "claims": {State: view.Absent},
	})
}
