#!/bin/sh
# Prints the folder that holds etcd, kube-apiserver, kubectl and oc for the live-cluster tests, and installs them there on
# first use. Without micromamba it prints nothing, and those tests look in PATH or report a skip.
set -eu

set -- 'etcd>=3.4.15' 'kubernetes-server=1.34' 'kubernetes-client=1.34' openshift-cli
# Named after the packages, so that checkouts which want different ones do not disturb each other.
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/gatherscope-dev/cluster-tools-$(echo "$@" | cksum | cut -d' ' -f1)
# Written last, so that an interrupted installation is made again.
stamp=$prefix/.installed

if [ ! -e "$stamp" ]; then
    command -v micromamba >/dev/null || exit 0
    echo "Installing etcd, kube-apiserver, kubectl and oc into $prefix" >&2
    mkdir -p "$(dirname "$prefix")"
    exec 9>"$prefix.lock"
    flock 9
    if [ ! -e "$stamp" ]; then
        rm -rf "$prefix"
        micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
        touch "$stamp"
    fi
fi
echo "$prefix/bin"
