#include "app/features/language/Language.h"

#include <QLibraryInfo>
#include <QSettings>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

constexpr auto languageSetting = "language";
/// In the order of Language.
constexpr std::array codes{"system"_L1, "en"_L1, "ja"_L1, "es"_L1};

std::optional<Language> languageOf(QStringView code)
{
    const auto* found
        = std::ranges::find(codes, code.toString(), [](QLatin1StringView known) { return QString(known); });
    return found == codes.end() ? std::nullopt : std::optional(Language(found - codes.begin()));
}

/// The first of the user's languages that we have. QTranslator alone would pass over English, which has no file.
Language systemLanguage()
{
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        if (const auto language = languageOf(wanted.section(u'-', 0, 0)))
            return *language;
    }
    return Language::English;
}

} // namespace

Language savedLanguage()
{
    return languageOf(QSettings().value(languageSetting).toString()).value_or(Language::System);
}

void saveLanguage(Language language)
{
    QSettings().setValue(languageSetting, QString(codes[std::size_t(language)]));
}

Translation::Translation(Language language)
{
    const QString code = codes[std::size_t(language == Language::System ? systemLanguage() : language)];
    if (!m_own.load(u":/translations/gatherscope_"_s + code))
        return;
    QCoreApplication::installTranslator(&m_own);
    if (m_qt.load(u"qtbase_"_s + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
}

} // namespace gs
