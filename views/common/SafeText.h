#pragma once

#include <QString>

class QLabel;
class QWidget;

// Qt guesses whether text is HTML, and an <img> in a log line would then load a file. Cluster text goes through these.
namespace gs {

/// A label that wraps, can be selected, and never takes its text for markup.
QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);
/// The same in bold, `scale` times the usual size.
QLabel* headingLabel(const QString& text = {}, double scale = 1.15, QWidget* parent = nullptr);
/// Tool tips have no plain-text switch, so this escapes and wraps.
QString plainToolTip(const QString& untrusted);
/// For menus, buttons and tabs, where "&" marks a shortcut.
QString withoutMnemonics(QString untrusted);

} // namespace gs
