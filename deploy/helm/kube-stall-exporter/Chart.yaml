apiVersion: v2
name: kube-stall-exporter
description: Says why Kubernetes operations stall, and whose they are to fix.
type: application
version: 0.1.0
