#include "app/features/casefile/CaseOpener.h"

#include "core/base/Text.h"

#include <QFileDialog>
#include <QMainWindow>
#include <QMessageBox>
#include <QPushButton>

namespace gs {

using namespace Qt::StringLiterals;

void CaseOpener::open(const std::string& path, Opened opened)
{
    m_path = path;
    m_opened = std::move(opened);
    m_relocated = false;
    m_background.run([path](const Job&) { return readCaseFile(path); },
                     [this](Result<SavedCase> saved) {
                         if (!saved)
                             return m_shell.complain(saved.error().translated());
                         m_saved = std::move(*saved);
                         check(0);
                     });
}

void CaseOpener::check(std::size_t input)
{
    if (input == m_saved.inputs.size()) {
        return m_shell.read(
            [inputs = m_saved.inputs](CaseLoader& loader, const Job& job) {
                return addSavedInputs(loader, inputs, job);
            },
            false, [opened = m_opened, saved = m_saved, relocated = m_relocated] { opened(saved, relocated); });
    }
    m_background.run(
        [original = m_saved.inputs[input], path = m_path](const Job& job) {
            SavedInput found = original;
            const InputState state = findInput(found, path, job);
            return std::pair(state, found.path);
        },
        [this, input](const std::pair<InputState, std::string>& found) {
            m_saved.inputs[input].path = found.second;
            found.first == InputState::Intact ? check(input + 1) : ask(input, found.first);
        });
}

void CaseOpener::ask(std::size_t input, InputState state)
{
    const SavedInput& saved = m_saved.inputs[input];
    m_relocated = true;
    auto* box
        = new QMessageBox(QMessageBox::Question, tr("Open a Saved Case"), {}, QMessageBox::Cancel, &m_shell.window());
    box->setObjectName(u"locateInput"_s);
    box->setTextFormat(Qt::PlainText);
    if (state == InputState::Changed)
        box->setText(
            tr("%1 is not the same as when the case was saved. Pinned lines are shown only where their text is "
               "unchanged.")
                .arg(toQString(saved.path)));
    else if (saved.path.empty())
        box->setText(tr("The case was read from standard input, which was too large to keep. Where is that data?"));
    else
        box->setText(
            tr("The input %1 is no longer at %2. Where is it now?").arg(toQString(saved.name), toQString(saved.path)));

    const auto offer = [&](const QString& name, const QString& text, std::function<void()> action) {
        QPushButton* button = box->addButton(text, QMessageBox::AcceptRole);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, std::move(action));
    };
    if (state == InputState::Changed)
        offer(u"useChangedInput"_s, tr("&Use It Anyway"), [this, input] { check(input + 1); });
    offer(u"locateFile"_s, tr("Locate a &File…"), [this, input] { locate(input, false); });
    offer(u"locateFolder"_s, tr("Locate a Fol&der…"), [this, input] { locate(input, true); });
    connect(box, &QDialog::finished, box, &QObject::deleteLater);
    box->open();
}

void CaseOpener::locate(std::size_t input, bool isFolder)
{
    auto* dialog = new QFileDialog(&m_shell.window(), tr("Locate %1").arg(toQString(m_saved.inputs[input].name)),
                                   toQString(folderOf(m_path)));
    dialog->setObjectName(u"locateDialog"_s);
    dialog->setFileMode(isFolder ? QFileDialog::Directory : QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this, input](const QString& path) {
        m_saved.inputs[input].path = path.toStdString();
        check(input);
    });
    connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    dialog->open();
}

} // namespace gs
