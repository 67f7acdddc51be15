#include "app/window/Appearance.h"

#include "views/common/Theme.h"

#include <QApplication>
#include <QSettings>

namespace gs {

using namespace Qt::StringLiterals;

namespace {
const QString settingKey = u"window/appearance"_s;
const QStringList settingValues{u"system"_s, u"light"_s, u"dark"_s};
} // namespace

Appearance savedAppearance()
{
    return Appearance(std::max<qsizetype>(settingValues.indexOf(QSettings().value(settingKey).toString()), 0));
}

void chooseAppearance(Appearance appearance)
{
    // Fusion is the one style that takes all its colours from the palette on every platform.
    static const bool systemIsDark = [] {
        const bool dark = Theme(QApplication::palette()).isDark();
        QApplication::setStyle(u"Fusion"_s);
        return dark;
    }();
    const bool dark = appearance == Appearance::Dark || (appearance == Appearance::System && systemIsDark);
    QApplication::setPalette(dark ? Theme::darkPalette() : Theme::lightPalette());
    QSettings().setValue(settingKey, settingValues[qsizetype(appearance)]);
}

} // namespace gs
