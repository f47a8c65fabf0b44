#!/bin/sh
# Prints the krew manifest of the plugin's archives. Usage: krew.sh VERSION URL SHA256SUMS
set -eu
version=$1 url=${2%/} sums=$3

# krew takes only a semantic version with a leading v, and a checkout with no tag has none.
semantic=v${version#v}
if ! echo "$semantic" | grep -Eq '^v[0-9]+\.[0-9]+\.[0-9]+([-+][0-9A-Za-z.+-]+)?$'; then
	semantic=v0.0.0-g$(printf %s "$version" | tr -c '0-9A-Za-z' -)
fi

cat <<END
apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: stall
spec:
  version: $semantic
  shortDescription: Say why an operation is stalled
  description: |
    Says why a claim, a rollout, a drain or a deletion is stalled, whose it is
    to fix, and what to change. It only reads.
  platforms:
END
grep ' kubectl-stall-' "$sums" | while read -r sum archive; do
	platform=${archive#"kubectl-stall-$version-"}
	platform=${platform%.tar.gz}
	os=${platform%-*}
	cat <<END
  - selector:
      matchLabels: {os: $os, arch: "${platform#*-}"}
    uri: "$url/$archive"
    sha256: "$sum"
    bin: kube-stall-exporter$(GOOS=$os go env GOEXE)
END
done
