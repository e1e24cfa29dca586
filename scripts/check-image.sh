#!/usr/bin/env bash
# Builds the image with buildah, runs it, and checks what docs/deploying.md promises of it.
# Run as root. With --local-builder it pulls nothing: the builder image is made from
# debootstrap and this machine's Rust toolchain.
set -euo pipefail
cd "$(dirname "$0")/.."

readonly MAX_IMAGE_BYTES=20000000
readonly PORT=${PORT:-18080}
work=$(mktemp -d)
export BUILDAH_ISOLATION=chroot BUILDAH_FORMAT=docker

clean_up() {
    [[ -z ${runner:-} ]] || kill "$runner" 2>/dev/null || true
    [[ -z ${container:-} ]] || buildah rm "$container" >/dev/null
    rm -rf "$work"
}
trap clean_up EXIT

check() {
    local claim=$1
    shift
    if "$@" >/dev/null; then echo "ok: $claim"; else echo "FAILED: $claim" && exit 1; fi
}

make_local_builder() {
    local builder root
    builder=$(buildah from scratch)
    root=$(buildah mount "$builder")
    debootstrap --variant=minbase --include=gcc,libc6-dev bookworm "$root" >/dev/null
    cp -a "$(rustc --print sysroot)/"{bin,lib} "$root/usr/local/"
    buildah config --env PATH=/usr/local/bin:/usr/bin:/bin --env CARGO_NET_OFFLINE=true "$builder"
    buildah commit --quiet --rm "$builder" queenside-builder
}

build_flags=()
if [[ ${1:-} == --local-builder ]]; then
    buildah inspect --type image queenside-builder &>/dev/null || make_local_builder
    cargo fetch --locked
    build_flags=(--pull-never --build-arg BUILDER=queenside-builder
        --volume "${CARGO_HOME:-$HOME/.cargo}/registry:/root/.cargo/registry")
fi
buildah bud "${build_flags[@]}" --tag queenside .

config() { buildah inspect --type image queenside | jq -e ".Docker.config | $1"; }
container=$(buildah from --pull-never queenside)
root=$(buildah mount "$container")
bytes=$(du -sb "$root" | cut -f1)
check "the image is $bytes bytes" test "$bytes" -le "$MAX_IMAGE_BYTES"
check "the binary is static" grep -q 'statically linked' <(ldd "$root/queenside" 2>&1)
check "it declares a health check" config '.Healthcheck.Test == ["CMD", "/queenside", "healthcheck"]'

# buildah cannot make its mount points in a read-only root.
mkdir "$root"/{dev,etc,proc,run,sys}
touch "$root"/{run/.containerenv,etc/{hostname,hosts,resolv.conf}}
mapfile -t command < <(config '.Entrypoint + .Cmd | .[]' | jq -r .)
# shellcheck disable=SC2016
unshare --mount sh -c 'mount --bind "$0" "$0" && mount -o remount,bind,ro "$0" && exec "$@"' "$root" \
    buildah run --env "PORT=$PORT" "$container" -- "${command[@]}" &
runner=$!

# A server bound to 127.0.0.1 alone would not answer on this other loopback address.
curl -fs --retry 20 --retry-connrefused --retry-delay 1 "http://127.0.0.2:$PORT/queens/8/count" >"$work/count"
check "it answers on every interface" jq -e '.total == 92' "$work/count"
check "it serves the page" curl -fsS "http://127.0.0.2:$PORT/"
server=$(ss -Hltnp "sport = :$PORT" | grep -oP 'pid=\K[0-9]+')
check "it is not root" test "$(stat -c %u "/proc/$server")" -ne 0
check "the health check passes" buildah run --env "PORT=$PORT" "$container" -- /queenside healthcheck
# buildah removes its mount points at the end. The server's own view stays read-only.
nsenter --mount --target "$runner" mount -o remount,bind,rw "$root"
check "its file system is read-only" grep -qP '^(\S+ ){4}/ ro' "/proc/$server/mountinfo"
kill -TERM "$server"
check "it exits 0 on SIGTERM" wait "$runner"
runner=
