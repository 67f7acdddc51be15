#!/bin/bash
# Builds and tests the KArchive writer alone in a Debian 13 root, for machines whose own Qt 6 has no KArchive.
# Needs root, mmdebstrap and an up-to-date apt index. The root is made once and kept in the user's cache.
set -euo pipefail

checkout=$(cd "$(dirname "$0")/../.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/gatherscope-dev
packages=cmake,g++,libexpected-dev,libgtest-dev,libkf6archive-dev,ninja-build,qt6-base-dev,unzip
root=$cache/trixie-$(cksum <<<"$packages" | cut -d' ' -f1)

fail() {
    echo "karchive-check: $1" >&2
    exit 1
}

make_root() {
    command -v mmdebstrap >/dev/null || fail "install mmdebstrap first."
    local mirror options=()
    # shellcheck disable=SC2016 # apt expands this
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Identifier: Packages' | sed -n 1p)
    [ -n "$mirror" ] || fail "apt knows no Debian mirror. Run apt-get update first."
    mapfile -t options < <(apt-config dump --no-empty Acquire::http Acquire::https | sed 's/^/--aptopt=/')

    # A run that is interrupted must not leave something that looks finished.
    rm -rf --one-file-system "$root.partial"
    mmdebstrap --variant=apt --include="$packages" "${options[@]}" \
        --dpkgopt=force-unsafe-io --dpkgopt='path-exclude=/usr/share/doc/*' \
        trixie "$root.partial" "deb $mirror trixie main"
    mv "$root.partial" "$root"
}

[ "$(id -u)" = 0 ] || fail "run this as root: it uses chroot."
mkdir -p "$cache"
exec 9>"$root.lock"
flock 9
[ -d "$root" ] || make_root

rm -rf "$root/check"
mkdir "$root/check"
tar -C "$checkout" -c core/export/archive packaging/cmake tests/export | tar -C "$root/check" -x
env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin LANG=C.UTF-8 chroot "$root" sh -ec '
    cmake -S /check/tests/export/karchive -B /check/build -G Ninja
    cmake --build /check/build
    /check/build/bin/archive_tests'
