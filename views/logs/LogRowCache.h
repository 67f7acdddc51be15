#pragma once

#include "core/query/logs/LogIndex.h"
#include "views/common/Background.h"

namespace gs {

/// How rows are put into text.
struct RowStyle {
    bool raw = false; ///< With the times and level as they stand in the file.
    std::optional<LinePattern> highlight;
};

/// A row that is ready to be painted.
struct ShownRow {
    struct Span {
        qsizetype begin;
        qsizetype end;
    };

    LogRow row;
    QString text;
    std::vector<Span> matches; ///< In `text`.
};

/// Holds the few pages of an index that are in view. Workers read them, so the GUI thread never touches a file.
class LogRowCache {
public:
    /// `onArrival` is called when rows have come.
    explicit LogRowCache(std::function<void()> onArrival)
        : m_onArrival(std::move(onArrival))
    {
    }

    const LogIndex::Ptr& index() const { return m_index; }
    void setIndex(LogIndex::Ptr index);
    const RowStyle& style() const { return m_style; }
    /// The rows keep their old look until the new one is ready.
    void setStyle(RowStyle style);

    /// Asks for these pages, and lets go of the others.
    void want(std::set<std::size_t> pages);
    bool fetching() const { return m_fetching; }
    /// Null if its page has not come yet.
    const ShownRow* rowAt(std::uint64_t row) const;

private:
    struct Page {
        std::vector<ShownRow> rows;
        bool outdated = false;
    };

    void fetch();

    std::function<void()> m_onArrival;
    LogIndex::Ptr m_index;
    RowStyle m_style;
    std::set<std::size_t> m_wanted;
    std::map<std::size_t, Page> m_pages;
    bool m_fetching = false;
    Background m_background;
};

} // namespace gs
