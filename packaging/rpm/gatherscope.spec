Name:           gatherscope
Version:        1.0.0
Release:        1%{?dist}
Summary:        Workbench for OpenShift support engineers
License:        GPL-3.0-only
Source0:        %{name}-%{version}.tar.gz

BuildRequires:  gcc-c++ >= 12
BuildRequires:  cmake >= 3.22
BuildRequires:  cmake(KF6Archive)
BuildRequires:  cmake(Qt6Charts)
BuildRequires:  cmake(Qt6Keychain)
BuildRequires:  cmake(Qt6LinguistTools)
BuildRequires:  cmake(Qt6Svg)
BuildRequires:  cmake(Qt6Widgets) >= 6.4
BuildRequires:  cmake(simdjson)
BuildRequires:  cmake(tl-expected)
BuildRequires:  pkgconfig(libarchive)
BuildRequires:  pkgconfig(libcrypto)
BuildRequires:  pkgconfig(libhs)
BuildRequires:  pkgconfig(libisal)
BuildRequires:  pkgconfig(liblz4)
BuildRequires:  pkgconfig(libpcre2-8)
BuildRequires:  pkgconfig(libpsl)
BuildRequires:  pkgconfig(yaml-0.1)
BuildRequires:  words
BuildRequires:  desktop-file-utils
Requires:       hicolor-icon-theme
Recommends:     qt6-qttranslations

%description
Gatherscope opens a must-gather, a pasted bug comment or a live cluster,
names the root cause with its evidence, and exports a redacted bug report.

%prep
%autosetup

%build
%cmake -DBUILD_TESTING=OFF
%cmake_build

%install
%cmake_install

%check
desktop-file-validate %{buildroot}%{_datadir}/applications/*.desktop
%{buildroot}%{_bindir}/gatherscope analyze --sample

%files
%license LICENSE
%{_bindir}/gatherscope
%{_datadir}/applications/org.gatherscope.Gatherscope.desktop
%{_datadir}/bash-completion/completions/gatherscope
%{_datadir}/icons/hicolor/scalable/apps/org.gatherscope.Gatherscope.svg
%{_datadir}/metainfo/org.gatherscope.Gatherscope.metainfo.xml
%{_datadir}/mime/packages/org.gatherscope.Gatherscope.xml
%{_datadir}/zsh/site-functions/_gatherscope
%{_docdir}/gatherscope/
%{_mandir}/man1/gatherscope.1*
