//go:build e2e

package e2e

import (
	"fmt"
	"log/slog"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
	"github.com/kubestall/kube-stall-exporter/internal/source/live"
	"github.com/kubestall/kube-stall-exporter/internal/source/view"
)

// TestNeedsOfOneKindShareAWatch follows three trims of the claims through changes and a relist, in both ways of listing.
func TestNeedsOfOneKindShareAWatch(t *testing.T) {
	t.Parallel()
	cluster := harness.Start(t, harness.Options{})
	cluster.Namespace(t, "app")
	claim := func(name, class string) harness.Ref {
		ref := cluster.Claim(t, "app", name, class)
		cluster.Patch(t, ref, "metadata: {finalizers: [example.com/keep]}")
		return ref
	}
	release := func(ref harness.Ref) {
		cluster.Delete(t, ref)
		cluster.Patch(t, ref, "metadata: {finalizers: null}")
	}
	ofClass := func(class string) view.Selection {
		return kube.Claims.Keeping(func(c *kube.Claim) bool { return c.Class == class }).Selection
	}
	needs := []view.Selection{kube.Deletions.OfKind(kube.Claims.GroupKind).Selection, ofClass("fast"), ofClass("slow")}
	a, b := claim("a", "fast"), claim("b", "slow")
	cluster.Delete(t, claim("c", "other"))

	proxy := cluster.Proxy(t)
	config, err := clientcmd.BuildConfigFromFlags("", proxy.Kubeconfig)
	harness.Check(t, err)
	source, err := live.Watch(t.Context(), config, live.Options{Needs: needs, Discovery: time.Second, Probe: time.Hour, Logger: slog.New(slog.DiscardHandler)})
	harness.Check(t, err)
	await := func(behind bool, deleting, fast, slow string) {
		t.Helper()
		harness.Eventually(t, "the claims", func() error {
			var got, want []string
			source.Read(func(provider view.Provider) {
				for i, names := range []string{deleting, fast, slow} {
					store := provider.Store(needs[i])
					held := ""
					for _, key := range slices.SortedFunc(store.Keys(), view.Key.Compare) {
						held += key.Name
					}
					got, want = append(got, fmt.Sprint(store.Resource, store.Behind, held)), append(want, fmt.Sprint("persistentvolumeclaims", behind, names))
				}
			})
			if diff := cmp.Diff(want, got); diff != "" {
				return fmt.Errorf("(-want +got):\n%s", diff)
			}
			return nil
		})
	}
	relist := func(streaming bool) {
		cluster.APIServer.Kill()
		cluster.Etcd.Compact(t)
		cluster.StartAPIServer(t, fmt.Sprint("--feature-gates=WatchList=", streaming))
		proxy.Set(harness.NoFault)
	}

	await(false, "c", "a", "b")
	cluster.Delete(t, a)
	d := claim("d", "slow")
	await(false, "ac", "a", "bd")
	release(a)
	release(b)
	await(false, "c", "", "d")

	proxy.Set(harness.Unavailable)
	await(true, "c", "", "d")
	release(d)
	e := claim("e", "slow")
	cluster.Delete(t, e)
	relist(true)
	await(false, "ce", "", "e")

	proxy.Set(harness.Unavailable)
	await(true, "ce", "", "e")
	release(e)
	claim("f", "fast")
	relist(false)
	await(false, "c", "f", "")

	if watches := proxy.OpenWatches(); watches != 1 || slices.ContainsFunc(proxy.Requests(), func(r harness.Request) bool { return r.MetadataOnly }) {
		t.Errorf("%d watches are open, after the requests %v", watches, proxy.Requests())
	}
}
