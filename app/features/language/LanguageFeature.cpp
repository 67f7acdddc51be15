#include "app/Features.h"
#include "app/Shell.h"
#include "app/features/language/Language.h"

#include <QActionGroup>
#include <QMainWindow>

namespace gs {

using namespace Qt::StringLiterals;

namespace {

void addLanguageChoice(Shell& shell)
{
    auto* group = new QActionGroup(&shell.window());
    // Each language is named in itself, so that someone who cannot read the current one finds theirs.
    for (const auto& [language, id, text] :
         {std::tuple(Language::System, u"systemLanguage"_s, Message::tr("Language of the System").translated()),
          std::tuple(Language::English, u"englishLanguage"_s, u"English"_s),
          std::tuple(Language::Spanish, u"spanishLanguage"_s, u"Español (traducción automática)"_s),
          std::tuple(Language::Japanese, u"japaneseLanguage"_s, u"日本語（機械翻訳）"_s)}) {
        QAction* action
            = group->addAction(shell.addCommand(MenuId::View, id, text, {}, false, [&shell, chosen = language] {
                  saveLanguage(chosen);
                  shell.inform(Message::tr("The language changes when Gatherscope is next started.").translated());
              }));
        action->setCheckable(true);
        action->setChecked(language == savedLanguage());
    }
}

} // namespace

void addLanguageFeature(Features& features)
{
    features.windowSetups.emplace_back(addLanguageChoice);
}

} // namespace gs
