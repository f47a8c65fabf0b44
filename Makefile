VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)
REVISION ?= $(shell git rev-parse HEAD 2>/dev/null || echo unknown)
LDFLAGS = -s -w \
	-X github.com/prometheus/common/version.Version=$(VERSION) \
	-X github.com/prometheus/common/version.Revision=$(REVISION)
BINARY = bin/kube-stall-exporter
LISTEN ?= 127.0.0.1:10117

.DEFAULT_GOAL := build
.PHONY: build run test race e2e e2e-core oracle bench fuzz lint generate generate-go clean

include make/*.mk

# Static, as in the image and the archives.
CGO_ENABLED ?= 0
build:
	CGO_ENABLED=$(CGO_ENABLED) go build -ldflags '$(LDFLAGS)' -o $(BINARY) ./cmd/exporter

run: build
	$(BINARY) --snapshot=examples/cluster.yaml --web.listen-address=$(LISTEN)

test: test-tools
	go test ./...

# The mixin's tests only drive other programs, so the detector has nothing to see there.
# Nor has it in the tests that go through every dump, which would take most of its time.
race:
	go test -race -skip '^Test(EveryCause|OrderAndRepeats|AForbiddenResource|EveryNotification)' ./cmd/... ./collectors/... ./internal/...

E2E = go test -tags e2e -count=1 -timeout 45m ./e2e
e2e: e2e-tools controller-tools
	$(E2E) $(TESTFLAGS)

# For CI, which has no time to build other controllers, or to wait for their stalls.
e2e-core: e2e-tools
	$(E2E) -skip '^Test(ClusterAPI|Stuck)' $(TESTFLAGS)

# Forecasts against what really happens. It mostly waits for clusters to come to rest.
oracle: e2e-tools
	go test -tags e2e -count=1 -timeout 90m -v ./e2e/oracle $(TESTFLAGS)

bench: e2e-tools $(TOOLS)/kube-state-metrics
	go test -tags bench -count=1 -timeout 90m -v ./bench/... $(TESTFLAGS)

FUZZTIME ?= 20s
fuzz:
	@for package in $$(go list ./internal/...); do \
		for target in $$(go test -list '^Fuzz' $$package | grep '^Fuzz'); do \
			go test -run '^$$' -fuzz "^$$target\$$" -fuzztime $(FUZZTIME) $$package || exit 1; \
		done; \
	done

lint: conda-tools
	go vet ./...
	go vet -tags e2e,bench ./...
	$(if $(E2E_BIN),PATH="$(E2E_BIN):$$PATH" ,$(CONDA)/bin/)golangci-lint run

# In this order: the mixin reads the catalogue, and the chart embeds the mixin's output.
generate:
	$(MAKE) generate-go
	$(MAKE) generate-mixin
	$(MAKE) generate-deploy

generate-go:
	go run ./internal/generate
	go test ./cmd/exporter -run TestFlagsPageIsCurrent -update

clean:
	rm -rf bin dist
