#pragma once

#include "core/model/FileIndex.h"

namespace gs {

/// The fields that identify an object or a list.
struct ObjectHead {
    std::string apiVersion;
    std::string kind;
    std::string ns;
    std::string name;
    std::string uid;
    std::string resourceVersion;

    static ObjectHead of(Value object);
};

/// Turns what the YAML and JSON scanners find into a file's objects, listings and problems.
class ObjectSink {
public:
    explicit ObjectSink(FileIndex& index)
        : m_index(index)
    {
    }

    /// `where` has the source and encoding. Something with no name is not an object and is passed over.
    void addObject(const ObjectHead& head, ObjectVersion where);
    /// A parsed object, watch event or list. `text` is the YAML that it was parsed from, starting at the offset
    /// `textOffset` and in `column`; it is empty for JSON.
    void addParsed(Value root, std::string_view text = {}, std::uint64_t textOffset = 0, std::size_t column = 0);
    /// Ends a list whose items were added from `firstItem` on. Those without a kind get the list's.
    void endList(const ObjectHead& list, std::size_t firstItem);
    /// Says of the objects from `first` on that fields may be missing.
    void markPartial(std::size_t first);
    void addDamage(std::uint64_t offset, const Message& cause);
    /// Drops what has no kind even by its path, and complains if a place for objects gave nothing.
    void finish();

    std::size_t objectCount() const { return m_index.objects.size(); }
    const SourceFile& file() const { return m_index.file; }

private:
    FileIndex& m_index;
    std::size_t m_lists = 0;
    std::size_t m_damaged = 0;
};

// Both find each object's identity and bytes in one pass and in bounded memory.
void scanYamlObjects(ObjectSink& sink);
void scanJsonObjects(ObjectSink& sink);

/// `text` without the warning lines that a client printed above its output.
std::string_view withoutLeadingNoise(std::string_view text);

} // namespace gs
