#!/usr/bin/env bash
# Runs schemathesis against a fresh server on loopback. Its arguments go to `schemathesis run`.
set -euo pipefail
cd "$(dirname "$0")/.."

log=$(mktemp)
# Generated requests are often hard ones, so their time and their memory are kept short.
"${QUEENSIDE_BIN:-target/debug/queenside}" serve --listen 127.0.0.1:0 \
    --max-timeout-ms 100 --memory-mb 64 2>"$log" &
server=$!
trap 'kill "$server"; rm "$log"' EXIT

until url=$(grep -om1 'http://[0-9.:]*' "$log"); do
    kill -0 "$server"
    sleep 0.1
done
schemathesis --config-file .ci/schemathesis.toml run openapi.yaml --url "$url" "$@"
