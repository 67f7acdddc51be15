#pragma once

#include <QTranslator>

#include <cstdint>

namespace gs {

enum class Language : std::uint8_t { System, English, Japanese, Spanish };

Language savedLanguage();
/// It takes effect at the next start.
void saveLanguage(Language language);

/// While it lives, the window speaks `language`, in Qt's own dialogs too.
class Translation {
public:
    explicit Translation(Language language);

private:
    /// Our texts are all in one context; translations/update.py says why.
    struct OwnTexts : QTranslator {
        QString translate(const char* /*context*/, const char* text, const char* comment, int count) const override
        {
            return QTranslator::translate("gatherscope", text, comment, count);
        }
    };

    OwnTexts m_own;
    QTranslator m_qt;
};

} // namespace gs
