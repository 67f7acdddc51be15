#include "views/objects/VersionsPanel.h"

#include "core/analysis/diff/ValueDiff.h"
#include "core/base/Text.h"
#include "views/common/Table.h"
#include "views/diff/DiffView.h"

namespace gs {

using namespace Qt::StringLiterals;

namespace {

QString changeInWords(Change change)
{
    return change == Change::Added   ? VersionsPanel::tr("Added")
        : change == Change::Modified ? VersionsPanel::tr("Modified")
        : change == Change::Deleted  ? VersionsPanel::tr("Deleted")
                                     : VersionsPanel::tr("Captured");
}

QString whenSeen(const Snapshot& snapshot, const ObjectVersion& version)
{
    const auto& collected = snapshot.captureOf(version).collected;
    const auto time = !version.time && version.change == Change::State && collected ? collected->end : version.time;
    return time ? toQString(formatDateTime(*time)) : VersionsPanel::tr("unknown");
}

} // namespace

VersionsPanel::VersionsPanel()
    : m_table(new Table(u"objectVersions"_s, tr("Versions")))
    , m_diff(new DiffView)
{
    m_diff->setMode(DiffMode::Unified);
    setChildrenCollapsible(false);
    addWidget(m_table);
    addWidget(m_diff);
    setSizes({2000, 2600});
    setFocusProxy(m_table);
    connect(m_table, &Table::rowPicked, this, &VersionsPanel::compare);
    connect(m_table, &Table::rowOpened, m_diff, [this] { m_diff->setFocus(); });
}

void VersionsPanel::setObject(std::shared_ptr<const Cluster> cluster, const Object* object)
{
    // Someone who is on the newest version stays on the newest.
    const bool stays
        = object && m_object && object->ref() == m_object->ref() && m_table->currentRow() < m_table->rowCount() - 1;
    const auto kept = stays ? m_table->currentRow() : std::nullopt;
    m_background.cancel();
    m_table->setRowCount(0);
    m_object = object;
    m_cluster = std::move(cluster);
    if (!object)
        return m_diff->clear();
    const auto& versions = object->versions();
    const Snapshot& snapshot = m_cluster->snapshot();
    m_table->setRows(
        versions.size(),
        {{tr("No."), 3, [](std::size_t row) { return QString::number(row + 1); },
          [](std::size_t row) { return double(row); }},
         {tr("Seen (UTC)"), 17, [&](std::size_t row) { return whenSeen(snapshot, *versions[row]); }},
         {tr("As"), 8, [&](std::size_t row) { return changeInWords(versions[row]->change); }},
         {u"resourceVersion"_s, 10,
          [&](std::size_t row) {
              return versions[row]->resourceVersion ? QString::number(*versions[row]->resourceVersion) : QString();
          }},
         {tr("File"), 60, [&](std::size_t row) { return toQString(snapshot.file(versions[row]->source.file).path); }}});
    m_table->setCurrentRow(std::min(kept.value_or(SIZE_MAX), versions.size() - 1));
}

void VersionsPanel::compare(std::size_t row)
{
    m_background.cancel();
    if (row == 0)
        return m_diff->clear(
            m_object->versions().size() > 1
                ? tr("This is the first version that the case has.")
                : tr("The case has one version of this object. A second gather or a recorded watch adds more."));
    m_background.run(
        [cluster = m_cluster, object = m_object, row](const Job&) {
            const auto textOf = [&](std::size_t at) {
                return comparableYaml(cluster->snapshot().parse(*object->versions()[at])->root());
            };
            // The record of a deletion may have no body.
            const bool deleted = object->versions()[row]->change == Change::Deleted;
            const bool wasDeleted = object->versions()[row - 1]->change == Change::Deleted;
            return std::pair(wasDeleted ? "" : textOf(row - 1), deleted ? "" : textOf(row));
        },
        [this, row](std::pair<std::string, std::string> texts) {
            m_diff->setTexts({tr("Version %1").arg(row).toStdString(), tr("Version %1").arg(row + 1).toStdString()},
                             std::move(texts.first), std::move(texts.second));
        });
}

} // namespace gs
