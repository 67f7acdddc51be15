#include "views/extensions/ExtensionsPage.h"

#include "core/base/Text.h"
#include "core/rules/Diagnosis.h"
#include "views/common/EmptyState.h"
#include "views/common/SafeText.h"
#include "views/common/Theme.h"
#include "views/extensions/CatalogPanel.h"
#include "views/extensions/RevisionsPanel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

QString versionsInWords(const Message& wanted, const std::string& installed, const std::string& rollingOut)
{
    return Message::joined(
               {wanted,
                installed.empty() ? Message::tr("Nothing installed") : Message::tr("Installed %1").arg(installed),
                rollingOut.empty() ? Message() : Message::tr("Rolling out %1").arg(rollingOut)},
               "  ·  ")
        .translated();
}

/// Two catalogs of one package differ at the end of their paths, which a narrow list would cut off.
QString shortOrigin(const CatalogPackage& package)
{
    QString origin = toQString(package.origin);
    if (const QString ownFolder = u'/' + toQString(package.name); origin.endsWith(ownFolder))
        origin.chop(ownFolder.size());
    return origin.section(u'/', -2);
}

bool involves(const Extension& extension, const ObjectRef& object)
{
    return extension.ref == object || extension.trail.workload == object || extension.trail.pod == object
        || std::ranges::count(extension.revisions, object, &ExtensionRevision::ref) > 0;
}

bool involves(const SubscribedOperator& subscribed, const ObjectRef& object)
{
    return subscribed.subscription->ref() == object || std::ranges::any_of(subscribed.steps, [&](const auto& step) {
               return step.csv == object || step.trail.pod == object
                   || (step.installPlan && step.installPlan->ref() == object);
           });
}

bool involves(const CatalogPackage& /*package*/, const ObjectRef& /*object*/)
{
    return false;
}

} // namespace

ExtensionsPage::ExtensionsPage(Workspace& workspace)
    : Page(workspace)
    , m_chooser(new QComboBox)
    , m_versions(headingLabel({}, 1))
    , m_notes(plainLabel())
    , m_toFinding(new QPushButton(tr("Show Finding")))
    , m_revisions(new RevisionsPanel(workspace))
    , m_catalog(new CatalogPanel(workspace))
{
    m_chooser->setObjectName(u"operatorChooser"_s);
    m_chooser->setAccessibleName(tr("Extension, Subscription or package"));
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_chooser->setMinimumContentsLength(24);
    m_chooser->setMaxVisibleItems(25);
    m_versions->setObjectName(u"operatorVersions"_s);
    m_notes->setObjectName(u"operatorNotes"_s);
    m_toFinding->setObjectName(u"operatorFinding"_s);

    auto* head = new QHBoxLayout;
    head->addWidget(m_chooser, 1);
    head->addSpacing(fontMetrics().height() / 2);
    head->addWidget(m_versions, 1);
    head->addWidget(m_toFinding);
    auto* splitter = new QSplitter;
    splitter->setHandleWidth(fontMetrics().height() / 2);
    splitter->addWidget(m_revisions);
    splitter->addWidget(m_catalog);
    splitter->setSizes({7000, 3000});
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->addLayout(head);
    layout->addWidget(m_notes);
    layout->addWidget(splitter, 1);
    m_area = new EmptyState(content);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(m_area);
    setFocusProxy(m_chooser);

    connect(m_chooser, &QComboBox::activated, this, [this] { showSubject(false); });
    connect(m_toFinding, &QPushButton::clicked, this, [this] { this->workspace().go(PageId::Findings, m_finding); });
}

Page::Preparation ExtensionsPage::preparation() const
{
    return [](const Cluster& cluster) {
        cluster.derived<RevisionManifests>();
        cluster.derived<SubscribedOperators>();
        cluster.derived<Catalogs>();
    };
}

void ExtensionsPage::present(bool sameCase)
{
    const QVariant chosen = m_chooser->currentData();
    m_chooser->clear();
    m_subjects.clear();
    const int first = shown() ? listSubjects() : 0;
    if (m_subjects.empty()) {
        m_revisions->forget();
        m_catalog->clear();
        if (!shown())
            return m_area->showWaiting();
        const Message& why = shown()->derived<Extensions>().notCollected;
        if (why.empty())
            return m_area->explain(tr("This case has no ClusterExtension and no Subscription."),
                                   tr("To look at an upgrade graph, add a catalog to the case:"),
                                   u"opm render CATALOG_IMAGE > catalog.json"_s);
        return m_area->explain(why.translated(), tr("The case has no Subscription either. Ask for the output of:"),
                               toQString(collectExtensionsCommand));
    }
    const int same = sameCase ? m_chooser->findData(chosen) : -1;
    m_chooser->setCurrentIndex(same < 0 ? first : same);
    m_area->showContent();
    showSubject(same >= 0);
}

int ExtensionsPage::listSubjects()
{
    std::optional<int> troubled;
    const auto add = [&](Subject subject, const std::string& name, const QString& state, Status status) {
        troubled = !troubled && status == Status::Failing ? m_chooser->count() : troubled;
        m_subjects.push_back(subject);
        m_chooser->addItem(Theme::icon(status),
                           state.isEmpty() ? toQString(name) : tr("%1: %2").arg(toQString(name), state),
                           toQString(name));
    };
    for (const Extension& extension : shown()->derived<Extensions>().all) {
        const bool settled = !extension.blocker() && !extension.installed.empty();
        add(&extension, extension.ref.display(), extension.stateInWords().translated(),
            extension.isTroubled()  ? Status::Failing
                : extension.deleted ? Status::Neutral
                : settled           ? Status::Healthy
                                    : Status::Info);
    }
    for (const SubscribedOperator& subscribed : shown()->derived<SubscribedOperators>().all) {
        add(&subscribed, subscribed.subscription->ref().display(),
            subscribed.isTroubled() ? tr("Failing") : toQString(subscribed.state),
            subscribed.isTroubled()                   ? Status::Failing
                : subscribed.state == "AtLatestKnown" ? Status::Healthy
                                                      : Status::Info);
    }
    for (const CatalogPackage& package : shown()->derived<Catalogs>().packages)
        add(&package, tr("Package %1 in %2").arg(toQString(package.name), shortOrigin(package)).toStdString(), {},
            Status::Neutral);
    return troubled.value_or(0);
}

void ExtensionsPage::showSubject(bool keepPlace)
{
    const Subject& subject = m_subjects[std::size_t(m_chooser->currentIndex())];
    m_revisions->setVisible(!std::holds_alternative<const CatalogPackage*>(subject));
    if (const auto* held = std::get_if<const Extension*>(&subject)) {
        const Extension& extension = **held;
        const Message wanted = !extension.wanted ? Message()
            : extension.wanted->empty()          ? Message::tr("Wanted: the newest")
                                                 : Message::tr("Wanted %1").arg(*extension.wanted);
        m_versions->setText(versionsInWords(wanted, extension.installed, extension.rollingOut()));
        m_revisions->showExtension(shown(), extension, keepPlace);
        showCatalog(CatalogMarks::of(extension), keepPlace);
        showNotes(extension.ref, extension.problems);
    } else if (const auto* other = std::get_if<const SubscribedOperator*>(&subject)) {
        const SubscribedOperator& subscribed = **other;
        m_versions->setText(
            versionsInWords(subscribed.channel.empty() ? Message() : Message::tr("Channel %1").arg(subscribed.channel),
                            subscribed.installed, subscribed.rollingOut));
        m_revisions->showSubscription(subscribed, keepPlace);
        showCatalog(CatalogMarks::of(subscribed), keepPlace);
        std::vector<Message> notes = subscribed.problems;
        notes.push_back(shown()->derived<Extensions>().notCollected.empty()
                            ? Message()
                            : Message::tr("%1 To collect them: %2")
                                  .arg(shown()->derived<Extensions>().notCollected)
                                  .arg(collectExtensionsCommand));
        showNotes(subscribed.subscription->ref(), std::move(notes));
    } else {
        const CatalogPackage& package = *std::get<const CatalogPackage*>(subject);
        m_versions->setText(Message::tr("%n {channel|channels}", nullptr, std::ssize(package.channels)).translated());
        m_catalog->show();
        m_catalog->showPackage(shown(), package,
                               {.channels = package.defaultChannel.empty() ? std::vector<std::string>()
                                                                           : std::vector{package.defaultChannel}},
                               keepPlace);
        showNotes({}, {});
    }
}

void ExtensionsPage::showCatalog(const CatalogMarks& marks, bool keepPlace)
{
    m_catalog->setVisible(marks.plan);
    if (marks.plan)
        m_catalog->showPackage(shown(), *marks.plan->package, marks, keepPlace);
    else
        m_catalog->clear();
}

void ExtensionsPage::showNotes(const ObjectRef& subject, std::vector<Message> notes)
{
    const auto& findings = shown()->derived<Diagnosis>().findings;
    const auto finding
        = std::ranges::find_if(findings, [&](const Finding& f) { return std::ranges::count(f.chain, subject) > 0; });
    m_toFinding->setVisible(finding != findings.end());
    if (finding != findings.end()) {
        m_finding = {finding->title.translated(), finding->subject, finding->key(), finding->evidence};
        notes.insert(notes.begin(), finding->title);
    }
    if (m_catalog->isHidden())
        notes.push_back(
            Message::tr("For the upgrade graph, add the package's catalog to the case: opm render CATALOG_IMAGE"));
    const Message text = Message::joined(notes, "\n");
    m_notes->setText(text.translated());
    m_notes->setVisible(!text.empty());
}

void ExtensionsPage::reveal(const Selection& selection)
{
    const auto found = std::ranges::find_if(m_subjects, [&](const Subject& subject) {
        return !selection.object.empty()
            && std::visit([&](const auto* held) { return involves(*held, selection.object); }, subject);
    });
    if (found == m_subjects.end())
        return;
    if (const int index = int(found - m_subjects.begin()); index != m_chooser->currentIndex()) {
        m_chooser->setCurrentIndex(index);
        showSubject(false);
    }
    m_revisions->pickObject(selection.object);
}

} // namespace gs
