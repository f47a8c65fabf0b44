package view

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestRecordsStayInTheirSlabsAsTheyGrowAndChange(t *testing.T) {
	r, table, want := rand.New(rand.NewPCG(5, 6)), newRecords(1), map[string]string{}
	for step := range 60000 {
		key := fmt.Sprint(r.IntN(20000))
		if _, had := want[key]; table.remove(key) != had {
			t.Fatalf("step %d: removing %s did not report %t", step, key, had)
		}
		if delete(want, key); r.IntN(5) > 0 {
			want[key] = recordOf(key, strings.Repeat("v", r.IntN(200)))
			table.add(key, want[key])
		}
	}
	for key, record := range want {
		if got := table.get(key); got != record {
			t.Fatalf("%s: got %q, want %q", key, got, record)
		}
	}
	added := 0
	for _, b := range table.buckets {
		added += len(b.added)
	}
	if slabs := len(table.strayBytes); table.count != len(want) || slabs < 8 || added > slabs*maxStrayBytes {
		t.Errorf("%d records of %d, with %d bytes outside their %d slabs", table.count, len(want), added, slabs)
	}
}
