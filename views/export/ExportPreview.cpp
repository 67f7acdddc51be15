#include "views/export/ExportPreview.h"

#include "core/base/Text.h"
#include "views/common/EmptyState.h"
#include "views/common/SafeText.h"
#include "views/common/Table.h"
#include "views/common/Theme.h"

#include <QScrollArea>
#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

constexpr std::size_t mostShownBytes = 1'000'000;

bool isText(const ArchiveMember& file)
{
    return !file.path.ends_with(".png") && !file.path.ends_with(".pdf");
}

/// The position and length of each alias in a line.
std::vector<std::pair<int, int>> aliasRanges(const QString& line)
{
    // Aliases are ASCII, and this keeps one byte for each character.
    const std::string bytes = line.toLatin1().toStdString();
    std::vector<std::pair<int, int>> ranges;
    for (const std::string_view alias : aliasesIn(bytes))
        ranges.emplace_back(alias.data() - bytes.data(), alias.size());
    return ranges;
}

class AliasHighlighter : public QSyntaxHighlighter {
public:
    explicit AliasHighlighter(QPlainTextEdit& editor)
        : QSyntaxHighlighter(editor.document())
        , m_editor(editor)
    {
    }

private:
    void highlightBlock(const QString& line) override
    {
        QTextCharFormat mark;
        mark.setBackground(Theme(m_editor.palette()).tint(Status::Warning, 0.35));
        mark.setFontUnderline(true);
        for (const auto& [start, length] : aliasRanges(line))
            setFormat(start, length, mark);
    }

    const QPlainTextEdit& m_editor;
};

} // namespace

ExportPreview::ExportPreview(QWidget* parent)
    : QWidget(parent)
    , m_files(new Table(u"exportFiles"_s, tr("Files of the export")))
    , m_caption(plainLabel())
    , m_next(new QPushButton(tr("Ne&xt Replacement")))
    , m_text(new QPlainTextEdit)
    , m_picture(new QLabel)
    , m_pictureArea(new QScrollArea)
{
    m_files->setTextElideMode(Qt::ElideMiddle);
    m_caption->setObjectName(u"exportCaption"_s);
    m_next->setObjectName(u"exportNextAlias"_s);
    m_next->setAutoDefault(false);
    m_text->setObjectName(u"exportText"_s);
    m_text->setAccessibleName(tr("Content of the file"));
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setFont(Theme::fixedFont());
    new AliasHighlighter(*m_text);
    m_pictureArea->setWidget(m_picture);
    m_pictureArea->setAccessibleName(tr("The picture"));

    auto* content = new QWidget;
    auto* contentColumn = new QVBoxLayout(content);
    contentColumn->setContentsMargins(0, 0, 0, 0);
    contentColumn->addWidget(m_text);
    contentColumn->addWidget(m_pictureArea);
    m_state = new EmptyState(content);
    auto* lower = new QWidget;
    auto* lowerColumn = new QVBoxLayout(lower);
    lowerColumn->setContentsMargins(0, 0, 0, 0);
    auto* captionRow = new QHBoxLayout;
    captionRow->addWidget(m_caption, 1);
    captionRow->addWidget(m_next);
    lowerColumn->addLayout(captionRow);
    lowerColumn->addWidget(m_state, 1);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_files);
    splitter->addWidget(lower);
    splitter->setSizes({280, 720});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(splitter);

    connect(m_files, &Table::rowPicked, this, &ExportPreview::showFile);
    connect(m_next, &QPushButton::clicked, this, &ExportPreview::goToNextAlias);
}

void ExportPreview::setExport(std::shared_ptr<const Export> shown)
{
    const std::vector<ArchiveMember>& files = shown->files;
    const auto same = std::ranges::find(files, m_export ? m_export->files[m_current].path : "", &ArchiveMember::path);
    m_files->setRows(
        files.size(),
        {{tr("Size"), 10, [shown](std::size_t row) { return toQString(formatBytes(shown->files[row].bytes.size())); },
          [shown](std::size_t row) { return double(shown->files[row].bytes.size()); }},
         {tr("File"), 40, [shown](std::size_t row) { return toQString(shown->files[row].path); }}});
    m_files->setVisible(files.size() > 1);
    m_export = std::move(shown);
    showFile(same == files.end() ? 0 : std::size_t(same - files.begin()));
    m_files->setCurrentRow(m_current, false);
}

const ArchiveMember* ExportPreview::currentText() const
{
    return m_export && isText(m_export->files[m_current]) ? &m_export->files[m_current] : nullptr;
}

void ExportPreview::showFile(std::size_t index)
{
    m_current = index;
    const ArchiveMember& file = m_export->files[index];
    const std::string_view shown = isText(file) ? leftBytes(file.bytes, mostShownBytes) : "";
    const auto marks = std::int64_t(aliasesIn(shown).size());
    std::vector<Message> caption{Message::verbatim(baseName(file.path))};
    if (isText(file))
        caption.push_back(Message::tr("%n {replacement|replacements} marked", nullptr, marks));
    if (isText(file) && shown.size() < file.bytes.size())
        caption.push_back(Message::tr("only the first %1 are shown").arg(formatBytes(shown.size())));
    m_caption->setText(Message::joined(caption, " · ").translated());
    m_next->setEnabled(marks > 0);

    m_text->setLineWrapMode(file.path.ends_with(".md") || file.path.ends_with(".jira") || file.path.ends_with(".txt")
                                ? QPlainTextEdit::WidgetWidth
                                : QPlainTextEdit::NoWrap);
    m_text->setPlainText(toQString(shown));
    m_text->setVisible(isText(file));
    m_pictureArea->setVisible(!isText(file));
    if (file.path.ends_with(".pdf")) {
        m_state->explain(tr("A PDF cannot be shown here."), tr("It has the text and the pictures of the HTML report."));
    } else {
        QPixmap picture;
        if (!isText(file) && picture.loadFromData(QByteArray::fromStdString(file.bytes)))
            picture.setDevicePixelRatio(std::max(2.0, picture.width() / (0.97 * width())));
        m_picture->setPixmap(picture);
        m_picture->adjustSize();
        m_state->showContent();
    }
    if (onFileChosen)
        onFileChosen();
}

void ExportPreview::goToNextAlias()
{
    QTextCursor cursor = m_text->textCursor();
    for (const int from : {cursor.selectionEnd(), 0}) {
        for (QTextBlock line = m_text->document()->findBlock(from); line.isValid(); line = line.next()) {
            for (const auto& [start, length] : aliasRanges(line.text())) {
                if (line.position() + start < from)
                    continue;
                cursor.setPosition(line.position() + start);
                cursor.setPosition(line.position() + start + length, QTextCursor::KeepAnchor);
                return m_text->setTextCursor(cursor);
            }
        }
    }
}

void ExportPreview::changeEvent(QEvent* event)
{
    if (auto* highlighter = m_text->document()->findChild<QSyntaxHighlighter*>();
        highlighter && event->type() == QEvent::PaletteChange)
        QTimer::singleShot(0, highlighter, &QSyntaxHighlighter::rehighlight);
    QWidget::changeEvent(event);
}

} // namespace gs
