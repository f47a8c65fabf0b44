package risks

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kubestall/kube-stall-exporter/internal/model/catalogue"
	"github.com/kubestall/kube-stall-exporter/internal/model/finding"
	"github.com/kubestall/kube-stall-exporter/internal/reasoning/placement"
	"github.com/kubestall/kube-stall-exporter/internal/source/kube"
)

// unservedNodes finds the workers for which no class provisions, a zone at a time.
func (j *judge) unservedNodes() (findings []*finding.Finding) {
	classes := j.generalClasses()
	if len(classes) == 0 || !kube.Classes.In(j.view).Complete("") || classes[0].Deliberate {
		return nil
	}
	unserved := j.index.Where(j.workers, func(node *kube.Node) bool {
		return !node.Deliberate && !node.Deleting() && !j.awaitsLabels(node, classes)
	})
	allowed := map[*kube.Class]placement.NodeSet{}
	for _, class := range classes {
		allowed[class] = j.allowedByClass(class)
		unserved.InPlaceDifference(allowed[class].Difference(j.lacking(j.driverOf(class), allowed[class])))
	}
	// Where a class admits a node, it is its driver that is missing.
	for _, class := range classes {
		for zone, nodes := range j.byZone(unserved.Intersection(allowed[class])) {
			findings = append(findings, j.withoutDriver(class, zone, nodes))
		}
		unserved.InPlaceDifference(allowed[class])
	}
	for zone, nodes := range j.byZone(unserved) {
		findings = append(findings, j.withoutClass(classes, zone, nodes))
	}
	return findings
}

// generalClasses lists the classes of which any would do for a node, the default first.
// A file share is no stand-in for a default class of disks.
func (j *judge) generalClasses() []*kube.Class {
	isOfDisks := func(class *kube.Class) bool { return j.driverOf(class).attaches || len(class.AllowedTopologies) > 0 }
	inForce := j.defaultClass()
	classes := slices.DeleteFunc(slices.Clone(j.classes), func(class *kube.Class) bool {
		return class == inForce || !j.isInstalled(class) || inForce != nil && isOfDisks(inForce) && !isOfDisks(class)
	})
	if inForce != nil {
		return slices.Insert(classes, 0, inForce)
	}
	// Local disks are on the nodes that have them.
	if !slices.ContainsFunc(classes, func(class *kube.Class) bool { return !j.driverOf(class).perNode }) {
		return nil
	}
	return classes
}

// isJoining also holds for a node that is only a manifest.
func (j *judge) isJoining(node *kube.Node) bool {
	return node.Created.IsZero() || j.now.Sub(node.Created) < catalogue.MachineBoot
}

// awaitsLabels reports whether a new node lacks a label that its cloud or a driver may be about to set.
func (j *judge) awaitsLabels(node *kube.Node, classes []*kube.Class) bool {
	return j.isJoining(node) && slices.ContainsFunc(classes, func(class *kube.Class) bool {
		return slices.ContainsFunc(j.topologyKeys(class), func(key string) bool { return node.Labels[key] == "" })
	})
}

func (j *judge) topologyKeys(class *kube.Class) (keys []string) {
	for _, term := range class.AllowedTopologies {
		for _, rule := range term.MatchLabelExpressions {
			keys = append(keys, j.keyInUse(rule.Key))
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// lacking returns the nodes where a driver has had time to register, and is known not to have.
func (j *judge) lacking(d *driver, among placement.NodeSet) placement.NodeSet {
	if !d.csi || !kube.CSINodes.In(j.view).Complete("") {
		return j.index.None()
	}
	return j.index.Where(among.Difference(d.nodes), func(node *kube.Node) bool { return !j.isJoining(node) && !placement.IsDown(node) })
}

func (j *judge) byZone(nodes placement.NodeSet) map[string]placement.NodeSet {
	zones := map[string]placement.NodeSet{}
	for i := range nodes.EachSet() {
		zone := zoneOf(j.index.Nodes[i])
		if zones[zone] == nil {
			zones[zone] = j.index.None()
		}
		zones[zone].Set(i)
	}
	return zones
}

func (j *judge) unservedRisk(cause catalogue.Cause, class *kube.Class, zone string, nodes placement.NodeSet) (f *finding.Finding, where string) {
	f = risk(cause, finding.ClassRef(class.Name), j.nodeRefs(nodes)...)
	f.Labels, where = finding.Labels{"zone": zone}, finding.Count(int(nodes.Count()), "node")
	if zone != "" {
		where += " in " + zone
	}
	if pool := j.poolOf(nodes); pool != "" {
		where += " with " + pool
	}
	return f, fmt.Sprintf("%s (%s)", where, finding.List(j.index.Names(nodes)))
}

// poolOf returns the label, as key=value, that names the one pool of some nodes, or nothing.
func (j *judge) poolOf(nodes placement.NodeSet) string {
	first, _ := nodes.NextSet(0)
	labels := j.index.Nodes[first].Labels
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		if (strings.HasSuffix(key, "pool") || strings.HasSuffix(key, "nodegroup")) && j.index.WithValue(key, labels[key]).IsSuperSet(nodes) {
			return key + "=" + labels[key]
		}
	}
	return ""
}

func (j *judge) withoutDriver(class *kube.Class, zone string, nodes placement.NodeSet) *finding.Finding {
	d := j.driverOf(class)
	f, where := j.unservedRisk(NodesWithoutDriver, class, zone, nodes)
	f.Sayf("Its driver %s is not registered in the CSINode of %s, and no other class serves there.", d.name, where)
	f.Sayf("A pod that is placed there would never get a volume of this class.")
	if f.Next = fmt.Sprintf("Install the CSI driver %s, whose node plugin runs on no node, or make another class the default.", d.name); d.nodes.Any() {
		f.Next = fmt.Sprintf("Get the node plugin of %s running on %s: check its DaemonSet's nodeSelector, affinity and tolerations, and its pods there. "+
			"If those nodes are to have no volumes, taint them, or annotate them with %s.", d.name, finding.List(j.index.Names(nodes)), kube.DeliberateAnnotation)
	}
	f.Commands = []finding.Command{{"kubectl", "get", "pods", "-A", "-o", "wide", "--field-selector=spec.nodeName=" + f.Holds[0].Name}}
	return f
}

func (j *judge) withoutClass(classes []*kube.Class, zone string, nodes placement.NodeSet) *finding.Finding {
	class := classes[0]
	f, where := j.unservedRisk(NodesWithoutClass, class, zone, nodes)
	f.Sayf("No class provisions for %s.", where)
	var limits []string
	for _, other := range classes {
		if limits = append(limits, other.Name+" to "+describeTopologies(other)); other != class {
			f.Holds = append(f.Holds, finding.ClassRef(other.Name))
		}
	}
	f.Sayf("The allowedTopologies limit StorageClass %s.", finding.List(limits))
	f.Sayf("A pod that must run there would wait for ever for its volume.")
	var wanted, unlabelled []string
	for _, key := range j.topologyKeys(class) {
		for i := range nodes.EachSet() {
			if value, has := j.index.Nodes[i].Labels[key]; has {
				wanted = append(wanted, key+"="+value)
			} else {
				unlabelled = append(unlabelled, key)
			}
		}
	}
	slices.Sort(wanted)
	f.Next = fmt.Sprintf("Add %s to the allowedTopologies of StorageClass %s, or create a class for %s.", finding.List(slices.Compact(wanted)), class.Name, cmp.Or(zone, "those nodes"))
	if len(unlabelled) > 0 {
		f.Next = fmt.Sprintf("Give those nodes the label %s, which a CSI driver sets once it runs there. Or name a label that they have in the allowedTopologies of StorageClass %s.", unlabelled[0], class.Name)
	}
	f.Commands = []finding.Command{f.Object.Kubectl("edit")}
	return f
}

func describeTopologies(class *kube.Class) string {
	var terms []string
	for _, term := range class.AllowedTopologies {
		var rules []string
		for _, rule := range term.MatchLabelExpressions {
			rules = append(rules, rule.Key+"="+strings.Join(rule.Values, "|"))
		}
		terms = append(terms, strings.Join(rules, " and "))
	}
	return strings.Join(terms, " or ")
}
