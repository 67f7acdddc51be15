#include "views/writes/WriteInspector.h"

#include "core/base/Text.h"
#include "views/common/SafeText.h"
#include "views/common/Table.h"
#include "views/diff/DiffView.h"
#include "views/writes/WriteTexts.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

QString timeText(const Write* write)
{
    if (!write || !write->time)
        return u"–"_s;
    return write->timeIsEstimate ? u"≈ "_s + toQString(formatClock(*write->time))
                                 : toQString(formatClock(*write->time, 3));
}

Message whyNoDiff(const Write* write)
{
    switch (write ? write->type : WriteClass::Uncompared) {
    case WriteClass::NoOp:
        return Message::tr("The request was accepted, and equal to what was stored. Nothing changed.");
    case WriteClass::Conflict:
        return Message::tr("The request was refused with 409: the object had changed, or existed already.");
    case WriteClass::Refused:
        return Message::tr("The request was refused with status %1.").arg(write->request->code);
    case WriteClass::Undecided:
        return Message::tr("No response or later request shows whether this request stored anything.");
    default:
        return Message::tr(
            "The input does not hold this version's content. Audit logs have it only at the WriteRequestBodies profile, and etcd only for custom resources.");
    }
}

} // namespace

WriteInspector::WriteInspector(Workspace& workspace)
    : m_workspace(workspace)
    , m_title(plainLabel())
    , m_table(new Table(u"writeList"_s, tr("Writes")))
    , m_diff(new DiffView)
{
    m_title->setObjectName("writeListTitle");
    m_title->setWordWrap(false);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_title->setMinimumHeight(m_diff->layout()->itemAt(0)->sizeHint().height());
    auto* left = new QWidget;
    auto* layout = new QVBoxLayout(left);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_title);
    layout->addWidget(m_table, 1);
    addWidget(left);
    addWidget(m_diff);
    setChildrenCollapsible(false);
    setSizes({3300, 6700});
    setFocusProxy(m_table);

    const auto addSwitch = [this](const char* name, const QString& text, const QString& meaning, Qt::Key key) {
        QAction* action = addAction(text, key);
        action->setObjectName(name);
        action->setCheckable(true);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setToolTip(tr("%1 (%2)").arg(meaning, QKeySequence(key).toString()));
        m_diff->addTool(action);
        connect(action, &QAction::triggered, this, [this, action](bool isOn) {
            if (action == m_mark)
                m_marked = isOn ? versionOf(current()) : nullptr;
            compare(false);
        });
        return action;
    };
    m_withOriginal
        = addSwitch("writesWithOriginal", tr("Original"), tr("Compare the copy with its original"), Qt::Key_O);
    m_mark = addSwitch("writesMark", tr("Mark"), tr("Mark this version, and compare those picked next with it"),
                       Qt::Key_M);
    m_bookkeeping = addSwitch(
        "writesBookkeeping", tr("Bookkeeping"),
        tr("Show resourceVersion and managedFields too, and a copy's metadata against its original's"), Qt::Key_B);
    connect(m_table, &Table::rowPicked, this, [this] { compare(true); });
}

void WriteInspector::setKind(std::shared_ptr<const Cluster> cluster, const KindWrites* kind)
{
    list({}, {});
    m_cluster = std::move(cluster);
    m_kind = kind;
    m_marked = nullptr;
    m_mark->setChecked(false);
}

void WriteInspector::showPattern(const WritePattern& pattern)
{
    list(pattern.writes,
         Message::tr("%n {write|writes} to %1", nullptr, std::ssize(pattern.writes))
             .arg(patternSubjectInWords(pattern))
             .translated());
}

void WriteInspector::showObject(const ObjectWrites& object, std::optional<TimeRange> range)
{
    std::vector<WriteAt> rows;
    const ObjectVersion* first = versionOf({&object});
    if (first && std::ranges::count(object.writes, first, &Write::after) == 0)
        rows.push_back({&object});
    for (const Write& write : object.writes) {
        if (write.isIn(range))
            rows.push_back({&object, &write});
    }
    const auto writes = std::ranges::count_if(rows, &WriteAt::write);
    list(std::move(rows),
         writes == 0
             ? toQString(object.ref.qualifiedName())
             : Message::tr("%n {write|writes} to %1", nullptr, writes).arg(object.ref.qualifiedName()).translated());
}

void WriteInspector::list(std::vector<WriteAt> rows, const QString& title)
{
    m_table->setRows(0, {});
    m_rows = std::move(rows);
    m_title->setText(title);
    const auto ofWrite = [this](std::string_view (Write::*text)() const) {
        return [this, text](std::size_t row) {
            return m_rows[row].write ? toQString((m_rows[row].write->*text)()) : QString();
        };
    };
    std::vector<Table::Column> columns{
        {tr("Time (UTC)"), 11, [this](std::size_t row) { return timeText(m_rows[row].write); },
         [](std::size_t row) { return double(row); }},
        {tr("Class"), 14,
         [this](std::size_t row) {
             return m_rows[row].write ? writeClassInWords(m_rows[row].write->type).translated() : tr("As first seen");
         }},
        {tr("Writer"), 5, ofWrite(&Write::writerName)},
        {tr("Fields"), 16, ofWrite(&Write::fields)}};
    // The writes of a group have all else in common.
    if (std::ranges::any_of(m_rows, [this](WriteAt row) { return row.object != m_rows.front().object; })) {
        columns.resize(1);
        columns.push_back({m_rows.front().object->isCopy ? tr("Namespace") : tr("Object"), 18, [this](std::size_t row) {
                               const ObjectWrites& object = *m_rows[row].object;
                               return toQString(object.isCopy ? object.ref.ns : object.ref.qualifiedName());
                           }});
    }
    m_table->setRows(m_rows.size(), std::move(columns));
    if (!m_rows.empty()) {
        const auto changed = std::ranges::find_if(m_rows, [](WriteAt row) { return row.write && row.write->diff; });
        m_table->setCurrentRow(changed == m_rows.end() ? 0 : std::size_t(changed - m_rows.begin()), false);
    }
    compare(false);
}

void WriteInspector::showTime(Time time)
{
    const auto found
        = std::ranges::find_if(m_rows, [time](WriteAt row) { return row.write && row.write->time >= time; });
    if (found == m_rows.end())
        return;
    m_table->setCurrentRow(std::size_t(found - m_rows.begin()), false);
    compare(false);
}

void WriteInspector::step(int rows)
{
    if (!m_rows.empty())
        m_table->selectRow(std::clamp(m_table->currentIndex().row() + rows, 0, int(m_rows.size()) - 1));
}

WriteAt WriteInspector::current() const
{
    const auto row = m_table->currentRow();
    return row ? m_rows[*row] : WriteAt();
}

const ObjectVersion* WriteInspector::versionOf(WriteAt row) const
{
    if (row.write || !row.object || !row.object->object)
        return row.write ? row.write->after : nullptr;
    const auto& versions = row.object->object->versions();
    return *std::ranges::find_if(
        versions, [](const ObjectVersion* version) { return version->source.length > 0 || version->built; });
}

/// The original as it was when a copy's version was written.
const ObjectVersion* WriteInspector::originalOf(WriteAt row) const
{
    const ObjectWrites* original
        = row.object && row.object->isCopy ? m_kind->families[row.object->family].original : nullptr;
    const ObjectVersion* copy = versionOf(row);
    if (!original || !original->object || !copy)
        return nullptr;
    const auto& versions = original->object->versions();
    const auto earlier = std::find_if(versions.rbegin(), versions.rend(), [copy](const ObjectVersion* version) {
        return version->source.length > 0 && version->resourceVersion < copy->resourceVersion;
    });
    return earlier == versions.rend() || !row.write ? &original->object->latest() : *earlier;
}

void WriteInspector::compare(bool picked)
{
    m_background.cancel();
    const WriteAt row = current();
    const ObjectVersion* after = versionOf(row);
    const ObjectVersion* original = originalOf(row);
    m_withOriginal->setEnabled(original);
    m_mark->setEnabled(after || m_marked);
    if (onShown)
        onShown(row);
    if (!row.object)
        return m_diff->clear(tr("Pick a group of writes or an object."));

    const ObjectVersion* before = row.write ? row.write->before : original;
    if (after && m_marked)
        before = m_marked;
    else if (original && m_withOriginal->isChecked())
        before = original;
    const bool isDeletion = row.write && row.write->type == WriteClass::Deleted;
    const bool hasDiff = after || (before && isDeletion);
    if (!before && !(row.write && row.write->type == WriteClass::Created))
        before = after; // with nothing to compare it to, a version is shown as it is

    VersionParts shown
        = original && before == original ? VersionParts::WithoutMetadata : VersionParts::WithoutBookkeeping;
    if (m_bookkeeping->isChecked())
        shown = VersionParts::All;

    const auto work = [cluster = m_cluster, row, before, after, picked, shown](const Job&) {
        Selection selection{.title = toQString(row.object->ref.display()), .object = row.object->ref};
        if (picked)
            selection.evidence = {row.write ? evidenceOf(cluster->snapshot(), row) : Evidence{after->source}};
        if (row.write && row.write->time)
            selection.time = {*row.write->time, *row.write->time};
        return std::pair(versionTexts(cluster->snapshot(), before, after, shown), std::move(selection));
    };
    m_background.run(work, [this, row, hasDiff, picked](std::pair<VersionTexts, Selection> result) {
        auto& [texts, selection] = result;
        if (hasDiff)
            m_diff->setTexts(std::move(texts.titles), std::move(texts.before), std::move(texts.after));
        else
            m_diff->clear(whyNoDiff(row.write).translated());
        if (picked)
            m_workspace.select(std::move(selection));
    });
}

} // namespace gs
