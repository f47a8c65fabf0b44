package main

import (
	"time"

	"github.com/alecthomas/kingpin/v2"
	toolkit "github.com/prometheus/exporter-toolkit/web"
	"github.com/prometheus/exporter-toolkit/web/kingpinflag"

	"github.com/kubestall/kube-stall-exporter/collectors"
	"github.com/kubestall/kube-stall-exporter/internal/source/etcd"
)

type exportSettings struct {
	once, showFindings, profiles bool
	maxSeries                    int
	text                         string
	externalURL                  address
	web                          *toolkit.FlagConfig
	etcd                         etcd.Config
	etcdEndpoints                []string
	discovery                    time.Duration
	node                         string
	host                         hostSettings
	refresh                      time.Duration
}

func (e *exportSettings) addFlags(cmd *kingpin.CmdClause) {
	cmd.Flag("once", "Read everything once, print the metrics and exit.").BoolVar(&e.once)
	cmd.Flag("max-series", "The most per-object series for each signal and cause. The oldest are kept.").Default("100").IntVar(&e.maxSeries)
	cmd.Flag("metrics.text", "The text that findings carry into notifications: own (our own words), quotes (other programs' messages too) or off.").
		Default(string(collectors.OwnWords)).EnumVar(&e.text, string(collectors.OwnWords), string(collectors.WithQuotes), string(collectors.NoText))
	cmd.Flag("web.external-url", "The address at which people reach serve. Alerts then link to their stall's page and their runbook.").PlaceHolder("URL").SetValue(&e.externalURL)
	e.web = kingpinflag.AddFlags(cmd, ":10117")
	cmd.Flag("web.findings", "Show the findings on the landing page.").Default("true").BoolVar(&e.showFindings)
	cmd.Flag("web.pprof", "Serve Go's profiles under /debug/pprof/.").BoolVar(&e.profiles)
	cmd.Flag("etcd.endpoint", "An etcd member's metrics listener or client port. Repeatable.").PlaceHolder("[NAME=]URL").StringsVar(&e.etcdEndpoints)
	cmd.Flag("etcd.ca-file", "The CA of the members' certificates.").PlaceHolder("FILE").StringVar(&e.etcd.CAFile)
	cmd.Flag("etcd.cert-file", "The client certificate for the members.").PlaceHolder("FILE").StringVar(&e.etcd.CertFile)
	cmd.Flag("etcd.key-file", "The client certificate's key.").PlaceHolder("FILE").StringVar(&e.etcd.KeyFile)
	cmd.Flag("etcd.interval", "How often each member is read.").Default("10s").SetValue((*interval)(&e.etcd.Interval))
	cmd.Flag("etcd.timeout", "How long a member may take to answer.").Default("5s").SetValue((*interval)(&e.etcd.Timeout))
}

func (e *exportSettings) addServeFlags(cmd *kingpin.CmdClause) {
	e.addFlags(cmd)
	cmd.Flag("discovery.interval", "How often to look for custom kinds that have come or gone.").Default("30s").SetValue((*interval)(&e.discovery))
}

func (e *exportSettings) addNodeFlags(cmd *kingpin.CmdClause) {
	e.addFlags(cmd)
	cmd.Flag("node", "This node's name.").Envar("NODE_NAME").PlaceHolder("NAME").StringVar(&e.node)
	e.host.addFlags(cmd)
	cmd.Flag("volumes.refresh", "How often the claims and volumes of the node's pods are read again.").Default("10m").SetValue((*interval)(&e.refresh))
}
