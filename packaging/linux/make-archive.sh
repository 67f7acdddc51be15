#!/usr/bin/env bash
# Usage: make-archive.sh BUILD_DIR VERSION OUTPUT_DIR
# Makes an archive that runs wherever it is unpacked. It holds every library but the C library, so it needs one at least
# as new as that of the Debian release on which it was made.
set -euo pipefail
umask 022
checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$1 version=$2 output=$3
name=gatherscope-$version-linux-$(uname -m)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tree=$work/$name
licences=$tree/share/doc/gatherscope/licences

# bring FILE FOLDER copies a file of the system, and the licence of the package that it is from.
bring() {
    local real package
    real=$(realpath "$1")
    install -D -m 644 "$real" "$2/$(basename "$1")"
    package=$(dpkg -S "$real" 2>/dev/null || dpkg -S "${real#/usr}")
    package=${package%%:*}
    [[ ! -f /usr/share/doc/$package/copyright ]] || install -D -m 644 "/usr/share/doc/$package/copyright" "$licences/$package"
}

cmake --install "$build" --prefix "$tree" --strip >/dev/null
install -D -m 644 "$checkout/LICENSE" "$licences/gatherscope"
# Its words are compiled into the program.
install -D -m 644 /usr/share/doc/wamerican/copyright "$licences/wamerican"

plugins=$(qmake6 -query QT_INSTALL_PLUGINS)
for plugin in platforms/libq{xcb,offscreen} platforminputcontexts/lib{compose,ibus}platforminputcontextplugin \
    tls/libqopensslbackend; do
    bring "$plugins/$plugin.so" "$tree/plugins/$(dirname "$plugin")"
done
for file in "$(qmake6 -query QT_INSTALL_TRANSLATIONS)"/qtbase_{es,ja}.qm; do bring "$file" "$tree/translations"; done
for file in /usr/share/fonts/truetype/dejavu/DejaVuSans{,Mono}{,-Bold}.ttf; do bring "$file" "$tree/share/gatherscope/fonts"; done
install -m 644 "$checkout/packaging/linux/fonts.conf" "$tree/share/gatherscope/fonts"
printf '[Paths]\nPrefix = ..\nPlugins = plugins\nTranslations = translations\n' >"$tree/bin/qt.conf"

c_library=$(dpkg -L libc6 | sed 's,.*/,,')
# Qt opens OpenSSL by name, and QtKeychain libsecret.
opened=$(/sbin/ldconfig -p | awk '$1 ~ /^libssl\.so\.3$|^libsecret-1\.so\.0$/ { print $NF }')
# shellcheck disable=SC2086 # these paths hold no spaces
for library in $opened $(ldd "$tree/bin/gatherscope" "$tree"/plugins/*/*.so $opened | awk '$2 == "=>" { print $3 }' | sort -u); do
    grep -qxF "$(basename "$library")" <<<"$c_library" || bring "$library" "$tree/lib"
done
# shellcheck disable=SC2016 # the dynamic linker expands these
{
    patchelf --set-rpath '$ORIGIN/../lib' "$tree/bin/gatherscope"
    patchelf --set-rpath '$ORIGIN/../../lib' "$tree"/plugins/*/*.so
    patchelf --set-rpath '$ORIGIN' "$tree"/lib/*
}

tar -C "$work" --owner=0 --group=0 -czf "$output/$name.tar.gz" "$name"
echo "$output/$name.tar.gz"
