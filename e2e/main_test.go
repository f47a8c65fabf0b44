//go:build e2e

// Package e2e tests the built exporter from outside, against real programs on loopback.
package e2e

import (
	"testing"

	"github.com/kubestall/kube-stall-exporter/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
