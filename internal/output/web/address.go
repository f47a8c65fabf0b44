package web

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
)

// The parameters of an address. People bookmark them, so they never change.
const (
	searchParam    = "q"
	objectParam    = "object"
	namespaceParam = "namespace"
	ownerParam     = "owner"
	teamParam      = "team"
	severityParam  = "severity"
	signalParam    = "signal"
	allParam       = "all"
	risksParam     = "risks"
	stallParam     = "stall"
	storyParam     = "story"
	pageParam      = "page"
)

var (
	// filterParams narrow what is told, and every link keeps them.
	filterParams = []string{searchParam, objectParam, namespaceParam, ownerParam, teamParam, severityParam, signalParam}
	// switchParams need no value.
	switchParams = []string{allParam, risksParam}
	knownParams  = slices.Concat(filterParams, switchParams, []string{stallParam, storyParam, pageParam})
)

// maxValueBytes has room for the longest kind, group, namespace and name together.
const maxValueBytes = 1024

// address is the parameters of a request, with none empty. It is never modified.
type address map[string]string

// parseAddress returns what it could understand, also with an error.
func parseAddress(rawQuery string) (a address, err error) {
	values, err := url.ParseQuery(rawQuery)
	if err != nil {
		err = fmt.Errorf("the address is malformed: %w", err)
	}
	a = address{}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		value := strings.TrimSpace(values.Get(name))
		number, _ := strconv.ParseInt(value, 10, 24)
		switch {
		case !slices.Contains(knownParams, name):
			err = fmt.Errorf("there is no parameter %.40q, only %s", name, strings.Join(knownParams, ", "))
		case len(slices.Compact(values[name])) > 1:
			err = fmt.Errorf("%s has several values, and takes one", name)
		case len(value) > maxValueBytes:
			err = fmt.Errorf("%s is longer than %d bytes", name, maxValueBytes)
		case slices.Contains(switchParams, name):
			a[name] = "1"
		case value == "":
		case name == pageParam && strconv.FormatInt(max(number, 1), 10) != value:
			err = fmt.Errorf("page takes a number from 1, not %.40q", value)
		default:
			a[name] = value
		}
	}
	return a, err
}

func (a address) has(name string) bool { return a[name] != "" }

func (a address) page() int {
	number, _ := strconv.Atoi(a[pageParam])
	return max(number, 1)
}

// With returns the address with some names set to values. An empty value takes its name off.
func (a address) With(pairs ...string) address {
	changed := maps.Clone(a)
	for pair := range slices.Chunk(pairs, 2) {
		if changed[pair[0]] = pair[1]; pair[1] == "" {
			delete(changed, pair[0])
		}
	}
	return changed
}

// List returns the first page of the list that an address is in.
func (a address) List() address { return a.With(stallParam, "", storyParam, "", pageParam, "") }

// Object returns the address of everything about one object.
func (a address) Object(object finding.Ref) address {
	// A host's objects, such as exports, are named by path.
	if strings.Contains(object.Name, "/") {
		return a.Search(object)
	}
	return a.List().With(objectParam, object.QualifiedKind()+"/"+object.Name, namespaceParam, object.Namespace, searchParam, "", risksParam, "")
}

// Search is Object for one whose kind may not be known.
func (a address) Search(object finding.Ref) address {
	return a.List().With(searchParam, object.Name, namespaceParam, object.Namespace, objectParam, "", risksParam, "")
}

// Link is relative, since a proxy may put a path before ours.
func (a address) Link() string { return "./" + a.query() }

// JSON links to the same findings as JSON.
func (a address) JSON() string { return jsonPath + a.query() }

func (a address) query() string {
	values := url.Values{}
	for name, value := range a {
		values.Set(name, value)
	}
	return strings.TrimSuffix("?"+values.Encode(), "?")
}

// chip is a filter in force, with the way to drop it.
type chip struct{ Name, Value, Without string }

// Chips lists the filters in force.
func (a address) Chips() (chips []chip) {
	for _, name := range filterParams {
		label := name
		if name == searchParam {
			label = "search"
		}
		if a.has(name) {
			chips = append(chips, chip{label, a[name], a.List().With(name, "").Link()})
		}
	}
	return chips
}

// pager is one page of a long list.
type pager struct {
	Page, Pages                 int
	First, Previous, Next, Last string
}

// pageOf returns the items on an address's page, or on the last if the list has shrunk since.
func pageOf[T any](items []T, size int, a address, anchor string) ([]T, pager) {
	p := pager{Pages: max((len(items)+size-1)/size, 1)}
	to := func(page int) string { return a.With(pageParam, strconv.Itoa(page)).Link() + anchor }
	if p.Page = min(a.page(), p.Pages); p.Page > 1 {
		p.First, p.Previous = to(1), to(p.Page-1)
	}
	if p.Page < p.Pages {
		p.Next, p.Last = to(p.Page+1), to(p.Pages)
	}
	return items[(p.Page-1)*size : min(p.Page*size, len(items))], p
}
