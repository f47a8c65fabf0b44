package main

import (
	"cmp"
	"errors"
)

type explainSettings struct {
	target, name, namespace, output string
	node                            string
	all, allNamespaces, risks       bool
	owner, team                     word
	wait                            waitSettings
	host                            hostSettings
	forecast                        forecastSettings
}

func (e *explainSettings) addFlags(cmd flagger) {
	cmd.Arg("kind[/name]", "Only this kind or object, such as pvc/data or machine.machine.openshift.io/worker-1.").HintAction(kindNames).StringVar(&e.target)
	cmd.Arg("name", "The object's name, if it does not follow a slash.").StringVar(&e.name)
	cmd.Flag("namespace", "Only this namespace. Without it: all of them, or your context's if you may not read all.").Short('n').PlaceHolder("NAME").StringVar(&e.namespace)
	cmd.Flag("all-namespaces", "The default, but with no falling back on your context's namespace.").Short('A').BoolVar(&e.allNamespaces)
	e.addFilterFlags(cmd)
	e.addWaitFlags(cmd)
	cmd.Flag("all", "Show normal waits too.").BoolVar(&e.all)
	cmd.Flag("output", "text, wide (text that names every object of a storm) or json.").Short('o').Default("text").EnumVar(&e.output, "text", "wide", "json")
	e.forecast.addFlags(cmd)
	e.addRisksFlag(cmd)
	cmd.Flag("node", "Explain this node's mount-option drift, from --path.mountinfo, in place of the cluster's stalls.").PlaceHolder("NAME").StringVar(&e.node)
	e.host.addFlags(cmd)
}

func (e *explainSettings) validate() error {
	if e.node != "" && e.forecast.asked() {
		return errors.New("--node cannot go with a forecast")
	}
	return cmp.Or(e.validateRisks(), e.forecast.validate())
}
