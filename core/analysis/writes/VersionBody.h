#pragma once

#include "core/analysis/writes/Write.h"
#include "core/parse/writes/JsonOutline.h"

namespace gs {

/// A version of an object while its writes are worked out. It is parsed only as far as it has to be.
class VersionBody {
public:
    struct Comparison {
        WriteClass type = WriteClass::Uncompared;
        std::unique_ptr<WriteDiff> diff; ///< Null if no field differs.
    };

    VersionBody(const Snapshot& snapshot, const ObjectVersion& version)
        : m_snapshot(snapshot)
        , m_version(version)
    {
    }
    VersionBody(const VersionBody&) = delete;
    VersionBody& operator=(const VersionBody&) = delete;

    const ObjectVersion& version() const { return m_version; }
    Value root();
    Comparison compareWith(VersionBody& earlier);

    Value lastManager();
    /// The latest time at which the object itself says that it was written.
    std::optional<Time> innerTime();
    /// Nothing has touched it since it was created.
    bool looksNew();

private:
    /// Null unless the version is plain JSON that has not been parsed anyway.
    const JsonOutline::Member* outline();

    const Snapshot& m_snapshot;
    const ObjectVersion& m_version;
    DocumentPtr m_document;
    std::optional<bool> m_outlined;
    std::string m_text;
    JsonOutline m_outline;
};

/// The entry of an object's managedFields that was written last; missing if it has none.
Value lastManagerIn(Value metadata);

} // namespace gs
