package allowlist

import (
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/mountopt"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

// A value of the wrong shape keeps its shape and loses its content, so that a malformed object stays malformed.

// blank is for a field that matters only by being there.
func blank(_ *Filter, value any) any {
	switch value.(type) {
	case string:
		return ""
	case map[string]any:
		return map[string]any{}
	case []any:
		return []any{}
	case int64, float64:
		return int64(0)
	case bool:
		return false
	}
	return nil
}

// text makes a rule for a scalar or an array of them, which changes the strings.
func text(change func(f *Filter, text string) string) (how rule) {
	return func(f *Filter, value any) any {
		switch value := value.(type) {
		case string:
			return change(f, value)
		case []any:
			return each(value, func(element any) any { return how(f, element) })
		case map[string]any:
			return blank(f, value)
		}
		return value
	}
}

// whole is for labels, selectors, amounts and the like, whose every part is harmless.
func whole(_ *Filter, value any) any { return value }

const hidden = "<hidden>"

var (
	// plain is for names, numbers, times and words from a fixed set.
	plain = text(func(_ *Filter, text string) string { return text })
	// message is for free text.
	message = text(func(_ *Filter, text string) string { return finding.Redact(text) })
	// alias is for a text that is only compared with others.
	alias = text(func(f *Filter, text string) string {
		if text == "" {
			return ""
		}
		return f.alias(text)
	})
	// flag is for a text that matters only by being a truth value.
	flag = text(func(_ *Filter, text string) string {
		if truthValue.MatchString(text) {
			return text
		}
		return hidden
	})
	truthValue = regexp.MustCompile(`(?i)^(?:true|false|)$`)

	optionText = text(func(f *Filter, text string) string {
		return strings.Join(mountopt.Mask([]string{text}, f.alias), ",")
	})
	// someBytes is for binary data that matters only by not being empty.
	someBytes = text(func(_ *Filter, text string) string {
		if text == "" {
			return ""
		}
		return base64.StdEncoding.EncodeToString([]byte(hidden))
	})
	// signingRequest leaves out whatever else is in the PEM, as a key can be by mistake.
	signingRequest = text(func(_ *Filter, text string) string {
		decoded, _ := base64.StdEncoding.DecodeString(text) // What cannot be decoded has no block.
		block, _ := pem.Decode(decoded)
		if block == nil {
			return ""
		}
		if _, err := x509.ParseCertificateRequest(block.Bytes); err != nil {
			return ""
		}
		return base64.StdEncoding.EncodeToString(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE REQUEST", Bytes: block.Bytes}))
	})
)

// mountOptions takes the entries together, since a password with a comma spills into the next.
func mountOptions(f *Filter, value any) any {
	entries, _, err := unstructured.NestedStringSlice(map[string]any{"": value}, "")
	if err != nil {
		return blank(f, value)
	}
	masked := []any{}
	for _, option := range mountopt.Mask(entries, f.alias) {
		masked = append(masked, option)
	}
	return masked
}

// harmlessParameters are, in lower case, those that say what sort of volume is made, and where.
var harmlessParameters = strings.Fields(`type skuname storageaccounttype tier fstype csi.storage.k8s.io/fstype protocol provisioningmode
	zone zones availability replication-type numberofreplicas datalocality iops iopspergb throughput imagefeatures`)

// parameters goes by the harmless names, since each driver has its own for a password.
func parameters(f *Filter, value any) any {
	all, isMap := value.(map[string]any)
	if !isMap {
		return blank(f, value)
	}
	kept := make(map[string]any, len(all))
	for name, parameter := range all {
		if kept[name] = flag(f, parameter); slices.Contains(harmlessParameters, strings.ToLower(name)) {
			kept[name] = message(f, parameter)
		}
	}
	return kept
}

var (
	writeEntry = union(allow(plain, "operation subresource time"), allow(message, "manager"), under("fieldsV1",
		allow(whole, "f:metadata.f:finalizers"), allow(blank, "f:spec.f:resources.f:requests.f:storage f:spec.f:resources.f:limits.f:storage")))
	finalizersOwned = []string{"fieldsV1", "f:metadata", "f:finalizers"}
)

// writes keeps of the managed fields who wrote when, and who set the finalizers and a claim's size.
func writes(f *Filter, value any) any { return f.value(value, field{fields: writeEntry}) }

// finalizerWrites keeps only those who set a finalizer.
func finalizerWrites(f *Filter, value any) any {
	entries, _ := value.([]any)
	entries = slices.DeleteFunc(slices.Clone(entries), func(entry any) bool {
		fields, _ := entry.(map[string]any)
		_, owns, _ := unstructured.NestedFieldNoCopy(fields, finalizersOwned...)
		return !owns
	})
	if len(entries) == 0 {
		return nil
	}
	return writes(f, entries)
}

var driverName = regexp.MustCompile(`^[\w./-]+$`)

// nameDriver gives a storage driver's pod the only argument that a dump has. It stands
// for whichever argument, socket folder or variable named the driver.
func nameDriver(pod *unstructured.Unstructured, kept map[string]any) {
	trimmed, _ := kube.Pods.Resource.Trim(pod) // A malformed pod names none.
	read, _ := trimmed.(*kube.Pod)
	if read == nil || read.Storage == nil || !driverName.MatchString(read.Storage.Driver) {
		return
	}
	found, _, _ := unstructured.NestedFieldNoCopy(kept, "spec", "containers")
	if containers, _ := found.([]any); len(containers) > 0 {
		if first, ok := containers[0].(map[string]any); ok {
			first["args"] = []any{"--driver-name=" + read.Storage.Driver}
		}
	}
}
