#pragma once

#include "core/cluster/GatherFolder.h"
#include "core/document/Document.h"
#include "core/model/ObjectRef.h"

#include <atomic>
#include <functional>

namespace gs {
class JsonWriter;
}

namespace gs::live {

/// Writes the records that core/parse/recording reads, each with the time at which it arrived. Any thread may add.
class Journal {
public:
    enum class Use : std::uint8_t {
        Collection, ///< One file that says what was and was not collected.
        Watch, ///< Numbered segments, so that an open case reads only the newest again.
    };

    Journal(GatherFolder& folder, Use use);

    /// `object` must have come through storable(). See journal::restored for `afterRestore`.
    void addObject(std::string_view type, Value object, bool afterRestore);
    void addGap(const ObjectRef& subject, Time from, std::string_view afterVersion = {},
                std::string_view untilVersion = {});
    /// A gap in which the cluster went back to an earlier state.
    void addRestore(const ObjectRef& subject, Time from);
    void addComplete(Kind kind, std::string_view ns);
    void addNote(const Message& note);
    void addEnd();

    std::uint64_t objectCount() const { return m_objects; }
    std::uint64_t gapCount() const { return m_gaps; }

private:
    void add(std::string_view type, const std::function<void(JsonWriter&)>& members);
    void startFile();
    std::string lineOf(std::string_view type, const std::function<void(JsonWriter&)>& members = {});
    void append(std::string_view line);

    GatherFolder& m_folder;
    Use m_use;
    std::mutex m_mutex;
    std::string m_file;
    int m_segments = 0;
    std::uint64_t m_fileBytes = 0;
    Time m_lastTime;
    std::atomic<std::uint64_t> m_objects = 0;
    std::atomic<std::uint64_t> m_gaps = 0;
};

} // namespace gs::live
