CHART = deploy/helm/kube-stall-exporter
MANIFESTS ?= deploy/kustomize
HELM ?= PATH="$(E2E_BIN):$(CURDIR)/.tools/conda/bin:$$PATH" helm
RENDER = $(HELM) template kube-stall-exporter $(CHART) --namespace kube-stall
GENERATED = \# Generated from the Helm chart by `make generate`.

PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
DIST ?= dist
# Where the archives will be published, for the krew manifest.
DOWNLOAD_URL ?= https://example.com/kube-stall-exporter/$(VERSION)

IMAGE_PLATFORMS ?= linux/amd64,linux/arm64
TAG ?= $(VERSION)
BUILDER ?= docker
IMAGE_FLAGS = --platform $(IMAGE_PLATFORMS) --build-arg VERSION=$(VERSION) --build-arg REVISION=$(REVISION) $(BUILD_FLAGS)

.PHONY: generate-deploy manifests image dist

# A chart can read no file outside its own folder.
generate-deploy: conda-tools
	rm -rf $(CHART)/files/dashboards
	cp -R dashboards $(CHART)/files/
	$(MAKE) manifests

manifests:
	@mkdir -p $(MANIFESTS)/monitoring
	{ echo '$(GENERATED)'; $(RENDER); } > $(MANIFESTS)/generated.yaml
	{ echo '$(GENERATED)'; $(RENDER) --set podMonitor.enabled=true,prometheusRule.enabled=true,dashboards.enabled=true \
		$(addprefix --show-only templates/,podmonitors.yaml prometheusrules.yaml dashboards.yaml); } > $(MANIFESTS)/monitoring/generated.yaml

image:
	@test -n '$(IMAGE)' || { echo 'Name your own repository: make image IMAGE=registry.example.com/kube-stall-exporter' >&2; exit 1; }
ifeq ($(BUILDER),docker)
	docker buildx build $(IMAGE_FLAGS) --tag $(IMAGE):$(TAG) --push .
else
	@# A list left by an earlier build would keep its old images beside the new ones.
	@$(BUILDER) manifest rm $(IMAGE):$(TAG) >/dev/null 2>&1 || true
	@# buildah 1.28 leaves BUILDPLATFORM empty in a FROM line, and would then need emulation.
	$(BUILDER) build $(IMAGE_FLAGS) --build-arg BUILDPLATFORM=linux/$$(go env GOHOSTARCH) --manifest $(IMAGE):$(TAG) .
	$(BUILDER) manifest push --all $(IMAGE):$(TAG) docker://$(IMAGE):$(TAG)
endif
	@echo 'Install it with: --set image.repository=$(IMAGE) --set-string image.tag=$(TAG)'

# Under the name kubectl-stall the binary runs explain. Windows gets a copy, since links need privileges there.
# krew refuses an archive that has a link, so the plugin also gets an archive of its own.
dist:
	@mkdir -p $(DIST) && rm -rf $(DIST)/kube-stall-exporter-* $(DIST)/kubectl-stall-*
	@set -e; for platform in $(PLATFORMS); do \
		os=$${platform%/*} arch=$${platform#*/}; name=kube-stall-exporter-$(VERSION)-$$os-$$arch; echo $$name; \
		mkdir -p $(DIST)/$$name/examples; \
		cp LICENSE README.md $(DIST)/$$name; cp examples/cluster.yaml $(DIST)/$$name/examples; \
		if [ $$os = linux ]; then cp deploy/systemd/*.service $(DIST)/$$name; fi; \
		CGO_ENABLED=0 GOOS=$$os GOARCH=$$arch go build -trimpath -ldflags '$(LDFLAGS)' \
			-o $(DIST)/$$name/kube-stall-exporter$$(GOOS=$$os go env GOEXE) ./cmd/exporter; \
		tar -C $(DIST)/$$name -czf $(DIST)/kubectl-stall-$(VERSION)-$$os-$$arch.tar.gz LICENSE kube-stall-exporter$$(GOOS=$$os go env GOEXE); \
		if [ $$os = windows ]; then \
			(cd $(DIST) && cp $$name/kube-stall-exporter.exe $$name/kubectl-stall.exe && zip -qr $$name.zip $$name); \
		else \
			(cd $(DIST) && ln -s kube-stall-exporter $$name/kubectl-stall && tar -czf $$name.tar.gz $$name); \
		fi; \
		rm -r $(DIST)/$$name; \
	done
	cd $(DIST) && sha256sum kube-stall-exporter-* kubectl-stall-* > SHA256SUMS
	sh make/krew.sh '$(VERSION)' '$(DOWNLOAD_URL)' $(DIST)/SHA256SUMS > $(DIST)/stall.yaml
