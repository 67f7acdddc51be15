#include "views/export/ViewPictureDialog.h"

#include "core/base/Text.h"
#include "core/export/bundle/RedactedCase.h"
#include "views/common/EmptyState.h"
#include "views/common/SafeText.h"

#include <QBuffer>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QScrollArea>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

constexpr int settlingMilliseconds = 100;
/// A live case never comes to rest.
constexpr int mostSettlingRounds = 100;
constexpr std::uint64_t mostEvidenceBytes = 100 * megabyte;

} // namespace

struct ViewPictureDialog::RedactedView {
    SnapshotPtr snapshot;
    std::size_t cluster;
    Selection selection;
    std::function<Result<>()> keepAliases;
};

Result<ViewPictureDialog::RedactedView> ViewPictureDialog::redactedView(const Cluster& cluster,
                                                                        const Selection& selection,
                                                                        const RedactionChoice& redaction,
                                                                        const Job& job)
{
    const Snapshot& original = cluster.snapshot();
    const Pin selected{
        .cluster = cluster.index(), .object = selection.object, .places = placesOf(original, selection.evidence)};
    const EvidenceWish wish{causesIn(original), {selected}, Breadth::Surroundings, mostEvidenceBytes};
    const auto made = RedactedCase::make(original, wish, {}, redaction, job);
    if (!made)
        return fail(made.error());
    RedactedCase& redacted = **made;
    const auto& clusters = redacted.snapshot()->clusters();
    if (clusters.empty())
        return fail(Message::tr("The case has nothing small enough to redact for a picture."));
    // The page can show nothing but these files, so scanning them is scanning the picture.
    for (const ExcerptFile& file : redacted.excerpt().files) {
        const std::string text = concat(file.path, "\n", file.content->text().value_or(""));
        if (const auto clean = redacted.redactor().requireClean(text, file.path); !clean)
            return fail(clean.error());
    }
    prepareForDisplay(*redacted.snapshot());

    RedactedView view{redacted.snapshot(),
                      std::min(cluster.index(), clusters.size() - 1),
                      {.object = redacted.renamed(selection.object), .time = selection.time},
                      [aliases = redacted.redactor().aliases(), origins = redacted.excerpt().origins,
                       path = redaction.aliasMap] { return aliases.write(path, origins); }};
    for (const Finding* finding : wish.findings) {
        if (const Finding* counterpart
            = finding->key() == selection.finding ? redacted.counterpartOf(*finding) : nullptr)
            view.selection.finding = counterpart->key();
    }
    for (const Evidence& evidence : evidenceOf(original, selected)) {
        if (const SourceRef place = redacted.counterpartOf(evidence.source); place.valid())
            view.selection.evidence.push_back({place});
    }
    return view;
}

ViewPictureDialog::ViewPictureDialog(const Workspace& workspace, QWidget& page,
                                     std::function<QWidget*(Workspace&)> createPage, const RedactionChoice& redaction)
    : QDialog(page.window())
    , m_createPage(std::move(createPage))
    , m_inputs(workspace.snapshot()->inputs())
    , m_pageId(workspace.page())
    , m_timeRange(workspace.timeRange())
    , m_onScreen(page.grab())
    , m_picture(new QLabel)
    , m_redact(new QCheckBox(tr("&Redact")))
    , m_status(plainLabel())
{
    setObjectName(u"viewPictureDialog"_s);
    setWindowTitle(tr("Save the View as a Picture"));
    auto* area = new QScrollArea;
    area->setWidget(m_picture);
    area->setAlignment(Qt::AlignCenter);
    area->setAccessibleName(tr("The picture"));
    m_state = new EmptyState(area);
    m_redact->setObjectName(u"pictureRedact"_s);
    m_redact->setChecked(true);
    m_status->setObjectName(u"pictureStatus"_s);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_save = buttons->addButton(tr("&Save…"), QDialogButtonBox::ActionRole);
    m_save->setObjectName(u"pictureSave"_s);

    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_redact);
    bottom->addSpacing(fontMetrics().height());
    bottom->addWidget(m_status, 1);
    bottom->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_state, 1);
    column->addLayout(bottom);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    m_save->setDefault(true);
    resize(page.window()->size() * 0.96);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_redact, &QCheckBox::toggled, this, &ViewPictureDialog::showPicture);
    connect(m_save, &QPushButton::clicked, this, [this] {
        if (const auto target = askWhereToSave(this, "view", ".png"))
            saveTo(*target);
    });
    m_redacting.run([cluster = workspace.cluster(), selection = workspace.selection(),
                     redaction](const Job& job) { return redactedView(*cluster, selection, redaction, job); },
                    [this](const Result<RedactedView>& view) {
                        if (view)
                            return stage(*view);
                        m_failure = view.error();
                        showPicture();
                    });
    showPicture();
}

ViewPictureDialog::~ViewPictureDialog() = default;

void ViewPictureDialog::stage(const RedactedView& view)
{
    m_keepAliases = view.keepAliases;
    m_standIn.openCase(view.snapshot);
    m_standIn.chooseCluster(view.cluster);
    m_standInPage.reset(m_createPage(m_standIn));
    m_standInPage->setAttribute(Qt::WA_DontShowOnScreen);
    m_standInPage->setAttribute(Qt::WA_ShowWithoutActivating);
    m_standInPage->resize(m_onScreen.deviceIndependentSize().toSize());
    m_standIn.setTimeRange(m_timeRange);
    m_standIn.go(m_pageId, view.selection);
    m_standInPage->show();
    connect(&m_settling, &QTimer::timeout, this, [this, rounds = 0, earlier = QImage()]() mutable {
        // One piece of work can start the next a moment later, so the page must also have stopped changing.
        const QPixmap picture = m_standInPage->grab();
        const bool isStill = std::exchange(earlier, picture.toImage()) == picture.toImage();
        if (!(isStill && Background::allIdle()) && ++rounds < mostSettlingRounds)
            return;
        m_settling.stop();
        m_redacted = picture;
        m_standInPage.reset();
        showPicture();
    });
    m_settling.start(settlingMilliseconds);
}

void ViewPictureDialog::showPicture()
{
    const QPixmap& picture = m_redact->isChecked() ? m_redacted : m_onScreen;
    m_picture->setPixmap(picture);
    m_picture->adjustSize();
    m_save->setEnabled(!picture.isNull());
    m_status->setText(
        m_redact->isChecked()
            ? tr("Drawn anew from a redacted part of the case, so counts and rows can differ from the window's.")
            : tr("NOT REDACTED: this is the window's own page, with the customer's names."));
    if (!picture.isNull())
        m_state->showContent();
    else if (m_failure.empty())
        m_state->explain(tr("Redacting the data of this page…"));
    else
        m_state->explain(tr("There is no redacted picture."), m_failure.translated());
}

void ViewPictureDialog::saveTo(const SaveTarget& target)
{
    QBuffer png;
    if (!m_picture->pixmap().save(&png, "PNG"))
        return;
    const auto saved = saveExport(target.path, png.data().toStdString(), target.overwrite, m_inputs).and_then([this] {
        return m_redact->isChecked() ? m_keepAliases() : Result<>();
    });
    m_status->setText(saved ? tr("Saved %1.").arg(toQString(target.path)) : saved.error().translated());
}

} // namespace gs
