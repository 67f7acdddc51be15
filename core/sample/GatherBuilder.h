#pragma once

#include "core/load/CaseLoader.h"

namespace gs {

/// Constructs a must-gather in memory, for the sample case and for tests. Its files go through the real readers.
class GatherBuilder {
public:
    /// `capturedAt` is RFC 3339. With none, the gather has no timestamp file.
    explicit GatherBuilder(std::string_view capturedAt = "2026-03-10T12:00:00Z");

    /// Adds an object where `oc adm inspect` would put it, replacing one of the same name. `yaml` may be indented
    /// and may use flow style; it is written out as `oc` would write it.
    GatherBuilder& object(std::string_view yaml);
    /// Says that a kind was collected in a namespace, whether or not it has objects there.
    GatherBuilder& listed(Kind kind, std::string_view ns = {});
    GatherBuilder& log(std::string_view ns, std::string_view pod, std::string_view container, std::string text,
                       std::string_view name = "current.log");
    GatherBuilder& file(std::string path, std::string text);

    Time capturedAt() const { return m_capturedAt; }
    /// The RFC 3339 time that lies `age` before the capture.
    std::string ago(Duration age) const { return formatTime(m_capturedAt - age); }

    const std::map<std::string, std::string>& files() const { return m_files; }
    std::vector<NamedContent> contents() const;
    SnapshotPtr snapshot() const;

private:
    Time m_capturedAt;
    std::map<std::string, std::string> m_files;
};

/// `pattern` with each "$name" replaced by its value.
std::string fill(std::string_view pattern, std::initializer_list<std::pair<std::string_view, std::string_view>> values);

} // namespace gs
