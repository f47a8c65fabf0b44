package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/prometheus/client_golang/prometheus/testutil/promlint"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"

	"github.com/kubestall/kube-stall-exporter/internal/subjects"
	"github.com/kubestall/kube-stall-exporter/internal/subjects/exports"
)

var (
	// What is not in a small fixture is the same each time, and has its own test.
	gapLines    = regexp.MustCompile(`(?m)^(Not in the dump|Perhaps not read).*\n\n?`)
	statusLines = regexp.MustCompile(`(?m)^(#|kubestall_(build_info|(resource|signal)_state|collector_success|findings_over_cap|max_series|policy_|config_|finding_)).*\n`)
	riskLines   = regexp.MustCompile(`(?m)^kubestall_risk.*\n`)
	clockLines  = regexp.MustCompile(`(?m)^kubestall_(report_age|policy_setting_timestamp)_seconds.*\n`)
)

func isOfRisk(fixture string) bool { return strings.Contains(fixture, "/testdata/risk/") }

// answers returns what explain and the metrics say of a dump. A mount table beside the fixture makes it node-1's.
func answers(t *testing.T, fixture, dump string) (explained, metrics string) {
	t.Helper()
	command, common := serveCommand, []string{fromPipe, atNoon}
	table := strings.TrimSuffix(fixture, ".yaml") + ".mountinfo"
	if _, err := os.Stat(table); err == nil {
		command, common = nodeCommand, append(common, "--node=node-1", "--path.mountinfo="+table, "--path.procfs="+t.TempDir())
	}
	question := "--all"
	if isOfRisk(fixture) {
		question = "--risks"
	}
	told := execute(t, dump, append([]string{explainCommand, question}, common...)...)
	scraped := execute(t, dump, append([]string{command, "--once"}, common...)...)
	if told.code == exitError || scraped.code != exitClear {
		t.Fatalf("%s: %s%s", fixture, told.stderr, scraped.stderr)
	}
	return told.stdout, clockLines.ReplaceAllString(scraped.stdout, "")
}

func checkGolden(t *testing.T, fixture string) (metrics string) {
	t.Helper()
	explained, metrics := answers(t, fixture, read(t, fixture))
	if !isOfRisk(fixture) {
		metrics = riskLines.ReplaceAllString(metrics, "")
	}
	compareWithFile(t, strings.TrimSuffix(fixture, ".yaml")+".golden",
		gapLines.ReplaceAllString(explained, "")+"\n"+statusLines.ReplaceAllString(metrics, ""))
	if problems, err := promlint.New(strings.NewReader(metrics)).Lint(); err != nil || len(problems) > 0 {
		t.Errorf("lint: %v %v", problems, err)
	}
	return metrics
}

func TestEveryCause(t *testing.T) {
	for _, section := range subjects.Catalogue() {
		if section.RulesOnly || section.Collector == exports.Collector { // TestEveryCauseOfAnNFSServer has those.
			continue
		}
		for _, entry := range section.Entries {
			name := fmt.Sprintf("%s/%s", section.Signal, entry.Cause)
			t.Run(name, func(t *testing.T) {
				want := fmt.Sprintf("kubestall_policy_delay_seconds{cause=%q,signal=%q}", entry.Cause, section.Signal)
				if section.Risks {
					want = fmt.Sprintf("kubestall_risks{cause=%q}", entry.Cause)
				}
				wantAll(t, checkGolden(t, cause(t, name)), want)
			})
		}
	}
}

func TestChainsAreOneStory(t *testing.T) {
	for _, fixture := range glob(t, "testdata/chains/*.yaml") {
		t.Run(fixture, func(t *testing.T) { wantAll(t, checkGolden(t, fixture), `symptom="true"`) })
	}
}

func objectsIn(t *testing.T, dump string) (objects []any) {
	t.Helper()
	for decoder := utilyaml.NewYAMLOrJSONDecoder(strings.NewReader(dump), 100); ; {
		var document map[string]any
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return objects
		} else if err != nil {
			t.Fatal(err)
		}
		if items, isList := document["items"].([]any); isList {
			objects = append(objects, items...)
		} else if document != nil {
			objects = append(objects, document)
		}
	}
}

func TestOrderAndRepeatsChangeNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, fixture := range slices.Concat(glob(t, "internal/subjects/*/testdata/*/*.yaml"), glob(t, "testdata/chains/*.yaml"), glob(t, "testdata/cases/*/*/objects.yaml"), []string{example}) {
		dump := read(t, fixture)
		wantTold, wantMetrics := answers(t, fixture, dump)
		objects := objectsIn(t, dump)
		for range 3 {
			objects = append(objects, objects[random.IntN(len(objects))])
			random.Shuffle(len(objects), func(i, j int) { objects[i], objects[j] = objects[j], objects[i] })
			shuffled, err := json.Marshal(map[string]any{"apiVersion": "v1", "kind": "List", "items": objects})
			if err != nil {
				t.Fatal(err)
			}
			told, metrics := answers(t, fixture, string(shuffled))
			if diff := cmp.Diff(wantTold+wantMetrics, told+metrics); diff != "" {
				t.Errorf("%s:\n%s", fixture, diff)
				break
			}
		}
	}
}
