//go:build e2e

package e2e

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
	"github.com/kubestall/kube-stall-exporter/internal/testing/testtool"
)

const (
	pageText    = "document.body.innerText"
	overflows   = "document.documentElement.scrollWidth > innerWidth"
	openStories = `document.querySelectorAll("article details").forEach(story => story.open = true)`
)

// behindPrefix serves an exporter under a path, as an ingress does, and nothing beside that.
func behindPrefix(t *testing.T, exporter *harness.Exporter) string {
	proxy := httptest.NewServer(http.StripPrefix("/tools/stalls", httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: exporter.Address})))
	t.Cleanup(proxy.Close)
	return proxy.URL + "/tools/stalls/"
}

func TestTheLandingPageInChromium(t *testing.T) {
	t.Parallel()
	example := filepath.Join(testtool.Root(t), "examples", "cluster.yaml")
	home, b := behindPrefix(t, harness.StartExporter(t, "--snapshot="+example)), startBrowser(t)

	t.Run("light and dark", func(t *testing.T) {
		b.resize(t, 1060, 1240)
		for scheme, background := range map[string]string{"dark": "rgb(17, 20, 25)", "light": "rgb(244, 245, 248)"} {
			b.call(t, nil, "Emulation.setEmulatedMedia", `{"features": [{"name": "prefers-color-scheme", "value": %q}]}`, scheme)
			b.open(t, home)
			b.await(t, "getComputedStyle(document.body).backgroundColor", background)
			b.eval(t, `document.querySelector("details:has(.zones)").open = true`)
			b.keep(t, "page-"+scheme)
		}
		b.await(t, `performance.getEntriesByType("resource").length === 0`, "true")
	})

	t.Run("by keyboard on a phone", func(t *testing.T) {
		b.resize(t, 390, 844)
		b.open(t, home+"?owner=storage")
		b.tabTo(t, "[name=q]")
		b.call(t, nil, "Input.insertText", `{"text": "data-app"}`)
		b.press(t, "Enter")
		b.await(t, "document.title", "1 stall, and partly blind · data-app, storage")
		b.await(t, `document.querySelector(".zones")?.innerText.replace(/\s+/g, " ")`, "zone-a ✕ no ✓ 2 nodes zone-b ✓ 2 nodes ✕ no")
		b.tabTo(t, "article .command button")
		b.press(t, "Enter")
		b.await(t, "navigator.clipboard.readText()", "kubectl -n app describe pod/app-2")
		b.tabTo(t, "article a[href^=runbooks]")
		b.press(t, "Enter")
		b.await(t, `location.pathname + " " + document.querySelector(":target")?.innerText`, "/tools/stalls/runbooks/KubeStallClaimPending.md topology_conflict")
	})

	t.Run("every link works, and nothing is wider than a phone", func(t *testing.T) {
		b.open(t, home+"?all")
		b.eval(t, openStories)
		b.await(t, overflows, "false")
		links := strings.Fields(b.eval(t, `[...document.links].map(a => a.href).filter(href => !href.startsWith("https:")).join(" ")`))
		if len(links) < 30 {
			t.Fatalf("got only %q", links)
		}
		for _, link := range links {
			if _, err := harness.Fetch(link); err != nil {
				t.Error(err)
			}
		}
	})

	t.Run("cluster text stays text", func(t *testing.T) {
		dump, err := os.ReadFile(example)
		harness.Check(t, err)
		const markup = "</li><marquee>x</marquee><script>document.title='ran'</script>"
		marked := harness.WriteFile(t, "marked.yaml", []byte(strings.Replace(string(dump), "a running snapshot", markup, 1)))
		b.open(t, "http://"+harness.StartExporter(t, "--snapshot="+marked).Address+"/?q=csi-5f1c9a")
		b.await(t, pageText, markup)
		b.await(t, `document.querySelector("marquee") + " " + document.title`, "null 1 stall")
	})

	t.Run("with no script", func(t *testing.T) {
		b.call(t, nil, "Emulation.setScriptExecutionDisabled", `{"value": true}`)
		b.open(t, home)
		b.tabTo(t, "article summary")
		b.press(t, "Enter")
		if text := b.eval(t, pageText); !strings.Contains(text, "describe machine.machine.openshift.io/worker-b1") || strings.Contains(text, "Copy") {
			t.Errorf("got:\n%s", text)
		}
	})
}
