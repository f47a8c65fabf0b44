package view

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Kind is a kind that a cluster serves or a dump holds, declared or not.
type Kind struct {
	schema.GroupKind
	Plural     string
	ShortNames []string
	Namespaced bool
}

// IsCalled reports whether kubectl would take a word in lower case for this kind.
func (k Kind) IsCalled(word string) bool {
	return word == strings.ToLower(k.Kind) || word == k.Plural || slices.Contains(k.ShortNames, word)
}

// ByPlural names a kind of a General family by its resource, such as "databases.db.example.com".
// Configuration files and a Namespace's conditions know it by no other name.
func ByPlural(resource string) schema.GroupKind {
	plural, group, _ := strings.Cut(resource, ".")
	return schema.GroupKind{Group: group, Kind: plural}
}

// PluralOf guesses a kind's resource, where no discovery tells it.
func PluralOf(kind schema.GroupKind) string {
	if kind.Kind == strings.ToLower(kind.Kind) {
		return kind.Kind
	}
	plural, _ := meta.UnsafeGuessKindToResource(kind.WithVersion(""))
	return plural.Resource
}

// IsSecret reports whether a kind is the one that is never read, not even its metadata.
func IsSecret(kind schema.GroupKind) bool { return kind.Group == "" && PluralOf(kind) == "secrets" }

// maxVendorKinds bounds the lists that one vendor costs. Some install hundreds of kinds.
const maxVendorKinds = 40

// IsVendorsGroup reports whether an API group is named after a vendor.
func IsVendorsGroup(group, vendor string) bool {
	return slices.Contains(strings.Split(group, "."), strings.ToLower(vendor))
}

// VendorsKinds picks the kinds in a vendor's API groups, smallest group first.
func VendorsKinds(served []Kind, vendor string) (kinds []schema.GroupKind) {
	sizes := map[string]int{}
	for _, kind := range served {
		if IsVendorsGroup(kind.Group, vendor) {
			kinds, sizes[kind.Group] = append(kinds, kind.GroupKind), sizes[kind.Group]+1
		}
	}
	slices.SortFunc(kinds, func(a, b schema.GroupKind) int {
		return cmp.Or(cmp.Compare(sizes[a.Group], sizes[b.Group]), cmp.Compare(a.Group, b.Group), cmp.Compare(a.Kind, b.Kind))
	})
	return kinds[:min(len(kinds), maxVendorKinds)]
}
