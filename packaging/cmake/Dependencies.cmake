# Everything comes from the system's packages; the build downloads nothing.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Charts Network Svg)
find_package(Qt6Keychain REQUIRED)
find_package(Threads REQUIRED)
find_package(simdjson REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Archive REQUIRED IMPORTED_TARGET libarchive)
pkg_check_modules(Crypto REQUIRED IMPORTED_TARGET libcrypto)
pkg_check_modules(Isal REQUIRED IMPORTED_TARGET libisal)
pkg_check_modules(Lz4 REQUIRED IMPORTED_TARGET liblz4)
pkg_check_modules(Pcre2 REQUIRED IMPORTED_TARGET libpcre2-8)
pkg_check_modules(Psl REQUIRED IMPORTED_TARGET libpsl)
pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(Vectorscan REQUIRED IMPORTED_TARGET libhs)
find_path(EXPECTED_INCLUDE_DIR tl/expected.hpp REQUIRED)
# Redaction tells English from names by it. It is compiled in.
find_file(ENGLISH_WORDS NAMES american-english words PATHS /usr/share/dict NO_DEFAULT_PATH REQUIRED)

