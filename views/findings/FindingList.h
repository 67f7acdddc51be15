#pragma once

#include "views/common/Theme.h"

#include <QListWidget>

namespace gs {

/// The page's index: entries with a mark, a wrapped title and a line beneath, under group headings.
class FindingList : public QListWidget {
public:
    explicit FindingList(QWidget* parent = nullptr);

    void addHeading(const QString& text);
    void addEntry(const std::string& key, Status status, const QString& title, const QString& subtitle);
    /// Empty if no entry is current.
    std::string currentKey() const;
    /// False if there is no such entry.
    bool setCurrentKey(const std::string& key);
};

} // namespace gs
