#pragma once

#include "core/query/objects/KindOverview.h"
#include "core/query/objects/ObjectListing.h"
#include "views/common/Background.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace gs {

class EmptyState;
class FilterField;
class NamespaceBox;
class Table;

/// The objects of one kind with the columns of `oc get`, under the filters that narrow them.
class ObjectList : public QWidget {
    Q_OBJECT

public:
    /// What has asked for a listing.
    enum class Cause : std::uint8_t { Data, User, Jump };

    ObjectList();

    /// `kind` points into `cluster`. Without one, the list is emptied and its filters are cleared.
    void showKind(std::shared_ptr<const Cluster> cluster, const KindOverview::Entry* kind, Cause cause);
    /// The same, dropping the filters if they hide `ref`, whose row becomes current without a signal.
    void reveal(std::shared_ptr<const Cluster> cluster, const KindOverview::Entry* kind, const ObjectRef& ref);
    void startFiltering();

Q_SIGNALS:
    /// `ref` is empty when no row is left.
    void currentChanged(const gs::ObjectRef& ref, bool byUser);
    void opened();

private:
    void list(Cause cause);
    void narrow(Cause cause);
    void showRows();
    void explainEmpty();
    bool clearFilters();

    std::shared_ptr<const Cluster> m_cluster;
    const KindOverview::Entry* m_kind = nullptr;
    std::shared_ptr<const Cluster> m_listed; // which the listing points into
    ObjectListing m_listing;
    std::vector<std::size_t> m_rows; // of the listing
    ObjectRef m_current;
    bool m_refit = true;
    Table* m_table;
    EmptyState* m_area;
    NamespaceBox* m_namespace;
    FilterField* m_words;
    FilterField* m_labels;
    QCheckBox* m_wide;
    QCheckBox* m_gone;
    QLabel* m_count;
    Background m_background;
};

} // namespace gs
