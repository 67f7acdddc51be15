#pragma once

#include "core/parse/paste/CleanText.h"
#include "core/parse/paste/Pieces.h"

#include <map>
#include <set>

namespace gs::paste {

/// Finds out which object each fragment is of, and adds it to what the paste has shown of that object so far.
class ObjectRecorder {
public:
    ObjectRecorder(FileIndex& index, const CleanText& clean, std::size_t mostVersions)
        : m_index(index)
        , m_clean(clean)
        , m_mostVersions(mostVersions)
    {
    }

    /// What follows shows another cluster, or another time.
    void startIncident(std::uint16_t part);
    /// Notes in `entry` what the piece gave. Returns the messages of conditions that were cut too short to be kept.
    std::vector<Span> add(const Piece& piece, PasteSpans::Entry& entry);
    SourceRef sourceOf(Span span) const;

private:
    struct Known {
        Field object;
        bool whole = false;
    };

    struct Listed {
        std::size_t commandAt = 0;
        std::set<ObjectRef> objects;
    };

    void noteUnreadRest(Span first);
    void noteGone(const Piece& table, const std::vector<ObjectRef>& listed);
    void placeEvent(Field& event, const Piece& piece);
    void addUnscheduledPods(const Piece& table, const std::vector<ObjectRef>& events);
    std::string nameFor(Kind kind);
    Kind kindOfFragment(const Field& object, const ShellCommand& command, PasteSpans::Entry& entry) const;
    ObjectRef identify(const Field& object, const Piece& piece, PasteSpans::Entry& entry);
    void addVersion(const ObjectRef& ref, const Fragment& fragment);

    FileIndex& m_index;
    const CleanText& m_clean;
    std::size_t m_mostVersions;
    std::map<ObjectRef, Known> m_known; // in the current incident
    std::map<ObjectRef, std::set<std::string>> m_namespaces; // of the known objects, by their kind and name
    std::map<std::string_view, Listed> m_listings; // by the words of their command
    ObjectRef m_described; // last, since the last command
    std::map<std::string, std::size_t> m_unnamed; // how many of each kind
    bool m_answered = false; // the last command has had its output
    std::uint16_t m_part = 0;
    bool m_isFull = false;
};

} // namespace gs::paste
