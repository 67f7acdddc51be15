#include "core/report/findings/RulesReport.h"

#include "core/analysis/bugs/KnownBugs.h"
#include "core/base/JsonWriter.h"
#include "core/base/Text.h"
#include "core/report/findings/FindingsText.h"
#include "core/rules/Rule.h"

namespace gs {

std::string rulesText()
{
    std::string out;
    for (const Rule& rule : allRules()) {
        out += concat(rule.id, "\n", wrappedForTerminal("    ", rule.summary.english()),
                      wrappedForTerminal(concat("    ", Message::tr("Needs:").english(), " "), rule.needs.english()));
    }
    out += concat("\n", Message::tr("Known upstream bugs").english(), "\n\n");
    for (const KnownBug& bug : knownBugs())
        out += concat(bug.id, "\n", wrappedForTerminal("    ", concat(bug.title, ". ", bug.fixesInWords().english())),
                      "    ", bug.link, "\n");
    return out;
}

std::string rulesJson()
{
    JsonWriter json;
    json.object([&] {
        json.field("schemaVersion", 1);
        json.key("rules").array([&] {
            for (const Rule& rule : allRules()) {
                json.object([&] {
                    json.field("id", rule.id);
                    json.field("summary", rule.summary);
                    json.field("needs", rule.needs);
                });
            }
        });
        json.key("knownBugs").array([&] {
            for (const KnownBug& bug : knownBugs()) {
                json.object([&] {
                    json.field("id", bug.id);
                    json.field("title", bug.title);
                    json.field("link", bug.link);
                    json.field("fixes", bug.fixesInWords());
                    json.field("rules", bug.rules);
                });
            }
        });
    });
    return json.take();
}

} // namespace gs
